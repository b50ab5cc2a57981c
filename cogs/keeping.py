"""`/hangar keep` and the closing report's Keep: from a battle into the hangar, before or after its end."""

from typing import Literal

from discord import app_commands

from bot.client import Cannonade
from bot.hangar.homecoming import entry_of, held_ships
from bot.hangar.loans import starships
from bot.hangar.ship_sources import class_item, ship_item
from bot.interactions.context import Context
from bot.play.locked_battle import AnyBattle
from bot.screens import closing
from bot.ui.cards import Tone, notice
from bot.ui.translations import translations_in
from bot.ui.viewpoint import public_viewpoint
from cogs import earlier
from cogs.wiring import Cog, control, with_context
from data.files.validation import read_name
from data.lanes import PLAY
from data.store.hangar import Item
from data.store.seating import Homecoming
from rules.game import ShipLike, State
from rules.refusal import Refusal
from rules.star_heroes import campaign
from rules.star_heroes.actions import Keep
from rules.star_heroes.ships import Loan


def _named(item: Item, name: str | None) -> Item:
    return item.renamed(read_name(name)) if name else item


def _to_keep(state: State, key: int, owner: int) -> Item:
    return ship_item(campaign.to_keep(starships(state).by_key(key)), owner)


class Keeping(Cog):
    @app_commands.command(extras={"group": "hangar"})
    @app_commands.autocomplete(ship=earlier.ships, battle=earlier.battles)
    @with_context
    async def keep(
        self,
        ctx: Context,
        ship: str,
        kind: Literal["ship", "class"] = "ship",
        replace: bool = False,
        name: str | None = None,
        battle: str | None = None,
    ) -> None:
        referee = self.bot.referee
        channel, wanted = await earlier.find(ctx.interaction, battle)
        async with referee.locked(channel, ended_too=True, battle_id=wanted) as stored:
            locked = AnyBattle(ctx, stored, referee)
            locked.require_gm()
            game = locked.game
            state = locked.view.state
            found = game.find_ship(ship, state)
            if kind == "class":
                item = _named(class_item(game, game.as_class(state, found.key), ctx.user), name)
                await self.bot.hangar.put(await self.access(ctx), [item], replace=replace)
                await ctx.reply_privately(notice(ctx.t("kept", name=item.name), Tone.GOOD))
                return
            entry = await entry_of(self.bot.hangar, stored, found.key) if replace and not name else None
            item = _named(_to_keep(state, found.key, ctx.user), entry.name if entry else name)
            if not stored.ended:
                await self._keep_in_battle(locked, found, item, replace=replace)
                return
            home = await self._keep_after_the_end(locked, found, item, replace=replace)
        if home.secret:
            await ctx.reply_privately(closing.homecomings([home], ctx.t))
        else:
            await ctx.reply_publicly(closing.homecomings([home], translations_in(stored.arrangements.language)))

    @control("keep")
    @with_context
    async def keep_pressed(self, ctx: Context, key: int) -> None:
        """Anyone with the GM role may stand in, since it is only offered for ships that everyone can see."""
        referee = self.bot.referee
        async with referee.locked(ctx.channel, battle_id=ctx.control.battle if ctx.control else 0) as stored:
            locked = AnyBattle(ctx, stored, referee)
            if not (locked.actor.gm or (await self.access(ctx)).gm):
                raise Refusal("keep-is-the-gms")
            ship = locked.game.ship_by_key(key, locked.view.state)
            item = _to_keep(stored.state, key, ctx.user)
            await self._keep_after_the_end(locked, ship, item, replace=False)
            await ctx.replace(await PLAY.run(closing.closing, stored, public_viewpoint(stored)))

    async def _keep_in_battle(self, locked: AnyBattle, ship: ShipLike, item: Item, *, replace: bool) -> None:
        """What it replaces is only borrowed for now, so that undo, or discarding at the end, loses nothing."""
        if any(borrowed.key == ship.key for borrowed, _ in await held_ships(self.bot.hangar, locked.battle)):
            raise Refusal("already-a-campaign-ship", ship=ship.name)
        replaced, _ = await self.bot.hangar.placing(await self.access(locked.ctx), item, replace=replace)
        kept = replaced or item
        step = Keep(ship=ship.name, hangar=kept.name, loan=Loan(id=kept.id, revision=kept.revision, new=not replaced))
        await locked.referee.keep(locked.ctx, locked.battle, step, None if replaced else item)

    async def _keep_after_the_end(self, locked: AnyBattle, ship: ShipLike, item: Item, *, replace: bool) -> Homecoming:
        ctx = locked.ctx
        arrangements = locked.battle.arrangements
        if not replace and await entry_of(self.bot.hangar, locked.battle, ship.key):
            raise Refusal("was-kept-already", ship=ship.name)
        placed = await self.bot.hangar.placing(await self.access(ctx), item, replace=replace)
        kept_id = placed.before.id if placed.before else item.id
        secret = campaign.is_secret(starships(locked.battle.state).by_key(ship.key))
        home = Homecoming(key=ship.key, item=kept_id, name=item.name, secret=secret, written=item.body)
        arrangements.homecomings = [*(other for other in arrangements.homecomings if other.key != ship.key), home]
        await locked.referee.keep_after_the_end(ctx, locked.battle, placed)
        return home


async def setup(bot: Cannonade) -> None:
    await bot.add_cog(Keeping(bot))
