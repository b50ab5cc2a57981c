"""The real bot in simcord's browser channel, on a database that is thrown away afterwards."""

import asyncio
import signal
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

import discord
import simcord
from simcord import interactions

from bot.client import Cannonade
from bot.settings import Settings
from bot.ui.markup import plain
from bot.ui.translations import translations_in
from data.catalog import Language
from data.store.database import Database
from rules.dice.source import Dice
from rules.refusal import Refusal

SETTLE_SECONDS = 8
"""The page waits this long for the bot, and also for any timer that is due by then."""
LOCALES: dict[Language, str] = {"en": "en-US", "ja": "ja"}


@contextmanager
def speaking(language_of_user: Callable[[int], Language]) -> Iterator[None]:
    """simcord's users all speak English, unless their payloads are changed on the way."""
    original = interactions.base_payload

    def with_locale(*arguments: Any, **options: Any) -> Any:
        record, payload = original(*arguments, **options)
        return record, payload | {"locale": LOCALES[language_of_user(options["user_id"])]}

    with patch.object(interactions, "base_payload", with_locale):
        yield


@asynccontextmanager
async def sandbox(language: Language, port: int | None, dice: Dice | None = None) -> AsyncIterator[simcord.Preview]:
    t = translations_in(language)
    with TemporaryDirectory(prefix="cannonade-") as folder, speaking(lambda _: language):
        settings = Settings(database=Path(folder) / "sandbox.db", shard_count=1, shard_ids=[0])
        database = await Database.open(settings.database)
        try:
            bot = Cannonade(settings, database, dice)
            bot.forecast_runner.seconds = SETTLE_SECONDS // 2
            async with simcord.run(bot, check_errors=False, settle_timeout=SETTLE_SECONDS) as env:
                env.backend.bot_user.name = "Cannonade"
                guild = env.create_guild("Cannonade")
                channel = guild.create_text_channel("battle", topic=plain(t("sandbox-topic")))
                admin = guild.create_role("GM", permissions=discord.Permissions(manage_guild=True))
                gm = guild.add_member(env.create_user("GM"), roles=[admin])
                players = [guild.add_member(env.create_user(t(f"sandbox-player-{number}"))) for number in (1, 2)]
                await env.settle()
                await gm.slash(channel, "battle start", scenario="first-contact")
                for player, seat in zip(players, (t("sandbox-seat-1"), t("sandbox-seat-2")), strict=True):
                    await player.slash(channel, "crew join", character=str(seat))
                viewers = [gm, *players]
                async with env.preview(
                    channel, viewers=viewers, layout="channel", locale=LOCALES[language], port=port
                ) as page:
                    yield page
        finally:
            await database.close()


async def serve(language: Language, port: int | None, opened: Callable[[str], None]) -> None:
    if task := asyncio.current_task():
        with suppress(NotImplementedError):  # Windows
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
    try:
        with suppress(asyncio.CancelledError):
            async with sandbox(language, port) as page:
                opened(page.url)
                await page.wait_closed()
    except (OSError, simcord.SetupError) as error:
        raise Refusal("sandbox-failed", cause=str(error)) from None
