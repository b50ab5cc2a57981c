import io
import json
import zipfile

import pytest

from bot.forecast import runner
from data import records, server_export
from data.files import documents
from data.store import history
from tests.support.battles import HIT, raider
from tests.support.heavy import long_export
from tests.support.situations import fight, more
from tests.support.table import controls, refused, shown, text


async def test_the_forecast_and_the_odds(table, monkeypatch):
    monkeypatch.setattr(runner, "RUNS", 200)
    await table.start()
    # The worker gives way to every other process, so on a busy machine it may need all of its time.
    table.env.settle_timeout = runner.KILL_AFTER_SECONDS - 1
    forecast = await table.press(table.gm, "forecast", await table.press(table.gm, "prepare"))
    for words in ("The heroes win", "±", "Likely to end in round", "dock bill", "Raider 3", "200 battles", "autopilot"):
        refused(forecast, words)
    await table.slash(table.gm, "gm detection", winner="heroes")
    refused(await table.slash(table.jun, "odds", weapon="Missile", target="Raider 1"), "89.1% hits")


async def test_the_log_pages_and_keeps_undone_rolls_and_the_report_drops_them(table):
    await fight(table, raider(dp=999), dp=999)
    await table.slash(table.gm, "attack", weapon="Beam", target="Raider", dice=" ".join(map(str, [*HIT, 6, 5])))
    await table.slash(table.gm, "battle undo")
    await table.submit(table.rin, await more(table, table.rin, "speak"), say="Take *this*!")
    for _ in range(20):
        await table.slash(table.gm, "auto")
    first = await table.press(table.jun, "log", await table.slash(table.jun, "battle log"), " 1")
    assert shown(first).content[:2] == "1/"
    assert "(undone) Rin fires" in text(first)
    assert "[6, 5]" in text(first)
    report = (await table.export(table.jun, format="report")).decode()
    assert "**Rin**: “Take \\*this\\*!”" in report
    assert "## Round 3" in report
    assert "undone" not in report


async def test_the_log_and_exports_reach_this_channels_earlier_battles(table):
    await fight(table, raider(visibility="hidden", dp=777), dp=999)
    for _ in range(20):
        await table.slash(table.gm, "auto")
    pages = await table.slash(table.jun, "battle log")
    await table.slash(table.gm, "battle end")
    await table.slash(table.jun, "battle start", scenario="swarm")
    assert "Detection" in text(await table.press(table.jun, "log", pages, " 1"))
    newest, first = await table.jun.autocomplete(table.channel, "battle log", "battle", "")
    assert "in progress" in newest["name"]
    for typed in (first["value"], first["name"], "star her"):
        assert "Kestrel" in (await table.export(table.jun, format="report", battle=typed)).decode()
        assert "Detection" in text(await table.slash(table.jun, "battle log", page=1, battle=typed))
    assert b"777" in await table.export(table.gm, battle=first["value"])
    refused(await table.slash(table.jun, "battle export", battle=first["value"]), "so it is the GM's")
    other = table.guild.create_text_channel("other")
    refused(await table.slash(table.mika, "battle log", other, battle=first["value"]), "no such battle")
    refused(await table.slash(table.gm, "battle log", battle="9" * 30), "matches no battle")


async def test_a_long_log_comes_in_parts_that_leave_nothing_out(table, monkeypatch):
    monkeypatch.setattr(history, "PART_LENGTH", 9000)
    await table.slash(table.gm, "battle start", file=("battle.json", long_export(60)))
    page = await table.slash(table.gm, "battle log", page=1)
    seen = [text(page)]
    while onward := [button for button in controls(shown(page), "log") if button["label"].startswith("▶")]:
        page = await table.gm.click(shown(page), custom_id=onward[0]["custom_id"])
        seen.append(text(page))
    assert seen[0].startswith("Part 1 of 6")
    assert "".join(seen).count(" fires ") == (await table.export(format="report")).decode().count(" fires ") == 59
    assert text(await table.slash(table.gm, "battle log")) == seen[-1]
    assert text(await table.slash(table.gm, "battle log", page=5)) == seen[4]


