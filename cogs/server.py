"""`/server`: what a server's admin sets once, and all of the server's data."""

from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands

from bot.importing import cards
from bot.interactions.context import Context
from bot.ui.cards import Button, Tone, attached, notice
from bot.ui.controls import lasting
from bot.ui.markup import Markup
from cogs.wiring import Cog, control, require_admin, with_context, with_files
from data.server_export import ServerExport
from rules.refusal import Refusal


@app_commands.default_permissions(manage_guild=True)
class Server(Cog, commands.GroupCog, group_name="server"):
    @app_commands.command()
    @with_context
    async def settings(
        self,
        ctx: Context,
        gm_role: discord.Role | None = None,
        language: Literal["en", "ja", "gms"] | None = None,
        pings: bool | None = None,
        no_gm_role: bool = False,
    ) -> None:
        require_admin(ctx)
        async with self.bot.servers.changing(ctx.guild) as settings:
            if no_gm_role:
                settings.gm_role = None
            elif gm_role:
                settings.gm_role = gm_role.id
            if language:
                settings.language = None if language == "gms" else language
            if pings is not None:
                settings.pings = pings
        role = Markup(f"<@&{settings.gm_role}>") if settings.gm_role else "—"
        line = ctx.t("server-settings", role=role, language=settings.language or "gms", pings=str(settings.pings))
        await ctx.reply_privately(notice(line, Tone.GOOD))

    @app_commands.command()
    @with_files
    async def export(self, ctx: Context) -> None:
        require_admin(ctx)
        ctx.defer()
        bot = self.bot
        export = ServerExport(await self.access(ctx), await bot.servers.settings(ctx.guild), bot.hangar, bot.journal)
        number = 0
        async for part, last in export.parts():
            number += 1
            if last and number == 1:
                message = attached(ctx.t("exported-server"), {"cannonade.zip": part})
            else:
                line = ctx.t("exported-server-last" if last else "exported-server-part", part=number)
                message = attached(line, {f"cannonade-{number}.zip": part})
            if last and export.one_sided:
                message.cards[0].lines.append(ctx.t("exported-one-sided", count=export.one_sided))
            await ctx.reply_privately(message)

    @app_commands.command(name="import")
    @with_files
    async def import_(self, ctx: Context, file: discord.Attachment) -> None:
        require_admin(ctx)
        raw = await ctx.download(file)
        await ctx.reply_privately(cards.preview(await self.bot.importer.propose(ctx, raw), raw, ctx.t))

    @control("import")
    @with_files
    async def import_confirmed(self, ctx: Context, digest: str) -> None:
        """Only if it still replaces just what was listed."""
        require_admin(ctx)
        if not (ctx.interaction.message and ctx.interaction.message.attachments):
            raise Refusal("download-failed")
        raw = await ctx.download(ctx.interaction.message.attachments[0])
        proposal = await self.bot.importer.propose(ctx, raw)
        if cards.digest(proposal) != digest:
            again = cards.preview(proposal, raw, ctx.t)
            again.content = ctx.t("import-has-changed")
            await ctx.show(again)
            return
        cut_short = await self.bot.importer.carry_out(ctx, proposal)
        self.bot.catch_up(placed.channel for placed in proposal.plan.battles if placed.reopens)
        await ctx.show(cards.imported(cut_short, ctx.t))
        await self.bot.erasure.delete_discarded()

    @app_commands.command()
    @with_context
    async def erase(self, ctx: Context) -> None:
        require_admin(ctx)
        await ctx.show(
            notice(ctx.t("confirm-erase"), Tone.BAD, [Button(ctx.t("button-erase"), lasting("erase"), "danger")])
        )

    @control("erase")
    @with_context
    async def erase_confirmed(self, ctx: Context) -> None:
        require_admin(ctx)
        await self.bot.erasure.erase_server(ctx.guild)
        await self.bot.erasure.clear_traces()
        await ctx.show(notice(ctx.t("erased"), Tone.GOOD))
