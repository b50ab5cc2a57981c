"""`/auto`, `/roll` and `/help`, which every table uses whatever it plays."""

from typing import Any

from discord import app_commands

from bot.client import Cannonade
from bot.interactions.context import Call
from bot.play.locked_battle import Sitting
from bot.screens.dice import roll_card
from bot.ui.cards import Card, Message, Tone
from cogs.wiring import Cog, answered, control, seated
from rules.dice.command import read_command
from rules.refusal import Refusal
from rules.systems import SYSTEMS

GAME_CHOICES = [app_commands.Choice(name=system, value=system) for system in SYSTEMS]


class Table(Cog):
    @app_commands.command()
    @seated
    async def auto(self, sitting: Sitting[Any]) -> None:
        await sitting.referee.auto(sitting.call, sitting.battle)

    @control("auto")
    @seated
    async def auto_pressed(self, sitting: Sitting[Any]) -> None:
        await sitting.referee.auto(sitting.call, sitting.battle)

    @app_commands.command()
    @app_commands.allowed_contexts(guilds=True, dms=True)
    @answered
    async def roll(self, call: Call, expression: str) -> None:
        command = read_command(expression)
        t = call.t if command.secret else await self.public_text(call)
        message = Message([roll_card(command, self.bot.referee.dice, t)])
        await (call.tell(message) if command.secret else call.announce(message))

    @app_commands.command()
    @app_commands.choices(game=GAME_CHOICES)
    @app_commands.allowed_contexts(guilds=True, dms=True)
    @answered
    async def help(self, call: Call, game: str | None = None) -> None:
        try:
            system = game or (await self.bot.referee.load(call.channel)).rules.system
        except Refusal:
            system = next(iter(SYSTEMS))
        t = call.t
        lines = [*t(f"help-{system}").split("\n"), "", t("help-other-game")]
        await call.tell(Message([Card(t.word(system), lines, Tone.BOARD, t(f"credit-{system}"))]))


async def setup(bot: Cannonade) -> None:
    await bot.add_cog(Table(bot))
