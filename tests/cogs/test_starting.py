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
