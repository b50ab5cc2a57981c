"""The chance of a straddle and the damage to expect, from the battle's own tables."""

from functools import lru_cache
from typing import NamedTuple

from rules.solomon.aiming import take_aim
from rules.solomon.damage import special_points
from rules.solomon.gunnery import MOST_EXTRA_DICE, damage_row, hit_row
from rules.solomon.ships import Ship
from rules.solomon.state import Battle, FireOrder
from rules.solomon.tables import FACES, HOUSE, Reading, blow, cells, number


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


def _mean_special(battle: Battle, target: Ship) -> float:
    results = [cell.removesuffix(HOUSE) for cell in cells(battle.tables.special)]
    numbers = battle.tables.numbers
    return sum(results.count(r) * special_points(numbers, r, target.hull) for r in ("magazine", "turret")) / FACES


def prospect(battle: Battle, order: FireOrder) -> Prospect:
    """For an order that is yet to be given, counting the ships that already fire at its target."""
    target = battle.by_key(order.target)
    firers = {key for other in [*battle.fires, order] if other.target == order.target for key in other.ships}
    special = _mean_special(battle, target)
    armored_from = number(battle.tables.numbers.armored_from)
    straddle = damage = 0.0
    for ship in map(battle.by_key, order.ships):
        shot = take_aim(battle, ship, order, len(firers), Reading())
        chance = min(max(shot.needed, 0), FACES) / FACES
        straddle += chance / len(order.ships)
        if shot.hit_dice:
            points, reds = _points_and_reds(damage_row(battle, ship), target.armor_at(shot.band), armored_from)
            hits = shot.hit_dice * _mean_hits(hit_row(battle, target, shot.firepower))
            damage += chance * hits * (points + reds * special)
    return Prospect(straddle, damage)
