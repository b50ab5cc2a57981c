"""`/hangar character`, `skill`, `repair`, `dock` and `correct`, and a campaign ship's purse."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Literal

import discord
from discord import app_commands

from bot.games.star_heroes import repairs
from bot.games.star_heroes.game import STAR_HEROES
from bot.hangar.characters import NOTHING, bundled_skill, changed, character_item, character_of, crew_of
from bot.hangar.items import find_item, present, pressed_item
from bot.hangar.loans import recalled
from bot.interactions.context import Context
from bot.screens.hangar_cards import kept_card
from bot.ui.cards import Message
from bot.ui.translations import Translations
from cogs import autocomplete
from cogs.star_heroes.autocomplete import server_rulings, skill_lists
from cogs.wiring import Cog, control, with_context
from data.files.validation import given, validate
from data.lanes import PLAY
from data.store.battles import is_of
from data.store.hangar import Item, Swap
from rules.dice.source import ListedDice, read_faces
from rules.game import PUBLIC
from rules.names import fold, named, visible
from rules.refusal import Refusal
from rules.star_heroes import campaign
from rules.star_heroes.campaign import CampaignShip
from rules.star_heroes.crews import characters
from rules.star_heroes.purse import Entry, Purse
from rules.star_heroes.ships import Character, Modifiers, ShipClass, Skill

SYSTEM = STAR_HEROES.rules.system


@autocomplete.completer
async def mechanics(interaction: discord.Interaction) -> Iterable[autocomplete.Suggestion]:
    t = autocomplete.translations_for(interaction)
    _, hangar = await autocomplete.hangar_of(interaction, "ship", "character", "skill")
    item = find_item(interaction.namespace.ship or "", [item for item in hangar if item.kind == "ship"])
    return [(t.name(member.label), member.name) for member in present(item, hangar).campaign_ship.ship.crew]


class StarHeroesHangar(Cog):
    async def _keep(self, ctx: Context, item: Item, *, replace: bool) -> None:
        access = await self.access(ctx)
        await self.bot.hangar.put(access, [item], replace=replace)
        message = kept_card(item, access, ctx.t)
        message.content = ctx.t("kept", name=item.name)
        await ctx.reply_privately(message)
        await self.bot.referee.follow_the_hangar(ctx.channel)

    async def _as_played(self, ctx: Context, name: str, hangar: Sequence[Item]) -> Character:
        """One who is kept for the first time starts as their player has them aboard, so that nothing is lost.

        An open battle's wounds follow when it ends.
        """
        battle = await self.bot.journal.load_if_readable(ctx.channel, ended_too=True)
        seats = characters(battle.state, ctx.user) if battle and is_of(battle, STAR_HEROES.rules) else []
        here = [member for _, member in seats]
        at_home = await PLAY.run(crew_of, hangar, ctx.user)
        member = named(name, at_home + here if battle and battle.ended else here + at_home)
        if member is None:
            return validate(Character, {"name": visible(name)})
        return member.before_the_toll if battle and not battle.ended else member.character

    @app_commands.command(extras={"group": "hangar"})
    @app_commands.autocomplete(name=autocomplete.kept("character"), skills=skill_lists)
    @with_context
    async def character(
        self,
        ctx: Context,
        name: str,
        intellect: int | None = None,
        dexterity: int | None = None,
        skills: str | None = None,
        intellect_check: str | None = None,
        dexterity_check: str | None = None,
    ) -> None:
        """For a character that is already kept, changes only what is given."""
        hangar = await self.bot.hangar.items(await self.access(ctx), "character", "skill", "ship")
        kept = named(name, (item for item in hangar if item.kind == "character"))
        before = character_of(kept, hangar) if kept else await self._as_played(ctx, name, hangar)
        changes = given(
            intellect=intellect,
            dexterity=dexterity,
            skills=skills,
            intellect_check=intellect_check,
            dexterity_check=dexterity_check,
        )
        if kept and not changes:
            await ctx.reply_privately(kept_card(present(kept, hangar), await self.access(ctx), ctx.t))
            return
        item = character_item(await PLAY.run(changed, before, changes, hangar, ctx.t.language), ctx.user)
        await self._keep(ctx, replace(item, id=kept.id) if kept else item, replace=kept is not None)

    @app_commands.command(extras={"group": "hangar"})
    @app_commands.autocomplete(name=autocomplete.kept("skill"))
    @with_context
    async def skill(
        self,
        ctx: Context,
        name: str,
        target: Literal["own", "ally", "enemy"] | None = None,
        uses: int | None = None,
        attack: int | None = None,
        evasion: int | None = None,
        damage: int | None = None,
        armor: int | None = None,
        initiative: int | None = None,
        duration: int | None = None,
        replace: bool = False,
        unlimited: bool = False,
        free: bool | None = None,
        repair: str | None = None,
        text: str | None = None,
    ) -> None:
        """For a skill that is already kept or bundled, changes only what is given."""
        if unlimited and uses is not None:
            raise Refusal("uses-or-unlimited")
        access = await self.access(ctx)
        kept = named(name, await self.bot.hangar.items(access, "skill"))
        bundled = bundled_skill(name, ctx.t.language)
        if bundled and not (kept or access.gm):
            raise Refusal("bundled-name", name=name)
        before = Skill.model_validate_json(kept.body) if kept else bundled or Skill(name="-")
        adds = given(attack=attack, evasion=evasion, damage=damage, armor=armor, initiative=initiative)
        effect = validate(Modifiers, (before.effect or Modifiers()).model_dump() | adds | given(duration=duration))
        has_effect = effect != Modifiers(duration=effect.duration)
        if duration and not has_effect:
            raise Refusal("duration-of-nothing")
        values = before.model_dump(include={"target", "free", "repair", "text"}) | {"name": kept.name if kept else name}
        values |= given(target=target, free=free, repair=repair, text=text)
        values = {key: value for key, value in values.items() if key == "name" or fold(str(value)) not in NOTHING}
        limit = {} if unlimited else given(uses=before.uses) | given(uses=uses)
        skill = validate(Skill, {**values, **limit, "effect": effect if has_effect else None})
        await self._keep(ctx, Item("skill", skill.name, SYSTEM, ctx.user, skill.model_dump_json()), replace=replace)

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
        await self.bot.hangar.swap(ctx.guild, [Swap(item, after)], {ctx.user: ctx.name})

    async def _table_translations(self, ctx: Context) -> Translations:
        return await self.public_translations(ctx, await self.bot.journal.load_if_readable(ctx.channel))

    @staticmethod
    async def _report(ctx: Context, item: Item, message: Message) -> None:
        await (ctx.reply_publicly(message) if item.is_open_to(PUBLIC.user) else ctx.show(message))

    @app_commands.command(extras={"group": "hangar"})
    @app_commands.autocomplete(ship=autocomplete.kept("ship"))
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
        message = repairs.repair_offer({item.id: kept}, ctx.t)
        if item.channel:
            message.cards[0].lines.append(ctx.t("recalled", channel=item.channel))
        await ctx.reply_privately(message)

    @app_commands.command(extras={"group": "hangar"})
    @app_commands.autocomplete(ship=autocomplete.kept("ship"), crew=mechanics)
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
        mechanic = campaign.mechanic(kept.ship, crew, ctx.user)
        result = campaign.field_repair(kept, mechanic, await server_rulings(self.bot, ctx.guild), dice)
        dice.require_used_up()
        await self._write(ctx, item, kept)
        message = repairs.repaired(item.id, kept, result, t)
        if faces is not None:
            message.cards[0].lines.insert(0, t("note-real-dice", who=ctx.name))
        await self._report(ctx, item, message)

    @app_commands.command(extras={"group": "hangar"})
    @app_commands.autocomplete(ship=autocomplete.kept("ship"))
    @with_context
    async def dock(self, ctx: Context, ship: str, days: app_commands.Range[int, 1, 9999] | None = None) -> None:
        await self._quote(ctx, ship, days)

    @control("dock")
    @with_context
    async def dock_pressed(self, ctx: Context, ship: str) -> None:
        await self._quote(ctx, ship, None)

    async def _quote(self, ctx: Context, ship: str, days: int | None) -> None:
        item, kept = await self._ship(ctx, ship)
        await ctx.show(repairs.dock_offer(item.id, kept, campaign.dock_quote(kept.ship, days), ctx.t))

    @control("pay-dock")
    @with_context
    async def dock_accepted(self, ctx: Context, ship: str, quoted_dp: int, days: int) -> None:
        item, kept = await self._ship(ctx, ship)
        t = await self._table_translations(ctx)
        if kept.ship.dp != quoted_dp:
            raise Refusal("quote-is-old")
        quote = campaign.dock(kept, days, ctx.user)
        await self._write(ctx, item, kept)
        await self._report(ctx, item, repairs.docked(kept, quote, t))

    async def _with_purse(self, ctx: Context, wanted: str) -> Item:
        """In a battle or at home."""
        access = await self.access(ctx)
        item = pressed_item(wanted, await self.bot.hangar.items(access, "ship"))
        if not (access.may_fly(item) or (item.in_battle and ctx.user in item.in_battle.players)):
            raise Refusal("not-your-purse", ship=item.name)
        return item

    @control("purse")
    @with_context
    async def purse_pressed(self, ctx: Context, wanted: str) -> None:
        item = await self._with_purse(ctx, wanted)
        kept = item.campaign_ship
        people = {entry.player for entry in (kept.purse or Purse()).ledger if entry.player}
        await ctx.show(repairs.purse_panel(item.id, kept, await self.bot.hangar.names_of(ctx.guild, people), ctx.t))

    @control("earn", "spend")
    @with_context
    async def booking_pressed(self, ctx: Context, wanted: str) -> None:
        verb = ctx.control.verb if ctx.control else ""
        await ctx.show(repairs.purse_form((await self._with_purse(ctx, wanted)).id, verb, ctx.t))

    @control("booked")
    @with_context
    async def booked(self, ctx: Context, wanted: str, verb: str) -> None:
        t = await self._table_translations(ctx)
        entry = validate(Entry, ctx.fields | {"player": ctx.user})
        if entry.amount <= 0:
            raise Refusal("too-small", value=entry.amount, limit=1)
        if verb == "spend":
            entry.amount = -entry.amount
        item = await self._with_purse(ctx, wanted)
        purse = item.campaign_ship.purse or Purse()
        purse.book(entry)
        names = {ctx.user: ctx.name}
        await self.bot.hangar.swap(ctx.guild, [Swap(item, item.with_purse(purse))], names)
        await self._report(ctx, item, repairs.booked(item.campaign_ship, purse, names, t))
