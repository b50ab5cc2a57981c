"""Cards, controls and text, as plain data that knows nothing of Discord's library."""
