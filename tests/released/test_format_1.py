"""What format 1 stored must open whole in every later version. Never regenerate these files: add a folder."""

import json
import shutil
from pathlib import Path

import pytest

from data.records import read_record, replay_all
from rules.dice.source import ListedDice
from rules.game import without_keys
from tests.support.table import open_table, shown, text

FILES = Path(__file__).parent / "format-1"
EXPECTED = json.loads((FILES / "expected.json").read_text("utf-8"))


def as_released(summary):
    """It had no hit points."""
    return without_keys(summary, {"hp"})


@pytest.mark.parametrize("system", EXPECTED)
def test_an_export_opens_and_replays(system):
    record = read_record((FILES / f"{system}.json").read_bytes())
    replayed = replay_all(record, ListedDice())
    assert record.rules.summary(record.state) == record.rules.summary(replayed.state)
    assert as_released(record.rules.summary(record.state)) == EXPECTED[system]["summary"]


@pytest.mark.parametrize("system", EXPECTED)
async def test_the_database_opens_and_its_old_buttons_work(tmp_path, system):
    shutil.copy(FILES / "cannonade.db", tmp_path / "bot.db")
    expected = EXPECTED[system]
    async with open_table(tmp_path / "bot.db") as table:
        await table.env.advance_time(86_400)  # So that new ids differ from the stored ones.
        table.knows_everybody = False  # It stored no names.
        run = table.database.run
        await run("UPDATE battles SET channel = id")
        await run("UPDATE battles SET channel = ? WHERE system = ?", table.channel.id, system)
        for stored in ("battles", "hangar", "servers"):
            await run(f"UPDATE {stored} SET guild = ?", table.guild.id)  # noqa: S608
        await table.slash(table.admin, "gm appoint")
        battle = await table.battle()
        assert as_released(battle.rules.summary(battle.state)) == expected["summary"]
        assert expected["log"] in text(await table.slash(table.admin, "battle log", page=1))
        for custom_id in expected["buttons"]:
            (result,) = await table.press_together((table.admin, table.live, custom_id))
            assert shown(result).components, text(result)
        assert "undid" in text(await table.slash(table.admin, "battle undo"))
        for name in ("Aya", "Overload", "Kestrel", "Raider 1", "Episode 1"):
            assert name in text(await table.slash(table.admin, "hangar show", name=name))
        await table.slash(table.admin, "battle end", keep_damage=True)
        await table.slash(table.admin, "hangar correct", ship="Kestrel", recall=True)
        assert "Raider 3" in text(await table.slash(table.admin, "battle start", scenario="Episode 1"))
        assert (await table.env.bot.servers.settings(table.guild.id)).defaults.keys() == EXPECTED.keys()
