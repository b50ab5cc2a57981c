"""Orders by the odds. They never depend on the other side's secret orders."""

from collections import defaultdict

from rules.game import TIMER, UMPIRE, Action, Actor
from rules.solomon import hexes
from rules.solomon.actions import Advance, Begin, Fire, Move, Ready, SetAutopilot
from rules.solomon.aiming import bearing, out_of_reach, unfit_to_fire
from rules.solomon.authority import commands, side_to_order
from rules.solomon.costs import cp_left, group_fire_cost, move_cost
from rules.solomon.odds import prospect
from rules.solomon.orders import unordered
from rules.solomon.phases import takes
from rules.solomon.ships import OTHER, Ship, Side
from rules.solomon.state import Battle, FireOrder, MoveOrder

TARGETS_WEIGHED = 3
"""A group chooses among this many of the nearest enemies that it can fire at."""
CP_KEPT_FOR_FIRE = 2
IDEAL_RANGE = 4


def groups(ships: list[Ship]) -> list[list[Ship]]:
    by_formation = defaultdict(list)
    for ship in ships:
        by_formation[ship.formation].append(ship)
    return list(by_formation.values())


def usual_order(battle: Battle, ships: list[Ship], target: Ship) -> FireOrder:
    """On an own board the bot cannot measure: it takes the last range and arc, or else medium range on the beam."""
    order = FireOrder(side=ships[0].side, ships=[ship.key for ship in ships], target=target.key)
    if not battle.plot:
        aim = ships[0].last_aim
        order.range = aim.range if aim else "medium"
        order.arc = aim.arc if aim else "side"
    return order


def legal_order(battle: Battle, ships: list[Ship], target: Ship) -> FireOrder | None:
    """An order for those of the ships, all fit to fire, that can reach the target."""
    order = usual_order(battle, ships, target)
    order.ships = [s.key for s in ships if not out_of_reach(battle, s, target, bearing(battle, s, target, order))]
    return order if order.ships else None


def _range(ship: Ship, other: Ship) -> int:
    if ship.hex is not None and other.hex is not None:
        return hexes.distance(ship.hex, other.hex)
    return 0 if ship.last_aim and ship.last_aim.target == other.key else 1


def _fire(battle: Battle, side: Side) -> Action | None:
    """The heaviest group that can pay fires at the target that it should hurt most."""
    cp = cp_left(battle, side)
    fit = [ship for ship in unordered(battle, side) if not unfit_to_fire(battle, ship)]
    for group in sorted(groups(fit) if cp else [], key=lambda group: -sum(ship.hull for ship in group)):
        if group_fire_cost(battle, group) > cp:
            del group[1:]
        if group_fire_cost(battle, group) > cp:
            continue
        choices: list[tuple[float, Ship, FireOrder]] = []
        for target in sorted(battle.afloat(OTHER[side]), key=lambda target: _range(group[0], target)):
            if order := legal_order(battle, group, target):
                choices.append((min(prospect(battle, order).damage, target.hull - target.damage), target, order))
            if len(choices) == TARGETS_WEIGHED:
                break
        if choices and (best := max(choices, key=lambda choice: choice[0]))[0] > 0:
            _, target, order = best
            names = [battle.by_key(key).name for key in order.ships]
            return Fire(side=side, ships=names, target=target.name, range=order.range, arc=order.arc)
    return None


def _discomfort(guide: Ship, path: str, enemies: list[hexes.Hex]) -> float:
    """How poor a place the path ends in: far from the ideal range, or with the nearest enemy off the beam."""
    place, heading = hexes.run(guide.hex or (0, 0), guide.heading, hexes.read_path(path))
    enemy = min(enemies, key=lambda enemy: hexes.distance(place, enemy))
    distance = hexes.distance(place, enemy)
    arc = hexes.arc(place, heading, enemy)
    return abs(distance - IDEAL_RANGE) + {"side": 0, "fore": 1, "aft": 3}[arc]


def _move(battle: Battle, side: Side) -> Action | None:
    """Close to fighting range, if that beats holding course by more than the CP that it costs."""
    spare = cp_left(battle, side) - CP_KEPT_FOR_FIRE
    enemies = [hexes.ahead(s.hex, s.heading, s.speed) for s in battle.afloat(OTHER[side]) if s.hex is not None]
    if spare <= 0 or not enemies:
        return None
    for group in groups([ship for ship in unordered(battle, side) if not unfit_to_fire(battle, ship)]):
        guide = group[0]
        top = min(map(battle.top_speed, group))
        best = None
        least = _discomfort(guide, str(guide.speed), enemies)
        for speed in {min(guide.speed, top), min(3, top), top} - {0}:
            bends = [f"1 {turn} {speed - 1}" for turn in "PS"]
            bends += [f"1 {turn} 1 {turn} {speed - 2}" for turn in "PS" if speed > 1]
            for path in [str(speed), *bends]:
                order = MoveOrder(side=side, ships=[ship.key for ship in group], speed=speed, turned=path in bends)
                cost = move_cost(battle, order)
                if cost <= spare and (discomfort := _discomfort(guide, path, enemies) + cost) < least:
                    best = path.removesuffix(" 0")
                    least = discomfort
        if best:
            return Move(side=side, ships=[ship.name for ship in group], path=best)
    return None


def _next_order(battle: Battle, side: Side) -> Action:
    if takes(battle, Move) and (order := _move(battle, side)):
        return order
    if takes(battle, Fire) and (order := _fire(battle, side)):
        return order
    return Ready(side=side)


def _out_of_turns(battle: Battle) -> bool:
    """With gunnery only, nothing else would ever stop two autopilots."""
    return battle.gunnery_only and battle.turn > battle.turns


def choose(battle: Battle, actor: Actor) -> Action | None:
    """A GM's Auto leaves alone a side that other people play."""
    if actor == UMPIRE and (not battle.begun or _out_of_turns(battle)):
        return None if battle.begun else Begin()
    battle.require_under_way()
    side_to_order(battle, actor)
    unattended = actor in {UMPIRE, TIMER}
    if battle.all_ready:
        return Advance() if unattended else None
    for side in commands(battle, actor):
        fleet = battle.sides[side]
        if not fleet.ready and (unattended or not fleet.players or actor.user in fleet.players):
            return _next_order(battle, side)
    return None


def due(battle: Battle) -> Action | None:
    if not battle.under_way:
        return None
    if battle.all_ready:
        return Advance()
    if _out_of_turns(battle) and all(fleet.autopilot for fleet in battle.sides.values()):
        return SetAutopilot(on=False, stalemate=True)
    for side, fleet in battle.sides.items():
        if fleet.autopilot and not fleet.ready:
            return _next_order(battle, side)
    return None
