from collections import Counter
from itertools import product

import pytest

from data.files.validation import validate
from rules.dice.notation import parse
from rules.dice.odds import distribution, require_tractable
from rules.star_heroes.checks import check_dice
from rules.star_heroes.ships import Weapon
from tests.support.battles import refusal_of


@pytest.mark.parametrize("typed", ["2d+2", "d×4+2", "d4*d6-d3", "(2d4+1)/2r", "-d6+3", "d66s", "7"])
def test_distribution_agrees_with_enumeration(typed):
    expression = parse(typed)
    rolls = list(product(*(range(1, pool.sides + 1) for pool in expression.pools for _ in range(pool.count))))
    counted = Counter((expression.term.value(iter(faces)), -faces.count(1)) for faces in rolls)
    found = {(total, score): chance for total, score, chance in distribution(expression, lambda face: -(face == 1))}
    assert found == pytest.approx({key: times / len(rolls) for key, times in counted.items()})


@pytest.mark.parametrize("typed", ["21d6", "d100*d20", "1d6+1000", "6/d6"])
def test_game_expressions_have_tighter_limits(typed):
    assert refusal_of(require_tractable, parse(typed)).code in {"expression-too-big", "dice-not-allowed-here"}


@pytest.mark.parametrize("typed", ["4d4kh2", "4d3kl3+1", "3d6dh", "3d5dl2*d2", "3d4kh0", "2d4kh9", "2d66", "2d66min"])
def test_keeping_and_dropping_have_the_odds_of_every_roll_counted(typed):
    expression = parse(typed)
    require_tractable(expression)
    rolls = list(product(*(range(1, pool.sides + 1) for pool in expression.pools for _ in range(pool.count))))
    counted = Counter((expression.term.value(iter(faces)), faces.count(1)) for faces in rolls)
    found = distribution(expression, lambda face: face == 1)
    assert {(total, ones): round(chance * len(rolls)) for total, ones, chance in found} == counted


@pytest.mark.parametrize("typed", ["3b6>=4", "2r6>=3", "4u6[6]", "x2 2d", "choice[1,2]"])
def test_weapons_and_checks_refuse_what_has_no_exact_odds(typed):
    assert refusal_of(validate, Weapon, {"name": "Gun", "damage": typed}).code == "no-exact-odds"
    assert refusal_of(check_dice, typed, 20).details == {"text": typed}


def test_the_a_of_max_is_no_ability():
    assert check_dice("3dmax+a/5", 20).term.text() == "3D6KH1+(20)/5"
