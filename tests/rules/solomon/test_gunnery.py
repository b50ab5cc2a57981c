from fractions import Fraction
from random import Random

import pytest

from rules.dice.source import RandomDice
from rules.solomon.actions import Advance
from rules.solomon.odds import prospect
from rules.solomon.state import FireOrder
from tests.support.solomon import duel, fire, fleet, salvo


@pytest.mark.parametrize(
    ("aoba", "chicago", "order", "needed", "dice"),
    [
        ({}, {}, {"range": 6}, 7, 3),
        ({}, {}, {"range": 7}, 5, 3),
        ({}, {}, {"range": 13}, 3, 2),
        ({}, {}, {"range": 2}, 7, 4),
        ({}, {}, {"range": "close"}, 7, 4),
        ({}, {}, {"range": "short"}, 7, 3),
        ({}, {}, {"range": "long"}, 3, 2),
        ({}, {"speed": 0}, {}, 9, 3),
        ({}, {"speed": 2}, {}, 8, 3),
        ({}, {"speed": 3}, {}, 7, 3),
        ({}, {}, {"target_speed": 1, "turned": True, "smoke": True}, 5, 3),
        ({}, {"burning": True}, {}, 8, 3),
        ({"turned": True}, {}, {}, 6, 3),
        ({"director_hit": True}, {}, {}, 5, 3),
        ({"damage": 8}, {}, {}, 7, 2),
    ],
)
def test_values(aoba, chicago, order, needed, dice):
    game = duel(aoba, chicago)
    fire(game, **order)
    (shot,) = salvo(game, [needed] + [10] * dice).shots
    assert shot.needed == needed
    assert len(shot.hit_faces) == dice


@pytest.mark.parametrize(("ships", "needed"), [(1, 7), (2, 6), (4, 6), (5, 5)])
def test_concentrated_fire(ships, needed):
    game = fleet(ships)
    fire(game, ["Line"])
    assert salvo(game, [10] * ships).shots[0].needed == needed


def test_a_new_target_has_no_sustained_fire_and_a_silent_turn_leaves_nothing_to_repeat():
    game = fleet(1)
    game.play("rulings", gunnery_only=True)
    fire(game, ["J0"])
    game.play("advance", [1, 10, 10, 10])
    fire(game, ["J0"], "Quincy")
    assert salvo(game, [10]).shots[0].needed == 7
    game.play("advance")
    game.refuses("nothing-to-repeat", "fire_again", side="japan")


def test_sustained_fire_is_for_the_same_target_in_the_next_turn_only():
    game = duel(gunnery_only=True)
    needed = []
    for dice in ([1, 10, 10, 10], [10], [10]):
        fire(game)
        needed.append(salvo(game, dice).shots[0].needed)
    assert needed == [7, 8, 7]


@pytest.mark.parametrize(
    ("size", "share"), [("small", Fraction(1, 2)), ("medium", Fraction(5, 6)), ("large", Fraction(7, 6))]
)
def test_the_hit_table_follows_its_rule(size, share):
    for firepower, row in getattr(duel().state.tables.hits, size).items():
        effect = int(firepower * share + Fraction(1, 2))
        doubles = max(effect // 4, effect - 10)
        hits = [int(cell[0]) for cell in row.split()]
        assert hits == sorted(hits, reverse=True)
        assert hits.count(2) == doubles
        assert hits.count(1) == effect - 2 * doubles


def test_the_damage_to_expect_is_what_the_dice_give():
    game = duel(chicago={"hull": 24})
    expected = prospect(game.state, FireOrder(side="japan", ships=[1], target=2, range=5, arc="side"))
    fire(game)
    dice, start = RandomDice(Random(1)), game.state.model_dump_json()
    points = [
        game.rules.play(game.rules.state.model_validate_json(start), Advance(), dice)[1].harm.points
        for _ in range(3000)
    ]
    assert expected.straddle == 0.7
    assert sum(points) / len(points) == pytest.approx(expected.damage, rel=0.1)