@pytest.mark.parametrize("limit", ["MOST_REPLAYED", "MOST_REPLAY_SECONDS"])
async def test_an_export_that_is_too_long_to_play_resumes_from_its_state_with_all_its_steps(table, monkeypatch, limit):
    monkeypatch.setattr(records, limit, 0)
    exported = long_export(30)
    await table.slash(table.gm, "battle start", file=("battle.json", exported))
    again = json.loads(await table.export())
    assert [again[key] for key in ("steps", "state")] == [json.loads(exported)[key] for key in ("steps", "state")]


def test_a_record_of_over_twenty_thousand_steps_and_four_mebibytes_is_read():
    value = json.loads(long_export(2))
    value["steps"] += [{"do": "say", "text": "x" * 200, "dice": []}] * 21_000
    assert len(records.read_record(json.dumps(value).encode()).steps) == 21_002


async def test_a_battle_too_long_for_one_file_exports_its_state_and_the_server_its_steps(table, monkeypatch):
    await table.slash(table.gm, "battle start", file=("battle.json", long_export(200)))
    before = await table.state()
    monkeypatch.setattr(documents, "MAX_FILE_BYTES", 10_000)
    monkeypatch.setattr(server_export, "PART_BYTES", 2000)
    exported = await table.slash(table.gm, "battle export")
    assert "only how it stands now" in text(exported)
    parts = await table.slash(table.admin, "server export")
    messages = [parts.response, *parts.followups]
    assert [" the last" in text(message) for message in messages] == [False] * (len(messages) - 1) + [True]
    archives = [zipfile.ZipFile(io.BytesIO(await message.attachments[0].read())) for message in messages]
    files = {name: archive.read(name) for archive in archives for name in archive.namelist()}
    assert len(archives) > 1
    assert len(json.loads(files["battles/battle-1-steps-1.json"])) == 200
    for content in (*(await table.download(exported)).values(), files["battles/battle-1.json"]):
        await table.slash(table.gm, "battle end")
        await table.slash(table.gm, "battle start", file=("battle.json", content))
        assert await table.state() == before


async def test_a_mob_is_wiped_out_everywhere_and_explodes_nowhere(table):
    await fight(table, raider("Swarm", mob=True, dp=2, armor=0))
    table.dice.next = [*HIT, 6, 6]
    await table.slash(table.rin, "attack", weapon="Beam", target="Swarm")
    await table.slash(table.gm, "battle end")
    told = "\n".join(map(text, table.public)) + (await table.export(format="report")).decode()
    assert "wiped out" in told
    assert not [word for word in ("explode", "destroyed") if word in told]


async def test_a_ship_that_fought_and_was_removed_is_in_the_cast(table):
    await fight(table, raider(), raider("Deserter"), raider("Unseen", visibility="held"))
    for ship in ("Deserter", "Unseen"):
        await table.slash(table.gm, "ship remove", ship=ship)
    cast = (await table.export(format="report")).decode().split("##")[1]
    assert "Deserter" in cast
    assert "Unseen" not in cast


async def test_an_undone_result_says_so_where_it_was_posted(table):
    await fight(table)
    for user, weapon in ((table.rin, "Beam"), (table.jun, "Missile")):
        await table.slash(user, "attack", weapon=weapon, target="Raider")
    await table.restart()
    for expected in (["Missile"], ["Beam", "Missile"]):
        await table.slash(table.gm, "battle undo")
        titles = [embed.title or "" for message in table.public for embed in message.embeds]
        assert [
            title.split()[4] for title in titles if title.startswith("↩ (undone) ") and "fires" in title
        ] == expected


async def test_a_forecast_names_the_ships_that_take_no_part(table, monkeypatch):
    monkeypatch.setattr(runner, "RUNS", 10)
    await fight(table, raider(), raider("Reserve", visibility="held"))
    table.env.settle_timeout = runner.KILL_AFTER_SECONDS - 1
    forecast = await table.slash(table.gm, "battle forecast")
    refused(forecast, "taking no part in this forecast: Reserve")
    assert text(forecast).count("Reserve") == 1
