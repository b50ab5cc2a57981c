import json

import pytest

from data.records import Record, read_record, replay_all, write_record
from rules.dice.source import ListedDice
from rules.game import PUBLIC, Actor
from rules.solomon.foresight import in_the_wedges, passages
from tests.support.battles import RulesDriver, begun, cruiser, refusal_of, warships
from tests.support.solomon import armed, column, kinds, night

JAPAN = Actor(1)
ALLIES = Actor(2)


def launched(chicago=(), **order):
    game = begun(
        night(armed("Aoba", "japan", [4, 10]), armed("Chicago", "allies", **{"place": [7, 10]} | dict(chicago)))
    )
    game.play("launch", ships=["Aoba"], beam="starboard", **order)
    game.play("advance")
    return game


@pytest.mark.parametrize(
    ("chicago", "base", "modifiers"),
    [
        ({"place": [6, 10], "speed": 0}, 8, {"target_stopped": 2}),
        ({"place": [8, 10], "speed": 2}, 6, {"target_slow": 1}),
        ({"place": [9, 11]}, 3, {}),
        ({"place": [13, 10]}, 2, {}),
        ({"place": [10, 7], "heading": "SW"}, 3, {"combing": -3}),
    ],
)
def test_the_on_target_value(chicago, base, modifiers):
    game = launched(chicago, count=0)
    (meeting,) = kinds(game.play("advance", [10]), "meeting")
    assert (meeting.base, meeting.modifiers) == (base, modifiers)


@pytest.mark.parametrize(("size", "hits"), [("small", 1), ("medium", 2), ("large", 3)])
def test_those_that_hit_are_spent_and_the_rest_run_on(size, hits):
    game = launched({"size": size, "hull": 40})
    game.play("advance", [1, 1, 2, 3, 4, *[1] * hits])
    assert game["Chicago"].damage == 5 * hits
    assert game.state.spreads[0].torpedoes == 4 - hits


def test_a_spread_outlasts_its_ship_and_ends_at_its_range():
    game = begun(night(*column(2), armed("Chicago", "allies", [40, 10])))
    game.play("launch", ships=["J0"], beam="port")
    game.play("advance")
    game.play("remove", ship="J0")
    game.play("advance")
    assert [spread.front for spread in game.state.spreads] == [10]
    for _ in range(3):
        game.play("advance")
    assert not game.state.spreads


def test_a_hit_can_decide_the_battle_in_the_movement_phase():
    game = launched({"hull": 5})
    game.play("advance", [1, 1, 9, 9, 9, 1])
    assert game.summary["outcome"] == "japan"


@pytest.mark.parametrize(
    ("code", "changes", "count"),
    [
        ("no-tubes", {"torpedo": None}, None),
        ("too-damaged-to-launch", {"damage": 12}, None),
        ("already-sunk", {"damage": 16}, None),
        ("too-few-torpedoes", {"torpedoes": 2}, 3),
        ("too-few-torpedoes", {"tubes": 2}, 3),
    ],
)
def test_an_order_is_refused_whole(code, changes, count):
    first, second = column(2)
    game = begun(night(first, second | changes, armed("Chicago", "allies", [9, 9])))
    game.refuses(code, "launch", ships=["J0", "J1"], beam="port", count=count)


def test_each_group_pays_once_and_cancelling_returns_it():
    game = begun(night(*column(2), armed("Aoba", "japan", [0, 0]), armed("Chicago", "allies", [9, 9])))
    for ship, beam, left in (("J0", "port", 5), ("J1", "starboard", 5), ("Aoba", "port", 4)):
        game.play("launch", ships=[ship], beam=beam)
        assert game.summary["sides"]["japan"]["cp"] == left
    game.refuses("has-an-order", "launch", ships=["J0"], beam="starboard")
    game.play("cancel", side="japan")
    assert game.summary["sides"]["japan"]["cp"] == 5


def test_off_a_plot_the_keys_do_nothing():
    sides = {"japan": {"cp": 5, "handicap": 9}, "allies": {}}
    ships = cruiser("Aoba", "japan", torpedo="unheard of", torpedoes=4), cruiser("Chicago", "allies", damage=1)
    game = begun(warships(*ships, phase="end", turns=1, sides=sides, columns=True, land=[[0, 0]]))
    game.refuses("no-torpedoes-here", "launch", ships=["Aoba"], beam="port")
    game.play("advance")
    assert game.state.outcome == "japan"


