"""`cannonade run`: from logging in to a clean stop, with the chores in between."""

import asyncio
import gc
import logging
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from http import HTTPStatus

import aiohttp
import discord
import yarl
from discord.gateway import DiscordWebSocket

from bot.app.client import Cannonade
from bot.app.health import BEAT_SECONDS
from bot.app.settings import Settings
from bot.app.upkeep import close_idle_battles
from bot.interactions.failures import DELIVERY_ERRORS
from bot.ui.durations import DAY_SECONDS
from data.store.database import Database, Unavailable
from data.store.ownership import claim_alone, claim_shards, hand_over, require_owner, survey_for_a_bot
from rules.refusal import Refusal

log = logging.getLogger(__name__)

DRAIN_SECONDS = 8
"""Docker allows ten before it kills."""
LONGEST_PAUSE_SECONDS = 120
REFUSED_SECONDS = 300
SWITCH_SECONDS = 0.002
"""How long a lane's thread may keep the event loop waiting each time. Python's own 5 ms adds up to a slow answer."""
CLOSE_CAUSES = {4004: "token", 4010: "shard", 4011: "sharding", 4013: "intents", 4014: "intents"}


async def _daily(bot: Cannonade) -> None:
    await close_idle_battles(bot.referee, bot.journal, bot.settings)
    if bot.settings.retention_days:
        cutoff = discord.utils.utcnow() - timedelta(days=bot.settings.retention_days)
        await bot.journal.forget_ended(cutoff.timestamp())
        await bot.journal.interlude.drop_before(discord.utils.time_snowflake(cutoff))
    await bot.membership.review()
    await bot.finish_erasures()
    for guild in bot.guilds:
        if not guild.unavailable:
            await bot.deleted_channels.review(guild)


def _is_connected(bot: Cannonade) -> bool:
    return not any(shard.is_closed() for shard in bot.shards.values())


async def _sweep(bot: Cannonade) -> None:
    """At the start, and then once a day."""
    await bot.wait_until_ready()
    while True:
        wait = BEAT_SECONDS
        try:
            if _is_connected(bot):
                await _daily(bot)
                wait = DAY_SECONDS
        except Unavailable as error:
            log.warning("Could not tidy up yet: %r", error.__cause__)
        except Exception:
            log.exception("Unexpected error")
            wait = DAY_SECONDS
        await asyncio.sleep(wait)


async def _beat(bot: Cannonade) -> None:
    """Touch the heartbeat while the gateway, Discord's API and the database answer."""
    await bot.wait_until_ready()
    while True:
        try:
            await bot.servers.settings(0)
            await asyncio.shield(bot.application_info())  # It waits out a global rate limit, as every post would.
            if _is_connected(bot) and not bot.intake.channels.is_held_up:
                bot.settings.heartbeat.touch()
        except (Unavailable, OSError, *DELIVERY_ERRORS) as error:
            log.warning("Unhealthy: %r", error.__cause__ or error)
        await asyncio.sleep(BEAT_SECONDS)


class _Unreachable(Exception):
    """Discord did not answer the login, and may later."""


@contextmanager
def _explaining(settings: Settings) -> Iterator[None]:
    """Why Discord turned a login down."""
    try:
        yield
    except discord.LoginFailure:
        raise Refusal("wrong-token") from None
    except (discord.PrivilegedIntentsRequired, discord.ConnectionClosed) as closed:
        code = closed.code if isinstance(closed, discord.ConnectionClosed) else 4014
        if CLOSE_CAUSES.get(code) != "token":
            settings.turned_away.touch()
        raise Refusal("gateway-closed", code=code, cause=CLOSE_CAUSES.get(code, "other")) from None
    except discord.HTTPException as error:
        if error.status < HTTPStatus.INTERNAL_SERVER_ERROR and error.status != HTTPStatus.TOO_MANY_REQUESTS:
            raise Refusal("discord-unreachable", cause=str(error)[:200]) from None
        raise _Unreachable(error) from None
    except aiohttp.InvalidURL as error:
        raise Refusal("discord-unreachable", cause=str(error)[:200]) from None
    except (aiohttp.ClientError, OSError) as error:
        raise _Unreachable(error) from None


async def _application(settings: Settings) -> int:
    """The token's. It is asked before the database is opened, which could migrate a file that is another's."""
    with _explaining(settings):
        async with discord.Client(intents=discord.Intents(guilds=True)) as client:
            await client.login(settings.token.get_secret_value())
            return client.application_id or 0


