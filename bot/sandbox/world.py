"""The offline Discord: one server, its people and its clock."""

import time
from typing import NamedTuple

import discord
import simcord

from bot.ui.markup import plain
from bot.ui.translations import Translations
from data.catalog import Language

LOCALES: dict[Language, str] = {"en": "en-US", "ja": "ja"}
CHANNELS = ("battle", "battle-2")
GUILD = 1 << 60


class World(NamedTuple):
    channels: list[simcord.ChannelHandle]
    gm: simcord.MemberActor
    players: list[simcord.MemberActor]


def build_world(env: simcord.Env, t: Translations) -> World:
    """Before the bot starts or the clock moves, simcord counts its ids up from a fixed one.

    Kept databases hold these ids, so anything new must be created last.
    """
    env.backend.bot_user.name = "Cannonade"
    guild = env.create_guild("Cannonade", id=GUILD)
    admin = guild.create_role("GM", permissions=discord.Permissions(manage_guild=True))
    gm = guild.add_member(env.create_user("GM"), roles=[admin])
    players = [guild.add_member(env.create_user(t(f"sandbox-player-{number}"))) for number in (1, 2)]
    channels = [guild.create_text_channel(name, topic=plain(t("sandbox-topic"))) for name in CHANNELS]
    return World(channels, gm, players)


class Clock:
    """simcord's clock starts at the same instant in every run, and stands still. Its ids are made from that clock."""

    def __init__(self, newest_id: int) -> None:
        """Starts at the present, or after the newest stored id if the computer's clock has been put back."""
        start = max(time.time(), discord.utils.snowflake_time(newest_id).timestamp() + 1)
        self._offset = start - time.perf_counter()

    def catch_up(self, env: simcord.Env, number: int) -> None:
        """Each channel keeps to milliseconds of its own, so that two never make the same id."""
        milliseconds = int((self._offset + time.perf_counter()) * 1000)
        milliseconds -= (milliseconds - number) % len(CHANNELS)
        middle = (milliseconds + 0.5) / 1000
        env.backend.advance_clock(max(0, middle - env.now().timestamp()))
