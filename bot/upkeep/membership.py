"""Which servers have removed the bot. Their data goes a while later, unless they invite it back."""

import logging
from contextlib import suppress

import discord

from bot.play import deadlines
from bot.settings import Settings
from bot.ui.durations import DAY_SECONDS
from data.store.database import Unavailable
from data.store.erasure import Erasure

log = logging.getLogger(__name__)

GRACE_DAYS = 30


class Membership:
    """discord.py's own list will not do: a server that left while the gateway was down stays in it."""

    def __init__(self, client: discord.Client, settings: Settings, erasure: Erasure) -> None:
        self._client = client
        self._settings = settings
        self._erasure = erasure
        self._seen: set[int] = set()
        """Since their shard last connected."""
        self._connecting: set[int] = set()

    def _present(self, guild: int) -> bool:
        known = self._client.get_guild(guild)
        return known is not None and (known.unavailable or guild in self._seen)

    def connected(self, shard: int) -> None:
        self._connecting.add(shard)
        self._seen = {guild for guild in self._seen if self._settings.shard_of(guild) != shard}

    def available(self, guild: int) -> None:
        self._seen.add(guild)

    def ready(self, shard: int) -> None:
        """Discord has now said which servers the shard has."""
        self._connecting.discard(shard)

    async def joined(self, guild: int) -> None:
        self._seen.add(guild)
        with suppress(Unavailable):  # The next review sees to it.
            await self._erasure.cancel_removal(guild)

    async def removed(self, guild: int) -> None:
        self._seen.discard(guild)
        with suppress(Unavailable):
            await self._erasure.note_removal([guild], deadlines.now())

    def _is_gone(self, guild: int) -> bool:
        """As far as this process can be sure."""
        settled = self._settings.serves(guild) and self._settings.shard_of(guild) not in self._connecting
        return settled and not self._present(guild)

    async def review(self) -> None:
        """Only while the bot is connected, since it could otherwise have missed a new invite."""
        if gone := [guild for guild in await self._erasure.servers() if self._is_gone(guild)]:
            await self._erasure.note_removal(gone, deadlines.now())
        for guild, since in (await self._erasure.removals()).items():
            if self._present(guild):
                await self._erasure.cancel_removal(guild)
            elif self._is_gone(guild) and deadlines.now() - since >= GRACE_DAYS * DAY_SECONDS:
                await self._erasure.erase_server(guild)
                log.info("Erased a server that removed the bot over %d days ago", GRACE_DAYS)
