"""Who is aboard a ship, and who plays them."""

from rules.game import Note, advice, note
from rules.names import SEPARATOR, find, fold, named, require_distinct
from rules.refusal import Refusal
from rules.star_heroes.actions import (
    AddCrew,
    EditCrew,
    HandOver,
    Join,
    RefreshCrew,
    RemoveCrew,
    SeatAction,
    SetSeatAutopilot,
    StepAway,
    TakeHelm,
)
from rules.star_heroes.checks import ABILITIES, CHECK_KEYS
from rules.star_heroes.events import Event
from rules.star_heroes.ships import MAX_CREW, VITALS, Character, Crew, Ship, ShipClass, free_hand_names
from rules.star_heroes.state import Battle

VALUES = (*VITALS, *ABILITIES, *(f"max_{vital}" for vital in VITALS), *CHECK_KEYS.values(), "name")
"""What a character's sheet has, apart from skills."""


def characters(battle: Battle, player: int) -> list[tuple[Ship, Crew]]:
    return [(ship, member) for ship in battle.ships for member in ship.crew if member.player == player]


def ships_to_join(battle: Battle) -> list[Ship]:
    """Where there is no GM to take a ship off autopilot, such a one has no seats for players."""
    return [ship for ship in battle.active("heroes") if not (ship.secret or (battle.no_gm and ship.autopilot))]


def free_seats(battle: Battle) -> list[tuple[Ship, Crew]]:
    return [(s, m) for s in ships_to_join(battle) for m in s.crew if m.player is None and not m.nameless]


def next_seat(battle: Battle, player: int) -> Join | None:
    """In a story without a GM, for somebody who has no seat: the first of its cast whom nobody plays."""
    seats = [(ship, member) for ship, member in free_seats(battle) if not member.down]
    if battle.has_gm or characters(battle, player) or not seats:
        return None
    ship, member = seats[0]
    return Join(player=player, ship=ship.name, crew=member.name)


def join(battle: Battle, action: Join) -> list[Event]:
    for own_ship, own in characters(battle, action.player):
        if own_ship.active:
            raise Refusal("already-aboard", who=own.label)
    if not (ships := ships_to_join(battle)):
        raise Refusal("no-ship-to-join")
    ship = find(action.ship, ships, "ship")
    former = _former_seat(battle, ship, action) if action.moves else None
    member = ship.member(action.crew) if isinstance(action.crew, str) else _seat_for(ship, action.crew)
    if member.player is not None and not action.reclaim:
        raise Refusal("seat-taken", who=member.label)
    _change_player(battle, member, action.player)
    events: list[Event] = [note("joined", who=member.label, ship=ship.name)]
    if not isinstance(action.crew, str):
        events += change(battle, ship, member, _with_toll(action.crew, former[1] if former else member))
    if former:
        events.insert(0, _disembark(*former, member))
    return events


def _with_toll(character: Character, member: Crew) -> Character:
    """One who comes from the hangar again does not leave this battle's wounds behind."""
    hurt = character.model_copy()
    for vital in member.toll:
        hurt.set_vital(vital, member.now(vital))
    return hurt


def _former_seat(battle: Battle, ship: Ship, action: Join) -> tuple[Ship, Crew] | None:
    """Where the character who is joining is now. Somebody else of that name is in their way."""
    character = action.crew
    if isinstance(character, str):
        return None
    others = [other for other in battle.ships if other is not ship and not battle.conceals(other)]
    seats = [(other, member) for other in others for member in other.crew]
    for other, member in seats:
        same_name = fold(member.name) == fold(character.name)
        is_kept = bool(member.kept and character.kept and member.kept.id == character.kept.id)
        if (is_kept and member.player in {None, action.player}) or (same_name and member.player == action.player):
            return other, member
        if is_kept or (same_name and other.side == ship.side and not named(character.name, ship.crew)):
            raise Refusal("character-is-aboard", who=member.label, ship=other.name)
    return None


def _disembark(ship: Ship, former: Crew, member: Crew) -> Event:
    """Their wounds, and what they have spent of their skills, go with them. A ship always keeps a hand."""
    character = member.character
    member.skills = former.skills
    member.toll = former.toll
    member.become(character)
    ship.crew = [other for other in ship.crew if other is not former] or [new_hand(ship)]
    return note("crew-removed", who=former.label, ship=ship.name)


