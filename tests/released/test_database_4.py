"""A battle with real dice, after a player's data was removed.

Rin has entered 6 6 against Raider, which the GM has then wrecked, so that the attack has turned to Other.
"""

from pathlib import Path

from data.records import read_record, replay_all
from data.store.hangar import NO_OWNER
from rules.dice.source import ListedDice
from tests.released.campaigns import expected_of, opened
from tests.support.campaign import stored
from tests.support.situations import enter
from tests.support.table import text

FILES = Path(__file__).parent / "database-4"


async def test_its_old_button_goes_on_with_the_roll(tmp_path):
    async with opened(FILES, tmp_path, 1) as table:
        await table.slash(table.gm, "battle status")
        (form,) = await table.press_together((table.gm, table.live, expected_of(FILES)["buttons"]["enter-dice"]))
        assert form.modal
        assert "Rin fires Beam at Other" in text(await enter(table, table.gm, "1 2 3 3"))
        assert (await stored(table))["Overload"].owner == NO_OWNER


async def test_undo_turns_the_attack_back_and_gives_no_seat_back(tmp_path):
    async with opened(FILES, tmp_path, 1) as table:
        await table.slash(table.gm, "battle undo")
        battle = await table.battle()
        assert [roll.intent.step["target"] for roll in battle.arrangements.rolls] == ["Raider"]
        assert (await table.ship("Kestrel")).players == [table.rin.id, table.jun.id]


def test_its_record_replays():
    record = read_record((FILES / "star-heroes.json").read_bytes())
    assert replay_all(record, ListedDice()).state == record.state
