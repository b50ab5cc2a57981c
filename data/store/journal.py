"""Battles, and the journal whose newest row each of them is."""

import json
import sqlite3
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from data.lanes import FILES, PLAY
from data.records import Settled, read_state
from data.store import hangar
from data.store.arrangements import Arrangements
from data.store.battles import (
    Change,
    Entry,
    NewRow,
    OpeningRows,
    Passage,
    Post,
    Shown,
    StoredBattle,
    checked_row,
    opening_rows,
)
from data.store.database import Database, Row, Transaction
from data.store.history import History
from data.store.interlude import Interlude, wait_again
from rules.game import S, State
from rules.refusal import Refusal
from rules.systems import SYSTEMS
from rules.talk import TALK_STEPS

UNDO_DEPTH = 50  # as in the trigger drop_old_states
MAX_LIVE_BATTLES = 2000
MOST_LISTED = 1000
MOST_UNSHOWN = 100

_NEWEST = "journal ON journal.battle = id AND number = (SELECT max(number) FROM journal WHERE battle = id)"
_LOAD = f"""
    SELECT id, guild, channel, system, ended, number, depth, seating, state, shown, message, report, trouble,
        results
    FROM battles JOIN {_NEWEST} JOIN posts ON posts.battle = id
"""  # noqa: S608
_LATEST = "SELECT id FROM battles WHERE channel = ? ORDER BY ended IS NULL DESC, ended DESC, id DESC LIMIT 1"
"""An import can give an old battle a new id."""
_FOUGHT_IN_THE_OPEN = """
    iif((instr(state, ?6) OR instr(seating, ?6)) AND json_valid(state) AND json_valid(seating),
        json_extract(state, '$.begun') AND EXISTS (
            SELECT 1 FROM json_each(state, '$.ships') AS ship
            WHERE json_extract(ship.value, '$.visibility') = 'open' AND (
                json_extract(ship.value, '$.loan.id') = ?6 OR json_extract(ship.value, '$.key') IN (
                    SELECT json_extract(value, '$.key') FROM json_each(seating, '$.homecomings')
                    WHERE json_extract(value, '$.item') = ?6
                )
            )
        ), FALSE)
"""
"""Of campaign ship ?6. One that was only kept at the end has no loan, but has a homecoming."""
_ENTRY = "SELECT number, depth, user, steps AS steps_json, events AS events_json, aside FROM journal WHERE battle = ?"
_APPEND = """
    INSERT INTO journal (battle, number, depth, result, loud, user, interaction, steps, events, seating, state, aside)
    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
"""
_APPEND_PASSAGE = """
    INSERT INTO journal (battle, number, depth, result, loud, user, interaction, steps, events, aside)
    VALUES (:battle, :number, 0, FALSE, FALSE, :author, :interaction, :steps, :events, :author != 0)
"""


class Duplicate(Exception):
    """This interaction has been committed before."""


class Corrupt(Refusal):
    """One battle cannot be read. It can still be ended."""

    def __init__(self, battle: int) -> None:
        super().__init__("corrupt-battle", battle=battle)
        self.battle = battle


class Listed(NamedTuple):
    """A battle among others to choose from."""

    id: int
    channel: int
    system: str
    name: str
    ended: float | None


class Waiting(NamedTuple):
    """A battle that needs the bot to speak first."""

    guild: int
    channel: int


class Idle(NamedTuple):
    battle: int
    guild: int
    channel: int
    number: int
    """Of its newest row."""


def _battle(row: Row) -> StoredBattle[State]:
    try:
        rules = SYSTEMS[row["system"]]
        arrangements = Arrangements.model_validate_json(row["seating"])
        state = read_state(rules, row["state"])
    except (KeyError, ValueError) as error:
        raise Corrupt(row["id"]) from error
    results = [Shown(*one) for one in json.loads(row["results"])]
    return StoredBattle(
        id=row["id"],
        guild=row["guild"],
        channel=row["channel"],
        rules=rules,
        arrangements=arrangements,
        state=state,
        ended=row["ended"] is not None,
        number=row["number"],
        depth=row["depth"],
        post=Post(row["shown"], row["message"], row["report"], row["trouble"], results),
    )


