"""A plot with columns, land, a handicap and torpedoes. Never regenerate these files: add a folder.

It is the end phase of turn 2. One of Japan's spreads has hit Chicago, the other is a bluff, and Chicago is to launch.
"""

from pathlib import Path

import pytest

from data.records import read_record, replay_all
from rules.dice.source import ListedDice
from tests.released.campaigns import expected_of, opened
from tests.support.table import text

FILES = Path(__file__).parent / "night-action"
EXPECTED = expected_of(FILES)


@pytest.mark.parametrize(("name", "left"), [("whole", 5), ("allies", "secret")])
def test_an_export_opens_and_replays(name, left):
    record = read_record((FILES / f"{name}.json").read_bytes())
    replayed = replay_all(record, ListedDice())
    assert replayed.refusal is None
    assert record.rules.summary(replayed.state) == record.rules.summary(record.state)
    assert record.state.ships[0].torpedoes == left


async def test_the_battle_goes_on_from_its_old_buttons(tmp_path):
    async with opened(FILES, tmp_path, 1) as table:
        battle = await table.battle()
        assert battle.rules.summary(battle.state) == EXPECTED["summary"]
        assert "Torpedoes at Chicago" in text(await table.slash(table.gm, "battle log"))
        await table.slash(table.gm, "battle status")
        for verb in ("beam", "launch", "ready"):
            await table.press_together((table.rin, table.live, EXPECTED["buttons"][verb]))
        assert "Torpedoes away: Chicago, J0, J1" in text(await table.slash(table.jun, "order ready"))
        assert [ship.torpedoes for ship in (await table.state()).ships] == [1, 4, 4]
