"""Making a scenario in the lobby: its coast, its night, and each side's eyes, approaches and goals."""

from rules.game import note
from rules.names import fold
from rules.refusal import Refusal
from rules.solomon.actions import Night, SetCoast, SetUp
from rules.solomon.events import Event
from rules.solomon.fleets import MAX_GOALS, Goal
from rules.solomon.goals import approach_faults, faults, goal_faults
from rules.solomon.ships import OTHER, Side
from rules.solomon.state import Battle


def _require_lobby(battle: Battle) -> None:
    if battle.begun:
        raise Refusal("already-begun")
    if not battle.plot:
        raise Refusal("only-on-a-plot")


def night_of(battle: Battle) -> Night:
    return "fog" if battle.fog else "sighting" if battle.sighting else "open"


def night(battle: Battle, wanted: Night) -> list[Event]:
    if wanted == night_of(battle):
        return []
    _require_lobby(battle)
    battle.sighting = wanted != "open"
    battle.fog = wanted == "fog"
    return [note("night", night=wanted)]


def _coast(battle: Battle, action: SetCoast) -> list[Event]:
    battle.land = action.land
    battle.places = action.places
    battle.muster()
    for _, refusal in faults(battle):
        raise refusal
    return [note("coast")]


def _goal(battle: Battle, own: Side, goal: Goal) -> Event:
    fleet = battle.sides[own]
    replaced = next((other for other in fleet.goals if fold(other.name) == fold(goal.name)), None)
    fleet.goals = [other for other in fleet.goals if other is not replaced]
    if not goal.points:
        if not replaced:
            raise Refusal("goal-needs-points")
        return note("goal-removed", side=own, goal=goal.name)
    if len(fleet.goals) >= MAX_GOALS:
        raise Refusal("too-many-goals", most=MAX_GOALS)
    fleet.goals.append(goal.model_copy(update={"ships": goal.ships or (replaced and replaced.ships)}))
    for path, refusal in goal_faults(battle, own):
        if len(fleet.goals) - 1 in path[:4]:
            raise refusal
    return note("goal-set", side=own, goal=goal.name)


def _side(battle: Battle, action: SetUp) -> list[Event]:
    fleet = battle.sides[action.side]
    events: list[Event] = []
    if action.eyes is not None:
        fleet.eyes = action.eyes
        events.append(note("eyes", side=action.side, count=action.eyes))
    if action.approaches is not None:
        fleet.approaches = action.approaches
        for _, refusal in approach_faults(battle, action.side):
            raise refusal
        events.append(note("approaches", side=action.side, count=len(action.approaches)))
    return [*events, _goal(battle, action.side, action.goal)] if action.goal else events


def change(battle: Battle, action: SetCoast | SetUp) -> list[Event]:
    _require_lobby(battle)
    return _coast(battle, action) if isinstance(action, SetCoast) else _side(battle, action)


def rematch(lobby: Battle, last: Battle, *, swap: bool) -> Battle:
    """The lobby that a battle began from, with the players that it ended with."""
    for side, fleet in lobby.sides.items():
        ended = last.sides[OTHER[side] if swap else side]
        fleet.players = list(ended.players)
        fleet.autopilot = ended.autopilot and not ended.players
    return lobby
