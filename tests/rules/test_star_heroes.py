import pytest

from rules.game import PUBLIC, TIMER, UMPIRE, Actor
from tests.support.battles import HIT, MISS, Game, begun, kestrel, raider, starships

RIN, JUN, STRANGER = Actor(1), Actor(2), Actor(9)
JAMMING = {"name": "Jamming", "target": "enemy", "uses": 1, "effect": {"attack": -3, "duration": 1}}


def crewed(*skills, **changes):
    crew = [
        {"name": "Rin", "intellect": 25, "player": 1, "skills": list(skills)},
        {"name": "Jun", "dexterity": 30, "player": 2},
    ]
    return kestrel(crew=crew, **changes)


def beam(game, dice, target="Raider", **keys):
    return game.play("attack", dice, weapon="Beam", target=target, **keys)[0]


class TestChecks:
    @pytest.mark.parametrize(
        ("ruling", "faces", "fumble"),
        [
            ("all_ones", [1, 1], True),
            ("all_ones", [1, 2], False),
            ("any_one", [1, 6], True),
            ("any_one", [2, 2], False),
            ("ones_over_sixes", [1, 5], True),
            ("ones_over_sixes", [1, 6], False),
        ],
    )
    def test_fumbles(self, ruling, faces, fumble):
        attack = beam(begun(starships(rulings={"fumble": ruling})), [*faces, 6, 6]).attack
        assert attack.total == (0 if fumble else sum(faces) + 20)

    def test_two_fumbles_tie_and_miss(self):
        assert beam(begun(starships()), [1, 1, 1, 1]).hit is None

    def test_a_tables_own_formula(self):
        game = begun(
            starships(kestrel(crew=[{"name": "Rin", "intellect": 34}]), raider(), rulings={"check": "(A/10)d+A/5"})
        )
        assert beam(game, [1, 2, 3, 6, 6]).attack.total == 6 + 6 + 15

    def test_a_check_with_no_dice_cannot_fumble(self):
        game = begun(
            starships(kestrel(crew=[{"name": "Rin", "intellect": 9}]), raider(), rulings={"check": "(A/10)d+A/5"})
        )
        assert beam(game, [6, 6]).attack.total == 16

    def test_check_values_replace_the_formula(self):
        ace = raider(crew=[{"name": "Ace", "dexterity_check": "1d+30"}])
        shot = beam(begun(starships(kestrel(crew=[{"name": "Rin", "intellect_check": "3d+6"}]), ace)), [2, 2, 2, 5])
        assert shot.attack.total == 27
        assert shot.evasion.total == 51

    def test_no_total_is_below_zero(self):
        game = begun(starships(kestrel(weapons=[{"name": "Beam", "accuracy": -50}]), raider()))
        assert beam(game, HIT).attack.total == 0

    @pytest.mark.parametrize("formula", ["2d+B", "100/A", "Ad6", "2A"])
    def test_a_formula_must_work_for_every_ability(self, formula):
        with pytest.raises(ValueError, match=r"bad-formula|division-by-zero|too-big"):
            Game(starships(rulings={"check": formula}))


