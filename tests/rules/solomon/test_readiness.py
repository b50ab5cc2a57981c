import pytest

from rules.game import Actor
from rules.solomon.readiness import awaited
from tests.support.battles import begun, warships
from tests.support.solomon import armed, column, night

NO_CP = {"japan": {"command": 2, "cp": 0}, "allies": {"command": 2, "cp": 1}}
FAR = armed("Chicago", "allies", [40, 10])


@pytest.mark.parametrize(
    ("scenario", "waited_for"),
    [
        (night(phase="movement", sides=NO_CP), ["allies"]),
        (night(phase="gunnery", sides=NO_CP), ["allies"]),
        (night(sides=NO_CP), ["allies"]),
        (night(armed("Aoba", "japan", [4, 10]), FAR, phase="gunnery"), []),
        (night(phase="gunnery", land=[[5, 9], [5, 10], [6, 10]]), []),
        (night(armed("Aoba", "japan", [4, 10], torpedo=None), FAR), ["allies"]),
        (night(armed("Aoba", "japan", [4, 10], damage=12), FAR), ["allies"]),
        (night(armed("Aoba", "japan", [4, 10], torpedoes=0), FAR), ["japan", "allies"]),
        (
            night(column(1)[0] | {"heading": "NE"}, column(2)[1], FAR, phase="movement", sides=NO_CP),
            ["japan", "allies"],
        ),
        (warships(phase="end", sides=NO_CP), ["japan", "allies"]),
        (warships(gunnery_only=True, sides=NO_CP), ["japan", "allies"]),
    ],
)
def test_a_phase_waits_for_the_sides_that_could_order_something(scenario, waited_for):
    game = begun(scenario)
    assert awaited(game.state) == waited_for
    assert bool(game.rules.due(game.state)) == (not waited_for)


def test_spending_the_last_cp_does_not_show_and_new_cp_is_waited_for():
    game = begun(night(sides=NO_CP))
    game.play("launch", ships=["Chicago"], beam="port")
    game.play("points", side="japan", cp=1)
    assert awaited(game.state) == ["japan", "allies"]


def follow_through(game):
    while action := game.rules.due(game.state):
        game.play(**action.model_dump(exclude_none=True))


def test_ready_for_the_rest_of_the_turn_ends_with_the_turn():
    game = begun(night(phase="movement"))
    game.play("ready", side="japan", rest_of_turn=True)
    for phase in ("gunnery", "end"):
        game.play("ready", side="allies")
        follow_through(game)
        assert (game.state.phase, awaited(game.state)) == (phase, ["allies"])
    game.play("ready", side="allies")
    follow_through(game)
    assert awaited(game.state) == ["japan", "allies"]


@pytest.mark.parametrize("step", [{"do": "ready", "side": "japan", "ready": False}, {"do": "join", "player": 2}])
def test_it_is_withdrawn_with_the_orders(step):
    game = begun(night(phase="movement"))
    game.play("join", player=2, side="allies")
    game.play("ready", side="japan", rest_of_turn=True)
    assert not game.rules.seen_by(game.state, Actor(2)).state.sides["japan"].rest_of_turn
    game.play(**step)
    assert game.rules.due(game.state) is None


@pytest.mark.parametrize(
    "change", [{"do": "points", "side": "allies", "cp": 0}, {"do": "edit", "ship": "Chicago", "hex": [70, 10]}]
)
def test_a_change_by_hand_never_costs_a_side_its_phase(change):
    game = begun(night(phase="gunnery"))
    game.play("ready", side="japan")
    game.play(**change)
    assert awaited(game.state) == ["allies"]


def test_a_battle_whose_cp_nobody_has_set_does_not_pass_unplayed():
    game = begun(night(phase="movement", sides={}))
    assert game.rules.due(game.state) is None
