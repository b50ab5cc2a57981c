"""Torpedoes on the plot: the launch, the run, and what a spread does to a ship that it meets."""

from collections.abc import Mapping
from typing import NamedTuple

from rules.dice.source import Dice, handed_to
from rules.game import note
from rules.solomon import hexes
from rules.solomon.aiming import pace_of
from rules.solomon.courses import Course, pose_of
from rules.solomon.damage import special_damage, take_damage
from rules.solomon.events import Blow, Event, Launched, Launching, Meeting
from rules.solomon.hexes import Beam
from rules.solomon.land import lies_between
from rules.solomon.ships import Load, Ship
from rules.solomon.state import Battle, LaunchOrder, Spread
from rules.solomon.tables import FACES, Reading, blow, number


class Contact(NamedTuple):
    """When and how a spread meets a ship."""

    impulse: int
    hexes: int
    combing: bool


def can_launch(battle: Battle, ship: Ship) -> bool:
    """A public fact, since a ship with none left can still bluff."""
    return ship.torpedo is not None and battle.level(ship) not in {"heavy", "sunk"}


def spread_from(ship: Ship, beam: Beam, torpedoes: Load = 0, serial: int = 0) -> Spread:
    place, heading = pose_of(ship)
    return Spread(
        number=serial,
        ship=ship.name,
        side=ship.side,
        type=ship.torpedo or "",
        hex=place,
        heading=heading,
        beam=beam,
        tubes=ship.tubes,
        presumed=ship.presumed_salvo,
        torpedoes=torpedoes,
    )


def salvo_of(ship: Ship, order: LaunchOrder) -> int:
    return ship.full_salvo if order.count is None else min(order.count, ship.full_salvo)


def _take_salvo(ship: Ship, order: LaunchOrder) -> Load:
    if ship.torpedoes == "secret":
        return "secret" if order.count is None else order.count
    count = salvo_of(ship, order)
    ship.torpedoes -= count
    return count


def resolve_launches(battle: Battle) -> list[Event]:
    launched = []
    events: list[Event] = []
    for order in battle.launches:
        for ship in map(battle.by_key, order.ships):
            if not can_launch(battle, ship):  # Its sheet was changed by hand after the order was given.
                events.append(note("cannot-launch", ship=ship.name))
                continue
            battle.last_spread += 1
            count = battle.shown.get(battle.last_spread, _take_salvo(ship, order))
            battle.spreads.append(spread_from(ship, order.beam, count, battle.last_spread))
            ship.launches += 1
            launched.append(Launching(ship=ship.name, side=ship.side, beam=order.beam, torpedoes=count))
    return [*events, Launched(spreads=launched)] if launched else events


def reach_of(battle: Battle, spread: Spread) -> int:
    return number(battle.tables.torpedoes.types[spread.type].range)


def fronts(battle: Battle, spread: Spread) -> list[int]:
    """Now, and after each impulse of the next movement phase for which the spread is still in the water."""
    tables = battle.tables.torpedoes
    speed = number(tables.types[spread.type].speed)
    impulses = number(tables.impulses)
    reach = reach_of(battle, spread)
    found = [spread.front]
    while len(found) <= impulses and found[-1] < reach:
        found.append(min(reach, spread.front + speed * len(found) // impulses))
    return found


def covers(battle: Battle, spread: Spread, place: hexes.Hex) -> bool:
    """Whether the hex is in the wedge, and no land shelters it."""
    return hexes.in_wedge(spread.hex, spread.edges, place) and not lies_between(battle.land, spread.hex, place)


def contacts(battle: Battle, spread: Spread, run: list[int], course: Course) -> list[Contact]:
    """With a ship on this course. `run` is the spread's `fronts`."""
    impulses = number(battle.tables.torpedoes.impulses)
    before = hexes.distance(spread.hex, course.poses[0][0])
    if not run[0] - course.speed <= before <= run[-1] + course.speed:
        return []
    found = []
    for impulse in range(1, len(run)):
        place, heading = course.after(impulse, impulses)
        after = hexes.distance(spread.hex, place)
        crossed = before > run[impulse - 1] and after <= run[impulse]
        if crossed and covers(battle, spread, place):
            found.append(Contact(impulse, after, hexes.arc(place, heading, spread.hex) != "side"))
        before = after
    return found


def on_target_value(battle: Battle, contact: Contact, speed: int, reading: Reading) -> tuple[int, dict[str, int]]:
    """The base, and its modifiers."""
    tables = battle.tables.torpedoes
    pace = pace_of(battle, speed)
    circumstances = {"target_stopped": pace == "stopped", "target_slow": pace == "slow", "combing": contact.combing}
    return reading.number("torpedoes", tables.on_target, contact.hexes), {
        name: reading.number("torpedoes", getattr(tables.modifiers, name))
        for name, holds in circumstances.items()
        if holds
    }


def run_spreads(battle: Battle, courses: Mapping[int, Course], dice: Dice) -> list[Event]:
    """After all ships have moved. Meetings go by impulse, then by spread, then by ship."""
    meetings = []
    for spread in battle.spreads:
        run = fronts(battle, spread)
        spread.front = run[-1]
        for ship in battle.enemies_of(spread.side):
            meetings += [(contact, spread, ship) for contact in contacts(battle, spread, run, courses[ship.key])]
    events: list[Event] = []
    spent = set()
    for contact, spread, ship in sorted(meetings, key=lambda meeting: meeting[0].impulse):
        if ship.afloat and spread.number not in spent:
            events.append(meeting := _meet(battle, spread, ship, contact, dice))
            if meeting.on_target and not spread.torpedoes:
                spent.add(spread.number)
    battle.spreads = [s for s in battle.spreads if s.number not in spent and s.front < reach_of(battle, s)]
    return events


def _meet(battle: Battle, spread: Spread, ship: Ship, contact: Contact, dice: Dice) -> Meeting:
    """The side that launched rolls all of it."""
    tables = battle.tables.torpedoes
    dice = handed_to(battle.sides[spread.side].roller, dice)
    subject = f"{spread.ship} → {ship.name}"
    reading = Reading()
    base, modifiers = on_target_value(battle, contact, ship.speed, reading)
    hits_on = reading.number("torpedoes", getattr(tables.hits, ship.size))
    (face,) = dice.roll(1, FACES, "on_target", subject)
    hit_faces = []
    if face <= base + sum(modifiers.values()):
        count = spread.presumed if spread.torpedoes == "secret" else spread.torpedoes
        battle.shown.setdefault(spread.number, count)
        hit_faces = dice.roll(count, FACES, "torpedo_hits", subject)
        spread.torpedoes = sum(hit > hits_on for hit in hit_faces)
    blows = []
    for rolled in dice.roll(sum(hit <= hits_on for hit in hit_faces), FACES, "blows", subject):
        points, _, red = blow(reading.cell("torpedoes", tables.types[spread.type].damage, rolled))
        blows.append(Blow(face=rolled, armor=None, points=points, green=False, red=red, extra=False))
    reds = dice.roll(sum(one.red for one in blows), FACES, "special", subject)
    specials = [special_damage(battle, ship, red, reading) for red in reds]
    return Meeting(
        launcher=spread.ship,
        hexes=contact.hexes,
        base=base,
        modifiers=modifiers,
        face=face,
        hits_on=hits_on,
        hit_faces=hit_faces,
        blows=blows,
        specials=specials,
        harm=take_damage(battle, ship, sum(one.points for one in blows) + sum(one.points for one in specials)),
        house=sorted(reading.house),
    )
