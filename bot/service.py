"""`cannonade run`: from logging in to a clean stop, with the chores in between."""

import asyncio
import gc
import logging
import signal
from collections.abc import Callable
from contextlib import suppress

import aiohttp
import discord
import yarl
from discord.gateway import DiscordWebSocket

from bot.client import Cannonade
from bot.health import BEAT_SECONDS
from bot.play import deadlines
from bot.settings import Settings
from bot.ui.durations import DAY_SECONDS
from data.store.database import Database, Unavailable
from data.store.shard_locks import claim_shards
from rules.refusal import Refusal

log = logging.getLogger(__name__)

DRAIN_SECONDS = 8
"""Docker allows ten before it kills."""
CLOSE_CAUSES = {4004: "token", 4010: "shard", 4011: "sharding", 4013: "intents", 4014: "intents"}


async def _chores(bot: Cannonade) -> None:
    """Touch the heartbeat while the gateway and the database answer, and forget old battles once a day."""
    await bot.wait_until_ready()
    swept = 0.0
    while True:
        try:
            if deadlines.now() - swept > DAY_SECONDS:
                await bot.journal.forget_ended(deadlines.now() - bot.settings.retention_days * DAY_SECONDS)
                swept = deadlines.now()
            await bot.servers.settings(0)
            if not any(shard.is_closed() for shard in bot.shards.values()):
                bot.settings.heartbeat.touch()
        except (Unavailable, OSError) as error:
            log.warning("Unhealthy: %r", error.__cause__ or error)
        await asyncio.sleep(BEAT_SECONDS)


async def _connect(bot: Cannonade, logged_in: Callable[[str], None]) -> None:
    try:
        await bot.login(bot.settings.token.get_secret_value())
        logged_in(bot.invite_link)
        gc.collect()
        gc.freeze()  # All that is loaded by now stays, and walking it would pause every channel.
        await bot.connect()
    except discord.LoginFailure:
        raise Refusal("wrong-token") from None
    except discord.PrivilegedIntentsRequired:
        raise Refusal("gateway-closed", code=4014, cause="intents") from None
    except discord.ConnectionClosed as closed:
        raise Refusal("gateway-closed", code=closed.code, cause=CLOSE_CAUSES.get(closed.code, "other")) from None
    except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
        raise Refusal("discord-unreachable", cause=str(error)[:200]) from None


async def _serve(settings: Settings, logged_in: Callable[[str], None]) -> None:
    loop = asyncio.get_running_loop()
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        try:
            loop.add_signal_handler(number, stop.set)
        except NotImplementedError:  # Windows
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    database = await Database.open(settings.database)
    try:
        async with Cannonade(settings, database) as bot:
            connection = asyncio.create_task(_connect(bot, logged_in))
            others = [asyncio.create_task(stop.wait()), asyncio.create_task(_chores(bot))]
            await asyncio.wait([connection, others[0]], return_when=asyncio.FIRST_COMPLETED)
            await bot.intake.drain(DRAIN_SECONDS)
            bot.alarms.clear()
            for task in (connection, *others):
                task.cancel()
            with suppress(asyncio.CancelledError):
                await connection
    finally:
        await database.close()
        with suppress(OSError):
            settings.heartbeat.unlink()


def run(settings: Settings, logged_in: Callable[[str], None]) -> None:
    token = settings.token.get_secret_value()
    if not token:
        raise Refusal("no-token")
    if not (token.isascii() and token.isprintable()):
        raise Refusal("wrong-token")
    if settings.api_url:
        discord.http.Route.BASE = settings.api_url.rstrip("/")
    if settings.gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(settings.gateway_url)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    with claim_shards(settings.database, settings.shard_ids, settings.shard_count):
        asyncio.run(_serve(settings, logged_in))
