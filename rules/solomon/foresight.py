"""What a commander can work out from the plot before giving an order. It uses no secret of the other side."""

from collections.abc import Iterable
from math import prod
from typing import NamedTuple

from rules.solomon import hexes
from rules.solomon.courses import Course, courses, pose_of
from rules.solomon.hexes import Beam
from rules.solomon.odds import on_target_chance
from rules.solomon.ships import Ship, Side
from rules.solomon.state import Battle, MoveOrder
from rules.solomon.torpedoes import covers, fronts, reach_of, spread_from


class Passage(NamedTuple):
    """How a ship's next move would go."""

    course: Course
    on_target: float
    """The chance that at least one enemy spread is on target."""
    in_a_wedge: bool
    """Whether it ends where a spread has yet to pass."""


class Quarry(NamedTuple):
    ship: Ship
    hexes: int
    """From the nearest ship that launches."""
    on_target: float
    """The chance that at least one spread is, in the next movement phase, if the ship holds its course."""


def passages(battle: Battle, side: Side, orders: Iterable[MoveOrder]) -> dict[int, Passage]:
    """By key, for the side's ships afloat."""
    spreads = [(spread, fronts(battle, spread)) for spread in battle.spreads if spread.side != side]
    found = {}
    for key, course in courses(battle, battle.afloat(side), orders).items():
        missed = prod(1 - on_target_chance(battle, spread, run, course) for spread, run in spreads)
        to_come = (s for s, run in spreads if run[-1] < hexes.distance(s.hex, course.end) <= reach_of(battle, s))
        found[key] = Passage(course, 1 - missed, any(covers(battle, spread, course.end) for spread in to_come))
    return found


def in_the_wedges(battle: Battle, ships: list[Ship], beam: Beam) -> list[Quarry]:
    """The enemies that are in these ships' wedges now, or would be met in them. The likeliest come first."""
    spreads = [spread_from(ship, beam) for ship in ships]
    runs = [(spread, fronts(battle, spread)) for spread in spreads]
    enemies = battle.enemies_of(ships[0].side)
    found = []
    for enemy, course in zip(enemies, courses(battle, enemies, []).values(), strict=True):
        place, _ = pose_of(enemy)
        missed = prod(1 - on_target_chance(battle, spread, run, course) for spread, run in runs)
        in_range = (spread for spread in spreads if hexes.distance(spread.hex, place) <= reach_of(battle, spread))
        if missed < 1 or any(covers(battle, spread, place) for spread in in_range):
            found.append(Quarry(enemy, min(hexes.distance(spread.hex, place) for spread in spreads), 1 - missed))
    return sorted(found, key=lambda quarry: (-quarry.on_target, quarry.hexes))