def test_what_a_commander_is_told_beforehand_is_what_is_rolled_against():
    (quarry,) = in_the_wedges(state := begun(night()).state, state.ships[:1], "starboard")
    game = launched()
    assert passages(game.state, "allies", [])[game["Chicago"].key].on_target == pytest.approx(quarry.on_target)
    (meeting,) = kinds(game.play("advance", [10]), "meeting")
    assert quarry.on_target == pytest.approx(meeting.needed / 10)


def seated():
    game = RulesDriver(night())
    game.start = game.state
    game.play("join", player=1, side="japan")
    game.play("join", player=2, side="allies")
    game.play("begin")
    return game


@pytest.mark.parametrize("viewer", [PUBLIC, JAPAN, ALLIES])
@pytest.mark.parametrize("dice", [[10], [1, 9, 1, 9, 1]])
def test_anybodys_export_replays_to_what_they_see(viewer, dice):
    game = seated()
    game.play("add", ship=armed("Kako", "japan", [0, 0], torpedoes=7))
    game.play("edit", ship="Aoba", torpedoes=5)
    game.play("launch", by=JAPAN, ships=["Aoba"], beam="starboard", count=3)
    game.play("launch", by=ALLIES, ships=["Chicago"], beam="starboard", count=0)
    game.play("ready", by=JAPAN, rest_of_turn=True)
    game.play("advance")
    game.play("advance", dice)
    exported = read_record(write_record(Record(game.rules, game.start, game.steps, game.state).seen_by(viewer)))
    replayed = replay_all(exported, ListedDice())
    assert replayed.refusal is None
    assert replayed.state == exported.state
    assert exported.state.ships[0].torpedoes == (2 if viewer == JAPAN else "secret")
    assert exported.state.spreads[0].torpedoes == (2 if len(dice) > 1 else 3 if viewer == JAPAN else "secret")


def test_a_decided_battle_shows_its_counts():
    game = seated()
    events = [*game.play("launch", by=JAPAN, ships=["Aoba"], beam="port", count=0), *game.play("advance")]
    for expected in ("secret", 0):
        (launch,) = kinds(game.rules.events_seen_by(game.state, events, ALLIES), "launched")
        assert launch.spreads[0].torpedoes == expected
        game.play("declare", outcome="draw")


def test_a_gm_with_a_side_can_neither_set_nor_probe_the_other_sides_counts():
    game = seated()
    playing_gm = Actor(2, gm=True)
    game.refuses("torpedoes-are-secret", "edit", by=playing_gm, ship="Aoba", torpedoes=8)
    game.play("launch", by=JAPAN, ships=["Aoba"], beam="starboard")
    game.play("advance")
    for side in (JAPAN, ALLIES):
        game.play("ready", by=side)
    assert not game.rules.sees_all(game.state, playing_gm)


@pytest.mark.parametrize("change", [{"damage": 12}, {"torpedo": "none"}])
def test_a_ship_that_is_disarmed_by_hand_does_not_launch(change):
    game = begun(night())
    game.play("launch", ships=["Aoba"], beam="port")
    game.play("edit", ship="Aoba", **change)
    assert "cannot-launch" in [note.code for note in kinds(game.play("advance"), "note")]
    assert not game.state.spreads


@pytest.mark.parametrize(("earlier", "dice"), [(1, [1, 9, 9, 9, 9]), (2, [1])])
def test_a_secret_count_is_played_as_full_tubes_and_one_reload(earlier, dice):
    game = begun(
        night(
            armed("Aoba", "japan", [4, 10], torpedoes="secret", launches=earlier), armed("Chicago", "allies", [7, 10])
        )
    )
    game.play("launch", ships=["Aoba"], beam="starboard")
    game.play("advance")
    (meeting,) = kinds(game.play("advance", dice), "meeting")
    assert meeting.hit_faces == dice[1:]


def test_spreads_in_an_edited_record_never_share_a_number():
    written = launched().state.model_dump(mode="json")

    def edited(**changes):
        return read_record(json.dumps(night(state=written | changes)).encode()).state

    assert edited(last_spread=0).last_spread == written["spreads"][0]["number"]
    assert refusal_of(lambda: edited(spreads=written["spreads"] * 2)).code == "inconsistent-state"
