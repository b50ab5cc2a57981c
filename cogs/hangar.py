"""`/hangar`: what a server keeps between battles, and its way in and out as files."""

from collections.abc import Sequence
from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Cannonade
from bot.games.registry import GAMES
from bot.hangar import cards, openings
from bot.hangar.access import all_present, find_item, present
from bot.hangar.characters import bundled_skill
from bot.hangar.dependents import swap_and_settle
from bot.hangar.ship_sources import class_item, imported_ships, kept_ship, with_skills
from bot.interactions.context import Context
from bot.screens.imports import what_was_read
from bot.ui.cards import Message, Tone, attached, notice
from bot.ui.translations import Translations
from cogs import suggestions
from cogs.wiring import Cog, control, with_context
from data import catalog
from data.files.ship_lists import ShipList, read_ship_list, write_ship_list
from data.files.validation import read_name
from data.lanes import FILES, PLAY
from data.records import Defaults
from data.store.hangar import Access, Item, Kind, Swap
from rules.names import listed
from rules.refusal import Refusal

TEMPLATE_SHIPS = 2


def _imported(found: ShipList, kind: Kind, owner: int, hangar: Sequence[Item]) -> list[Item]:
    game = GAMES[found.system]
    if kind == "ship":
        return imported_ships(found.ships, owner, hangar)
    return [class_item(game, ship, owner) for ship in with_skills(found.ships, hangar)]


def _details(typed: str, hangar: Sequence[Item], access: Access, defaults: Defaults, t: Translations) -> Message:
    item = find_item(suggestions.value_of(typed, suggestions.with_kinds(hangar, t)), hangar)
    if item.kind == "encounter":
        record, opening = openings.from_encounter(item, hangar, access, defaults)
        message = cards.encounter(record, opening.copies, t)
    else:
        message = cards.kept_card(present(item, hangar), t)
    if access.may_change(item):
        message.rows.append(cards.owners_buttons(item, t))
    return message


def _sheets(kind: str, suffix: str, hangar: Sequence[Item], t: Translations) -> dict[str, bytes]:
    """One for each game."""
    items = all_present([item for item in hangar if item.kind == kind], hangar)
    files = {}
    for system, game in GAMES.items():
        ships = [kept_ship(item) for item in items if item.system == system]
        if kind == "template":
            examples = list(catalog.entries(system, "classes").values())[:TEMPLATE_SHIPS]
            ships = [game.rules.ship_class.model_validate(entry.body(t.language)) for entry in examples]
        if ships:
            sheet = write_ship_list(ShipList(system, ships), suffix, japanese=t.language == "ja")
            files[f"{system}-{kind}.{suffix}"] = sheet
    return files


class HangarCommands(Cog, commands.GroupCog, group_name="hangar"):
    @app_commands.command()
    @app_commands.autocomplete(name=suggestions.kept())
    @with_context
    async def show(self, ctx: Context, name: str | None = None) -> None:
        access = await self.access(ctx)
        hangar = await self.bot.hangar.items(access)
        if name is None:
            await self._list(ctx, hangar)
        else:
            defaults = (await self.bot.servers.settings(ctx.guild)).defaults
            await ctx.show(await PLAY.run(_details, name, hangar, access, defaults, ctx.t))

    async def _list(self, ctx: Context, hangar: Sequence[Item], page: int = 1) -> None:
        owners = await self.bot.hangar.names_of(ctx.guild, {item.owner for item in hangar})
        await ctx.show(await PLAY.run(cards.listing, hangar, owners | {ctx.user: ctx.name}, ctx.t, page))

    @control("rename")
    @with_context
    async def rename_pressed(self, ctx: Context, wanted: str) -> None:
        await ctx.show(cards.rename_form(await self._to_rename(ctx, wanted), ctx.t))

    @control("renamed")
    @with_context
    async def renamed(self, ctx: Context, wanted: str) -> None:
        item = await self._to_rename(ctx, wanted)
        after = item.renamed(read_name(ctx.fields.get("name", "")))
        if after.kind == "skill" and bundled_skill(after.name, "en") and not (await self.access(ctx)).gm:
            raise Refusal("bundled-name", name=after.name)
        await swap_and_settle(self.bot.hangar, ctx.guild, [Swap(item, after)])
        await ctx.show(notice(ctx.t("renamed", before=item.name, name=after.name), Tone.GOOD))
        await self.bot.referee.follow_the_hangar(ctx.channel)

    async def _to_rename(self, ctx: Context, wanted: str) -> Item:
        item = await self.own_item(ctx, wanted)
        if item.channel is not None:
            raise Refusal("rename-in-the-battle", ship=item.name, channel=item.channel)
        return item

    @control("hangar")
    @with_context
    async def page_turned(self, ctx: Context, page: int) -> None:
        await self._list(ctx, await self.bot.hangar.items(await self.access(ctx)), page)

    @app_commands.command(name="import")
    @with_context
    async def import_(
        self, ctx: Context, file: discord.Attachment, kind: Literal["class", "ship"] = "class", replace: bool = False
    ) -> None:
        found = await FILES.run(read_ship_list, await ctx.download(file), file.filename)
        t = ctx.t
        access = await self.access(ctx)
        hangar = await self.bot.hangar.items(access)
        items = await FILES.run(_imported, found, kind, ctx.user, hangar)
        await self.bot.hangar.put(access, items, replace=replace)
        lines: list[str] = [t("imported", count=len(items), names=listed(item.name for item in items))]
        lines += await FILES.run(cards.import_remarks, items, hangar, t)
        await ctx.reply_privately(await FILES.run(what_was_read, found, t, lines))

    @app_commands.command()
    @app_commands.rename(suffix="format")
    @with_context
    async def export(
        self,
        ctx: Context,
        kind: Literal["class", "ship", "template"] = "class",
        suffix: Literal["xlsx", "csv"] = "xlsx",
    ) -> None:
        t = ctx.t
        hangar = [] if kind == "template" else await self.bot.hangar.items(await self.access(ctx))
        files = await FILES.run(_sheets, kind, suffix, hangar, t)
        if not files:
            raise Refusal("nothing-to-export")
        await ctx.reply_privately(attached(t("exported-sheet"), files))


async def setup(bot: Cannonade) -> None:
    await bot.add_cog(HangarCommands(bot))
