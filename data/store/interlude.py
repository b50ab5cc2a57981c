"""Talk between two battles in a channel, which waits to open the next one's story."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from pydantic import TypeAdapter

from data.records import MAX_TALK
from data.store.anonymity import Leaver, Stranger
from data.store.battles import Passage
from data.store.database import Database
from rules.game import Note, Step

MOST_WAITING = MAX_TALK // 2
"""In characters. The rest of a battle's room is for its own talk."""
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
        rows = await self._database.read("SELECT DISTINCT channel FROM interlude WHERE instr(names, ?)", f'"{user}"')
        return [row["channel"] for row in rows]

    async def anonymize(self, channel: int, leaver: Leaver) -> None:
        """Their own lines go, and others' lose the mention of them."""
        async with self._database.transaction() as transaction:
            await transaction.run("DELETE FROM interlude WHERE channel = ? AND user = ?", channel, leaver.user)
            sql = "SELECT * FROM interlude WHERE channel = ? AND instr(names, ?)"
            for row in await transaction.run(sql, channel, f'"{leaver.user}"'):
                names = json.loads(row["names"])
                stranger = Stranger(leaver.model_copy(update={"names": {names.pop(str(leaver.user))}}), channel)
                new = stranger.in_row(dict(row) | {"aside": True, "seating": None, "state": None})
                sql = "UPDATE interlude SET steps = ?, events = ?, names = ? WHERE interaction = ?"
                await transaction.run(sql, new["steps"], new["events"], json.dumps(names), row["interaction"])
