"""`/help`, with its page on what the bot stores, and having one's own data removed."""

from discord import app_commands

from bot.app.upkeep import GRACE_DAYS
from bot.interactions.context import Context
from bot.screens.help import HOME, page
from bot.ui.cards import Button, Card, Message, Tone, notice
from bot.ui.controls import lasting
from bot.ui.markup import Markup
from cogs.wiring import Cog, control, with_context, with_files
from rules.systems import SYSTEMS

GAME_CHOICES = [app_commands.Choice(name=system, value=system) for system in SYSTEMS]


class Help(Cog):
    @app_commands.command()
    @app_commands.choices(game=GAME_CHOICES)
    @app_commands.allowed_contexts(guilds=True, dms=True)
    @with_context
    async def help(self, ctx: Context, game: str | None = None) -> None:
        await ctx.reply_privately(page(game or HOME, ctx.t, in_a_server=bool(ctx.guild)))

    @control("help")
    @with_context
    async def topic_pressed(self, ctx: Context, topic: str) -> None:
        await ctx.show(page(topic, ctx.t, in_a_server=bool(ctx.guild)))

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
    @with_files
    async def forget_confirmed(self, ctx: Context) -> None:
        await self.bot.forgetting.forget(ctx.user, ctx.name, ctx.guild)
        await ctx.show(notice(ctx.t("forgotten"), Tone.GOOD))
