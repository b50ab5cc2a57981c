"""The first minute."""

import re

import pytest

from data.records import read_record, replay_all
from rules.dice.source import ListedDice
from tests.support.campaign import all_text
from tests.support.situations import fight, from_help, play_it_out, take_a_turn
from tests.support.table import controls, posted_for, refused, shown, text

WAYS = ["play-now", "play-night", "play-gm"]


def lessons(message):
    return re.findall("^👉 .*", text(message), re.MULTILINE)


@pytest.mark.parametrize(("language", "story", "working"), [("en", "You owe", "Attack"), ("ja", "借金", "命中力")])
async def test_the_first_attack_is_the_third_tap(table, story, working):
    help_ = await table.slash(table.rin, "help")
    table.taps = 0
    await table.press(table.rin, "play-now", help_)
    assert story in text(table.live)
    fired = await table.press(table.rin, "fire", await table.press(table.rin, "act"))
    assert (table.taps, working in text(fired), story in text(fired)) == (3, True, False)
    record = read_record(await table.export(table.rin))
    assert replay_all(record, ListedDice()).state == record.state


async def test_friends_join_with_one_press_until_the_seats_are_full(table):
    await from_help(table, user=table.rin)
    await table.restart()
    assert "Kai is aboard" in text(await table.press(table.jun, "crew"))
    await from_help(table, user=table.mika)
    await table.press(table.gm, "crew")
    assert (await table.state()).ships[0].players == [table.rin.id, table.jun.id, table.mika.id, table.gm.id]
    assert controls(shown(await table.press(table.admin, "crew")), "new-character")
    assert "has a battle already" in all_text(await from_help(table, user=table.admin))


async def test_two_who_press_at_once_are_in_one_battle(table):
    helps = {user: shown(await table.slash(user, "help")) for user in (table.rin, table.jun)}
    await table.press_together(*((user, one, controls(one, "play-now")[0]["custom_id"]) for user, one in helps.items()))
    battle = await table.battle()
    assert (battle.id, sorted(battle.state.ships[0].players)) == (1, [table.rin.id, table.jun.id])


@pytest.mark.parametrize("verb", WAYS)
@pytest.mark.parametrize("there", ["a fight", "an empty lobby"])
async def test_in_a_channel_that_has_a_battle_they_lead_to_it(table, verb, there):
    await (fight(table) if there == "a fight" else table.slash(table.gm, "battle start"))
    before = await table.battle()
    for user in (table.mika, table.gm):
        board = table.live
        led = await from_help(table, verb, user)
        assert posted_for(led).id == table.live.id != board.id
        assert bool(controls(shown(led), "end")) == (user is table.gm)
    after = await table.battle()
    assert (after.id, after.number, after.state) == (before.id, before.number, before.state)


async def test_the_night_action_is_against_the_bot_and_its_opening_cannot_be_undone(table):
    await from_help(table, "play-night", table.rin)
    state = await table.state()
    assert (state.sides["japan"].players, state.sides["allies"].autopilot) == ([table.rin.id], True)
    assert [button["label"] for button in controls(table.live, "orders")] == ["Orders: Japan"]
    refused(await table.slash(table.rin, "battle undo"), "how the battle was opened")
    await play_it_out(table, table.rin)
    record = read_record(await table.export(table.rin))
    assert replay_all(record, ListedDice()).state == record.state


async def test_a_gm_gets_the_lobby_and_no_lessons(table):
    await table.slash(table.admin, "server settings", language="ja", pings=False)
    await from_help(table, "play-gm")
    await table.choose(table.gm, "open", None, "first-contact")
    await table.press(table.gm, "begin")
    arrangements = (await table.battle()).arrangements
    assert (arrangements.language, arrangements.pings, lessons(table.live)) == ("ja", False, [])


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("verb", WAYS[:2])
async def test_it_teaches_a_line_at_a_time_and_none_twice_even_in_the_next_game(table, verb):
    await from_help(table, verb)
    taught = []
    for _ in range(2):
        while not (await table.state()).outcome:
            assert len(lessons(table.live)) <= 1
            taught += lessons(table.live)
            await take_a_turn(table)
        await table.slash(table.gm, "battle end")
        await table.restart()
        await table.press(table.gm, "play-again")
        await table.press(table.gm, "begin")
    assert len(set(taught)) == len(taught) >= 6


async def test_the_adventure_teaches_however_it_is_opened(table):
    await table.slash(table.rin, "battle start", scenario="adventure-1")
    await table.slash(table.rin, "crew join", character="Noa")
    assert "Press Act" in text(await table.press(table.rin, "begin"))
