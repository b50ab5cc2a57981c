from types import SimpleNamespace

import pytest

from rules.names import find, numbered
from tests.support.battles import refusal_of

SHIPS = [SimpleNamespace(name=name) for name in ("DD10", "DD1", "Kestrel", "ケストレルII")]


@pytest.mark.parametrize(
    ("typed", "name"), [("dd1", "DD1"), ("ＤＤ１０", "DD10"), ("kes", "Kestrel"), ("ｹｽﾄ", "ケストレルII")]
)
def test_case_width_and_prefix(typed, name):
    assert find(typed, SHIPS, "ship").name == name


@pytest.mark.parametrize(
    ("typed", "code"),
    [("dd", "ambiguous-name"), ("Kestral", "near-name"), ("x", "unknown-name"), (" ", "unknown-name")],
)
def test_a_doubt_is_never_acted_on(typed, code):
    assert refusal_of(find, typed, SHIPS, "ship").code == code


def test_a_name_that_holds_the_word_is_suggested_before_one_that_looks_like_it():
    ships = [SimpleNamespace(name=name) for name in ("Raider", "Standard Cruiser")]
    assert refusal_of(find, "cruiser", ships, "ship").details["suggestion"] == "Standard Cruiser"


def test_new_ships_are_numbered_around_the_old():
    assert numbered("Raider", 1, SHIPS) == ["Raider"]
    assert numbered("Raider", 2, [SimpleNamespace(name="raider 2")]) == ["Raider 1", "Raider 3"]
    assert numbered("Kestrel", 1, SHIPS) == ["Kestrel 2"]
    assert all(len(name) <= 40 for name in numbered("x" * 40, 40, []))
