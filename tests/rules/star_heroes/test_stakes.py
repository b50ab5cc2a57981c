"""Hit points, special weapons and special skills."""

from random import Random

import pytest

from data.files.validation import validate
from rules.dice.source import ListedDice, RandomDice
from rules.game import PUBLIC, UMPIRE
from rules.star_heroes.abilities import may_roll_again, roll_abilities
from rules.star_heroes.odds import odds
from rules.star_heroes.ships import Character
from tests.support.battles import HIT, MISS, begun, kestrel, raider, refusal_of, starships
from tests.support.star_heroes import RIN, crewed

AIM = {"name": "Aim", "free": True, "effect": {"attack": 2}}
PATCH = {"name": "Patch", "repair": "1d-2", "target": "ally", "uses": 2}


def armed(*others, **special):
    gun = {"name": "Gun", "accuracy": 15, "damage": "2d", **special}
    return begun(starships(kestrel(weapons=[gun]), *(others or [raider(dp=50)])))


def fire(game, dice, **keys):
    return game.play("attack", dice, weapon="Gun", **{"target": "Raider"} | keys)


def test_hp_and_mp_are_half_of_body_and_mind_unless_given():
    character = Character(name="A", body=25, mind=31, mp=4)
    assert [character.now("hp"), character.most("hp"), character.now("mp"), character.most("mp")] == [12, 12, 4, 15]
    assert Character(name="A", max_hp=30).now("hp") == 30
    assert Character(name="A", hp=10) == Character(name="A")
    assert refusal_of(validate, Character, {"name": "A", "hp": 11}).code == "vital-over-max"


def test_abilities_are_3d_plus_7_and_poor_ones_may_be_rolled_again():
    assert roll_abilities(ListedDice([1, 1, 1, 6, 6, 6, *[3] * 12])) == [10, 25, 16, 16, 16, 16]
    assert may_roll_again([20, 19, 19, 19, 19, 19])
    assert not may_roll_again([20, 20, 10, 10, 10, 10])


def test_an_explosion_wounds_once_and_a_wreck_does_not():
    game = armed(raider(dp=1, crew=[{"name": "Vega"}]), raider("Other"))
    fire(game, [*HIT, 4, 4])
    assert game.summary["ships"]["Raider"]["hp"] == {"Vega": 10}
    game.play("pass")
    fire(game, [6, 6, 6, 6])
    assert game.summary["ships"]["Raider"] == {"dp": -15, "status": "destroyed", "crew_damage": 15, "hp": {"Vega": -5}}
    game.play("edit", ship="Raider", dp=-30)
    assert game["Raider"].crew[0].toll == {"hp": 15}
    assert game["Raider"].crew[0].hp == -5


def test_wounds_go_with_a_character_who_moves_to_another_ship():
    game = begun(starships(crewed(), kestrel(name="Swift", crew=1), raider()))
    game.play("edit_crew", by=RIN, ship="Kestrel", crew="Rin", character={"name": "Rin", "hp": 4})
    game.play("edit", ship="Kestrel", dp=0)
    game.play("join", by=RIN, player=1, ship="Swift", crew={"name": "Rin"})
    assert (game["Swift"].crew[0].hp, game["Swift"].crew[0].toll) == (4, {"hp": 6})


@pytest.mark.parametrize(("pierce", "armor", "left"), [(1, 0, 43), (9, 0, 42), (3, 4, 45)])
def test_pierce_counts_against_armor_and_effects_but_never_below_nothing(pierce, armor, left):
    game = armed(pierce=pierce)
    game.play("effect", ship="Raider", name="Shield", adds={"armor": armor})
    ship = game["Kestrel"]
    chances = odds(game.state, ship, ship.crew[0], ship.weapons[0], game["Raider"])
    armor_left = max(0, 2 + armor - pierce)
    mean = sum(max(0, a + b - armor_left) for a in range(1, 7) for b in range(1, 7)) / 36
    assert chances.mean_damage == pytest.approx(chances.hit * mean)
    fire(game, [*HIT, 4, 4])
    assert game["Raider"].dp == left


