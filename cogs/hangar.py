"""`/hangar`: what a server keeps between battles, and its way in and out as files."""

import asyncio
from collections.abc import Sequence
from typing import Any, Literal

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Cannonade
from bot.games.game import Game
from bot.games.registry import GAMES
from bot.hangar import cards
from bot.hangar.access import find_item
from bot.interactions.context import Call
from bot.play.locked_battle import Sitting
from bot.ui.cards import Card, Message, Tone, attached, notice
from cogs import suggestions
from cogs.wiring import Cog, answered, control, seated
from data import catalog
from data.files.ship_lists import ShipList, read_ship_list, write_ship_list
from data.store.hangar import Item
from rules.names import listed
from rules.refusal import Refusal

TEMPLATE_SHIPS = 2


def _item(game: Game[Any], ship: Any, kind: str, owner: int, kept: Sequence[Item] = ()) -> Item:
    if kind == "ship":
        return game.campaign_ship(ship, owner, kept)
    return Item("class", ship.name, game.rules.system, owner, private=True, body=ship.model_dump_json())


class Hangar(Cog, commands.GroupCog, group_name="hangar"):
    @app_commands.command()
    @app_commands.autocomplete(name=suggestions.kept(None))
    @answered
    async def show(self, call: Call, name: str | None = None) -> None:
        items = await self.bot.hangar.items(await self.keeper(call))
        await call.show(cards.details(find_item(name, items), call.t) if name else cards.listing(items, call.t))

    @control("hangar")
    @answered
    async def page_turned(self, call: Call, page: int) -> None:
        await call.show(cards.listing(await self.bot.hangar.items(await self.keeper(call)), call.t, page))

    @app_commands.command()
    @app_commands.autocomplete(ship=suggestions.ships)
    @seated
    async def keep(
        self, sitting: Sitting[Any], ship: str, kind: Literal["ship", "class"] = "ship", replace: bool = False
    ) -> None:
        sitting.require_gm()
        call, game = sitting.call, sitting.game
        found = game.find_ship(ship, sitting.scene.state)
        item = _item(game, found if kind == "ship" else game.as_class(found), kind, call.user)
        await self.bot.hangar.put(await self.keeper(call), [item], replace=replace)
        if kind == "ship":
            await sitting.play(sitting.step("keep", ship=found.name))
        else:
            await call.tell(notice(call.t("kept", name=item.name), Tone.GOOD))

    @app_commands.command(name="import")
    @answered
    async def import_(
        self, call: Call, file: discord.Attachment, kind: Literal["class", "ship"] = "class", replace: bool = False
    ) -> None:
        found = await asyncio.to_thread(read_ship_list, await call.download(file), file.filename)
        game, t = GAMES[found.system], call.t
        keeper = await self.keeper(call)
        kept = await self.bot.hangar.items(keeper, "ship")
        items = await asyncio.to_thread(lambda: [_item(game, ship, kind, call.user, kept) for ship in found.ships])
        await self.bot.hangar.put(keeper, items, replace=replace)
        lines: list[str] = [t("imported", count=len(items), names=listed(item.name for item in items))]
        if found.ignored_columns:
            lines.append(t("ignored-columns", columns=t.join(found.ignored_columns[:20])))
        await call.tell(Message([Card(lines=lines, tone=Tone.GOOD)]))

    @app_commands.command()
    @app_commands.rename(suffix="format")
    @answered
    async def export(
        self, call: Call, kind: Literal["class", "ship", "template"] = "class", suffix: Literal["xlsx", "csv"] = "xlsx"
    ) -> None:
        t = call.t
        items = [] if kind == "template" else await self.bot.hangar.items(await self.keeper(call), kind)
        files = {}
        for system, game in GAMES.items():
            ships = [game.kept_ship(item) for item in items if item.system == system]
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
        await call.tell(attached(t("exported-sheet"), files))

    @app_commands.command()
    @app_commands.autocomplete(name=suggestions.kept(None))
    @answered
    async def delete(self, call: Call, name: str) -> None:
        keeper = await self.keeper(call)
        item = find_item(name, await self.bot.hangar.items(keeper))
        keeper.require_own(item)
        await call.show(cards.deletion(item, call.t))

    @control("delete")
    @answered
    async def delete_confirmed(self, call: Call, wanted: str) -> None:
        keeper = await self.keeper(call)
        item = cards.tagged_item(await self.bot.hangar.items(keeper), wanted)
        await self.bot.hangar.delete(keeper, item.kind, item.name)
        await call.show(notice(call.t("deleted", name=item.name), Tone.GOOD))


async def setup(bot: Cannonade) -> None:
    await bot.add_cog(Hangar(bot))
