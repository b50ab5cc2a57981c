"""Last turn's fire, for giving it again."""

from rules.solomon.actions import Fire
from rules.solomon.aiming import reported_speed
from rules.solomon.costs import fire_cost
from rules.solomon.orders import repeatable
from rules.solomon.ships import OTHER, Ship, Side
from rules.solomon.state import Battle, FireOrder


def known_speed(battle: Battle, target: Ship) -> int | None:
    """As an own board reported it this turn, or else last turn, unless the sheet has a newer one."""
    if (speed := reported_speed(battle.fires, target.key)) is not None:
        return speed
    for ship in battle.afloat(OTHER[target.side]):
        aim = ship.last_aim
        if aim and aim.target == target.key and aim.reported_speed and aim.reported_speed[1] == target.speed:
            return aim.reported_speed[0]
    return None


def last_turns_fire(battle: Battle, side: Side) -> list[FireOrder]:
    """With its smoke and its targets' speeds, for the ships that may still carry it out."""
    orders = []
    for order in repeatable(battle, side):
        smoky = {key for key in order.ships if (aim := battle.by_key(key).last_aim) and aim.with_smoke}
        speed = None if battle.plot else known_speed(battle, battle.by_key(order.target))
        for smoke in (False, True):
            keys = [key for key in order.ships if (key in smoky) == smoke]
            orders.append(order.model_copy(update={"ships": keys, "smoke": smoke, "target_speed": speed}))
    return [order for order in orders if order.ships]


def affordable(battle: Battle, side: Side, orders: list[FireOrder]) -> list[FireOrder]:
    """In their order, each for as many of its ships as the side can still pay for."""
    given = [order for order in battle.fires if order.side == side]
    paid: list[FireOrder] = []
    for order in orders:
        for count in range(len(order.ships), 0, -1):
            part = order.model_copy(update={"ships": order.ships[:count]})
            if fire_cost(battle, [*given, *paid, part]) <= battle.sides[side].cp:
                paid.append(part)
                break
    return paid


def as_step(battle: Battle, order: FireOrder) -> Fire:
    names = [battle.by_key(key).name for key in order.ships]
    reported = order.model_dump(include={"side", "smoke", "range", "arc", "turned", "target_speed"})
    return Fire(ships=names, target=battle.by_key(order.target).name, **reported)
