import pytest

from tests.support.solomon import duel, fire


@pytest.mark.parametrize(("face", "burning", "damage"), [(4, False, 0), (5, True, 0), (7, True, 0), (8, True, 1)])
def test_fires(face, burning, damage):
    game = duel(chicago={"burning": True}, phase="end")
    game.play("advance", [face])
    assert game["Chicago"].burning == burning
    assert game["Chicago"].damage == damage


def test_a_new_turn():
    game = duel({"damage": 12, "turned": True}, phase="end")
    game.play("advance")
    assert game["Aoba"].speed == 2
    assert not game["Aoba"].turned
    assert game.summary["sides"] == {"japan": {"command": 5, "cp": 10}, "allies": {"command": 4, "cp": 10}}


@pytest.mark.parametrize(("damage", "outcome"), [(0, "japan"), (1, "draw"), (2, "allies")])
def test_after_the_last_turn_less_damage_wins(damage, outcome):
    game = duel({"damage": damage}, {"damage": 1}, phase="end", turns=1)
    game.play("advance")
    assert game.summary["outcome"] == outcome
    assert game.summary["turn"] == 1
    assert game.summary["sides"]["japan"]["cp"] == 6


def test_gunnery_only_leaves_the_rest_to_the_players():
    game = duel({"burning": True, "damage": 12}, {"hull": 1}, gunnery_only=True, turns=1, phase="movement")
    fire(game)
    game.play("advance", [1, 2, 10, 2])
    summary = game.summary
    assert summary["turn"] == 2
    assert summary["phase"] == "gunnery"
    assert summary["outcome"] is None
    assert summary["sides"]["japan"]["cp"] == 5
    assert game["Aoba"].speed == 4
    assert not game["Chicago"].afloat
