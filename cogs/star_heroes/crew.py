"""`/crew` and its buttons: taking and leaving a seat, and adding, editing and removing crew."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

from bot.games.star_heroes import crew_panels
from bot.games.star_heroes.game import STAR_HEROES
from bot.hangar.characters import with_values
from bot.interactions.context import display_name
from bot.play.locked_battle import StarHeroesBattle
from bot.ui.cards import Message, notice
from bot.ui.controls import tagged
from bot.ui.viewpoint import Viewpoint
from cogs import autocomplete as shared
from cogs.star_heroes import autocomplete
from cogs.star_heroes.autocomplete import Seat, find_seat, kept_characters
from cogs.star_heroes.sheet import Changes, edit_member, helm, pressed_seat, require_editable, with_changes
from cogs.wiring import Cog, control, with_battle_of
from data.files.validation import given, validate
from rules.names import find, fold, named, pick
from rules.refusal import Refusal
from rules.star_heroes.actions import AddCrew, HandOver, Join, RemoveCrew, StepAway, TakeHelm
from rules.star_heroes.crews import characters, free_seats, new_hand, next_seat, ships_to_join
from rules.star_heroes.ships import Character, Ship
from rules.star_heroes.state import Battle


@shared.completer
async def seats_and_characters(interaction: discord.Interaction) -> Iterable[shared.Suggestion]:
    view = await shared.view_of(interaction, STAR_HEROES)
    seats = free_seats(view.state) if view else []
    return [*(own.name for own in await kept_characters(interaction)), *(member.name for _, member in seats)]


def _joinable(locked: StarHeroesBattle) -> list[Ship]:
    if not (ships := ships_to_join(locked.view.state)):
        raise Refusal("no-ship-to-join")
    return ships


def _seat(locked: StarHeroesBattle, typed: str | None) -> tuple[str, str]:
    ship, member = find_seat(locked.view, typed)
    return ship.name, member.name


def _own_sheet(view: Viewpoint[Battle]) -> Message:
    return crew_panels.seat_panel(view, *max(characters(view.state, view.viewer.user), key=lambda seat: seat[0].active))


async def _board(
    locked: StarHeroesBattle,
    ship: Ship,
    name: str,
    own: Sequence[Character],
    abilities: Mapping[str, object] | None = None,
) -> None:
    """As the player keeps a character of that name, else as the seat of that name is, with any abilities given."""
    ctx = locked.ctx
    kept = named(name, own)
    seat = named(name, (member.character for member in ship.crew))
    base = kept or seat
    character = with_values(base or validate(Character, {"name": name}), abilities or {})
    reclaim = bool(kept and kept.kept and seat and seat.kept and kept.kept.id == seat.kept.id)
    crew = character.name if character == seat else character
    await locked.submit(Join(player=ctx.user, ship=ship.name, crew=crew, reclaim=reclaim), panel=_own_sheet)
    if character.kept and character != base:
        await ctx.reply_privately(notice(ctx.t("this-battle-only", who=character.name)))


class Crews(Cog, commands.GroupCog, group_name="crew"):
    @app_commands.command()
    @app_commands.autocomplete(character=seats_and_characters, ship=shared.ships)
    @with_battle_of(STAR_HEROES)
    async def join(
        self,
        locked: StarHeroesBattle,
        character: str,
        ship: str | None = None,
        intellect: int | None = None,
        dexterity: int | None = None,
    ) -> None:
        ships = [find(ship, _joinable(locked), "ship")] if ship else _joinable(locked)
        own = await kept_characters(locked.ctx.interaction)
        choices = [(one, member.name) for one in ships for member in one.crew if not member.nameless]
        taken = {fold(name) for _, name in choices}
        choices += [(ships[0], one.name) for one in own if fold(one.name) not in taken]
        if abilities := given(intellect=intellect, dexterity=dexterity):
            exact = (choice for choice in choices if fold(choice[1]) == fold(character))
            chosen = next(exact, (ships[0], character))
        else:
            chosen = pick(character, [(choice[1], choice) for choice in choices], "seat")
        await _board(locked, *chosen, own, abilities)

    @app_commands.command()
    @app_commands.autocomplete(crew=autocomplete.anyone)
    @with_battle_of(STAR_HEROES)
    async def away(
        self, locked: StarHeroesBattle, away: bool = True, crew: str | None = None, autopilot: bool = False
    ) -> None:
        if autopilot and not away:
            raise Refusal("back-or-autopilot")
        ship, member = _seat(locked, crew)
        await locked.submit(StepAway(ship=ship, crew=member, away=away, autopilot=autopilot))

    @app_commands.command()
    @app_commands.autocomplete(crew=autocomplete.anyone)
    @with_battle_of(STAR_HEROES)
    async def give(self, locked: StarHeroesBattle, user: discord.User | None = None, crew: str | None = None) -> None:
        if user and user.bot:
            raise Refusal("not-a-person")
        if user:
            locked.battle.arrangements.meet(user.id, display_name(user))
        ship, member = _seat(locked, crew)
        await locked.submit(HandOver(ship=ship, crew=member, player=user.id if user else None))

    @app_commands.command()
    @app_commands.autocomplete(crew=autocomplete.anyone)
    @with_battle_of(STAR_HEROES)
    async def pilot(self, locked: StarHeroesBattle, crew: str | None = None) -> None:
        ship, member = _seat(locked, crew)
        await locked.submit(TakeHelm(ship=ship, crew=member))

    @control("join", "crew")
    @with_battle_of(STAR_HEROES)
    async def join_pressed(self, locked: StarHeroesBattle) -> None:
        """One press is enough to join a story that is under way, or with one character a GM's only ship."""
        ctx = locked.ctx
        ctx.click = None  # A second press only opens their seat, so it is no double click to guard against.
        view = locked.view
        if seats := [seat for seat in characters(view.state, ctx.user) if seat[0].active]:
            await ctx.show(crew_panels.seat_panel(view, *seats[0]))
            return
        if view.state.begun and (seat := next_seat(view.state, ctx.user)):
            await locked.submit(seat)
            return
        ships = _joinable(locked)
        own = await kept_characters(ctx.interaction)
        if len(ships) == len(own) == 1 and view.state.has_gm:
            await _board(locked, ships[0], own[0].name, own)
        else:
            await ctx.show(crew_panels.join_panel(view, own))

    @control("seat")
    @with_battle_of(STAR_HEROES)
    async def seat_chosen(self, locked: StarHeroesBattle) -> None:
        key, wanted = locked.ctx.value.split(".")
        ship = locked.view.state.by_key(int(key))
        await _board(locked, ship, tagged(ship.crew, wanted).name, await kept_characters(locked.ctx.interaction))

    @control("board")
    @with_battle_of(STAR_HEROES)
    async def character_chosen(self, locked: StarHeroesBattle) -> None:
        key, wanted = locked.ctx.value.split(".")
        own = await kept_characters(locked.ctx.interaction)
        await _board(locked, locked.view.state.by_key(int(key)), tagged(own, wanted).name, own)

    @control("new-character")
    @with_battle_of(STAR_HEROES)
    async def new_character(self, locked: StarHeroesBattle) -> None:
        _joinable(locked)
        await locked.ctx.show(crew_panels.character_form(locked.view, locked.ctx.name))

    @control("enlist")
    @with_battle_of(STAR_HEROES)
    async def enlist(self, locked: StarHeroesBattle) -> None:
        fields = locked.ctx.fields
        ship = locked.view.state.by_key(int(fields.pop("ship")))
        name = fields.pop("name", "")
        await _board(locked, ship, name, await kept_characters(locked.ctx.interaction), fields)

    @control("own-seat")
    @with_battle_of(STAR_HEROES)
    async def own_seat(self, locked: StarHeroesBattle, key: int, crew: str) -> None:
        ship = locked.view.state.by_key(key)
        name = tagged(ship.crew, crew).name
        match locked.ctx.value:
            case "pilot":
                await locked.submit(TakeHelm(ship=ship.name, crew=name))
            case "leave":
                await locked.submit(HandOver(ship=ship.name, crew=name))
            case choice:
                await locked.submit(
                    StepAway(ship=ship.name, crew=name, away=choice != "back", autopilot=choice == "autopilot")
                )

    @app_commands.command()
    @app_commands.autocomplete(crew=autocomplete.editable, ship=shared.ships, skills=autocomplete.skill_lists)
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
            await edit_member(self, locked, seat, changes, pilot=pilot)
        else:
            await self._show(locked, seat)

    @staticmethod
    async def _show(locked: StarHeroesBattle, seat: Seat) -> None:
        await require_editable(locked, seat)
        ship, member = seat
        await locked.ctx.show(crew_panels.member_panel(ship.key, ship.crew.index(member), locked.view))

    async def _add(self, locked: StarHeroesBattle, ship: Ship, changes: Changes, *, pilot: bool | None) -> None:
        character = await with_changes(
            self, locked.ctx, new_hand(ship).character, changes, locked.battle.arrangements.language
        )
        await locked.submit(
            AddCrew(ship=ship.name, character=character),
            *helm(ship, character.name, pilot=pilot),
            panel=partial(crew_panels.member_panel, ship.key, len(ship.crew)),
        )

    @staticmethod
    async def _remove(locked: StarHeroesBattle, seat: Seat) -> None:
        ship, member = seat
        await locked.submit(
            RemoveCrew(ship=ship.name, crew=member.name), panel=partial(crew_panels.crew_panel, ship.key)
        )

    @control("crew-list")
    @with_battle_of(STAR_HEROES)
    async def crew_pressed(self, locked: StarHeroesBattle, key: int) -> None:
        locked.require_gm()
        await locked.ctx.show(crew_panels.crew_panel(key, locked.view))

    @control("member")
    @with_battle_of(STAR_HEROES)
    async def member_chosen(self, locked: StarHeroesBattle, key: int) -> None:
        await self._show(locked, pressed_seat(locked, key, locked.ctx.value))

    @control("add-member")
    @with_battle_of(STAR_HEROES)
    async def add_pressed(self, locked: StarHeroesBattle, key: int) -> None:
        locked.require_gm()
        await locked.ctx.show(crew_panels.new_member_form(locked.view, locked.view.state.by_key(key)))

    @control("member-added")
    @with_battle_of(STAR_HEROES)
    async def added(self, locked: StarHeroesBattle, key: int) -> None:
        await self._add(locked, locked.view.state.by_key(key), locked.ctx.fields, pilot=None)

    @control("give-helm")
    @with_battle_of(STAR_HEROES)
    async def helm_pressed(self, locked: StarHeroesBattle, key: int, crew: str) -> None:
        await edit_member(self, locked, pressed_seat(locked, key, crew), {}, pilot=True)

    @control("remove-member")
    @with_battle_of(STAR_HEROES)
    async def remove_pressed(self, locked: StarHeroesBattle, key: int, crew: str) -> None:
        await self._remove(locked, pressed_seat(locked, key, crew))
