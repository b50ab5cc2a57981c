"""The controls of the board and of the order screen."""

from dataclasses import replace
from typing import Any

from bot.client import Cannonade
from bot.games.solomon.choice import TARGET_SPEEDS, Choice, filled_in, next_choice, with_target
from bot.games.solomon.game import SOLOMON
from bot.games.solomon.screen import AIMS, order_screen
from bot.play.locked_battle import LockedBattle
from bot.ui.cards import Field, Form
from bot.ui.viewpoint import viewpoint_of
from cogs.wiring import Cog, control, with_battle_of
from rules.game import Action
from rules.refusal import Refusal
from rules.solomon.actions import Cancel, FireAgain, Join, Ready
from rules.solomon.authority import commands, side_to_order
from rules.solomon.autopilot import legal_order
from rules.solomon.hexes import MAX_PATH
from rules.solomon.ships import OTHER, Side
from rules.solomon.state import Battle


def _read_side(named: str) -> Side:
    return "japan" if named == "japan" else "allies"


def _side(locked: LockedBattle[Battle], named: str) -> Side:
    locked.view.state.require_under_way()
    return side_to_order(locked.view.state, locked.actor, _read_side(named))


def _choice(locked: LockedBattle[Battle], text: str) -> Choice:
    choice = Choice.read(text)
    _side(locked, choice.side)
    return choice


async def _show(locked: LockedBattle[Battle], choice: Choice) -> None:
    await locked.ctx.show(order_screen(locked.view, choice.side, choice))


async def _give(locked: LockedBattle[Battle], side: Side, order: Action) -> None:
    await locked.submit(order, panel=lambda view: order_screen(view, side))


async def _order(locked: LockedBattle[Battle], choice: Choice, do: str, **keys: Any) -> None:
    if not (ships := [ship.name for ship in choice.fleet(locked.view.state)]):
        raise Refusal("ship-gone")
    await _give(locked, choice.side, locked.step(do, side=choice.side, ships=ships, **keys))


def _join(locked: LockedBattle[Battle], side: str) -> Join:
    return Join(player=locked.ctx.user, name=locked.ctx.name, side=_read_side(side))


