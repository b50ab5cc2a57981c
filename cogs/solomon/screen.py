"""The controls of the board and of the order screen."""

from dataclasses import replace
from typing import Any

from bot.client import Cannonade
from bot.games.solomon.choice import TARGET_SPEEDS, Choice, filled_in, next_choice, with_target
from bot.games.solomon.game import SOLOMON
from bot.games.solomon.screen import AIMS, order_screen
from bot.play.locked_battle import Sitting
from bot.ui.cards import Field, Form
from bot.ui.viewpoint import scene_of
from cogs.wiring import Cog, control, seated_at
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


def _side(sitting: Sitting[Battle], named: str) -> Side:
    sitting.scene.state.require_under_way()
    return side_to_order(sitting.scene.state, sitting.actor, _read_side(named))


def _choice(sitting: Sitting[Battle], text: str) -> Choice:
    choice = Choice.read(text)
    _side(sitting, choice.side)
    return choice


async def _show(sitting: Sitting[Battle], choice: Choice) -> None:
    await sitting.call.show(order_screen(sitting.scene, choice.side, choice))


async def _give(sitting: Sitting[Battle], side: Side, order: Action) -> None:
    await sitting.play(order, panel=lambda scene: order_screen(scene, side))


async def _order(sitting: Sitting[Battle], choice: Choice, do: str, **keys: Any) -> None:
    if not (ships := [ship.name for ship in choice.fleet(sitting.scene.state)]):
        raise Refusal("ship-gone")
    await _give(sitting, choice.side, sitting.step(do, side=choice.side, ships=ships, **keys))


def _join(sitting: Sitting[Battle], side: str) -> Join:
    return Join(player=sitting.call.user, name=sitting.call.name, side=_read_side(side))


