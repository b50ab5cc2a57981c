from fractions import Fraction
from random import Random

import pytest

from rules.dice.source import RandomDice
from rules.game import PUBLIC, UMPIRE, Actor
from rules.solomon.actions import Advance
from rules.solomon.odds import prospect
from rules.solomon.state import FireOrder
from tests.support.battles import Game, begun, cruiser, warships

JAPAN, ALLIES, GM_AS_JAPAN = Actor(1), Actor(2), Actor(1, gm=True)
ONE_HIT = [1, 2, 10, 10]


def duel(aoba=None, chicago=None, **top):
    return begun(
        warships(cruiser("Aoba", "japan", **(aoba or {})), cruiser("Chicago", "allies", **(chicago or {})), **top)
    )


def fire(game, ships=("Aoba",), target="Chicago", by=UMPIRE, **keys):
    game.play(
        "fire",
        by=by,
        ships=list(ships),
        target=target,
        **({} if game.state.plot else {"range": 5, "arc": "side"}) | keys,
    )


def salvo(game, dice):
    return next(event for event in game.play("advance", dice) if event.kind == "salvo")


def fleet(count, **changes):
    ships = [cruiser(f"J{n}", "japan", group="Line", **changes) for n in range(count)]
    return begun(warships(*ships, cruiser("Chicago", "allies"), cruiser("Quincy", "allies")))


def seated(**top):
    game = Game(warships(**top))
    game.play("join", player=1, side="japan")
    game.play("join", player=2, side="allies")
    game.play("begin")
    return game


