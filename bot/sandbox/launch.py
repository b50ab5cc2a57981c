"""Opening the sandbox on its database. simcord allows an event loop one page, so the second channel has a thread."""

import asyncio
import signal
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import Future
from contextlib import ExitStack, asynccontextmanager, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import simcord

from bot.sandbox.channel import Evening, Room, open_room
from bot.sandbox.world import CHANNELS, GUILD, Clock, forgetful_menus, speaking, steady_pictures
from bot.ui.markup import Markup, plain
from bot.ui.translations import Translations, translations_in
from data.catalog import Language
from data.store.ownership import SANDBOX, Survey, claim_shards, survey
from data.store.schema import migrate
from rules.dice.source import Dice
from rules.refusal import Refusal


def _located(file: Path) -> Path:
    """No folder is created, so that a slip in one's name does not look like a lost campaign."""
    try:
        path = file.expanduser().resolve()
        usable = path.parent.is_dir() and (path.is_file() or not path.exists())
    except (OSError, RuntimeError):
        usable = False
    if not usable:
        raise Refusal("sandbox-path", path=str(file))
    return path


def _claim(path: Path, held: ExitStack) -> Survey:
    """A real bot's database is refused before anything could migrate it."""
    found = survey(path)
    if found.applications - {SANDBOX} or found.guilds - {GUILD}:
        raise Refusal("sandbox-real-database", path=str(path))
    held.enter_context(claim_shards(path, [0], 1))
    migrate(path)
    return found


@contextmanager
def claimed(file: Path | None) -> Iterator[tuple[Path, Survey]]:
    """The database, which no other process may use meanwhile, and what it held."""
    with ExitStack() as held:
        if file is None:
            file = Path(held.enter_context(TemporaryDirectory(prefix="cannonade-"))) / "sandbox.db"
        path = _located(file)
        try:
            found = _claim(path, held)
        except Refusal as refusal:
            if refusal.code == "unusable-database":  # Its advice is about a setting that the sandbox does not read.
                raise Refusal("sandbox-database", **refusal.details) from None
            raise
        yield path, found


def _link(number: int, address: str) -> Markup:
    return Markup(f"[#{CHANNELS[number]}]({address})")


async def _start_the_demo(room: Room, t: Translations) -> None:
    channel = room.world.channels[0]
    await room.world.gm.slash(channel, "battle start", scenario="first-contact")
    for player, seat in zip(room.world.players, (t("sandbox-seat-1"), t("sandbox-seat-2")), strict=True):
        await player.slash(channel, "crew join", character=str(seat))


async def _host_the_second(evening: Evening, first_address: str, address: Future[str]) -> None:
    try:
        async with open_room(evening, 1) as room:
            await room.say(evening.t("sandbox-other-channel", channel=_link(0, first_address)))
            address.set_result(room.page.url)
            await room.page.wait_closed()
    finally:
        evening.over.set()


@asynccontextmanager
async def _second_channel(evening: Evening, first_address: str) -> AsyncIterator[str]:
    address: Future[str] = Future()
    hosting = asyncio.create_task(
        asyncio.to_thread(lambda: asyncio.run(_host_the_second(evening, first_address, address)))
    )
    outcomes: list[asyncio.Future[Any]] = [hosting, asyncio.wrap_future(address)]
    try:
        await asyncio.wait(outcomes, return_when=asyncio.FIRST_COMPLETED)
        if hosting.done():
            hosting.result()
        yield address.result()
    finally:
        evening.over.set()
        await hosting


@asynccontextmanager
async def sandbox(
    language: Language,
    port: int | None,
    dice: Dice | None = None,
    *,
    database: Path | None = None,
    tell: Callable[[str], None] | None = None,
) -> AsyncIterator[simcord.Preview]:
    """The first channel's page. `tell` is given what the terminal should say."""
    t = translations_in(language)
    with claimed(database) as (path, kept), speaking(lambda _: language), forgetful_menus(), steady_pictures():
        evening = Evening(t, path, Clock(kept.newest_id), dice)
        async with open_room(evening, 0, port) as room:
            if not kept.guilds:
                await _start_the_demo(room, t)
            async with _second_channel(evening, room.page.url) as second:
                await room.say(t("sandbox-other-channel", channel=_link(1, second)))
                greeting = t("sandbox-resumed") if kept.guilds else t("sandbox-open")
                storage = t("sandbox-kept", path=str(path)) if database else t("sandbox-not-kept")
                if tell:
                    tell(
                        "\n".join([plain(greeting), room.page.url, plain(t("sandbox-second")), second, plain(storage)])
                    )
                yield room.page


async def serve(
    language: Language,
    port: int | None,
    opened: Callable[[str], None],
    *,
    database: Path | None = None,
    tell: Callable[[str], None] | None = None,
) -> None:
    if task := asyncio.current_task():
        with suppress(NotImplementedError):  # Windows
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
    try:
        with suppress(asyncio.CancelledError):
            async with sandbox(language, port, database=database, tell=tell) as page:
                opened(page.url)
                await page.wait_closed()
    except (OSError, simcord.SetupError) as error:
        raise Refusal("sandbox-failed", cause=str(error)) from None
