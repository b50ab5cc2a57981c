import asyncio
import sqlite3
from contextlib import closing
from types import NoneType

import pytest

from data.store.battles import Change
from data.store.database import Database
from data.store.journal import Duplicate, Journal
from rules.refusal import Refusal
from tests.support.situations import under_way
from tests.support.table import refused, shown, text, tuples


@pytest.mark.parametrize("cause", ["locked", "full"])
async def test_a_locked_or_full_database_changes_nothing_and_play_resumes(table, cause):
    await under_way(table)
    await table.database.run("PRAGMA busy_timeout = 20")
    before = await table.battle()
    with closing(sqlite3.connect(table.settings.database, isolation_level=None)) as other:
        if cause == "locked":
            other.execute("BEGIN IMMEDIATE")
        else:
            await table.database.run("VACUUM")
            await table.database.run("PRAGMA max_page_count = 1")
        refused(
            await table.slash(table.gm, "ship add", **{"class": "dreadnought", "count": 30}),
            f"is {cause}. Nothing changed",
        )
        assert await table.battle() == before
    await table.database.run("PRAGMA max_page_count = 100000")
    assert "Kestrel passes" in text(await table.press(table.gm, "pass"))


@pytest.mark.parametrize("column", ["state", "seating"])
async def test_one_corrupt_battle_does_not_stop_the_rest(table, column):
    await under_way(table, timer="1m")
    other = table.guild.create_text_channel("other")
    await table.start(channel=other)
    await table.database.run(f"UPDATE journal SET {column} = '{{' WHERE battle = 1 AND state NOT NULL")  # noqa: S608
    await table.restart(away=100)
    refused(await table.slash(table.gm, "battle end"), "damaged in storage")
    assert not (await table.slash(table.gm, "battle begin", other)).ephemeral
    assert shown(await table.slash(table.admin, "server export")).attachments
    await table.slash(table.admin, "battle end")
    await table.start()


async def test_a_state_that_could_not_be_loaded_again_is_never_committed(table):
    await table.start("destroyer-action")
    await table.slash(table.gm, "ship edit", ship="Fubuki", field="hex", value="999999, 0")
    await table.press(table.gm, "begin")
    for _ in range(2):
        await table.press(table.gm, "advance")
    refused(await table.press(table.gm, "advance"), "not a hex")
    assert (await table.state()).phase == "movement"


async def test_ended_battles_are_forgotten_and_open_ones_never(table):
    await table.start()
    await table.slash(table.gm, "battle end")
    await table.start()
    ended = table.env.now().timestamp()
    for before, battles in ((ended - 1, 2), (ended + 1, 1)):
        await table.env.bot.journal.forget_ended(before)
        assert tuples(await table.database.run("SELECT count(DISTINCT battle) FROM journal")) == [(battles,)]


async def test_nothing_that_a_refused_action_did_reaches_the_next(table):
    await under_way(table)
    await table.slash(table.gm, "battle advance")
    before = await table.state()
    refused(await table.slash(table.gm, "ship add", **{"class": "raider", "count": 99}), "limit")
    refused(await table.slash(table.gm, "attack", weapon="Beam", target="Raider 1", dice="6 6 1 1 6 6 6 6 6"), "faces")
    await table.slash(table.gm, "battle settings", pings=False)
    assert await table.state() == before


async def test_what_another_process_has_changed_is_played_on_and_never_written_over(table):
    await under_way(table)
    stale = await table.battle()
    other = await Database.open(table.settings.database)
    battle = await Journal(other).load(table.channel.id)
    battle.arrangements.pings = False
    await Journal(other).commit(battle, Change(0, None, [], [], battle.depth, loud=False))
    await other.close()
    with pytest.raises(Refusal, match="battle-changed"):
        await table.env.bot.journal.commit(stale, Change(0, None, [], [], stale.depth, loud=False))
    assert "Kestrel passes" in text(await table.slash(table.gm, "battle advance"))
    assert not (await table.battle()).arrangements.pings


async def test_of_actions_that_are_committed_together_only_the_one_that_fails_is_lost(table):
    channels = [table.guild.create_text_channel(name) for name in "abc"]
    for channel in channels:
        await table.start(channel=channel)
    journal = table.env.bot.journal
    battles = [await table.battle(channel) for channel in channels]
    interactions = [1, 1, 2]
    commits = [
        journal.commit(b, Change(0, n, [], [], 0, loud=False)) for b, n in zip(battles, interactions, strict=True)
    ]
    outcomes = await asyncio.gather(*commits, return_exceptions=True)
    assert [type(outcome) for outcome in outcomes] == [NoneType, Duplicate, NoneType]
    assert [(await table.battle(channel)).number for channel in channels] == [3, 2, 3]


async def test_a_timer_goes_on_after_another_process_has_changed_its_battle(table):
    await under_way(table, timer="1m")
    other = await Database.open(table.settings.database)
    battle = await Journal(other).load(table.channel.id)
    await Journal(other).commit(battle, Change(0, None, [], [], battle.depth, loud=False))
    await other.close()
    await table.env.advance_time(62)
    assert "Time is up" in text(table.live)
