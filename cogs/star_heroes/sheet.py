"""A character's sheet: changing one who is in a battle, is kept, or is aboard a campaign ship at home."""

from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager
from functools import partial
from typing import NamedTuple

from bot.games.star_heroes import crew_panels, sheet_panels
from bot.games.star_heroes.game import STAR_HEROES
from bot.games.star_heroes.sheet_panels import Address
from bot.hangar.characters import changed, character_item, character_of, corrected, stored_character, with_values
from bot.hangar.items import present, pressed_item, swap_and_settle
from bot.interactions.context import Context
from bot.play.locked_battle import StarHeroesBattle
from bot.ui.cards import Card, Tone, notice
from bot.ui.controls import handle, tag, tagged
from cogs.star_heroes.autocomplete import Seat
from cogs.wiring import Cog, control, with_context
from data.catalog import Language
from data.files.ccfolia import is_character, read_character
from data.lanes import FILES, PLAY
from data.store.hangar import Item, Swap
from rules.names import listed, named, require_distinct
from rules.refusal import Refusal
from rules.star_heroes.abilities import roll_abilities
from rules.star_heroes.actions import EditCrew, OwnAction, TakeHelm
from rules.star_heroes.checks import ABILITIES
from rules.star_heroes.crews import VALUES
from rules.star_heroes.ships import VITALS, Character, Ship

Changes = Mapping[str, object]


class Sheet(NamedTuple):
    """Of a character whom the caller may change."""

    character: Character
    address: Address
    change: Callable[[Changes], Awaitable[None]]


async def with_changes(cog: Cog, ctx: Context, character: Character, changes: Changes, language: Language) -> Character:
    skills = await cog.bot.hangar.items(await cog.access(ctx), "skill") if "skills" in changes else []
    return await PLAY.run(changed, character, changes, skills, language)


def pressed_seat(locked: StarHeroesBattle, key: int, crew: str) -> Seat:
    ship = locked.view.state.by_key(key)
    return ship, tagged(ship.crew, crew)


async def require_editable(locked: StarHeroesBattle, seat: Seat) -> None:
    """Refuses before a panel or a form is opened what would be refused after it."""
    ship, member = seat
    await locked.rehearse(EditCrew(ship=ship.name, crew=member.name, character=member.character))


def helm(ship: Ship, name: str, *, pilot: bool | None) -> list[OwnAction]:
    if pilot is False and name == ship.pilot.name:
        raise Refusal("needs-a-pilot", ship=ship.name)
    return [TakeHelm(ship=ship.name, crew=name)] if pilot else []


async def _kept(cog: Cog, ctx: Context, character: Character) -> Item | None:
    if character.kept is None:
        return None
    return (await cog.bot.hangar.by_id(ctx.guild, [character.kept.id])).get(character.kept.id)


async def _correct(cog: Cog, ctx: Context, item: Item, changes: Changes, language: Language) -> Item:
    after = corrected(item, await with_changes(cog, ctx, stored_character(item), changes, language))
    await swap_and_settle(cog.bot.hangar, ctx.guild, [Swap(item, after)])
    return after


async def edit_member(
    cog: Cog, locked: StarHeroesBattle, seat: Seat, changes: Changes, *, pilot: bool | None = None
) -> None:
    """The owner of a kept character changes that too, in a lobby or as its player. Any other edit is for this battle.

    HP and MP differ: whoever changes them, they go home when the battle ends, so that undo can take them back. So a new
    maximum stays here too while the battle has a toll to take, which it would otherwise take from the wrong number.
    """
    ctx = locked.ctx
    ship, member = seat
    begun = locked.battle.state.begun
    language = locked.battle.arrangements.language
    character = await with_changes(cog, ctx, member.character, changes, language)
    steps = helm(ship, character.name, pilot=pilot)
    told = None
    if changes:
        steps.insert(0, step := EditCrew(ship=ship.name, crew=member.name, character=character))
        kept = await _kept(cog, ctx, member)
        only_vitals = changes.keys() <= VITALS.keys()
        moves_a_wound = any(character.most(vital) != member.most(vital) for vital in member.toll)
        is_only_here = moves_a_wound or (begun and (only_vitals or member.player != ctx.user))
        if kept and kept.owner == ctx.user and not is_only_here:
            await locked.rehearse(step)
            step.character.kept = (await _correct(cog, ctx, kept, changes, language)).pointer
            told = ctx.t("kept-one-too", who=character.name)
        elif kept and not only_vitals:
            told = ctx.t("this-battle-only", who=kept.name)
    await locked.submit(*steps, panel=partial(crew_panels.member_panel, ship.key, ship.crew.index(member)))
    if told:
        await ctx.reply_privately(notice(told))


async def import_character(cog: Cog, ctx: Context, content: bytes) -> None:
    """One of the same name is updated, and keeps whatever the sheet does not give."""
    found = await FILES.run(read_character, content)
    access = await cog.access(ctx)
    hangar = await cog.bot.hangar.items(access, "character", "skill")
    before = named(found.name, (item for item in hangar if item.kind == "character"))
    base = character_of(before, hangar) if before else Character(name=found.name)
    character = with_values(base, found.values, found.locate)
    item = character_item(character, ctx.user)
    await cog.bot.hangar.put(access, [item], replace=before is not None)
    message = sheet_panels.sheet_panel(character, Address(handle((before or item).id)), ctx.t)
    message.content = ctx.t("character-updated" if before else "character-imported", name=character.name)
    if found.not_understood:
        message.cards.append(Card(lines=[ctx.t("not-imported", names=listed(found.not_understood))], tone=Tone.ROUND))
    await ctx.reply_privately(message)
    await cog.bot.referee.follow_the_hangar(ctx.channel)


