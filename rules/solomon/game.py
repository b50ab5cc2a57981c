"""Solomon Night Battle, as the referee sees it."""

from collections.abc import Callable
from typing import Any

from pydantic import TypeAdapter

from rules.dice.source import Dice
from rules.game import DEFERRED, Action, Aftermath, Fate, Rules, note
from rules.solomon import actions, authority, autopilot, edits, orders, turns
from rules.solomon.costs import cp_left
from rules.solomon.events import Event
from rules.solomon.ships import Ship, ShipClass
from rules.solomon.state import Battle

PLAYS: dict[type[Action], Callable[[Battle, Any, Dice], list[Event]]] = {
    actions.Begin: turns.begin,
    actions.Advance: turns.advance,
    actions.Move: orders.move,
    actions.Fire: orders.fire,
    actions.FireAgain: orders.fire_again,
    actions.Cancel: orders.cancel,
    actions.Ready: orders.ready,
    actions.Join: edits.join,
    actions.Add: edits.add,
    actions.Edit: edits.edit,
    actions.Remove: edits.remove,
    actions.SetPoints: edits.set_points,
    actions.SetAutopilot: edits.set_autopilot,
    actions.SetRulings: edits.set_rulings,
    actions.Declare: edits.declare,
}


def play(battle: Battle, action: Action, dice: Dice) -> list[Event]:
    """An order keeps its line until it is resolved."""
    speaks_now = action.say and not isinstance(action, actions.ShipsAction)
    said: list[Event] = [note("said", who="GM", line=action.say)] if speaks_now else []
    return said + PLAYS[type(action)](battle, action, dice)


def _sheet(battle: Battle, ship: Ship) -> dict[str, Any]:
    sheet = {
        "damage": min(ship.damage, ship.hull),
        "level": battle.level(ship),
        "burning": ship.burning and ship.afloat,
        "speed": ship.speed,
    }
    return sheet if ship.hex is None else sheet | {"hex": list(ship.hex), "heading": ship.heading}


def summary(battle: Battle) -> dict[str, Any]:
    return {
        "turn": battle.turn,
        "phase": "end" if battle.outcome else battle.phase,
        "outcome": battle.outcome,
        "sides": {side: {"command": f.command, "cp": cp_left(battle, side)} for side, f in battle.sides.items()},
        "ships": {ship.name: _sheet(battle, ship) for ship in battle.ships},
    }


def aftermath(battle: Battle) -> Aftermath:
    fates: dict[str, Fate] = {"heavy": "disabled", "sunk": "lost"}
    return Aftermath(battle.outcome, battle.turn, {s.name: fates.get(battle.level(s), "fit") for s in battle.ships})


RULES = Rules(
    system="solomon",
    state=Battle,
    ship_class=ShipClass,
    actions=TypeAdapter(actions.AnyAction, config=DEFERRED),
    events=TypeAdapter(list[Event], config=DEFERRED),
    play=play,
    authorize=authority.authorize,
    awaiting=authority.awaiting,
    due=autopilot.due,
    choose=autopilot.choose,
    skip=lambda _battle: actions.Advance(),
    seen_by=authority.seen_by,
    events_seen_by=lambda events, _viewer: list(events),
    steps_seen_by=authority.steps_seen_by,
    sees_all=authority.sees_all,
    rivals=authority.rivals,
    summary=summary,
    aftermath=aftermath,
)
