"""The real bot in simcord's browser pages, on a database that is kept or thrown away."""

from bot.sandbox.evening import sandbox, serve
from bot.sandbox.room import SETTLE_SECONDS
from bot.sandbox.world import LOCALES, speaking

__all__ = ["LOCALES", "SETTLE_SECONDS", "sandbox", "serve", "speaking"]
