"""Each side's log of the enemy: what it holds, what it has lost, and which ships it can put a name to."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rules.game import note
from rules.names import SEPARATOR, pick
from rules.solomon import hexes
from rules.solomon.courses import pose_of
from rules.solomon.events import Burned, Event, Illuminated, Meeting, Salvo
from rules.solomon.fleets import Contact
from rules.solomon.ships import IN_SIGHT, OTHER, Ship, Side, Way
from rules.solomon.sighting import best_way
from rules.solomon.state import Battle
from rules.solomon.tables import number

NEWS = {
    "lit": "contact-lit",
    "eye": "contact-eye",
    "radar": "contact-radar",
    "flash": "contact-flash",
    "lost": "contact-lost",
    "named": "contact-named",
}
TAGS = ("#{}", "{}", "contact {}", "目標{}")
"""The ways in which a contact's number can be typed."""


class _Called(NamedTuple):
    """A refusal lists choices by their `name`."""

    name: str
    ship: Ship


def _named_in(events: Iterable[Event]) -> Iterator[str]:
    for event in events:
        match event:
            case Salvo():
                yield from (event.harm.ship, *(shot.ship for shot in event.shots))
            case Illuminated():
                yield from (event.ship, event.target)
            case Meeting():
                yield from (event.launcher, event.harm.ship)
            case Burned():
                yield event.harm.ship


def known_name(battle: Battle, ship: Ship) -> str:
    """What its enemy calls it."""
    fleet = battle.sides[OTHER[ship.side]]
    if battle.in_fog and ship.key not in fleet.identified:
        return next((contact.tag for contact in fleet.contacts if contact.key == ship.key), ship.name)
    return ship.name


def find_contact(battle: Battle, side: Side, typed: str) -> Ship:
    """Under fog. Only what the side knows is looked through, so the refusal gives nothing away."""
    fleet = battle.sides[side]
    choices = []
    for contact in fleet.held:
        ship = battle.by_key(contact.key)
        if contact.key in fleet.identified and ship.name == typed:
            return ship
        names = [ship.name, ship.id, f"{ship.id} {ship.name}"] if contact.key in fleet.identified else []
        names += [tag.format(contact.number) for tag in TAGS]
        called = _Called(known_name(battle, ship), ship)
        choices += [(name, called) for name in names if name]
    return pick(typed, choices, "contact").ship


def _fix(battle: Battle, contact: Contact, enemy: Ship, way: Way, *, moved: bool) -> None:
    place, heading = pose_of(enemy)
    if way in IN_SIGHT:
        contact.heading, contact.speed = heading, enemy.speed
    elif moved and contact.way:
        contact.speed = min(hexes.distance(contact.hex, place), number(battle.tables.numbers.top_speed))
        contact.heading = hexes.toward(contact.hex, place) if contact.speed else contact.heading
    elif place != contact.hex:
        contact.heading = contact.speed = None
    turn = battle.turn - (battle.phase == "movement" and not moved)
    if (contact.hex, contact.turn, contact.way) != (place, turn, way):
        contact.hex, contact.turn, contact.way = place, turn, way


def _watch(battle: Battle, side: Side, named: set[str], *, moved: bool) -> list[Event]:
    fleet = battle.sides[side]
    own = battle.afloat(side)
    log = {contact.key: contact for contact in fleet.contacts}
    news: dict[str, list[Ship]] = defaultdict(list)
    # By their places, since numbers that went by the list would tell which ship is which.
    for enemy in sorted((ship for ship in battle.ships if ship.side != side), key=lambda ship: (ship.hex, ship.size)):
        way = best_way(battle, own, enemy) if enemy.afloat else None
        contact = log.get(enemy.key)
        if enemy.key not in fleet.identified and (way in IN_SIGHT or enemy.name in named or not enemy.afloat):
            fleet.identified.append(enemy.key)
            if contact and battle.in_fog:
                news["named"].append(enemy)
        if way:
            if contact is None:
                contact = _log(battle, side, enemy)
            if not contact.way or (way in IN_SIGHT and not contact.in_sight):
                news[way].append(enemy)
            _fix(battle, contact, enemy, way, moved=moved)
            contact.wreck = False
        elif contact and contact.way:
            contact.way = None
            contact.wreck = not enemy.afloat
            if enemy.afloat:
                news["lost"].append(enemy)
    fleet.identified.sort()
    numbers = {contact.key: contact.number for contact in fleet.contacts}
    return [
        note(NEWS[what], side=side, ships=_listed(battle, ships, numbers, what), only_for=battle.secret_of(side))
        for what, ships in sorted(news.items())
    ]


def _listed(battle: Battle, ships: list[Ship], numbers: dict[int, int], what: str) -> str:
    """By their numbers, since the place of one that has just been lost is a secret."""
    ships = sorted(ships, key=lambda ship: numbers[ship.key])
    if what == "named":
        return SEPARATOR.join(f"#{numbers[ship.key]} = {ship.name}" for ship in ships)
    return SEPARATOR.join(known_name(battle, ship) for ship in ships)


def _log(battle: Battle, side: Side, enemy: Ship) -> Contact:
    contacts = battle.sides[side].contacts
    place, _ = pose_of(enemy)
    if not contacts:
        battle.mark("contact", side, place)
    last = max((contact.number for contact in contacts), default=0)
    contacts.append(Contact(number=last + 1, key=enemy.key, size=enemy.size, hex=place, turn=battle.turn))
    return contacts[-1]


def keep_watch(battle: Battle, told: Iterable[Event] = (), *, moved: bool = False) -> list[Event]:
    """After anything that can change who makes out whom. `told` is what the report has said since the last time."""
    if not (battle.by_sight and battle.begun) or battle.is_one_sided:
        return []
    named = set(_named_in(told))
    return [event for side in OTHER for event in _watch(battle, side, named, moved=moved)]


def has_in_sight(battle: Battle, side: Side, enemy: Ship) -> bool:
    return any(contact.key == enemy.key and contact.in_sight for contact in battle.sides[side].contacts)
