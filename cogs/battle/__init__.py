"""`/battle`, from the lobby to the log."""
