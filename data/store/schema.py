"""Bringing a database file up to this version's schema."""

import logging
import sqlite3
from contextlib import closing
from importlib.resources import files
from pathlib import Path

from data.packaged import files_in
from data.store.backup import back_up
from data.store.pointers import with_pointers
from rules.refusal import Refusal

log = logging.getLogger(__name__)

APPLICATION_ID = 0x43414E4E
MIGRATIONS = [file.read_text("utf-8") for file in files_in(files("data.store") / "migrations", ".sql")]
OLDEST_SQLITE = (3, 35, 0)
"""The first with RETURNING."""


def require_usable_sqlite() -> None:
    """Before 3.38, the JSON functions were a choice of whoever built it."""
    needed = ".".join(map(str, OLDEST_SQLITE))
    too_old = Refusal("old-sqlite", found=sqlite3.sqlite_version, needed=needed)
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise too_old
    try:
        with closing(sqlite3.connect(":memory:")) as connection:
            connection.execute("SELECT json_valid('1')")
    except sqlite3.OperationalError:
        raise too_old from None


def version_of(connection: sqlite3.Connection, path: Path) -> int:
    """Refuses a file that is newer than this program, or not its own."""
    version, application, tables = connection.execute(
        "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema)"
        " FROM pragma_user_version, pragma_application_id"
    ).fetchone()
    if version > len(MIGRATIONS):
        raise Refusal("newer-database", path=str(path), found=version, known=len(MIGRATIONS))
    if tables and application != APPLICATION_ID:
        raise Refusal("foreign-database", path=str(path))
    return int(version)


def clear_traces_if_alone(path: Path) -> None:
    """Rebuild a file that may hold traces of something erased, unless another process has it open and would wait."""
    try:
        with closing(sqlite3.connect(path, isolation_level=None, timeout=0)) as connection:
            connection.execute("PRAGMA locking_mode = EXCLUSIVE")
            if connection.execute("SELECT 1 FROM traces").fetchall():
                connection.executescript("VACUUM; DELETE FROM traces")
    except sqlite3.Error as error:
        log.info("Left the file as it is, since it cannot be rebuilt now: %s", error)


def migrate(path: Path) -> None:
    """Bring the file up to date, after a backup. One from a newer version is left untouched."""
    require_usable_sqlite()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(path, isolation_level=None, timeout=30)) as connection:
            version = version_of(connection, path)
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