def _change_player(battle: Battle, member: Crew, player: int | None) -> None:
    if member.player and member.acted and member.player not in battle.relieved:
        battle.relieved.append(member.player)
    member.player = player
    member.away = False
    member.autopilot = False


def _seat_for(ship: Ship, character: Character) -> Crew:
    """The seat of the same name. A newcomer relieves a nameless hand, if there is one."""
    if member := named(character.name, ship.crew):
        return member
    for index, hand in enumerate(ship.crew):
        if hand.nameless and hand.player is None:
            ship.crew[index] = Crew.model_validate(character.model_dump() | {"acted": hand.acted})
            return ship.crew[index]
    return board(ship, character)


def would_act_twice(battle: Battle, action: Join) -> bool:
    """Whether a player who has had this round's action would get another in the new seat."""
    own = [member for _, member in characters(battle, action.player)]
    if not battle.under_way or not (action.player in battle.relieved or any(member.acted for member in own)):
        return False
    after = battle.model_copy(deep=True)
    join(after, action)
    return any(ship.key in after.queue and not member.acted for ship, member in characters(after, action.player))


def _seat(battle: Battle, action: SeatAction) -> tuple[Ship, Crew]:
    ship = battle.in_sight(action.ship)
    return ship, ship.member(action.crew)


def step_away(battle: Battle, action: StepAway) -> list[Event]:
    ship, member = _seat(battle, action)
    member.away = action.away
    member.autopilot = action.away and (action.autopilot or battle.no_gm)
    if member.autopilot:
        battle.quiet_rounds = 0
        return [note("stepped-away-autopilot", who=member.label, secret=ship.secret)]
    return [note("stepped-away" if action.away else "came-back", who=member.label, secret=ship.secret)]


def set_autopilot(battle: Battle, action: SetSeatAutopilot) -> list[Event]:
    ship, member = _seat(battle, action)
    member.autopilot = action.on
    battle.quiet_rounds = 0
    code = "seat-autopilot-on" if action.on else "seat-autopilot-off"
    return [note(code, who=member.label, secret=battle.conceals(ship))]


def hand_over(battle: Battle, action: HandOver) -> list[Event]:
    ship, member = _seat(battle, action)
    _change_player(battle, member, action.player)
    ship.require_open_to_players()
    return [note("handed-over" if action.player else "seat-freed", who=member.label, secret=ship.secret)]


def take_helm(battle: Battle, action: TakeHelm) -> list[Event]:
    ship = find(action.ship, battle.ships, "ship")
    pilot = ship.member(action.crew)
    for member in ship.crew:
        member.pilot = member is pilot
    return [note("took-helm", who=pilot.label, ship=ship.name, secret=battle.conceals(ship))]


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
    member = ship.member(action.crew)
    character = action.character
    is_in_the_hangar_too = not battle.begun and character.kept != member.kept
    for vital in VITALS:
        if member.most(vital) == character.most(vital) and not is_in_the_hangar_too:
            member.add_to_toll(vital, member.now(vital) - character.now(vital))
    return [*change(battle, ship, member, character)]


def refresh(battle: Battle, action: RefreshCrew) -> list[Event]:
    """Nobody at the table did it, so it is not told."""
    ship = find(action.ship, battle.ships, "ship")
    member = ship.member(action.crew)
    if member.kept != action.character.kept:
        member.toll = {}
    change(battle, ship, member, action.character)
    return []


def change(battle: Battle, ship: Ship, member: Crew, character: Character) -> list[Note]:
    """With a note for each value that differs."""
    before = member.model_copy()
    member.become(character)
    require_distinct(ship.crew)
    secret = battle.conceals(ship)
    notes = []
    for field in VALUES:
        old = shown_value(before, field)
        new = shown_value(member, field)
        if getattr(before, field) != getattr(member, field) and old != new:
            if field == "name":
                old, new = before.label, member.label
            notes.append(note("crew-edited", who=member.label, field=field, before=old, value=new, secret=secret))
    if before.skills != member.skills:
        skills = SEPARATOR.join(skill.label for skill in member.skills) or "—"
        notes.append(note("crew-skills", who=member.label, skills=skills, secret=secret))
    return notes


def shown_value(character: Character, field: str) -> str | int:
    """Of one of the `VALUES`."""
    for vital in VITALS:
        if field.endswith(vital):
            return character.now(vital) if field == vital else character.most(vital)
    value: str | int | None = getattr(character, field)
    return "—" if value is None else value
