import pytest

from rules.dice.source import ListedDice
from rules.game import Pointer
from rules.star_heroes import campaign
from rules.star_heroes.campaign import CampaignShip, launch, relaunch
from rules.star_heroes.roster import Roster
from rules.star_heroes.ships import Character, Loan, ShipClass, Skill
from rules.star_heroes.state import Rulings
from tests.support.battles import MISS, RulesDriver, begun, kestrel, raider, refusal_of, starships
from tests.support.star_heroes import crewed

LOAN = Loan(id=1, revision=1)


def keeping(character, skill=None):
    """A roster in which Rin's player keeps this character."""
    return Roster(lambda _: skill, lambda member: character if member.player == 1 else None)


def test_a_crew_member_is_as_their_own_player_keeps_them():
    ship = ShipClass.model_validate(crewed())
    keeping(Character(name="Rinko", intellect=40)).refresh(ship)
    rin, jun = ship.crew
    assert rin.name == "Rinko"
    assert rin.intellect == 40
    assert rin.player == 1
    assert jun.intellect == 20


def test_a_new_name_that_is_taken_aboard_is_not_taken_twice():
    ship = ShipClass.model_validate(crewed())
    skills = [Skill(name="Old", kept=Pointer(id=2, revision=1)), Skill(name="New")]
    keeping(Character(name="JUN", intellect=40, skills=skills), Skill(name="New", uses=3)).refresh(ship)
    rin = ship.crew[0]
    assert (rin.name, rin.intellect) == ("Rin", 40)
    assert [(skill.name, skill.uses) for skill in rin.skills] == [("Old", 3), ("New", None)]


def test_an_edit_in_the_lobby_stands_until_the_kept_character_changes():
    game = RulesDriver(starships(crewed(), raider()))
    edited = {"name": "Rin", "intellect": 33, "kept": {"id": 5, "revision": 1}}
    game.play("edit_crew", ship="Kestrel", crew="Rin", character=edited)
    for revision, steps in ((1, []), (2, [40])):
        roster = keeping(Character(name="Rin", intellect=40, kept=Pointer(id=5, revision=revision)))
        assert [step.character.intellect for step in roster.refreshing(game.state)] == steps


def test_a_saved_battle_keeps_its_placing_and_takes_the_rest_from_the_hangar():
    game = RulesDriver(starships(kestrel(name="Alias", hangar="Kestrel", lead=True), raider()))
    relaunch(game.state, 1, launch(ShipClass.model_validate(kestrel(dp=7, max_dp=20)), LOAN))
    assert game["Alias"].dp == 7
    assert game["Alias"].lead
    assert game["Alias"].loan == LOAN


def kept(dp):
    return CampaignShip.model_validate({"ship": kestrel(dp=dp, max_dp=40)})


def mend(ship, faces):
    return campaign.field_repair(ship, campaign.mechanic(ship.ship, None, player=99), Rulings(), ListedDice(faces))


@pytest.mark.parametrize(("dp", "faces", "after"), [(10, [3, 4], 16), (10, [1, 1], 10), (39, [6, 6], 40)])
def test_a_field_repair_restores_half_the_check_once(dp, faces, after):
    ship = kept(dp)
    assert mend(ship, faces).who == "Jun"
    assert ship.ship.dp == after
    assert refusal_of(mend, ship, faces).code in {"already-repaired", "undamaged"}


@pytest.mark.parametrize(("dp", "code"), [(0, "wreck-needs-dock"), (-10, "beyond-repair"), (40, "undamaged")])
def test_what_cannot_be_repaired_in_the_field(dp, code):
    assert refusal_of(mend, kept(dp), [3, 3]).code == code


@pytest.mark.parametrize(
    ("dp", "limit", "days", "after"), [(25, 9, 1, 40), (24, 9, 2, 40), (-9, 9, 4, 40), (-9, 1, 1, 6)]
)
def test_a_part_day_at_the_dock_costs_a_full_day(dp, limit, days, after):
    docked = kept(dp)
    assert campaign.dock(docked, limit, 1) == campaign.Quote(days, days * 2500, after)
    assert (docked.ship.dp, docked.purse) == (after, None)


def test_uses_refill_between_battles():
    game = begun(starships())
    game.play("attack", MISS, weapon="Missile", target="Raider")
    ship = campaign.rested(game["Kestrel"])
    assert ship.weapons[1].uses_left == 2
    assert not ship.weapons[1].fired
    assert not ship.crew[0].acted
