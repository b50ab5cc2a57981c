"""A plot under fog, with goals and approaches. Never regenerate these files: add a folder.

It is the gunnery phase of turn 2. Helena holds Aoba on radar as #1, and is to light her and launch at her.
Japan is holding on.
"""

from pathlib import Path

from data.records import read_record, replay_all
from rules.dice.source import ListedDice
from tests.released.campaigns import expected_of, opened
from tests.support.table import text

FILES = Path(__file__).parent / "fog"
EXPECTED = expected_of(FILES)


def test_a_whole_export_replays():
    record = read_record((FILES / "whole.json").read_bytes())
    replayed = replay_all(record, ListedDice())
    assert replayed.refusal is None
    assert record.rules.summary(replayed.state) == record.rules.summary(record.state) == EXPECTED["summary"]


def test_one_sides_export_opens_as_its_view():
    state = read_record((FILES / "allies.json").read_bytes()).state
    assert state.is_one_sided
    assert [order.target for order in state.lights] == [-1]


def test_a_scenario_with_drawn_land_opens():
    assert len(read_record((FILES / "scenario.json").read_bytes()).start.land) == 11


async def test_the_battle_goes_on_from_its_old_buttons(tmp_path):
    async with opened(FILES, tmp_path, 1) as table:
        battle = await table.battle()
        assert battle.rules.summary(battle.state) == EXPECTED["summary"]
        assert "radar contact: #1" in text(await table.slash(table.jun, "battle log"))
        await table.slash(table.gm, "battle status")
        table.dice.next = [6]
        for verb in ("contacts", "duty", "ready-for-turn"):
            await table.press_together((table.jun, table.live, EXPECTED["buttons"][verb]))
        assert "lights up Aoba" in await table.details()
        assert [order.beam for order in (await table.state()).launches] == ["port"]
