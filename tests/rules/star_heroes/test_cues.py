import json

import pytest

from data.records import Record, read_record, replay_all
from rules.dice.source import ListedDice
from rules.game import PUBLIC, is_advice
from tests.support.battles import HIT, RulesDriver, begun, kestrel, raider, refusal_of, starships
from tests.support.star_heroes import RIN, beam, crewed


def say(text):
    return {"do": "say", "text": text}


def cue(*steps, **when):
    return {"when": when, "do": list(steps)}


def said(events):
    return [event.details["text"] for event in events if getattr(event, "code", "") == "narrated"]


def with_cues(*cues, ships=()):
    return starships(crewed(), raider(), *ships, cues=list(cues))


def test_a_ship_that_a_round_cue_adds_acts_in_that_round_and_there_may_be_no_round_0():
    game = begun(
        with_cues(cue(say("Never"), round=0), cue({"do": "add", "ship": raider("Fast", initiative=50)}, round=2))
    )
    game.play("pass")
    game.play("pass")
    assert game.summary["queue"] == ["Fast", "Kestrel", "Raider"]
    assert len(game.state.cues) == 1


def test_the_first_listed_fires_and_the_list_is_looked_at_again():
    hurt = {"do": "edit", "ship": "Kestrel", "dp": 1}
    game = begun(
        with_cues(
            cue(say("B"), ship="Kestrel", dp=5),
            cue(say("A"), hurt, ship="Raider", dp=9),
            cue(say("C"), ship="Raider", dp=9),
        )
    )
    assert said(game.play("edit", ship="Raider", dp=9)) == ["A", "B", "C"]


def test_a_second_form_comes_before_defeat_and_follows_a_new_name():
    game = begun(with_cues(cue({"do": "edit", "ship": "raider", "dp": 10, "name": "Core"}, ship="Raider", dp=0)))
    game.play("edit", ship="Raider", name="Boss")
    beam(game, [*HIT, 6, 6], "Boss")
    assert (game.state.outcome, game["Core"].dp, game.summary["queue"]) == (None, 10, ["Kestrel", "Core"])


def test_a_declare_ends_its_cue_and_all_others():
    over = {"do": "declare", "outcome": "heroes_defeated"}
    game = begun(with_cues(cue(over, say("A"), ship="Raider", dp=5), cue(say("B"), ship="Raider", dp=5)))
    assert not said(game.play("edit", ship="Raider", dp=5))
    assert said(game.play("declare")) == ["B"]


def test_a_round_cue_that_leaves_a_side_without_ships_decides_the_battle():
    game = RulesDriver(with_cues(cue({"do": "edit", "ship": "Raider", "presence": "fled"}, round=0)))
    game.play("begin", detection="enemies")
    assert game.state.outcome == "enemies_defeated"


def test_a_refused_step_changes_nothing_and_only_the_gm_hears_of_it_or_gets_advice():
    unarmed = raider("New", weapons=[{"name": "A"}, {"name": "B"}])
    steps = {"do": "edit", "ship": "Raider", "armor": 9, "name": "Kestrel"}, {"do": "add", "ship": unarmed}
    game = begun(with_cues(cue(*steps, ship="Raider", dp=5)))
    events = game.play("edit", ship="Raider", dp=5)
    assert [event.cause for event in events if event.kind == "cue_skipped"] == ["name-taken"]
    assert (game["Raider"].armor, game["New"].dp, game.state.skipped) == (2, 10, 1)
    assert [event.code for event in game.rules.events_seen_by(game.state, events, PUBLIC)] == ["edited", "added"]
    assert not any(map(is_advice, events))


def test_only_the_gm_prepares_and_drops_them_within_the_limits():
    game = begun(with_cues(*[cue(say("A"), round=5)] * 25))
    game.refuses("too-many-cues", "cue", cue=cue(say("A"), round=5))
    game.refuses("gm-only", "drop_cue", by=RIN, number=1)
    game.play("drop_cue", number=25)
    game.refuses("cue-is-gone", "drop_cue", number=25)
    game.refuses("round-has-started", "cue", cue=cue(say("A"), round=1))
    game.refuses("gm-only", "cue", by=RIN, cue=cue(say("A"), round=5))


@pytest.mark.parametrize(
    ("bad", "code", "key"),
    [
        (cue(say("A")), "cue-when", "cues[1].when"),
        (cue(say("A"), round=1, dp=3), "cue-when", "cues[1].when"),
        (cue(say("A"), ship="Raider"), "cue-when", "cues[1].when"),
        (cue(round=1), "missing-value", "cues[1].do"),
        (cue(*[say("A")] * 11, round=1), "list-too-long", "cues[1].do"),
        (cue({"do": "pass"}, round=1), "not-a-choice", "cues[1].do[1]"),
        (cue({"do": "declare"}, round=1), "cue-needs-outcome", "cues[1].do"),
        (cue({"do": "add", "ship": crewed()}, round=1), "cue-adds-campaign-ship", "cues[1].do"),
        (cue({"do": "edit", "ship": "Raider", "armr": 1}, round=1), "near-key", "cues[1].do[1].armr"),
        (cue(say("A"), ship="Raidr", dp=0), "near-name", "cues[1].when.ship"),
        (cue(say("A"), {"do": "edit", "ship": "Raid", "dp": 1}, round=1), "near-name", "cues[1].do[2].ship"),
    ],
)
def test_a_bad_cue_is_refused_with_its_place(bad, code, key):
    refusal = refusal_of(read_record, json.dumps(with_cues(bad)).encode())
    assert (refusal.code, refusal.place["key"]) == (code, key)


def players_record(*cues):
    scenario = starships(kestrel(), raider(dp=30), raider("Reserve", visibility="held"), cues=list(cues))
    game = begun(scenario)
    beam(game, [*HIT, 6, 6])
    return Record(game.rules, RulesDriver(scenario).state, game.steps, game.state).seen_by(PUBLIC)


def test_a_players_record_replays_what_has_fired_and_has_nothing_else():
    shown = {"do": "edit", "ship": "Reserve", "visibility": "open"}
    fired = cue(say("Look!"), shown, {"do": "add", "ship": raider("Secret", visibility="held")}, ship="Raider", dp=20)
    record = players_record(cue(say("Secret"), round=9), fired)
    assert record == players_record(fired)
    assert [step["do"] for step in record.steps] == ["begin", "cue", "attack"]
    assert "Secret" not in repr(record)
    assert replay_all(record, ListedDice()).state == record.state
    assert [ship.name for ship in record.state.ships] == ["Kestrel", "Raider", "Reserve"]
