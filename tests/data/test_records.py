import json

import pytest

from data.files.documents import Document
from data.records import read_record, record_from, replay_all, resume
from rules.dice.source import ListedDice
from tests.support.battles import HIT, MISS, begun, kestrel, raider, refusal_of, starships, warships
from tests.support.star_heroes import beam, crewed

BEGIN = {"do": "begin", "detection": "none"}
SHOT = {"do": "attack", "weapon": "Beam", "target": "Raider"}


def read(value):
    return read_record(json.dumps(value).encode())


@pytest.mark.parametrize(
    ("step", "code"),
    [
        (SHOT | {"dice": [*HIT, 1]}, "need-dice"),
        (SHOT | {"dice": [*HIT, 6, 6, 6]}, "too-many-faces"),
        (SHOT | {"dice": [*HIT, 6, 7]}, "impossible-face"),
        (SHOT | {"dice": "many"}, "not-a-list"),
        ({"do": "attack", "weapon": "Beam", "traget": "Raider"}, "near-key"),
        ({"do": "dance"}, "not-a-choice"),
        ("pass", "missing-do"),
    ],
)
def test_a_refused_step_leaves_the_state_as_it_was_before(step, code):
    state, _, refusal = replay_all(read(starships(steps=[BEGIN, step])), ListedDice())
    assert refusal.code == code
    assert refusal.place["step"] == 2
    assert state == replay_all(read(starships(steps=[BEGIN])), ListedDice()).state


def test_a_step_without_dice_is_rolled_and_then_has_them():
    played = replay_all(read(starships(steps=[BEGIN, SHOT])), ListedDice([*HIT, 2, 2])).played
    assert played[1].step == SHOT | {"dice": [*HIT, 2, 2]}


def test_an_export_resumes_from_its_state_even_if_its_steps_no_longer_play():
    state = replay_all(read(starships(steps=[BEGIN])), ListedDice()).state
    record = read(starships(steps=[SHOT], state=state.model_dump(mode="json")))
    assert resume(record, ListedDice())[0] == state


@pytest.mark.parametrize(
    ("value", "code"),
    [
        (starships(format=2), "newer-format"),
        (starships(system="chess"), "not-a-choice"),
        (starships({"name": "A", "dp": 1}), "missing-value"),
        (starships(raider(), raider("RAIDER")), "name-taken"),
        (starships(kestrel(crew=9)), "crew-count"),
        (starships(kestrel(max_dp=5)), "dp-over-max"),
        (starships(begun=True, queue=[7], order=[7]), "inconsistent-state"),
        ([], "not-a-mapping"),
    ],
)
def test_a_bad_scenario(value, code):
    assert refusal_of(read, value).code == code


def test_a_record_from_before_the_state_kept_track_of_something_keeps_its_events():
    game = begun(starships(crewed(), raider()))
    beam(game, MISS)
    game.play("hand_over", ship="Kestrel", crew="Rin")
    earlier = game.state.model_dump(mode="json", exclude={"relieved"})
    record = read(starships(crewed(), raider(), steps=game.steps, state=earlier))
    _, played = resume(record, ListedDice())
    assert all(one.events for one in played)


@pytest.mark.parametrize(
    ("scenario", "suggestion"),
    [
        (starships(raider(accuracy=3)), None),
        (starships(raider(intelect=3)), None),
        (starships(raider(crew=[{"name": "A", "intelect": 3}])), "intellect"),
        (starships(raider(weapons=[{"name": "A", "armour": 3}])), None),
        (starships(raider(armour=3)), None),  # It has its armor already.
        (starships(stepz=[]), "steps"),
        (starships(steps=[{"do": "pass", "targets": "A"}]), None),
        (starships(steps=[{"do": "begin", "dices": [1]}]), "dice"),
        (starships(steps=[{"do": "attack", "weapon": "A", "targets": "A"}]), "target"),
        (warships(sides={"japan": {"comand": 1}}), "command"),
    ],
)
def test_a_misspelt_key_is_offered_only_what_can_stand_there(scenario, suggestion):
    def play():
        raise replay_all(record_from(Document(scenario)), ListedDice()).refusal

    refusal = refusal_of(play)
    assert refusal.code == ("near-key" if suggestion else "unknown-key")
    assert refusal.details.get("suggestion") == suggestion


def test_an_id_that_is_written_with_a_point_stays_exact():
    written = json.dumps(starships(kestrel(crew=[{"name": "Rin", "player": 1}]))).replace(": 1}", f": {2**60 + 1}.0}}")
    assert read_record(written.encode()).start.ships[0].players == [2**60 + 1]
