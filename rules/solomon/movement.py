"""Resolving a movement phase."""

from rules.dice.source import Dice
from rules.game import note
from rules.names import SEPARATOR
from rules.solomon import hexes
from rules.solomon.events import Event
from rules.solomon.ships import Ship
from rules.solomon.state import Battle, MoveOrder


def track(place: hexes.Hex, ship: Ship, order: MoveOrder | None) -> list[tuple[hexes.Hex, hexes.Heading]]:
    """Where a ship on the plot is after each leg of this move. With no order it holds its course and speed."""
    heading = ship.heading
    stops = []
    for leg in hexes.read_path(order.path if order and order.path else str(ship.speed)):
        place, heading = hexes.run(place, heading, (leg,))
        stops.append((place, heading))
    return stops


def resolve_movement(battle: Battle, _dice: Dice) -> list[Event]:
    orders = {key: order for order in battle.moves for key in order.ships}
    for ship in battle.ships:
        if ship.afloat:
            _move(ship, orders.get(ship.key))
    return [_moved(battle, order) for order in battle.moves] or [note("held-course")]


def _move(ship: Ship, order: MoveOrder | None) -> None:
    if order:
        ship.turned = ship.turned or order.turned
        ship.speed = ship.speed if order.speed is None else order.speed
    if ship.hex is not None:
        ship.hex, ship.heading = track(ship.hex, ship, order)[-1]


def _moved(battle: Battle, order: MoveOrder) -> Event:
    ships = [battle.by_key(key) for key in order.ships]
    names = SEPARATOR.join(ship.name for ship in ships)
    first = ships[0]
    if order.path:
        return note("ran-path", ships=names, path=order.path, speed=first.speed, heading=first.heading)
    return note("turned" if order.turned else "steamed", ships=names, speed=first.speed)
