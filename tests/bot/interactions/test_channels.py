"""discord.py's real rate limiting, against the stand-in."""

import asyncio

import discord as library
import pytest
from aiohttp import web

from bot.interactions import channels as module
from bot.interactions.intake import Intake
from bot.ui.cards import notice
from tests.support.stand_in import TOKEN, responding, stalling, stand_in, words

CHANNEL = 5


@pytest.fixture
async def discord():
    async with stand_in() as started:
        yield started


@pytest.fixture
async def intake(discord, monkeypatch):
    monkeypatch.setattr(library.http.Route, "BASE", f"{discord.url}/api/v10")
    monkeypatch.setattr(module, "STALL_SECONDS", 0.1)
    monkeypatch.setattr(module, "PATIENCE_SECONDS", 0.1)
    async with library.Client(intents=library.Intents.none()) as client:
        await client.login(TOKEN)
        yield (intake := Intake(client))
        await intake.drain(10)


async def test_a_global_rate_limit_that_outlasts_a_post_does_not_stop_later_ones(discord, intake, monkeypatch):
    discord.fail("POST", "/messages", responding(429, retry_after=0.4, **{"global": True}))
    with pytest.raises(TimeoutError):
        await intake.channels.send(CHANNEL, notice("first"), "1")
    monkeypatch.setattr(module, "STALL_SECONDS", 10)
    await intake.channels.send(CHANNEL + 1, notice("elsewhere"), "2")
    await intake.channels.send(CHANNEL, notice("first"), "1")
    assert [words(body).strip() for body in discord.posted[CHANNEL]] == ["first"]


async def test_a_post_that_went_another_way_is_deleted_when_it_arrives(discord, intake):
    discord.fail("POST", "/messages", stalling(released := asyncio.Event()))
    assert await intake.channels.send_now_or_never(CHANNEL, notice("late"), "1") is None
    assert await intake.channels.send_now_or_never(CHANNEL, notice("not even tried"), "2") is None
    released.set()
    await intake.drain(10)
    assert discord.calls["POST", "channels"] == discord.calls["DELETE", "channels"] == 1


async def test_of_the_edits_that_wait_the_newest_wins_and_a_trim_is_never_lost_among_them(discord, intake):
    discord.fail("PATCH", "/messages/", stalling(released := asyncio.Event()))
    intake.channels.edit(CHANNEL, 1, notice("first"))
    await discord.until(lambda: not discord.faults)
    intake.channels.trims_a_second = 0
    intake.channels.edit(CHANNEL, 1, notice("second"))
    intake.channels.trim(CHANNEL, 1, notice("trimmed"))
    released.set()
    await intake.drain(10)
    assert [words(body).strip() for body in discord.edits] == ["first", "trimmed"]


@pytest.mark.parametrize(("rate", "made"), [(module.TRIMS_A_SECOND, 15), (1000, module.MOST_EDITS_WAITING)])
async def test_trims_are_limited_by_the_second_and_by_how_many_wait(discord, intake, rate, made):
    intake.channels.trims_a_second = rate
    for message in range(100):
        intake.channels.trim(message, message, notice("trimmed"))
    await intake.drain(10)
    assert discord.calls["PATCH", "channels"] == made


async def test_where_it_was_forbidden_nothing_optional_is_tried_again_at_once(discord, intake, monkeypatch):
    monkeypatch.setattr(module, "PATIENCE_SECONDS", 10)
    discord.fail("POST", "/messages", responding(403, 50001))
    for nonce in "12":
        assert await intake.channels.send_now_or_never(CHANNEL, notice("result"), nonce) is None
    intake.channels.trim(CHANNEL, 1, notice("trimmed"))
    await intake.drain(10)
    assert discord.calls["POST", "channels"] == 1
    assert discord.calls["PATCH", "channels"] == 0


async def test_a_post_whose_answer_was_lost_is_not_posted_again_another_way(discord, intake, monkeypatch):
    monkeypatch.setattr(module, "PATIENCE_SECONDS", 10)

    async def cut_off():
        return web.Response(body=b"not gzip", headers={"Content-Encoding": "gzip"})

    discord.fail("POST", "/messages", cut_off)
    assert await intake.channels.send_now_or_never(CHANNEL, notice("result"), "1")
