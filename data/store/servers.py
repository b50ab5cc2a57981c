"""Each server's settings, whether it has been welcomed, and the commands that Discord was last given."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from pydantic import BaseModel, Field

from data.catalog import Language, Values
from data.store.database import Database, Transaction


class ServerSettings(BaseModel):
    gm_role: int | None = None
    language: Language | None = None
    pings: bool = True
    defaults: dict[str, Values] = Field(default_factory=dict)
    """For each system, what its scenarios start from: the rulings, or the tables."""


async def _settings(source: Database | Transaction, guild: int) -> ServerSettings:
    rows = await source.read("SELECT settings FROM servers WHERE guild = ?", guild)
    return ServerSettings.model_validate_json(rows[0]["settings"]) if rows else ServerSettings()


class Servers:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def settings(self, guild: int) -> ServerSettings:
        return await _settings(self._database, guild)

    @asynccontextmanager
    async def changing(self, guild: int) -> AsyncIterator[ServerSettings]:
        async with self._database.transaction() as transaction:
            settings = await _settings(transaction, guild)
            yield settings
            await transaction.run("REPLACE INTO servers VALUES (?, ?)", guild, settings.model_dump_json())

    async def claim_welcome(self, guild: int) -> bool:
        """True only the first time, since Discord may tell of one joining twice."""
        return bool(await self._database.run("INSERT OR IGNORE INTO welcomed VALUES (?) RETURNING guild", guild))

    async def synced_commands(self, application: int) -> str | None:
        """The digest of the commands that Discord was last given."""
        rows = await self._database.read("SELECT digest FROM synced_commands WHERE application = ?", application)
        return rows[0]["digest"] if rows else None

    async def record_sync(self, application: int, digest: str) -> None:
        await self._database.run("REPLACE INTO synced_commands VALUES (?, ?)", application, digest)