async def _append(writer: Database | Transaction, battle: StoredBattle[S], row: NewRow) -> None:
    try:
        await writer.write(_APPEND, *row)
    except sqlite3.IntegrityError as error:
        if "journal.interaction" in str(error):
            raise Duplicate from None
        if "journal.number" in str(error):
            raise Refusal("battle-changed") from error  # By another process, which has removed somebody's data.
        raise Refusal("no-battle") from error  # Its server's data was erased meanwhile.
    battle.number = row.number
    battle.depth = row.depth


async def _close(transaction: Transaction, battle: int, now: float) -> None:
    await transaction.run("UPDATE hangar SET battle = NULL WHERE battle = ?", battle)
    await transaction.run("UPDATE battles SET ended = ? WHERE id = ?", now, battle)


async def _require_room(transaction: Transaction, battle: StoredBattle[S]) -> None:
    sql = "SELECT count(*) AS live, sum(channel = ?) AS here FROM battles WHERE guild = ? AND ended IS NULL"
    [battles] = await transaction.run(sql, battle.channel, battle.guild)
    if battles["here"]:
        raise Refusal("battle-here-already")
    if battles["live"] >= MAX_LIVE_BATTLES:
        raise Refusal("too-many-battles", most=MAX_LIVE_BATTLES)


async def insert(
    transaction: Transaction, battle: StoredBattle[S], opening: OpeningRows, ended: float | None = None
) -> None:
    """A new battle, which gets its id."""
    sql = "INSERT INTO battles (guild, channel, system, start, ended) VALUES (?, ?, ?, ?, ?) RETURNING id"
    [inserted] = await transaction.run(sql, battle.guild, battle.channel, battle.rules.system, opening.start, ended)
    battle.id = inserted["id"]
    await transaction.run("INSERT INTO posts (battle, shown, report) VALUES (?, 0, '')", battle.id)
    earlier = [
        {"battle": battle.id, "number": number, **passage._asdict()}
        for number, passage in enumerate(opening.history, 1)
    ]
    await transaction.run_for_each(_APPEND_PASSAGE, earlier)
    await _append(transaction, battle, opening.row._replace(battle=battle.id))


