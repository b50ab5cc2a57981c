import pytest

from tests.support.battles import HIT, MISS, begun, kestrel, raider, starships
from tests.support.star_heroes import JAMMING, JUN, beam, crewed


def test_an_effect_ends_with_its_round():
    game = begun(starships(crewed(JAMMING), raider()))
    game.play("skill", skill="Jamming")
    totals = []
    for _ in range(3):
        game.play("pass")
        totals.append(game.play("attack", MISS, weapon="Laser", target="Kestrel")[0].attack.total)
    assert totals == [24, 24, 27]
    game.refuses("no-uses-left", "skill", skill="Jamming")


def test_effects_add_to_each_value_and_renew_without_stacking():
    game = begun(starships())
    for _ in range(2):
        game.play("effect", ship="Kestrel", name="Boost", adds={"attack": 1, "damage": 3, "initiative": 2})
    game.play("effect", ship="Raider", name="Shield", adds={"evasion": 2, "armor": 1})
    shot = beam(game, [*HIT, 2, 2])
    assert shot.attack.total == 33
    assert shot.evasion.total == 25
    assert shot.hit.loss.damage == 6
    assert game["Kestrel"].total_initiative == 16


def test_armor_cannot_be_stripped_below_zero():
    game = begun(starships())
    game.play("effect", ship="Raider", name="Acid", adds={"armor": -9})
    assert beam(game, [*HIT, 1, 1]).hit.loss.damage == 4


def test_a_skill_needs_a_target_of_its_kind():
    game = begun(starships(crewed(JAMMING), raider(), raider("Other")))
    game.refuses("skill-needs-target", "skill", skill="Jamming")
    game.refuses("unknown-name", "skill", skill="Jamming", target="Kestrel")


def test_a_stunt_spends_the_action_and_waits_for_a_verdict():
    game = begun(starships(crewed(), raider()))
    game.refuses("no-stunt", "verdict", success=True)
    assert game.play("stunt", [3, 4], by=JUN, text="Barrel roll")[0].check.total == 13
    game.refuses("member-has-acted", "pass", by=JUN)
    assert game.play("verdict", success=False)[0].code == "stunt-fails"


def test_an_effect_on_initiative_lasts_until_an_order_is_made():
    game = begun(starships())
    game.play("effect", ship="Raider", name="Haste", adds={"initiative": 9})
    for _ in range(2):
        game.play("pass")
    assert (game.state.round, game.state.acting.name) == (2, "Raider")
    for _ in range(2):
        game.play("pass")
    assert (game.state.round, game.state.acting.name) == (3, "Kestrel")


@pytest.mark.parametrize(("crew", "total"), [(1, 29), (2, 27)])
def test_a_skill_that_nobody_is_left_to_gain_by_lasts_through_the_next_round(crew, total):
    hands = [{"name": "Ace", "skills": [{"name": "Lock", "effect": {"attack": 2}}]}, {"name": "Mate"}]
    game = begun(starships(kestrel(), raider(crew=hands[:crew])))
    game.play("pass")
    game.play("skill", skill="Lock")
    while (game.state.round, game.state.acting.name) != (2, "Raider"):
        game.play("pass")
    assert game.play("attack", MISS, weapon="Laser", target="Kestrel")[0].attack.total == total
