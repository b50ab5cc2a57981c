"""Battles, and the journal whose newest row each of them is."""

import json
import sqlite3
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Generic, NamedTuple, TypeGuard

from pydantic import ValidationError

from data.files.validation import explain
from data.records import Record, read_state
from data.store import hangar
from data.store.database import Database, SqlRow, Transaction
from data.store.seating import Arrangements
from rules.game import EventLike, Rules, S, State, Step
from rules.refusal import Refusal
from rules.systems import SYSTEMS

UNDO_DEPTH = 50  # as in the trigger drop_old_states
MAX_LIVE_BATTLES = 2000
MOST_LISTED = 1000

_NEWEST = "journal ON journal.battle = id AND number = (SELECT max(number) FROM journal WHERE battle = id)"
_LOAD = f"""
    SELECT id, guild, channel, system, ended, number, depth, seating, state, shown, message, report, trouble
    FROM battles JOIN {_NEWEST} JOIN posts ON posts.battle = id
"""  # noqa: S608
_ENTRY = "SELECT number, depth, user, steps, events, aside FROM journal WHERE battle = ?"
_APPEND = "INSERT INTO journal VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"


class Duplicate(Exception):
    """This interaction has been committed before."""


class Corrupt(Refusal):
    """One battle cannot be read. It can still be ended."""

    def __init__(self, battle: int) -> None:
        super().__init__("corrupt-battle", battle=battle)
        self.battle = battle


@dataclass
class Post:
    """What the channel has been shown."""

    shown: int = 0
    message: int | None = None
    report: str = ""
    trouble: str | None = None


@dataclass
class StoredBattle(Generic[S]):
    id: int
    guild: int
    channel: int
    rules: Rules[S]
    arrangements: Arrangements
    state: S
    ended: bool = False
    number: int = 0
    depth: int = 0
    post: Post = field(default_factory=Post)


def is_of(battle: StoredBattle[State], rules: Rules[S]) -> TypeGuard[StoredBattle[S]]:
    return battle.rules.system == rules.system


class Change(NamedTuple):
    """One row to commit."""

    user: int
    interaction: int | None
    steps: Sequence[Step]
    events: Sequence[EventLike]
    depth: int
    loud: bool
    aside: bool = False
    """No undo takes it back."""


class Entry(NamedTuple):
    number: int
    depth: int
    user: int
    steps_json: str
    events_json: str
    aside: bool
    undone: bool = False

    @property
    def steps(self) -> list[Step]:
        steps: list[Step] = json.loads(self.steps_json)
        return steps


class Listed(NamedTuple):
    """One of a channel's battles."""

    id: int
    system: str
    name: str
    ended: float | None


class Waiting(NamedTuple):
    """A battle that needs the bot to speak first."""

    guild: int
    channel: int


def _row(battle: StoredBattle[S], change: Change) -> tuple[object, ...]:
    state = battle.state.model_dump_json()
    try:
        battle.rules.state.model_validate_json(state)
    except ValidationError as error:
        raise explain(error.errors()[0]) from None  # Refuse now what could not be loaded again.
    return (
        battle.id,
        battle.number + 1,
        change.depth,
        change.depth > battle.depth,
        change.loud,
        change.user,
        change.interaction,
        json.dumps(change.steps, ensure_ascii=False),
        battle.rules.events.dump_json(list(change.events)).decode(),
        battle.arrangements.model_dump_json(),
        state,
        change.aside,
    )


def _battle(row: SqlRow) -> StoredBattle[State]:
    battle, guild, channel, system, ended, number, depth, arrangements, state, *post = row
    try:
        rules = SYSTEMS[system]
        kept = Arrangements.model_validate_json(arrangements), read_state(rules, state)
    except (KeyError, ValueError) as error:
        raise Corrupt(battle) from error
    return StoredBattle(battle, guild, channel, rules, *kept, ended is not None, number, depth, Post(*post))


