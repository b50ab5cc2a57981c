"""Files that do not get through."""

import asyncio

import discord

from bot.interactions import context
from tests.support.situations import two_sides
from tests.support.solomon import night
from tests.support.table import refused, shown, text


def with_files(monkeypatch, hindrance):
    """Awaits the hindrance before each request that has a file."""

    def hinder(owner, name):
        original = getattr(owner, name)

        async def hindered(*arguments, **options):
            if options.get("files") or options.get("attachments"):
                await hindrance()
            return await original(*arguments, **options)

        monkeypatch.setattr(owner, name, hindered)

    hinder(discord.InteractionResponse, "send_message")
    hinder(discord.Interaction, "edit_original_response")
    hinder(discord.Webhook, "send")
    hinder(discord.PartialMessageable, "send")
    hinder(discord.PartialMessage, "edit")


async def test_a_download_is_waited_for_and_then_says_that_it_failed(table, monkeypatch):
    await table.start()
    monkeypatch.setattr(context, "STALL_SECONDS", 0.2)
    with_files(monkeypatch, lambda: asyncio.sleep(0.4))
    assert await table.export()
    monkeypatch.setattr(context, "UPLOAD_SECONDS", 0.2)
    refused(await table.slash(table.gm, "battle export"), "failed or took too long")


async def test_where_uploads_are_limited_the_board_comes_without_its_map(table, monkeypatch):
    async def limited():
        response = type("Response", (), {"status": 403, "reason": "Forbidden"})
        raise discord.Forbidden(response, {"code": 400001, "message": "Access to file uploads has been limited"})

    with_files(monkeypatch, limited)
    await two_sides(table, night())
    for message in (table.live, shown(await table.press(table.rin, "orders"))):
        assert "Discord has limited uploads" in text(message)
        assert message.components
        assert not message.attachments