class TestRounds:
    def test_a_detection_tie_has_no_first_strike(self):
        game = Game(starships())
        game.play("begin", [3, 3, 3, 4])
        assert game.state.round == 1
        assert game.state.detection is None

    def test_the_gm_names_who_detects(self):
        game = Game(starships())
        assert game.play("begin", [3, 3, 3, 3], scouts=["Jun"])[0].names == ["Jun", "Raider"]
        assert game.state.round == 0
        assert game.summary["queue"] == ["Raider"]

    @pytest.mark.parametrize(("lasts", "bonus"), [("battle", 4), ("first_strike", 0)])
    def test_how_long_detection_lasts(self, lasts, bonus):
        game = Game(starships(rulings={"detection_bonus": lasts}))
        game.play("begin", detection="heroes")
        assert beam(game, MISS).attack.bonuses["detection"] == 4
        game.play("pass")
        assert beam(game, MISS).attack.bonuses["detection"] == bonus

    def test_ties_are_played_in_the_order_announced(self):
        nimble = raider("Nimble", crew=[{"name": "Ace", "dexterity": 24}])
        game = Game(starships(raider("First"), raider("Second"), raider("Hero", side="heroes"), nimble))
        announced = [place.ship for place in game.play("begin", detection="none")[1].order]
        played = [game.play("pass")[0].details["who"] for _ in announced]
        assert announced == played == ["Nimble", "Hero", "First", "Second"]

    def test_the_marked_pilot_flies(self):
        game = begun(starships())
        game.play("pilot", ship="Kestrel", crew="Rin")
        assert game["Kestrel"].total_initiative == 12
        assert game["Kestrel"].round_initiative == 14

    def test_removing_the_last_to_act_starts_the_next_round_once(self):
        game = begun(starships(kestrel(), raider("B"), raider("C")))
        game.play("pass")
        game.play("pass")
        game.play("remove", ship="C")
        assert game.state.round == 2
        assert game.summary["queue"] == ["Kestrel", "B"]

    def test_wrecking_a_ship_that_has_acted_skips_nobody(self):
        game = begun(starships(raider("A", initiative=20), kestrel(crew=1), raider("C")))
        game.play("pass")
        beam(game, [*HIT, 5, 5], "A")
        assert game.summary["queue"] == ["C"]

    def test_a_new_ship_waits_for_the_next_round(self):
        game = begun(starships())
        game.play("add", ship=raider(initiative=30))
        assert game.summary["queue"] == ["Kestrel", "Raider"]
        game.play("pass")
        game.play("pass")
        assert game.summary["turn"] == "Raider 2"

    def test_an_empty_side(self):
        Game(starships(kestrel())).refuses("empty-side", "begin")
        game = begun(starships())
        game.play("remove", ship="Raider")
        assert game.summary["outcome"] == "enemies_defeated"
        assert game.summary["queue"] == []

    def test_delay_is_before_acting_and_behind_a_ship_to_come(self):
        game = begun(starships(raider("Early", initiative=20), kestrel(), raider()))
        game.play("pass")
        game.refuses("cannot-delay-behind", "delay", after="Early")
        game.refuses("cannot-delay-behind", "delay", after="Kestrel")
        game.play("pass", crew="Rin")
        game.refuses("ship-has-acted", "delay", after="Raider")

    @pytest.mark.parametrize(
        ("jun", "goes_on"),
        [
            ({}, False),
            ({"player": 2}, True),
            ({"player": 2, "away": True}, False),
            ({"skills": ["Cheer"]}, True),
            ({"skills": ["front_break"]}, False),
        ],
    )
    def test_when_a_turn_ends_by_itself(self, jun, goes_on):
        ship = kestrel(weapons=[{"name": "Beam"}], crew=[{"name": "Rin", "intellect": 30}, {"name": "Jun", **jun}])
        game = begun(starships(ship, raider()))
        beam(game, MISS)
        assert (game.summary["turn"] == "Kestrel") is goes_on

    def test_a_ship_may_delay_again_in_the_next_round(self):
        game = begun(starships())
        for _ in range(2):
            game.play("delay", after="Raider")
            assert [game.play("pass")[0].details["who"] for _ in range(2)] == ["Raider", "Kestrel"]

    def test_one_action_for_each_member(self):
        game = begun(starships())
        beam(game, MISS, crew="Rin")
        game.refuses("member-has-acted", "attack", weapon="Missile", target="Raider", crew="Rin")


