"""`cannonade run` itself, against the stand-in."""

import asyncio
import shutil
import socket
import sqlite3
import sys
from contextlib import closing

import pytest

from bot.interactions.intake import MOST_AT_ONCE_FOR_A_USER
from data.store.arrangements import Timer
from data.store.database import sharing_is_safe
from data.store.ownership import SANDBOX
from tests.support.process import ATTACKS, CANNONADE, ROOT, running, seed
from tests.support.stand_in import APPLICATION, TOKEN, responding, stalling, stand_in, words
from tests.tools.kills import kill_repeatedly


@pytest.fixture
async def discord():
    async with stand_in() as started:
        yield started


@pytest.fixture
async def database(tmp_path):
    await seed(tmp_path / "bot.db", [1, 2, 3])
    return tmp_path / "bot.db"


def at(channel):
    return {"guild": channel, "channel": channel, "user": channel}


def sql(database, statement):
    with closing(sqlite3.connect(database, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def actions(database):
    return sql(database, "SELECT count(interaction) FROM journal")[0][0]


async def command(discord, database, *arguments, **settings):
    async with running(discord, database, list(map(str, arguments)), shard=None, **settings) as process:
        return await process.exit_status(), process.output


async def test_it_logs_in_is_healthy_backs_up_and_restores(discord, database, tmp_path):
    backup = tmp_path / "backup.db"
    discord.guilds = [1, 2]
    async with running(
        discord, database, (CANNONADE, "run"), CANNONADE_LOG_LEVEL="DEBUG", DISCORD_TOKEN=f'"{TOKEN}"'
    ) as bot:
        played = await discord.slash("attack", **at(2), **ATTACKS[0])
        assert (await command(discord, database, "backup", backup))[0] == 0
        await discord.slash("attack", **at(2), **ATTACKS[1])
        await discord.until(database.with_name("bot.db.health-0").exists)
        assert (await command(discord, database, "health"))[0] == 0
        await discord.until(lambda: sql(database, "SELECT guild FROM removals") == [(3,)])
        for refused in (["run"], ["restore", backup]):
            status, output = await command(discord, database, *refused)
            assert status == 1
            assert output.startswith("Another Cannonade is running")
        assert "permissions=274877959168" in bot.output
        assert discord.intents == 1
        assert f"battle=2 interaction={played.id} Committed" in bot.output
        assert TOKEN not in bot.output
        assert "secret-" not in bot.output
    assert (await command(discord, database, "restore", backup))[0] == 0
    assert actions(database) == 1
    async with running(discord, database) as bot:
        assert (await discord.slash("attack", **at(2), **ATTACKS[1])).public
        bot.process.terminate()
        assert await bot.exit_status() == 0
    assert (await command(discord, database, "health"))[0] == 1
    assert discord.calls["PUT", "applications"] == 1


@pytest.mark.parametrize(
    ("settings", "sentence"),
    [
        ({"DISCORD_TOKEN": ""}, "DISCORD_TOKEN is not set"),
        ({"DISCORD_TOKEN": "wrong"}, "Discord refused DISCORD_TOKEN"),
        ({"CANNONADE_DATABASE": "/dev/null/bot.db"}, "Cannot write the database"),
        ({"CANNONADE_SHARD_IDS": "1"}, "The setting CANNONADE_SHARD_IDS is wrong"),
    ],
)
async def test_what_stops_it_starting_gets_one_sentence(discord, database, settings, sentence):
    status, output = await command(discord, database, "run", **settings)
    assert status == 1
    assert output.startswith(sentence)
    assert output.count("\n") == 1


@pytest.mark.parametrize(
    ("code", "cause"),
    [(4004, "no longer valid"), (4010, "shard settings"), (4011, "more shards"), (4013, "intents"), (4014, "intents")],
)
async def test_a_fatal_gateway_close_exits_with_its_cause(discord, database, code, cause):
    async with running(discord, database) as bot:
        await discord.close_gateway(code)
        assert await bot.exit_status() == 1
        assert cause in bot.output
        assert "Traceback" not in bot.output
    if code == 4011:
        logins = discord.calls["GET", "users"]
        async with running(discord, database, shard=None) as again:
            await discord.until(lambda: "a moment ago, so waiting" in again.output)
            again.process.terminate()
            assert await again.exit_status() == 0
        assert discord.calls["GET", "users"] == logins


@pytest.mark.parametrize(
    ("users", "sentence"),
    [([7], "belongs to application 7"), ([7, APPLICATION], "as well as this one"), ([SANDBOX], "a sandbox's file")],
)
async def test_a_released_database_that_is_not_its_own_is_refused_untouched(discord, tmp_path, users, sentence):
    database = shutil.copy(ROOT / "tests/released/format-1/cannonade.db", tmp_path / "old.db")
    sql(database, "DELETE FROM synced_commands")
    for application in users:
        sql(database, f"INSERT INTO synced_commands VALUES ({application}, '')")  # noqa: S608
    before = database.read_bytes()
    status, output = await command(discord, database, "run")
    assert (status, output.count("\n")) == (1, 1)
    assert sentence in output
    assert database.read_bytes() == before
    assert not list(tmp_path.glob("*.before-*"))
    assert not discord.calls["PUT", "applications"]


async def test_the_operator_moves_a_database_on_purpose(discord, database):
    sql(database, "INSERT INTO synced_commands VALUES (7, '')")
    sql(database, "INSERT INTO removals VALUES (1, 0)")
    status, output = await command(discord, database, "adopt")
    assert status == 0
    assert "Servers in it: 3" in output
    assert not sql(database, "SELECT * FROM removals")
    async with running(discord, database):
        assert (await discord.slash("attack", **at(1), **ATTACKS[0])).public


async def test_it_logs_in_once_an_outage_is_over(discord, database):
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        port = reserved.getsockname()[1]
    discord.url = f"http://127.0.0.1:{port}"
    async with running(discord, database, shard=None) as bot:
        await discord.until(lambda: "trying again in 1 s" in bot.output)
        async with stand_in(port) as returned:
            returned.fail("PUT", "/commands", responding(503))
            await returned.until(lambda: 0 in returned.sockets)
            assert (await returned.slash("attack", **at(1), **ATTACKS[0])).public
        assert "trying again in 2 s" in bot.output
        assert " ERROR " not in bot.output


async def test_rate_limits_errors_a_dropped_gateway_and_a_repeated_delivery(discord, database):
    async with running(discord, database) as bot:
        for attack, status in zip(ATTACKS, (429, 500), strict=False):
            discord.fail("POST", "/callback", responding(status))
            assert (await discord.slash("attack", **at(1), **attack)).public
        for attack, (status, code) in zip(ATTACKS[2:], ((404, 10062), (403, 50001)), strict=False):
            discord.fail("POST", "/callback", responding(status, code))
            posted = len(discord.posted[1])
            last = await discord.send("attack", **at(1), **attack)
            await discord.until(lambda posted=posted: len(discord.posted[1]) > posted)
        dropped = discord.sockets[0]
        await dropped.close(code=4000)
        await discord.until(lambda: discord.sockets.get(0, dropped) is not dropped)
        await discord.deliver(last)
        assert (await discord.slash("attack", **at(1), **ATTACKS[4])).public
        assert actions(database) == 5
        assert [" fires " in words(body) for body in discord.posted[1]] == [True] * 5
        assert " ERROR " not in bot.output


async def test_a_stalled_channel_defers_its_next_caller_and_holds_up_no_other(discord, database):
    async with running(discord, database):
        discord.fail("POST", "/callback", stalling(released := asyncio.Event()))
        stuck = await discord.send("attack", **at(1), **ATTACKS[0])
        await discord.until(lambda: not discord.faults)
        assert (await discord.slash("attack", **at(2), **ATTACKS[0])).public
        waiting = await discord.slash("attack", **at(1), **ATTACKS[1])
        assert waiting.response.result()["type"] == 5
        assert not stuck.response.done()
        released.set()
        await discord.until(lambda: len(discord.posted[1]) == 2)
        assert "Beam" in words(discord.posted[1][0])
        assert "Turret" in words(discord.posted[1][1])


async def test_a_redraw_that_is_kept_waiting_holds_up_nobody(discord, database):
    async with running(discord, database):
        await discord.slash("battle start", **at(9), scenario="first-contact")
        discord.fail("PATCH", "/messages/", stalling(released := asyncio.Event()))
        for name in ("First", "Second", "Third"):
            added = await discord.slash("ship add", **at(9), name=name, **{"class": "raider"})
            assert name in words(added.body)
        await discord.slash("battle status", **at(9), ship="Third")  # It is answered once the last redraw is drawn.
        released.set()
        await discord.until(lambda: discord.edits and "Third" in words(discord.edits[-1]))
        assert len(discord.edits) == 2


async def test_sigterm_finishes_what_is_in_flight(discord, database):
    async with running(discord, database) as bot:
        discord.fail("POST", "/callback", stalling(released := asyncio.Event()))
        in_flight = await discord.send("attack", **at(1), **ATTACKS[0])
        await discord.until(lambda: not discord.faults)
        forecast = await discord.slash("battle forecast", **at(3))
        bot.process.terminate()
        while "restarting" not in words((await discord.slash("help", **at(2))).body):
            pass
        released.set()
        assert await bot.exit_status() == 0
        assert in_flight.public
        assert "restarting" in words(forecast.later[0])
        assert actions(database) == 1
        assert sql(database, "SELECT shown FROM posts WHERE battle = 1") == [(3,)]


async def test_one_user_flooding_is_turned_away_and_others_are_not(discord, database):
    async with running(discord, database):
        discord.fail("POST", "/callback", stalling(released := asyncio.Event()))
        flood = [await discord.send("auto", **at(1)) for _ in range(100)]
        assert (await discord.slash("attack", **at(2), **ATTACKS[0])).public
        await discord.until(lambda: sum(one.response.done() for one in flood) >= 100 - MOST_AT_ONCE_FOR_A_USER - 1)
        released.set()
        await discord.until(lambda: len(discord.posted[1]) >= MOST_AT_ONCE_FOR_A_USER - 1)
        assert actions(database) <= 1 + MOST_AT_ONCE_FOR_A_USER
        assert any("running already" in words(one.body) for one in flood if one.response.done())


async def test_two_processes_each_serve_and_time_their_own_servers(discord, tmp_path):
    database = tmp_path / "sharded.db"
    await seed(database, [10, 11], guild=lambda channel: channel << 22, timer=Timer(seconds=600, deadline=1))

    def shard(number):
        settings = {"CANNONADE_SHARD_COUNT": "2", "CANNONADE_SHARD_IDS": str(number), "CANNONADE_LOG_LEVEL": "DEBUG"}
        return running(discord, database, shard=number, **settings)

    async with shard(1) as second:
        await discord.until(lambda: discord.posted[11])
        assert not discord.posted[10]
        async with shard(0) as first:
            await discord.until(lambda: discord.posted[10])
            for channel in (10, 11):
                assert (await discord.slash("auto", guild=channel << 22, channel=channel, user=channel)).public
            assert [sum("Time is up" in words(body) for body in discord.posted[c]) for c in (10, 11)] == [1, 1]
            assert database.with_name("sharded.db.writing").exists() != sharing_is_safe()
            assert "battle=2" not in first.output
            assert "battle=1" not in second.output


QUICK_BEAT = "import bot.cli, bot.app.service; bot.app.service.BEAT_SECONDS = 0.05; bot.cli.app(['run'])"


async def test_the_heartbeat_stops_for_a_rate_limit_and_old_battles_are_kept(discord, database):
    sql(database, "UPDATE battles SET ended = 1 WHERE id = 3")
    heartbeat = database.with_name("bot.db.health-0")
    async with running(discord, database, (sys.executable, "-c", QUICK_BEAT)) as bot:
        await discord.until(heartbeat.exists)
        discord.fail("POST", "/callback", responding(404, 10062))
        discord.fail("POST", "/messages", responding(429, retry_after=600, **{"global": True}))
        await discord.send("attack", **at(1), **ATTACKS[0])
        await discord.until(lambda: "Global rate limit" in bot.output)
        await asyncio.sleep(0.3)
        heartbeat.unlink()
        await asyncio.sleep(0.5)
        assert not heartbeat.exists()
        await discord.until(lambda: sql(database, "SELECT * FROM removals"))
    assert sql(database, "SELECT count(*) FROM battles") == [(3,)]


async def test_being_killed_loses_nothing(tmp_path):
    tally = await kill_repeatedly(tmp_path / "bot.db", 4)
    assert tally["kills"] == 4
    assert tally["answered"] > 0
