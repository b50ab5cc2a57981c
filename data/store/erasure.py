"""Erasing a server or a person, so that nothing of them is left in the file."""

import logging
from collections.abc import Collection
from typing import NamedTuple

from data.lanes import FILES
from data.store.anonymity import Stranger
from data.store.database import Database, Unavailable

log = logging.getLogger(__name__)

QUICK_REBUILD_BYTES = 16 * 2**20
BATTLES_AT_ONCE = 5
ROWS_AT_ONCE = 100

_TRACE = "INSERT INTO traces VALUES (NULL)"
_REWRITE = "UPDATE journal SET user = ?, steps = ?, events = ?, seating = ?, state = ? WHERE battle = ? AND number = ?"
_NO_WAY_BACK = """
    UPDATE journal SET state = NULL, seating = NULL
    WHERE battle = ?1 AND instr(state, ?2) AND number < (SELECT max(number) FROM journal WHERE battle = ?1)
"""
"""An undo must not give a seat to somebody who is no longer anybody."""
_MENTIONS = "(user = ?1 OR instr(steps, ?1) OR instr(events, ?1) OR instr(seating, ?1) OR instr(state, ?1))"


class Place(NamedTuple):
    battle: int
    channel: int


class Erasure:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def servers(self) -> list[int]:
        """All that have something stored."""
        sql = """
            SELECT guild FROM battles UNION SELECT guild FROM hangar
            UNION SELECT guild FROM servers UNION SELECT guild FROM people
        """
        return [guild for (guild,) in await FILES.run(self._database.scan, sql)]

    async def note_removal(self, guilds: Collection[int], now: float) -> None:
        """One that was noted earlier keeps its date."""
        async with self._database.transaction() as transaction:
            await transaction.run_for_each("INSERT OR IGNORE INTO removals VALUES (?, ?)", [(g, now) for g in guilds])

    async def cancel_removal(self, guild: int) -> None:
        await self._database.run("DELETE FROM removals WHERE guild = ?", guild)

    async def removals(self) -> dict[int, float]:
        return {row[0]: row[1] for row in await self._database.read("SELECT guild, since FROM removals")}

    async def erase_server(self, guild: int) -> None:
        """Its battles go a few at a time, so that other servers play on in between."""
        await self.leave_traces()
        sql = "DELETE FROM battles WHERE id IN (SELECT id FROM battles WHERE guild = ? LIMIT ?) RETURNING id"
        while await self._database.run(sql, guild, BATTLES_AT_ONCE):
            pass
        async with self._database.transaction() as transaction:
            for table in ("hangar", "battles", "servers", "people", "removals"):
                await transaction.run(f"DELETE FROM {table} WHERE guild = ?", guild)  # noqa: S608
            await transaction.run(_TRACE)

    async def battles_with(self, user: int) -> list[Place]:
        sql = f"""
            SELECT id, channel FROM battles
            WHERE instr(start, ?1) OR EXISTS (SELECT 1 FROM journal WHERE battle = id AND {_MENTIONS})
        """  # noqa: S608
        return [Place(*row) for row in await FILES.run(self._database.scan, sql, user)]

    async def hangars_with(self, user: int) -> list[int]:
        sql = "SELECT DISTINCT guild FROM hangar WHERE owner = ?1 OR instr(body, ?1)"
        return [guild for (guild,) in await FILES.run(self._database.scan, sql, user)]

    async def names_of(self, user: int) -> set[str]:
        return {
            name for (name,) in await FILES.run(self._database.scan, "SELECT name FROM people WHERE user = ?", user)
        }

    async def forget_names(self, user: int) -> None:
        async with self._database.transaction() as transaction:
            await transaction.run("DELETE FROM people WHERE user = ?", user)
            await transaction.run(_TRACE)

    async def leave_traces(self) -> None:
        """Note that something is erased, so that `clear_traces` rebuilds the file."""
        await self._database.run(_TRACE)

    async def anonymize(self, battle: int, stranger: Stranger) -> None:
        """One that is left half done still has their id in its later rows, and so is found again."""
        await self.leave_traces()
        await self._database.run(_NO_WAY_BACK, battle, stranger.user)
        sql = "SELECT number, user, aside, steps, events, seating, state FROM journal WHERE battle = ? AND number > ?"

        def rewritten(after: int) -> tuple[list[tuple[object, ...]], int | None]:
            rows = self._database.scan(f"{sql} ORDER BY number LIMIT ?", battle, after, ROWS_AT_ONCE)
            changed = [(*new, battle, number) for number, *old in rows if (new := stranger.in_row(*old))]
            return changed, rows[-1][0] if rows else None

        last: int | None = 0
        while last is not None:
            changed, last = await FILES.run(rewritten, last)
            async with self._database.transaction() as transaction:
                await transaction.run_for_each(_REWRITE, changed)
        async with self._database.transaction() as transaction:
            for (start,) in await transaction.run("SELECT start FROM battles WHERE id = ?", battle):
                await transaction.run("UPDATE battles SET start = ? WHERE id = ?", stranger.in_text(start), battle)
            for (report,) in await transaction.run("SELECT report FROM posts WHERE battle = ?", battle):
                if stranger.is_named_in(report):
                    await transaction.run("UPDATE posts SET report = '[]' WHERE battle = ?", battle)
            await transaction.run(_TRACE)

    async def clear_traces(self, *, even_if_slow: bool = False) -> None:
        """What is deleted is overwritten, but SQLite may have left copies when it moved rows, and the log has more.

        Only rebuilding the file is sure to clear those, and every write waits for that.
        """
        sql = """
            SELECT (SELECT max(erasure) FROM traces), page_count * page_size FROM pragma_page_count, pragma_page_size
        """
        try:
            [(newest, size)] = await self._database.read(sql)
            if newest is None:
                return
            rebuild = even_if_slow or size <= QUICK_REBUILD_BYTES
            if rebuild:
                await self._database.run("VACUUM")
            if await self._database.empty_the_log() and rebuild:
                await self._database.run("DELETE FROM traces WHERE erasure <= ?", newest)
        except Unavailable as error:
            log.warning("Could not clear the traces of what was erased yet: %r", error.__cause__)
