import json

from tests.support.battles import MISS
from tests.support.situations import fight
from tests.support.table import refused, text


async def test_a_record_resumes_in_another_channel_with_its_history(table):
    await fight(table)
    table.dice.next = [*MISS]
    await table.press(table.rin, "auto")
    other = table.guild.create_text_channel("other")
    await table.start(json.loads(await table.export()), channel=other)
    assert (await table.battle(other)).state == await table.state()
    assert "Rin fires" in text(await table.slash(table.gm, "battle log", other))
    refused(await table.slash(table.gm, "battle start"), "a battle here already")
    refused(
        await table.slash(
            table.gm, "battle start", other, file=("a.yaml", b"format: 1\nsystem: star-heroes\nshps: []")
        ),
        "line 3",
    )


async def test_a_resumed_record_keeps_its_timer_real_dice_and_language(table):
    await fight(table)
    await table.slash(table.gm, "battle settings", timer="5m", on_timeout="auto", real_dice=True, language="ja")
    await table.slash(table.gm, "battle end")
    record = json.loads(await table.export())
    await table.env.advance_time(86_400)
    assert "期限" in text(await table.start(record))
    assert (await table.battle()).arrangements.real_dice
    await table.env.advance_time(301)
    assert "時間切れ（自動操縦）" in text(table.live)
    await table.slash(table.gm, "battle end")
    assert "Deadline" in text(await table.start(record, language="en"))
    record["settings"]["timer"] = 1
    refused(await table.slash(table.gm, "battle start", file=("a.json", json.dumps(record).encode())), "60")
