import pytest

from tests.support.battles import HIT, MISS, begun, kestrel, raider, starships
from tests.support.star_heroes import beam


@pytest.mark.parametrize(
    ("dp", "status", "crew"),
    [(13, "active", 0), (12, "wrecked", 0), (3, "wrecked", 0), (2, "destroyed", 0), (1, "destroyed", 3)],
)
def test_wrecks_and_explosions(dp, status, crew):
    game = begun(starships(kestrel(), raider(dp=dp)))
    beam(game, [*HIT, 6, 6])
    assert game.summary["ships"]["Raider"] == {"dp": dp - 12, "status": status, "crew_damage": crew}


def test_armor_never_heals():
    game = begun(starships(kestrel(), raider(dp=5, max_dp=10, armor=9)))
    beam(game, [*HIT, 1, 1])
    assert game["Raider"].dp == 5


def test_a_wreck_rolls_nothing_and_a_destroyed_ship_is_no_target():
    game = begun(starships(kestrel(), raider(), raider("Hulk", dp=0, max_dp=10)))
    beam(game, [1, 2, 6, 6], "Hulk")
    game.refuses("not-a-target", "attack", weapon="Missile", target="Hulk")
    game.refuses("own-side", "attack", weapon="Missile", target="Kestrel")


def test_a_miss_spends_a_use():
    game = begun(starships(kestrel(weapons=[{"name": "Beam", "uses": 1}]), raider()))
    beam(game, MISS)
    game.play("pass")
    game.refuses("no-uses-left", "attack", weapon="Beam", target="Raider")


@pytest.mark.parametrize(("dp", "attacks"), [(9, 1), (10, 2), (29, 3)])
def test_a_mobs_attacks(dp, attacks):
    game = begun(starships(kestrel(), raider(dp=dp, mob=True, initiative=20)))
    assert len(game.play("attack", MISS * attacks, weapon="Laser", target="Kestrel", volley=True)) == attacks
    assert game.summary["turn"] == "Kestrel"


def test_a_volley_stops_at_a_wreck_or_an_empty_magazine():
    mob = raider(dp=39, mob=True, initiative=20, weapons=[{"name": "Dart", "accuracy": 20, "damage": "9", "uses": 2}])
    game = begun(starships(kestrel(dp=1), kestrel(name="Swift"), mob))
    assert len(game.play("attack", HIT, weapon="Dart", target="Kestrel", volley=True)) == 1
    assert len(game.play("attack", MISS, weapon="Dart", target="Swift", volley=True)) == 1


def test_a_mob_stops_at_zero():
    game = begun(starships(kestrel(), raider(dp=1, mob=True)))
    beam(game, [*HIT, 6, 6])
    assert game.summary["ships"]["Raider"] == {"dp": 0, "status": "destroyed", "crew_damage": 0}
