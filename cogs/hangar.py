"""`/hangar`: showing, keeping, renaming and deleting what a server keeps, and its way in and out as files."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands

from bot.games.registry import GAMES
from bot.games.star_heroes.sheet_panels import paste_form
from bot.hangar import loans, stakes
from bot.hangar.characters import bundled_skill
from bot.hangar.items import all_present, find_item, present, swap_and_settle
from bot.hangar.loans import entry_of, held_ships, starships
from bot.hangar.ships import class_item, imported_ships, kept_ship, ship_item, with_skills
from bot.interactions.context import Context
from bot.play.locked_battle import AnyBattle
from bot.screens import closing, hangar_cards
from bot.screens.hangar_cards import what_was_read
from bot.ui.cards import Message, Tone, attached, notice
from bot.ui.controls import lasting
from bot.ui.translations import Translations, translations_in
from bot.ui.viewpoint import public_viewpoint
from cogs import autocomplete
from cogs.star_heroes.sheet import import_character
from cogs.wiring import Cog, control, with_context, with_files
from data import catalog
from data.files.ccfolia import is_character
from data.files.ship_lists import ShipList, read_ship_list, write_ship_list
from data.files.validation import read_name
from data.lanes import FILES, PLAY
from data.records import Defaults, Settled
from data.store.arrangements import Homecoming
from data.store.hangar import Access, Item, Kind, Swap
from data.store.journal import Listed
from rules.game import ShipLike, State
from rules.names import listed, split_list
from rules.refusal import Refusal
from rules.star_heroes import campaign
from rules.star_heroes.actions import Keep
from rules.star_heroes.ships import Loan

TEMPLATE_SHIPS = 2
MOST_TYPED = 1000


def _imported(found: ShipList, kind: Kind, owner: int, hangar: Sequence[Item]) -> list[Item]:
    game = GAMES[found.system]
    if kind == "ship":
        return imported_ships(found.ships, owner, hangar)
    return [class_item(game, ship, owner) for ship in with_skills(found.ships, hangar)]


def _find(typed: str, hangar: Sequence[Item], t: Translations) -> Item:
    return find_item(autocomplete.value_of(typed, autocomplete.with_kinds(hangar, t)), hangar)


def _details(
    item: Item, hangar: Sequence[Item], fought: Sequence[Listed], access: Access, defaults: Defaults, t: Translations
) -> Message:
    if item.kind == "encounter":
        record, opening = loans.from_encounter(item, hangar, access, defaults)
        message = hangar_cards.encounter(record, opening.copies, t)
    else:
        message = hangar_cards.kept_card(present(item, hangar), access, t)
    if fought:
        hangar_cards.add_battles(message, item, fought, t)
    if access.may_change(item):
        message.rows.append(hangar_cards.owners_buttons(item, t))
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


def _examples(t: Translations) -> list[autocomplete.Labelled]:
    """Not those without a GM, whose cues would be given away to their players."""
    entries = map(catalog.scenario, catalog.scenario_ids())
    return [(entry.names[t.language], entry.id) for entry in entries if "no_gm" not in entry.source]


@autocomplete.completer
async def examples(interaction: discord.Interaction) -> list[autocomplete.Labelled]:
    return _examples(autocomplete.translations_for(interaction))


def _named(item: Item, name: str | None) -> Item:
    return item.renamed(read_name(name)) if name else item


def _to_keep(state: State, key: int, owner: int) -> Item:
    return ship_item(campaign.to_keep(starships(state).by_key(key)), owner)


def _by_names(typed: str, items: Sequence[Item], t: Translations) -> list[Item]:
    """One name may have a comma in it."""
    offered = autocomplete.with_kinds(items, t)
    with suppress(Refusal):
        return [find_item(autocomplete.value_of(typed, offered), items)]
    found = [find_item(autocomplete.value_of(name, offered), items) for name in split_list(typed)]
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


class HangarCommands(Cog, commands.GroupCog, group_name="hangar"):
    @app_commands.command()
    @app_commands.autocomplete(name=autocomplete.kept())
    @with_context
    async def show(self, ctx: Context, name: str | None = None) -> None:
        access = await self.access(ctx)
        hangar = await self.bot.hangar.items(access)
        if name is None:
            await self._list(ctx, hangar)
        else:
            defaults = (await self.bot.servers.settings(ctx.guild)).defaults
            item = await PLAY.run(_find, name, hangar, ctx.t)
            fought = await autocomplete.battles_of_ship(ctx.interaction, item.id) if item.kind == "ship" else []
            await ctx.show(await PLAY.run(_details, item, hangar, fought, access, defaults, ctx.t))

    async def _list(self, ctx: Context, hangar: Sequence[Item], page: int = 1) -> None:
        owners = await self.bot.hangar.names_of(ctx.guild, {item.owner for item in hangar})
        await ctx.show(await PLAY.run(hangar_cards.listing, hangar, owners | {ctx.user: ctx.name}, ctx.t, page))

    @control("rename")
    @with_context
    async def rename_pressed(self, ctx: Context, wanted: str) -> None:
        await ctx.show(hangar_cards.rename_form(await self._to_rename(ctx, wanted), ctx.t))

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
    @with_files
    async def import_(
        self,
        ctx: Context,
        file: discord.Attachment | None = None,
        kind: Literal["class", "ship"] = "class",
        replace: bool = False,
    ) -> None:
        """Without a file, it asks for a character to be pasted."""
        if file is None:
            await ctx.show(paste_form(ctx.t))
            return
        content = await ctx.download(file)
        if await FILES.run(is_character, content):
            await import_character(self, ctx, content)
            return
        found = await FILES.run(read_ship_list, content, file.filename)
        t = ctx.t
        access = await self.access(ctx)
        hangar = await self.bot.hangar.items(access)
        items = await FILES.run(_imported, found, kind, ctx.user, hangar)
        await self.bot.hangar.put(access, items, replace=replace)
        lines: list[str] = [t("imported", count=len(items), names=listed(item.name for item in items))]
        lines += await FILES.run(hangar_cards.import_remarks, items, hangar, t)
        await ctx.reply_privately(await FILES.run(what_was_read, found, t, lines))

    @app_commands.command()
    @app_commands.rename(suffix="format")
    @app_commands.autocomplete(scenario=examples)
    @with_files
    async def export(
        self,
        ctx: Context,
        kind: Literal["class", "ship", "template"] = "class",
        suffix: Literal["xlsx", "csv"] = "xlsx",
        scenario: str | None = None,
    ) -> None:
        t = ctx.t
        if scenario:
            example = autocomplete.meant(scenario, _examples(t), "scenario")
            await ctx.reply_privately(
                attached(t("exported-scenario"), {f"{example}.yaml": catalog.scenario_file(example)})
            )
            return
        hangar = [] if kind == "template" else await self.bot.hangar.items(await self.access(ctx))
        files = await FILES.run(_sheets, kind, suffix, hangar, t)
        if not files:
            raise Refusal("nothing-to-export")
        await ctx.reply_privately(attached(t("exported-sheet"), files))

    @app_commands.command()
    @app_commands.autocomplete(ship=autocomplete.ships_of_named_battle, battle=autocomplete.battles)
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
        channel, wanted = await autocomplete.find_battle(ctx.interaction, battle)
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
        state = starships(locked.battle.state)
        paid = [*await self.bot.journal.settled_before(locked.battle), arrangements.settled or Settled()]
        after = placed.after or item
        home.written = after.body
        home.reward = sum(other.reward for other in arrangements.homecomings if other.key == ship.key)
        if state.earned and stakes.can_be_rewarded(state.by_key(ship.key)) and not any(one.reward for one in paid):
            placed = Swap(placed.before, stakes.rewarded(state, after, home))
            arrangements.settled = paid[-1].model_copy(update={"reward": home.reward})
        arrangements.homecomings = [*(other for other in arrangements.homecomings if other.key != ship.key), home]
        await locked.referee.keep_after_the_end(ctx, locked.battle, placed)
        return home

    @app_commands.command()
    @app_commands.autocomplete(name=autocomplete.kept())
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
            await ctx.show(hangar_cards.deletion(items[0], ctx.t))
            return
        confirm = lasting("delete-many", kind or "", owner_id, hangar_cards.digest(at_home))
        away = [item for item in items if item.channel is not None]
        await ctx.show(hangar_cards.deletion_of_many(at_home, away, confirm, name or "", ctx.t))

    @control("ask-delete")
    @with_context
    async def delete_pressed(self, ctx: Context, wanted: str) -> None:
        await ctx.show(hangar_cards.deletion(await self._pressed(ctx, wanted), ctx.t))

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
        if hangar_cards.digest(at_home) != digest:
            raise Refusal("hangar-changed")
        await self._delete(ctx, at_home)

    async def _pressed(self, ctx: Context, wanted: str) -> Item:
        item = await self.own_item(ctx, wanted)
        item.require_home()
        return item

    async def _delete(self, ctx: Context, items: Sequence[Item]) -> None:
        await swap_and_settle(self.bot.hangar, ctx.guild, [Swap(item, None) for item in items])
        await ctx.show(notice(ctx.t("deleted", names=listed(item.name for item in items), count=len(items)), Tone.GOOD))
