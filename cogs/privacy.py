"""What the bot stores, having one's own data removed, and noticing that a server has removed the bot."""

import discord

from bot.client import Cannonade
from bot.interactions.context import Context
from bot.ui.cards import Button, Card, Message, Tone, notice
from bot.ui.controls import lasting
from bot.ui.markup import Markup
from bot.upkeep.membership import GRACE_DAYS
from cogs.wiring import Cog, control, with_context


class Privacy(Cog):
    @control("privacy")
    @with_context
    async def privacy_pressed(self, ctx: Context) -> None:
        t = ctx.t
        settings = self.bot.settings
        lines = t("privacy", removed=GRACE_DAYS).split("\n")
        if settings.retention_days:
            lines.append(t("privacy-retention", count=settings.retention_days))
        if settings.idle_days:
            lines.append(t("privacy-idle", count=settings.idle_days))
        if settings.privacy_url:
            lines.append(t("privacy-url", url=Markup(settings.privacy_url)))
        button = Button(t("button-ask-forget"), lasting("ask-forget"), "danger")
        await ctx.reply_privately(Message([Card(t("button-privacy"), lines, Tone.BOARD)], [[button]]))

    @control("ask-forget")
    @with_context
    async def forget_pressed(self, ctx: Context) -> None:
        button = Button(ctx.t("button-forget"), lasting("forget"), "danger")
        await ctx.show(Message([Card(lines=ctx.t("confirm-forget").split("\n"), tone=Tone.BAD)], [[button]]))

    @control("forget")
    @with_context
    async def forget_confirmed(self, ctx: Context) -> None:
        await self.bot.forgetting.forget(ctx.user, ctx.name, ctx.guild)
        await ctx.show(notice(ctx.t("forgotten"), Tone.GOOD))

    @Cog.listener()
    async def on_shard_connect(self, shard: int) -> None:
        self.bot.membership.connected(shard)

    @Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        self.bot.membership.available(guild.id)

    @Cog.listener()
    async def on_shard_ready(self, shard: int) -> None:
        self.bot.membership.ready(shard)

    @Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.bot.membership.joined(guild.id)

    @Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.bot.membership.removed(guild.id)


async def setup(bot: Cannonade) -> None:
    await bot.add_cog(Privacy(bot))