def test_an_area_weapon_spends_one_use_and_spares_wrecks_and_ships_out_of_sight():
    others = raider(), raider("Wreck", dp=-1, max_dp=9), raider("Held", visibility="held"), raider("Last")
    game = armed(*others, area=True, uses=2)
    events = fire(game, [*HIT, 3, 3, 6, 6], target=None)
    assert [(event.target, bool(event.hit)) for event in events] == [("Raider", True), ("Last", False)]
    assert game["Kestrel"].weapons[0].uses_left == 1
    armed().refuses("attack-needs-target", "attack", weapon="Gun")


def test_a_weapon_reloads_through_a_rearming_and_a_parting_shot_does_not_wait():
    runner = raider(dp=50, crew=[{"name": "Vega", "skills": ["front_break"]}])
    game = armed(runner, raider("Other"), reload=2, area=True, effect={"evasion": -1})
    fire(game, [*MISS, 6, 6])
    game.play("pass")
    game.play("pass")
    game.play("edit", ship="Kestrel", weapons=[game["Kestrel"].weapons[0].model_dump(exclude={"reloading"})])
    game.refuses("weapon-is-reloading", "attack", weapon="Gun")
    game.play("pass")
    game.play("break_through")
    game.play("parting_shot", [3, 3], ship="Kestrel", weapon="Gun", target="Raider")
    assert (game["Raider"].dp, game["Raider"].effects, game["Other"].dp) == (46, [], 10)


def test_a_hit_leaves_its_effect_through_any_armor_and_stands_without_room_for_it():
    game = armed(raider(armor=99), effect={"attack": -2, "duration": 1})
    fire(game, [*HIT, 1, 1])
    assert [(effect.name, effect.until) for effect in game["Raider"].effects] == [("Gun", 2)]
    game = armed(effect={"attack": -2})
    for number in range(8):
        game.play("effect", ship="Raider", name=str(number), adds={"attack": 1})
    assert fire(game, [*HIT, 4, 4])[-1].code == "no-room-for-effect"
    assert game["Raider"].dp == 44


def test_a_free_skill_is_no_action_and_comes_before_one_once_a_round():
    game = begun(starships(crewed(AIM), raider(dp=50)))
    game.play("skill", by=RIN, skill="Aim")
    game.refuses("free-skill-used", "skill", by=RIN, skill="Aim")
    game.play("delay", after="Raider")
    game.play("pass")
    game.play("pass")
    game.play("pass", by=RIN)
    game.refuses("member-has-acted", "skill", by=RIN, skill="Aim")


def test_a_repair_never_harms_and_mends_no_mob():
    game = begun(starships(crewed(PATCH, dp=10, max_dp=12), kestrel(name="Drones", mob=True, initiative=0), raider()))
    game.refuses("unknown-name", "skill", skill="Patch", target="Drones")
    game.play("skill", [1], skill="Patch")
    assert game["Kestrel"].dp == 10


def test_a_hidden_ships_repair_shows_no_numbers():
    ace = raider(visibility="hidden", initiative=30, dp=5, max_dp=20, crew=[{"name": "Vega", "skills": [PATCH]}])
    game = begun(starships(kestrel(), ace))
    mended = game.rules.events_seen_by(game.state, game.play("skill", [6], skill="Patch"), PUBLIC)[1]
    assert (mended.roll, mended.dp, game["Raider"].dp) == (None, None, 9)


def test_the_autopilot_uses_free_skills_mends_in_need_and_prefers_an_area_against_many():
    weapons = [
        {"name": "Gun", "accuracy": 20, "damage": "2d"},
        {"name": "Flak", "accuracy": 20, "damage": "2d-1", "area": True},
    ]
    crew = [{"name": "Vega", "skills": [PATCH, AIM]}]
    game = begun(starships(kestrel(weapons=weapons, crew=crew, initiative=30), raider(), raider("Other")))

    def turn():
        state = game.state.model_copy(deep=True)
        while state.acting.name == "Kestrel" and state.round == 1:
            action = game.rules.choose(state, UMPIRE)
            game.rules.play(state, action, RandomDice(Random(3)))
            yield getattr(action, "skill", None) or action.weapon
            if state.outcome:
                return

    assert list(turn()) == ["Aim", "Flak"]
    game.play("edit", ship="Kestrel", dp=5)
    assert list(turn()) == ["Patch"]
