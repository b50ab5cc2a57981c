"""From phase to phase and from turn to turn, until victory."""

from rules.dice.source import Dice
from rules.game import note
from rules.refusal import Refusal
from rules.solomon.actions import Advance, Begin
from rules.solomon.costs import cp_left, spent
from rules.solomon.events import Decided, Event, TurnBegan
from rules.solomon.orders import drop_last_order
from rules.solomon.phases import LAST_PHASE, first_phase, phase_rules
from rules.solomon.ships import OTHER, Side
from rules.solomon.state import Battle, Outcome
from rules.solomon.tables import number


def begin(battle: Battle, _action: Begin) -> list[Event]:
    if battle.begun:
        raise Refusal("already-begun")
    for side in OTHER:
        if not battle.afloat(side):
            raise Refusal("empty-side", side=side)
    battle.begun = True
    battle.turns_taken += 1
    if battle.gunnery_only:
        battle.phase = first_phase(battle)
    return [_turn_began(battle, {})]


def advance(battle: Battle, _action: Advance, dice: Dice) -> list[Event]:
    """Resolve the phase and enter the next."""
    battle.require_under_way()
    phase = phase_rules(battle)
    events = _lay_orders_open(battle) + phase.resolve(battle, dice)
    close_phase(battle, turn_goes_on=phase.successor is not None)
    if outcome := victor(battle, last_turn_over=phase.successor is None and battle.turn >= battle.turns):
        battle.phase = LAST_PHASE
        return events + decide(battle, outcome, on_points=all(map(battle.afloat, OTHER)))
    if phase.successor is None:
        return [*events, _next_turn(battle)]
    battle.phase = phase.successor
    return events


def close_phase(battle: Battle, *, turn_goes_on: bool = False) -> None:
    battle.keep_orders(lambda _: False)
    battle.turns_taken += 1
    for fleet in battle.sides.values():
        fleet.ready = False
        fleet.was_awaited = False
        fleet.rest_of_turn = fleet.rest_of_turn and turn_goes_on


def _lay_orders_open(battle: Battle) -> list[Event]:
    events: list[Event] = []
    for side, fleet in battle.sides.items():
        while spent(battle, side) > fleet.cp:  # CP or a speed was set by hand after the order was given.
            drop_last_order(battle, side)
            events.append(note("unpaid", side=side))
    events += [
        note("said", who=battle.by_key(order.ships[0]).name, line=order.say) for order in battle.orders if order.say
    ]
    for side, fleet in battle.sides.items():
        if (left := cp_left(battle, side)) < fleet.cp:
            events.append(note("cp-spent", side=side, cost=fleet.cp - left, before=fleet.cp, after=left))
            fleet.cp = left
    return events


def _next_turn(battle: Battle) -> TurnBegan:
    battle.turn += 1
    battle.phase = first_phase(battle)
    for ship in battle.ships:
        ship.turned = False
    if battle.gunnery_only:
        return _turn_began(battle, {})
    for fleet in battle.sides.values():
        fleet.cp = min(number(battle.tables.numbers.most_cp), fleet.cp + fleet.command)
    slowed = {}
    for ship in battle.ships:
        if ship.afloat and ship.speed > battle.top_speed(ship):
            slowed[ship.name] = ship.speed = battle.top_speed(ship)
    return _turn_began(battle, slowed)


def _turn_began(battle: Battle, slowed: dict[str, int]) -> TurnBegan:
    cp = {side: fleet.cp for side, fleet in battle.sides.items()}
    return TurnBegan(turn=battle.turn, turns=None if battle.gunnery_only else battle.turns, cp=cp, slowed=slowed)


def damage_taken(battle: Battle) -> dict[Side, int]:
    return {side: sum(min(s.damage, s.hull) for s in battle.ships if s.side == side) for side in OTHER}


def handicaps(battle: Battle) -> dict[Side, int]:
    """Of the sides that have one."""
    return {side: fleet.handicap for side, fleet in battle.sides.items() if fleet.handicap and battle.plot}


def points_against(battle: Battle) -> dict[Side, int]:
    handicap = handicaps(battle)
    return {side: damage + handicap.get(side, 0) for side, damage in damage_taken(battle).items()}


def victor(battle: Battle, *, last_turn_over: bool = False) -> Outcome | None:
    """The only side afloat wins at once. After the last turn, the side with fewer points against it does."""
    if battle.gunnery_only:
        return None
    afloat = [side for side in OTHER if battle.afloat(side)]
    if len(afloat) < len(OTHER):
        return afloat[0] if afloat else "draw"
    if not last_turn_over:
        return None
    points = points_against(battle)
    return "draw" if points["japan"] == points["allies"] else min(OTHER, key=lambda side: points[side])


def decide(battle: Battle, outcome: Outcome, *, on_points: bool = False) -> list[Event]:
    battle.outcome = outcome
    close_phase(battle)
    sunk = [ship.name for ship in battle.ships if not ship.afloat]
    handicap = handicaps(battle) if on_points else {}
    return [Decided(outcome=outcome, turn=battle.turn, damage=damage_taken(battle), sunk=sunk, handicap=handicap)]
