from math import dist, sqrt

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.solomon import hexes
from rules.solomon.land import lies_between
from tests.support.battles import RulesDriver, begun, refusal_of
from tests.support.solomon import armed, night

HEXES = st.tuples(st.integers(-4, 4), st.integers(-4, 4))
SAMPLES = 499


def centre(place):
    return 1.5 * place[0], sqrt(3) * (place[1] + place[0] % 2 / 2)


def by_sampling(land, start, end):
    """Whether, at some point of the line that is no corner, every hex that it touches is land."""
    (x, y), (last_x, last_y) = centre(start), centre(end)
    for step in range(1, SAMPLES):
        point = x + (last_x - x) * step / SAMPLES, y + (last_y - y) * step / SAMPLES
        column, row = round(point[0] / 1.5), round(point[1] / sqrt(3))
        near = {
            (c, r): dist(point, centre((c, r))) for c in range(column - 1, column + 2) for r in range(row - 1, row + 2)
        }
        if all(place in land for place, away in near.items() if away < min(near.values()) + 1e-9):
            return True
    return False


@given(land=st.frozensets(HEXES, min_size=6, max_size=20), start=HEXES, end=HEXES)
def test_land_lies_between_where_plane_geometry_says_so(land, start, end):
    land -= {start, end}
    assert lies_between(land, start, end) == lies_between(land, end, start) == by_sampling(land, start, end)


@pytest.mark.parametrize(("land", "blocked"), [([(5, 9)], False), ([(5, 10)], False), ([(5, 9), (5, 10)], True)])
def test_a_line_along_a_shore_is_clear(land, blocked):
    assert lies_between(frozenset(land), (4, 10), (6, 10)) == blocked


def test_no_ship_is_placed_on_land():
    assert refusal_of(RulesDriver, night(land=[[4, 10]])).code == "on-land"
    game = begun(night(land=[[0, 0]]))
    game.refuses("on-land", "edit", ship="Aoba", hex=[0, 0])
    game.refuses("on-land", "add", ship=armed("Kako", "japan", [0, 0]))


@given(heading=st.sampled_from(hexes.HEADINGS), beam=st.sampled_from(list(hexes.BEAMS)), start=HEXES, target=HEXES)
def test_a_wedge_is_what_steps_in_its_two_directions_reach(heading, beam, start, target):
    first, second = (hexes.turned(heading, hexes.BEAMS[beam] * sixths) for sixths in (1, 2))
    reached = {hexes.ahead(hexes.ahead(start, first, a), second, b) for a in range(14) for b in range(14) if a or b}
    assert hexes.in_wedge(start, hexes.wedge_edges(heading, beam), target) == (target in reached)
