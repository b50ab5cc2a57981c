"""The games as pure functions: no Discord, files, clocks, global randomness or text for people."""
