import pytest

from tests.support.solomon import duel, fire, salvo

ONE_HIT = [1, 2, 10, 10]


@pytest.mark.parametrize(("hexes", "face", "points"), [(5, 5, 1), (5, 10, 1), (7, 6, 1), (7, 7, 0), (7, 5, 1)])
def test_armor_is_added_to_high_faces_by_band(hexes, face, points):
    game = duel()
    fire(game, range=hexes)
    assert salvo(game, [*ONE_HIT, face]).harm.points == points


def test_greens_chain_up_to_a_limit():
    game = duel(chicago={"hull": 999})
    fire(game)
    assert salvo(game, [*ONE_HIT, *[3] * 101]).harm.points == 101


@pytest.mark.parametrize(
    ("face", "points", "mark"),
    [
        (1, 11, "burning"),
        (3, 5, "burning"),
        (4, 2, "engines_hit"),
        (6, 2, "director_hit"),
        (7, 2, "shocked_in"),
        (8, 2, "burning"),
    ],
)
def test_special_damage(face, points, mark):
    game = duel(chicago={"hull": 17})
    fire(game)
    assert salvo(game, [*ONE_HIT, 1, face]).harm.points == points
    assert getattr(game["Chicago"], mark)


def test_a_bridge_hit_takes_what_cp_is_left():
    game = duel(sides={"japan": {"cp": 1}, "allies": {"cp": 2}})
    fire(game)
    fire(game, ["Chicago"], "Aoba")
    game.play("advance", [*ONE_HIT, 1, 2, 10])
    assert game.summary["sides"]["allies"]["cp"] == 0


def test_shock_lasts_one_turn():
    game = duel()
    fire(game)
    game.play("advance", [*ONE_HIT, 1, 7])
    for _ in range(2):
        game.play("advance")
    game.refuses("shocked", "fire", ships=["Chicago"], target="Aoba", range=5, arc="side")
    for _ in range(3):
        game.play("advance")
    fire(game, ["Chicago"], "Aoba")


@pytest.mark.parametrize(
    ("damage", "level", "speed"),
    [(4, "none", 6), (5, "light", 6), (9, "medium", 4), (13, "medium", 4), (14, "heavy", 2)],
)
def test_levels_are_exact_fractions(damage, level, speed):
    game = duel(chicago={"hull": 18, "damage": damage})
    assert game.state.level(game["Chicago"]) == level
    assert game.state.top_speed(game["Chicago"]) == speed


@pytest.mark.parametrize(("size", "command", "after"), [("medium", 4, 3), ("small", 4, 4), ("large", 1, 1)])
def test_command_falls_once(size, command, after):
    game = duel(chicago={"size": size}, sides={"allies": {"command": command}})
    for damage in (8, 0, 12):
        game.play("edit", ship="Chicago", damage=damage)
    assert game.state.sides["allies"].command == after


def test_a_sunk_ship_is_not_burning_and_hit_engines_limit_speed():
    game = duel({"engines_hit": True}, {"burning": True}, gunnery_only=True)
    game.play("edit", ship="Chicago", damage=16)
    assert not game["Chicago"].burning
    assert game.state.top_speed(game["Aoba"]) == 2


def test_fire_is_simultaneous():
    game = duel({"damage": 7, "hull": 8 * 2}, {"hull": 1})
    fire(game)
    fire(game, ["Chicago"], "Aoba")
    game.play("advance", [*ONE_HIT, 2, *ONE_HIT, 2])
    assert game["Aoba"].damage == 8
    assert game.summary["outcome"] == "japan"
    assert game.summary["phase"] == "end"


def test_the_report_knows_when_a_house_value_was_read():
    game = duel()
    fire(game)
    assert salvo(game, [*ONE_HIT, 2]).house == []
    game = duel()
    fire(game, range=7)
    assert salvo(game, [*ONE_HIT, 4]).house == ["damage", "straddle"]
