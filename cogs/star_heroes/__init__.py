"""The commands and controls of Star Heroes."""
