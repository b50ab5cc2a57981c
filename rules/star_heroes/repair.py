"""Repair between battles: in the field, or at a large dock."""

from math import ceil
from typing import NamedTuple

from rules.dice.source import Dice
from rules.game import Model, without_keys
from rules.refusal import Refusal
from rules.star_heroes import rolls
from rules.star_heroes.events import Roll
from rules.star_heroes.ships import Crew, ShipClass
from rules.star_heroes.state import Rulings

DOCK_DP_A_DAY = 15
DOCK_CREDITS_A_DAY = 2500
BATTLE_WEAR = {"spent", "fired", "acted", "away", "autopilot", "last_weapon", "last_target"}


class CampaignShip(Model):
    ship: ShipClass
    field_repaired: bool = False
    hidden: bool = False
    """It left its last battle without the players having seen its numbers."""


class Quote(NamedTuple):
    days: int
    credits: int
    dp: int
    """The ship's, afterwards."""


class Repaired(NamedTuple):
    who: str
    check: Roll
    restores: int
    """Of which any past the maximum is lost."""
    before: int


def rested(ship: ShipClass) -> ShipClass:
    """The ship as it is between battles: crew and damage stay, uses refill, and the battle's own marks go."""
    values = ship.model_dump(include=set(ShipClass.model_fields))
    return ShipClass.model_validate(without_keys(values, BATTLE_WEAR))


def may_dock(ship: ShipClass) -> bool:
    return ship.dp < ship.max_dp and not ship.destroyed


def needs_dock(ship: ShipClass) -> bool:
    """A wreck cannot be repaired in the field."""
    return ship.dp <= 0


def _require_repairable(ship: ShipClass) -> None:
    if ship.destroyed:
        raise Refusal("beyond-repair", ship=ship.name)
    if ship.dp == ship.max_dp:
        raise Refusal("undamaged", ship=ship.name)


def mechanic(ship: ShipClass, named: str | None, player: int) -> Crew:
    """The one named, else the player's own character, else the most dexterous."""
    if named:
        return ship.member(named)
    return max(ship.crew, key=lambda member: (member.player == player, member.dexterity))


def field_repair(kept: CampaignShip, member: Crew, rulings: Rulings, dice: Dice) -> Repaired:
    """A dexterity check restores half its result. A wreck needs the dock."""
    ship = kept.ship
    _require_repairable(ship)
    if needs_dock(ship):
        raise Refusal("wreck-needs-dock", ship=ship.name)
    if kept.field_repaired:
        raise Refusal("already-repaired", ship=ship.name)
    check = rolls.check(rulings, member, "dexterity", dice, subject=member.label)
    before = ship.dp
    restores = check.total // 2
    ship.dp = min(ship.max_dp, ship.dp + restores)
    kept.field_repaired = True
    return Repaired(member.label, check, restores, before)


def dock_quote(ship: ShipClass, most_days: int | None = None) -> Quote:
    """A part day costs a full day."""
    _require_repairable(ship)
    days = ceil((ship.max_dp - ship.dp) / DOCK_DP_A_DAY)
    days = min(days, most_days or days)
    return Quote(days, days * DOCK_CREDITS_A_DAY, min(ship.max_dp, ship.dp + days * DOCK_DP_A_DAY))


def dock(ship: ShipClass, most_days: int) -> Quote:
    quote = dock_quote(ship, most_days)
    ship.dp = quote.dp
    return quote
