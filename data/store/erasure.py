"""Erasing a server or a person. What a kill cuts short is noted in the file, and finished after the restart."""

import json
import logging
from collections.abc import Collection
from typing import Any

from data.lanes import FILES
from data.store.anonymity import Leaver, Stranger
from data.store.database import Database, Transaction, Unavailable

log = logging.getLogger(__name__)

QUICK_REBUILD_BYTES = 8 * 2**20
BATTLES_AT_ONCE = 5
ROWS_AT_ONCE = 100
_TRACE = "INSERT INTO traces VALUES (NULL)"
_REWRITE = """
    UPDATE journal SET user = :user, steps = :steps, events = :events, seating = :seating, state = :state
    WHERE battle = :battle AND number = :number
"""
_MENTIONS = "(user = ?1 OR instr(steps, ?1) OR instr(events, ?1) OR instr(seating, ?1) OR instr(state, ?1))"
_NEWEST = "FROM journal WHERE battle = ? ORDER BY number DESC LIMIT 1"
_WITH_ID = f"""
    SELECT id, channel, guild FROM battles
    WHERE instr(start, ?1) OR EXISTS (SELECT 1 FROM journal WHERE battle = id AND {_MENTIONS})
"""  # noqa: S608
_WITH_NAME = """
    SELECT id, channel, guild FROM battles WHERE guild IN (SELECT value FROM json_each(?1))
    AND EXISTS (SELECT 1 FROM journal WHERE battle = battles.id AND NOT aside AND instr(steps, '"who": ' || ?2))
    AND NOT EXISTS (SELECT 1 FROM journal WHERE battle = battles.id AND instr(state, '"name":' || ?2))
"""
"""Talk from an older record has only its speaker's name. Where a character has that name, the talk is theirs."""


async def discard_battles(transaction: Transaction, battles: Collection[int]) -> None:
    """Deleting would hold every writer for long. These are nobody's at once, and `delete_discarded` does the rest."""
    listed = json.dumps(list(battles))
    await transaction.run("UPDATE hangar SET battle = NULL WHERE battle IN (SELECT value FROM json_each(?))", listed)
    sql = "UPDATE battles SET guild = 0, channel = 0, ended = 0 WHERE id IN (SELECT value FROM json_each(?))"
    await transaction.run(sql, listed)


