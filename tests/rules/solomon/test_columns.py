import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.solomon import hexes
from tests.support.battles import begun
from tests.support.solomon import armed, column, night

ENEMY = armed("Chicago", "allies", [30, 30], speed=0)
PATHS = st.lists(st.sampled_from(["1", "1 P", "1 S"]), min_size=1, max_size=6).map(" ".join)


def sailing(*ships, **top):
    return begun(night(*ships, ENEMY, phase="movement", **top))


@given(paths=st.lists(PATHS, min_size=1, max_size=3))
def test_a_column_stays_one_through_any_turns_of_its_leader(paths):
    game = sailing(*column(4))
    for path in paths:
        game.play("move", ships=["J0"], path=path)
        for _ in range(3):
            game.play("advance")
        for ahead, astern in zip(game.state.ships[:3], game.state.ships[1:4], strict=True):
            assert hexes.ahead(astern.hex, astern.heading, 1) == ahead.hex
            assert astern.speed == ahead.speed


def test_only_those_that_have_reached_the_bend_have_turned():
    game = sailing(*column(4))
    game.play("move", ships=["J0"], path="1 S 2")
    notes = game.play("advance")
    assert [ship.turned for ship in game.state.ships[:4]] == [True, True, True, False]
    assert [note.code for note in notes] == ["cp-spent", "ran-path", "followed"]


@pytest.mark.parametrize("difference", [{"speed": 2}, {"heading": "SE"}, {"side": "allies"}, {"damage": 16}])
def test_a_ship_does_not_follow_just_any_ship_ahead(difference):
    leader, follower = column(2)
    game = sailing(leader | difference, follower)
    if game["J0"].afloat:
        game.play("move", ships=["J0"], path="1 S")
    game.play("advance")
    assert (game["J1"].hex, game["J1"].heading) == ((4, 8), "N")


def test_without_the_key_nobody_follows():
    game = sailing(*column(2), columns=False)
    game.play("move", ships=["J0"], path="1 S 2")
    game.play("advance")
    assert game["J1"].heading == "N"


def test_a_ring_holds_its_courses():
    ships, place = [], (4, 10)
    for heading in hexes.HEADINGS:
        ships.append(armed(f"J{heading}", "japan", list(place), heading=heading))
        place = hexes.ahead(place, heading, 1)
    game = sailing(*ships)
    game.play("advance")
    assert [ship.heading for ship in game.state.ships[:6]] == hexes.HEADINGS


def test_a_group_that_ends_on_two_headings_gets_a_line_for_each():
    first, second = column(2)
    game = sailing(first, second | {"heading": "S"})
    game.play("move", ships=["Line"], path="1左2")
    told = [note.details for note in game.play("advance") if note.code == "ran-path"]
    assert [(one["ships"], one["heading"], one["path"]) for one in told] == [
        ("J0", "NW", "1 P 2"),
        ("J1", "SE", "1 P 2"),
    ]
