import pytest

from data.records import read_record, replay_all
from rules.dice.source import ListedDice
from rules.solomon.readiness import awaited
from tests.support.situations import two_sides
from tests.support.solomon import open_orders
from tests.support.table import controls, refused, shown, text


@pytest.mark.parametrize("scenario", ["savo-island", "destroyer-action"])
async def test_a_first_salvo_takes_three_interactions_on_auto(table, scenario):
    await table.start(scenario)
    await table.press(table.gm, "begin")
    assert "🎯" in text(await table.press(table.gm, "auto"))
    assert table.taps == 3
    assert "Straddle on" in await table.details()


async def give_an_order(table, user, screen, turn):
    if targets := controls(screen, "fire-at"):
        return shown(await table.choose(user, "fire-at", screen, targets[0]["options"][0]["value"]))
    for verb in ("launch", "bluff", "helm" if turn > 1 else "nothing"):
        if controls(screen, verb):
            return shown(await table.press(user, verb, screen))
    return screen


@pytest.mark.parametrize("language", ["en", "ja"])
async def test_two_players_finish_vella_lavella_by_buttons(table):
    await two_sides(table, "vella-lavella")
    players = {"japan": table.rin, "allies": table.jun}
    visits = 0
    while not (state := await table.state()).outcome:
        if (visits := visits + 1) == 6:
            await table.restart()
        side = awaited(state)[0]
        screen = await open_orders(table, players[side], side)
        if state.turn < 4:
            screen = await give_an_order(table, players[side], screen, state.turn)
        await table.press(players[side], "ready" if state.turn < 4 else "ready-for-turn", screen)
        assert [file.filename for file in table.live.attachments] == ["plot.png"]
    record = read_record(await table.export(table.jun))
    assert {"move", "fire", "launch"} <= {step["do"] for step in record.steps}
    assert replay_all(record, ListedDice()).state == record.state == state


async def test_savo_island_on_autopilot_ends_with_a_track_chart(table):
    await table.start("savo-island")
    await table.slash(table.gm, "gm autopilot", who="both")
    assert "🏁" in text(await table.press(table.gm, "begin"))
    files = await table.download(await table.slash(table.rin, "battle export", format="report"))
    report = files["battle-1.md"].decode()
    assert report.count("House values") == 1
    assert report.splitlines()[-3] == "![Track chart](battle-1-tracks.png)"
    await table.slash(table.gm, "battle end")
    assert await table.public[-1].attachments[0].read() == files["battle-1-tracks.png"]
    earlier = report.replace("the plot and its torpedo rules", "and the plot,").encode()
    refused(await table.slash(table.gm, "battle start", file=("battle-1.md", earlier)), "report")
