import json

import pytest

from data import catalog
from data.records import bundled_record, read_record, replay_all, resume
from data.solomon_tables import read_tables, write_tables
from rules.dice.source import ListedDice
from tests.support.battles import HIT, kestrel, raider, refusal_of, starships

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


@pytest.mark.parametrize("language", catalog.LANGUAGES)
@pytest.mark.parametrize("scenario", catalog.scenario_ids())
def test_bundled_scenarios_have_names_in_both_languages(scenario, language):
    record = bundled_record(scenario, language)
    assert all(
        name.isascii() == (language == "en")
        for name in [record.start.name, *(ship.name for ship in record.start.ships)]
    )
    assert replay_all(record, ListedDice()).refusal is None


def test_tables_read_back_with_their_explanations():
    typed = write_tables(None).replace(b"medium: 5*", b"medium: 4").replace(b"    40cm:", b"    46cm:")
    tables = read_tables(typed)
    written = write_tables(tables.model_dump(mode="json"))
    assert read_tables(written) == tables
    assert tables.house_values == read_tables(write_tables(None)).house_values - 1
    assert b"# Added to the straddle value" in written


@pytest.mark.parametrize(
    ("before", "after", "code"),
    [
        ("6: 2 1 1 1 0 0 0 0 0 0", "6: 2 1 1 1 0 0 0 0 0", "table-gap"),
        ("6: 2 1 1 1 0 0 0 0 0 0", "6: 2 l 1 1 0 0 0 0 0 0", "table-typo"),
        ("6: 2 1 1 1 0 0 0 0 0 0", "16: 2 1 1 1 0 0 0 0 0 0", "table-rows"),
        ("bands: 6 12 18", "bands: 6 18 12", "table-bands"),
        (" turret ", " turet ", "table-typo"),
        ("smoke: -2", "smoek: -2", "near-key"),
        ("smoke: -2", "smoke:", "missing-value"),
        ("turret_divisor: 6", "turret_divisor: 0", "table-typo"),
    ],
)
def test_gaps_and_typos_in_tables_are_named(before, after, code):
    refusal = refusal_of(read_tables, write_tables(None).replace(before.encode(), after.encode()))
    assert refusal.code == code
    assert "line" in refusal.place
