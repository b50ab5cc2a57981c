"""What Discord tells the bot unasked: channels that are deleted, and servers that come and go."""

import logging

import discord

from bot.interactions.failures import DELIVERY_ERRORS
from bot.screens.help import welcome
from bot.ui.translations import language_of, translations_in
from cogs.wiring import Cog
from data.store.database import Unavailable

log = logging.getLogger(__name__)


def _channel_for_a_welcome(guild: discord.Guild) -> discord.TextChannel | None:
    """Of those where the bot may post: the system channel or else the first, preferring those that are open to all."""
    allowed = [
        channel for channel in guild.text_channels if guild.me and channel.permissions_for(guild.me).send_messages
    ]

    def merit(channel: discord.TextChannel) -> tuple[bool, bool]:
        return channel.permissions_for(guild.default_role).send_messages, channel == guild.system_channel

    return max(allowed, key=merit, default=None)


class Events(Cog):
    @Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.bot.deleted_channels.end_battle_in(channel.id)
        await self.bot.deleted_channels.review(channel.guild)

    @Cog.listener()
    async def on_raw_thread_delete(self, deletion: discord.RawThreadDeleteEvent) -> None:
        await self.bot.deleted_channels.end_battle_in(deletion.thread_id)

    @Cog.listener()
    async def on_channel_gone(self, channel: int) -> None:
        """Our own event, for a post or an edit that has found no channel."""
        await self.bot.deleted_channels.end_battle_in(channel)

    @Cog.listener()
    async def on_shard_connect(self, shard: int) -> None:
        self.bot.membership.connected(shard)

    @Cog.listener()
    async def on_shard_ready(self, shard: int) -> None:
        self.bot.membership.ready(shard)

    @Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        self.bot.membership.available(guild.id)
        await self.bot.deleted_channels.review(guild)

    @Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.bot.membership.joined(guild.id)
        await self._welcome(guild)
        await self.bot.deleted_channels.review(guild)

    async def _welcome(self, guild: discord.Guild) -> None:
        channel = _channel_for_a_welcome(guild)
        try:
            if channel and await self.bot.servers.claim_welcome(guild.id):
                settings = await self.bot.servers.settings(guild.id)
                t = translations_in(settings.language or language_of(guild.preferred_locale.value))
                await self.bot.intake.channels.send(channel.id, welcome(t), f"welcome-{guild.id % 10**12}")
        except (Unavailable, *DELIVERY_ERRORS) as error:
            log.info("Could not welcome a server: %r", error)

    @Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.bot.membership.removed(guild.id)
