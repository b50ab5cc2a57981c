"""A ship's way from the hangar into a battle, and back."""

from rules.names import fold, named
from rules.refusal import Refusal
from rules.star_heroes.crews import board
from rules.star_heroes.repair import CampaignShip, rested
from rules.star_heroes.ships import MAX_CREW, Crew, Loan, Ship, ShipClass
from rules.star_heroes.state import Battle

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
        member.kept = None
    return new


def to_keep(ship: Ship) -> CampaignShip:
    return CampaignShip(ship=rested(ship), hidden=ship.secret)


def imported(ship: ShipClass, replaced: CampaignShip | None) -> CampaignShip:
    """A file does not know who plays whom, so players stay aboard. If it only counts the crew, everybody does."""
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


def in_place_of(lobby: Battle, twin: Ship, launched: Ship) -> Ship:
    """Placed as its twin was. Players who have boarded that take the seat of the same name, or bring their own."""
    for member in twin.crew:
        seat = named(member.name, launched.crew)
        if member.player is None or member.player in launched.players:
            continue
        if seat and seat.player:
            raise Refusal("seat-taken", who=seat.label)
        (seat or board(launched, member.character)).player = member.player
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
    return CampaignShip(ship=back, field_repaired=kept.field_repaired and not fought, hidden=ship.secret)


def differs(ship: Ship, kept: ShipClass) -> bool:
    """Beyond the name that it flies under, which ship leads, and the side that one without any is given."""
    placing = {"name", "lead"}
    if kept.side is None and ship.side == "heroes":
        placing.add("side")
    return rested(ship).model_dump(exclude=placing) != kept.model_dump(exclude=placing)
