import pytest

from rules.game import PUBLIC, UMPIRE, Actor
from tests.support.battles import RulesDriver, warships
from tests.support.solomon import fire

JAPAN = Actor(1)
ALLIES = Actor(2)
GM_AS_JAPAN = Actor(1, gm=True)


def seated(**top):
    game = RulesDriver(warships(**top))
    game.play("join", player=1, side="japan")
    game.play("join", player=2, side="allies")
    game.play("begin")
    return game


@pytest.mark.parametrize("viewer", [PUBLIC, JAPAN, GM_AS_JAPAN])
def test_the_other_side_sees_no_change(viewer):
    game = seated()
    before = game.rules.seen_by(game.state, viewer)
    fire(game, ["Chicago"], "Aoba", by=ALLIES, say="Open fire!")
    assert game.rules.seen_by(game.state, viewer) == before
    assert game.rules.seen_by(game.state, ALLIES).fires == game.rules.seen_by(game.state, UMPIRE).fires != []


@pytest.mark.parametrize("actor", [JAPAN, GM_AS_JAPAN])
def test_nobody_commands_the_other_side(actor):
    game = seated()
    game.refuses("unknown-name", "fire", by=actor, ships=["Chicago"], target="Aoba", range=5, arc="side")
    for do in ("cancel", "ready", "autopilot"):
        game.refuses("not-your-side", do, by=actor, side="allies")


def test_players_cannot_change_sides_or_hurry_the_other():
    game = seated()
    game.refuses("sides-are-set", "join", by=JAPAN, player=1, side="allies")
    game.refuses("sides-are-set", "join", by=Actor(3), player=3, side="allies")
    game.refuses("gm-only", "advance", by=JAPAN)
    game.refuses("gm-only", "edit", by=Actor(3), ship="Aoba", damage=1)


def test_orders_are_locked_by_ready():
    game = seated()
    game.play("ready", by=JAPAN)
    game.refuses("side-is-ready", "fire", by=JAPAN, ships=["Aoba"], target="Chicago", range=5, arc="side")
    game.play("ready", by=ALLIES)
    game.refuses("orders-are-locked", "ready", by=JAPAN, ready=False)
