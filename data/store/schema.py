"""Bringing a database file up to this version's schema."""

import json
import logging
import sqlite3
from contextlib import closing
from functools import lru_cache
from importlib.resources import files
from pathlib import Path
from typing import Any, NamedTuple

from data.packaged import files_in
from data.store.backup import back_up
from rules.names import fold
from rules.refusal import Refusal

OUT_OF_DATE = 0
"""No kept thing has this revision: a character or skill is taken afresh, and a ship is not written back."""
FIRST_REVISION = 1


class _Thing(NamedTuple):
    id: int
    owner: int
    battle: int | None


_Things = dict[tuple[str, str], _Thing]


@lru_cache(maxsize=8)
def _by_name(listed: str) -> _Things:
    return {(kind, key): _Thing(*thing) for kind, key, *thing in json.loads(listed)}


def _link_ship(ship: dict[str, Any], things: _Things, battle: int | None) -> None:
    if thing := things.get(("ship", fold(ship.get("hangar") or ""))):
        lent = battle is not None and thing.battle == battle
        ship["loan"] = {"id": thing.id, "revision": FIRST_REVISION if lent else OUT_OF_DATE}
    for member in ship["crew"]:
        thing = things.get(("character", fold(member["name"])))
        if thing and thing.owner == member.get("player"):
            member["kept"] = {"id": thing.id, "revision": OUT_OF_DATE}


def _link(value: dict[str, Any], things: _Things, battle: int | None) -> None:
    for skill in value.get("skills", ()):
        if thing := things.get(("skill", fold(skill["name"]))):
            skill["kept"] = {"id": thing.id, "revision": OUT_OF_DATE}
    for ship in [value["ship"]] if "ship" in value else value.get("ships", ()):
        _link_ship(ship, things, battle)


def with_pointers(stored: str, listed: str | None, battle: int | None) -> str:
    """For migration 2: a kept thing or a battle's state, with pointers for what version 1 found by name.

    It works on plain JSON, since the models will move on and version 1 will not. What is damaged stays as it is.
    """
    try:
        value = json.loads(stored)
        _link(value, _by_name(listed or "[]"), battle)
    except (ValueError, KeyError, TypeError, AttributeError):
        return stored
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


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
            # OpeningRows succeeds even where writing would not.
            connection.executescript(f"PRAGMA user_version = {len(MIGRATIONS)}")
    except (OSError, sqlite3.Error) as error:
        raise Refusal("unusable-database", path=str(path), cause=getattr(error, "strerror", str(error))) from None
