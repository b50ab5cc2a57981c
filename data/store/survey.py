"""Whose a database is, found out without writing to it."""

import sqlite3
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from data.store.schema import APPLICATION_ID
from rules.refusal import Refusal

_GUILDS = "SELECT guild FROM battles UNION SELECT guild FROM hangar UNION SELECT guild FROM servers"
_NEWEST_ID = "SELECT max(id) FROM (SELECT max(interaction) AS id FROM journal UNION SELECT max(message) FROM posts)"


class Survey(NamedTuple):
    applications: frozenset[int] = frozenset()
    """The bots that have logged in on it."""
    guilds: frozenset[int] = frozenset()
    newest_id: int = 0
    """Of an interaction or a message."""


def _survey(connection: sqlite3.Connection, path: Path) -> Survey:
    if not connection.execute("SELECT 1 FROM sqlite_schema").fetchone():
        return Survey()
    if connection.execute("PRAGMA application_id").fetchone() != (APPLICATION_ID,):
        raise Refusal("foreign-database", path=str(path))
    applications = frozenset(one for (one,) in connection.execute("SELECT application FROM synced_commands"))
    guilds = frozenset(one for (one,) in connection.execute(_GUILDS))
    (newest_id,) = connection.execute(_NEWEST_ID).fetchone()
    return Survey(applications, guilds, newest_id or 0)


def survey(path: Path) -> Survey:
    """The path is absolute. A file that does not exist is nobody's."""
    try:
        if not path.exists():
            return Survey()
        with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as connection:
            return _survey(connection, path)
    except (OSError, sqlite3.Error) as error:
        raise Refusal("unusable-database", path=str(path), cause=getattr(error, "strerror", str(error))) from None
