import pytest

from tests.support.battles import MISS, RulesDriver, begun, kestrel, raider, starships
from tests.support.star_heroes import JUN, RIN, STRANGER, beam, crewed


def test_players_act_only_as_their_own_character_on_their_turn():
    game = begun(starships(crewed(), raider()))
    game.refuses("not-aboard", "pass", by=STRANGER)
    game.refuses("not-aboard", "withdraw", by=STRANGER)
    game.refuses("not-your-character", "pass", by=JUN, crew="Rin")
    game.refuses("not-your-character", "hand_over", by=JUN, ship="Kestrel", crew="Rin", player=2)
    assert beam(game, MISS, by=JUN).crew == "Jun"
    game.play("pass", by=RIN)
    game.refuses("not-your-turn", "attack", by=RIN, weapon="Laser", target="Kestrel")


@pytest.mark.parametrize(
    "step",
    [
        {"do": "begin"},
        {"do": "edit", "ship": "Raider", "dp": 0},
        {"do": "remove", "ship": "Raider"},
        {"do": "add", "ship": raider()},
        {"do": "declare", "outcome": "enemies_defeated"},
        {"do": "effect", "ship": "Raider", "name": "x"},
        {"do": "autopilot"},
        {"do": "rulings"},
        {"do": "join", "player": 7, "ship": "Kestrel", "crew": "Rin"},
    ],
)
def test_the_gms_steps(step):
    begun(starships(crewed(), raider())).refuses("gm-only", by=RIN, **step)


def test_joining():
    game = RulesDriver(starships(crewed(), kestrel(name="Full", crew=[{"name": str(n)} for n in range(8)]), raider()))
    game.refuses("seat-taken", "join", player=9, ship="Kestrel", crew="Rin")
    game.refuses("already-aboard", "join", player=1, ship="Full", crew="0")
    game.refuses("ship-full", "join", player=9, ship="Full", crew={"name": "Mika"})
    game.refuses("unknown-name", "join", player=9, ship="Raider", crew={"name": "Spy"})


def test_a_hidden_ships_dp_cannot_be_probed_with_front_break():
    game = begun(starships(crewed("front_break"), raider(visibility="hidden")))
    game.refuses("break-through-is-the-gms", "break_through", by=RIN)
