"""The exact odds, against every roll of the dice played through the real attack rule."""

from collections import Counter

import pytest

from rules.dice.source import ListedDice, NeedDice
from rules.star_heroes.actions import Attack
from rules.star_heroes.attack import attack
from rules.star_heroes.odds import odds
from tests.support.battles import begun, kestrel, raider, starships


def every_roll(state, faces=(), chance=1.0):
    try:
        (shot,) = attack(
            type(state).model_validate_json(state.model_dump_json()),
            Attack(weapon="Gun", target="Raider"),
            ListedDice(faces),
        )
    except NeedDice as need:
        for face in range(1, need.details["sides"] + 1):
            yield from every_roll(state, (*faces, face), chance / need.details["sides"])
    else:
        yield chance, shot.hit


@pytest.mark.parametrize("fumble", ["all_ones", "any_one", "ones_over_sixes"])
@pytest.mark.parametrize(
    ("accuracy", "target"),
    [(15, {"dp": 3, "armor": 6}), (-9, {"dp": 7, "mob": True, "maneuver": -9}), (0, {"dp": -2, "max_dp": 9})],
)
def test_odds_agree_with_enumeration(fumble, accuracy, target):
    gun = {"name": "Gun", "accuracy": accuracy, "damage": "d3×7-2"}
    pilot = [{"name": "Ace", "dexterity_check": "d6+d2+8"}]
    game = begun(
        starships(kestrel(weapons=[gun]), raider(crew=pilot, **target), raider("Other"), rulings={"fumble": fumble})
    )
    game.play("effect", ship="Kestrel", name="Lock", adds={"attack": 1, "damage": 1})
    game.play("effect", ship="Raider", name="Jink", adds={"evasion": -1, "armor": 1})
    counted = Counter()
    for chance, hit in every_roll(game.state):
        if hit:
            counted["hit"] += chance
            counted["damage"] += chance * (hit.loss.damage > 0)
            counted["mean_damage"] += chance * hit.loss.damage
            counted["wreck"] += chance * (hit.loss.before > 0 >= hit.loss.after)
            counted["destroy"] += chance * (hit.status == "destroyed")
    ship = game["Kestrel"]
    assert counted["hit"] > 0
    assert odds(game.state, ship, ship.crew[0], ship.weapons[0], game["Raider"])._asdict() == pytest.approx(
        dict(counted)
    )
