from tests.support.battles import begun, kestrel, raider, starships
from tests.support.star_heroes import RIN, crewed


def test_only_the_lead_withdraws_and_it_cannot_fumble():
    game = begun(starships(kestrel(), kestrel(name="Flag", initiative=7, lead=True), raider()))
    game.refuses("not-the-lead", "withdraw")
    game.play("pass")
    game.play("withdraw", [1, 1, 2, 2])
    assert game.state.outcome == "heroes_withdrew"


def test_front_break_takes_the_skill_and_exactly_half():
    begun(starships()).refuses("no-front-break", "break_through")
    begun(starships(crewed("front_break", dp=10), raider(dp=21))).refuses("too-weak-to-break-through", "break_through")


def test_nobody_plays_before_the_parting_shot_which_can_defeat():
    game = begun(starships(crewed("フロントブレイク", dp=3), raider(dp=6)))
    game.play("break_through")
    game.refuses("parting-shot-first", "pass")
    game.refuses("parting-shot-first", "parting_shot", by=RIN, ship="Raider", weapon="Laser", target="Kestrel")
    game.refuses("cannot-take-parting-shot", "parting_shot", ship="Kestrel", weapon="Beam", target="Raider")
    game.play("parting_shot", [6], ship="Raider", weapon="Laser", target="Kestrel")
    assert game.state.outcome == "heroes_defeated"


def test_the_parting_shot_spends_a_use_and_is_not_for_a_wreck():
    game = begun(starships(crewed("front_break"), kestrel(name="Hulk", dp=0, max_dp=9), raider()))
    game.play("break_through")
    game.refuses("not-a-target", "parting_shot", ship="Raider", weapon="Laser", target="Hulk")
    game.refuses("parting-shot-first", "hold_fire", by=RIN)
    game.play("parting_shot", [1], ship="Raider", weapon="Laser", target="Kestrel")
    assert game["Raider"].weapons[0].spent == 1


def test_with_no_weapon_there_is_no_parting_shot():
    game = begun(starships(crewed("front_break"), raider(weapons=[])))
    game.play("break_through")
    assert game.state.outcome == "heroes_broke_through"


def test_a_surrendered_ship_keeps_its_dp_and_is_no_target():
    game = begun(starships(kestrel(), raider(), raider("Other")))
    game.play("edit", ship="Raider", presence="surrendered")
    game.refuses("not-a-target", "attack", weapon="Beam", target="Raider")
    assert game["Raider"].dp == 10
    assert game.summary["queue"] == ["Kestrel", "Other"]
