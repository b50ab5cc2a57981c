"""A consistent copy of the database, safe to take while the bot runs."""

import sqlite3
from contextlib import closing
from pathlib import Path

from rules.refusal import Refusal


def back_up(source: Path, target: Path, *, replace: bool = False) -> None:
    """The target appears whole and checked, or not at all."""
    if not source.is_file():
        raise Refusal("no-database", path=str(source))
    if target.exists() and not replace:
        raise Refusal("file-exists", path=str(target))
    partial = target.with_name(f"{target.name}.partial")
    try:
        partial.unlink(missing_ok=True)
        with closing(sqlite3.connect(source, timeout=30)) as live, closing(sqlite3.connect(partial)) as copy:
            live.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
            (verdict,) = copy.execute("PRAGMA integrity_check(1)").fetchone()
            if verdict != "ok":
                raise sqlite3.DatabaseError(verdict)
            copy.execute("VACUUM")  # Free space may hold traces of what was erased.
        partial.replace(target)
    except (OSError, sqlite3.Error) as error:
        if partial.is_file():
            partial.unlink()
        raise Refusal("backup-failed", path=str(target), cause=getattr(error, "strerror", str(error))) from None
