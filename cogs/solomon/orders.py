"""`/order`: a side's orders by slash command."""

from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Cannonade
from bot.games.solomon.board import label
from bot.games.solomon.choice import REACHES
from bot.games.solomon.game import SOLOMON
from bot.games.solomon.screen import order_screen
from bot.interactions.context import display_name
from bot.play.locked_battle import Sitting
from bot.ui.cards import Message
from bot.ui.viewpoint import Scene
from cogs import suggestions
from cogs.suggestions import Labelled, Suggestion
from cogs.wiring import Cog, seated_at
from rules.names import fold
from rules.refusal import Refusal
from rules.solomon.authority import commands as commanded
from rules.solomon.authority import side_to_order
from rules.solomon.orders import unordered
from rules.solomon.ships import OTHER
from rules.solomon.state import Battle

SideOption = Literal["japan", "allies"] | None


def _own_ships(scene: Scene[Battle], _game: object, options: app_commands.Namespace) -> list[Suggestion]:
    ships = [ship for side in commanded(scene.state, scene.viewer) for ship in unordered(scene.state, side)]
    return suggestions.continuing(
        options.ships, [*(ship.group for ship in ships if ship.group), *(ship.name for ship in ships)]
    )


def _targets(scene: Scene[Battle], _game: object, _options: object) -> list[Suggestion]:
    battle = scene.state
    return [(label(ship), ship.name) for side in commanded(battle, scene.viewer) for ship in battle.afloat(OTHER[side])]


def _ranges(scene: Scene[Battle], *_: object) -> list[Labelled]:
    return [(scene.t(f"band-{reach}"), reach) for reach in REACHES]


def _names(battle: Battle, typed: str) -> list[str]:
    """Separated by commas. Ids may be separated by spaces too."""
    if any(fold(typed) == fold(ship.name) for ship in battle.ships):
        return [typed]
    ids = {fold(ship.id or "") for ship in battle.ships}
    pieces = suggestions.listed(typed)
    return [name for piece in pieces for name in (piece.split() if set(fold(piece).split()) <= ids else [piece])]


def _last_orders_screen(scene: Scene[Battle]) -> Message:
    return order_screen(scene, scene.state.orders[-1].side)


class Orders(Cog, commands.GroupCog, group_name="order"):
    @app_commands.command()
    @seated_at(SOLOMON)
    async def side(
        self, sitting: Sitting[Battle], side: Literal["japan", "allies", "none"], user: discord.User | None = None
    ) -> None:
        who = user or sitting.call.interaction.user
        if who.bot:
            raise Refusal("not-a-person")
        sitting.battle.seating.meet(who.id, display_name(who))
        await sitting.play(
            sitting.step("join", player=who.id, name=display_name(who), side=None if side == "none" else side)
        )

    @app_commands.command()
    @app_commands.autocomplete(ships=suggestions.in_battle(SOLOMON, _own_ships))
    @seated_at(SOLOMON)
    async def move(
        self,
        sitting: Sitting[Battle],
        ships: str,
        path: str | None = None,
        speed: int | None = None,
        turned: bool | None = None,
        say: str | None = None,
    ) -> None:
        order = sitting.step(
            "move", ships=_names(sitting.scene.state, ships), path=path, speed=speed, turned=turned, say=say
        )
        await sitting.play(order, panel=_last_orders_screen)

    @app_commands.command()
    @app_commands.rename(reach="range")
    @app_commands.autocomplete(
        ships=suggestions.in_battle(SOLOMON, _own_ships),
        target=suggestions.in_battle(SOLOMON, _targets),
        reach=suggestions.in_battle(SOLOMON, _ranges),
    )
    @seated_at(SOLOMON)
    async def fire(
        self,
        sitting: Sitting[Battle],
        ships: str,
        target: str,
        reach: str | None = None,
        arc: Literal["fore", "side", "aft"] | None = None,
        smoke: bool = False,
        turned: bool | None = None,
        target_speed: int | None = None,
        say: str | None = None,
    ) -> None:
        if reach and not fold(reach).lstrip("-").isdecimal():
            reach = suggestions.meant(reach, _ranges(sitting.scene), "range")
        reported = {"range": reach, "arc": arc, "turned": turned, "target_speed": target_speed}
        names = _names(sitting.scene.state, ships)
        await sitting.play(
            sitting.step("fire", ships=names, target=target, smoke=smoke, say=say, **reported),
            panel=_last_orders_screen,
        )

    @app_commands.command()
    @seated_at(SOLOMON)
    async def cancel(self, sitting: Sitting[Battle], side: SideOption = None) -> None:
        own = side_to_order(sitting.scene.state, sitting.actor, side)
        await sitting.play(sitting.step("cancel", side=own), panel=lambda scene: order_screen(scene, own))

    @app_commands.command()
    @seated_at(SOLOMON)
    async def ready(self, sitting: Sitting[Battle], ready: bool = True, side: SideOption = None) -> None:
        own = side_to_order(sitting.scene.state, sitting.actor, side)
        await sitting.play(sitting.step("ready", side=own, ready=ready), panel=lambda scene: order_screen(scene, own))

    @app_commands.command()
    @seated_at(SOLOMON)
    async def points(
        self,
        sitting: Sitting[Battle],
        side: Literal["japan", "allies"],
        cp: int | None = None,
        command: int | None = None,
    ) -> None:
        await sitting.play(sitting.step("points", side=side, cp=cp, command=command))


async def setup(bot: Cannonade) -> None:
    await bot.add_cog(Orders(bot))
