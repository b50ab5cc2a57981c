"""What is not kept for ever: idle battles, those of deleted channels, and servers that have removed the bot."""

import asyncio
import logging
from contextlib import suppress
from datetime import timedelta

import discord

from bot.app.settings import Settings
from bot.interactions.failures import DELIVERY_ERRORS, UNKNOWN_CHANNEL, error_code
from bot.play import deadlines
from bot.play.referee import Referee
from bot.ui.durations import DAY_SECONDS
from data.store.database import Unavailable
from data.store.erasure import Erasure
from data.store.journal import Journal
from rules.game import note
from rules.refusal import Refusal


async def close_idle_battles(referee: Referee, journal: Journal, settings: Settings) -> None:
    """An interaction's id says when it was made. One whose timer still runs is left to that."""
    if settings.idle_days is None:
        return
    since = discord.utils.time_snowflake(discord.utils.utcnow() - timedelta(days=settings.idle_days))
    for idle in await journal.untouched_since(since):
        if not settings.serves(idle.guild):
            continue
        with suppress(Refusal):
            async with referee.locked(idle.channel, battle_id=idle.battle) as battle:
                timer = battle.arrangements.timer
                running = timer and timer.deadline and not battle.post.trouble
                if not (battle.ended or running or await journal.touched_after(battle, idle.number)):
                    await referee.end_unasked(battle, note("closed-idle", count=settings.idle_days))


log = logging.getLogger(__name__)


class DeletedChannels:
    """Discord tells of no archived thread that is deleted, and of nothing that went while the bot was offline."""

    def __init__(self, client: discord.Client, referee: Referee) -> None:
        self._client = client
        self._referee = referee
        self._asking = asyncio.Lock()
        """One request at a time, which leaves the rate limit to those who play."""

    async def end_battle_in(self, channel: int) -> None:
        try:
            await self._referee.end_in_deleted_channel(channel)
        except Refusal as refusal:  # There is none, or the next review sees to it.
            log.debug("Ended no battle in a deleted channel: %s", refusal.code)

    async def review(self, guild: discord.Guild) -> None:
        """Ask after each channel with an open battle that the server does not list."""
        for channel in await self._referee.journal.open_channels(guild.id):
            if guild.get_channel_or_thread(channel) is None and await self._is_deleted(channel):
                await self.end_battle_in(channel)

    async def _is_deleted(self, channel: int) -> bool:
        try:
            async with self._asking:
                await self._client.fetch_channel(channel)
        except DELIVERY_ERRORS as error:
            return error_code(error) == UNKNOWN_CHANNEL
        return False


GRACE_DAYS = 30


class Membership:
    """Which servers have removed the bot. Their data goes a while later, unless they invite it back.

    discord.py's own list will not do: a server that left while the gateway was down stays in it.
    """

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
