"""The welcome."""

import discord
import pytest
from simcord.backend import serializers

from tests.support.table import controls, text


async def join(table, guild=None, **changes):
    """Discord tells of a joining with a server that does not say whether it is available."""
    backend = table.env.backend
    payload = serializers.guild_create_payload(backend, backend.guilds[(guild or table.guild).id]) | changes
    payload.pop("unavailable", None)
    backend.emit("GUILD_CREATE", payload)
    await table.env.settle()


def welcomes(channel):
    return [message for message in channel.history() if controls(message, "play-now")]


async def test_once_and_never_on_a_restart_or_a_repeat(table):
    await table.restart()
    assert not welcomes(table.channel)
    await join(table)
    await join(table)
    await table.restart(away=3600)
    await join(table)
    (welcome,) = welcomes(table.channel)
    assert len(text(welcome)) < 400
    await table.press(table.rin, "play-now", welcome)
    assert (await table.state()).ships[0].players == [table.rin.id]
    assert welcomes(table.channel)


async def test_in_the_servers_language(table):
    await join(table, preferred_locale="ja")
    assert controls(welcomes(table.channel)[0], "play-now")[0]["label"] == "今すぐ遊ぶ"


@pytest.mark.parametrize(("system", "expected"), [(None, "general"), ("rules", "general"), ("lounge", "lounge")])
async def test_where_it_and_the_members_may_post(table, system, expected):
    guild = table.env.create_guild("New")
    silent = {guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    channels = {"rules": guild.create_text_channel("rules", overwrites=silent)}
    channels |= {name: guild.create_text_channel(name) for name in ("general", "lounge")}
    await join(table, guild, system_channel_id=system and str(channels[system].id))
    assert [name for name, channel in channels.items() if welcomes(channel)] == [expected]


async def test_a_server_without_a_channel_is_welcomed_when_it_invites_the_bot_again(table):
    guild = table.env.create_guild("New")
    await join(table, guild)
    channel = guild.create_text_channel("general")
    await join(table, guild)
    assert len(welcomes(channel)) == 1
    table.env.backend.emit("GUILD_DELETE", {"id": str(guild.id)})
    await table.env.settle()
    await join(table, guild)
    assert len(welcomes(channel)) == 2
