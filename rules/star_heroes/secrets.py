"""What players may know. A field, an event or a step that is not listed here is the GM's secret."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TypeVar

from rules.game import PUBLIC, Actor, EventLike, Note, Seen, Step
from rules.refusal import Refusal
from rules.secrecy import PublicFields, may_read, public_step
from rules.star_heroes.checks import ABILITIES, CHECK_KEYS
from rules.star_heroes.crews import characters
from rules.star_heroes.events import (
    Affected,
    Attacked,
    Checked,
    Contest,
    Decided,
    Loss,
    Mended,
    Roll,
    RoundBegan,
    Stunted,
)
from rules.star_heroes.ships import Crew, Effect, Modifiers, Ship, Weapon
from rules.star_heroes.state import Battle
from rules.talk import TALK_STEPS

BATTLE = PublicFields(
    Battle,
    "name begun turns_taken outcome rulings ships last_key round detection order queue missed has_acted mob_attacks "
    "breaking stunts relieved losses quiet_rounds declared secrets_removed briefing reward no_gm",
)
SHIP = PublicFields(
    Ship,
    "name side dp max_dp initiative maneuver armor mob lead weapons crew key visibility presence autopilot hangar "
    "loan effects round_initiative delayed shots hits",
)
"""Of a ship that is not hidden."""
CREW = PublicFields(
    Crew,
    "name skills kept pilot player away autopilot acted last_weapon last_target used_free toll hp mp max_hp max_mp "
    + " ".join([*ABILITIES, *CHECK_KEYS.values()]),
)
WEAPON = PublicFields(Weapon, "name uses spent accuracy damage fired pierce area reload reloading effect text")
PUBLIC_STEPS = {
    *("attack", "skill", "stunt", "pass", "delay", "withdraw", "break_through", "parting_shot", "hold_fire"),
    *("join", "away", "hand_over", "pilot", "seat_autopilot", "add", "edit", "remove", "keep", "effect"),
    *("add_crew", "edit_crew", "remove_crew", "refresh_crew"),
    *("begin", "verdict", "skip_stunts", "autopilot", "rulings", "declare", "story", "cue", "check", *TALK_STEPS),
}

"""A `cue` reaches a player's record only once it has fired: see `players_record.py`."""

# What stands in for a hidden ship's numbers. No card prints them: they are what a player's Auto assumes.
ASSUMED_DP = {"intact": 20, "damaged": 15, "critical": 5, "wrecked": 0, "destroyed": -10}
ASSUMED_MANEUVER = 16
ASSUMED_ARMOR = 2

Part = TypeVar("Part", Roll, Loss)


def sees_all(battle: Battle, viewer: Actor) -> bool:
    if viewer.gm or battle.secrets_removed:
        return viewer.gm
    return not any(battle.conceals(ship) for ship in battle.ships)


def _silhouette(ship: Ship) -> Ship:
    """Built up from what may be seen, so that a field added to Ship is hidden unless it is named here."""
    return Ship(
        key=ship.key,
        name=ship.name,
        side=ship.side,
        visibility="hidden",
        presence=ship.presence,
        mob=ship.mob and ship.destroyed,  # The table has been told that it was wiped out.
        dp=ASSUMED_DP[ship.condition],
        max_dp=ASSUMED_DP["intact"],
        maneuver=ASSUMED_MANEUVER,
        armor=ASSUMED_ARMOR,
        weapons=[Weapon(name=one.name, damage=one.damage, area=one.area) for one in ship.weapons if one.spent],
        effects=[Effect(name=effect.name, adds=Modifiers(), until=effect.until) for effect in ship.effects],
    )


def _with_ships_concealed(battle: Battle) -> Battle:
    """Hidden ships as silhouettes, and none of those that are out of sight."""
    if sees_all(battle, PUBLIC):
        return battle
    ships = [_silhouette(s) if battle.conceals(s) else s for s in battle.ships_in_sight]
    keys = {ship.key for ship in ships}
    order = [key for key in battle.order if key in keys]
    missed = [key for key in battle.missed if key in keys]
    shown = {"ships": ships, "order": order, "missed": missed, "last_key": 0, "mob_attacks": _attacks(battle)}
    return battle.model_copy(update=shown)


