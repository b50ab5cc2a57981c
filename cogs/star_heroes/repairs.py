"""What Star Heroes adds to `/hangar` for campaign ships: repair, the dock and corrections."""

from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager

import discord
from discord import app_commands

from bot.client import Cannonade
from bot.games.star_heroes import repairs
from bot.games.star_heroes.campaign import CAMPAIGN
from bot.games.star_heroes.game import STAR_HEROES
from bot.hangar.access import find_item
from bot.interactions.context import Context
from bot.ui.cards import Message
from bot.ui.controls import tagged
from cogs import suggestions
from cogs.wiring import Cog, control, with_context
from data.files.validation import given, validate
from data.store.hangar import Item
from rules.dice.source import ListedDice, read_faces
from rules.refusal import Refusal
from rules.star_heroes import repair
from rules.star_heroes.repair import CampaignShip
from rules.star_heroes.ships import ShipClass
from rules.star_heroes.state import Rulings


@suggestions.completer
async def mechanics(interaction: discord.Interaction) -> Iterable[suggestions.Suggestion]:
    _, items = await suggestions.hangar_of(interaction, "ship")
    return [member.name for member in CAMPAIGN.ship(find_item(interaction.namespace.ship or "", items)).crew]


class Repairs(Cog):
    async def _ship(self, ctx: Context, wanted: str, *, even_in_battle: bool = False) -> Item:
        """By its name or a control's tag. Its crew may see to it, as well as those who may change it."""
        access = await self.access(ctx)
        ships = await self.bot.hangar.items(access, "ship")
        item = tagged(ships, wanted) if ctx.control else find_item(wanted, ships, "campaign_ship")
        if not even_in_battle:
            item.require_home()
        if not (CAMPAIGN.flown_by(item, ctx.user) or access.may_change(item)):
            raise Refusal("not-your-ship", ship=item.name)
        return item

    @asynccontextmanager
    async def _changing(self, ctx: Context, found: Item) -> AsyncIterator[CampaignShip]:
        async with self.bot.hangar.changing(ctx.guild, "ship", found.name) as item:
            kept = CampaignShip.model_validate_json(item.body)
            yield kept
            item.body = kept.model_dump_json()

    @staticmethod
    async def _report(ctx: Context, item: Item, message: Message) -> None:
        await (ctx.reply_privately(message) if item.private else ctx.reply_publicly(message))
        await ctx.dismiss_panel()

    @app_commands.command(extras={"group": "hangar"})
    @app_commands.autocomplete(ship=suggestions.kept("ship"))
    @with_context
    async def correct(
        self,
        ctx: Context,
        ship: str,
        dp: int | None = None,
        max_dp: int | None = None,
        allow_repair: bool = False,
        recall: bool = False,
    ) -> None:
        item = await self._ship(ctx, ship, even_in_battle=recall)
        (await self.access(ctx)).require_own(item)
        if recall:
            await self.bot.hangar.recall(ctx.guild, item.name)
        async with self._changing(ctx, item) as kept:
            kept.ship = validate(ShipClass, kept.ship.model_dump() | given(dp=dp, max_dp=max_dp))
            if allow_repair:
                kept.field_repaired = False
        await ctx.reply_privately(repairs.repair_offer([kept.ship], ctx.t))

    @app_commands.command(extras={"group": "hangar"})
    @app_commands.autocomplete(ship=suggestions.kept("ship"), crew=mechanics)
    @with_context
    async def repair(self, ctx: Context, ship: str, crew: str | None = None, dice: str | None = None) -> None:
        await self._repair(ctx, ship, crew, dice)

    @control("repair")
    @with_context
    async def repair_pressed(self, ctx: Context, ship: str) -> None:
        await self._repair(ctx, ship, None, None)

    async def _repair(self, ctx: Context, ship: str, crew: str | None, faces: str | None) -> None:
        item = await self._ship(ctx, ship)
        t = await self.public_translations(ctx)
        if faces is not None:
            (await self.access(ctx)).require_own(item)
        defaults = (await self.bot.servers.settings(ctx.guild)).defaults.get(STAR_HEROES.rules.system, {})
        dice = ListedDice(rest=self.bot.referee.dice) if faces is None else ListedDice(read_faces(faces))
        async with self._changing(ctx, item) as kept:
            mechanic = repair.mechanic(kept.ship, crew, ctx.user)
            result = repair.field_repair(kept, mechanic, Rulings.model_validate(defaults.get("rulings", {})), dice)
            dice.require_used_up()
        message = repairs.repaired(kept.ship, result, t)
        if faces is not None:
            message.cards[0].lines.insert(0, t("note-real-dice", who=ctx.name))
        await self._report(ctx, item, message)

    @app_commands.command(extras={"group": "hangar"})
    @app_commands.autocomplete(ship=suggestions.kept("ship"))
    @with_context
    async def dock(self, ctx: Context, ship: str, days: app_commands.Range[int, 1, 9999] | None = None) -> None:
        kept = CAMPAIGN.ship(await self._ship(ctx, ship))
        await ctx.show(repairs.dock_offer(kept, repair.dock_quote(kept, days), ctx.t))

    @control("dock")
    @with_context
    async def dock_pressed(self, ctx: Context, ship: str) -> None:
        kept = CAMPAIGN.ship(await self._ship(ctx, ship))
        await ctx.show(repairs.dock_offer(kept, repair.dock_quote(kept), ctx.t))

    @control("pay-dock")
    @with_context
    async def dock_accepted(self, ctx: Context, ship: str, quoted_dp: int, days: int) -> None:
        item = await self._ship(ctx, ship)
        t = await self.public_translations(ctx)
        async with self._changing(ctx, item) as kept:
            if kept.ship.dp != quoted_dp:
                raise Refusal("quote-is-old")
            quote = repair.dock(kept.ship, days)
        await self._report(ctx, item, repairs.docked(kept.ship, quote, t))


async def setup(bot: Cannonade) -> None:
    await bot.add_cog(Repairs(bot))
