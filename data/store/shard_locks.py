"""Keeping a second process off the same database and shards."""

import glob
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from pathlib import Path

from rules.refusal import Refusal


def _lock(file: Path) -> sqlite3.Connection:
    """SQLite's own file lock works on every platform, and dies with the process."""
    connection = sqlite3.connect(file, isolation_level=None, timeout=0.2)
    try:
        connection.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    except sqlite3.Error:
        connection.close()
        raise
    return connection


@contextmanager
def claim_shards(database: Path, shard_ids: Iterable[int], shard_count: int) -> Iterator[None]:
    with ExitStack() as held:
        try:
            database.parent.mkdir(parents=True, exist_ok=True)
            for shard in shard_ids:
                file = database.with_name(f"{database.name}.shard-{shard}-of-{shard_count}")
                held.enter_context(closing(_lock(file)))
            # A process that divides the servers another way would serve some of ours.
            for file in database.parent.glob(f"{glob.escape(database.name)}.shard-*-of-*"):
                if not file.name.endswith(f"-of-{shard_count}"):
                    _lock(file).close()
        except (OSError, sqlite3.Error) as error:
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                raise Refusal("already-running", path=str(database)) from None
            cause = getattr(error, "strerror", str(error))
            raise Refusal("unusable-database", path=str(database), cause=cause) from None
        yield


def claim_alone(database: Path) -> AbstractContextManager[None]:
    """No process has this shard count, so the claim fails if any is running."""
    return claim_shards(database, [0], 0)