def _attacks(battle: Battle) -> int:
    return battle.mob_attacks if battle.under_way and not battle.acting.secret else 0


def _public_ship(ship: Ship) -> Ship:
    crew = [CREW.only(member) for member in ship.crew]
    weapons = [WEAPON.only(weapon) for weapon in ship.weapons]
    return SHIP.only(ship, crew=crew, weapons=weapons)


def _public_fields(battle: Battle) -> Battle:
    """The name of a GM's next encounter is their secret."""
    ships = [_public_ship(ship) for ship in battle.ships]
    return BATTLE.only(battle, ships=ships, next=battle.next if battle.no_gm else None)


def seen_by(battle: Battle, viewer: Actor) -> Seen[Battle]:
    return Seen(battle, lambda whole: whole if viewer.gm else _public_fields(_with_ships_concealed(whole)))


def seen_from(battle: Battle, ship: Ship, actor: Actor) -> Seen[Battle]:
    """What a ship aims by when the autopilot plays it for this actor. Heroes know no more than players do.

    A forecast comes here for every shot, so the GM's view conceals the ships without copying those in sight.
    """
    if not actor.gm:
        return seen_by(battle, actor)
    is_the_gms = ship.side == "enemies" or ship.secret
    return Seen(battle, lambda whole: whole if is_the_gms else _with_ships_concealed(whole))


def start_seen_by(_battle: Battle, start: Battle, viewer: Actor) -> Battle:
    """A lobby conceals its enemies only until the battle begins."""
    return seen_by(start, viewer).state if start.begun or viewer.gm else _public_fields(start)


def _open(part: Part | None) -> Part | None:
    return None if part is None or part.secret else part


def _public_event(event: EventLike) -> EventLike | None:
    match event:
        case Attacked():
            hit = event.hit and replace(event.hit, loss=_open(event.hit.loss))
            return replace(event, attack=_open(event.attack), evasion=_open(event.evasion), hit=hit)
        case Contest():
            return replace(event, rolls=[_open(roll) for roll in event.rolls])
        case Stunted():
            return replace(event, check=_open(event.check))
        case Checked():
            return event
        case Affected():
            return replace(event, adds=None) if event.secret else event
        case Mended():
            return replace(event, roll=None, dp=None) if event.secret else replace(event, roll=_open(event.roll))
        case RoundBegan():
            return replace(event, order=[replace(p, initiative=None) if p.secret else p for p in event.order])
        case Decided():
            return replace(event, tallies=[replace(t, crew_damage=0) if t.secret else t for t in event.tallies])
    return None


def events_seen_by(battle: Battle, events: Iterable[EventLike], viewer: Actor) -> list[EventLike]:
    if viewer.gm:
        return list(events)
    sides = {ship.side for ship, _ in characters(battle, viewer.user)}
    seen: list[EventLike] = []
    for event in events:
        if isinstance(event, Note) and may_read(event, viewer, sides):
            seen.append(event)
        elif public := _public_event(event):
            seen.append(public)
    return seen


def steps_seen_by(battle: Battle, steps: list[Step], viewer: Actor) -> list[Step]:
    if viewer.gm:
        return steps
    if not sees_all(battle, viewer):
        raise Refusal("export-is-the-gms")
    aboard = SHIP.secret | CREW.secret | WEAPON.secret
    secret_keys = {"add": aboard, "edit": aboard, "rulings": BATTLE.secret, "story": BATTLE.secret}
    secret_keys |= dict.fromkeys(("join", "add_crew", "edit_crew", "refresh_crew"), CREW.secret)
    return [public_step(step, secret_keys) for step in steps if step["do"] in PUBLIC_STEPS]
