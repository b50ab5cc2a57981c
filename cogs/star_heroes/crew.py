"""`/crew` and the Join button: taking a seat, stepping away, handing over and taking the helm."""

from collections.abc import Iterable

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Cannonade
from bot.games.star_heroes import crew_panels
from bot.games.star_heroes.game import STAR_HEROES
from bot.interactions.context import display_name
from bot.play.locked_battle import Sitting
from bot.ui.controls import tagged
from cogs import suggestions as shared
from cogs.star_heroes import suggestions
from cogs.wiring import Cog, control, seated_at
from data.files.validation import validate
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
    battle = await shared.bot_of(interaction).referee.load(interaction.channel_id or 0)
    seats = free_seats(battle.state) if battle.rules is STAR_HEROES.rules else []
    return [*(own.name for own in await _own_characters(interaction)), *(member.name for _, member in seats)]


def _joinable(sitting: Sitting[Battle]) -> list[Ship]:
    if not (ships := ships_to_join(sitting.scene.state)):
        raise Refusal("no-ship-to-join")
    return ships


def _seat(sitting: Sitting[Battle], typed: str | None) -> dict[str, str]:
    """The ship and the member named, or else the caller's own character."""
    battle = sitting.scene.state
    if typed:
        seats = [{"ship": ship.name, "crew": member.name} for ship in battle.ships for member in ship.crew]
        return pick(
            typed, [(n, seat) for seat in seats for n in (seat["crew"], f"{seat['crew']} · {seat['ship']}")], "crew"
        )
    if not (own := characters(battle, sitting.call.user)):
        raise Refusal("not-aboard")
    ship, member = max(own, key=lambda seat: seat[0].active)
    return {"ship": ship.name, "crew": member.name}


async def _board(sitting: Sitting[Battle], ship: Ship, character: Character) -> None:
    """A character who is already one of the crew just takes their seat."""
    aboard = next((member.name for member in ship.crew if fold(member.name) == fold(character.name)), None)
    await sitting.play(Join(player=sitting.call.user, ship=ship.name, crew=aboard or character))


class Crews(Cog, commands.GroupCog, group_name="crew"):
    @app_commands.command()
    @app_commands.autocomplete(character=seats_and_characters, ship=shared.ships)
    @seated_at(STAR_HEROES)
    async def join(
        self,
        sitting: Sitting[Battle],
        character: str,
        ship: str | None = None,
        intellect: int | None = None,
        dexterity: int | None = None,
    ) -> None:
        ships = [find(ship, _joinable(sitting), "ship")] if ship else _joinable(sitting)
        if intellect is not None or dexterity is not None:
            given = {"name": character, "intellect": intellect, "dexterity": dexterity}
            await _board(sitting, ships[0], validate(Character, {k: v for k, v in given.items() if v is not None}))
            return
        seats: list[tuple[Ship, Character]] = [
            (one, member) for one in ships for member in one.crew if not member.nameless
        ]
        taken = {fold(member.name) for _, member in seats}
        seats += [
            (ships[0], own) for own in await _own_characters(sitting.call.interaction) if fold(own.name) not in taken
        ]
        await _board(sitting, *pick(character, [(seat[1].name, seat) for seat in seats], "seat"))

    @app_commands.command()
    @app_commands.autocomplete(crew=suggestions.anyone)
    @seated_at(STAR_HEROES)
    async def away(self, sitting: Sitting[Battle], away: bool = True, crew: str | None = None) -> None:
        await sitting.play(sitting.step("away", away=away, **_seat(sitting, crew)))

    @app_commands.command()
    @app_commands.autocomplete(crew=suggestions.anyone)
    @seated_at(STAR_HEROES)
    async def give(self, sitting: Sitting[Battle], user: discord.User | None = None, crew: str | None = None) -> None:
        if user and user.bot:
            raise Refusal("not-a-person")
        if user:
            sitting.battle.seating.meet(user.id, display_name(user))
        await sitting.play(sitting.step("hand_over", player=user and user.id, **_seat(sitting, crew)))

    @app_commands.command()
    @app_commands.autocomplete(crew=suggestions.anyone)
    @seated_at(STAR_HEROES)
    async def pilot(self, sitting: Sitting[Battle], crew: str | None = None) -> None:
        await sitting.play(sitting.step("pilot", **_seat(sitting, crew)))

    @control("join", "crew")
    @seated_at(STAR_HEROES)
    async def join_pressed(self, sitting: Sitting[Battle]) -> None:
        """A player with one character boards the only ship at once."""
        call, scene = sitting.call, sitting.scene
        if seats := [seat for seat in characters(scene.state, call.user) if seat[0].active]:
            await call.show(crew_panels.seat_panel(scene, *seats[0]))
            return
        ships, own = _joinable(sitting), await _own_characters(call.interaction)
        if len(ships) == len(own) == 1:
            await _board(sitting, ships[0], own[0])
        else:
            await call.show(crew_panels.join_panel(scene, own))

    @control("seat")
    @seated_at(STAR_HEROES)
    async def seat_chosen(self, sitting: Sitting[Battle]) -> None:
        key, wanted = sitting.call.values[0].split(".")
        ship = sitting.scene.state.by_key(int(key))
        await _board(sitting, ship, tagged(ship.crew, wanted))

    @control("board")
    @seated_at(STAR_HEROES)
    async def character_chosen(self, sitting: Sitting[Battle]) -> None:
        key, wanted = sitting.call.values[0].split(".")
        await _board(
            sitting,
            sitting.scene.state.by_key(int(key)),
            tagged(await _own_characters(sitting.call.interaction), wanted),
        )

    @control("new-character")
    @seated_at(STAR_HEROES)
    async def new_character(self, sitting: Sitting[Battle]) -> None:
        _joinable(sitting)
        await sitting.call.show(crew_panels.character_form(sitting.scene, sitting.call.name))

    @control("enlist")
    @seated_at(STAR_HEROES)
    async def enlist(self, sitting: Sitting[Battle]) -> None:
        fields = sitting.call.fields
        ship = sitting.scene.state.by_key(int(fields.pop("ship")))
        await sitting.play(
            sitting.step("join", player=sitting.call.user, ship=ship.name, crew=validate(Character, fields))
        )

    @control("own-seat")
    @seated_at(STAR_HEROES)
    async def own_seat(self, sitting: Sitting[Battle], key: int, crew: str) -> None:
        ship = sitting.scene.state.by_key(key)
        name = tagged(ship.crew, crew).name
        match sitting.call.values[0]:
            case "pilot":
                await sitting.play(TakeHelm(ship=ship.name, crew=name))
            case "leave":
                await sitting.play(HandOver(ship=ship.name, crew=name))
            case choice:
                await sitting.play(StepAway(ship=ship.name, crew=name, away=choice == "away"))


async def setup(bot: Cannonade) -> None:
    await bot.add_cog(Crews(bot))
