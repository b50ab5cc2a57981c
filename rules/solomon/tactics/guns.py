"""Which ships fire at what: the most damage for each CP, as long as the torpedoes could not use it better."""

from collections import defaultdict
from collections.abc import Iterator
from math import fsum, inf
from typing import NamedTuple

from rules.solomon import hexes
from rules.solomon.actions import Fire
from rules.solomon.aiming import Bearing, bearing, hit_dice, out_of_reach, straddle_value, unfit_to_fire, usual_order
from rules.solomon.costs import cp_left, group_fire_cost
from rules.solomon.odds import chance, damage_a_die
from rules.solomon.ships import Ship, Side, groups
from rules.solomon.state import Battle, FireOrder
from rules.solomon.tables import Reading, number
from rules.solomon.tactics.torpedoes import groups_in_position

TARGETS_WEIGHED = 3
"""A group chooses among this many of the nearest enemies that it can fire at."""
FINISHING = 1.5
"""What damage to a ship that is all but sunk counts for more than damage to a fresh one."""
LEAST_WORTH = 0.1
"""For each CP. A poorer shot is taken only with CP that would otherwise be lost."""
LAUNCH_WORTH = 5.0
"""A better shot is taken even with the CP that is kept for a launch."""


class Gun(NamedTuple):
    ship: Ship
    needed: int
    """To straddle, if no other ship fires at the target."""
    damage: float
    """To expect from a straddle."""


class Battery(NamedTuple):
    """Ships of one group that can fire at one target, the best first."""

    order: FireOrder
    target: Ship
    guns: list[Gun]


def _range(ship: Ship, other: Ship) -> int:
    if ship.hex is not None and other.hex is not None:
        return hexes.distance(ship.hex, other.hex)
    return 0 if ship.last_aim and ship.last_aim.target == other.key else 1


def _gun(battle: Battle, ship: Ship, target: Ship, order: FireOrder, aim: Bearing) -> Gun:
    reading = Reading()
    base, modifiers = straddle_value(battle, ship, order, aim.band, 1, reading)
    a_die = damage_a_die(battle, ship, target, ship.firepower_in(aim.arc), aim.band)
    return Gun(ship, base + sum(modifiers.values()), hit_dice(battle, ship, aim, reading) * a_die)


def _batteries(battle: Battle, group: list[Ship], enemies: list[Ship]) -> list[Battery]:
    sight = inf if battle.visibility is None else battle.visibility
    seen = [enemy for enemy in enemies if enemy.burning or any(_range(ship, enemy) <= sight for ship in group)]
    found = []
    for target in sorted(seen, key=lambda target: _range(group[len(group) // 2], target)):
        order = usual_order(battle, group, target)
        aims = [(ship, bearing(battle, ship, target, order)) for ship in group]
        guns = [
            _gun(battle, ship, target, order, aim) for ship, aim in aims if not out_of_reach(battle, ship, target, aim)
        ]
        if guns:
            found.append(Battery(order, target, sorted(guns, key=lambda gun: -chance(gun.needed) * gun.damage)))
        if len(found) == TARGETS_WEIGHED:
            break
    return found


def _already_firing(battle: Battle, side: Side) -> defaultdict[int, list[Gun]]:
    """By their target's key."""
    firing = defaultdict(list)
    for order in battle.fires:
        target = battle.by_key(order.target)
        for ship in map(battle.by_key, order.ships) if order.side == side else ():
            firing[target.key].append(_gun(battle, ship, target, order, bearing(battle, ship, target, order)))
    return firing


def _damage(battle: Battle, target: Ship, guns: list[Gun]) -> float:
    firers = len(guns)
    modifiers = battle.tables.modifiers
    crowding = modifiers.massed if firers >= number(battle.tables.numbers.massed_ships) else modifiers.concentrated
    penalty = number(crowding) if firers > 1 else 0
    damage = min(target.hull - target.damage, fsum(chance(gun.needed + penalty) * gun.damage for gun in guns))
    return damage * (1 + FINISHING * target.damage / target.hull)


def _kept_back(battle: Battle, side: Side, worth: float, launches: int) -> int:
    """The CP that has a better use than a shot of this worth for each CP."""
    for_launches = launches * number(battle.tables.torpedoes.cost) if worth < LAUNCH_WORTH else 0
    if worth >= LEAST_WORTH or battle.turn >= battle.turns or battle.gunnery_only:
        return for_launches
    return max(for_launches, number(battle.tables.numbers.most_cp) - battle.sides[side].command)


def fire_orders(battle: Battle, side: Side) -> Iterator[Fire]:
    fit = [ship for ship in battle.afloat(side) if not unfit_to_fire(battle, ship)]
    if not (fit and battle.sides[side].cp):
        return
    enemies = battle.enemies_of(side)
    batteries = [battery for group in groups(fit) for battery in _batteries(battle, group, enemies)]
    launches = groups_in_position(battle, side) if batteries else 0
    firing = _already_firing(battle, side)
    while batteries:
        cp = cp_left(battle, side)
        busy = {gun.ship.key for guns in firing.values() for gun in guns}
        options = []
        for order, target, guns in batteries:
            free = [gun for gun in guns if gun.ship.key not in busy]
            if not free:
                continue
            before = _damage(battle, target, firing[target.key])
            for chosen in (free, free[:1]) if len(free) > 1 else (free,):
                cost = group_fire_cost(battle, [gun.ship for gun in chosen])
                worth = (_damage(battle, target, firing[target.key] + chosen) - before) / (cost or 1)
                if worth > 0 and cost <= cp - _kept_back(battle, side, worth, launches):
                    options.append((worth, order, target, chosen))
        if not options:
            return
        _, order, target, chosen = max(options, key=lambda option: option[0])
        firing[target.key] += chosen
        names = [gun.ship.name for gun in sorted(chosen, key=lambda gun: gun.ship.key)]
        yield Fire(side=side, ships=names, target=target.name, range=order.range, arc=order.arc)
