"""Small battles to play by hand."""

from random import Random

import pytest
from pydantic import create_model

from data.files.documents import Document
from data.files.validation import validate
from data.records import record_from
from rules.dice.source import ListedDice, RandomDice
from rules.game import UMPIRE, as_step
from rules.refusal import Refusal

HIT = [6, 6, 1, 2]
MISS = [1, 2, 6, 6]


def kestrel(**changes):
    """Initiative 14. Rin attacks with 2d + 20, and Jun evades with 2d + 22."""
    weapons = [
        {"name": "Beam", "accuracy": 15, "damage": "2d+2"},
        {"name": "Missile", "accuracy": 15, "damage": "d×4+2", "uses": 2},
    ]
    crew = [{"name": "Rin", "intellect": 25, "dexterity": 20}, {"name": "Jun", "intellect": 15, "dexterity": 30}]
    values = {"dp": 20, "initiative": 8, "maneuver": 16, "armor": 5}
    return {"name": "Kestrel", "side": "heroes", **values, "weapons": weapons, "crew": crew} | changes


def raider(name="Raider", **changes):
    """Initiative 10. It attacks with 2d + 24, and evades with 2d + 20."""
    values = {"dp": 10, "initiative": 6, "maneuver": 16, "armor": 2}
    return {
        "name": name,
        "side": "enemies",
        **values,
        "weapons": [{"name": "Laser", "accuracy": 20, "damage": "1d+2"}],
    } | changes


def starships(*ships, **top):
    return {"format": 1, "system": "star-heroes", "ships": list(ships or (kestrel(), raider())), **top}


def cruiser(name, side, **changes):
    values = {"hull": 16, "armor": "2/6/5", "gun": "20cm", "firepower": "4-6-2", "speed": 4}
    return {"name": name, "side": side, **values} | changes


def warships(*ships, **top):
    sides = {"japan": {"command": 5, "cp": 6}, "allies": {"command": 4, "cp": 6}}
    fleet = list(ships or (cruiser("Aoba", "japan"), cruiser("Chicago", "allies")))
    return {"format": 1, "system": "solomon", "phase": "gunnery", "sides": sides, "ships": fleet, **top}


class RulesDriver:
    """Plays steps as the referee does: authorized, with exact dice, and with nothing kept from a refusal."""

    def __init__(self, scenario):
        record = record_from(Document(scenario))
        self.rules = record.rules
        self.state = record.start
        self.steps = []

    def play(self, do, dice=(), by=UMPIRE, **keys):
        state = self.rules.state.model_validate_json(self.state.model_dump_json())
        action = self.rules.authorize(state, by, validate(self.rules.actions, {"do": do, **keys}))
        source = ListedDice(rest=RandomDice(Random(0))) if dice is None else ListedDice(dice)
        events = self.rules.play(state, action, source)
        source.require_used_up()
        self.state = state
        self.steps.append(as_step(action, source.rolled))
        return events

    def refuses(self, code, do, dice=None, by=UMPIRE, **keys):
        with pytest.raises(Refusal) as refusal:
            self.play(do, dice, by, **keys)
        assert refusal.value.code == code

    @property
    def summary(self):
        return self.rules.summary(self.state)

    def __getitem__(self, name):
        return next(ship for ship in self.state.ships if ship.name == name)


def begun(scenario):
    game = RulesDriver(scenario)
    game.play("begin", **({"detection": "none"} if scenario["system"] == "star-heroes" else {}))
    return game


def refusal_of(function, *arguments):
    with pytest.raises(Refusal) as refusal:
        function(*arguments)
    return refusal.value


def with_new_field(model):
    """As if a later version had given it a `novelty`, and nobody had thought about who may see that."""
    later = create_model("Later", __base__=type(model), novelty=(int, 0))
    return later.model_construct(**dict(model), novelty=7)


class NewEvent:
    kind = "novelty"