class TestStraddleAndHits:
    @pytest.mark.parametrize(
        ("aoba", "chicago", "order", "needed", "dice"),
        [
            ({}, {}, {"range": 6}, 7, 3),
            ({}, {}, {"range": 7}, 5, 3),
            ({}, {}, {"range": 13}, 3, 2),
            ({}, {}, {"range": 2}, 7, 4),
            ({}, {}, {"range": "close"}, 7, 4),
            ({}, {}, {"range": "short"}, 7, 3),
            ({}, {}, {"range": "long"}, 3, 2),
            ({}, {"speed": 0}, {}, 9, 3),
            ({}, {"speed": 2}, {}, 8, 3),
            ({}, {"speed": 3}, {}, 7, 3),
            ({}, {}, {"target_speed": 1, "turned": True, "smoke": True}, 5, 3),
            ({}, {"burning": True}, {}, 8, 3),
            ({"turned": True}, {}, {}, 6, 3),
            ({"director_hit": True}, {}, {}, 5, 3),
            ({"damage": 8}, {}, {}, 7, 2),
        ],
    )
    def test_values(self, aoba, chicago, order, needed, dice):
        game = duel(aoba, chicago)
        fire(game, **order)
        (shot,) = salvo(game, [needed] + [10] * dice).shots
        assert shot.needed == needed
        assert len(shot.hit_faces) == dice

    @pytest.mark.parametrize(("ships", "needed"), [(1, 7), (2, 6), (4, 6), (5, 5)])
    def test_concentrated_fire(self, ships, needed):
        game = fleet(ships)
        fire(game, ["Line"])
        assert salvo(game, [10] * ships).shots[0].needed == needed

    def test_a_new_target_has_no_sustained_fire_and_a_silent_turn_leaves_nothing_to_repeat(self):
        game = fleet(1)
        game.play("rulings", gunnery_only=True)
        fire(game, ["J0"])
        game.play("advance", [1, 10, 10, 10])
        fire(game, ["J0"], "Quincy")
        assert salvo(game, [10]).shots[0].needed == 7
        game.play("advance")
        game.refuses("nothing-to-repeat", "fire_again", side="japan")

    def test_sustained_fire_is_for_the_same_target_in_the_next_turn_only(self):
        game = duel(gunnery_only=True)
        needed = []
        for dice in ([1, 10, 10, 10], [10], [10]):
            fire(game)
            needed.append(salvo(game, dice).shots[0].needed)
        assert needed == [7, 8, 7]

    @pytest.mark.parametrize(
        ("size", "share"), [("small", Fraction(1, 2)), ("medium", Fraction(5, 6)), ("large", Fraction(7, 6))]
    )
    def test_the_hit_table_follows_its_rule(self, size, share):
        for firepower, row in getattr(duel().state.tables.hits, size).items():
            effect = int(firepower * share + Fraction(1, 2))
            doubles = max(effect // 4, effect - 10)
            hits = [int(cell[0]) for cell in row.split()]
            assert hits == sorted(hits, reverse=True)
            assert hits.count(2) == doubles
            assert hits.count(1) == effect - 2 * doubles

    def test_the_damage_to_expect_is_what_the_dice_give(self):
        game = duel(chicago={"hull": 24})
        expected = prospect(game.state, FireOrder(side="japan", ships=[1], target=2, range=5, arc="side"))
        fire(game)
        dice, start = RandomDice(Random(1)), game.state.model_dump_json()
        points = [
            game.rules.play(game.rules.state.model_validate_json(start), Advance(), dice)[1].harm.points
            for _ in range(3000)
        ]
        assert expected.straddle == 0.7
        assert sum(points) / len(points) == pytest.approx(expected.damage, rel=0.1)


class TestDamage:
    @pytest.mark.parametrize(("hexes", "face", "points"), [(5, 5, 1), (5, 10, 1), (7, 6, 1), (7, 7, 0), (7, 5, 1)])
    def test_armor_is_added_to_high_faces_by_band(self, hexes, face, points):
        game = duel()
        fire(game, range=hexes)
        assert salvo(game, [*ONE_HIT, face]).harm.points == points

    def test_greens_chain_up_to_a_limit(self):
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
    def test_special_damage(self, face, points, mark):
        game = duel(chicago={"hull": 17})
        fire(game)
        assert salvo(game, [*ONE_HIT, 1, face]).harm.points == points
        assert getattr(game["Chicago"], mark)

    def test_a_bridge_hit_takes_what_cp_is_left(self):
        game = duel(sides={"japan": {"cp": 1}, "allies": {"cp": 2}})
        fire(game)
        fire(game, ["Chicago"], "Aoba")
        game.play("advance", [*ONE_HIT, 1, 2, 10])
        assert game.summary["sides"]["allies"]["cp"] == 0

    def test_shock_lasts_one_turn(self):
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
    def test_levels_are_exact_fractions(self, damage, level, speed):
        game = duel(chicago={"hull": 18, "damage": damage})
        assert game.state.level(game["Chicago"]) == level
        assert game.state.top_speed(game["Chicago"]) == speed

    @pytest.mark.parametrize(("size", "command", "after"), [("medium", 4, 3), ("small", 4, 4), ("large", 1, 1)])
    def test_command_falls_once(self, size, command, after):
        game = duel(chicago={"size": size}, sides={"allies": {"command": command}})
        for damage in (8, 0, 12):
            game.play("edit", ship="Chicago", damage=damage)
        assert game.state.sides["allies"].command == after

    def test_a_sunk_ship_is_not_burning_and_hit_engines_limit_speed(self):
        game = duel({"engines_hit": True}, {"burning": True}, gunnery_only=True)
        game.play("edit", ship="Chicago", damage=16)
        assert not game["Chicago"].burning
        assert game.state.top_speed(game["Aoba"]) == 2

    def test_fire_is_simultaneous(self):
        game = duel({"damage": 7, "hull": 8 * 2}, {"hull": 1})
        fire(game)
        fire(game, ["Chicago"], "Aoba")
        game.play("advance", [*ONE_HIT, 2, *ONE_HIT, 2])
        assert game["Aoba"].damage == 8
        assert game.summary["outcome"] == "japan"
        assert game.summary["phase"] == "end"

    def test_the_report_knows_when_a_house_value_was_read(self):
        game = duel()
        fire(game)
        assert salvo(game, [*ONE_HIT, 2]).house == []
        game = duel()
        fire(game, range=7)
        assert salvo(game, [*ONE_HIT, 4]).house == ["damage", "straddle"]


class TestOrders:
    @pytest.mark.parametrize(
        ("size", "orders", "cost"),
        [
            ("medium", [(["J0"], "Chicago"), (["J1", "J2"], "Chicago")], 2),
            ("medium", [(["J0"], "Quincy"), (["J1", "J2"], "Chicago")], 3),
            ("large", [(["Line"], "Chicago")], 6),
        ],
    )
    def test_cost_and_refund(self, size, orders, cost):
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
    def test_what_the_house_forbids_is_allowed_with_gunnery_only(self, aoba, order, top, code):
        keys = {"ships": ["Aoba"], "target": "Chicago", "range": 5, "arc": "side"} | order
        duel(aoba, **top).refuses(code, "fire", **keys)
        game = duel(aoba, gunnery_only=True, **top)
        game.play("fire", **keys)
        assert len(salvo(game, None).shots) == 1

    def test_a_burning_target_is_seen_beyond_visibility(self):
        game = duel(chicago={"burning": True}, visibility=4)
        fire(game)
        game.refuses("has-an-order", "fire", ships=["Aoba"], target="Chicago", range=5, arc="side")

    def test_an_id_that_both_sides_have_is_settled_by_context_or_asked(self):
        game = duel()
        game.refuses("ambiguous-name", "fire", ships=["CA1"], target="CA1", range=5, arc="side")
        fire(game, ["CA1"], "Aoba")
        assert game.state.fires[0].side == "allies"

    @pytest.mark.parametrize(
        ("keys", "cost"),
        [({"speed": 4}, 0), ({"speed": 3}, 1), ({"turned": True}, 1), ({"speed": 6, "turned": True}, 2)],
    )
    def test_moves_cost_cp_and_wait_for_the_phase_to_resolve(self, keys, cost):
        game = duel(phase="movement")
        game.play("move", ships=["Aoba"], **keys)
        assert game.summary["sides"]["japan"]["cp"] == 6 - cost
        assert game["Aoba"].speed == 4
        game.play("advance")
        assert game["Aoba"].speed == keys.get("speed", 4)
        assert game["Aoba"].turned == ("turned" in keys)

    def test_illegal_moves(self):
        ships = [cruiser("Aoba", "japan", damage=8), cruiser("Kako", "japan"), cruiser("Chicago", "allies")]
        game = begun(warships(*ships, phase="movement"))
        game.refuses("too-fast", "move", ships=["Aoba"], speed=5)
        game.refuses("one-group-only", "move", ships=["Aoba", "Kako"], speed=2)
        game.refuses("board-takes-a-speed", "move", ships=["Aoba"], path="2")
        game.refuses("wrong-phase", "fire", ships=["Aoba"], target="Chicago", range=5, arc="side")

    def test_the_plot_works_out_range_and_arc(self):
        game = duel({"hex": [0, 10], "heading": "N"}, {"hex": [0, 3]})
        game.refuses("plot-knows-the-range", "fire", ships=["Aoba"], target="Chicago", range=1)
        fire(game)
        (shot,) = salvo(game, [10]).shots
        assert shot.hexes == 7
        assert shot.band == "medium"
        assert shot.arc == "fore"
        assert shot.firepower == 4

    def test_orders_for_a_ship_sunk_by_hand_are_dropped(self):
        game = fleet(1)
        fire(game, ["J0"])
        game.play("edit", ship="Chicago", damage=99)
        assert game.state.fires == []
        assert game["Chicago"].damage == 16


class TestTurns:
    @pytest.mark.parametrize(("face", "burning", "damage"), [(4, False, 0), (5, True, 0), (7, True, 0), (8, True, 1)])
    def test_fires(self, face, burning, damage):
        game = duel(chicago={"burning": True}, phase="end")
        game.play("advance", [face])
        assert game["Chicago"].burning == burning
        assert game["Chicago"].damage == damage

    def test_a_new_turn(self):
        game = duel({"damage": 12, "turned": True}, phase="end")
        game.play("advance")
        assert game["Aoba"].speed == 2
        assert not game["Aoba"].turned
        assert game.summary["sides"] == {"japan": {"command": 5, "cp": 10}, "allies": {"command": 4, "cp": 10}}

    @pytest.mark.parametrize(("damage", "outcome"), [(0, "japan"), (1, "draw"), (2, "allies")])
    def test_after_the_last_turn_less_damage_wins(self, damage, outcome):
        game = duel({"damage": damage}, {"damage": 1}, phase="end", turns=1)
        game.play("advance")
        assert game.summary["outcome"] == outcome
        assert game.summary["turn"] == 1
        assert game.summary["sides"]["japan"]["cp"] == 6

    def test_gunnery_only_leaves_the_rest_to_the_players(self):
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


class TestSecrets:
    @pytest.mark.parametrize("viewer", [PUBLIC, JAPAN, GM_AS_JAPAN])
    def test_the_other_side_sees_no_change(self, viewer):
        game = seated()
        before = game.rules.seen_by(game.state, viewer)
        fire(game, ["Chicago"], "Aoba", by=ALLIES, say="Open fire!")
        assert game.rules.seen_by(game.state, viewer) == before
        assert game.rules.seen_by(game.state, ALLIES).fires == game.rules.seen_by(game.state, UMPIRE).fires != []

    @pytest.mark.parametrize("actor", [JAPAN, GM_AS_JAPAN])
    def test_nobody_commands_the_other_side(self, actor):
        game = seated()
        game.refuses("unknown-name", "fire", by=actor, ships=["Chicago"], target="Aoba", range=5, arc="side")
        for do in ("cancel", "ready", "autopilot"):
            game.refuses("not-your-side", do, by=actor, side="allies")

    def test_players_cannot_change_sides_or_hurry_the_other(self):
        game = seated()
        game.refuses("sides-are-set", "join", by=JAPAN, player=1, side="allies")
        game.refuses("sides-are-set", "join", by=Actor(3), player=3, side="allies")
        game.refuses("gm-only", "advance", by=JAPAN)
        game.refuses("gm-only", "edit", by=Actor(3), ship="Aoba", damage=1)

    def test_orders_are_locked_by_ready(self):
        game = seated()
        game.play("ready", by=JAPAN)
        game.refuses("side-is-ready", "fire", by=JAPAN, ships=["Aoba"], target="Chicago", range=5, arc="side")
        game.play("ready", by=ALLIES)
        game.refuses("orders-are-locked", "ready", by=JAPAN, ready=False)
