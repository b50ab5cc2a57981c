"""Campaign ships: repair between battles, and the way from the hangar into a battle and back."""

from collections.abc import Iterable
from math import ceil
from typing import NamedTuple

from pydantic import Field

from rules.dice.source import Dice
from rules.game import Model, is_unset, without_keys
from rules.names import fold, named
from rules.refusal import Refusal
from rules.star_heroes import rolls
from rules.star_heroes.crews import board
from rules.star_heroes.events import Roll
from rules.star_heroes.purse import Entry, Purse
from rules.star_heroes.ships import MAX_CREW, VITALS, Crew, Loan, Ship, ShipClass
from rules.star_heroes.state import Battle, Rulings

DOCK_DP_A_DAY = 15
DOCK_CREDITS_A_DAY = 2500
BATTLE_WEAR = {
    "spent",
    "fired",
    "reloading",
    "acted",
    "used_free",
    "toll",
    "away",
    "autopilot",
    "last_weapon",
    "last_target",
}


class CampaignShip(Model):
    ship: ShipClass
    field_repaired: bool = False
    hidden: bool = False
    """It left its last battle without the players having seen its numbers."""
    purse: Purse | None = Field(None, exclude_if=is_unset)
    """None until its table first uses it."""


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


def affordable_days(purse: Purse) -> int:
    return purse.credits // DOCK_CREDITS_A_DAY


def dock(kept: CampaignShip, most_days: int, player: int) -> Quote:
    """A ship without a purse has a table that keeps track of the credits itself."""
    quote = dock_quote(kept.ship, most_days)
    if kept.purse:
        kept.purse.book(Entry(amount=-quote.credits, kind="dock", player=player))
    kept.ship.dp = quote.dp
    return quote


PLACING = {"key", "name", "series", "side", "lead", "visibility", "autopilot", "effects"}
"""What a saved encounter says of a campaign ship. The rest is as the hangar now has it."""


def as_class(ship: ShipClass) -> ShipClass:
    """The ship as new, for building others."""
    new = rested(ship)
    new.dp = new.max_dp
    new.side = None
    new.lead = False
    for member in new.crew:
        member.player = None
        member.kept = member.hp = member.mp = None
    return new


def to_keep(ship: Ship) -> CampaignShip:
    return CampaignShip(ship=rested(ship), hidden=ship.secret)


def imported(ship: ShipClass, replaced: CampaignShip | None) -> CampaignShip:
    """Players stay aboard, and wounds stay too. If the file only counts the crew, everybody stays."""
    new = rested(ship)
    if replaced is None:
        return CampaignShip(ship=new)
    only_counted = all(member.nameless and member == Crew(name=member.name) for member in new.crew)
    if only_counted and not all(member.nameless for member in replaced.ship.crew):
        new.crew = replaced.ship.crew
    left_out = {fold(member.name): member for member in replaced.ship.crew}
    for member in new.crew:
        if before := left_out.pop(fold(member.name), None):
            member.player = member.player or before.player
            member.kept = before.kept
            for vital in VITALS:
                if getattr(member, vital) is None and getattr(before, vital) is not None:
                    member.set_vital(vital, before.now(vital))
            skills = {skill.name: skill for skill in before.skills}
            member.skills = [skills.get(s.name, s) if s.only_named else s for s in member.skills]
    new.crew += [member for member in left_out.values() if member.player]
    if len(new.crew) > MAX_CREW:
        raise Refusal("no-room-for-players", ship=new.name, most=MAX_CREW)
    return CampaignShip(ship=new, hidden=replaced.hidden)


def is_open(kept: CampaignShip, aboard: Ship | None, user: int) -> bool:
    """Whether the hangar shows it to somebody who may not change it. `aboard` is what it is in a battle."""
    if aboard and not _is_open(aboard, user, hidden=aboard.secret):
        return False
    return _is_open(kept.ship, user, hidden=kept.hidden)


def _is_open(ship: ShipClass, user: int, *, hidden: bool) -> bool:
    return user in ship.players or not (hidden or ship.side == "enemies")


def is_secret(ship: Ship) -> bool:
    """Whether the table is not to hear what the hangar does with it."""
    return ship.secret or (ship.side == "enemies" and not ship.players)


def launch(kept: ShipClass, loan: Loan) -> Ship:
    return Ship.model_validate(kept.model_dump() | {"side": kept.side or "heroes", "hangar": kept.name, "loan": loan})


def relaunch(battle: Battle, key: int, launched: Ship) -> None:
    """In place of a saved battle's campaign ship. It follows a new name in the hangar, unless it has an alias here."""
    saved = battle.by_key(key)
    placing = saved.model_dump(include=PLACING)
    if saved.name == saved.hangar and not named(launched.name, battle.ships):
        placing["name"] = launched.name
    battle.ships[battle.ships.index(saved)] = Ship.model_validate(launched.model_dump() | placing)


def bring_players(crew: Iterable[Crew], ship: Ship) -> None:
    """Those who play this crew take the ship's seat of the same name, or bring their own character."""
    for member in crew:
        seat = named(member.name, ship.crew)
        if member.player is None or member.player in ship.players:
            continue
        if seat and seat.player:
            raise Refusal("seat-taken", who=seat.label)
        (seat or board(ship, member.character)).player = member.player


def in_place_of(lobby: Battle, twin: Ship, launched: Ship) -> Ship:
    """Placed as its twin was, and with any players who have boarded that."""
    bring_players(twin.crew, launched)
    fleet = lobby.active(twin.side)
    placing = twin.model_dump(include=PLACING - {"key", "name", "series"})
    placing["lead"] = len(fleet) > 1 and lobby.lead(twin.side) is twin
    return Ship.model_validate(launched.model_dump() | placing)


def returning(ship: Ship, kept: CampaignShip, *, fought: bool, may_refit: bool) -> CampaignShip:
    """As the hangar should now have it, under the hangar's name. Without `may_refit`, only damage and crew change."""
    back = rested(ship)
    back.name = kept.ship.name
    if not may_refit:
        back = kept.ship.model_copy(update={"dp": min(back.dp, kept.ship.dp), "crew": back.crew})
    if back.mob:
        back.dp = max(0, back.dp)
    return CampaignShip(
        ship=back, field_repaired=kept.field_repaired and not fought, hidden=ship.secret, purse=kept.purse
    )


def differs(ship: Ship, kept: ShipClass) -> bool:
    """Beyond the name that it flies under, which ship leads, and the side that one without any is given."""
    placing = {"name", "lead"}
    if kept.side is None and ship.side == "heroes":
        placing.add("side")
    return rested(ship).model_dump(exclude=placing) != kept.model_dump(exclude=placing)
