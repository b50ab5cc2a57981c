"""The exact chances of one attack."""

from bisect import bisect_right
from collections import defaultdict
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from rules.dice.notation import parse
from rules.dice.odds import distribution
from rules.star_heroes.attack import Blow, attack_bonuses, blow, evasion_bonuses
from rules.star_heroes.checks import FUMBLE_SCORES, Fumble, check_dice, is_fumble
from rules.star_heroes.ships import DESTROYED_AT, Crew, Ship, Weapon
from rules.star_heroes.state import Battle

Check = tuple[str, int, int]
"""A formula, the ability, and the sum of the bonuses."""


class Harm(NamedTuple):
    """What a hit does."""

    damage: float
    """The chance that any gets through the armor."""
    mean: float
    useful: float
    """The mean without what goes past 0 DP."""
    wreck: float
    destroy: float


class Odds(NamedTuple):
    """Over all attacks, misses included. A destroyed ship counts as wrecked too."""

    hit: float
    damage: float
    mean_damage: float
    wreck: float
    destroy: float


@lru_cache(maxsize=512)
def _results(formula: str, ability: int, ruling: Fumble) -> dict[int | None, float]:
    """The chance of each result, and under None that of a fumble."""
    expression = check_dice(formula, ability)
    rolled = any(pool.count for pool in expression.pools)
    results: dict[int | None, float] = defaultdict(float)
    for result, score, chance in distribution(expression, FUMBLE_SCORES[ruling]):
        results[None if rolled and is_fumble(ruling, score) else result] += chance
    return results


def _totals(check: Check, ruling: Fumble) -> dict[int, float]:
    formula, ability, bonus = check
    totals: dict[int, float] = defaultdict(float)
    for result, chance in _results(formula, ability, ruling).items():
        totals[0 if result is None else max(0, result + bonus)] += chance
    return totals


@lru_cache(maxsize=64)
def _beating(attack: Check, ruling: Fumble) -> tuple[list[int], list[float]]:
    """The attack's totals in rising order, and at each place the chance of that total or more, and then 0."""
    chances = _totals(attack, ruling)
    totals = sorted(chances)
    from_the_top = accumulate((chances[total] for total in reversed(totals)), initial=0.0)
    return totals, list(from_the_top)[::-1]


@lru_cache(maxsize=8192)
def hit_chance(attack: Check, evasion: Check | None, ruling: Fumble) -> float:
    dodges = _totals(evasion, ruling) if evasion else {0: 1.0}
    aims, at_least = _beating(attack, ruling)
    return sum(chance * at_least[bisect_right(aims, dodge)] for dodge, chance in dodges.items())


@lru_cache(maxsize=256)
def _raw_damage(dice: str) -> list[tuple[int, int, float]]:
    return distribution(parse(dice))


@lru_cache(maxsize=8192)
def harm(hit: Blow) -> Harm:
    losses = [(hit.damage(rolled), chance) for rolled, _, chance in _raw_damage(hit.dice)]
    return Harm(
        damage=sum(chance for loss, chance in losses if loss),
        mean=sum(loss * chance for loss, chance in losses),
        useful=sum(min(loss, max(0, hit.dp)) * chance for loss, chance in losses),
        wreck=sum(chance for loss, chance in losses if hit.dp > 0 >= hit.dp_after(loss)),
        destroy=sum(chance for loss, chance in losses if hit.dp_after(loss) <= (0 if hit.mob else DESTROYED_AT)),
    )


def attack_check(battle: Battle, ship: Ship, gunner: Crew, weapon: Weapon) -> Check:
    return *battle.rulings.formula(gunner, "intellect"), sum(attack_bonuses(battle, ship, weapon).values())


def evasion_check(battle: Battle, target: Ship) -> Check | None:
    if target.dp <= 0:
        return None
    return *battle.rulings.formula(target.pilot, "dexterity"), sum(evasion_bonuses(target).values())


def odds(battle: Battle, ship: Ship, gunner: Crew, weapon: Weapon, target: Ship) -> Odds:
    if weapon.area and not target.active:
        return Odds(0, 0, 0, 0, 0)
    hit = hit_chance(attack_check(battle, ship, gunner, weapon), evasion_check(battle, target), battle.rulings.fumble)
    done = harm(blow(ship, weapon, target))
    return Odds(hit, hit * done.damage, hit * done.mean, hit * done.wreck, hit * done.destroy)


def mean_of(dice: str) -> float:
    return sum(result * chance for result, _, chance in _raw_damage(dice))