async def _connect(bot: Cannonade, logged_in: Callable[[str], None]) -> None:
    with _explaining(bot.settings):
        await bot.login(bot.settings.token.get_secret_value())
        logged_in(bot.invite_link)
        gc.freeze()  # All that is loaded by now stays, and each walk of it would hold every channel for over 100 ms.
        await bot.connect()


async def _attempt(settings: Settings, stop: asyncio.Event, logged_in: Callable[[str], None]) -> None:
    found = await asyncio.to_thread(survey_for_a_bot, settings.database)
    asking = asyncio.create_task(_application(settings))
    stopped = asyncio.create_task(stop.wait())
    await asyncio.wait([asking, stopped], return_when=asyncio.FIRST_COMPLETED)
    stopped.cancel()
    if stop.is_set():
        return
    require_owner(found, asking.result(), settings.database)
    database = await Database.open(settings.database, shared=len(settings.shard_ids) < settings.shard_count)
    try:
        await _play(settings, database, stop, logged_in)
    finally:
        await database.close()


async def _play(settings: Settings, database: Database, stop: asyncio.Event, logged_in: Callable[[str], None]) -> None:
    """With a client of its own, since one whose login has failed cannot be used again."""
    async with Cannonade(settings, database) as bot:
        connection = asyncio.create_task(_connect(bot, logged_in))
        stopped = asyncio.create_task(stop.wait())
        chores = [asyncio.create_task(_beat(bot)), asyncio.create_task(_sweep(bot))]
        await asyncio.wait([connection, stopped], return_when=asyncio.FIRST_COMPLETED)
        for task in (stopped, *chores):
            task.cancel()
        bot.forecast_runner.stop()
        await bot.intake.drain(DRAIN_SECONDS)
        bot.alarms.clear()
        connection.cancel()
        with suppress(asyncio.CancelledError):
            await connection


def _pause_owed(settings: Settings) -> float:
    """Something that restarts the bot for ever must not use up its 1,000 logins a day, or Discord resets the token."""
    with suppress(OSError):
        return min(REFUSED_SECONDS, settings.turned_away.stat().st_mtime + REFUSED_SECONDS - time.time())
    return 0


async def _stops_within(stop: asyncio.Event, seconds: float) -> bool:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await stop.wait()
    return stop.is_set()


async def _serve(settings: Settings, logged_in: Callable[[str], None]) -> None:
    loop = asyncio.get_running_loop()
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        try:
            loop.add_signal_handler(number, stop.set)
        except NotImplementedError:  # Windows
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    pause = max(0, _pause_owed(settings))
    if pause:
        log.warning("Discord refused these shard settings a moment ago, so waiting %.0f s", pause)
    try:
        while not await _stops_within(stop, pause):
            try:
                await _attempt(settings, stop, logged_in)
                break
            except _Unreachable as error:
                pause = min(max(1, 2 * pause), LONGEST_PAUSE_SECONDS)
                log.warning("Cannot reach Discord, so trying again in %.0f s: %.200s", pause, error)
    finally:
        with suppress(OSError):
            settings.heartbeat.unlink()


def _prepare_to_log_in(settings: Settings) -> None:
    token = settings.token.get_secret_value()
    if not token:
        raise Refusal("no-token")
    if not (token.isascii() and token.isprintable()):
        raise Refusal("wrong-token")
    # discord.py has no documented way to another address.
    if settings.api_url:
        discord.http.Route.BASE = settings.api_url.rstrip("/")
    if settings.gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(settings.gateway_url)


def run(settings: Settings, logged_in: Callable[[str], None]) -> None:
    _prepare_to_log_in(settings)
    sys.setswitchinterval(SWITCH_SECONDS)
    with claim_shards(settings.database, settings.shard_ids, settings.shard_count):
        asyncio.run(_serve(settings, logged_in))


def adopt(settings: Settings) -> int:
    """Give the database to the token's application. Returns how many servers it holds."""
    _prepare_to_log_in(settings)
    if not settings.database.is_file():
        raise Refusal("no-database", path=str(settings.database))
    with claim_alone(settings.database):
        found = survey_for_a_bot(settings.database)
        try:
            hand_over(settings.database, asyncio.run(_application(settings)))
        except _Unreachable as error:
            raise Refusal("discord-unreachable", cause=str(error)[:200]) from None
    return len(found.guilds)
