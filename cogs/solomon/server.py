"""`/server tables`: an owner of the game replaces our values with its own."""

import discord
from discord import app_commands

from bot.games.solomon.game import SOLOMON
from bot.interactions.context import Context
from bot.ui.cards import Tone, attached, notice, paragraph
from cogs.wiring import Cog, require_admin, with_context
from data.lanes import FILES
from data.solomon_tables import broken_scenarios, read_tables, write_tables


class ServerTables(Cog):
    @app_commands.command(extras={"group": "server"})
    @with_context
    async def tables(self, ctx: Context, file: discord.Attachment | None = None, reset: bool = False) -> None:
        """Without a file, gives the tables that are in use."""
        require_admin(ctx)
        loaded = await FILES.run(read_tables, await ctx.download(file)) if file else None
        async with self.bot.servers.changing(ctx.guild) as settings:
            defaults = settings.defaults.setdefault(SOLOMON.rules.system, {})
            if reset:
                defaults.pop("tables", None)
            if loaded:
                defaults["tables"] = loaded.model_dump(mode="json")
        if loaded:
            broken = await FILES.run(broken_scenarios, loaded, ctx.t.language)
            lines: list[str] = [ctx.t("tables-loaded", count=loaded.house_values)]
            lines += [ctx.t("tables-break", scenario=name, cause=ctx.t.refusal(why)) for name, why in broken.items()]
            await ctx.reply_privately(paragraph(lines, Tone.BAD if broken else Tone.GOOD))
        elif reset:
            await ctx.reply_privately(notice(ctx.t("tables-reset"), Tone.GOOD))
        else:
            written = await FILES.run(write_tables, defaults.get("tables"))
            await ctx.reply_privately(attached(ctx.t("tables-attached"), {"solomon-tables.yaml": written}))
