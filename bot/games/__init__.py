"""Each game's cards. `registry` lists the games."""
