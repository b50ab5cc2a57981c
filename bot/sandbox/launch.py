"""Opening the sandbox on its database. simcord allows an event loop one page, so the second channel has a thread."""

import asyncio
import signal
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import Future
from contextlib import ExitStack, asynccontextmanager, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import simcord

from bot.sandbox.channel import Evening, open_room
from bot.sandbox.mends import mended
from bot.sandbox.world import CHANNELS, GUILD, Clock
from bot.ui.markup import Markup, plain
from bot.ui.translations import translations_in
from data.catalog import Language
from data.store.ownership import SANDBOX, Survey, claim_shards, survey
from data.store.restore import restore_from
from data.store.schema import migrate
from rules.dice.source import Dice
from rules.refusal import Refusal

OWN_ADVICE = {"unusable-database": "sandbox-database", "already-running": "sandbox-running"}
"""For refusals whose usual advice is about settings that the sandbox does not read."""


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


class Claimed(NamedTuple):
    path: Path
    held: Survey
    """What was in it."""
    set_aside: Path | None
    """Where that went, if it was to start afresh."""


def _emptied(path: Path) -> Path | None:
    with TemporaryDirectory(prefix="cannonade-") as folder:
        migrate(empty := Path(folder, "empty.db"))
        return restore_from(empty, path)


def _claim(path: Path, locks: ExitStack, *, fresh: bool) -> Claimed:
    """A real bot's database is refused before anything could migrate it."""
    found = survey(path)
    if found.applications - {SANDBOX} or found.guilds - {GUILD}:
        raise Refusal("sandbox-real-database", path=str(path))
    set_aside = _emptied(path) if fresh and found.applications else None
    locks.enter_context(claim_shards(path, [0], 1))
    migrate(path)
    return Claimed(path, Survey() if set_aside else found, set_aside)


@contextmanager
def claimed(file: Path, *, fresh: bool = False) -> Iterator[Claimed]:
    """The database, which no other process may use meanwhile."""
    with ExitStack() as locks:
        try:
            claim = _claim(_located(file), locks, fresh=fresh)
        except Refusal as refusal:
            raise Refusal(OWN_ADVICE.get(refusal.code, refusal.code), **refusal.details) from None
        yield claim


def _link(number: int, address: str) -> Markup:
    return Markup(f"[#{CHANNELS[number]}]({address})")


async def _host_the_second(evening: Evening, first_address: str, address: Future[str]) -> None:
    try:
        async with open_room(evening, 1) as room:
            await room.greet(evening.t, _link(0, first_address))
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
    database: Path,
    *,
    fresh: bool = False,
    dice: Dice | None = None,
    tell: Callable[[str], None] | None = None,
) -> AsyncIterator[simcord.Preview]:
    """The first channel's page. `tell` is given what the terminal should say."""
    t = translations_in(language)
    with claimed(database, fresh=fresh) as (path, held, set_aside), mended(language):
        evening = Evening(t, path, Clock(held.newest_id), dice)
        async with open_room(evening, 0, port) as room, _second_channel(evening, room.page.url) as second:
            await room.greet(t, _link(1, second))
            lines = [plain(t("sandbox-resumed" if held.guilds else "sandbox-open")), room.page.url]
            lines += [plain(t("sandbox-second")), second, plain(t("sandbox-kept", path=str(path)))]
            if set_aside:
                lines.append(plain(t("sandbox-set-aside", path=str(set_aside))))
            if tell:
                tell("\n".join(lines))
            yield room.page


async def serve(
    language: Language,
    port: int | None,
    database: Path,
    *,
    fresh: bool,
    opened: Callable[[str], None],
    tell: Callable[[str], None],
) -> None:
    if task := asyncio.current_task():
        with suppress(NotImplementedError):  # Windows
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
    try:
        with suppress(asyncio.CancelledError):
            async with sandbox(language, port, database, fresh=fresh, tell=tell) as page:
                opened(page.url)
                await page.wait_closed()
    except (OSError, simcord.SetupError) as error:
        raise Refusal("sandbox-failed", cause=str(error)) from None
