from tests.support.battles import HIT, raider
from tests.support.situations import fight, more
from tests.support.table import refused, shown, text


async def test_the_forecast_and_the_odds(table, monkeypatch):
    monkeypatch.setattr("bot.forecast.runner.RUNS", 200)
    await table.start()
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
    refused(await table.slash(table.jun, "battle export", battle=first["value"]), "record is the GM's")
    other = table.guild.create_text_channel("other")
    refused(await table.slash(table.gm, "battle log", other, battle=first["value"]), "no such battle")
    refused(await table.slash(table.gm, "battle log", battle="9" * 30), "matches no battle")
