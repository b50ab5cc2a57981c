"""`/hangar`: what a server keeps between battles, and its way in and out as files."""

import asyncio
from collections.abc import Sequence
from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Cannonade
from bot.games.game import Game
from bot.games.registry import GAMES
from bot.hangar import cards
from bot.hangar.access import find_item
from bot.hangar.loans import campaign_of
from bot.interactions.context import Context
from bot.play.locked_battle import LockedBattle
from bot.ui.cards import Card, Message, Tone, attached, notice
from cogs import suggestions
from cogs.wiring import Cog, control, with_battle, with_context
from data import catalog
from data.files.ship_lists import ShipList, read_ship_list, write_ship_list
from data.store.hangar import Item, Kind
from rules.game import BaseShipClass, S, State
from rules.names import listed
from rules.refusal import Refusal

TEMPLATE_SHIPS = 2


def _class_item(game: Game[S], ship: BaseShipClass, owner: int) -> Item:
    return Item("class", ship.name, game.rules.system, owner, private=True, body=ship.model_dump_json())


def _imported(found: ShipList, kind: Kind, owner: int, kept: Sequence[Item]) -> list[Item]:
    game = GAMES[found.system]
    if kind == "ship":
        return [campaign_of(game).imported(ship, owner, kept) for ship in found.ships]
    return [_class_item(game, ship, owner) for ship in found.ships]


def _kept_ship(game: Game[S], item: Item) -> BaseShipClass:
    return campaign_of(game).ship(item) if item.kind == "ship" else game.kept_class(item)


class HangarCommands(Cog, commands.GroupCog, group_name="hangar"):
    @app_commands.command()
    @app_commands.autocomplete(name=suggestions.kept(None))
    @with_context
    async def show(self, ctx: Context, name: str | None = None) -> None:
        items = await self.bot.hangar.items(await self.access(ctx))
        await ctx.show(cards.details(find_item(name, items), ctx.t) if name else cards.listing(items, ctx.t))

    @control("hangar")
    @with_context
    async def page_turned(self, ctx: Context, page: int) -> None:
        await ctx.show(cards.listing(await self.bot.hangar.items(await self.access(ctx)), ctx.t, page))

    @app_commands.command()
    @app_commands.autocomplete(ship=suggestions.ships)
    @with_battle
    async def keep(
        self, locked: LockedBattle[State], ship: str, kind: Literal["ship", "class"] = "ship", replace: bool = False
    ) -> None:
        locked.require_gm()
        ctx = locked.ctx
        game = locked.game
        state = locked.view.state
        key = game.find_ship(ship, state).key
        if kind == "ship":
            item, step = campaign_of(game).keep(state, key, ctx.user)
            await self.bot.hangar.put(await self.access(ctx), [item], replace=replace)
            await locked.submit(step)
        else:
            item = _class_item(game, game.as_class(state, key), ctx.user)
            await self.bot.hangar.put(await self.access(ctx), [item], replace=replace)
            await ctx.reply_privately(notice(ctx.t("kept", name=item.name), Tone.GOOD))

    @app_commands.command(name="import")
    @with_context
    async def import_(
        self, ctx: Context, file: discord.Attachment, kind: Literal["class", "ship"] = "class", replace: bool = False
    ) -> None:
        found = await asyncio.to_thread(read_ship_list, await ctx.download(file), file.filename)
        t = ctx.t
        access = await self.access(ctx)
        kept = await self.bot.hangar.items(access, "ship")
        items = await asyncio.to_thread(_imported, found, kind, ctx.user, kept)
        await self.bot.hangar.put(access, items, replace=replace)
        lines: list[str] = [t("imported", count=len(items), names=listed(item.name for item in items))]
        if found.ignored_columns:
            lines.append(t("ignored-columns", columns=t.join(found.ignored_columns[:20])))
        await ctx.reply_privately(Message([Card(lines=lines, tone=Tone.GOOD)]))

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
        items = [] if kind == "template" else await self.bot.hangar.items(await self.access(ctx), kind)
        files = {}
        for system, game in GAMES.items():
            ships = [_kept_ship(game, item) for item in items if item.system == system]
            if kind == "template":
                examples = list(catalog.entries(system, "classes").values())[:TEMPLATE_SHIPS]
                ships = [game.rules.ship_class.model_validate(entry.body(t.language)) for entry in examples]
            if ships:
                sheet = await asyncio.to_thread(
                    write_ship_list, ShipList(system, ships), suffix, japanese=t.language == "ja"
                )
                files[f"{system}-{kind}.{suffix}"] = sheet
        if not files:
            raise Refusal("nothing-to-export")
        await ctx.reply_privately(attached(t("exported-sheet"), files))

    @app_commands.command()
    @app_commands.autocomplete(name=suggestions.kept(None))
    @with_context
    async def delete(self, ctx: Context, name: str) -> None:
        access = await self.access(ctx)
        item = find_item(name, await self.bot.hangar.items(access))
        access.require_own(item)
        await ctx.show(cards.deletion(item, ctx.t))

    @control("delete")
    @with_context
    async def delete_confirmed(self, ctx: Context, wanted: str) -> None:
        access = await self.access(ctx)
        item = cards.tagged_item(await self.bot.hangar.items(access), wanted)
        await self.bot.hangar.delete(access, item.kind, item.name)
        await ctx.show(notice(ctx.t("deleted", name=item.name), Tone.GOOD))


async def setup(bot: Cannonade) -> None:
    await bot.add_cog(HangarCommands(bot))
