"""Who is aboard, and what they can do: adding, editing and removing crew."""

from rules.game import Note, advice, note
from rules.names import SEPARATOR, find, require_distinct
from rules.refusal import Refusal
from rules.star_heroes.actions import AddCrew, EditCrew, RefreshCrew, RemoveCrew
from rules.star_heroes.checks import ABILITIES, CHECK_KEYS
from rules.star_heroes.events import Event
from rules.star_heroes.ships import MAX_CREW, Character, Crew, Ship, ShipClass, free_hand_names
from rules.star_heroes.state import Battle

VALUES = ("name", *ABILITIES, *CHECK_KEYS.values())


def new_hand(ship: ShipClass) -> Crew:
    return Crew(name=next(free_hand_names({member.name for member in ship.crew})))


def board(ship: Ship, character: Character) -> Crew:
    if len(ship.crew) >= MAX_CREW:
        raise Refusal("ship-full", ship=ship.name, most=MAX_CREW)
    member = Crew.model_validate(character.model_dump())
    ship.crew.append(member)
    require_distinct(ship.crew)
    return member


def short_handed(ship: Ship) -> list[Note]:
    if not ship.short_handed:
        return []
    return [advice("short-handed", ship=ship.name, weapons=len(ship.weapons), count=len(ship.crew))]


def add(battle: Battle, action: AddCrew) -> list[Event]:
    ship = find(action.ship, battle.ships, "ship")
    member = board(ship, action.character)
    return [note("joined", who=member.label, ship=ship.name, secret=battle.conceals(ship)), *short_handed(ship)]


def remove(battle: Battle, action: RemoveCrew) -> list[Event]:
    ship = find(action.ship, battle.ships, "ship")
    member = ship.member(action.crew)
    if len(ship.crew) == 1:
        raise Refusal("last-hand", ship=ship.name)
    removed = note("crew-removed", who=member.label, ship=ship.name, secret=battle.conceals(ship))
    ship.crew.remove(member)
    return [removed, *short_handed(ship)]


def edit(battle: Battle, action: EditCrew) -> list[Event]:
    ship = find(action.ship, battle.ships, "ship")
    return [*change(battle, ship, ship.member(action.crew), action.character)]


def refresh(battle: Battle, action: RefreshCrew) -> list[Event]:
    """Nobody at the table did it, so it is not told."""
    ship = find(action.ship, battle.ships, "ship")
    change(battle, ship, ship.member(action.crew), action.character)
    return []


def change(battle: Battle, ship: Ship, member: Crew, character: Character) -> list[Note]:
    """With a note for each value that differs."""
    before = member.model_copy()
    member.become(character)
    require_distinct(ship.crew)
    secret = battle.conceals(ship)
    notes = []
    for field in VALUES:
        old = _shown(before, field)
        new = _shown(member, field)
        if old != new:
            notes.append(note("crew-edited", who=member.label, field=field, before=old, value=new, secret=secret))
    if before.skills != member.skills:
        skills = SEPARATOR.join(skill.label for skill in member.skills) or "—"
        notes.append(note("crew-skills", who=member.label, skills=skills, secret=secret))
    return notes


def _shown(member: Crew, field: str) -> str | int:
    value: str | int | None = member.label if field == "name" else getattr(member, field)
    return "—" if value is None else value