class Screen(Cog):
    @control("take-side")
    @seated_at(SOLOMON)
    async def take_side(self, sitting: Sitting[Battle], side: str) -> None:
        await sitting.play(_join(sitting, side))

    @control("orders")
    @seated_at(SOLOMON)
    async def orders(self, sitting: Sitting[Battle], side: str) -> None:
        """A latecomer takes the side by asking for its orders."""
        if not commands(sitting.scene.state, sitting.actor):
            await sitting.play(_join(sitting, side))
        scene = scene_of(sitting.battle, sitting.actor, sitting.call.t)
        await sitting.call.show(order_screen(scene, side_to_order(scene.state, sitting.actor, _read_side(side))))

    @control("pick-ships")
    @seated_at(SOLOMON)
    async def pick_ships(self, sitting: Sitting[Battle], text: str) -> None:
        battle, before = sitting.scene.state, _choice(sitting, text)
        choice = replace(before, ships=frozenset(map(int, sitting.call.values)))
        await _show(
            sitting,
            choice if choice.ships & before.ships else filled_in(battle, choice.side, choice.fleet(battle)),
        )

    @control("next-group")
    @seated_at(SOLOMON)
    async def next_group(self, sitting: Sitting[Battle], text: str) -> None:
        choice = _choice(sitting, text)
        await _show(sitting, next_choice(sitting.scene.state, choice.side, choice))

    @control("pick-target")
    @seated_at(SOLOMON)
    async def pick_target(self, sitting: Sitting[Battle], text: str) -> None:
        battle = sitting.scene.state
        await _show(sitting, with_target(battle, _choice(sitting, text), battle.by_key(int(sitting.call.values[0]))))

    @control("pick-aim")
    @seated_at(SOLOMON)
    async def pick_aim(self, sitting: Sitting[Battle], text: str) -> None:
        reach, arc = AIMS[sitting.call.values[0]]
        await _show(sitting, replace(_choice(sitting, text), reach=reach, arc=arc))

    @control("pick-conditions")
    @seated_at(SOLOMON)
    async def pick_conditions(self, sitting: Sitting[Battle], text: str) -> None:
        """A target has one speed, so a newly ticked one replaces the old."""
        choice, ticked = _choice(sitting, text), frozenset(sitting.call.values)
        if (ticked - choice.conditions) & TARGET_SPEEDS.keys():
            ticked -= choice.conditions & TARGET_SPEEDS.keys()
        await _show(sitting, replace(choice, conditions=ticked))

    @control("smoke", "no-smoke")
    @seated_at(SOLOMON)
    async def smoke(self, sitting: Sitting[Battle], text: str) -> None:
        choice = _choice(sitting, text)
        await _show(sitting, replace(choice, conditions=choice.conditions ^ {"smoke"}))

    @control("give-fire")
    @seated_at(SOLOMON)
    async def give_fire(self, sitting: Sitting[Battle], text: str) -> None:
        choice = _choice(sitting, text)
        target = sitting.scene.state.by_key(choice.target)
        await _order(sitting, choice, "fire", target=target.name, smoke="smoke" in choice.conditions, **choice.reported)

    @control("fire-at")
    @seated_at(SOLOMON)
    async def fire_at(self, sitting: Sitting[Battle], text: str) -> None:
        """Those of the chosen ships that can reach the target."""
        battle, choice = sitting.scene.state, _choice(sitting, text)
        target, ships = battle.by_key(int(sitting.call.values[0])), choice.fleet(battle)
        if ships and (order := legal_order(battle, ships, target)):
            choice = replace(choice, ships=frozenset(order.ships))
        await _order(sitting, choice, "fire", target=target.name, smoke="smoke" in choice.conditions)

    @control("steam")
    @seated_at(SOLOMON)
    async def steam(self, sitting: Sitting[Battle], text: str) -> None:
        speed, turned = sitting.call.values[0].split(".")
        keys = {"path": speed} if sitting.scene.state.plot else {"speed": speed, "turned": turned}
        await _order(sitting, _choice(sitting, text), "move", **keys)

    @control("helm")
    @seated_at(SOLOMON)
    async def helm(self, sitting: Sitting[Battle], text: str, path: str) -> None:
        await _order(sitting, _choice(sitting, text), "move", path=" ".join(path.split("-")))

    @control("type-path")
    @seated_at(SOLOMON)
    async def type_path(self, sitting: Sitting[Battle], text: str) -> None:
        t, choice = sitting.call.t, _choice(sitting, text)
        field = Field("path", t("field-path"), hint=t("path-hint"), longest=MAX_PATH)
        await sitting.call.show(Form(t("button-type-path"), sitting.scene.control("path", choice), [field]))

    @control("path")
    @seated_at(SOLOMON)
    async def path_typed(self, sitting: Sitting[Battle], text: str) -> None:
        await _order(sitting, _choice(sitting, text), "move", path=sitting.call.fields.get("path"))

    @control("fire-again")
    @seated_at(SOLOMON)
    async def fire_again(self, sitting: Sitting[Battle], side: str) -> None:
        await _give(sitting, own := _side(sitting, side), FireAgain(side=own))

    @control("cancel-order")
    @seated_at(SOLOMON)
    async def cancel_order(self, sitting: Sitting[Battle], side: str) -> None:
        await _give(sitting, own := _side(sitting, side), Cancel(side=own))

    @control("ready", "done")
    @seated_at(SOLOMON)
    async def ready(self, sitting: Sitting[Battle], side: str) -> None:
        """A GM who plays both sides goes straight on to the other."""
        own = _side(sitting, side)
        await sitting.play(
            Ready(side=own), panel=lambda scene: order_screen(scene, side_to_order(scene.state, scene.viewer))
        )

    @control("unready")
    @seated_at(SOLOMON)
    async def unready(self, sitting: Sitting[Battle], side: str) -> None:
        await _give(sitting, own := _side(sitting, side), Ready(side=own, ready=False))

    @control("points")
    @seated_at(SOLOMON)
    async def points(self, sitting: Sitting[Battle]) -> None:
        t, fleets = sitting.call.t, sitting.scene.state.sides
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
        await sitting.call.show(Form(t("button-points"), sitting.scene.control("pointed", any_turn=True), fields))

    @control("pointed")
    @seated_at(SOLOMON)
    async def points_entered(self, sitting: Sitting[Battle]) -> None:
        given = sitting.call.fields
        if not given:
            raise Refusal("nothing-entered")
        sides = [side for side in OTHER if any(key.startswith(side) for key in given)]
        await sitting.play(
            *(sitting.step("points", side=s, cp=given.get(f"{s}.cp"), command=given.get(f"{s}.command")) for s in sides)
        )


async def setup(bot: Cannonade) -> None:
    await bot.add_cog(Screen(bot))
