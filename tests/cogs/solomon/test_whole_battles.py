import pytest

from data.records import read_record, replay_all
from rules.dice.source import ListedDice
from tests.support.situations import two_sides
from tests.support.table import controls, shown, text


@pytest.mark.parametrize("scenario", ["savo-island", "destroyer-action"])
async def test_a_first_salvo_takes_three_interactions_on_auto(table, scenario):
    await table.start(scenario)
    await table.press(table.gm, "begin")
    assert "Straddle on" in text(await table.press(table.gm, "auto"))
    assert table.taps == 3


@pytest.mark.parametrize("language", ["en", "ja"])
async def test_savo_island_to_its_end_by_buttons(table):
    await two_sides(table, "savo-island")
    for phase in range(30):
        if (state := await table.state()).outcome:
            break
        if phase == 4:
            await table.restart()
        for number, user in enumerate((table.rin, table.jun)):
            if state.phase == "end":
                await user.click(table.live, custom_id=controls(table.live, "done")[number]["custom_id"])
                continue
            screen = shown(await user.click(table.live, custom_id=controls(table.live, "orders")[number]["custom_id"]))
            if targets := controls(screen, "fire-at"):
                screen = await table.choose(user, "fire-at", screen, targets[0]["options"][0]["label"])
            elif controls(screen, "helm"):
                screen = await table.press(user, "helm", screen)
            if not controls(shown(screen) if hasattr(screen, "followups") else screen, "ready"):
                screen = shown(
                    await user.click(table.live, custom_id=controls(table.live, "orders")[number]["custom_id"])
                )
            await table.press(user, "ready", screen)
        assert [file.filename for file in table.live.attachments] == ["plot.png"]
    record = read_record(await table.export(table.jun))
    assert state.turn == 8
    assert any(ship.damage for ship in state.ships)
    assert replay_all(record, ListedDice()).state == record.state == state


async def test_savo_island_to_its_end_by_autopilot(table):
    await table.start("savo-island")
    await table.slash(table.gm, "gm autopilot", who="both")
    assert "🏁" in text(await table.press(table.gm, "begin"))
