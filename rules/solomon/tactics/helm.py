"""Where each column goes: to where it gives the most and takes the least, if that is worth the CP."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from math import inf
from typing import NamedTuple, TypeVar

from rules.solomon import hexes
from rules.solomon.actions import Move
from rules.solomon.costs import cp_left, steering_cost
from rules.solomon.courses import Course, Pose, courses, leaders, pose_of, steered
from rules.solomon.hexes import Heading, Hex, Leg
from rules.solomon.land import lies_between
from rules.solomon.odds import damage_a_torpedo, on_target_chance
from rules.solomon.orders import unordered
from rules.solomon.ships import OTHER, Ship, Side
from rules.solomon.state import Battle, Spread
from rules.solomon.tables import number
from rules.solomon.tactics.outlook import Menace, menace, sight
from rules.solomon.torpedoes import fronts
from rules.solomon.turns import points_against

T = TypeVar("T")

LOOKOUTS = 2
FOES_WEIGHED = 3
SPREADS_WEIGHED = 3
"""These many stand for all of a unit's ships, the enemies near it, and the spreads that could meet it."""
OWN_TORPEDOES = 0.2
ENEMY_TORPEDOES = 0.3
"""The share that counts of a launch that is yet to be made."""
COULD_TURN = 0.5
"""How often an enemy is taken to bring its tubes to bear, if they would not as it is heading."""
DREAD = 2.0
"""What the damage from a full spread counts for. It cripples, and so costs more than its points."""
FIGHTING_RANGE = 4
AGROUND = 2.0
SEA_ROOM = 3
CHEAP_CP = 0.2
DEAR_CP = 2.0
"""What any CP is worth, and how many of one ship's broadsides more if the guns need it."""


class Stance(NamedTuple):
    caution: float
    """What a point of damage taken counts for, against one given."""
    closing: float
    """What it costs a ship to be a hex beyond fighting range."""


BOLD = Stance(0.4, 0.15)
WARY = Stance(1.5, 0.03)
MUCH_STRONGER = 2


class Member(NamedTuple):
    ship: Ship
    ahead: tuple[Pose, ...]
    """Its own pose, and those of the ships that it follows, up to the one that takes the order."""


class Foe(NamedTuple):
    """An enemy, if it holds its course."""

    hex: Hex
    heading: Heading
    onward: Hex
    """Where a spread that is launched after this move would find it."""
    ours: Menace
    theirs: Menace
    reach: int
    """The first range at which neither can harm the other."""


class Danger(NamedTuple):
    spread: Spread
    run: list[int]
    damage: float
    """If it is on target."""


class Lookout(NamedTuple):
    """One of a unit's ships, with what is near it."""

    ahead: tuple[Pose, ...]
    foes: list[Foe]
    dangers: list[Danger]
    fights: bool


