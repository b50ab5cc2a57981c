"""`/gm`, and the GM's panel: autopilot, rulings and the outcome, in any game."""

import asyncio
from functools import partial
from typing import Any

from discord import app_commands
from discord.ext import commands

from bot.client import Cannonade
from bot.games.game import Game
from bot.play.locked_battle import LockedBattle
from bot.screens import battle_report, gm
from bot.ui.cards import Field, Form
from bot.ui.markup import escape
from bot.ui.viewpoint import Viewpoint
from cogs import suggestions
from cogs.suggestions import Labelled
from cogs.wiring import Cog, control, with_battle

RESUME = "resume"


def _outcomes(view: Viewpoint[Any], game: Game[Any], _: object = None) -> list[Labelled]:
    return [*((view.t(f"outcome-{outcome}"), outcome) for outcome in game.outcomes), (view.t("more-resume"), RESUME)]


def _pilots(view: Viewpoint[Any], game: Game[Any], _: object = None) -> list[Labelled]:
    ships = [(escape(ship.name), ship.name) for ship in game.ships(view.state)] if "autopilot" in game.editable else []
    return [*suggestions.words(view.t, (*game.sides, "both")), *ships]


def _rulings_form(locked: LockedBattle[Any]) -> Form:
    view = locked.view
    return Form(view.t("more-rulings"), view.control("rulings", any_turn=True), locked.game.rulings(view))


class Gm(Cog, commands.GroupCog, group_name="gm"):
    @app_commands.command()
    @with_battle
    async def panel(self, locked: LockedBattle[Any]) -> None:
        locked.require_gm()
        await locked.ctx.show(gm.gm_panel(locked.game, locked.view))

    @control("gm", "prepare", "back")
    @with_battle
    async def panel_pressed(self, locked: LockedBattle[Any]) -> None:
        locked.require_gm()
        await locked.ctx.show(gm.gm_panel(locked.game, locked.view))

    @app_commands.command()
    @app_commands.autocomplete(who=suggestions.in_battle(None, _pilots))
    @with_battle
    async def autopilot(self, locked: LockedBattle[Any], who: str, on: bool = True) -> None:
        chosen = suggestions.meant(who, _pilots(locked.view, locked.game))
        if chosen in {*locked.game.sides, "both"}:
            await locked.submit(locked.step("autopilot", side=None if chosen == "both" else chosen, on=on))
        else:
            await locked.submit(locked.step("edit", ship=chosen, autopilot=on))

    @app_commands.command()
    @app_commands.autocomplete(outcome=suggestions.in_battle(None, _outcomes))
    @with_battle
    async def declare(self, locked: LockedBattle[Any], outcome: str) -> None:
        chosen = suggestions.meant(outcome, _outcomes(locked.view, locked.game))
        await locked.submit(locked.step("declare", outcome=None if chosen == RESUME else chosen))

    @app_commands.command()
    @with_battle
    async def rulings(self, locked: LockedBattle[Any]) -> None:
        locked.require_gm()
        await locked.ctx.show(_rulings_form(locked))

    @control("rulings")
    @with_battle
    async def rulings_entered(self, locked: LockedBattle[Any]) -> None:
        await locked.submit(locked.step("rulings", **locked.ctx.fields), panel=partial(gm.gm_panel, locked.game))

    @control("gm-more")
    @with_battle
    async def more(self, locked: LockedBattle[Any]) -> None:
        locked.require_gm()
        ctx, view, game = locked.ctx, locked.view, locked.game
        match ctx.values[0].split("."):
            case ["autopilot", side, switch]:
                await locked.submit(locked.step("autopilot", side=side, on=switch), panel=partial(gm.gm_panel, game))
            case ["declare", *outcome]:
                await locked.submit(locked.step("declare", outcome=next(iter(outcome), None)))
            case ["rulings"]:
                await ctx.show(_rulings_form(locked))
            case ["settings"]:
                await ctx.show(gm.settings_form(view))
            case ["save"]:
                name = Field("name", view.t.word("name"))
                await ctx.show(Form(view.t("more-save"), view.control("save", any_turn=True), [name]))
            case ["log"]:
                entries = await self.bot.journal.entries(locked.battle)
                await ctx.reply_privately(
                    await asyncio.to_thread(battle_report.log_page, locked.battle, entries, locked.actor, ctx.t)
                )
            case _:
                await ctx.show(gm.end_panel(game, view))


async def setup(bot: Cannonade) -> None:
    await bot.add_cog(Gm(bot))
