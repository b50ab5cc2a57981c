import asyncio
import sqlite3
from contextlib import closing

import pytest

from data.store import database as database_module
from data.store.backup import back_up
from data.store.database import Database, migrate
from data.store.restore import restore_from
from data.store.shard_locks import claim_shards
from rules.refusal import Refusal
from tests.support.battles import refusal_of


@pytest.fixture
def path(tmp_path):
    migrate(tmp_path / "bot.db")
    return tmp_path / "bot.db"


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


async def test_commits_are_durable(path):
    database = await Database.open(path)
    assert await database.run("SELECT * FROM pragma_journal_mode, pragma_synchronous") == [("wal", 2)]
    await database.close()


async def test_one_channels_rollback_does_not_erase_anothers_commit(path):
    database, inside = await Database.open(path), asyncio.Event()

    async def failing():
        async with database.transaction() as transaction:
            await transaction.run("INSERT INTO servers VALUES (1, '{}')")
            inside.set()
            await asyncio.sleep(0.05)
            raise Refusal("gm-only")

    async def good():
        await inside.wait()
        await database.run("INSERT INTO servers VALUES (2, '{}')")

    outcomes = await asyncio.gather(failing(), good(), return_exceptions=True)
    await database.close()
    assert isinstance(outcomes[0], Refusal)
    assert sql(path, "SELECT guild FROM servers") == [(2,)]


def test_a_newer_or_foreign_database_is_refused_untouched(path, tmp_path):
    sql(path, "PRAGMA user_version = 99")
    sql(tmp_path / "other.db", "CREATE TABLE recipes (name)")
    for file, code in ((path, "newer-database"), (tmp_path / "other.db", "foreign-database")):
        before = file.read_bytes()
        assert refusal_of(migrate, file).code == code
        assert file.read_bytes() == before


@pytest.mark.parametrize(
    ("script", "version"), [("CREATE TABLE later (x)", 1), ("CREATE TABLE later (x); NONSENSE", 0)]
)
def test_a_migration_follows_a_backup_and_is_whole_or_nothing(path, monkeypatch, script, version):
    known = len(database_module.MIGRATIONS)
    monkeypatch.setattr(database_module, "MIGRATIONS", [*database_module.MIGRATIONS, script])
    if version:
        migrate(path)
    else:
        assert refusal_of(migrate, path).code == "unusable-database"
    assert sql(
        path, "SELECT user_version, (SELECT count(*) FROM sqlite_schema WHERE name = 'later') FROM pragma_user_version"
    ) == [(known + version, version)]
    assert sql(path.with_name(f"bot.db.before-{known + 1}"), "PRAGMA user_version") == [(known,)]


def test_a_backup_never_overwrites_and_a_bad_one_is_never_restored(path, tmp_path):
    (junk := tmp_path / "junk.db").write_text("not a database, though long enough to be looked at as one" * 9)
    assert refusal_of(back_up, path, junk).code == "file-exists"
    before = path.read_bytes()
    assert refusal_of(restore_from, junk, path).code == "backup-failed"
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("shards", "count", "allowed"), [([1], 2, True), ([0, 1], 2, False), ([0], 1, False), ([3], 4, False)]
)
def test_processes_may_share_a_database_but_not_a_server(path, shards, count, allowed):
    def claim():
        with claim_shards(path, shards, count):
            return True

    with claim_shards(path, [0], 2):
        assert claim() if allowed else refusal_of(claim).code == "already-running"
    assert claim()
