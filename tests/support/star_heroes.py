"""A crewed ship and its attack, for the tests of the rules."""

from rules.game import Actor
from tests.support.battles import kestrel

RIN, JUN, STRANGER = Actor(1), Actor(2), Actor(9)
JAMMING = {"name": "Jamming", "target": "enemy", "uses": 1, "effect": {"attack": -3, "duration": 1}}


def crewed(*skills, **changes):
    crew = [
        {"name": "Rin", "intellect": 25, "player": 1, "skills": list(skills)},
        {"name": "Jun", "dexterity": 30, "player": 2},
    ]
    return kestrel(crew=crew, **changes)


def beam(game, dice, target="Raider", **keys):
    return game.play("attack", dice, weapon="Beam", target=target, **keys)[0]
