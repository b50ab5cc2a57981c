"""What Star Heroes adds to `/hangar` for campaign ships: repair, the dock and corrections."""

from collections.abc import Iterable
from dataclasses import replace

import discord
from discord import app_commands

from bot.client import Cannonade
from bot.games.star_heroes import repairs
from bot.hangar.access import find_item, present, pressed_item
from bot.hangar.homecoming import recalled
from bot.interactions.context import Context
from bot.ui.cards import Message
from bot.ui.translations import Translations
from cogs import suggestions
from cogs.star_heroes.people import server_rulings
from cogs.wiring import Cog, control, with_context
from data.files.validation import given, validate
from data.store.hangar import Item, Swap
from rules.dice.source import ListedDice, read_faces
from rules.game import PUBLIC
from rules.refusal import Refusal
from rules.star_heroes import repair
from rules.star_heroes.repair import CampaignShip
from rules.star_heroes.ships import ShipClass


@suggestions.completer
async def mechanics(interaction: discord.Interaction) -> Iterable[suggestions.Suggestion]:
    t = suggestions.translations_for(interaction)
    _, hangar = await suggestions.hangar_of(interaction, "ship", "character", "skill")
    item = find_item(interaction.namespace.ship or "", [item for item in hangar if item.kind == "ship"])
    return [(t.name(member.label), member.name) for member in present(item, hangar).campaign_ship.ship.crew]


class Repairs(Cog):
    async def _ship(self, ctx: Context, wanted: str, *, even_in_battle: bool = False) -> tuple[Item, CampaignShip]:
        """By its name or a control's handle, with its crew as they are now. They may see to it, as may its owner."""
        access = await self.access(ctx)
        hangar = await self.bot.hangar.items(access, "ship", "character", "skill")
        ships = [item for item in hangar if item.kind == "ship"]
        item = pressed_item(wanted, ships) if ctx.control else find_item(wanted, ships, "campaign_ship")
        if not even_in_battle:
            item.require_home()
        if not access.may_fly(item):
            raise Refusal("not-your-ship", ship=item.name)
        at_home = await recalled(self.bot.hangar, self.bot.journal, item, access) if item.battle else item
        return item, present(at_home, hangar).campaign_ship

    async def _write(self, ctx: Context, item: Item, kept: CampaignShip) -> None:
        after = replace(item.revised(kept.model_dump_json()), name=kept.ship.name, battle=None)
        await self.bot.hangar.swap(ctx.guild, [Swap(item, after)])

    async def _table_translations(self, ctx: Context) -> Translations:
        return await self.public_translations(ctx, await self.bot.journal.load_if_readable(ctx.channel))

    @staticmethod
    async def _report(ctx: Context, item: Item, message: Message) -> None:
        await (ctx.reply_publicly(message) if item.is_open_to(PUBLIC.user) else ctx.show(message))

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
        item, kept = await self._ship(ctx, ship, even_in_battle=recall)
        (await self.access(ctx)).require_own(item)
        kept.ship = validate(ShipClass, kept.ship.model_dump() | given(dp=dp, max_dp=max_dp))
        if allow_repair:
            kept.field_repaired = False
        await self._write(ctx, item, kept)
        message = repairs.repair_offer({item.id: kept.ship}, ctx.t)
        if item.channel:
            message.cards[0].lines.append(ctx.t("recalled", channel=item.channel))
        await ctx.reply_privately(message)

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
        item, kept = await self._ship(ctx, ship)
        t = await self._table_translations(ctx)
        if faces is not None:
            (await self.access(ctx)).require_own(item)
        dice = ListedDice(rest=self.bot.referee.dice) if faces is None else ListedDice(read_faces(faces))
        mechanic = repair.mechanic(kept.ship, crew, ctx.user)
        result = repair.field_repair(kept, mechanic, await server_rulings(self.bot, ctx.guild), dice)
        dice.require_used_up()
        await self._write(ctx, item, kept)
        message = repairs.repaired(item.id, kept.ship, result, t)
        if faces is not None:
            message.cards[0].lines.insert(0, t("note-real-dice", who=ctx.name))
        await self._report(ctx, item, message)

    @app_commands.command(extras={"group": "hangar"})
    @app_commands.autocomplete(ship=suggestions.kept("ship"))
    @with_context
    async def dock(self, ctx: Context, ship: str, days: app_commands.Range[int, 1, 9999] | None = None) -> None:
        await self._quote(ctx, ship, days)

    @control("dock")
    @with_context
    async def dock_pressed(self, ctx: Context, ship: str) -> None:
        await self._quote(ctx, ship, None)

    async def _quote(self, ctx: Context, ship: str, days: int | None) -> None:
        item, kept = await self._ship(ctx, ship)
        await ctx.show(repairs.dock_offer(item.id, kept.ship, repair.dock_quote(kept.ship, days), ctx.t))

    @control("pay-dock")
    @with_context
    async def dock_accepted(self, ctx: Context, ship: str, quoted_dp: int, days: int) -> None:
        item, kept = await self._ship(ctx, ship)
        t = await self._table_translations(ctx)
        if kept.ship.dp != quoted_dp:
            raise Refusal("quote-is-old")
        quote = repair.dock(kept.ship, days)
        await self._write(ctx, item, kept)
        await self._report(ctx, item, repairs.docked(kept.ship, quote, t))


async def setup(bot: Cannonade) -> None:
    await bot.add_cog(Repairs(bot))
