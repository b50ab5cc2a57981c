import pytest

from tests.support.battles import HIT, MISS, RulesDriver, begun, kestrel, raider, starships
from tests.support.star_heroes import beam


def test_ships_of_one_class_share_nothing():
    game = RulesDriver(starships(kestrel()))
    game.play("add", ship=raider(), count=2)
    game.play("begin", detection="enemies")
    game.play("attack", MISS, weapon="Laser", target="Kestrel")
    game.play("edit", ship="Raider 1", dp=3)
    assert game["Raider 2"].dp == 10
    assert not game["Raider 2"].weapons[0].fired


def test_a_defeat_is_lifted_by_reinforcements_but_a_declared_one_stands():
    game = begun(starships(kestrel(), raider(), raider("Reserve", visibility="held")))
    beam(game, [*HIT, 6, 6])
    assert game.state.outcome == "enemies_defeated"
    game.play("edit", ship="Reserve", visibility="open")
    assert game.summary["turn"] == "Kestrel"
    game.play("declare", outcome="enemies_defeated")
    game.play("edit", ship="Raider", dp=5)
    assert game.state.outcome == "enemies_defeated"


def test_limits():
    game = RulesDriver(starships(*(raider(f"R{number}") for number in range(39))))
    game.refuses("too-many-ships", "add", ship=raider(), count=2)
    game.refuses("name-taken", "edit", ship="R1", name="ｒ２")


def test_new_weapons_keep_what_was_spent():
    game = begun(starships())
    game.play("attack", MISS, weapon="Missile", target="Raider")
    game.play("edit", ship="Kestrel", weapons=[{"name": "Missile", "uses": 3}])
    assert game["Kestrel"].weapons[0].uses_left == 2
    assert game["Kestrel"].weapons[0].fired


def codes(events):
    return [event.code for event in events if event.kind == "note"]


@pytest.mark.parametrize(
    ("ship", "dp", "fate"),
    [({}, 0, "wrecked"), ({}, -15, "destroyed"), ({"mob": True}, 0, "wiped_out"), ({"dp": 1}, -9, "wrecked")],
)
def test_a_ship_that_the_gm_brings_down_is_announced_now_and_in_the_next_round(ship, dp, fate):
    game = begun(starships(kestrel(), raider(**ship), raider("Other")))
    events = game.play("edit", ship="Raider", dp=dp)
    assert next(event for event in events if event.code == "brought-down").details["fate"] == fate
    assert "crew-damage" not in codes(events)
    assert not game["Raider"].crew[0].down
    game.play("pass")
    assert game.play("pass")[-1].losses == ["Raider"]


def test_a_restored_wreck_has_missed_its_turn_and_is_no_loss():
    game = begun(starships(kestrel(), raider(), raider("Other")))
    beam(game, [*HIT, 6, 6])
    assert "fights-next-round" in codes(game.play("edit", ship="Raider", dp=5))
    game.play("pass")
    began = game.play("pass")[-1]
    assert began.losses == []
    assert "Raider" in game.summary["queue"]
