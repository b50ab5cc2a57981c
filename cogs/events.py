"""What Discord tells the bot unasked: channels that are deleted, and servers that come and go."""

import discord

from cogs.wiring import Cog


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
        await self.bot.deleted_channels.review(guild)

    @Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.bot.membership.removed(guild.id)
