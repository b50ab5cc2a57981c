"""`/server tables`: an owner of the game replaces our values with its own."""

import asyncio

import discord
from discord import app_commands

from bot.client import Cannonade
from bot.games.solomon.game import SOLOMON
from bot.interactions.context import Call
from bot.ui.cards import Tone, attached, notice
from cogs.wiring import Cog, answered, require_admin
from data.solomon_tables import read_tables, write_tables


class ServerTables(Cog):
    @app_commands.command(extras={"group": "server"})
    @answered
    async def tables(self, call: Call, file: discord.Attachment | None = None, reset: bool = False) -> None:
        """Without a file, gives the tables that are in use."""
        require_admin(call)
        loaded = await asyncio.to_thread(read_tables, await call.download(file)) if file else None
        async with self.bot.servers.changing(call.guild) as settings:
            defaults = settings.defaults.setdefault(SOLOMON.rules.system, {})
            if reset:
                defaults.pop("tables", None)
            if loaded:
                defaults["tables"] = loaded.model_dump(mode="json")
        if loaded:
            await call.tell(notice(call.t("tables-loaded", count=loaded.house_values), Tone.GOOD))
        elif reset:
            await call.tell(notice(call.t("tables-reset"), Tone.GOOD))
        else:
            written = await asyncio.to_thread(write_tables, defaults.get("tables"))
            await call.tell(attached(call.t("tables-attached"), {"solomon-tables.yaml": written}))


async def setup(bot: Cannonade) -> None:
    await bot.add_cog(ServerTables(bot))
