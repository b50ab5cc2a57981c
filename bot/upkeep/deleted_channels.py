"""Ending the battles of deleted channels. Discord tells of no archived thread, and of nothing that went offline."""

import asyncio
import logging

import discord

from bot.interactions.errors import DELIVERY_ERRORS, UNKNOWN_CHANNEL, error_code
from bot.play.referee import Referee
from rules.refusal import Refusal

log = logging.getLogger(__name__)


class DeletedChannels:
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
