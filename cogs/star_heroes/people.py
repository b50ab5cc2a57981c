"""Finding the character that somebody means: aboard this channel's battle, or in the hangar."""

import discord

from bot.client import Cannonade
from bot.hangar.characters import characters_in
from bot.ui.markup import plain
from bot.ui.viewpoint import Viewpoint
from cogs import suggestions
from data.lanes import PLAY
from rules.names import find, pick
from rules.refusal import Refusal
from rules.star_heroes.game import RULES
from rules.star_heroes.seats import characters
from rules.star_heroes.ships import Character, Crew, Ship
from rules.star_heroes.state import Battle, Rulings

Seat = tuple[Ship, Crew]


def seat_names(view: Viewpoint[Battle], seat: Seat) -> list[str]:
    """All that it can be typed as, with the way that it is shown first."""
    ship, member = seat
    shown = plain(view.t.name(member.label))
    return list(dict.fromkeys([f"{shown} · {ship.name}", shown, member.name, f"{member.name} · {ship.name}"]))


def find_seat(view: Viewpoint[Battle], typed: str | None, ship: str | None = None) -> Seat:
    """The member typed, else the caller's own character, else the only one aboard the ship typed."""
    battle = view.state
    ships = [find(ship, battle.ships, "ship")] if ship else battle.ships
    seats = [(one, member) for one in ships for member in one.crew]
    if typed:
        return pick(typed, [(name, seat) for seat in seats for name in seat_names(view, seat)], "crew")
    if own := [seat for seat in characters(battle, view.viewer.user) if seat[0] in ships]:
        return max(own, key=lambda seat: seat[0].active)
    if ship and len(seats) == 1:
        return seats[0]
    raise Refusal("which-crew" if view.viewer.gm else "not-aboard")


async def kept_characters(interaction: discord.Interaction) -> list[Character]:
    """The caller's own."""
    _, hangar = await suggestions.hangar_of(interaction, "character", "skill")
    return await PLAY.run(characters_in, hangar, interaction.user.id)


async def server_rulings(bot: Cannonade, guild: int) -> Rulings:
    """What a character's checks go by outside battle."""
    defaults = (await bot.servers.settings(guild)).defaults.get(RULES.system, {})
    return Rulings.model_validate(defaults.get("rulings", {}))
