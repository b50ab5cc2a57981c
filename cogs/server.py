"""`/server`: what a server's admin sets once, and all of the server's data."""

from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Cannonade
from bot.interactions.context import Call
from bot.ui.cards import MAX_UPLOAD_BYTES, Button, Tone, attached, notice
from bot.ui.controls import lasting
from bot.ui.markup import Markup
from cogs.wiring import Cog, answered, control, require_admin
from data.files.encoding import require_small
from data.server_export import export_server


@app_commands.default_permissions(manage_guild=True)
class Server(Cog, commands.GroupCog, group_name="server"):
    @app_commands.command()
    @answered
    async def settings(
        self,
        call: Call,
        gm_role: discord.Role | None = None,
        language: Literal["en", "ja", "gms"] | None = None,
        pings: bool | None = None,
        no_gm_role: bool = False,
    ) -> None:
        require_admin(call)
        async with self.bot.servers.changing(call.guild) as settings:
            settings.gm_role = None if no_gm_role else gm_role.id if gm_role else settings.gm_role
            settings.language = None if language == "gms" else language or settings.language
            settings.pings = settings.pings if pings is None else pings
        role = Markup(f"<@&{settings.gm_role}>") if settings.gm_role else "—"
        line = call.t("server-settings", role=role, language=settings.language or "gms", pings=str(settings.pings))
        await call.tell(notice(line, Tone.GOOD))

    @app_commands.command()
    @answered
    async def export(self, call: Call) -> None:
        require_admin(call)
        call.defer()
        bot, admin = self.bot, await self.keeper(call)
        content = await export_server(admin, await bot.servers.settings(call.guild), bot.hangar, bot.journal)
        require_small(len(content), MAX_UPLOAD_BYTES)
        await call.tell(attached(call.t("exported-server"), {"cannonade.zip": content}))

    @app_commands.command()
    @answered
    async def erase(self, call: Call) -> None:
        require_admin(call)
        await call.show(
            notice(call.t("confirm-erase"), Tone.BAD, [Button(call.t("button-erase"), lasting("erase"), "danger")])
        )

    @control("erase")
    @answered
    async def erase_confirmed(self, call: Call) -> None:
        require_admin(call)
        await self.bot.servers.erase(call.guild)
        await call.show(notice(call.t("erased"), Tone.GOOD))


async def setup(bot: Cannonade) -> None:
    await bot.add_cog(Server(bot))