class Journal:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.interlude = Interlude(database)

    async def load(
        self, channel: int, *, ended_too: bool = False, battle_id: int | None = None
    ) -> StoredBattle[State] | None:
        """The channel's battle, which is the caller's own copy. An id names any that it has had."""
        if battle_id is not None:
            return await PLAY.run(self._load, "channel = ? AND id = ?", channel, battle_id)
        return await PLAY.run(
            self._load, f"id = ({_LATEST})" if ended_too else "channel = ? AND ended IS NULL", channel
        )

    def _load(self, which: str, *parameters: int) -> StoredBattle[State] | None:
        rows = self._database.scan(f"{_LOAD} WHERE {which}", *parameters)
        return _battle(rows[0]) if rows else None

    async def load_if_readable(self, channel: int, *, ended_too: bool = False) -> StoredBattle[State] | None:
        """For what works with or without a battle, and so should not fail with a damaged one."""
        try:
            return await self.load(channel, ended_too=ended_too)
        except Corrupt:
            return None

    async def within_reach(
        self, access: hangar.Access, channel: int, battle: int | None = None, ship: int | None = None
    ) -> list[Listed]:
        """The channel's battles, then the user's that have ended elsewhere, the newest first; or just one of them.

        With `access.gm`, all of the server's that have ended. With a campaign ship's id, only those that it fought.
        """
        sql = f"""
            SELECT id, channel, system, iif(json_valid(start), json_extract(start, '$.name'), '') AS name, ended
            FROM battles JOIN {_NEWEST}
            WHERE guild = ?1 AND id = coalesce(?2, id) AND (channel = ?3 OR ended NOT NULL AND (
                ?4 OR instr(state, ?5) OR instr(iif(json_valid(seating), json_extract(seating, '$.gms'), ''), ?5)
            )) AND (?6 IS NULL OR {_FOUGHT_IN_THE_OPEN})
            ORDER BY channel = ?3 DESC, ended IS NULL DESC, ended DESC, id DESC LIMIT {MOST_LISTED}
        """  # noqa: S608
        rows = await self._database.read(sql, access.guild, battle, channel, access.gm, access.user, ship)
        return [Listed(**row) for row in rows]

    async def settled_before(self, battle: StoredBattle[S]) -> list[Settled]:
        """By the battle that it resumes, and by any others that do."""
        if not battle.arrangements.origin:
            return []
        sql = f"""
            SELECT json_extract(seating, '$.settled') AS settled FROM battles JOIN {_NEWEST}
            WHERE guild = ? AND id != ? AND iif(json_valid(seating), json_extract(seating, '$.origin'), 0) = ?
        """  # noqa: S608
        rows = await self._database.read(sql, battle.guild, battle.id, battle.arrangements.origin)
        return [Settled.model_validate_json(row["settled"]) for row in rows if row["settled"]]

    async def open_channels(self, guild: int) -> list[int]:
        sql = "SELECT channel FROM battles WHERE guild = ? AND ended IS NULL"
        return [row["channel"] for row in await self._database.read(sql, guild)]

    async def open(
        self,
        battle: StoredBattle[S],
        start: S,
        change: Change,
        borrowed: Sequence[hangar.Item],
        history: Sequence[Passage] = (),
        lobby: StoredBattle[State] | None = None,
    ) -> None:
        """It takes the place of this empty `lobby`. Whatever was said there, or since the last battle, opens it."""
        prologue, names = await self.interlude.prologue(battle.channel)
        prologue[:0] = await self._talk_in(lobby, battle) if lobby else []
        battle.arrangements.names = names | battle.arrangements.names
        battle.arrangements.talked += sum(len(passage.steps) for passage in prologue)
        opening = await PLAY.run(opening_rows, battle, start, change, history, prologue)
        async with self._database.transaction() as transaction:
            await transaction.run("DELETE FROM interlude WHERE channel = ?", battle.channel)
            if lobby:
                await transaction.run("DELETE FROM battles WHERE id = ?", lobby.id)
            await _require_room(transaction, battle)
            await insert(transaction, battle, opening)
            lent = [hangar.Swap(item, replace(item, battle=battle.id)) for item in borrowed]
            await hangar.swap(transaction, battle.guild, lent)

    async def _talk_in(self, lobby: StoredBattle[State], heir: StoredBattle[S]) -> list[Passage]:
        """A game's own checks cannot pass to a battle of the other."""
        sql = (
            "SELECT steps, events, user AS author, interaction FROM journal WHERE battle = ? AND aside ORDER BY number"
        )
        passages = [Passage(**row) for row in await self._database.read(sql, lobby.id)]
        if lobby.rules.system == heir.rules.system:
            return passages
        return [one for one in passages if all(step["do"] in TALK_STEPS for step in json.loads(one.steps))]

    async def commit(self, battle: StoredBattle[S], change: Change, swaps: Sequence[hangar.Swap] = ()) -> None:
        row = await PLAY.run(checked_row, battle, change)
        if not swaps:
            await _append(self._database, battle, row)
            return
        async with self._database.transaction() as transaction:
            await hangar.swap(transaction, battle.guild, swaps, battle.arrangements.names)
            await _append(transaction, battle, row)

    async def end(self, battle: StoredBattle[S], change: Change, now: float, swaps: Sequence[hangar.Swap]) -> None:
        """Close the battle and write its campaign ships back, together and once. Only its last state is kept."""
        row = await PLAY.run(checked_row, battle, change)
        async with self._database.transaction() as transaction:
            await transaction.run(
                "UPDATE journal SET state = NULL, seating = NULL WHERE battle = ? AND state NOT NULL", battle.id
            )
            await _append(transaction, battle, row)
            await hangar.swap(transaction, battle.guild, swaps, battle.arrangements.names)
            await _close(transaction, battle.id, now)
            if not battle.state.begun:
                await wait_again(transaction, battle)
        battle.ended = True

    async def abandon(self, battle: int, now: float) -> None:
        """Close a battle that cannot be read."""
        async with self._database.transaction() as transaction:
            await _close(transaction, battle, now)

    async def record_post(self, battle: StoredBattle[S]) -> None:
        post = battle.post
        sql = "UPDATE posts SET shown = ?, message = ?, report = ?, trouble = ?, results = ? WHERE battle = ?"
        results = json.dumps(post.results[-UNDO_DEPTH:])
        await self._database.write(sql, post.shown, post.message, post.report, post.trouble, results, battle.id)

    async def last_result(self, battle: StoredBattle[S]) -> tuple[Entry, S, Arrangements]:
        """The newest result that stands, and the state and the arrangements before it."""
        sql = "SELECT state, seating FROM journal WHERE battle = ? AND depth = ? AND state IS NOT NULL"
        states = await self._database.read(sql, battle.id, battle.depth - 1)
        if not states:
            raise await self._why_no_undo(battle)
        sql = f"{_ENTRY} AND result AND depth = ? ORDER BY number DESC LIMIT 1"
        [row] = await self._database.read(sql, battle.id, battle.depth)
        before = await PLAY.run(read_state, battle.rules, states[0]["state"])
        return Entry(**row), before, Arrangements.model_validate_json(states[0]["seating"])

    async def result_at(self, battle: StoredBattle[S], number: int) -> list[Entry]:
        """That row, if it is a result."""
        rows = await self._database.read(f"{_ENTRY} AND result AND number = ?", battle.id, number)
        return [Entry(**row) for row in rows]

    async def last_shown(self, battle: StoredBattle[S], up_to: int = 0) -> list[Entry]:
        """The newest row that the channel has been told of, if there is one; or the newest up to that one."""
        sql = f"{_ENTRY} AND loud AND number <= ? ORDER BY number DESC LIMIT 1"
        return [Entry(**row) for row in await self._database.read(sql, battle.id, up_to or battle.post.shown)]

    async def _why_no_undo(self, battle: StoredBattle[S]) -> Refusal:
        if battle.depth:
            return Refusal("nothing-to-undo", most=UNDO_DEPTH)
        sql = """
            SELECT 1 FROM battles JOIN journal ON battle = id
            WHERE id = ? AND number = 1 AND (steps != '[]' OR json_extract(start, '$.begun'))
        """
        resumed = await self._database.read(sql, battle.id)
        return Refusal("undo-before-the-record" if resumed else "nothing-done-yet")

    async def unshown(self, battle: StoredBattle[S]) -> list[Entry]:
        """Results that were committed but never posted. Of very many, the last, which are more than a message holds."""
        sql = f"{_ENTRY} AND loud AND number > ? ORDER BY number DESC LIMIT ?"
        return [Entry(**row) for row in await self._database.read(sql, battle.id, battle.post.shown, MOST_UNSHOWN)][
            ::-1
        ]

    def history(self, battle: StoredBattle[S]) -> History[S]:
        return History(self._database, battle)

    async def waiting(self) -> list[Waiting]:
        """Battles with a running timer, or with a result that was never posted."""
        sql = f"""
            SELECT guild, channel FROM battles JOIN {_NEWEST} JOIN posts ON posts.battle = id
            WHERE guild > 0 AND trouble IS NULL AND (
                CASE WHEN json_valid(seating) THEN json_extract(seating, '$.timer.deadline') END IS NOT NULL
                OR EXISTS (SELECT 1 FROM journal WHERE battle = id AND number > shown AND loud)
            )
        """  # noqa: S608
        return [Waiting(**row) for row in await FILES.run(self._database.scan, sql)]

    async def untouched_since(self, interaction: int) -> list[Idle]:
        """Open battles whose last interaction came before this one."""
        sql = f"""
            SELECT id AS battle, guild, channel, number FROM battles JOIN {_NEWEST}
            WHERE ended IS NULL AND ? > (
                SELECT interaction FROM journal WHERE battle = id AND interaction NOT NULL ORDER BY number DESC LIMIT 1
            )
        """  # noqa: S608
        return [Idle(**row) for row in await FILES.run(self._database.scan, sql, interaction)]

    async def touched_after(self, battle: StoredBattle[S], number: int) -> bool:
        sql = "SELECT 1 FROM journal WHERE battle = ? AND number > ? AND interaction NOT NULL LIMIT 1"
        return bool(await self._database.read(sql, battle.id, number))

    async def of_server(self, guild: int) -> dict[int, float | None]:
        """When each battle ended. The open ones come first."""
        sql = "SELECT id, ended FROM battles WHERE guild = ? ORDER BY ended IS NULL DESC, id"
        return {row["id"]: row["ended"] for row in await self._database.read(sql, guild)}

    async def by_id(self, battle: int) -> StoredBattle[State]:
        if found := await PLAY.run(self._load, "id = ?", battle):
            return found
        raise Corrupt(battle)

    async def forget_ended(self, before: float) -> None:
        """A few at a time, so that play goes on in between."""
        some = "SELECT id FROM battles WHERE guild > 0 AND ended < ? LIMIT 5"
        sql = f"DELETE FROM battles WHERE id IN ({some}) RETURNING id"  # noqa: S608
        while await self._database.run(sql, before):
            pass
