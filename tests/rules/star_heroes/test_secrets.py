from rules.game import PUBLIC
from tests.support.battles import HIT, MISS, RulesDriver, kestrel, raider, starships


def test_events_lose_every_number_of_a_hidden_ship():
    game = RulesDriver(starships(kestrel(), raider(visibility="hidden", dp=1)))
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
