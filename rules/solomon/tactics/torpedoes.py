"""Which ships launch, on which beam, and whether in earnest."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.solomon import hexes
from rules.solomon.actions import Launch
from rules.solomon.costs import added_launch_cost, cp_left
from rules.solomon.courses import Course, courses, pose_of
from rules.solomon.hexes import BEAMS, Beam
from rules.solomon.odds import damage_a_torpedo, on_target_chance
from rules.solomon.orders import room_in_the_water, unordered
from rules.solomon.ships import Ship, Side, groups
from rules.solomon.state import Battle
from rules.solomon.tables import number
from rules.solomon.tactics.outlook import sight
from rules.solomon.torpedoes import can_launch, fronts, spread_from

GOOD_CHANCE = 0.15
"""Of being on target at least once, if the enemy holds on. It falls as the turns run out."""
BLUFF_CHANCE = 0.05
NEAREST = 4
LIKELY_RANGE = 7


class Salvo(NamedTuple):
    ships: list[Ship]
    beam: Beam
    worth: float
    real: bool


def _threat(battle: Battle, ship: Ship, beam: Beam, near: list[tuple[Ship, Course]]) -> tuple[float, float]:
    """The spread's chance to be on target, and the damage to expect, if these enemies hold their courses."""
    place = ship.hex or (0, 0)
    edges = hexes.wedge_edges(ship.heading, beam)
    exposed = [one for one in near if any(hexes.in_wedge(place, edges, at) for at, _ in one[1].poses[::2])]
    if not exposed:
        return 0, 0
    spread = spread_from(ship, beam)
    run = fronts(battle, spread)
    missed = 1.0
    damage = 0.0
    for enemy, course in exposed:
        on_target = on_target_chance(battle, spread, run, course)
        missed *= 1 - on_target
        whole = (ship.full_salvo or ship.tubes) * damage_a_torpedo(battle, spread.type, enemy)
        damage += on_target * min(whole, enemy.hull - enemy.damage)
    return 1 - missed, damage


def _near(battle: Battle, ship: Ship, enemies: list[tuple[Ship, Course]]) -> list[tuple[Ship, Course]]:
    kind = battle.tables.torpedoes.types[ship.torpedo or ""]
    run = min(number(kind.speed), number(kind.range))
    away = [(hexes.distance(ship.hex or (0, 0), course.end), n) for n, (_, course) in enumerate(enemies)]
    return [enemies[n] for distance, n in sorted(away)[:NEAREST] if distance <= run + enemies[n][1].speed]


def salvos(battle: Battle, side: Side) -> list[Salvo]:
    """What each group could launch at the end of this turn, the best first. A bluff is worth what it seems to be."""
    turns_left = battle.turns - battle.turn
    if battle.gunnery_only or not battle.plot or turns_left < 1 or not battle.sides[side].cp:
        return []
    armed = [ship for ship in battle.afloat(side) if can_launch(battle, ship)]
    afloat = battle.enemies_of(side) if armed else []
    enemies = list(zip(afloat, courses(battle, afloat, []).values(), strict=True))
    good = min(GOOD_CHANCE, turns_left * GOOD_CHANCE / 3)
    found = []
    for group in groups(armed):
        best = []
        for ship in group:
            near = _near(battle, ship, enemies)
            best.append((ship, *max((_threat(battle, ship, beam, near), beam) for beam in BEAMS)))
        for beam in BEAMS:
            aimed = [
                (ship, threat) for ship, threat, own in best if own == beam and threat[0] >= min(good, BLUFF_CHANCE)
            ]
            real = [(ship, threat) for ship, threat in aimed if ship.full_salvo and threat[0] >= good]
            if chosen := real or aimed:
                found.append(Salvo([ship for ship, _ in chosen], beam, sum(t[1] for _, t in chosen), bool(real)))
    return sorted(found, key=lambda salvo: (not salvo.real, -salvo.worth))


def groups_in_position(battle: Battle, side: Side) -> int:
    """How many are likely to launch at the end of this turn. It is far quicker than `salvos`."""
    if battle.gunnery_only or not battle.plot or battle.turn >= battle.turns:
        return 0
    onward = [hexes.ahead(*pose_of(enemy), enemy.speed // 2) for enemy in battle.enemies_of(side)]
    found = set()
    for ship in battle.afloat(side):
        if ship.formation not in found and ship.full_salvo and can_launch(battle, ship):
            place, heading = pose_of(ship)
            reach = min(LIKELY_RANGE, number(battle.tables.torpedoes.types[ship.torpedo or ""].range) - 1)
            near = (at for at in onward if hexes.distance(place, at) <= reach)
            if any(heading in sight(*hexes.offset(place, at)).abeam for at in near):
                found.add(ship.formation)
    return len(found)


def _feels_like_bluffing(battle: Battle, side: Side, salvo: Salvo) -> bool:
    """With CP to spare, on about every other chance. Where the ships happen to be stands in for a die."""
    fleet = battle.sides[side]
    spare = cp_left(battle, side) + fleet.command > number(battle.tables.numbers.most_cp) // 2 + 1
    return spare and (battle.turn + sum(salvo.ships[0].hex or ())) % 2 == 0


def launch_orders(battle: Battle, side: Side) -> Iterator[Launch]:
    for salvo in salvos(battle, side):
        free = {ship.key for ship in unordered(battle, side)}
        ships = [ship for ship in salvo.ships if ship.key in free][: max(0, room_in_the_water(battle, side))]
        paid = ships and added_launch_cost(battle, ships) <= cp_left(battle, side)
        if paid and (salvo.real or _feels_like_bluffing(battle, side, salvo)):
            yield Launch(
                side=side, ships=[ship.name for ship in ships], beam=salvo.beam, count=None if salvo.real else 0
            )
