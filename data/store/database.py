"""The connections: opening, reading, transactions that cannot interleave, and writes that share a sync."""

import asyncio
import sqlite3
from collections import deque
from collections.abc import AsyncIterator, Iterable, Iterator, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple, Protocol

import aiosqlite

from data.lanes import PLAY
from data.store.schema import clear_traces_if_alone, migrate
from rules.refusal import Refusal

BUSY_SECONDS = 1.5
OPENING_SECONDS = 30
CACHE_KIB = 128
"""The system caches the file too."""


class Row(Protocol):
    """Of a query. Its columns can be read only by name, so their order never matters."""

    def __getitem__(self, column: str, /) -> Any: ...

    def keys(self) -> list[str]: ...


class Unavailable(Refusal):
    """The database could not do it, and nothing has changed."""


class Locked(Unavailable):
    """By another program."""

    def __init__(self) -> None:
        super().__init__("database-unavailable", cause="locked")


@contextmanager
def _refusing() -> Iterator[None]:
    """A broken constraint is for the caller to explain."""
    try:
        yield
    except sqlite3.IntegrityError:
        raise
    except sqlite3.DatabaseError as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in {sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED}:
            raise Locked from error
        raise Unavailable("database-unavailable", cause="full" if code == sqlite3.SQLITE_FULL else "failed") from error


def sharing_is_safe() -> bool:
    """Other versions have the WAL-reset bug: a checkpoint that races another connection's write can lose a commit."""
    version = sqlite3.sqlite_version_info
    return version >= (3, 51, 3) or (3, 50, 7) <= version < (3, 51) or (3, 44, 6) <= version < (3, 45)


@asynccontextmanager
async def _alone_at(gate: aiosqlite.Connection | None) -> AsyncIterator[None]:
    """SQLite's own lock ends before the checkpoint that follows a commit. This lock, on another file, covers both."""
    if gate is None:
        yield
        return
    try:
        await gate.execute_fetchall("BEGIN EXCLUSIVE")
        yield
    finally:
        await gate.rollback()


class Transaction:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def run(self, sql: str, *parameters: object) -> list[Row]:
        return list(await self._connection.execute_fetchall(sql, parameters))

    async def run_for_each(self, sql: str, rows: Iterable[Sequence[object] | Mapping[str, object]]) -> None:
        cursor = await self._connection.executemany(sql, rows)
        await cursor.close()

    read = write = run  # So that code can take either a transaction or the database.


class _Write(NamedTuple):
    sql: str
    parameters: Sequence[object]