class TestDamage:
    @pytest.mark.parametrize(
        ("dp", "status", "crew"),
        [(13, "active", 0), (12, "wrecked", 0), (3, "wrecked", 0), (2, "destroyed", 0), (1, "destroyed", 3)],
    )
    def test_wrecks_and_explosions(self, dp, status, crew):
        game = begun(starships(kestrel(), raider(dp=dp)))
        beam(game, [*HIT, 6, 6])
        assert game.summary["ships"]["Raider"] == {"dp": dp - 12, "status": status, "crew_damage": crew}

    def test_armor_never_heals(self):
        game = begun(starships(kestrel(), raider(dp=5, max_dp=10, armor=9)))
        beam(game, [*HIT, 1, 1])
        assert game["Raider"].dp == 5

    def test_a_wreck_rolls_nothing_and_a_destroyed_ship_is_no_target(self):
        game = begun(starships(kestrel(), raider(), raider("Hulk", dp=0, max_dp=10)))
        beam(game, [1, 2, 6, 6], "Hulk")
        game.refuses("not-a-target", "attack", weapon="Missile", target="Hulk")
        game.refuses("own-side", "attack", weapon="Missile", target="Kestrel")

    def test_a_miss_spends_a_use(self):
        game = begun(starships(kestrel(weapons=[{"name": "Beam", "uses": 1}]), raider()))
        beam(game, MISS)
        game.play("pass")
        game.refuses("no-uses-left", "attack", weapon="Beam", target="Raider")

    @pytest.mark.parametrize(("dp", "attacks"), [(9, 1), (10, 2), (29, 3)])
    def test_a_mobs_attacks(self, dp, attacks):
        game = begun(starships(kestrel(), raider(dp=dp, mob=True, initiative=20)))
        assert len(game.play("attack", MISS * attacks, weapon="Laser", target="Kestrel", volley=True)) == attacks
        assert game.summary["turn"] == "Kestrel"

    def test_a_volley_stops_at_a_wreck_or_an_empty_magazine(self):
        mob = raider(
            dp=39, mob=True, initiative=20, weapons=[{"name": "Dart", "accuracy": 20, "damage": "9", "uses": 2}]
        )
        game = begun(starships(kestrel(dp=1), kestrel(name="Swift"), mob))
        assert len(game.play("attack", HIT, weapon="Dart", target="Kestrel", volley=True)) == 1
        assert len(game.play("attack", MISS, weapon="Dart", target="Swift", volley=True)) == 1

    def test_a_mob_stops_at_zero(self):
        game = begun(starships(kestrel(), raider(dp=1, mob=True)))
        beam(game, [*HIT, 6, 6])
        assert game.summary["ships"]["Raider"] == {"dp": 0, "status": "destroyed", "crew_damage": 0}


class TestLeaving:
    def test_only_the_lead_withdraws_and_it_cannot_fumble(self):
        game = begun(starships(kestrel(), kestrel(name="Flag", initiative=7, lead=True), raider()))
        game.refuses("not-the-lead", "withdraw")
        game.play("pass")
        game.play("withdraw", [1, 1, 2, 2])
        assert game.state.outcome == "heroes_withdrew"

    def test_front_break_takes_the_skill_and_exactly_half(self):
        begun(starships()).refuses("no-front-break", "break_through")
        begun(starships(crewed("front_break", dp=10), raider(dp=21))).refuses(
            "too-weak-to-break-through", "break_through"
        )

    def test_nobody_plays_before_the_parting_shot_which_can_defeat(self):
        game = begun(starships(crewed("フロントブレイク", dp=3), raider(dp=6)))
        game.play("break_through")
        game.refuses("parting-shot-first", "pass")
        game.refuses("parting-shot-first", "parting_shot", by=RIN, ship="Raider", weapon="Laser", target="Kestrel")
        game.refuses("cannot-take-parting-shot", "parting_shot", ship="Kestrel", weapon="Beam", target="Raider")
        game.play("parting_shot", [6], ship="Raider", weapon="Laser", target="Kestrel")
        assert game.state.outcome == "heroes_defeated"

    def test_the_parting_shot_spends_a_use_and_is_not_for_a_wreck(self):
        game = begun(starships(crewed("front_break"), kestrel(name="Hulk", dp=0, max_dp=9), raider()))
        game.play("break_through")
        game.refuses("not-a-target", "parting_shot", ship="Raider", weapon="Laser", target="Hulk")
        game.refuses("parting-shot-first", "hold_fire", by=RIN)
        game.play("parting_shot", [1], ship="Raider", weapon="Laser", target="Kestrel")
        assert game["Raider"].weapons[0].spent == 1

    def test_with_no_weapon_there_is_no_parting_shot(self):
        game = begun(starships(crewed("front_break"), raider(weapons=[])))
        game.play("break_through")
        assert game.state.outcome == "heroes_broke_through"

    def test_a_surrendered_ship_keeps_its_dp_and_is_no_target(self):
        game = begun(starships(kestrel(), raider(), raider("Other")))
        game.play("edit", ship="Raider", presence="surrendered")
        game.refuses("not-a-target", "attack", weapon="Beam", target="Raider")
        assert game["Raider"].dp == 10
        assert game.summary["queue"] == ["Kestrel", "Other"]


