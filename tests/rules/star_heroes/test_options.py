import pytest

from rules.game import UMPIRE
from rules.refusal import Refusal
from rules.star_heroes import options
from tests.support.battles import MISS, begun, kestrel, raider, starships
from tests.support.star_heroes import JUN, beam, crewed

STEPS_BEFORE = [
    [],
    [{"do": "pass", "crew": "Rin"}],
    [{"do": "pass"}],
    [{"do": "delay", "after": "Raider"}],
    [{"do": "delay", "after": "Raider"}, {"do": "pass"}],
    [{"do": "pass"}, {"do": "pass"}],
]


@pytest.mark.parametrize("before", STEPS_BEFORE)
@pytest.mark.parametrize(
    ("offered", "step"),
    [
        (options.may_delay, {"do": "delay", "after": "Last"}),
        (options.may_withdraw, {"do": "withdraw"}),
        (options.may_try_breaking_through, {"do": "break_through"}),
    ],
)
def test_what_is_offered_is_what_the_rules_take(before, offered, step):
    game = begun(starships(crewed("front_break"), raider(), raider("Last")))
    for earlier in before:
        game.play(**earlier)
    is_offered = offered(game.state)
    try:
        game.play(dice=None, **step)
    except Refusal:
        assert not is_offered
    else:
        assert is_offered


def test_breaking_through_is_offered_whatever_the_enemys_dp():
    assert options.may_try_breaking_through(begun(starships(crewed("front_break"), raider(dp=999))).state)


@pytest.mark.parametrize(("actor", "named", "gunner"), [(UMPIRE, None, "Rin"), (JUN, None, "Jun"), (JUN, "ri", "Rin")])
def test_the_usual_gunner(actor, named, gunner):
    ship = begun(starships(crewed(), raider()))["Kestrel"]
    assert options.usual_gunner(ship, actor, named).name == gunner


def test_an_attack_is_repeated_for_as_long_as_its_target_fights():
    game = begun(starships(kestrel(crew=1), raider(dp=99), raider("Weak", dp=1)))
    assert options.usual_target(game.rules.seen_by(game.state, UMPIRE), game["Kestrel"].crew[0]).name == "Weak"
    assert options.repeated_attack(game.state, game["Kestrel"].crew[0]) is None
    beam(game, MISS)
    game.play("pass")
    game.play("pass")
    assert options.repeated_attack(game.state, game["Kestrel"].crew[0]).target == "Raider"
    game.play("edit", ship="Raider", dp=0)
    assert options.repeated_attack(game.state, game["Kestrel"].crew[0]) is None
