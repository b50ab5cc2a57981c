"""Who commands which side, and whom the battle waits for."""

from collections.abc import Sequence

from rules.game import Action, Actor, Awaiting
from rules.refusal import Refusal
from rules.solomon.actions import Add, Advance, Edit, Join, SetAutopilot, SetPoints, ShipsAction, SideAction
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
    others = {side: bool(set(fleet.players) - {actor.user}) for side, fleet in battle.sides.items()}
    return asked or min(sides, key=lambda side: (others[side], battle.sides[side].ready))


def authorize(battle: Battle, actor: Actor, action: Action) -> Action:
    sides = commands(battle, actor)
    match action:
        case ShipsAction() if len(sides) > 1:
            pass  # The ships' names say which side.
        case SideAction():
            return action.model_copy(update={"side": side_to_order(battle, actor, action.side)})
        case Join() if not actor.gm:
            _require_own_join(battle, actor, action)
        case SetAutopilot(on=True) if len(sides) == 1 and battle.sides[OTHER[sides[0]]].players:
            if not actor.gm or action.side != sides[0]:
                raise Refusal("not-your-side", side=OTHER[sides[0]])
        case Advance() if sides and battle.all_ready:
            pass
        case Add() | Edit() | SetPoints() if sides and not battle.plot:
            pass  # On their own board, players keep the record sheets themselves.
        case _ if not actor.gm:
            raise Refusal("gm-only")
    return action


def _require_own_join(battle: Battle, actor: Actor, action: Join) -> None:
    """Changing sides in mid-battle, or joining one that has players, would show its orders to an outsider."""
    if action.player != actor.user:
        raise Refusal("gm-only")
    if battle.begun and (battle.side_of(actor.user) or (action.side and battle.sides[action.side].players)):
        raise Refusal("sides-are-set")


def awaiting(battle: Battle) -> Awaiting | None:
    if not battle.under_way:
        return None
    fleets = [fleet for fleet in battle.sides.values() if not fleet.ready or battle.all_ready]
    players = [player for fleet in fleets for player in fleet.players]
    return Awaiting(battle.phase, players, gm=any(not (fleet.players or fleet.autopilot) for fleet in fleets))


def rivals(battle: Battle, actor: Actor) -> Sequence[int]:
    own = battle.side_of(actor.user)
    return battle.sides[OTHER[own]].players if own else ()
