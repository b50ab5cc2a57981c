"""One dice engine, for weapons, checks and `/roll`."""
