"""Resolving an end phase: each burning ship rolls for its fire."""

from rules.dice.source import Dice, handed_to
from rules.solomon.damage import take_damage
from rules.solomon.events import Burned, Event
from rules.solomon.state import Battle
from rules.solomon.tables import FACES, Reading


def resolve_burning(battle: Battle, dice: Dice) -> list[Event]:
    events: list[Event] = []
    for ship in battle.ships:
        if ship.burning and ship.afloat:
            (face,) = handed_to(battle.sides[ship.side].roller, dice).roll(1, FACES, "burning", ship.name)
            reading = Reading()
            result = reading.cell("burning", battle.tables.burning, face)
            ship.burning = result != "out"
            harm = take_damage(battle, ship, int(result == "damage"))
            events.append(Burned(face=face, result=result, harm=harm, house=bool(reading.house)))
    return events
