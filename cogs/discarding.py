"""`/hangar delete`: one thing or many, always after asking."""

from collections.abc import Sequence
from contextlib import suppress

import discord
from discord import app_commands

from bot.client import Cannonade
from bot.hangar import cards
from bot.hangar.access import find_item
from bot.hangar.dependents import swap_and_settle
from bot.interactions.context import Context
from bot.ui.cards import Tone, notice
from bot.ui.controls import lasting
from bot.ui.translations import Translations
from cogs import suggestions
from cogs.wiring import Cog, control, with_context
from data.lanes import PLAY
from data.store.hangar import Access, Item, Kind, Swap
from rules.names import listed, split_list
from rules.refusal import Refusal

MOST_TYPED = 1000


def _by_names(typed: str, items: Sequence[Item], t: Translations) -> list[Item]:
    """One name may have a comma in it."""
    offered = suggestions.with_kinds(items, t)
    with suppress(Refusal):
        return [find_item(suggestions.value_of(typed, offered), items)]
    found = [find_item(suggestions.value_of(name, offered), items) for name in split_list(typed)]
    return list({item.id: item for item in found}.values())


def _chosen(access: Access, hangar: Sequence[Item], typed: str, kind: str, owner: int, t: Translations) -> list[Item]:
    """Without names, all of one owner's things, who is the caller unless they say otherwise."""
    items = [item for item in hangar if kind in {"", item.kind}]
    if owner or not typed:
        items = [item for item in items if item.owner == (owner or access.user)]
    if typed:
        items = _by_names(typed, items, t)
    for item in items:
        access.require_own(item)
    if not items:
        raise Refusal("nothing-to-delete")
    return items


class Discarding(Cog):
    @app_commands.command(extras={"group": "hangar"})
    @app_commands.autocomplete(name=suggestions.kept())
    @with_context
    async def delete(
        self,
        ctx: Context,
        name: app_commands.Range[str, 1, MOST_TYPED] | None = None,
        kind: Kind | None = None,
        owner: discord.User | None = None,
    ) -> None:
        if not (name or kind or owner):
            raise Refusal("what-to-delete")
        access = await self.access(ctx)
        owner_id = owner.id if owner else 0
        items = await PLAY.run(
            _chosen, access, await self.bot.hangar.items(access), name or "", kind or "", owner_id, ctx.t
        )
        at_home = [item for item in items if item.channel is None]
        if not at_home:
            items[0].require_home()
        if len(items) == 1:
            await ctx.show(cards.deletion(items[0], ctx.t))
            return
        confirm = lasting("delete-many", kind or "", owner_id, cards.digest(at_home))
        away = [item for item in items if item.channel is not None]
        await ctx.show(cards.deletion_of_many(at_home, away, confirm, name or "", ctx.t))

    @control("ask-delete")
    @with_context
    async def delete_pressed(self, ctx: Context, wanted: str) -> None:
        await ctx.show(cards.deletion(await self._pressed(ctx, wanted), ctx.t))

    @control("delete")
    @with_context
    async def delete_confirmed(self, ctx: Context, wanted: str) -> None:
        await self._delete(ctx, [await self._pressed(ctx, wanted)])

    @control("delete-many")
    @with_context
    async def delete_many_confirmed(self, ctx: Context, kind: str, owner: int, digest: str) -> None:
        """Only if they are still just the things that were listed."""
        access = await self.access(ctx)
        items = await PLAY.run(_chosen, access, await self.bot.hangar.items(access), ctx.footer, kind, owner, ctx.t)
        at_home = [item for item in items if item.channel is None]
        if cards.digest(at_home) != digest:
            raise Refusal("hangar-changed")
        await self._delete(ctx, at_home)

    async def _pressed(self, ctx: Context, wanted: str) -> Item:
        item = await self.own_item(ctx, wanted)
        item.require_home()
        return item

    async def _delete(self, ctx: Context, items: Sequence[Item]) -> None:
        await swap_and_settle(self.bot.hangar, ctx.guild, [Swap(item, None) for item in items])
        await ctx.show(notice(ctx.t("deleted", names=listed(item.name for item in items), count=len(items)), Tone.GOOD))


async def setup(bot: Cannonade) -> None:
    await bot.add_cog(Discarding(bot))
