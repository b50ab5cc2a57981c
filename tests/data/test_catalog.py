import pytest

from data import catalog
from data.records import bundled_record, replay_all
from rules.dice.source import ListedDice


@pytest.mark.parametrize("language", catalog.LANGUAGES)
@pytest.mark.parametrize("scenario", catalog.scenario_ids())
def test_bundled_scenarios_have_names_in_both_languages(scenario, language):
    record = bundled_record(scenario, language)
    assert all(
        name.isascii() == (language == "en")
        for name in [record.start.name, *(ship.name for ship in record.start.ships)]
    )
    assert replay_all(record, ListedDice()).refusal is None
