"""The chance of a straddle or of a spread on target, and the damage to expect, from the battle's own tables."""

from functools import lru_cache
from typing import NamedTuple

from rules.solomon.aiming import take_aim
from rules.solomon.courses import Course
from rules.solomon.damage import share
from rules.solomon.gunnery import MOST_EXTRA_DICE, damage_row, hit_row
from rules.solomon.ships import Ship
from rules.solomon.state import Battle, FireOrder, Spread
from rules.solomon.tables import FACES, HOUSE, Band, Reading, blow, cells, number
from rules.solomon.torpedoes import contacts, on_target_value


class Prospect(NamedTuple):
    straddle: float
    """For one ship, averaged over the order's ships."""
    damage: float
    """For the whole order. It is not capped at the hull."""


@lru_cache(maxsize=256)
def _mean_hits(row: str) -> float:
    return sum(map(number, cells(row))) / FACES


@lru_cache(maxsize=1024)
def _points_and_reds(row: str, armor: int, armored_from: int) -> tuple[float, float]:
    """To expect from one hit, with the further dice that its greens bring."""
    rolls = (face + armor if face >= armored_from else face for face in range(1, FACES + 1))
    points, greens, reds = map(sum, zip(*(blow(Reading().cell("", row, roll)) for roll in rolls), strict=True))
    dice = FACES / (FACES - greens) if greens < FACES else MOST_EXTRA_DICE
    return points / FACES * dice, reds / FACES * dice


@lru_cache(maxsize=256)
def _special_on(row: str, magazine: str, turret: str, hull: int) -> float:
    results = [cell.removesuffix(HOUSE) for cell in cells(row)]
    return (results.count("magazine") * share(hull, magazine) + results.count("turret") * share(hull, turret)) / FACES


def _mean_special(battle: Battle, target: Ship) -> float:
    numbers = battle.tables.numbers
    return _special_on(battle.tables.special, numbers.magazine_divisor, numbers.turret_divisor, target.hull)


def damage_a_die(battle: Battle, firer: Ship, target: Ship, firepower: int, band: Band) -> float:
    """To expect from one hit die."""
    if not firepower:
        return 0
    armored_from = number(battle.tables.numbers.armored_from)
    points, reds = _points_and_reds(damage_row(battle, firer), target.armor_at(band), armored_from)
    return _mean_hits(hit_row(battle, target, firepower)) * (points + reds * _mean_special(battle, target))


def chance(needed: int) -> float:
    """Of a die that is at most this."""
    return min(max(needed, 0), FACES) / FACES


def prospect(battle: Battle, order: FireOrder) -> Prospect:
    """For an order that is yet to be given, counting the ships that already fire at its target."""
    target = battle.by_key(order.target)
    firers = {key for other in [*battle.fires, order] if other.target == order.target for key in other.ships}
    straddle = damage = 0.0
    for ship in map(battle.by_key, order.ships):
        shot = take_aim(battle, ship, order, len(firers), Reading())
        straddle += chance(shot.needed) / len(order.ships)
        damage += chance(shot.needed) * shot.hit_dice * damage_a_die(battle, ship, target, shot.firepower, shot.band)
    return Prospect(straddle, damage)


def damage_a_torpedo(battle: Battle, kind: str, target: Ship) -> float:
    """To expect from each torpedo of a spread that is on target."""
    tables = battle.tables.torpedoes
    points, reds = _points_and_reds(tables.types[kind].damage, 0, 0)
    return chance(number(getattr(tables.hits, target.size))) * (points + reds * _mean_special(battle, target))


def on_target_chance(battle: Battle, spread: Spread, run: list[int], course: Course) -> float:
    """In the next movement phase, for a ship on this course. `run` is the spread's `fronts`."""
    for contact in contacts(battle, spread, run, course):
        base, modifiers = on_target_value(battle, contact, course.final_speed, Reading())
        return chance(base + sum(modifiers.values()))
    return 0
