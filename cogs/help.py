"""`/help`, with its page on what the bot stores, and having one's own data removed."""

from discord import app_commands

from bot.app.upkeep import GRACE_DAYS
from bot.interactions.context import Context
from bot.ui.cards import Button, Card, Message, Tone, notice
from bot.ui.controls import lasting
from bot.ui.markup import Markup
from cogs.wiring import Cog, control, with_context, with_files
from rules.refusal import Refusal
from rules.systems import DEFAULT_SYSTEM, SYSTEMS

GAME_CHOICES = [app_commands.Choice(name=system, value=system) for system in SYSTEMS]


class Help(Cog):
    @app_commands.command()
    @app_commands.choices(game=GAME_CHOICES)
    @app_commands.allowed_contexts(guilds=True, dms=True)
    @with_context
    async def help(self, ctx: Context, game: str | None = None) -> None:
        try:
            system = game or (await self.bot.referee.load(ctx.channel)).rules.system
        except Refusal:
            system = DEFAULT_SYSTEM
        t = ctx.t
        lines = [*t(f"help-{system}").split("\n"), "", t("help-other-game")]
        card = Card(t.word(system), lines, Tone.BOARD, t(f"credit-{system}"))
        await ctx.reply_privately(Message([card], [[Button(t("button-privacy"), lasting("privacy"))]]))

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
