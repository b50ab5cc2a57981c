"""Giving and cancelling secret orders."""

from contextlib import suppress

from rules.game import note
from rules.names import loosely, pick
from rules.refusal import Refusal
from rules.solomon.actions import Cancel, Fire, FireAgain, Launch, Move, Ready, ShipsAction, SideAction
from rules.solomon.aiming import objection, unfit_to_fire
from rules.solomon.costs import launching, spent
from rules.solomon.events import Event
from rules.solomon.hexes import read_path
from rules.solomon.phases import phase_rules, takes
from rules.solomon.ships import OTHER, Ship, Side
from rules.solomon.state import MAX_ORDERS, MAX_SPREADS, AnyOrder, Battle, FireOrder, LaunchOrder, MoveOrder
from rules.solomon.torpedoes import can_launch


def find_ship(typed: str, ships: list[Ship]) -> Ship:
    """By name, id, or the two as menus print them. Both sides may have a CA1, and then the refusal asks which."""
    for ship in ships:
        if ship.name == typed:
            return ship
    return pick(
        typed,
        [(name, ship) for ship in ships for name in (ship.name, ship.id, f"{ship.id} {ship.name}") if name],
        "ship",
    )


def _named(typed: str, ships: list[Ship]) -> list[Ship]:
    if not any(ship.name == typed for ship in ships):
        group = [ship for ship in ships if ship.afloat and ship.group and loosely(ship.group) == loosely(typed)]
        if group:
            return group
    return [find_ship(typed, ships)]


def _side(battle: Battle, action: ShipsAction) -> Side:
    """The side that gives the order: the one stated, else the one that any of its names settles."""
    if action.side:
        return action.side
    for typed in action.ships:
        with suppress(Refusal):
            if len(sides := {ship.side for ship in _named(typed, battle.ships)}) == 1:
                return sides.pop()
    if isinstance(action, Fire):
        with suppress(Refusal):
            return OTHER[find_ship(action.target, battle.ships).side]
    _named(action.ships[0], battle.ships)  # Unless this refuses it, the name is a group of each side.
    raise Refusal("both-sides-group", name=action.ships[0])


def _open_side(battle: Battle, side: Side | None, order: SideAction | None = None) -> Side:
    battle.require_under_way()
    if order and not takes(battle, type(order)):
        raise Refusal("wrong-phase", phase=battle.phase)
    if side is None:
        raise Refusal("which-side")
    if battle.sides[side].ready:
        raise Refusal("orders-are-locked" if battle.all_ready else "side-is-ready")
    return side


def _ships(battle: Battle, action: ShipsAction) -> list[Ship]:
    side = _open_side(battle, _side(battle, action), action)
    fleet = [ship for ship in battle.ships if ship.side == side]
    return list({ship.key: ship for typed in action.ships for ship in _named(typed, fleet)}.values())


def orders_of(battle: Battle, side: Side) -> list[AnyOrder]:
    return [order for order in battle.orders if order.side == side]


def unordered(battle: Battle, side: Side) -> list[Ship]:
    ordered = {key for order in battle.orders for key in order.ships}
    return [ship for ship in battle.afloat(side) if ship.key not in ordered]


def ships_to_order(battle: Battle, side: Side) -> list[Ship]:
    """Those that can take one of this phase's orders."""
    if not phase_rules(battle).orders:
        return []
    ships = unordered(battle, side)
    if takes(battle, Launch):
        return [ship for ship in ships if can_launch(battle, ship)]
    if not takes(battle, Fire):
        return ships
    if battle.gunnery_only:
        return [ship for ship in ships if ship.gun]
    return [ship for ship in ships if not unfit_to_fire(battle, ship)]


def _require_unordered(battle: Battle, ships: list[Ship]) -> None:
    ordered = {key for order in battle.orders for key in order.ships}
    for ship in ships:
        if ship.key in ordered:
            raise Refusal("has-an-order", ship=ship.name)


