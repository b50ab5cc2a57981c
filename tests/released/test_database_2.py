"""What database version 2 stored, with its pointers and its talk. Never regenerate these files: add a folder.

Battle 1 is over, with Docked written back at 50/80 and Kestrel not yet kept. Battle 2 is under way, with Party at 33/80
and Aya aboard, and Phantom and two frigates out of sight.
"""

import shutil
from pathlib import Path

from data.records import read_record, replay_all
from data.store.database import Database
from rules.dice.source import ListedDice
from tests.released.campaigns import expected_of, opened
from tests.support.campaign import edit, end, kept_ship, rename, show, stored
from tests.support.table import shown, text

FILES = Path(__file__).parent / "database-2"


def test_an_export_opens_and_replays():
    record = read_record((FILES / "star-heroes.json").read_bytes())
    replayed = replay_all(record, ListedDice())
    assert replayed.refusal is None
    assert record.rules.summary(replayed.state) == record.rules.summary(record.state)
    assert record.settings.real_dice
    assert record.settings.timer == 14 * 86_400


async def test_the_campaign_goes_on(tmp_path):
    buttons = expected_of(FILES)["buttons"]
    async with opened(FILES, tmp_path, 1, 2) as table:
        await table.slash(table.gm, "battle status")
        for verb in ("keep", "repair", "dock", "rename", "ask-delete"):
            (result,) = await table.press_together((table.gm, table.live, buttons[verb]))
            assert result.modal or shown(result).components, text(result)
        assert "Kestrel" in await stored(table)
        assert "Phantom" not in await show(table, user=table.jun)
        await edit(table, "Frigate 2", "visibility", "open")
        assert await table.ship("Frigate")
        report = (await table.export(format="report")).decode()
        for words in ("Hold on!", "luck", "Aya: intellect check"):
            assert words in report
        await rename(table, table.rin, "Aya", "Ayane")
        await end(table)
        assert (await kept_ship(table, "Party")).dp == 33
        assert "Ayane · intellect 35" in await show(table, "Party")


async def test_the_upgrade_takes_the_owners_names_from_their_battles(tmp_path):
    shutil.copy(FILES / "cannonade.db", tmp_path / "bot.db")
    database = await Database.open(tmp_path / "bot.db")
    names = dict(await database.read("SELECT name, user FROM people"))
    await database.close()
    assert names == {name: expected_of(FILES)["users"][name] for name in ("gm", "rin")}
