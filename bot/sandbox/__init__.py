"""The real bot in simcord's browser pages, on a database of its own."""