class Erasure:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def servers(self) -> list[int]:
        """All that have something stored."""
        sql = """
            SELECT guild FROM battles WHERE guild > 0 UNION SELECT guild FROM hangar
            UNION SELECT guild FROM servers UNION SELECT guild FROM people
            UNION SELECT guild FROM interlude UNION SELECT guild FROM welcomed
        """
        return [row["guild"] for row in await FILES.run(self._database.scan, sql)]

    async def note_removal(self, guilds: Collection[int], now: float) -> None:
        """One that was noted earlier keeps its date. One that invites the bot again is welcomed again."""
        async with self._database.transaction() as transaction:
            await transaction.run_for_each("INSERT OR IGNORE INTO removals VALUES (?, ?)", [(g, now) for g in guilds])
            await transaction.run_for_each("DELETE FROM welcomed WHERE guild = ?", [(guild,) for guild in guilds])

    async def cancel_removal(self, guild: int) -> None:
        await self._database.run("DELETE FROM removals WHERE guild = ?", guild)

    async def removals(self) -> dict[int, float]:
        return {row["guild"]: row["since"] for row in await self._database.read("SELECT guild, since FROM removals")}

    async def erase_server(self, guild: int) -> None:
        async with self._database.transaction() as transaction:
            battles = await transaction.run("SELECT id FROM battles WHERE guild = ?", guild)
            await discard_battles(transaction, [battle["id"] for battle in battles])
            for table in ("hangar", "servers", "people", "removals", "interlude", "welcomed"):
                await transaction.run(f"DELETE FROM {table} WHERE guild = ?", guild)  # noqa: S608
            await transaction.run(_TRACE)
        await self.delete_discarded()

    async def delete_discarded(self) -> None:
        """A few at a time, so that other servers play on in between."""
        while some := await self._database.read("SELECT id FROM battles WHERE guild = 0 LIMIT ?", BATTLES_AT_ONCE):
            async with self._database.transaction() as transaction:
                await transaction.run_for_each("DELETE FROM battles WHERE id = :id", map(dict, some))
                await transaction.run(_TRACE)

    async def remember(self, leaver: Leaver) -> None:
        await self._database.run("REPLACE INTO leavers VALUES (?, ?)", leaver.user, leaver.model_dump_json())

    async def leavers(self) -> list[Leaver]:
        """Those whose removal is unfinished."""
        rows = await self._database.read("SELECT leaver FROM leavers")
        return [Leaver.model_validate_json(row["leaver"]) for row in rows]

    def search(self, leaver: Leaver) -> None:
        """Fill in what they were called, and where. It reads the whole database, so call it in a lane."""
        scan = self._database.scan
        people = scan("SELECT guild, name FROM people WHERE user = ?", leaver.user)
        leaver.names |= {person["name"] for person in people}
        battles = scan(_WITH_ID, leaver.user)
        for battle in battles:
            self._learn_from(battle["id"], leaver)
        for item in scan("SELECT body FROM hangar WHERE instr(body, ?)", leaver.user):
            leaver.learn(item["body"])
        for battle in battles if leaver.namesakes else ():
            for row in scan(f"SELECT state, seating {_NEWEST}", battle["id"]):
                leaver.learn_ships(row["state"], row["seating"])
        for ship in leaver.ships:
            battles += scan(_WITH_ID, ship)
        guilds = json.dumps([leaver.guild, *(row["guild"] for row in people + battles)])
        for name in leaver.names:
            battles += scan(_WITH_NAME, guilds, json.dumps(name, ensure_ascii=False))
        leaver.battles = sorted({(battle["id"], battle["channel"]) for battle in battles})

    def _learn_from(self, battle: int, leaver: Leaver) -> None:
        for row in self._database.scan("SELECT start FROM battles WHERE id = ?", battle):
            leaver.learn(row["start"])
        sql = f"SELECT user, steps, events, seating FROM journal WHERE {_MENTIONS} AND battle = ?2"  # noqa: S608
        for row in self._database.scan(sql, leaver.user, battle):
            for column in ("steps", "events", "seating"):
                leaver.learn(row[column], own=row["user"] == leaver.user)

    async def hangars_with(self, leaver: Leaver) -> set[int]:
        sql = "SELECT DISTINCT guild FROM hangar WHERE ?1 IN (owner, id) OR instr(body, ?1)"
        ties = (leaver.user, *leaver.ships)
        return {row["guild"] for tie in ties for row in await FILES.run(self._database.scan, sql, tie)}

    async def finish(self, leaver: Leaver) -> None:
        async with self._database.transaction() as transaction:
            await transaction.run("DELETE FROM people WHERE user = ?", leaver.user)
            await transaction.run("DELETE FROM leavers WHERE user = ?", leaver.user)
            await transaction.run(_TRACE)

    async def anonymize(self, battle: int, stranger: Stranger) -> None:
        """Doing it again changes nothing, so one that was left half done is simply started afresh."""
        sql = "SELECT * FROM journal WHERE battle = ? AND number > ? ORDER BY number LIMIT ?"

        def rewritten(after: int) -> tuple[list[dict[str, Any]], int | None]:
            rows = [dict(row) for row in self._database.scan(sql, battle, after, ROWS_AT_ONCE)]
            changed = [new for row in rows if (new := stranger.in_row(row)) != row]
            return changed, rows[-1]["number"] if rows else None

        last: int | None = 0
        while last is not None:
            changed, last = await FILES.run(rewritten, last)
            async with self._database.transaction() as transaction:
                await transaction.run_for_each(_REWRITE, changed)
        for row in await self._database.read("SELECT start FROM battles WHERE id = ?", battle):
            renamed = await FILES.run(stranger.in_state, row["start"])
            await self._database.run("UPDATE battles SET start = ? WHERE id = ?", renamed, battle)
        for row in await self._database.read("SELECT report FROM posts WHERE battle = ?", battle):
            if stranger.is_named_in(row["report"]):
                await self._database.run("UPDATE posts SET report = '[]' WHERE battle = ?", battle)

    async def clear_traces(self) -> None:
        """What is deleted is overwritten, but the log has copies, and SQLite may have left some when it moved rows.

        Only rebuilding the file is sure to clear those, and every write waits for that. So a large file is left for
        the next start, when nobody is waiting.
        """
        sql = """
            SELECT (SELECT max(erasure) FROM traces) AS newest, page_count * page_size AS size
            FROM pragma_page_count, pragma_page_size
        """
        try:
            [file] = await self._database.read(sql)
            if file["newest"] is None:
                return
            rebuild = file["size"] <= QUICK_REBUILD_BYTES
            if rebuild:
                await self._database.run("VACUUM")
            if await self._database.empty_the_log() and rebuild:
                await self._database.run("DELETE FROM traces WHERE erasure <= ?", file["newest"])
        except Unavailable as error:
            log.warning("Could not clear the traces of what was erased yet: %r", error.__cause__)
