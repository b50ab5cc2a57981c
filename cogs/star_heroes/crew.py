"""`/crew` and the Join button: taking a seat, stepping away, handing over and taking the helm."""

from collections.abc import Iterable

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Cannonade
from bot.games.star_heroes import crew_panels
from bot.games.star_heroes.game import STAR_HEROES
from bot.interactions.context import display_name
from bot.play.locked_battle import LockedBattle
from bot.ui.controls import tagged
from cogs import suggestions as shared
from cogs.star_heroes import suggestions
from cogs.wiring import Cog, control, with_battle_of
from data.files.validation import given, validate
from rules.names import find, fold, pick
from rules.refusal import Refusal
from rules.star_heroes.actions import HandOver, Join, StepAway, TakeHelm
from rules.star_heroes.seats import characters, free_seats, ships_to_join
from rules.star_heroes.ships import Character, Ship
from rules.star_heroes.state import Battle


async def _own_characters(interaction: discord.Interaction) -> list[Character]:
    _, items = await shared.hangar_of(interaction, "character")
    return [Character.model_validate_json(item.body) for item in items if item.owner == interaction.user.id]


@shared.completer
async def seats_and_characters(interaction: discord.Interaction) -> Iterable[shared.Suggestion]:
    view = await shared.view_of(interaction, STAR_HEROES)
    seats = free_seats(view.state) if view else []
    return [*(own.name for own in await _own_characters(interaction)), *(member.name for _, member in seats)]


def _joinable(locked: LockedBattle[Battle]) -> list[Ship]:
    if not (ships := ships_to_join(locked.view.state)):
        raise Refusal("no-ship-to-join")
    return ships


def _seat(locked: LockedBattle[Battle], typed: str | None) -> tuple[str, str]:
    """The names of the ship and the member typed, or else of the caller's own character."""
    battle = locked.view.state
    if typed:
        choices = []
        for ship in battle.ships:
            for member in ship.crew:
                seat = ship.name, member.name
                choices += [(member.name, seat), (f"{member.name} · {ship.name}", seat)]
        return pick(typed, choices, "crew")
    if not (own := characters(battle, locked.ctx.user)):
        raise Refusal("not-aboard")
    ship, member = max(own, key=lambda seat: seat[0].active)
    return ship.name, member.name


async def _board(locked: LockedBattle[Battle], ship: Ship, character: Character) -> None:
    """A character who is already one of the crew just takes their seat."""
    aboard = next((member.name for member in ship.crew if fold(member.name) == fold(character.name)), None)
    await locked.submit(Join(player=locked.ctx.user, ship=ship.name, crew=aboard or character))


class Crews(Cog, commands.GroupCog, group_name="crew"):
    @app_commands.command()
    @app_commands.autocomplete(character=seats_and_characters, ship=shared.ships)
    @with_battle_of(STAR_HEROES)
    async def join(
        self,
        locked: LockedBattle[Battle],
        character: str,
        ship: str | None = None,
        intellect: int | None = None,
        dexterity: int | None = None,
    ) -> None:
        ships = [find(ship, _joinable(locked), "ship")] if ship else _joinable(locked)
        if intellect is not None or dexterity is not None:
            values = given(name=character, intellect=intellect, dexterity=dexterity)
            await _board(locked, ships[0], validate(Character, values))
            return
        seats: list[tuple[Ship, Character]] = [
            (one, member) for one in ships for member in one.crew if not member.nameless
        ]
        taken = {fold(member.name) for _, member in seats}
        seats += [
            (ships[0], own) for own in await _own_characters(locked.ctx.interaction) if fold(own.name) not in taken
        ]
        await _board(locked, *pick(character, [(seat[1].name, seat) for seat in seats], "seat"))

    @app_commands.command()
    @app_commands.autocomplete(crew=suggestions.anyone)
    @with_battle_of(STAR_HEROES)
    async def away(self, locked: LockedBattle[Battle], away: bool = True, crew: str | None = None) -> None:
        ship, member = _seat(locked, crew)
        await locked.submit(StepAway(ship=ship, crew=member, away=away))

    @app_commands.command()
    @app_commands.autocomplete(crew=suggestions.anyone)
    @with_battle_of(STAR_HEROES)
    async def give(
        self, locked: LockedBattle[Battle], user: discord.User | None = None, crew: str | None = None
    ) -> None:
        if user and user.bot:
            raise Refusal("not-a-person")
        if user:
            locked.battle.arrangements.meet(user.id, display_name(user))
        ship, member = _seat(locked, crew)
        await locked.submit(HandOver(ship=ship, crew=member, player=user.id if user else None))

    @app_commands.command()
    @app_commands.autocomplete(crew=suggestions.anyone)
    @with_battle_of(STAR_HEROES)
    async def pilot(self, locked: LockedBattle[Battle], crew: str | None = None) -> None:
        ship, member = _seat(locked, crew)
        await locked.submit(TakeHelm(ship=ship, crew=member))

    @control("join", "crew")
    @with_battle_of(STAR_HEROES)
    async def join_pressed(self, locked: LockedBattle[Battle]) -> None:
        """A player with one character boards the only ship at once."""
        ctx = locked.ctx
        view = locked.view
        if seats := [seat for seat in characters(view.state, ctx.user) if seat[0].active]:
            await ctx.show(crew_panels.seat_panel(view, *seats[0]))
            return
        ships = _joinable(locked)
        own = await _own_characters(ctx.interaction)
        if len(ships) == len(own) == 1:
            await _board(locked, ships[0], own[0])
        else:
            await ctx.show(crew_panels.join_panel(view, own))

    @control("seat")
    @with_battle_of(STAR_HEROES)
    async def seat_chosen(self, locked: LockedBattle[Battle]) -> None:
        key, wanted = locked.ctx.value.split(".")
        ship = locked.view.state.by_key(int(key))
        await _board(locked, ship, tagged(ship.crew, wanted))

    @control("board")
    @with_battle_of(STAR_HEROES)
    async def character_chosen(self, locked: LockedBattle[Battle]) -> None:
        key, wanted = locked.ctx.value.split(".")
        await _board(
            locked, locked.view.state.by_key(int(key)), tagged(await _own_characters(locked.ctx.interaction), wanted)
        )

    @control("new-character")
    @with_battle_of(STAR_HEROES)
    async def new_character(self, locked: LockedBattle[Battle]) -> None:
        _joinable(locked)
        await locked.ctx.show(crew_panels.character_form(locked.view, locked.ctx.name))

    @control("enlist")
    @with_battle_of(STAR_HEROES)
    async def enlist(self, locked: LockedBattle[Battle]) -> None:
        fields = locked.ctx.fields
        ship = locked.view.state.by_key(int(fields.pop("ship")))
        await locked.submit(Join(player=locked.ctx.user, ship=ship.name, crew=validate(Character, fields)))

    @control("own-seat")
    @with_battle_of(STAR_HEROES)
    async def own_seat(self, locked: LockedBattle[Battle], key: int, crew: str) -> None:
        ship = locked.view.state.by_key(key)
        name = tagged(ship.crew, crew).name
        match locked.ctx.value:
            case "pilot":
                await locked.submit(TakeHelm(ship=ship.name, crew=name))
            case "leave":
                await locked.submit(HandOver(ship=ship.name, crew=name))
            case choice:
                await locked.submit(StepAway(ship=ship.name, crew=name, away=choice == "away"))


async def setup(bot: Cannonade) -> None:
    await bot.add_cog(Crews(bot))