def _some(things: list[T], most: int) -> list[T]:
    """Evenly spaced."""
    if len(things) <= most:
        return things
    return [things[(2 * n + 1) * len(things) // (2 * most)] for n in range(most)]


def _fights(battle: Battle, ship: Ship) -> bool:
    return battle.level(ship) != "heavy"


def _units(battle: Battle, side: Side) -> list[list[Member]]:
    """The ships that one order would move, the strongest first. A ship that can fight does not follow a cripple."""
    free = unordered(battle, side)
    keys = {ship.key for ship in free}
    ships = battle.afloat(side)
    following = leaders(battle, ships, {ship.key for ship in ships} - keys)
    units = defaultdict(list)
    for ship in free:
        head = ship
        ahead = [pose_of(ship)]
        while (leader := following.get(head.key)) and (_fights(battle, leader) or not _fights(battle, head)):
            head = leader
            ahead.append(pose_of(head))
        if head.key in keys:
            units[head.formation, head.heading, head.speed, _fights(battle, head)].append(Member(ship, tuple(ahead)))
    return sorted(units.values(), key=lambda unit: -sum(ship.hull - ship.damage for ship, _ in unit))


@cache
def _paths(speed: int, top: int) -> list[tuple[Leg, ...]]:
    """Straight on at the present speed comes first."""
    found: list[tuple[Leg, ...]] = []
    for pace in dict.fromkeys([speed, top, min(SEA_ROOM, top)]):
        found.append((Leg(pace, 0),))
        for turn in (-1, 1) if 0 < pace <= top else ():
            found += [(*[Leg(1, turn)] * n, Leg(pace - n, 0)) for n in (1, 2, 3) if n <= pace]
            found += [(Leg(pace - 1, turn), Leg(1, 0))] if pace > SEA_ROOM else []
    return found


def _lookout(battle: Battle, member: Member, enemies: list[tuple[Ship, Course]], spreads: list[Danger]) -> Lookout:
    ship = member.ship
    place = hexes.ahead(*pose_of(ship), ship.speed // 2)
    foes = []
    for enemy, course in sorted(enemies, key=lambda one: hexes.distance(place, one[1].end))[:FOES_WEIGHED]:
        presumed = enemy.tubes / (1 + enemy.launches)
        ours = menace(battle, ship, enemy, ship.full_salvo)
        onward = hexes.ahead(course.end, course.heading, course.final_speed // 2)
        theirs = menace(battle, enemy, ship, presumed)
        reach = max(map(len, (ours.dice, ours.on_target, theirs.dice, theirs.on_target)))
        foes.append(Foe(course.end, course.heading, onward, ours, theirs, reach))
    top = battle.top_speed(ship)
    near = [one for one in spreads if one.run[0] - top < hexes.distance(one.spread.hex, place) <= one.run[-1] + top]
    dangers = []
    for spread, run, torpedoes in _some(near, SPREADS_WEIGHED):
        damage = min(torpedoes * damage_a_torpedo(battle, spread.type, ship), ship.hull - ship.damage)
        dangers.append(Danger(spread, run, DREAD * damage * max(1, len(near) / SPREADS_WEIGHED)))
    return Lookout(member.ahead, foes, dangers, _fights(battle, ship))


def _worth(battle: Battle, lookout: Lookout, end: Pose, stance: Stance) -> float:
    """Of ending the move like this, to one ship."""
    place, heading = end
    given = taken = launch = exposed = 0.0
    nearest = None
    for foe in lookout.foes:
        q, r = hexes.offset(place, foe.hex)
        distance = (abs(q) + abs(r) + abs(q + r)) // 2
        nearest = distance if nearest is None else min(nearest, distance)
        if distance < foe.reach and not lies_between(battle.land, place, foe.hex):
            back = sight(-q, -r)
            given = max(given, foe.ours.by_gun(heading, sight(q, r)))
            taken += foe.theirs.by_gun(foe.heading, back)
            exposed += foe.theirs.by_torpedo(foe.heading, back, off_the_beam=COULD_TURN)
            if foe.ours.salvo:
                launch = max(launch, foe.ours.by_torpedo(heading, sight(*hexes.offset(place, foe.onward))))
    closing = stance.closing * max(0, (nearest or 0) - FIGHTING_RANGE) if lookout.fights else 0
    return (
        given
        - stance.caution * taken / len(lookout.foes)
        + OWN_TORPEDOES * launch
        - ENEMY_TORPEDOES * exposed
        - closing
    )


def _risk(battle: Battle, lookout: Lookout, legs: tuple[Leg, ...]) -> float:
    """From the spreads in the water."""
    course = _astern(lookout.ahead, steered(lookout.ahead[-1], legs, battle.land))
    return sum(damage * on_target_chance(battle, spread, run, course) for spread, run, damage in lookout.dangers)


def _lee_shore(battle: Battle, course: Course) -> float:
    """What it costs to stop, or to end up with land close ahead."""
    cost = AGROUND if course.final_speed == 0 else 0
    for room in range(1, SEA_ROOM + 1) if battle.land and battle.turn < battle.turns else ():
        if hexes.ahead(course.end, course.heading, room) in battle.land:
            return cost + AGROUND / room
    return cost


def _astern(ahead: tuple[Pose, ...], lead: Course) -> Course:
    """For the ship at the start of `ahead`, if the one at its end takes this course."""
    if len(ahead) == 1:
        return lead
    poses = (ahead[:-1] + lead.poses)[: len(lead.poses)]
    return Course(poses, lead.speed, poses[-1][1], lead.turned, lead.stopped)


def _end_of(ahead: tuple[Pose, ...], lead: Course) -> Pose:
    """Where `_astern` ends, without the work of building it."""
    if len(ahead) == 1:
        return lead.end, lead.heading
    entered = len(lead.poses) - 1
    return ahead[entered] if entered < len(ahead) else lead.poses[entered - len(ahead) + 1]


def _prices(battle: Battle, unit: list[Member], lookouts: list[Lookout]) -> list[float]:
    """Of each amount of CP that the side can pay. It is dear if the guns would go short, and have a target."""
    side = unit[0].ship.side
    wanted = len({ship.formation for ship in battle.afloat(side)}) * number(battle.tables.numbers.cost_group)
    cp = cp_left(battle, side)
    spare = max(0, cp - wanted)
    shot = max(foe.ours.broadside(hexes.distance(one.ahead[0][0], foe.hex)) for one in lookouts for foe in one.foes)
    return [CHEAP_CP * cost + DEAR_CP * shot * max(0, cost - spare) for cost in range(cp + 1)]


def _spreads(battle: Battle, side: Side) -> list[Danger]:
    """The enemy's, each with the torpedoes that it is taken to hold in place of its damage."""
    return [
        Danger(spread, fronts(battle, spread), battle.shown.get(spread.number, spread.tubes))
        for spread in battle.spreads
        if spread.side != side
    ]


def _stance(battle: Battle, side: Side) -> Stance:
    """It guards a lead, unless it is so much the stronger that fighting on should add to it."""
    points = points_against(battle)
    own, enemy = (
        sum(ship.hull - ship.damage for ship in battle.afloat(one) if _fights(battle, ship))
        for one in (side, OTHER[side])
    )
    return WARY if points[side] < points[OTHER[side]] and own < enemy * MUCH_STRONGER else BOLD


def _best_path(battle: Battle, unit: list[Member], lookouts: list[Lookout], stance: Stance) -> tuple[Leg, ...] | None:
    """None if the unit does best to hold on. Risk is slow to weigh, so it is left out for paths that lose anyway."""
    heads = [ship for ship, ahead in unit if len(ahead) == 1]
    keeping_up = [ship for ship, _ in unit if _fights(battle, ship)] or heads
    paths = _paths(heads[0].speed, min(map(battle.top_speed, keeping_up)))
    prices = _prices(battle, unit, lookouts)
    share = len(unit) / len(lookouts)
    weighed: dict[tuple[int, Pose], float] = {}  # Many paths leave a follower in the same place.
    options = []
    for legs in paths:
        cost = steering_cost(battle, heads[:1], sum(leg.hexes for leg in legs), turned=len(legs) > 1)
        if cost >= len(prices):
            continue
        worth = 0.0
        for n, lookout in enumerate(lookouts):
            end = _end_of(lookout.ahead, steered(lookout.ahead[-1], legs, battle.land))
            if (n, end) not in weighed:
                weighed[n, end] = _worth(battle, lookout, end, stance)
            worth += weighed[n, end]
        options.append((share * worth - prices[cost], legs))
    best = paths[0]
    most = -inf
    for worth, legs in sorted(options, key=lambda option: -option[0]):
        if worth <= most:
            break
        risk = len(unit) * _lee_shore(battle, steered(lookouts[0].ahead[-1], legs, battle.land))
        risk += share * sum(_risk(battle, lookout, legs) for lookout in lookouts)
        if worth - risk > most:
            most = worth - risk
            best = legs
    return None if best is paths[0] else best


def move_orders(battle: Battle, side: Side) -> Iterator[Move]:
    afloat = battle.enemies_of(side)
    if not (battle.plot and afloat):
        return
    enemies = list(zip(afloat, courses(battle, afloat, []).values(), strict=True))
    spreads = _spreads(battle, side)
    stance = _stance(battle, side)
    for unit in _units(battle, side):
        if not cp_left(battle, side):
            return
        lookouts = [_lookout(battle, member, enemies, spreads) for member in _some(unit, LOOKOUTS)]
        if legs := _best_path(battle, unit, lookouts, stance):
            yield Move(side=side, ships=[ship.name for ship, ahead in unit if len(ahead) == 1], path=hexes.spell(legs))