def _scores(held: str) -> dict[str, int]:
    return dict(zip(ABILITIES, map(int, held.split(".")), strict=True))


class Sheets(Cog):
    @asynccontextmanager
    async def _sheet(self, ctx: Context, holder: str, crew: str) -> AsyncIterator[Sheet]:
        if not holder.isdecimal():
            yield await self._in_the_hangar(ctx, holder, crew)
            return
        async with self.lock_battle(ctx, STAR_HEROES) as locked:
            seat = pressed_seat(locked, int(holder), crew)
            await require_editable(locked, seat)
            yield Sheet(seat[1], crew_panels.seat_address(locked.view, *seat), partial(edit_member, self, locked, seat))

    async def _in_the_hangar(self, ctx: Context, holder: str, crew: str) -> Sheet:
        """Somebody aboard who is kept too has only the one sheet."""
        access = await self.access(ctx)
        hangar = await self.bot.hangar.items(access, "ship", "character", "skill")
        item = pressed_item(holder, hangar)
        if item.kind == "ship":
            member = tagged(present(item, hangar).campaign_ship.ship.crew, crew)
            kept = await _kept(self, ctx, member)
            if kept is None:
                item.require_home()
                if member.player != ctx.user:
                    access.require_own(item)
                return Sheet(member, Address(holder, crew), partial(self._change_aboard, ctx, item, hangar, crew))
            item = kept
        access.require_own(item)
        return Sheet(
            character_of(item, hangar), Address(handle(item.id)), partial(self._change_kept, ctx, item, hangar)
        )

    async def _change_kept(self, ctx: Context, item: Item, hangar: list[Item], changes: Changes) -> None:
        after = await _correct(self, ctx, item, changes, ctx.t.language)
        await ctx.show(sheet_panels.sheet_panel(character_of(after, hangar), Address(handle(item.id)), ctx.t))
        await self.bot.referee.follow_the_hangar(ctx.channel)

    async def _change_aboard(self, ctx: Context, item: Item, hangar: list[Item], crew: str, changes: Changes) -> None:
        kept = present(item, hangar).campaign_ship
        member = tagged(kept.ship.crew, crew)
        member.become(await with_changes(self, ctx, member.character, changes, ctx.t.language))
        require_distinct(kept.ship.crew)
        await self.bot.hangar.swap(ctx.guild, [Swap(item, item.revised(kept.model_dump_json()))])
        await ctx.show(sheet_panels.sheet_panel(member, Address(handle(item.id), tag(member.name)), ctx.t))

    @control("aboard")
    @with_context
    async def crew_chosen(self, ctx: Context, holder: str) -> None:
        async with self._sheet(ctx, holder, ctx.value) as sheet:
            await ctx.reply_privately(sheet_panels.sheet_panel(sheet.character, sheet.address, ctx.t))

    @control("edit-member")
    @with_context
    async def edit_pressed(self, ctx: Context, holder: str, crew: str) -> None:
        async with self._sheet(ctx, holder, crew) as sheet:
            await ctx.show(sheet_panels.value_form(sheet.character, sheet.address, ctx.t))

    @control("member-edited")
    @with_context
    async def edited(self, ctx: Context, holder: str, crew: str) -> None:
        fields = ctx.fields
        if fields.get("field") not in VALUES or "value" not in fields:
            raise Refusal("nothing-entered")
        async with self._sheet(ctx, holder, crew) as sheet:
            await sheet.change({fields["field"]: fields["value"]})

    @control("edit-skills")
    @with_context
    async def skills_pressed(self, ctx: Context, holder: str, crew: str) -> None:
        async with self._sheet(ctx, holder, crew) as sheet:
            await ctx.show(sheet_panels.skills_form(sheet.character, sheet.address, ctx.t))

    @control("skills-edited")
    @with_context
    async def skills_edited(self, ctx: Context, holder: str, crew: str) -> None:
        async with self._sheet(ctx, holder, crew) as sheet:
            await sheet.change({"skills": f"-, {ctx.fields.get('skills', '')}"})

    @control("roll-abilities")
    @with_context
    async def roll_pressed(self, ctx: Context, holder: str, crew: str) -> None:
        async with self._sheet(ctx, holder, crew) as sheet:
            await ctx.show(sheet_panels.assigning_panel(roll_abilities(self.bot.referee.dice), sheet.address, ctx.t))

    @control("swap-scores")
    @with_context
    async def swap_chosen(self, ctx: Context, holder: str, crew: str, held: str) -> None:
        scores = _scores(held)
        first, second = ctx.values[0], ctx.values[-1]
        scores[first], scores[second] = scores[second], scores[first]
        async with self._sheet(ctx, holder, crew) as sheet:
            await ctx.show(sheet_panels.assigning_panel(list(scores.values()), sheet.address, ctx.t))

    @control("keep-scores")
    @with_context
    async def keep_pressed(self, ctx: Context, holder: str, crew: str, held: str) -> None:
        async with self._sheet(ctx, holder, crew) as sheet:
            await sheet.change(_scores(held))

    @control("paste-character")
    @with_context
    async def paste_pressed(self, ctx: Context) -> None:
        await ctx.show(sheet_panels.paste_form(ctx.t))

    @control("character-pasted")
    @with_context
    async def pasted(self, ctx: Context) -> None:
        text = ctx.fields.get("text", "")
        if len(text) >= sheet_panels.PASTE_LENGTH:
            raise Refusal("paste-was-cut", most=f"{sheet_panels.PASTE_LENGTH:,}")
        if not is_character(content := text.encode(errors="replace")):
            raise Refusal("not-a-character")
        await import_character(self, ctx, content)