class TestSkills:
    def test_an_effect_ends_with_its_round(self):
        game = begun(starships(crewed(JAMMING), raider()))
        game.play("skill", skill="Jamming")
        totals = []
        for _ in range(3):
            game.play("pass")
            totals.append(game.play("attack", MISS, weapon="Laser", target="Kestrel")[0].attack.total)
        assert totals == [24, 24, 27]
        game.refuses("no-uses-left", "skill", skill="Jamming")

    def test_effects_add_to_each_value_and_renew_without_stacking(self):
        game = begun(starships())
        for _ in range(2):
            game.play("effect", ship="Kestrel", name="Boost", adds={"attack": 1, "damage": 3, "initiative": 2})
        game.play("effect", ship="Raider", name="Shield", adds={"evasion": 2, "armor": 1})
        shot = beam(game, [*HIT, 2, 2])
        assert shot.attack.total == 33
        assert shot.evasion.total == 25
        assert shot.hit.loss.damage == 6
        assert game["Kestrel"].total_initiative == 16

    def test_armor_cannot_be_stripped_below_zero(self):
        game = begun(starships())
        game.play("effect", ship="Raider", name="Acid", adds={"armor": -9})
        assert beam(game, [*HIT, 1, 1]).hit.loss.damage == 4

    def test_a_skill_needs_a_target_of_its_kind(self):
        game = begun(starships(crewed(JAMMING), raider(), raider("Other")))
        game.refuses("skill-needs-target", "skill", skill="Jamming")
        game.refuses("unknown-name", "skill", skill="Jamming", target="Kestrel")

    def test_a_stunt_spends_the_action_and_waits_for_a_verdict(self):
        game = begun(starships(crewed(), raider()))
        game.refuses("no-stunt", "verdict", success=True)
        assert game.play("stunt", [3, 4], by=JUN, text="Barrel roll")[0].check.total == 13
        game.refuses("member-has-acted", "pass", by=JUN)
        assert game.play("verdict", success=False)[0].code == "stunt-fails"


class TestEdits:
    def test_ships_of_one_class_share_nothing(self):
        game = Game(starships(kestrel()))
        game.play("add", ship=raider(), count=2)
        game.play("begin", detection="enemies")
        game.play("attack", MISS, weapon="Laser", target="Kestrel")
        game.play("edit", ship="Raider 1", dp=3)
        assert game["Raider 2"].dp == 10
        assert not game["Raider 2"].weapons[0].fired

    def test_a_defeat_is_lifted_by_reinforcements_but_a_declared_one_stands(self):
        game = begun(starships(kestrel(), raider(), raider("Reserve", visibility="held")))
        beam(game, [*HIT, 6, 6])
        assert game.state.outcome == "enemies_defeated"
        game.play("edit", ship="Reserve", visibility="open")
        assert game.summary["turn"] == "Kestrel"
        game.play("declare", outcome="enemies_defeated")
        game.play("edit", ship="Raider", dp=5)
        assert game.state.outcome == "enemies_defeated"

    def test_limits(self):
        game = Game(starships(*(raider(f"R{number}") for number in range(39))))
        game.refuses("too-many-ships", "add", ship=raider(), count=2)
        game.refuses("name-taken", "edit", ship="R1", name="ｒ２")

    def test_new_weapons_keep_what_was_spent(self):
        game = begun(starships())
        game.play("attack", MISS, weapon="Missile", target="Raider")
        game.play("edit", ship="Kestrel", weapons=[{"name": "Missile", "uses": 3}])
        assert game["Kestrel"].weapons[0].uses_left == 2
        assert game["Kestrel"].weapons[0].fired


