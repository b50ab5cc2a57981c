"""The real bot in simcord's browser pages, on a database that is kept or thrown away."""
