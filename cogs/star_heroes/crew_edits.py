"""`/crew edit`, and the crew's part of a ship's panel: adding, editing and removing crew."""

from collections.abc import Mapping
from functools import partial

from discord import app_commands

from bot.client import Cannonade
from bot.games.star_heroes import crew_panels
from bot.games.star_heroes.game import STAR_HEROES
from bot.hangar.characters import changed, character_item, stored_character
from bot.hangar.dependents import swap_and_settle
from bot.play.locked_battle import StarHeroesBattle
from bot.ui.cards import notice
from bot.ui.controls import tagged
from cogs import suggestions as shared
from cogs.star_heroes import suggestions
from cogs.star_heroes.people import Seat, find_seat
from cogs.wiring import Cog, control, with_battle_of
from data.files.validation import given
from data.lanes import PLAY
from data.store.hangar import Item, Swap
from rules.names import find
from rules.refusal import Refusal
from rules.star_heroes.actions import AddCrew, EditCrew, OwnAction, RemoveCrew, TakeHelm
from rules.star_heroes.crews import new_hand
from rules.star_heroes.ships import Character, Ship

Changes = Mapping[str, object]


def _pressed(locked: StarHeroesBattle, key: int, crew: str) -> Seat:
    ship = locked.view.state.by_key(key)
    return ship, tagged(ship.crew, crew)


async def _editable(locked: StarHeroesBattle, seat: Seat) -> Seat:
    """Refuses before a panel or a form is opened what would be refused after it."""
    ship, member = seat
    await locked.rehearse(EditCrew(ship=ship.name, crew=member.name, character=member.character))
    return seat


def _helm(ship: Ship, name: str, *, pilot: bool | None) -> list[OwnAction]:
    if pilot is False and name == ship.pilot.name:
        raise Refusal("needs-a-pilot", ship=ship.name)
    return [TakeHelm(ship=ship.name, crew=name)] if pilot else []


