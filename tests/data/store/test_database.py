import asyncio
import shutil
import sqlite3
import sys
from contextlib import closing
from itertools import groupby

import pytest

from data.store import restore, schema
from data.store.backup import back_up
from data.store.database import Database, Locked, sharing_is_safe
from data.store.ownership import claim_shards, survey
from data.store.restore import restore_from
from data.store.schema import migrate
from rules.refusal import Refusal
from tests.support.battles import refusal_of
from tests.support.table import tuples


@pytest.fixture
def path(tmp_path):
    migrate(tmp_path / "bot.db")
    return tmp_path / "bot.db"


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


async def test_commits_are_durable(path):
    database = await Database.open(path)
    assert tuples(await database.run("SELECT * FROM pragma_journal_mode, pragma_synchronous")) == [("wal", 2)]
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
    known = len(schema.MIGRATIONS)
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, script])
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


INSERT = "INSERT INTO servers VALUES (?, '{}')"


async def test_writes_that_wait_together_share_one_commit(path):
    database = await Database.open(path)
    await asyncio.gather(*(database.write(INSERT, guild) for guild in range(50)))
    [checkpoint] = await database.run("PRAGMA wal_checkpoint")
    await database.close()
    assert len(sql(path, "SELECT * FROM servers")) == 50
    assert checkpoint["log"] == 2  # A page for the first, which waited for nothing, and one for the rest.


@pytest.mark.parametrize("fault", [(INSERT, 2), ("INSERT INTO nowhere VALUES (?)", 9), (INSERT, 2**70)])
async def test_of_writes_that_wait_together_one_fails_alone(path, fault):
    database = await Database.open(path)
    writes = [(INSERT, 1), (INSERT, 2), fault, (INSERT, 3)]
    outcomes = await asyncio.gather(*(database.write(*write) for write in writes), return_exceptions=True)
    await database.close()
    assert [outcome is None for outcome in outcomes] == [True, True, False, True]
    assert sql(path, "SELECT guild FROM servers") == [(1,), (2,), (3,)]


async def test_a_write_whose_caller_has_gone_spoils_no_other(path):
    database = await Database.open(path)
    gone, stays = (asyncio.create_task(database.write(INSERT, guild)) for guild in (1, 2))
    await asyncio.sleep(0)
    gone.cancel()
    await stays
    await database.close()
    assert (2,) in sql(path, "SELECT guild FROM servers")


async def test_a_locked_file_holds_up_no_reader_and_is_waited_for_once(path):
    database = await Database.open(path)
    await database.run("PRAGMA busy_timeout = 300")
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        writes = [*(database.run(INSERT, guild) for guild in range(4)), *(database.write(INSERT, n) for n in range(4))]
        waiting = asyncio.gather(*writes, return_exceptions=True)
        assert tuples(await database.read("SELECT count(*) FROM servers")) == [(0,)]
        assert not waiting.done()
        outcomes = await waiting
    await database.run(INSERT, 1)
    await database.close()
    assert all(isinstance(outcome, Locked) for outcome in outcomes)
    assert sum(isinstance(outcome.__cause__, sqlite3.Error) for outcome in outcomes) == 1


@pytest.mark.parametrize("content", ["nothing", "no tables"])
def test_an_empty_file_is_never_restored(path, tmp_path, content):
    (empty := tmp_path / "empty.db").touch()
    if content == "no tables":
        sql(empty, "VACUUM")
    before = path.read_bytes()
    assert refusal_of(restore_from, empty, path).code == "empty-backup"
    assert path.read_bytes() == before


def test_wherever_a_restore_is_killed_the_old_database_or_the_new_one_is_whole(path, tmp_path):
    """What a kill would leave is copied at every line that the restore runs."""
    sql(path, "INSERT INTO servers VALUES (1, 'backup')")
    back_up(path, tmp_path / "backup.db")
    (live := tmp_path / "live").mkdir()
    with closing(sqlite3.connect(path, isolation_level=None)) as crashed:
        crashed.execute("UPDATE servers SET settings = 'only in the log'")
        for file in tmp_path.glob("bot.db*"):
            shutil.copy(file, live)
    found = []

    def look(frame, _event, _argument):
        if frame.f_code.co_filename != restore.__file__:
            return None
        copy = shutil.copytree(live, tmp_path / str(len(found)), ignore=shutil.ignore_patterns("*.shard-*"))
        found.append(sql(copy / "bot.db", "SELECT settings FROM servers"))
        return look

    sys.settrace(look)
    try:
        kept = restore_from(tmp_path / "backup.db", live / "bot.db")
    finally:
        sys.settrace(None)
    assert [rows for rows, _ in groupby(found)] == [[("only in the log",)], [("backup",)]]
    assert sql(kept, "SELECT settings FROM servers") == [("only in the log",)]


def test_a_sqlite_that_is_too_old_is_refused_by_name(path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 31, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.31.1")
    for refusal in (refusal_of(migrate, path), refusal_of(survey, path), refusal_of(restore_from, path, path)):
        assert (refusal.code, refusal.details) == ("old-sqlite", {"found": "3.31.1", "needed": "3.35.0"})


def test_which_versions_have_the_wal_reset_bug(monkeypatch):
    mended = [(3, 44, 6), (3, 50, 7), (3, 51, 3), (3, 54, 0)]
    for version in [*mended, (3, 40, 1), (3, 44, 5), (3, 45, 9), (3, 50, 6), (3, 51, 2)]:
        monkeypatch.setattr(sqlite3, "sqlite_version_info", version)
        assert sharing_is_safe() == (version in mended)


async def test_with_that_bug_no_writer_starts_until_anothers_commit_and_checkpoint_are_over(path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 40, 1))
    first, second = [await Database.open(path, shared=True) for _ in range(2)]
    async with first.transaction() as transaction:
        await transaction.run("COMMIT")  # SQLite's own lock is free, as it is during a checkpoint.
        writes = asyncio.gather(second.write(INSERT, 1), second.run(INSERT, 2))
        await asyncio.wait([writes], timeout=0.2)
        assert not sql(path, "SELECT * FROM servers")
    await writes
    for database in (first, second):
        await database.close()
    assert len(sql(path, "SELECT * FROM servers")) == 2
