"""What the people behind kept things are called, since Discord often shows a mention in a card as a bare number."""

import json
from collections.abc import Collection, Mapping

from data.store.database import Database, Transaction

_REMEMBER = """
    REPLACE INTO people SELECT ?1, met.key, met.value FROM json_each(?2) AS met
    WHERE EXISTS (
        SELECT 1 FROM hangar WHERE id IN (SELECT value FROM json_each(?3))
        AND (owner = met.key + 0 OR instr(body, met.key))
    )
"""


async def remember_names(
    transaction: Transaction, guild: int, names: Mapping[int, str], items: Collection[int]
) -> None:
    """Only of those who own one of these things, or are aboard it."""
    if names and items:
        await transaction.run(_REMEMBER, guild, json.dumps(names), json.dumps(list(items)))


async def names_of(database: Database, guild: int, users: Collection[int]) -> dict[int, str]:
    sql = "SELECT user, name FROM people WHERE guild = ? AND user IN (SELECT value FROM json_each(?))"
    rows = await database.read(sql, guild, json.dumps(list(users))) if users else []
    return {row["user"]: row["name"] for row in rows}
