"""Opening a stored campaign at a table of today."""

import json
import shutil
import sqlite3
from contextlib import asynccontextmanager, closing

from tests.support.table import open_table


def expected_of(files):
    return json.loads((files / "expected.json").read_text("utf-8"))


@asynccontextmanager
async def opened(files, tmp_path, *battles):
    """With these battles in the table's channel, and the table's people in place of the stored ones."""
    shutil.copy(files / "cannonade.db", tmp_path / "bot.db")
    with closing(sqlite3.connect(tmp_path / "bot.db")) as database, database:
        database.execute("DELETE FROM synced_commands")  # This Discord is not the one that they were synced to.
        for stored in ("battles", "hangar"):  # In a server that the bot is in, their channels would seem deleted.
            database.execute(f"UPDATE {stored} SET guild = 1")  # noqa: S608
    async with open_table(tmp_path / "bot.db") as table:
        await table.env.advance_time(86_400)  # So that new ids differ from the stored ones.
        table.knows_everybody = False  # The stored people get new ids here, and so lose their names.
        run = table.database.run
        await run("UPDATE battles SET guild = ?, channel = id", table.guild.id)
        await run("UPDATE hangar SET guild = ?", table.guild.id)
        for battle in battles:
            await run("UPDATE battles SET channel = ? WHERE id = ?", table.channel.id, battle)
        users = expected_of(files)["users"]
        marks = [(str(old), f"<{name}>") for name, old in users.items()]  # An old id may be another user's new one.
        for ids in marks + [(f"<{name}>", str(getattr(table, name).id)) for name in users]:
            await run("UPDATE hangar SET owner = replace(owner, ?1, ?2), body = replace(body, ?1, ?2)", *ids)
            columns = ", ".join(f"{column} = replace({column}, ?1, ?2)" for column in ("state", "seating", "steps"))
            await run(f"UPDATE journal SET {columns}", *ids)  # noqa: S608
        yield table
