from rules.star_heroes.campaign import launch, relaunch
from rules.star_heroes.ships import Character, ShipClass
from tests.support.battles import RulesDriver, kestrel, raider, starships
from tests.support.star_heroes import crewed


def test_a_crew_member_comes_aboard_as_their_own_player_keeps_them():
    characters = {1: [Character(name="RIN", intellect=40), Character(name="Jun", intellect=1)]}
    rin, jun = launch(ShipClass.model_validate(crewed()), "Kestrel", characters).crew
    assert rin.intellect == 40
    assert rin.player == 1
    assert jun.intellect == 20


def test_a_saved_battle_keeps_its_placing_and_takes_the_rest_from_the_hangar():
    saved = kestrel(name="Alias", hangar="Kestrel", lead=True)
    game = RulesDriver(starships(saved, raider(hangar="Deleted")))
    relaunch(game.state, [launch(ShipClass.model_validate(kestrel(dp=7, max_dp=20)), "Kestrel", {})])
    assert game["Alias"].dp == 7
    assert game["Alias"].lead
    assert game["Raider"].hangar is None
