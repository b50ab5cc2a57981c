"""Who makes out whom at night, and how (視認). The procedure is ours."""

from collections.abc import Iterable

from rules.solomon import hexes
from rules.solomon.land import inshore, lies_between
from rules.solomon.ships import IN_SIGHT, OTHER, Ship, Side, Way
from rules.solomon.state import Battle
from rules.solomon.tables import number


def eyes(battle: Battle, side: Side) -> int:
    given = (battle.sides[side].eyes, battle.visibility)
    return next((reach for reach in given if reach is not None), number(battle.tables.sighting.eyes))


def radar_range(battle: Battle, observer: Ship) -> int:
    """0 if it has none that works."""
    return observer.radar if observer.radar and battle.level(observer) not in {"heavy", "sunk"} else 0


def on_radar(battle: Battle, observer: Ship, enemy: Ship) -> bool:
    """Land next to a ship hides its echo."""
    reach = radar_range(battle, observer)
    if not reach or observer.hex is None or enemy.hex is None:
        return False
    return hexes.distance(observer.hex, enemy.hex) <= reach and enemy.hex not in inshore(battle.land)


def is_lit(ship: Ship) -> bool:
    return ship.lit or ship.shining or ship.burning


def best_way(battle: Battle, observers: Iterable[Ship], enemy: Ship) -> Way | None:
    """In which any of these ships of one side makes out the enemy."""
    if enemy.hex is None:
        return None
    reach = eyes(battle, OTHER[enemy.side])
    found: Way | None = None
    for observer in observers:
        if observer.hex is None:
            continue
        if is_lit(enemy):
            way: Way = "lit"
        elif hexes.distance(observer.hex, enemy.hex) <= reach:
            way = "eye"
        elif found != "radar" and on_radar(battle, observer, enemy):
            way = "radar"
        elif enemy.flashing and not found:
            way = "flash"
        else:
            continue
        if not lies_between(battle.land, observer.hex, enemy.hex):
            if way in IN_SIGHT:
                return way
            found = way
    return found


def targets(battle: Battle, side: Side) -> list[Ship]:
    """The enemies that the side may fire at, as listed."""
    enemies = battle.enemies_of(side)
    if not battle.by_sight:
        return enemies
    own = battle.afloat(side)
    return [enemy for enemy in enemies if best_way(battle, own, enemy)]