class Database:
    """Writers take turns at one connection. Readers have their own, so nothing that holds up a writer holds up them."""

    def __init__(self, path: Path, writer: aiosqlite.Connection, gate: aiosqlite.Connection | None) -> None:
        self._address = f"{path.resolve().as_uri()}?mode=ro"
        self._writer = writer
        self._idle_readers: deque[sqlite3.Connection] = deque()
        self._gate = gate
        self._lock = asyncio.Lock()
        self._lockout: Locked | None = None
        self._waiting: tuple[list[_Write], asyncio.Task[bool]] | None = None

    @classmethod
    async def open(cls, path: Path, *, shared: bool = False) -> "Database":
        """`shared` says that another process or thread writes to it too."""
        async with AsyncExitStack() as opened:

            async def connect(file: Path, pragmas: str) -> aiosqlite.Connection:
                connection = await aiosqlite.connect(file, isolation_level=None, timeout=OPENING_SECONDS)
                opened.push_async_callback(connection.close)
                connection.row_factory = sqlite3.Row
                cursor = await connection.executescript(f"{pragmas}; PRAGMA cache_size = -{CACHE_KIB}")
                await cursor.close()
                return connection

            with _refusing():
                gate = None
                if shared and not sharing_is_safe():
                    gate = await connect(path.with_name(f"{path.name}.writing"), "PRAGMA journal_mode = OFF")
                async with _alone_at(gate):
                    await asyncio.to_thread(migrate, path)
                    await asyncio.to_thread(clear_traces_if_alone, path)
                writer = await connect(
                    path, "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON"
                )
                for connection in filter(None, (writer, gate)):
                    await connection.execute_fetchall(f"PRAGMA busy_timeout = {BUSY_SECONDS * 1000:.0f}")
            opened.pop_all()
        return cls(path, writer, gate)

    async def close(self) -> None:
        if self._waiting:
            await asyncio.wait([self._waiting[1]])
        async with self._lock:
            while self._idle_readers:
                self._idle_readers.pop().close()
            for connection in filter(None, (self._writer, self._gate)):
                await connection.close()

    async def read(self, sql: str, *parameters: object) -> list[Row]:
        return await PLAY.run(self.scan, sql, *parameters)

    def scan(self, sql: str, *parameters: object) -> list[Row]:
        """As `read`, for code that is in a lane already."""
        with _refusing():
            reader = self._reader()
            try:
                return reader.execute(sql, parameters).fetchall()
            finally:
                self._idle_readers.append(reader)

    def _reader(self) -> sqlite3.Connection:
        with suppress(IndexError):
            return self._idle_readers.pop()
        reader = sqlite3.connect(self._address, uri=True, timeout=BUSY_SECONDS, check_same_thread=False)
        reader.row_factory = sqlite3.Row
        reader.execute(f"PRAGMA cache_size = -{CACHE_KIB}")
        return reader

    @asynccontextmanager
    async def _turn(self) -> AsyncIterator[None]:
        """When one writer finds the file locked, those behind it give up too, rather than each waiting as long."""
        earlier = self._lockout
        async with self._lock:
            if self._lockout is not earlier:
                raise Locked from self._lockout
            try:
                with _refusing():
                    async with _alone_at(self._gate):
                        yield
            except Locked as lockout:
                self._lockout = lockout
                raise

    async def run(self, sql: str, *parameters: object) -> list[Row]:
        """One statement, which is a transaction of its own."""
        async with self._turn():
            return await Transaction(self._writer).run(sql, *parameters)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        async with self._turn():
            try:
                await self._writer.execute_fetchall("BEGIN IMMEDIATE")
                yield Transaction(self._writer)
                await self._writer.commit()
            except BaseException:
                await self._writer.rollback()
                raise

    async def empty_the_log(self) -> bool:
        """False if a long read is in the way. Every writer would have to wait for that, so this hardly does."""
        async with self._turn():
            await self._writer.execute_fetchall("PRAGMA busy_timeout = 50")
            try:
                [checkpoint] = await Transaction(self._writer).run("PRAGMA wal_checkpoint(TRUNCATE)")
            finally:
                await self._writer.execute_fetchall(f"PRAGMA busy_timeout = {BUSY_SECONDS * 1000:.0f}")
        return not checkpoint["busy"]

    async def write(self, sql: str, *parameters: object) -> None:
        """As `run`, but all that wait together share one commit, in no particular order."""
        if not self._lock.locked():
            await self.run(sql, *parameters)
            return
        if self._waiting is None:
            writes: list[_Write] = []
            self._waiting = writes, asyncio.create_task(self._write_together(writes))
        writes, written = self._waiting
        writes.append(_Write(sql, parameters))
        if not await asyncio.shield(written):
            await self.run(sql, *parameters)

    async def _write_together(self, writes: list[_Write]) -> bool:
        """False if one of them is at fault, and so each is to be run alone."""
        try:
            async with self.transaction() as transaction:
                self._waiting = None
                for sql in dict.fromkeys(write.sql for write in writes):
                    await transaction.run_for_each(sql, [write.parameters for write in writes if write.sql == sql])
        except Locked:
            raise
        except Exception:  # noqa: BLE001  # it is raised again by the one at fault
            return False
        finally:
            if self._waiting and self._waiting[0] is writes:
                self._waiting = None
        return True
