from collections import Counter
from itertools import product

import pytest

from rules.dice.notation import parse
from rules.dice.odds import distribution, require_tractable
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
