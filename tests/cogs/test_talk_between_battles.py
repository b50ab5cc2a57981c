"""Talk that waits for the next battle, and taking a line back."""

import json

import pytest

from bot.app import service
from data.store import interlude
from tests.support.campaign import all_text, end
from tests.support.situations import erase, fight, forget, press_of
from tests.support.table import controls, refused, text


async def say(table, user, words, channel=None):
    return await table.slash(user, "say", channel, text=words)


async def lines(table, channel=None):
    exported = await table.download(await table.slash(table.gm, "battle export", channel))
    return [step["text"] for step in json.loads(*exported.values())["steps"] if step["do"] == "say"]


async def waiting(table):
    return [tuple(row) for row in await table.database.read("SELECT * FROM interlude")]


async def test_it_opens_the_next_story_in_its_channel_once_and_across_a_restart(table):
    other = table.guild.create_text_channel("other")
    await fight(table)
    await end(table)
    await say(table, table.rin, "Back to port.")
    await table.restart()
    await say(table, table.jun, "Drinks!")
    assert await lines(table) == []
    await table.start(channel=other)
    assert await lines(table, other) == []
    await table.start("vella-lavella")
    assert await lines(table) == ["Back to port.", "Drinks!"]
    refused(await table.slash(table.gm, "battle undo"), "how the battle was opened")
    await table.press(table.gm, "begin")
    await end(table)
    await table.start()
    assert await lines(table) == []


@pytest.mark.parametrize("scenario", ["first-contact", "savo-island"])
async def test_it_passes_through_an_empty_lobby_to_the_scenario_that_is_chosen_there(table, scenario):
    await say(table, table.rin, "Before.")
    await table.slash(table.gm, "battle start")
    meanwhile = await say(table, table.rin, "Meanwile.")
    await say(table, table.rin, "Meanwhile.")
    await table.slash(table.gm, "check", ability="mind", character="x")
    await table.choose(table.gm, "open", None, scenario)
    await table.press(table.rin, "unsay", meanwhile)
    assert await lines(table) == ["Before.", "Meanwhile."]
    assert len(await table.gm.autocomplete(table.channel, "battle log", "battle", "")) == 1


async def test_a_refused_start_loses_none_of_it(table):
    await say(table, table.rin, "Ready?")
    refused(await table.slash(table.gm, "battle start", scenario="nowhere"), "nowhere")
    await table.start()
    assert await lines(table) == ["Ready?"]


async def test_a_lobby_that_is_closed_without_a_fight_hands_it_on_and_keeps_its_own(table):
    slip = await say(table, table.rin, "Redy?")
    await say(table, table.rin, "Ready?")
    await table.start("swarm")
    await say(table, table.jun, "Wrong battle!")
    await end(table)
    assert await lines(table) == ["Wrong battle!"]
    await table.start()
    await table.press(table.rin, "unsay", slip)
    assert await lines(table) == ["Ready?"]


@pytest.mark.parametrize("when", ["waiting", "moved", "in the battle", "after its end"])
async def test_only_its_author_takes_a_line_back(table, when):
    if when in {"in the battle", "after its end"}:
        await fight(table)
    slip = await say(table, table.rin, "Hard to prot!")
    await say(table, table.rin, "Hard to port!")
    if when == "moved":
        await fight(table)
    if when == "after its end":
        await end(table)
    await table.restart()
    refused(await table.press(table.gm, "unsay", slip), "Only whoever said")
    assert "Hard to prot!" in text(await table.press(table.rin, "unsay", slip))
    if when == "waiting":
        await fight(table)
    assert await lines(table) == ["Hard to port!"]
    read = [*map(text, table.public), text(await table.slash(table.gm, "battle log"))]
    assert "prot" not in "".join(read) + (await table.export(format="html")).decode()


async def test_taking_a_line_back_twice_at_once_leaves_the_fight_and_its_undo_alone(table):
    await fight(table)
    await table.press(table.rin, "auto")
    before = await table.state()
    said = (await say(table, table.rin, "Oops")).response
    press = table.rin, said, controls(said, "unsay")[0]["custom_id"]
    await table.press_together(press, press)
    assert (await table.state(), await lines(table)) == (before, [])
    assert "That was: Rin fires" in text(await table.slash(table.gm, "battle undo"))
    await table.press_together(press_of(table, table.rin, "auto"))
    assert (await table.ship("Kestrel")).crew[0].acted


async def test_it_has_a_limit(table, monkeypatch):
    monkeypatch.setattr(interlude, "MOST_WAITING", 100)
    await say(table, table.rin, "Short.")
    assert "no room" in all_text(await say(table, table.rin, "Long. " * 10))
    await table.start()
    assert await lines(table) == ["Short."]


@pytest.mark.parametrize("moved", [False, True])
async def test_removing_ones_data_reaches_it(table, moved):
    await say(table, table.mika, "Mine.")
    await say(table, table.member(str(table.mika.id)), "A namesake.", table.guild.create_text_channel("other"))
    await say(table, table.jun, f"Hello <@{table.mika.id}>")
    if moved:
        await table.start()
    await forget(table, table.mika)
    assert "mika" not in str(await waiting(table))
    assert f'"{table.mika.id}":' not in str(await waiting(table))
    if not moved:
        await table.start()
    assert await lines(table) == ["Hello @?"]


@pytest.mark.parametrize("cause", ["erase", "channel", "retention"])
async def test_it_goes_as_a_battle_would(table, cause):
    async def upkeep():
        await service._daily(table.env.bot)

    await say(table, table.rin, "Anybody?")
    assert await waiting(table)
    if cause == "erase":
        await erase(table)
    elif cause == "channel":
        table.env.backend.delete_channel(table.channel.id)
        await table.env.settle()
    else:
        table.settings.retention_days = 1
        await table.as_the_bot(upkeep)
        assert await waiting(table)
        await table.env.advance_time(2 * 86_400)
        await table.as_the_bot(upkeep)
    assert not await waiting(table)