class TestAuthority:
    def test_players_act_only_as_their_own_character_on_their_turn(self):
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
    def test_the_gms_steps(self, step):
        begun(starships(crewed(), raider())).refuses("gm-only", by=RIN, **step)

    def test_joining(self):
        game = Game(starships(crewed(), kestrel(name="Full", crew=[{"name": str(n)} for n in range(8)]), raider()))
        game.refuses("seat-taken", "join", player=9, ship="Kestrel", crew="Rin")
        game.refuses("already-aboard", "join", player=1, ship="Full", crew="0")
        game.refuses("ship-full", "join", player=9, ship="Full", crew={"name": "Mika"})
        game.refuses("unknown-name", "join", player=9, ship="Raider", crew={"name": "Spy"})

    def test_a_hidden_ships_dp_cannot_be_probed_with_front_break(self):
        game = begun(starships(crewed("front_break"), raider(visibility="hidden")))
        game.refuses("break-through-is-the-gms", "break_through", by=RIN)


def test_events_lose_every_number_of_a_hidden_ship():
    game = Game(starships(kestrel(), raider(visibility="hidden", dp=1)))
    events = game.play("begin", [1, 2, 6, 6]) + game.play("attack", MISS, weapon="Laser", target="Kestrel")
    events += game.play("attack", [*HIT, 6], weapon="Missile", target="Raider")
    detection, first_strike, their_shot, _, our_shot, decided = game.rules.events_seen_by(game.state, events, PUBLIC)
    assert detection.rolls[1] is None
    assert first_strike.order[0].initiative is None
    assert their_shot.attack is None
    assert our_shot.evasion is None
    assert our_shot.hit.loss is None
    assert decided.tallies[1].crew_damage == 0
    assert events[-1].tallies[1].crew_damage == 39
    assert detection.rolls[0].total == 8
    assert their_shot.evasion.total == 34
    assert our_shot.hit.raw.total == 26


class TestAutopilot:
    def test_it_finishes_a_weak_ship_and_saves_missiles_it_does_not_need(self):
        game = begun(starships(kestrel(), raider("Fresh", dp=30), raider("Weak", dp=1)))
        shot = game.rules.choose(game.state, UMPIRE)
        assert shot.crew == "Rin"
        assert shot.weapon == "Beam"
        assert shot.target == "Weak"

    def test_the_timer_never_spends_a_players_ammunition(self):
        game = begun(starships(crewed(JAMMING), raider(dp=30)))
        assert game.rules.choose(game.state, UMPIRE).weapon == "Missile"
        assert game.rules.choose(game.state, TIMER).weapon == "Beam"
        beam(game, MISS, crew="Jun")
        assert game.rules.choose(game.state, TIMER).do == "pass"

    def test_spare_crew_use_their_skills_first(self):
        ship = kestrel(
            weapons=kestrel()["weapons"][:1],
            crew=[{"name": "Rin", "intellect": 30}, {"name": "Jun", "skills": [JAMMING]}],
        )
        game = begun(starships(ship, raider()))
        assert game.rules.choose(game.state, UMPIRE).skill == "Jamming"

    @pytest.mark.parametrize("actor", [RIN, UMPIRE])
    def test_the_heroes_choices_give_no_secret_away(self, actor):
        def choice(**numbers):
            game = begun(
                starships(crewed(), raider("A", visibility="hidden", **numbers), raider("B", visibility="hidden"))
            )
            assert game.rules.seen_by(game.state, PUBLIC).ships[1].weapons == []
            return game.rules.choose(game.state, actor)

        assert choice(dp=1, maneuver=0, armor=0) == choice(dp=900, maneuver=90, armor=90)
