"""`/auto`, `/roll` and `/help`, which every table uses whatever it plays."""

from typing import Any

from discord import app_commands

from bot.client import Cannonade
from bot.interactions.context import Context
from bot.play.locked_battle import LockedBattle
from bot.screens.dice import roll_card
from bot.ui.cards import Card, Message, Tone
from cogs.wiring import Cog, control, with_battle, with_context
from rules.dice.command import read_command
from rules.refusal import Refusal
from rules.systems import SYSTEMS

GAME_CHOICES = [app_commands.Choice(name=system, value=system) for system in SYSTEMS]


class General(Cog):
    @app_commands.command()
    @with_battle
    async def auto(self, locked: LockedBattle[Any]) -> None:
        await locked.referee.auto(locked.ctx, locked.battle)

    @control("auto")
    @with_battle
    async def auto_pressed(self, locked: LockedBattle[Any]) -> None:
        await locked.referee.auto(locked.ctx, locked.battle)

    @app_commands.command()
    @app_commands.allowed_contexts(guilds=True, dms=True)
    @with_context
    async def roll(self, ctx: Context, expression: str) -> None:
        command = read_command(expression)
        t = ctx.t if command.secret else await self.public_translations(ctx)
        message = Message([roll_card(command, self.bot.referee.dice, t)])
        await (ctx.reply_privately(message) if command.secret else ctx.reply_publicly(message))

    @app_commands.command()
    @app_commands.choices(game=GAME_CHOICES)
    @app_commands.allowed_contexts(guilds=True, dms=True)
    @with_context
    async def help(self, ctx: Context, game: str | None = None) -> None:
        try:
            system = game or (await self.bot.referee.load(ctx.channel)).rules.system
        except Refusal:
            system = next(iter(SYSTEMS))
        t = ctx.t
        lines = [*t(f"help-{system}").split("\n"), "", t("help-other-game")]
        await ctx.reply_privately(Message([Card(t.word(system), lines, Tone.BOARD, t(f"credit-{system}"))]))


async def setup(bot: Cannonade) -> None:
    await bot.add_cog(General(bot))
