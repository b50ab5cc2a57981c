"""Whose a database is. To any other application, all its servers would seem to have removed the bot.

It belongs to the one that has logged in on it, which every version has noted in `synced_commands`.
"""

import glob
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from data.store.schema import migrate, require_usable_sqlite, version_of
from rules.refusal import Refusal

SANDBOX = 1456074443980800000
"""The sandbox's application: simcord's first id, which it gives to the bot."""
_GUILDS = "SELECT guild FROM battles UNION SELECT guild FROM hangar UNION SELECT guild FROM servers"
_NEWEST_ID = "SELECT max(id) FROM (SELECT max(interaction) AS id FROM journal UNION SELECT max(message) FROM posts)"


class Survey(NamedTuple):
    applications: frozenset[int] = frozenset()
    """The bots that have logged in on it. Earlier versions let several."""
    guilds: frozenset[int] = frozenset()
    newest_id: int = 0
    """Of an interaction or a message."""


def _survey(connection: sqlite3.Connection, path: Path) -> Survey:
    if not version_of(connection, path):
        return Survey()
    applications = frozenset(one for (one,) in connection.execute("SELECT application FROM synced_commands"))
    guilds = frozenset(one for (one,) in connection.execute(_GUILDS) if one > 0)
    (newest_id,) = connection.execute(_NEWEST_ID).fetchone()
    return Survey(applications, guilds, newest_id or 0)


def survey(path: Path) -> Survey:
    """Without writing to it. The path is absolute. A file that does not exist is nobody's."""
    require_usable_sqlite()
    try:
        if not path.exists():
            return Survey()
        with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True, timeout=30)) as connection:
            return _survey(connection, path)
    except (OSError, sqlite3.Error) as error:
        raise Refusal("unusable-database", path=str(path), cause=getattr(error, "strerror", str(error))) from None


def survey_for_a_bot(path: Path) -> Survey:
    """No real application can be in the sandbox's server."""
    found = survey(path)
    if found.applications == {SANDBOX}:
        raise Refusal("sandboxs-database", path=str(path))
    return found


def require_owner(found: Survey, application: int, path: Path) -> None:
    if others := found.applications - {application}:
        code = "shared-database" if application in found.applications else "anothers-database"
        raise Refusal(code, path=str(path), others=", ".join(map(str, sorted(others))), application=str(application))


def hand_over(path: Path, application: int) -> None:
    """While no bot runs on it. Every server gets its full time to invite the new owner."""
    migrate(path)
    try:
        with closing(sqlite3.connect(path, timeout=30)) as connection, connection:
            connection.execute("DELETE FROM synced_commands")
            connection.execute("INSERT INTO synced_commands VALUES (?, '')", [application])
            connection.execute("DELETE FROM removals")
            connection.execute("UPDATE posts SET message = NULL")  # A bot can edit only its own.
    except sqlite3.Error as error:
        raise Refusal("unusable-database", path=str(path), cause=str(error)) from None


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
    """Keeps a second process off the same database and shards."""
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
