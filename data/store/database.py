"""The connection: opening, migrating, and transactions that cannot interleave."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, closing
from importlib.resources import files
from pathlib import Path
from typing import Any

import aiosqlite

from data.store.backup import back_up
from data.store.pointers import with_pointers
from rules.refusal import Refusal

APPLICATION_ID = 0x43414E4E
BUSY_SECONDS = 1.5
MIGRATIONS = [
    file.read_text("utf-8") for file in sorted((files("data.store") / "migrations").iterdir(), key=lambda f: f.name)
]
CAUSES = {sqlite3.SQLITE_FULL: "full", sqlite3.SQLITE_BUSY: "locked", sqlite3.SQLITE_LOCKED: "locked"}

SqlRow = Sequence[Any]


class Unavailable(Refusal):
    """The database could not do it, and nothing has changed."""


def _unavailable(error: sqlite3.DatabaseError) -> Unavailable:
    return Unavailable("database-unavailable", cause=CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, "failed"))


def _version(connection: sqlite3.Connection, path: Path) -> int:
    version, application, tables = connection.execute(
        "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema)"
        " FROM pragma_user_version, pragma_application_id"
    ).fetchone()
    if version > len(MIGRATIONS):
        raise Refusal("newer-database", path=str(path), found=version, known=len(MIGRATIONS))
    if tables and application != APPLICATION_ID:
        raise Refusal("foreign-database", path=str(path))
    return int(version)


def migrate(path: Path) -> None:
    """Bring the file up to date, after a backup. One from a newer version is left untouched."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(path, isolation_level=None, timeout=30)) as connection:
            version = _version(connection, path)
            if 0 < version < len(MIGRATIONS):
                back_up(path, path.with_name(f"{path.name}.before-{len(MIGRATIONS)}"), replace=True)
            connection.execute("PRAGMA journal_mode = WAL")
            connection.create_function("with_pointers", 3, with_pointers)
            for number, script in enumerate(MIGRATIONS[version:], version + 1):
                marks = f"PRAGMA user_version = {number}; PRAGMA application_id = {APPLICATION_ID};"
                connection.executescript(f"BEGIN IMMEDIATE; {script}; {marks} COMMIT;")
            # Opening succeeds even where writing would not.
            connection.executescript(f"PRAGMA user_version = {len(MIGRATIONS)}")
    except (OSError, sqlite3.Error) as error:
        raise Refusal("unusable-database", path=str(path), cause=getattr(error, "strerror", str(error))) from None


class Transaction:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def run(self, sql: str, *parameters: object) -> list[SqlRow]:
        return list(await self._connection.execute_fetchall(sql, parameters))


class Database:
    """Every channel shares one connection, and so one transaction: hence a lock for as long as one is open."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        self._lock = asyncio.Lock()

    @classmethod
    async def open(cls, path: Path) -> "Database":
        await asyncio.to_thread(migrate, path)
        connection = await aiosqlite.connect(path, isolation_level=None, timeout=BUSY_SECONDS)
        await connection.executescript(
            "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = FAST"
        )
        return cls(connection)

    async def close(self) -> None:
        async with self._lock:
            await self._connection.close()

    async def run(self, sql: str, *parameters: object) -> list[SqlRow]:
        """One statement, which is a transaction of its own.

        It only has to join the connection's queue outside a transaction, so many can wait there at once.
        """
        # Passing through the lock waits out any open transaction. Letting go at once is safe: no other task runs
        # between the release and the statement joining the queue, and the connection's one thread takes its queue in
        # order, so a later BEGIN comes after it. Put no await between the two.
        async with self._lock:
            pass
        try:
            return list(await self._connection.execute_fetchall(sql, parameters))
        except sqlite3.IntegrityError:
            raise
        except sqlite3.DatabaseError as error:
            raise _unavailable(error) from error

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        async with self._lock:
            try:
                await self._connection.execute_fetchall("BEGIN IMMEDIATE")
                yield Transaction(self._connection)
                await self._connection.commit()
            except BaseException as error:
                await self._connection.rollback()
                if isinstance(error, sqlite3.DatabaseError) and not isinstance(error, sqlite3.IntegrityError):
                    raise _unavailable(error) from error
                raise
