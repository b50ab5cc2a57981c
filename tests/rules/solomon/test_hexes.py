from math import atan2, degrees, sqrt

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.solomon.hexes import HEADINGS, ahead, arc, distance, read_path, run
from tests.support.battles import refusal_of

places = st.tuples(st.integers(-12, 12), st.integers(-12, 12))


headings = st.sampled_from(HEADINGS)


def centre(place):
    return 1.5 * place[0], sqrt(3) * (place[1] + place[0] % 2 / 2)


@given(places, places)
def test_distance_is_the_fewest_steps(start, end):
    ring, seen, steps = {start}, {start}, 0
    while end not in ring:
        ring = {ahead(place, heading, 1) for place in ring for heading in HEADINGS} - seen
        seen |= ring
        steps += 1
    assert distance(start, end) == distance(end, start) == steps


@given(places, headings, places)
def test_arcs_agree_with_a_protractor(start, heading, target):
    (x, y), (to_x, to_y) = centre(start), centre(target)
    off_the_bow = round(abs((degrees(atan2(to_x - x, y - to_y)) - 60 * HEADINGS.index(heading) + 180) % 360 - 180), 6)
    expected = "side" if start == target or 30 <= off_the_bow <= 150 else "fore" if off_the_bow < 30 else "aft"
    assert arc(start, heading, target) == expected


def test_the_boundary_is_side():
    assert [arc((0, 0), "N", target) for target in [(1, -2), (1, -3), (1, 1), (0, 0)]] == [
        "side",
        "fore",
        "side",
        "side",
    ]


@given(places, headings, st.integers(1, 5), st.sampled_from("PS"))
def test_six_equal_turns_come_home(start, heading, hexes, turn):
    assert run(start, heading, read_path(f"{hexes} {turn} " * 6)) == (start, heading)


@given(places, headings, st.integers(1, 5), st.integers(0, 5), st.sampled_from("PS"))
def test_one_turn_loses_no_distance(start, heading, first, second, turn):
    end, now = run(start, heading, read_path(f"{first}{turn}{second}"))
    assert distance(start, end) == first + second
    assert (HEADINGS.index(now) - HEADINGS.index(heading)) % 6 == {"S": 1, "P": 5}[turn]


@pytest.mark.parametrize("typed", ["２ 左 １右", "2 port 1 Starboard", "2 left, 1 right"])
def test_paths_in_words(typed):
    assert read_path(typed) == read_path("2 p 1 S")


@pytest.mark.parametrize("path", ["P 3", "1 P P", "0 P", "1 P 0 S", "", "two", "-1", "P"])
def test_illegal_paths(path):
    assert refusal_of(read_path, path).code in {"bad-path", "turn-needs-a-hex"}
