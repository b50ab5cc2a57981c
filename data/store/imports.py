"""Bringing a server's export in, all or nothing, without holding up other servers.

Its battles are stored one by one under the negative of the server's id, where nothing finds them. One short transaction
then makes them the server's, together with its settings and hangar.
"""

import sqlite3
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from data.store import hangar
from data.store.battles import OpeningRows, StoredBattle
from data.store.database import Database, Transaction
from data.store.erasure import discard_battles
from data.store.journal import insert
from data.store.servers import ServerSettings
from rules.game import S
from rules.refusal import Refusal


class Staged(NamedTuple):
    battle: int
    channel: int
    ended: float | None


@dataclass
class Arrival:
    """All that changes at once."""

    settings: ServerSettings | None
    outdated: Mapping[int, int]
    """The battles that give way, each with the number of its newest row when that was decided."""
    people: Mapping[int, str]
    swaps: Sequence[hangar.Swap] = ()
    battles: list[Staged] = field(default_factory=list)


async def _discard_outdated(transaction: Transaction, outdated: Mapping[int, int]) -> None:
    for battle, number in outdated.items():
        [newest] = await transaction.run("SELECT max(number) AS number FROM journal WHERE battle = ?", battle)
        if newest["number"] != number:
            raise Refusal("battle-changed")
    await discard_battles(transaction, outdated)


class Imports:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def stage(self, battle: StoredBattle[S], opening: OpeningRows) -> int:
        """Returns its id."""
        hidden = replace(battle, guild=-battle.guild, channel=0)
        async with self._database.transaction() as transaction:
            await insert(transaction, hidden, opening, ended=0)
        return hidden.id

    async def complete(self, guild: int, arrival: Arrival) -> None:
        sql = "UPDATE battles SET guild = ?, channel = ?, ended = ? WHERE id = ?"
        async with self._database.transaction() as transaction:
            await hangar.swap(transaction, guild, arrival.swaps)
            await _discard_outdated(transaction, arrival.outdated)
            try:
                await transaction.run_for_each(sql, [(guild, b.channel, b.ended, b.battle) for b in arrival.battles])
            except sqlite3.IntegrityError:  # Somebody has just opened one in that channel.
                raise Refusal("battle-changed") from None
            people = [(guild, user, name) for user, name in arrival.people.items()]
            await transaction.run_for_each("INSERT OR IGNORE INTO people VALUES (?, ?, ?)", people)
            if arrival.settings:
                await transaction.run("REPLACE INTO servers VALUES (?, ?)", guild, arrival.settings.model_dump_json())

    async def discard_unfinished(self, of_server: Callable[[int], bool]) -> None:
        """What an import that failed, or was killed, has stored."""
        for row in await self._database.read("SELECT DISTINCT guild FROM battles WHERE guild < 0"):
            if of_server(-row["guild"]):
                await self._database.run("UPDATE battles SET guild = 0 WHERE guild = ?", row["guild"])
