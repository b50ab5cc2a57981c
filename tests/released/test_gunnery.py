"""Solomon Night Battle as it was stored before columns, land and torpedoes. Never regenerate these files.

`own-board.json` has a fire order repeated without its smoke, a target's speed that held for one group only, and
corrected damage that kept the command value down. Battle 2 is Savo Island in open sea, waiting in an end phase.
"""

from pathlib import Path

import pytest

from data.records import read_record, resume
from data.solomon_tables import read_tables
from rules.dice.source import ListedDice
from tests.released.campaigns import expected_of, opened
from tests.support.table import text

FILES = Path(__file__).parent / "gunnery"


@pytest.mark.parametrize("name", ["own-board", "plot"])
def test_an_export_plays_as_it_was_played(name):
    """It has its events only if its steps lead to its own final state."""
    _, played = resume(read_record((FILES / f"{name}.json").read_bytes()), ListedDice())
    assert any(event.kind == "salvo" for one in played for event in one.events)


def test_an_owners_tables_gain_the_torpedoes():
    tables = read_tables((FILES / "tables.yaml").read_bytes())
    assert tables.straddle.medium == "6"
    assert "type93" in tables.torpedoes.types


async def test_a_battle_goes_on_from_its_old_button(tmp_path):
    async with opened(FILES, tmp_path, 2) as table:
        await table.slash(table.gm, "battle status")
        await table.press_together((table.rin, table.live, expected_of(FILES)["buttons"]["done"]))
        assert "Turn 5 · movement" in text(table.live)
        assert "🏁" in text(await table.slash(table.gm, "gm autopilot", who="both"))
        assert "Straddle on" in text(await table.slash(table.gm, "battle log", page=1))
