"""`/crew` and the Join button: taking a seat, stepping away, handing over and taking the helm."""

from collections.abc import Iterable, Mapping, Sequence

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Cannonade
from bot.games.star_heroes import crew_panels
from bot.games.star_heroes.game import STAR_HEROES
from bot.interactions.context import display_name
from bot.play.locked_battle import StarHeroesBattle
from bot.ui.cards import notice
from bot.ui.controls import tagged
from cogs import suggestions as shared
from cogs.star_heroes import suggestions
from cogs.star_heroes.people import find_seat, kept_characters
from cogs.wiring import Cog, control, with_battle_of
from data.files.validation import given, validate
from rules.names import find, fold, named, pick
from rules.refusal import Refusal
from rules.star_heroes.actions import HandOver, Join, StepAway, TakeHelm
from rules.star_heroes.seats import characters, free_seats, ships_to_join
from rules.star_heroes.ships import Character, Ship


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
    character = validate(Character, {**(base.model_dump() if base else {"name": name}), **(abilities or {})})
    reclaim = bool(kept and kept.kept and seat and seat.kept and kept.kept.id == seat.kept.id)
    crew = character.name if character == seat else character
    await locked.submit(Join(player=ctx.user, ship=ship.name, crew=crew, reclaim=reclaim))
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
    @app_commands.autocomplete(crew=suggestions.anyone)
    @with_battle_of(STAR_HEROES)
    async def away(
        self, locked: StarHeroesBattle, away: bool = True, crew: str | None = None, autopilot: bool = False
    ) -> None:
        if autopilot and not away:
            raise Refusal("back-or-autopilot")
        ship, member = _seat(locked, crew)
        await locked.submit(StepAway(ship=ship, crew=member, away=away, autopilot=autopilot))

    @app_commands.command()
    @app_commands.autocomplete(crew=suggestions.anyone)
    @with_battle_of(STAR_HEROES)
    async def give(self, locked: StarHeroesBattle, user: discord.User | None = None, crew: str | None = None) -> None:
        if user and user.bot:
            raise Refusal("not-a-person")
        if user:
            locked.battle.arrangements.meet(user.id, display_name(user))
        ship, member = _seat(locked, crew)
        await locked.submit(HandOver(ship=ship, crew=member, player=user.id if user else None))

    @app_commands.command()
    @app_commands.autocomplete(crew=suggestions.anyone)
    @with_battle_of(STAR_HEROES)
    async def pilot(self, locked: StarHeroesBattle, crew: str | None = None) -> None:
        ship, member = _seat(locked, crew)
        await locked.submit(TakeHelm(ship=ship, crew=member))

    @control("join", "crew")
    @with_battle_of(STAR_HEROES)
    async def join_pressed(self, locked: StarHeroesBattle) -> None:
        """A player with one character boards the only ship at once."""
        ctx = locked.ctx
        ctx.click = None  # A second press only opens their seat, so it is no double click to guard against.
        view = locked.view
        if seats := [seat for seat in characters(view.state, ctx.user) if seat[0].active]:
            await ctx.show(crew_panels.seat_panel(view, *seats[0]))
            return
        ships = _joinable(locked)
        own = await kept_characters(ctx.interaction)
        if len(ships) == len(own) == 1:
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


async def setup(bot: Cannonade) -> None:
    await bot.add_cog(Crews(bot))
