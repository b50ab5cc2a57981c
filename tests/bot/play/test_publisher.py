"""Telling the channel, through Discord's errors. Kills and stalls need the real process: see test_service.py."""

import discord
import pytest

from bot.play import deadlines
from tests.support.battles import raider
from tests.support.situations import fight, under_way
from tests.support.table import controls, refused, shown, text

CALLBACK, SEND = ("POST", "/interactions/*/callback"), ("POST", "/channels/*/messages")


def fail(table, route, status, code=0, times=1):
    table.may_go_unanswered = True
    table.env.inject_error(*route, status=status, code=code, times=times)


def sends(table):
    return sum(request.method == "POST" and request.path.endswith("/messages") for request in table.env.http_requests)


def told(table, words="Kestrel passes"):
    return sum(text(message).count(words) for message in table.public)


@pytest.mark.parametrize(("status", "code"), [(404, 10062), (404, 10015), (401, 50027), (500, 0)])
async def test_a_dead_interaction_is_answered_through_the_channel(table, status, code):
    await under_way(table)
    fail(table, CALLBACK, status, code)
    await table.press(table.gm, "pass")
    assert told(table) == 1
    assert "Round 1" in text(table.live)


async def test_already_acknowledged_is_ignored_unless_it_was_our_lost_deferral(table):
    await under_way(table)
    fail(table, CALLBACK, 400, 40060)
    await table.slash(table.gm, "battle advance")
    assert sends(table) == 0
    panel = await table.slash(table.gm, "gm panel")
    fail(table, CALLBACK, 400, 40060, times=2)
    await table.press(table.gm, "advance", panel)
    assert told(table) == 1


@pytest.mark.parametrize(("status", "code"), [(404, 10008), (400, 30046), (400, 50083)])
async def test_a_message_that_cannot_be_trimmed_is_skipped(table, status, code):
    await under_way(table)
    table.env.inject_error("PATCH", "/channels/*/messages/*", status=status, code=code, times=None)
    assert "Kestrel passes" in text(await table.press(table.gm, "pass"))


@pytest.mark.parametrize("recovery", ["retry", "restart", "next action"])
@pytest.mark.parametrize(
    ("command", "words"), [("battle advance", "Kestrel passes"), ("battle end", "The battle is over")]
)
async def test_what_was_committed_but_never_shown_is_posted_once(table, recovery, command, words):
    await under_way(table)
    fail(table, CALLBACK, 500)
    fail(table, SEND, 500)
    await table.slash(table.gm, command)
    assert told(table, words) == 0
    if recovery == "restart":
        await table.restart()
    elif recovery == "next action":
        await table.slash(table.gm, "battle status")
    await table.env.advance_time(11)
    await table.restart(away=1000)
    assert told(table, words) == 1


async def test_retries_come_to_an_end(table):
    await under_way(table)
    fail(table, CALLBACK, 500)
    fail(table, SEND, 500, times=None)
    await table.slash(table.gm, "battle advance")
    await table.env.advance_time(86_400)
    assert sends(table) == 1 + len(deadlines.RETRY_SECONDS)


async def test_a_turn_that_was_never_shown_does_not_time_out(table):
    await under_way(table, timer="1m")
    fail(table, CALLBACK, 500)
    fail(table, SEND, 500)
    await table.slash(table.gm, "battle advance")
    await table.restart(away=3600)
    await table.env.advance_time(30)
    assert told(table) == 1
    assert told(table, "Time is up") == 0


@pytest.mark.parametrize(
    ("status", "code", "words"),
    [
        (404, 10004, "could not find"),
        (403, 50001, "not allowed"),
        (403, 50013, "not allowed"),
        (403, 160005, "was locked"),
    ],
)
async def test_the_timer_stops_where_the_bot_cannot_post_and_the_next_caller_is_told(table, status, code, words):
    await under_way(table, timer="1m")
    fail(table, SEND, status, code)
    await table.env.advance_time(3600)
    await table.restart(away=3600)
    assert sends(table) == 1
    assert told(table, "Time is up") == 0
    refused(await table.slash(table.rin, "battle status"), words)
    await table.env.advance_time(59)
    assert told(table, "Time is up") == 0
    await table.env.advance_time(2)
    assert told(table, "Time is up") == 1


async def test_commands_work_where_the_bot_may_not_post_and_the_timers_need_is_explained(table):
    bot = table.env.backend.bot_user.id
    table.env.backend.get_guild(table.guild.id).members[bot].role_ids.clear()
    muted = {table.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    table.channel = table.guild.create_text_channel("muted", overwrites=muted)
    await under_way(table)
    assert controls(table.live, "act")
    refused(await table.slash(table.gm, "battle settings", timer="1m"), "give me: Send Messages")


async def test_automod_blocks_a_result_but_not_the_battle(table):
    await under_way(table)
    fail(table, CALLBACK, 400, 200000)
    refused(await table.slash(table.gm, "act pass", say="a rude word"), "AutoMod blocked a name")
    assert "rude" not in text(await table.slash(table.gm, "battle status"))


async def test_a_deleted_live_message_comes_back(table):
    await fight(table, raider(dp=99))
    for command in ("battle status", "battle advance"):
        table.env.backend.delete_message(table.channel.id, table.live.id)
        assert controls(shown(await table.slash(table.gm, command)), "act")


async def test_players_are_pinged_once_as_their_turn_starts_or_never(table):
    assert set(shown(await fight(table)).message.raw_mentions) == {table.rin.id, table.jun.id}
    assert not shown(await table.press(table.rin, "pass")).content
    called = shown(await table.press(table.jun, "pass")).content
    assert called == f"{table.gm.mention} Your move: Raider's turn in round 1."
    await table.slash(table.gm, "battle settings", pings=False)
    assert not shown(await table.press(table.gm, "pass")).content