def _require_paid(battle: Battle, side: Side) -> None:
    """A side that cannot pay cannot give the order."""
    if (cost := spent(battle, side)) > battle.sides[side].cp:
        raise Refusal("not-enough-cp", cost=cost, cp=battle.sides[side].cp)
    if len(orders_of(battle, side)) > MAX_ORDERS // 2:
        raise Refusal("too-many-orders", most=MAX_ORDERS // 2)


def move(battle: Battle, action: Move) -> list[Event]:
    ships = _ships(battle, action)
    _require_unordered(battle, ships)
    if len({ship.formation for ship in ships}) > 1:
        raise Refusal("one-group-only")
    if battle.plot != (action.path is not None) or (battle.plot and (action.speed, action.turned) != (None, None)):
        raise Refusal("plot-takes-a-path" if battle.plot else "board-takes-a-speed")
    speed = action.speed
    turned = bool(action.turned)
    if action.path is not None:
        legs = read_path(action.path)
        speed = sum(leg.hexes for leg in legs)
        turned = len(legs) > 1
    for ship in ships:
        if not ship.afloat:
            raise Refusal("already-sunk", ship=ship.name)
        if speed is not None and speed > battle.top_speed(ship):
            raise Refusal("too-fast", ship=ship.name, most=battle.top_speed(ship))
    side = ships[0].side
    keys = [ship.key for ship in ships]
    battle.moves.append(MoveOrder(side=side, ships=keys, path=action.path, speed=speed, turned=turned, say=action.say))
    _require_paid(battle, side)
    return []


def fire(battle: Battle, action: Fire) -> list[Event]:
    ships = _ships(battle, action)
    side = ships[0].side
    target = find_ship(action.target, [ship for ship in battle.ships if ship.side != side])
    reported = action.model_dump(include={"range", "arc", "turned", "target_speed"}, exclude_none=True)
    if battle.plot and reported:
        raise Refusal("plot-knows-the-range")
    keys = [ship.key for ship in ships]
    order = FireOrder(side=side, ships=keys, target=target.key, smoke=action.smoke, say=action.say, **reported)
    order.for_all = action.for_all and order.target_speed is not None
    objections = [found for ship in ships if (found := objection(battle, ship, target, order))]
    if not battle.gunnery_only:
        _require_unordered(battle, ships)
        if objections:
            raise objections[0]
    battle.fires.append(order)
    _require_paid(battle, side)
    return []


def _require_able_to_launch(battle: Battle, ship: Ship, count: int | None) -> None:
    if not ship.afloat:
        raise Refusal("already-sunk", ship=ship.name)
    if ship.torpedo is None:
        raise Refusal("no-tubes", ship=ship.name)
    if not can_launch(battle, ship):
        raise Refusal("too-damaged-to-launch", ship=ship.name)
    if count is not None and count > ship.full_salvo:
        raise Refusal("too-few-torpedoes", ship=ship.name, most=ship.full_salvo)


def room_in_the_water(battle: Battle, side: Side) -> int:
    """How many more spreads the side may order."""
    return MAX_SPREADS // 2 - sum(spread.side == side for spread in battle.spreads) - len(launching(battle, side))


def launch(battle: Battle, action: Launch) -> list[Event]:
    if not battle.has_torpedoes or battle.gunnery_only:
        raise Refusal("no-torpedoes-here")
    ships = _ships(battle, action)
    side = ships[0].side
    _require_unordered(battle, ships)
    for ship in ships:
        _require_able_to_launch(battle, ship, action.count)
    keys = [ship.key for ship in ships]
    battle.launches.append(LaunchOrder(side=side, ships=keys, beam=action.beam, count=action.count, say=action.say))
    _require_paid(battle, side)
    if room_in_the_water(battle, side) < 0:
        raise Refusal("too-many-spreads", most=MAX_SPREADS // 2)
    return []


def warning(battle: Battle, order: FireOrder) -> Refusal | None:
    """What the house rules have against an order that stands because the table plays gunnery only."""
    target = battle.by_key(order.target)
    for key in order.ships:
        if found := objection(battle, battle.by_key(key), target, order):
            return found
    firing = [key for other in battle.fires for key in other.ships]
    if any(firing.count(key) > 1 for key in order.ships):
        return Refusal("fires-twice")
    return None


def repeatable(battle: Battle, side: Side) -> list[FireOrder]:
    """The side's last fire orders, for the ships that may still carry them out."""
    afloat = {ship.key: ship for ship in battle.enemies_of(side)}
    orders: dict[tuple[object, ...], FireOrder] = {}
    for ship in unordered(battle, side):
        aim = ship.last_aim
        if aim is None or aim.target not in afloat or ship.gun is None:
            continue
        order = FireOrder(side=side, ships=[ship.key], target=aim.target)
        if not battle.plot:
            order.range = aim.range
            order.arc = aim.arc
        if not objection(battle, ship, afloat[aim.target], order):
            same = orders.setdefault((ship.formation, aim.target, order.range, order.arc), order)
            if same is not order:
                same.ships.append(ship.key)
    return list(orders.values())


def fire_again(battle: Battle, action: FireAgain) -> list[Event]:
    side = _open_side(battle, action.side, action)
    if not (orders := repeatable(battle, side)):
        raise Refusal("nothing-to-repeat")
    battle.fires += orders
    _require_paid(battle, side)
    return []


def drop_last_order(battle: Battle, side: Side) -> None:
    if not (orders := orders_of(battle, side)):
        raise Refusal("no-order-to-cancel")
    battle.keep_orders(lambda order: order is not orders[-1])


def cancel(battle: Battle, action: Cancel) -> list[Event]:
    """The CP comes back with it."""
    drop_last_order(battle, _open_side(battle, action.side))
    return []


def ready(battle: Battle, action: Ready) -> list[Event]:
    battle.require_under_way()
    if action.side is None:
        raise Refusal("which-side")
    if battle.all_ready:
        raise Refusal("orders-are-locked")
    fleet = battle.sides[action.side]
    fleet.ready = action.ready
    fleet.rest_of_turn = action.ready and action.rest_of_turn
    return [note("ready" if action.ready else "unready", side=action.side, quiet=True)]


def reopen(battle: Battle) -> list[Event]:
    battle.require_under_way()
    battle.turns_taken += 1
    for fleet in battle.sides.values():
        fleet.ready = False
        fleet.rest_of_turn = False
    return [note("orders-reopened")]


def drop_lost_ships(battle: Battle, lost: set[int]) -> None:
    """Orders for, or aimed at, ships that the GM has sunk or removed."""
    for order in battle.orders:
        order.ships = [key for key in order.ships if key not in lost]
    battle.keep_orders(lambda order: bool(order.ships) and not (isinstance(order, FireOrder) and order.target in lost))
