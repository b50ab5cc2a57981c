"""What a place on the plot is worth to a ship: the fire that it could give and take there, roughly but quickly."""

from functools import lru_cache
from typing import NamedTuple

from rules.solomon import hexes
from rules.solomon.aiming import unfit_to_fire
from rules.solomon.hexes import BEAMS, HEADINGS, Arc, Heading
from rules.solomon.odds import chance, damage_a_die, damage_a_torpedo
from rules.solomon.ships import ARCS, Ship
from rules.solomon.state import Battle
from rules.solomon.tables import BANDS, cells, number
from rules.solomon.torpedoes import can_launch


@lru_cache(maxsize=64)
def _dice_by_range(bands: str, straddle: tuple[str, ...], dice: tuple[str, ...], close: str) -> tuple[float, ...]:
    """The hit dice to expect at each range."""
    ends = [number(end) for end in cells(bands)]
    usual, at_close, at_long = map(number, dice)
    found = []
    for distance in range(ends[-1] + 1):
        band = (distance > ends[0]) + (distance > ends[1])
        count = usual + at_close * (distance <= number(close)) + at_long * (BANDS[band] == "long")
        found.append(chance(number(straddle[band])) * max(0, count))
    return tuple(found)


@lru_cache(maxsize=64)
def _on_target_by_range(row: str, reach: int) -> tuple[float, ...]:
    values = [chance(number(cell)) for cell in cells(row)]
    return (0, *(values[min(distance, len(values)) - 1] for distance in range(1, reach + 1)))


class Sight(NamedTuple):
    """How one place lies from another."""

    hexes: int
    arcs: dict[Heading, Arc]
    abeam: frozenset[Heading]
    """The headings on which it is in a wedge."""


@lru_cache(maxsize=1024)
def sight(q: int, r: int) -> Sight:
    here = (0, 0)
    there = hexes.shifted(here, q, r)
    abeam = {h for h in HEADINGS for beam in BEAMS if hexes.in_wedge(here, hexes.wedge_edges(h, beam), there)}
    return Sight(hexes.distance(here, there), {h: hexes.arc(here, h, there) for h in HEADINGS}, frozenset(abeam))


class Menace(NamedTuple):
    """What one ship could do to another."""

    dice: tuple[float, ...]
    """By range."""
    damage: dict[Arc, float]
    """For each die."""
    on_target: tuple[float, ...]
    """By range."""
    salvo: float

    def by_gun(self, heading: Heading, target: Sight) -> float:
        return self.dice[target.hexes] * self.damage[target.arcs[heading]] if target.hexes < len(self.dice) else 0

    def broadside(self, distance: int) -> float:
        return self.dice[distance] * self.damage["side"] if distance < len(self.dice) else 0

    def by_torpedo(self, heading: Heading, target: Sight, off_the_beam: float = 0) -> float:
        if target.hexes >= len(self.on_target):
            return 0
        return self.salvo * self.on_target[target.hexes] * (1 if heading in target.abeam else off_the_beam)


def menace(battle: Battle, ship: Ship, target: Ship, torpedoes: float) -> Menace:
    """`torpedoes` is what the ship is taken to have for its next launch."""
    tables = battle.tables
    dice: tuple[float, ...] = ()
    damage = {}
    if ship.gun and not unfit_to_fire(battle, ship):
        straddle = tables.straddle.short, tables.straddle.medium, tables.straddle.long
        counts = tables.hit_dice.straddle, tables.hit_dice.close, tables.hit_dice.long
        dice = _dice_by_range(tables.guns[ship.gun].bands, straddle, counts, tables.numbers.close_range)
        if battle.visibility is not None and not target.burning:
            dice = dice[: battle.visibility + 1]
        damage = {arc: damage_a_die(battle, ship, target, ship.firepower_in(arc), "short") for arc in ARCS}
    if not (torpedoes and ship.torpedo and can_launch(battle, ship) and battle.turn < battle.turns):
        return Menace(dice, damage, (), 0)
    kind = tables.torpedoes.types[ship.torpedo]
    on_target = _on_target_by_range(tables.torpedoes.on_target, min(number(kind.speed), number(kind.range)))
    salvo = min(torpedoes * damage_a_torpedo(battle, ship.torpedo, target), target.hull - target.damage)
    return Menace(dice, damage, on_target, salvo)
