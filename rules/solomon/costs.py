"""Command points (CP)."""

from collections import defaultdict
from collections.abc import Iterable

from rules.solomon.ships import Ship, Side
from rules.solomon.state import Battle, FireOrder, MoveOrder
from rules.solomon.tables import number


def group_fire_cost(battle: Battle, firers: list[Ship]) -> int:
    """For one group and one target: large ships pay each, and the rest pay together."""
    numbers = battle.tables.numbers
    large = sum(ship.size == "large" for ship in firers)
    rest = (0, number(numbers.cost_one_ship), number(numbers.cost_group))[min(len(firers) - large, 2)]
    return large * number(numbers.cost_large_ship) + rest


def fire_cost(battle: Battle, orders: Iterable[FireOrder]) -> int:
    """The same however the orders were split up."""
    batteries: dict[tuple[str | int, int], list[Ship]] = defaultdict(list)
    for order in orders:
        for ship in map(battle.by_key, order.ships):
            batteries[ship.formation, order.target].append(ship)
    return sum(group_fire_cost(battle, firers) for firers in batteries.values())


def added_fire_cost(battle: Battle, order: FireOrder) -> int:
    """What one more order would add to its side's."""
    given = [other for other in battle.fires if other.side == order.side]
    return fire_cost(battle, [*given, order]) - fire_cost(battle, given)


def steering_cost(battle: Battle, ships: Iterable[Ship], speed: int | None, *, turned: bool) -> int:
    numbers = battle.tables.numbers
    changes_speed = any(speed not in {None, ship.speed} for ship in ships)
    cost = number(numbers.cost_turn) if turned else 0
    return cost + number(numbers.cost_speed) if changes_speed else cost


def move_cost(battle: Battle, order: MoveOrder) -> int:
    return steering_cost(battle, map(battle.by_key, order.ships), order.speed, turned=order.turned)


def launch_cost(battle: Battle, ships: Iterable[Ship]) -> int:
    """Each group pays once, however its orders were split up."""
    return len({ship.formation for ship in ships}) * number(battle.tables.torpedoes.cost)


def launching(battle: Battle, side: Side) -> list[Ship]:
    return [battle.by_key(key) for order in battle.launches if order.side == side for key in order.ships]


def added_launch_cost(battle: Battle, ships: list[Ship]) -> int:
    """What one more order, for these ships of one side, would add."""
    given = launching(battle, ships[0].side)
    return launch_cost(battle, given + ships) - launch_cost(battle, given)


def spent(battle: Battle, side: Side) -> int:
    """What the side's orders in this phase cost."""
    if not (battle.moves or battle.fires or battle.launches):
        return 0
    moves = sum(move_cost(battle, order) for order in battle.moves if order.side == side)
    fires = fire_cost(battle, (order for order in battle.fires if order.side == side))
    return moves + fires + launch_cost(battle, launching(battle, side))


def cp_left(battle: Battle, side: Side) -> int:
    return max(0, battle.sides[side].cp - spent(battle, side))
