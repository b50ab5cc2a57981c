"""Talk between two battles in a channel, which waits to open the next one's story."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from pydantic import TypeAdapter

from data.records import MAX_TALK
from data.store.anonymity import Leaver, Stranger
from data.store.battles import Passage, StoredBattle
from data.store.database import Database, Transaction
from rules.game import Note, S, Step

MOST_WAITING = MAX_TALK // 2
"""In characters. The rest of a battle's room is for its own talk."""
_NAMES = "EXISTS (SELECT 1 FROM json_each(names) WHERE key = CAST(? AS TEXT))"
NOTES = TypeAdapter(list[Note])


class Line(NamedTuple):
    interaction: int
    user: int
    step: Step
    told: Note
    names: Mapping[int, str]


class Prologue(NamedTuple):
    passages: list[Passage]
    names: dict[int, str]


async def wait_again(transaction: Transaction, lobby: StoredBattle[S]) -> None:
    """The lines that opened a lobby which is closed without a fight were meant for a battle, and wait for the next."""
    before_it_opened = """
        battle = ?1 AND aside AND interaction NOT NULL AND json_extract(steps, '$[0].do') = 'say'
        AND number < (SELECT min(number) FROM journal WHERE battle = ?1 AND loud)
    """
    lines = f"SELECT interaction, ?2, ?3, user, steps, events, ?4 FROM journal WHERE {before_it_opened}"  # noqa: S608
    names = json.dumps(lobby.arrangements.names)
    await transaction.run(f"INSERT INTO interlude {lines}", lobby.id, lobby.guild, lobby.channel, names)
    blank = "steps = '[]', events = '[]', interaction = NULL"
    await transaction.run(f"UPDATE journal SET {blank} WHERE {before_it_opened}", lobby.id)  # noqa: S608


class Interlude:
    """A channel's lines change only under its lock."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, guild: int, channel: int, line: Line) -> bool:
        """False if there is no room for it."""
        steps = json.dumps([line.step], ensure_ascii=False)
        sql = "SELECT total(length(steps)) AS length FROM interlude WHERE channel = ?"
        [waiting] = await self._database.read(sql, channel)
        if waiting["length"] + len(steps) > MOST_WAITING:
            return False
        told = NOTES.dump_json([line.told]).decode()
        row = line.interaction, guild, channel, line.user, steps, told, json.dumps(line.names)
        await self._database.run("INSERT OR IGNORE INTO interlude VALUES (?, ?, ?, ?, ?, ?, ?)", *row)
        return True

    async def prologue(self, channel: int) -> Prologue:
        """`Journal.open` deletes the lines as it stores them."""
        rows = await self._database.read("SELECT * FROM interlude WHERE channel = ? ORDER BY interaction", channel)
        passages = [Passage(row["steps"], row["events"], row["user"], row["interaction"]) for row in rows]
        return Prologue(passages, {int(user): name for row in rows for user, name in json.loads(row["names"]).items()})

    async def take_back(self, interaction: int, user: int) -> None:
        """One of this user's lines, whether it still waits or is in a battle."""
        async with self._database.transaction() as transaction:
            await transaction.run("DELETE FROM interlude WHERE interaction = ? AND user = ?", interaction, user)
            sql = "UPDATE journal SET steps = '[]', events = '[]' WHERE interaction = ? AND user = ? AND aside"
            await transaction.run(sql, interaction, user)

    async def drop(self, channel: int) -> None:
        await self._database.run("DELETE FROM interlude WHERE channel = ?", channel)

    async def drop_before(self, interaction: int) -> None:
        await self._database.run("DELETE FROM interlude WHERE interaction < ?", interaction)

    async def channels_naming(self, user: int) -> list[int]:
        rows = await self._database.read(f"SELECT DISTINCT channel FROM interlude WHERE {_NAMES}", user)  # noqa: S608
        return [row["channel"] for row in rows]

    async def anonymize(self, channel: int, leaver: Leaver) -> None:
        """Their own lines go, and others' lose the mention of them."""
        async with self._database.transaction() as transaction:
            await transaction.run("DELETE FROM interlude WHERE channel = ? AND user = ?", channel, leaver.user)
            sql = f"SELECT * FROM interlude WHERE channel = ? AND {_NAMES}"  # noqa: S608
            for row in await transaction.run(sql, channel, leaver.user):
                names = json.loads(row["names"])
                stranger = Stranger(leaver.model_copy(update={"names": {names.pop(str(leaver.user))}}), channel)
                new = stranger.in_row(dict(row) | {"aside": True, "seating": None, "state": None})
                sql = "UPDATE interlude SET steps = ?, events = ?, names = ? WHERE interaction = ?"
                await transaction.run(sql, new["steps"], new["events"], json.dumps(names), row["interaction"])
