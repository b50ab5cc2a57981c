"""Hit points, a purse, special weapons, cues, and a battle without a GM.

Battle 1 is over: Kestrel was paid 5,000 credits and has spent 300, and Aya went home with 11 of 15 HP.
In battle 2 an area attack has missed Heron and waits for Swift's pilot, with a cue still to come.
Battle 3 is the adventure, under way.
"""

from pathlib import Path

from data.records import read_record, replay_all
from rules.dice.source import ListedDice
from tests.released.campaigns import expected_of, opened
from tests.support.campaign import show, stored
from tests.support.servers import propose
from tests.support.situations import enter
from tests.support.table import refused, text

FILES = Path(__file__).parent / "stakes"


async def test_the_closing_reports_buttons_work(tmp_path):
    buttons = expected_of(FILES)["buttons"]
    async with opened(FILES, tmp_path, 1) as table:
        await table.slash(table.gm, "roll", expression="2d")
        assert "HP 11/15" in await show(table, "Aya")
        for verb, words in (("purse", "-300 · noodles"), ("dock", "pays for 1 day"), ("next-battle", "20/45")):
            (result,) = await table.press_together((table.gm, table.public[0], buttons[verb]))
            assert words in text(result)


async def test_the_area_attack_goes_on_and_sets_off_its_cue(tmp_path):
    async with opened(FILES, tmp_path, 2) as table:
        await table.slash(table.gm, "battle status")
        await enter(table, table.jun, "1 2")
        result = text(await enter(table, table.gm, "4"))
        for words in ("Flak at Heron: miss", "DP 20 → 16", "Ghost"):
            assert words in result


async def test_the_adventure_still_has_no_gm(tmp_path):
    async with opened(FILES, tmp_path, 3) as table:
        refused(await table.slash(table.rin, "gm panel"), "has none")
        assert "Noa" in text(await table.slash(table.rin, "auto"))


def test_its_record_replays():
    record = read_record((FILES / "star-heroes.json").read_bytes())
    assert replay_all(record, ListedDice()).state == record.state
    assert [len(state.cues) for state in (record.start, record.state)] == [2, 1]


async def test_its_server_export_comes_back(table):
    table.knows_everybody = False
    await table.press(table.admin, "import", await propose(table, (FILES / "cannonade.zip").read_bytes()))
    assert (await stored(table, "ship"))["Kestrel"].campaign_ship.purse.credits == 4700
    await table.slash(table.admin, "battle start", table.guild.create_text_channel("new"), scenario="Beacon")
    assert "HP 11/15" in await show(table, "Aya", table.admin)
