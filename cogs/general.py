"""`/auto` and `/help`, which every table uses whatever it plays."""

from discord import app_commands

from bot.client import Cannonade
from bot.interactions.context import Context
from bot.play.locked_battle import AnyBattle
from bot.ui.cards import Button, Card, Message, Tone
from bot.ui.controls import lasting
from cogs.wiring import Cog, control, with_battle, with_context
from rules.refusal import Refusal
from rules.systems import DEFAULT_SYSTEM, SYSTEMS

GAME_CHOICES = [app_commands.Choice(name=system, value=system) for system in SYSTEMS]


class General(Cog):
    @app_commands.command()
    @with_battle
    async def auto(self, locked: AnyBattle) -> None:
        await locked.referee.auto(locked.ctx, locked.battle)

    @control("auto")
    @with_battle
    async def auto_pressed(self, locked: AnyBattle) -> None:
        await locked.referee.auto(locked.ctx, locked.battle)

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


async def setup(bot: Cannonade) -> None:
    await bot.add_cog(General(bot))
