import pytest

from tests.support.battles import HIT, MISS, RulesDriver, begun, kestrel, raider, starships
from tests.support.star_heroes import beam


def test_a_detection_tie_has_no_first_strike():
    game = RulesDriver(starships())
    game.play("begin", [3, 3, 3, 4])
    assert game.state.round == 1
    assert game.state.detection is None


def test_the_gm_names_who_detects():
    game = RulesDriver(starships())
    assert game.play("begin", [3, 3, 3, 3], scouts=["Jun"])[0].names == ["Jun", "Raider"]
    assert game.state.round == 0
    assert game.summary["queue"] == ["Raider"]


@pytest.mark.parametrize(("lasts", "bonus"), [("battle", 4), ("first_strike", 0)])
def test_how_long_detection_lasts(lasts, bonus):
    game = RulesDriver(starships(rulings={"detection_bonus": lasts}))
    game.play("begin", detection="heroes")
    assert beam(game, MISS).attack.bonuses["detection"] == 4
    game.play("pass")
    assert beam(game, MISS).attack.bonuses["detection"] == bonus


def test_ties_are_played_in_the_order_announced():
    nimble = raider("Nimble", crew=[{"name": "Ace", "dexterity": 24}])
    game = RulesDriver(starships(raider("First"), raider("Second"), raider("Hero", side="heroes"), nimble))
    announced = [place.ship for place in game.play("begin", detection="none")[1].order]
    played = [game.play("pass")[0].details["who"] for _ in announced]
    assert announced == played == ["Nimble", "Hero", "First", "Second"]


def test_the_marked_pilot_flies():
    game = begun(starships())
    game.play("pilot", ship="Kestrel", crew="Rin")
    assert game["Kestrel"].total_initiative == 12
    assert game["Kestrel"].round_initiative == 14


def test_removing_the_last_to_act_starts_the_next_round_once():
    game = begun(starships(kestrel(), raider("B"), raider("C")))
    game.play("pass")
    game.play("pass")
    game.play("remove", ship="C")
    assert game.state.round == 2
    assert game.summary["queue"] == ["Kestrel", "B"]


def test_wrecking_a_ship_that_has_acted_skips_nobody():
    game = begun(starships(raider("A", initiative=20), kestrel(crew=1), raider("C")))
    game.play("pass")
    beam(game, [*HIT, 5, 5], "A")
    assert game.summary["queue"] == ["C"]


def test_a_new_ship_waits_for_the_next_round():
    game = begun(starships())
    game.play("add", ship=raider(initiative=30))
    assert game.summary["queue"] == ["Kestrel", "Raider"]
    game.play("pass")
    game.play("pass")
    assert game.summary["turn"] == "Raider 2"


def test_an_empty_side():
    RulesDriver(starships(kestrel())).refuses("empty-side", "begin")
    game = begun(starships())
    game.play("remove", ship="Raider")
    assert game.summary["outcome"] == "enemies_defeated"
    assert game.summary["queue"] == []


def test_delay_is_before_acting_and_behind_a_ship_to_come():
    game = begun(starships(raider("Early", initiative=20), kestrel(), raider()))
    game.play("pass")
    game.refuses("cannot-delay-behind", "delay", after="Early")
    game.refuses("cannot-delay-behind", "delay", after="Kestrel")
    game.play("pass", crew="Rin")
    game.refuses("ship-has-acted", "delay", after="Raider")


@pytest.mark.parametrize(
    ("jun", "goes_on"),
    [
        ({}, False),
        ({"player": 2}, True),
        ({"player": 2, "away": True}, False),
        ({"skills": ["Cheer"]}, True),
        ({"skills": ["front_break"]}, False),
    ],
)
def test_when_a_turn_ends_by_itself(jun, goes_on):
    ship = kestrel(weapons=[{"name": "Beam"}], crew=[{"name": "Rin", "intellect": 30}, {"name": "Jun", **jun}])
    game = begun(starships(ship, raider()))
    beam(game, MISS)
    assert (game.summary["turn"] == "Kestrel") is goes_on


def test_a_ship_may_delay_again_in_the_next_round():
    game = begun(starships())
    for _ in range(2):
        game.play("delay", after="Raider")
        assert [game.play("pass")[0].details["who"] for _ in range(2)] == ["Raider", "Kestrel"]


def test_one_action_for_each_member():
    game = begun(starships())
    beam(game, MISS, crew="Rin")
    game.refuses("member-has-acted", "attack", weapon="Missile", target="Raider", crew="Rin")