async def _append(into: Database | Transaction, battle: StoredBattle[S], change: Change) -> None:
    try:
        await into.run(_APPEND, *_row(battle, change))
    except sqlite3.IntegrityError as error:
        if "journal.interaction" in str(error):
            raise Duplicate from None
        raise Refusal("no-battle") from error  # Its server's data was erased meanwhile.
    battle.number += 1
    battle.depth = change.depth


async def _close(transaction: Transaction, battle: int, now: float) -> None:
    await transaction.run("UPDATE hangar SET battle = NULL WHERE battle = ?", battle)
    await transaction.run("UPDATE battles SET ended = ? WHERE id = ?", now, battle)


class Journal:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def load(
        self, channel: int, *, ended_too: bool = False, battle_id: int | None = None
    ) -> StoredBattle[State] | None:
        """The channel's battle, always fresh: nothing is cached or replayed. An id names any that it has had."""
        if battle_id is None:
            which = "ORDER BY id DESC LIMIT 1" if ended_too else "AND ended IS NULL"
            rows = await self._database.run(f"{_LOAD} WHERE channel = ? {which}", channel)
        else:
            rows = await self._database.run(f"{_LOAD} WHERE channel = ? AND id = ?", channel, battle_id)
        return _battle(rows[0]) if rows else None

    async def load_if_readable(self, channel: int, *, ended_too: bool = False) -> StoredBattle[State] | None:
        """For what works with or without a battle, and so should not fail with a damaged one."""
        try:
            return await self.load(channel, ended_too=ended_too)
        except Corrupt:
            return None

    async def of_channel(self, channel: int) -> list[Listed]:
        """The newest first."""
        sql = """
            SELECT id, system, iif(json_valid(start), json_extract(start, '$.name'), ''), ended
            FROM battles WHERE channel = ? ORDER BY id DESC LIMIT ?
        """
        return [Listed(*row) for row in await self._database.run(sql, channel, MOST_LISTED)]

    async def open(
        self, battle: StoredBattle[S], start: S, changes: Sequence[Change], borrowed: Sequence[hangar.Item]
    ) -> None:
        async with self._database.transaction() as transaction:
            sql = "SELECT count(*), sum(channel = ?) FROM battles WHERE guild = ? AND ended IS NULL"
            [(live, here)] = await transaction.run(sql, battle.channel, battle.guild)
            if here:
                raise Refusal("battle-here-already")
            if live >= MAX_LIVE_BATTLES:
                raise Refusal("too-many-battles", most=MAX_LIVE_BATTLES)
            sql = "INSERT INTO battles (guild, channel, system, start) VALUES (?, ?, ?, ?) RETURNING id"
            values = battle.guild, battle.channel, battle.rules.system, start.model_dump_json()
            [(battle.id,)] = await transaction.run(sql, *values)
            await transaction.run("INSERT INTO posts VALUES (?, ?, NULL, '', NULL)", battle.id, 0)
            for change in changes:
                await _append(transaction, battle, change)
            lent = [hangar.Swap(item, replace(item, battle=battle.id)) for item in borrowed]
            await hangar.swap(transaction, battle.guild, lent)

    async def commit(self, battle: StoredBattle[S], change: Change, swaps: Sequence[hangar.Swap] = ()) -> None:
        if not swaps:
            await _append(self._database, battle, change)
            return
        async with self._database.transaction() as transaction:
            await hangar.swap(transaction, battle.guild, swaps)
            await _append(transaction, battle, change)

    async def end(self, battle: StoredBattle[S], change: Change, now: float, swaps: Sequence[hangar.Swap]) -> None:
        """Close the battle and write its campaign ships back, together and once. Only its last state is kept."""
        async with self._database.transaction() as transaction:
            await transaction.run(
                "UPDATE journal SET state = NULL, seating = NULL WHERE battle = ? AND state NOT NULL", battle.id
            )
            await _append(transaction, battle, change)
            await hangar.swap(transaction, battle.guild, swaps)
            await _close(transaction, battle.id, now)
        battle.ended = True

    async def abandon(self, battle: int, now: float) -> None:
        """Close a battle that cannot be read."""
        async with self._database.transaction() as transaction:
            await _close(transaction, battle, now)

    async def record_post(self, battle: StoredBattle[S]) -> None:
        post = battle.post
        sql = "UPDATE posts SET shown = ?, message = ?, report = ?, trouble = ? WHERE battle = ?"
        await self._database.run(sql, post.shown, post.message, post.report, post.trouble, battle.id)

    async def last_result(self, battle: StoredBattle[S]) -> tuple[Entry, S]:
        """The newest result that stands, and the state before it."""
        sql = "SELECT state FROM journal WHERE battle = ? AND depth = ? AND state IS NOT NULL"
        states = await self._database.run(sql, battle.id, battle.depth - 1)
        if not states:
            raise await self._why_no_undo(battle)
        sql = f"{_ENTRY} AND result AND depth = ? ORDER BY number DESC LIMIT 1"
        [row] = await self._database.run(sql, battle.id, battle.depth)
        return Entry(*row), read_state(battle.rules, states[0][0])

    async def _why_no_undo(self, battle: StoredBattle[S]) -> Refusal:
        if battle.depth:
            return Refusal("nothing-to-undo", most=UNDO_DEPTH)
        sql = "SELECT 1 FROM journal WHERE battle = ? AND number = 1 AND steps != '[]'"
        resumed = battle.state.begun or await self._database.run(sql, battle.id)
        return Refusal("undo-before-the-record" if resumed else "nothing-done-yet")

    async def unshown(self, battle: StoredBattle[S]) -> list[Entry]:
        """Results that were committed but never posted."""
        sql = f"{_ENTRY} AND loud AND number > ? ORDER BY number"
        return [Entry(*row) for row in await self._database.run(sql, battle.id, battle.post.shown)]

    async def entries(self, battle: StoredBattle[S]) -> list[Entry]:
        entries = []
        lowest = battle.depth
        sql = f"{_ENTRY} AND number <= ? ORDER BY number DESC"
        for row in await self._database.run(sql, battle.id, battle.number):
            entry = Entry(*row)
            entries.append(entry._replace(undone=entry.depth > lowest and not entry.aside))
            lowest = min(lowest, entry.depth)
        return entries[::-1]

    async def record(self, battle: StoredBattle[S], entries: Sequence[Entry]) -> Record[S]:
        """The start, the steps that stand, and the present state."""
        [(start,)] = await self._database.run("SELECT start FROM battles WHERE id = ?", battle.id)
        steps = [step for entry in entries if not entry.undone for step in entry.steps]
        return Record(battle.rules, read_state(battle.rules, start), steps, battle.state, battle.arrangements.settings)

    async def waiting(self) -> list[Waiting]:
        """Battles with a running timer, or with a result that was never posted."""
        sql = f"""
            SELECT guild, channel FROM battles JOIN {_NEWEST} JOIN posts ON posts.battle = id
            WHERE trouble IS NULL AND (
                CASE WHEN json_valid(seating) THEN json_extract(seating, '$.timer.deadline') END IS NOT NULL
                OR EXISTS (SELECT 1 FROM journal WHERE battle = id AND number > shown AND loud)
            )
        """  # noqa: S608
        return [Waiting(*row) for row in await self._database.run(sql)]

    async def of_server(self, guild: int) -> list[int]:
        return [battle for (battle,) in await self._database.run("SELECT id FROM battles WHERE guild = ?", guild)]

    async def by_id(self, battle: int) -> StoredBattle[State]:
        rows = await self._database.run(f"{_LOAD} WHERE id = ?", battle)
        if not rows:
            raise Corrupt(battle)
        return _battle(rows[0])

    async def forget_ended(self, before: float) -> None:
        """A few at a time, so that play goes on in between."""
        sql = "DELETE FROM battles WHERE id IN (SELECT id FROM battles WHERE ended < ? LIMIT 20) RETURNING id"
        while await self._database.run(sql, before):
            pass
