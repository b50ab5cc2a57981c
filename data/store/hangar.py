"""What each server keeps between battles: characters, campaign ships, classes, skills and encounters."""

from collections.abc import AsyncIterator, Collection, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Literal, NamedTuple

from data.store.database import Database, Transaction
from rules.names import fold, listed
from rules.refusal import Refusal

MAX_OF_A_KIND = 500

Kind = Literal["character", "ship", "class", "skill", "encounter"]

_ITEM = """
    SELECT kind, name, system, owner, private, body, (SELECT channel FROM battles WHERE id = battle)
    FROM hangar WHERE guild = ?
"""
_PUT = """
    INSERT INTO hangar (guild, key, kind, name, system, owner, private, body) VALUES (?, ?, ?, ?, ?, ?, ?, ?)
    ON CONFLICT DO UPDATE SET name = excluded.name, system = excluded.system, private = excluded.private,
        body = excluded.body
"""


@dataclass
class Item:
    kind: Kind
    name: str
    system: str
    owner: int
    private: bool
    """Seen only by those who may change it, since it may hold a hidden ship's numbers."""
    body: str
    channel: int | None = None
    """Where it is in a battle."""

    def require_home(self) -> None:
        if self.channel is not None:
            raise Refusal("ship-in-battle", ship=self.name, channel=self.channel)


class Loans(NamedTuple):
    """Campaign ships that enter and leave a battle, by name."""

    taken: Collection[str] = ()
    returned: Collection[str] = ()


class Access(NamedTuple):
    """Who uses a server's hangar, and what they may change in it."""

    guild: int
    user: int
    gm: bool
    """Has the server's GM role, or manages the server."""

    def may_change(self, item: Item) -> bool:
        return self.gm or item.owner == self.user

    def require_own(self, item: Item) -> None:
        if not self.may_change(item):
            raise Refusal("not-yours", name=item.name)


async def _put(transaction: Transaction, guild: int, item: Item) -> None:
    values = item.kind, item.name, item.system, item.owner, item.private, item.body
    await transaction.run(_PUT, guild, fold(item.name), *values)


async def _get(source: Database | Transaction, guild: int, kind: Kind, name: str) -> Item | None:
    rows = await source.run(f"{_ITEM} AND kind = ? AND key = ?", guild, kind, fold(name))
    return Item(*rows[0]) if rows else None


async def lend(transaction: Transaction, guild: int, battle: int, loans: Loans) -> None:
    """A ship is in one battle at a time."""
    for name in loans.returned:
        await transaction.run("UPDATE hangar SET battle = NULL WHERE battle = ? AND key = ?", battle, fold(name))
    for name in loans.taken:
        if (item := await _get(transaction, guild, "ship", name)) is not None:
            item.require_home()
            sql = "UPDATE hangar SET battle = ? WHERE guild = ? AND kind = 'ship' AND key = ?"
            await transaction.run(sql, battle, guild, fold(name))


async def take_back(transaction: Transaction, battle: int, ships: Sequence[Item]) -> None:
    """Each keeps its owner. Who may see it is settled anew, since it may have changed sides or been revealed."""
    for ship in ships:
        sql = "UPDATE hangar SET body = ?, private = ? WHERE battle = ? AND key = ?"
        await transaction.run(sql, ship.body, ship.private, battle, fold(ship.name))
    await transaction.run("UPDATE hangar SET battle = NULL WHERE battle = ?", battle)


class Hangar:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def items(self, access: Access, kind: Kind | None = None) -> list[Item]:
        """All that the user may see."""
        sql = f"{_ITEM} AND kind = coalesce(?, kind) AND (NOT private OR owner = ? OR ?) ORDER BY kind, key"
        return [Item(*row) for row in await self._database.run(sql, access.guild, kind, access.user, access.gm)]

    async def put(self, access: Access, items: Sequence[Item], *, replace: bool) -> None:
        """All of them or none. What is replaced keeps its owner."""
        async with self._database.transaction() as transaction:
            found = [await _get(transaction, access.guild, item.kind, item.name) for item in items]
            existing = [item for item in found if item]
            for item in existing:
                access.require_own(item)
                item.require_home()
            if existing and not replace:
                raise Refusal("already-kept", names=listed(item.name for item in existing))
            for item in items:
                await _put(transaction, access.guild, item)
            sql = "SELECT 1 FROM hangar WHERE guild = ? GROUP BY kind HAVING count(*) > ?"
            if await transaction.run(sql, access.guild, MAX_OF_A_KIND):
                raise Refusal("hangar-full", most=MAX_OF_A_KIND)

    @asynccontextmanager
    async def changing(self, guild: int, kind: Kind, name: str) -> AsyncIterator[Item]:
        """Read an item and write its body back, with nothing in between. It is refused during a battle."""
        async with self._database.transaction() as transaction:
            if (item := await _get(transaction, guild, kind, name)) is None:
                raise Refusal("no-longer-kept")
            item.require_home()
            yield item
            await _put(transaction, guild, item)

    async def recall(self, guild: int, name: str) -> None:
        """Out of its battle, which will then write nothing back."""
        await self._database.run(
            "UPDATE hangar SET battle = NULL WHERE guild = ? AND kind = 'ship' AND key = ?", guild, fold(name)
        )

    async def delete(self, access: Access, kind: Kind, name: str) -> None:
        async with self._database.transaction() as transaction:
            if (item := await _get(transaction, access.guild, kind, name)) is None:
                raise Refusal("no-longer-kept")
            access.require_own(item)
            item.require_home()
            sql = "DELETE FROM hangar WHERE guild = ? AND kind = ? AND key = ?"
            await transaction.run(sql, access.guild, kind, fold(name))