class CrewEdits(Cog):
    @app_commands.command(extras={"group": "crew"})
    @app_commands.autocomplete(crew=suggestions.editable, ship=shared.ships, skills=suggestions.skill_lists)
    @with_battle_of(STAR_HEROES)
    async def edit(
        self,
        locked: StarHeroesBattle,
        crew: str | None = None,
        ship: str | None = None,
        name: str | None = None,
        intellect: int | None = None,
        dexterity: int | None = None,
        skills: str | None = None,
        intellect_check: str | None = None,
        dexterity_check: str | None = None,
        pilot: bool | None = None,
        add: bool = False,
        remove: bool = False,
    ) -> None:
        """With nothing to change, it opens the member's panel."""
        changes = given(
            name=name,
            intellect=intellect,
            dexterity=dexterity,
            skills=skills,
            intellect_check=intellect_check,
            dexterity_check=dexterity_check,
        )
        if remove and (add or changes or pilot is not None):
            raise Refusal("remove-or-change")
        if add:
            locked.require_gm()
            if ship is None or (crew and name):
                raise Refusal("add-needs-a-ship")
            await self._add(
                locked, find(ship, locked.view.state.ships, "ship"), given(name=crew) | changes, pilot=pilot
            )
            return
        seat = find_seat(locked.view, crew, ship)
        if remove:
            await self._remove(locked, seat)
        elif changes or pilot is not None:
            await self._edit(locked, seat, changes, pilot=pilot)
        else:
            await self._show(locked, seat)

    async def _changed(self, locked: StarHeroesBattle, character: Character, changes: Changes) -> Character:
        skills = await self.bot.hangar.items(await self.access(locked.ctx), "skill") if "skills" in changes else []
        return await PLAY.run(changed, character, changes, skills, locked.battle.arrangements.language)

    @staticmethod
    async def _show(locked: StarHeroesBattle, seat: Seat) -> None:
        ship, member = await _editable(locked, seat)
        await locked.ctx.show(crew_panels.member_panel(ship.key, ship.crew.index(member), locked.view))

    async def _add(self, locked: StarHeroesBattle, ship: Ship, changes: Changes, *, pilot: bool | None) -> None:
        character = await self._changed(locked, new_hand(ship).character, changes)
        await locked.submit(
            AddCrew(ship=ship.name, character=character),
            *_helm(ship, character.name, pilot=pilot),
            panel=partial(crew_panels.member_panel, ship.key, len(ship.crew)),
        )

    @staticmethod
    async def _remove(locked: StarHeroesBattle, seat: Seat) -> None:
        ship, member = seat
        await locked.submit(
            RemoveCrew(ship=ship.name, crew=member.name), panel=partial(crew_panels.crew_panel, ship.key)
        )

    async def _edit(self, locked: StarHeroesBattle, seat: Seat, changes: Changes, *, pilot: bool | None = None) -> None:
        """In a lobby, the owner of a kept character changes that too. Any other edit of one is for this battle."""
        ctx = locked.ctx
        ship, member = seat
        character = await self._changed(locked, member.character, changes)
        helm = _helm(ship, character.name, pilot=pilot)
        panel = partial(crew_panels.member_panel, ship.key, ship.crew.index(member))
        if not changes:
            await locked.submit(*helm, panel=panel)
            return
        step = EditCrew(ship=ship.name, crew=member.name, character=character)
        kept = await self._kept(locked, member)
        told = ctx.t("this-battle-only", who=kept.name) if kept else None
        if kept and kept.owner == ctx.user and not locked.battle.state.begun:
            await locked.rehearse(step)
            step.character.kept = (await self._correct(locked, kept, changes)).pointer
            told = ctx.t("kept-one-too", who=character.name)
        await locked.submit(step, *helm, panel=panel)
        if told:
            await ctx.reply_privately(notice(told))

    async def _kept(self, locked: StarHeroesBattle, character: Character) -> Item | None:
        if character.kept is None:
            return None
        return (await self.bot.hangar.by_id(locked.ctx.guild, [character.kept.id])).get(character.kept.id)

    async def _correct(self, locked: StarHeroesBattle, item: Item, changes: Changes) -> Item:
        character = await self._changed(locked, stored_character(item), changes)
        corrected = item.revised(character_item(character, item.owner).body).renamed(character.name)
        await swap_and_settle(self.bot.hangar, locked.ctx.guild, [Swap(item, corrected)])
        return corrected

    @control("crew-list")
    @with_battle_of(STAR_HEROES)
    async def crew_pressed(self, locked: StarHeroesBattle, key: int) -> None:
        locked.require_gm()
        await locked.ctx.show(crew_panels.crew_panel(key, locked.view))

    @control("member")
    @with_battle_of(STAR_HEROES)
    async def member_chosen(self, locked: StarHeroesBattle, key: int) -> None:
        await self._show(locked, _pressed(locked, key, locked.ctx.value))

    @control("add-member")
    @with_battle_of(STAR_HEROES)
    async def add_pressed(self, locked: StarHeroesBattle, key: int) -> None:
        locked.require_gm()
        await locked.ctx.show(crew_panels.member_form(locked.view, locked.view.state.by_key(key), None))

    @control("member-added")
    @with_battle_of(STAR_HEROES)
    async def added(self, locked: StarHeroesBattle, key: int) -> None:
        await self._add(locked, locked.view.state.by_key(key), locked.ctx.fields, pilot=None)

    @control("edit-member")
    @with_battle_of(STAR_HEROES)
    async def edit_pressed(self, locked: StarHeroesBattle, key: int, crew: str) -> None:
        seat = await _editable(locked, _pressed(locked, key, crew))
        await locked.ctx.show(crew_panels.member_form(locked.view, *seat))

    @control("member-edited")
    @with_battle_of(STAR_HEROES)
    async def edited(self, locked: StarHeroesBattle, key: int, crew: str) -> None:
        if not locked.ctx.fields:
            raise Refusal("nothing-entered")
        await self._edit(locked, _pressed(locked, key, crew), locked.ctx.fields)

    @control("edit-skills")
    @with_battle_of(STAR_HEROES)
    async def skills_pressed(self, locked: StarHeroesBattle, key: int, crew: str) -> None:
        seat = await _editable(locked, _pressed(locked, key, crew))
        await locked.ctx.show(crew_panels.skills_form(locked.view, *seat))

    @control("skills-edited")
    @with_battle_of(STAR_HEROES)
    async def skills_edited(self, locked: StarHeroesBattle, key: int, crew: str) -> None:
        whole_list = f"-, {locked.ctx.fields.get('skills', '')}"
        await self._edit(locked, _pressed(locked, key, crew), {"skills": whole_list})

    @control("give-helm")
    @with_battle_of(STAR_HEROES)
    async def helm_pressed(self, locked: StarHeroesBattle, key: int, crew: str) -> None:
        await self._edit(locked, _pressed(locked, key, crew), {}, pilot=True)

    @control("remove-member")
    @with_battle_of(STAR_HEROES)
    async def remove_pressed(self, locked: StarHeroesBattle, key: int, crew: str) -> None:
        await self._remove(locked, _pressed(locked, key, crew))


async def setup(bot: Cannonade) -> None:
    await bot.add_cog(CrewEdits(bot))
