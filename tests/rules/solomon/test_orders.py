import pytest

from rules.solomon.orders import warning
from tests.support.battles import begun, cruiser, warships
from tests.support.solomon import duel, fire, fleet, salvo


@pytest.mark.parametrize(
    ("size", "orders", "cost"),
    [
        ("medium", [(["J0"], "Chicago"), (["J1", "J2"], "Chicago")], 2),
        ("medium", [(["J0"], "Quincy"), (["J1", "J2"], "Chicago")], 3),
        ("large", [(["Line"], "Chicago")], 6),
    ],
)
def test_cost_and_refund(size, orders, cost):
    game = fleet(3, size=size)
    for ships, target in orders:
        fire(game, ships, target)
    assert game.summary["sides"]["japan"]["cp"] == 6 - cost
    for _ in orders:
        game.play("cancel", side="japan")
    assert game.summary["sides"]["japan"]["cp"] == 6


@pytest.mark.parametrize(
    ("aoba", "order", "top", "code"),
    [
        ({}, {"range": 19}, {}, "out-of-range"),
        ({"firepower": "0-6-2"}, {"arc": "fore"}, {}, "no-guns-bear"),
        ({}, {"range": 9}, {"visibility": 8}, "out-of-sight"),
        ({"damage": 12}, {}, {}, "too-damaged-to-fire"),
    ],
)
def test_what_the_house_forbids_is_allowed_with_gunnery_only(aoba, order, top, code):
    keys = {"ships": ["Aoba"], "target": "Chicago", "range": 5, "arc": "side"} | order
    duel(aoba, **top).refuses(code, "fire", **keys)
    game = duel(aoba, gunnery_only=True, **top)
    game.play("fire", **keys)
    assert len(salvo(game, None).shots) == 1


def test_a_burning_target_is_seen_beyond_visibility():
    game = duel(chicago={"burning": True}, visibility=4)
    fire(game)
    game.refuses("has-an-order", "fire", ships=["Aoba"], target="Chicago", range=5, arc="side")


def test_an_id_that_both_sides_have_is_settled_by_context_or_asked():
    game = duel()
    game.refuses("ambiguous-name", "fire", ships=["CA1"], target="CA1", range=5, arc="side")
    fire(game, ["CA1"], "Aoba")
    assert game.state.fires[0].side == "allies"


@pytest.mark.parametrize(
    ("keys", "cost"),
    [({"speed": 4}, 0), ({"speed": 3}, 1), ({"turned": True}, 1), ({"speed": 6, "turned": True}, 2)],
)
def test_moves_cost_cp_and_wait_for_the_phase_to_resolve(keys, cost):
    game = duel(phase="movement")
    game.play("move", ships=["Aoba"], **keys)
    assert game.summary["sides"]["japan"]["cp"] == 6 - cost
    assert game["Aoba"].speed == 4
    game.play("advance")
    assert game["Aoba"].speed == keys.get("speed", 4)
    assert game["Aoba"].turned == ("turned" in keys)


def test_illegal_moves():
    ships = [cruiser("Aoba", "japan", damage=8), cruiser("Kako", "japan"), cruiser("Chicago", "allies")]
    game = begun(warships(*ships, phase="movement"))
    game.refuses("too-fast", "move", ships=["Aoba"], speed=5)
    game.refuses("one-group-only", "move", ships=["Aoba", "Kako"], speed=2)
    game.refuses("board-takes-a-speed", "move", ships=["Aoba"], path="2")
    game.refuses("wrong-phase", "fire", ships=["Aoba"], target="Chicago", range=5, arc="side")


def test_the_plot_works_out_range_and_arc():
    game = duel({"hex": [0, 10], "heading": "N"}, {"hex": [0, 3]})
    game.refuses("plot-knows-the-range", "fire", ships=["Aoba"], target="Chicago", range=1)
    fire(game)
    (shot,) = salvo(game, [10]).shots
    assert shot.hexes == 7
    assert shot.band == "medium"
    assert shot.arc == "fore"
    assert shot.firepower == 4


def test_orders_for_a_ship_sunk_by_hand_are_dropped():
    game = fleet(1)
    fire(game, ["J0"])
    game.play("edit", ship="Chicago", damage=99)
    assert game.state.fires == []
    assert game["Chicago"].damage == 16


@pytest.mark.parametrize(
    ("phase", "order"),
    [
        ("movement", {"do": "move", "ships": ["Aoba"], "turned": True}),
        ("gunnery", {"do": "fire", "ships": ["Aoba"], "target": "Chicago", "range": 5, "arc": "side"}),
        ("gunnery", {"do": "fire_again", "side": "japan"}),
    ],
)
def test_no_kind_of_order_is_given_without_the_cp_for_it(phase, order):
    game = duel()
    fire(game)
    game.play("advance", [10])
    while game.state.phase != phase or game.state.turn == 1:
        game.play("advance")
    game.play("points", side="japan", cp=0)
    game.refuses("not-enough-cp", **order)
    game.play("points", side="japan", cp=1)
    game.play(**order)
    assert game.summary["sides"]["japan"]["cp"] == 0


def test_with_gunnery_only_an_order_against_the_house_rules_has_a_warning():
    game = fleet(3)
    game.play("rulings", gunnery_only=True)
    fire(game, ["J0"])
    fire(game, ["J1"], range=50)
    fire(game, ["J2"])
    fire(game, ["J2"], "Quincy")
    warnings = [warning(game.state, order) for order in game.state.fires]
    assert [found and found.code for found in warnings] == [None, "out-of-range", "fires-twice", "fires-twice"]
