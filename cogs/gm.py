"""`/gm`, and the GM's panel: autopilot, rulings and the outcome, in any game."""

import asyncio
from functools import partial
from typing import Any

from discord import app_commands
from discord.ext import commands

from bot.client import Cannonade
from bot.games.game import Game
from bot.play.locked_battle import Sitting
from bot.screens import battle_report, gm
from bot.ui.cards import Field, Form
from bot.ui.markup import escape
from bot.ui.viewpoint import Scene
from cogs import suggestions
from cogs.suggestions import Labelled
from cogs.wiring import Cog, control, seated

RESUME = "resume"


def _outcomes(scene: Scene[Any], game: Game[Any], _: object = None) -> list[Labelled]:
    return [*((scene.t(f"outcome-{outcome}"), outcome) for outcome in game.outcomes), (scene.t("more-resume"), RESUME)]


def _pilots(scene: Scene[Any], game: Game[Any], _: object = None) -> list[Labelled]:
    ships = [(escape(ship.name), ship.name) for ship in game.ships(scene.state)] if "autopilot" in game.editable else []
    return [*suggestions.words(scene.t, (*game.sides, "both")), *ships]


def _rulings_form(sitting: Sitting[Any]) -> Form:
    scene = sitting.scene
    return Form(scene.t("more-rulings"), scene.control("rulings", any_turn=True), sitting.game.rulings(scene))


class Gm(Cog, commands.GroupCog, group_name="gm"):
    @app_commands.command()
    @seated
    async def panel(self, sitting: Sitting[Any]) -> None:
        sitting.require_gm()
        await sitting.call.show(gm.gm_panel(sitting.game, sitting.scene))

    @control("gm", "prepare", "back")
    @seated
    async def panel_pressed(self, sitting: Sitting[Any]) -> None:
        sitting.require_gm()
        await sitting.call.show(gm.gm_panel(sitting.game, sitting.scene))

    @app_commands.command()
    @app_commands.autocomplete(who=suggestions.in_battle(None, _pilots))
    @seated
    async def autopilot(self, sitting: Sitting[Any], who: str, on: bool = True) -> None:
        chosen = suggestions.meant(who, _pilots(sitting.scene, sitting.game))
        if chosen in {*sitting.game.sides, "both"}:
            await sitting.play(sitting.step("autopilot", side=None if chosen == "both" else chosen, on=on))
        else:
            await sitting.play(sitting.step("edit", ship=chosen, autopilot=on))

    @app_commands.command()
    @app_commands.autocomplete(outcome=suggestions.in_battle(None, _outcomes))
    @seated
    async def declare(self, sitting: Sitting[Any], outcome: str) -> None:
        chosen = suggestions.meant(outcome, _outcomes(sitting.scene, sitting.game))
        await sitting.play(sitting.step("declare", outcome=None if chosen == RESUME else chosen))

    @app_commands.command()
    @seated
    async def rulings(self, sitting: Sitting[Any]) -> None:
        sitting.require_gm()
        await sitting.call.show(_rulings_form(sitting))

    @control("rulings")
    @seated
    async def rulings_entered(self, sitting: Sitting[Any]) -> None:
        await sitting.play(sitting.step("rulings", **sitting.call.fields), panel=partial(gm.gm_panel, sitting.game))

    @control("gm-more")
    @seated
    async def more(self, sitting: Sitting[Any]) -> None:
        sitting.require_gm()
        call, scene, game = sitting.call, sitting.scene, sitting.game
        match call.values[0].split("."):
            case ["autopilot", side, switch]:
                await sitting.play(sitting.step("autopilot", side=side, on=switch), panel=partial(gm.gm_panel, game))
            case ["declare", *outcome]:
                await sitting.play(sitting.step("declare", outcome=next(iter(outcome), None)))
            case ["rulings"]:
                await call.show(_rulings_form(sitting))
            case ["settings"]:
                await call.show(gm.settings_form(scene))
            case ["save"]:
                name = Field("name", scene.t.word("name"))
                await call.show(Form(scene.t("more-save"), scene.control("save", any_turn=True), [name]))
            case ["log"]:
                entries = await self.bot.journal.entries(sitting.battle)
                await call.tell(
                    await asyncio.to_thread(battle_report.log_page, sitting.battle, entries, sitting.actor, call.t)
                )
            case _:
                await call.show(gm.end_panel(game, scene))


async def setup(bot: Cannonade) -> None:
    await bot.add_cog(Gm(bot))
