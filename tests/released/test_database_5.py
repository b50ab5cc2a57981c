"""An adventure that Play now opened and its host ended, and two lines that wait for the channel's next battle."""

from pathlib import Path

from data.records import read_record, replay_all
from rules.dice.source import ListedDice
from tests.released.campaigns import expected_of, opened
from tests.support.table import shown, text

FILES = Path(__file__).parent / "database-5"
BUTTONS = expected_of(FILES)["buttons"]


async def test_its_old_buttons_give_the_replay_take_a_line_back_and_play_again(tmp_path):
    async with opened(FILES, tmp_path, 1) as table:
        assert table.rin.id == expected_of(FILES)["users"]["rin"]
        await table.database.run("UPDATE interlude SET guild = ?, channel = ?", table.guild.id, table.channel.id)

        async def press(verb):
            message = shown(await table.slash(table.rin, "roll", expression="1d6"))
            (result,) = await table.press_together((table.rin, message, BUTTONS[verb]))
            return result

        (page,) = (await table.download(await press("replay"))).values()
        assert b"Cast off!" in page
        await press("unsay")
        await press("play-again")
        log = text(await table.slash(table.rin, "battle log"))
        assert ("Once more." in log, "mroe" in log) == (True, False)
        assert "act" in (await table.battle()).arrangements.taught


def test_its_record_replays():
    record = read_record((FILES / "star-heroes.json").read_bytes())
    assert replay_all(record, ListedDice()).state == record.state
