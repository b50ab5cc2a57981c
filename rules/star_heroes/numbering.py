"""Numbering ships so that those in sight say nothing of those that are not."""

import re
from collections import defaultdict

from rules.game import Note, advice
from rules.names import fold, numbered
from rules.star_heroes.ships import Ship
from rules.star_heroes.state import Battle


def _renumber(ship: Ship, others: list[Ship]) -> list[Note]:
    before = ship.name
    (ship.name,) = numbered(ship.series or ship.name, 1, others)
    return [] if ship.name == before else [advice("renumbered", before=before, ship=ship.name)]


def make_way(battle: Battle) -> list[Note]:
    """A ship that is out of sight gives up its number to one that is in sight."""
    taken = {fold(ship.name) for ship in battle.ships_in_sight}
    notes = []
    for ship in battle.ships:
        if ship.visibility == "held" and fold(ship.name) in taken:
            ship.series = ship.series or ship.name
            notes += _renumber(ship, battle.ships)
    return notes


def come_into_sight(battle: Battle, ship: Ship) -> list[Note]:
    """It takes the next number that players would expect, whichever of its series it was."""
    notes = _renumber(ship, [other for other in battle.ships_in_sight if other is not ship])
    ship.series = None
    return notes + make_way(battle)


def _series_in(battle: Battle) -> dict[str, list[Ship]]:
    """Ships that are numbered from one name, with no gap. Any other number is part of a name."""
    by_stem = defaultdict(list)
    numbers = defaultdict(set)
    for ship in battle.ships:
        if found := re.fullmatch("(.+?) ?([0-9]*)", ship.name):
            by_stem[found[1]].append(ship)
            numbers[found[1]].add(int(found[2] or 1))
    return {stem: ships for stem, ships in by_stem.items() if numbers[stem] == set(range(1, len(ships) + 1))}


def number_afresh(lobby: Battle) -> None:
    """For a saved encounter, whose ships may have been put out of sight after they got their numbers."""
    for stem, ships in _series_in(lobby).items():
        held = [ship for ship in ships if ship.visibility == "held"]
        if not held or len(ships) == 1:
            continue
        in_sight = [ship for ship in ships if ship not in held]
        for ship, name in zip(in_sight, numbered(stem, len(in_sight), []), strict=True):
            ship.name = name
        for ship, name in zip(held, numbered(stem, len(held), in_sight), strict=True):
            ship.name = name
            ship.series = stem