class OrderScreen(Cog):
    @control("take-side")
    @with_battle_of(SOLOMON)
    async def take_side(self, locked: LockedBattle[Battle], side: str) -> None:
        await locked.submit(_join(locked, side))

    @control("orders")
    @with_battle_of(SOLOMON)
    async def orders(self, locked: LockedBattle[Battle], side: str) -> None:
        """A latecomer takes the side by asking for its orders."""
        if not commands(locked.view.state, locked.actor):
            await locked.submit(_join(locked, side))
        view = viewpoint_of(locked.battle, locked.actor, locked.ctx.t)
        await locked.ctx.show(order_screen(view, side_to_order(view.state, locked.actor, _read_side(side))))

    @control("pick-ships")
    @with_battle_of(SOLOMON)
    async def pick_ships(self, locked: LockedBattle[Battle], text: str) -> None:
        battle, before = locked.view.state, _choice(locked, text)
        choice = replace(before, ships=frozenset(map(int, locked.ctx.values)))
        await _show(
            locked,
            choice if choice.ships & before.ships else filled_in(battle, choice.side, choice.fleet(battle)),
        )

    @control("next-group")
    @with_battle_of(SOLOMON)
    async def next_group(self, locked: LockedBattle[Battle], text: str) -> None:
        choice = _choice(locked, text)
        await _show(locked, next_choice(locked.view.state, choice.side, choice))

    @control("pick-target")
    @with_battle_of(SOLOMON)
    async def pick_target(self, locked: LockedBattle[Battle], text: str) -> None:
        battle = locked.view.state
        await _show(locked, with_target(battle, _choice(locked, text), battle.by_key(int(locked.ctx.values[0]))))

    @control("pick-aim")
    @with_battle_of(SOLOMON)
    async def pick_aim(self, locked: LockedBattle[Battle], text: str) -> None:
        reach, arc = AIMS[locked.ctx.values[0]]
        await _show(locked, replace(_choice(locked, text), reach=reach, arc=arc))

    @control("pick-conditions")
    @with_battle_of(SOLOMON)
    async def pick_conditions(self, locked: LockedBattle[Battle], text: str) -> None:
        """A target has one speed, so a newly ticked one replaces the old."""
        choice, ticked = _choice(locked, text), frozenset(locked.ctx.values)
        if (ticked - choice.conditions) & TARGET_SPEEDS.keys():
            ticked -= choice.conditions & TARGET_SPEEDS.keys()
        await _show(locked, replace(choice, conditions=ticked))

    @control("smoke", "no-smoke")
    @with_battle_of(SOLOMON)
    async def smoke(self, locked: LockedBattle[Battle], text: str) -> None:
        choice = _choice(locked, text)
        await _show(locked, replace(choice, conditions=choice.conditions ^ {"smoke"}))

    @control("give-fire")
    @with_battle_of(SOLOMON)
    async def give_fire(self, locked: LockedBattle[Battle], text: str) -> None:
        choice = _choice(locked, text)
        target = locked.view.state.by_key(choice.target)
        await _order(locked, choice, "fire", target=target.name, smoke="smoke" in choice.conditions, **choice.reported)

    @control("fire-at")
    @with_battle_of(SOLOMON)
    async def fire_at(self, locked: LockedBattle[Battle], text: str) -> None:
        """Those of the chosen ships that can reach the target."""
        battle, choice = locked.view.state, _choice(locked, text)
        target, ships = battle.by_key(int(locked.ctx.values[0])), choice.fleet(battle)
        if ships and (order := legal_order(battle, ships, target)):
            choice = replace(choice, ships=frozenset(order.ships))
        await _order(locked, choice, "fire", target=target.name, smoke="smoke" in choice.conditions)

    @control("steam")
    @with_battle_of(SOLOMON)
    async def steam(self, locked: LockedBattle[Battle], text: str) -> None:
        speed, turned = locked.ctx.values[0].split(".")
        keys = {"path": speed} if locked.view.state.plot else {"speed": speed, "turned": turned}
        await _order(locked, _choice(locked, text), "move", **keys)

    @control("helm")
    @with_battle_of(SOLOMON)
    async def helm(self, locked: LockedBattle[Battle], text: str, path: str) -> None:
        await _order(locked, _choice(locked, text), "move", path=" ".join(path.split("-")))

    @control("type-path")
    @with_battle_of(SOLOMON)
    async def type_path(self, locked: LockedBattle[Battle], text: str) -> None:
        t, choice = locked.ctx.t, _choice(locked, text)
        field = Field("path", t("field-path"), hint=t("path-hint"), longest=MAX_PATH)
        await locked.ctx.show(Form(t("button-type-path"), locked.view.control("path", choice), [field]))

    @control("path")
    @with_battle_of(SOLOMON)
    async def path_typed(self, locked: LockedBattle[Battle], text: str) -> None:
        await _order(locked, _choice(locked, text), "move", path=locked.ctx.fields.get("path"))

    @control("fire-again")
    @with_battle_of(SOLOMON)
    async def fire_again(self, locked: LockedBattle[Battle], side: str) -> None:
        await _give(locked, own := _side(locked, side), FireAgain(side=own))

    @control("cancel-order")
    @with_battle_of(SOLOMON)
    async def cancel_order(self, locked: LockedBattle[Battle], side: str) -> None:
        await _give(locked, own := _side(locked, side), Cancel(side=own))

    @control("ready", "done")
    @with_battle_of(SOLOMON)
    async def ready(self, locked: LockedBattle[Battle], side: str) -> None:
        """A GM who plays both sides goes straight on to the other."""
        own = _side(locked, side)
        await locked.submit(
            Ready(side=own), panel=lambda view: order_screen(view, side_to_order(view.state, view.viewer))
        )

    @control("unready")
    @with_battle_of(SOLOMON)
    async def unready(self, locked: LockedBattle[Battle], side: str) -> None:
        await _give(locked, own := _side(locked, side), Ready(side=own, ready=False))

    @control("points")
    @with_battle_of(SOLOMON)
    async def points(self, locked: LockedBattle[Battle]) -> None:
        t, fleets = locked.ctx.t, locked.view.state.sides
        fields = [
            Field(
                f"{side}.{key}",
                t(f"field-{key}", side=side),
                hint=str(getattr(fleets[side], key)),
                required=False,
                longest=2,
            )
            for side in OTHER
            for key in ("cp", "command")
        ]
        await locked.ctx.show(Form(t("button-points"), locked.view.control("pointed", any_turn=True), fields))

    @control("pointed")
    @with_battle_of(SOLOMON)
    async def points_entered(self, locked: LockedBattle[Battle]) -> None:
        given = locked.ctx.fields
        if not given:
            raise Refusal("nothing-entered")
        sides = [side for side in OTHER if any(key.startswith(side) for key in given)]
        await locked.submit(
            *(locked.step("points", side=s, cp=given.get(f"{s}.cp"), command=given.get(f"{s}.command")) for s in sides)
        )


async def setup(bot: Cannonade) -> None:
    await bot.add_cog(OrderScreen(bot))
