"""Who commands which side, and whom the battle waits for."""

from collections.abc import Sequence
from contextlib import suppress

from rules.game import Action, Actor, Awaiting
from rules.refusal import Refusal
from rules.solomon.actions import (
    Add,
    Advance,
    Edit,
    Fire,
    Join,
    Remove,
    SetAutopilot,
    SetPoints,
    ShipsAction,
    SideAction,
)
from rules.solomon.orders import find_ship
from rules.solomon.readiness import awaited
from rules.solomon.ships import OTHER, Side
from rules.solomon.state import Battle


def commands(battle: Battle, actor: Actor) -> list[Side]:
    """A GM commands both sides, unless they have taken one against a friend or the autopilot."""
    own = battle.side_of(actor.user)
    if own is None:
        return list(OTHER) if actor.gm else []
    opposed = battle.sides[OTHER[own]].players or battle.sides[OTHER[own]].autopilot
    return [own, OTHER[own]] if actor.gm and not opposed else [own]


def side_to_order(battle: Battle, actor: Actor, asked: Side | None = None) -> Side:
    """The side asked for, else the one that most needs this actor."""
    sides = commands(battle, actor)
    if not sides:
        raise Refusal("take-a-side")
    if asked and asked not in sides:
        raise Refusal("not-your-side", side=asked)
    if asked:
        return asked
    others = {side: bool(set(fleet.players) - {actor.user}) for side, fleet in battle.sides.items()}
    waited_for = awaited(battle)
    return min(sides, key=lambda side: (others[side], side not in waited_for))


def authorize(battle: Battle, actor: Actor, action: Action) -> Action:
    action = _completed(battle, action)
    sides = commands(battle, actor)
    match action:
        case ShipsAction() if len(sides) > 1:
            pass  # The ships' names say which side.
        case SideAction():
            return action.model_copy(update={"side": side_to_order(battle, actor, action.side)})
        case Join() if not actor.gm:
            _require_own_join(battle, actor, action)
        case SetAutopilot(on=True) if len(sides) == 1 and battle.sides[OTHER[sides[0]]].players:
            _require_own_autopilot(actor, action, sides[0])
        case Advance() if sides and not awaited(battle):
            pass
        case Add() | Edit() | SetPoints() if sides and not battle.plot:
            pass  # On their own board, players keep the record sheets themselves.
        case Remove() if sides and not battle.plot and not actor.gm:
            side_to_order(battle, actor, find_ship(action.ship, battle.ships).side)
        case _ if not actor.gm:
            raise Refusal("gm-only")
        case Edit(side=str()) if action.side not in sides and not battle.outcome:
            raise Refusal("torpedoes-are-secret", ship=action.ship)
    return action


def _completed(battle: Battle, action: Action) -> Action:
    """With the keys that only the referee sets. A record from before they existed plays as it was played."""
    if isinstance(action, Fire) and action.target_speed is not None:
        return action.model_copy(update={"for_all": True})
    if isinstance(action, Edit):
        with suppress(Refusal):  # The step itself says what is wrong with the name, to whoever may take it.
            ship = find_ship(action.ship, battle.ships)
            side = None if action.torpedoes is None else ship.side
            return action.model_copy(update={"side": side, "restore": ship.command_lost})
    return action


def _require_own_autopilot(actor: Actor, action: SetAutopilot, own: Side) -> None:
    if not actor.gm or action.side != own:
        raise Refusal("not-your-side", side=OTHER[own])


def _require_own_join(battle: Battle, actor: Actor, action: Join) -> None:
    """Changing sides in mid-battle, or joining one that has players, would show its orders to an outsider."""
    if action.player != actor.user:
        raise Refusal("gm-only")
    if action.side is None:
        return
    fleet = battle.sides[action.side]
    if battle.begun and (battle.side_of(actor.user) or fleet.players):
        raise Refusal("sides-are-set")
    if fleet.autopilot and not fleet.players and not battle.sides[OTHER[action.side]].autopilot:
        raise Refusal("side-is-the-autopilots", side=action.side)


def awaiting(battle: Battle) -> Awaiting | None:
    if not battle.under_way:
        return None
    fleets = [battle.sides[side] for side in awaited(battle) or OTHER]
    players = [player for fleet in fleets for player in fleet.players]
    return Awaiting(battle.phase, players, gm=any(not (fleet.players or fleet.autopilot) for fleet in fleets))


def rivals(battle: Battle, actor: Actor) -> Sequence[int]:
    own = battle.side_of(actor.user)
    return battle.sides[OTHER[own]].players if own else ()
