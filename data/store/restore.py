"""Putting a backup in place of the database."""

import os
import shutil
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

from data.store.backup import back_up
from data.store.ownership import claim_alone
from data.store.schema import migrate, require_usable_sqlite
from rules.refusal import Refusal


def _remove_log(database: Path) -> None:
    for suffix in ("-wal", "-shm"):
        Path(f"{database}{suffix}").unlink(missing_ok=True)


def _prepare(backup: Path, incoming: Path) -> None:
    back_up(backup, incoming, replace=True)
    with closing(sqlite3.connect(incoming)) as connection:
        if connection.execute("SELECT count(*) FROM sqlite_schema").fetchone() == (0,):
            raise Refusal("empty-backup", path=str(backup))
    migrate(incoming)


def _set_aside(database: Path) -> Path | None:
    """A copy, so that the database stays in its place. Its write-ahead log is emptied, or would spoil the new one."""
    if not database.exists():
        return None
    kept = database.with_name(f"{database.name}.replaced-{time.time_ns()}")
    for suffix in ("", "-wal"):
        if (old := Path(f"{database}{suffix}")).exists():
            with old.open("rb") as source, Path(f"{kept}{suffix}").open("xb") as copy:
                shutil.copyfileobj(source, copy)
                copy.flush()
                os.fsync(copy.fileno())
    with suppress(sqlite3.Error), closing(sqlite3.connect(database)) as connection:  # It may well be damaged.
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    return kept


def restore_from(backup: Path, database: Path) -> Path | None:
    """Returns where the old database went. At every moment, either that or the new one is in place, whole."""
    require_usable_sqlite()
    with claim_alone(database):
        incoming = database.with_name(f"{database.name}.incoming")
        try:
            _remove_log(incoming)
            _prepare(backup, incoming)
            kept = _set_aside(database)
            _remove_log(database)
            incoming.replace(database)
        except OSError as error:
            raise Refusal("backup-failed", path=str(database), cause=error.strerror or "") from None
        except Refusal as refusal:
            refusal.details["path"] = str(backup)
            raise
        finally:
            incoming.unlink(missing_ok=True)
        return kept
