import pytest

from rules.game import PUBLIC, TIMER, UMPIRE
from tests.support.battles import MISS, begun, kestrel, raider, starships
from tests.support.star_heroes import JAMMING, RIN, beam, crewed


def test_it_finishes_a_weak_ship_and_saves_missiles_it_does_not_need():
    game = begun(starships(kestrel(), raider("Fresh", dp=30), raider("Weak", dp=1)))
    shot = game.rules.choose(game.state, UMPIRE)
    assert shot.crew == "Rin"
    assert shot.weapon == "Beam"
    assert shot.target == "Weak"


def test_the_timer_never_spends_a_players_ammunition():
    game = begun(starships(crewed(JAMMING), raider(dp=30)))
    assert game.rules.choose(game.state, UMPIRE).weapon == "Missile"
    assert game.rules.choose(game.state, TIMER).weapon == "Beam"
    beam(game, MISS, crew="Jun")
    assert game.rules.choose(game.state, TIMER).do == "pass"


def test_spare_crew_use_their_skills_first():
    ship = kestrel(
        weapons=kestrel()["weapons"][:1],
        crew=[{"name": "Rin", "intellect": 30}, {"name": "Jun", "skills": [JAMMING]}],
    )
    game = begun(starships(ship, raider()))
    assert game.rules.choose(game.state, UMPIRE).skill == "Jamming"


@pytest.mark.parametrize("actor", [RIN, UMPIRE])
def test_the_heroes_choices_give_no_secret_away(actor):
    def choice(**numbers):
        game = begun(starships(crewed(), raider("A", visibility="hidden", **numbers), raider("B", visibility="hidden")))
        assert game.rules.seen_by(game.state, PUBLIC).state.ships[1].weapons == []
        return game.rules.choose(game.state, actor)

    assert choice(dp=1, maneuver=0, armor=0) == choice(dp=900, maneuver=90, armor=90)
