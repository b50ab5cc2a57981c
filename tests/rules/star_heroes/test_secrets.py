from typing import get_args

import pytest

from rules.game import PUBLIC, UMPIRE, note
from rules.star_heroes import secrets
from rules.star_heroes.actions import OwnAction
from tests.support.battles import HIT, MISS, NewEvent, RulesDriver, begun, kestrel, raider, starships, with_new_field
from tests.support.star_heroes import RIN, crewed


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


@pytest.mark.parametrize("viewer", [PUBLIC, RIN, UMPIRE])
@pytest.mark.parametrize("visibility", ["open", "hidden"])
def test_a_new_field_is_the_gms_secret(viewer, visibility):
    game = begun(starships(crewed(), raider(visibility=visibility)))
    ship = game["Kestrel"]
    ship.crew[0] = with_new_field(ship.crew[0])
    ship.weapons[0] = with_new_field(ship.weapons[0])
    game.state.ships[0] = with_new_field(ship)
    state = with_new_field(game.state)
    lobby = state.model_copy(update={"begun": False})
    for seen in (game.rules.seen_by(state, viewer).state, game.rules.start_seen_by(state, lobby, viewer)):
        for holder in (seen, seen.ships[0], seen.ships[0].crew[0], seen.ships[0].weapons[0]):
            assert bool(holder.novelty) == viewer.gm


@pytest.mark.parametrize("viewer", [PUBLIC, RIN, UMPIRE])
def test_a_new_event_or_step_is_the_gms_secret(viewer):
    game = begun(starships(crewed(), raider()))
    assert bool(game.rules.events_seen_by(game.state, [NewEvent()], viewer)) == viewer.gm
    assert bool(game.rules.steps_seen_by(game.state, [{"do": "plot"}], viewer)) == viewer.gm


@pytest.mark.parametrize(("viewer", "codes"), [(PUBLIC, []), (RIN, ["ours"]), (UMPIRE, ["gm", "ours", "theirs"])])
def test_a_note_can_belong_to_the_gm_or_to_one_side(viewer, codes):
    game = begun(starships(crewed(), raider()))
    notes = [note("gm", secret=True), note("ours", only_for="heroes"), note("theirs", only_for="enemies")]
    assert [event.code for event in game.rules.events_seen_by(game.state, notes, viewer)] == codes


def test_a_field_that_is_not_listed_stays_out_of_the_notes_and_steps_that_set_it(monkeypatch):
    monkeypatch.setattr(secrets.SHIP, "secret", frozenset(["armor"]))
    game = begun(starships(crewed(), raider()))
    events = game.play("edit", ship="Raider", armor=777)
    game.play("add", ship=raider("Other", armor=777))
    assert game.rules.events_seen_by(game.state, events, RIN) == []
    assert "777" not in str(game.rules.steps_seen_by(game.state, game.steps, RIN))


def test_every_step_is_listed_by_its_right_name():
    assert {action.model_fields["do"].default for action in get_args(OwnAction)} == {*secrets.PUBLIC_STEPS, "drop_cue"}
