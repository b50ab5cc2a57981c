"""Autocomplete for weapons, targets, crews and skills."""

from collections.abc import Callable, Iterable

import discord
from discord.app_commands import Namespace

from bot.games.star_heroes.game import STAR_HEROES
from bot.ui.viewpoint import Viewpoint
from cogs.star_heroes.people import seat_names
from cogs.suggestions import Completer, Suggestion, completer, continuing, hangar_of, in_battle_of, translations_for
from data import catalog
from rules.names import find
from rules.star_heroes import rounds
from rules.star_heroes.options import usual_ship
from rules.star_heroes.ships import FRONT_BREAK, Ship
from rules.star_heroes.state import Battle


def _aboard(suggest: Callable[[Battle, Ship], Iterable[Suggestion]]) -> Completer:
    def from_the_ship(view: Viewpoint[Battle], options: Namespace) -> Iterable[Suggestion]:
        return suggest(view.state, usual_ship(view.state, view.viewer, options.ship))

    return in_battle_of(STAR_HEROES, from_the_ship)


def _crew(view: Viewpoint[Battle], options: Namespace) -> Iterable[Suggestion]:
    return [(view.t.name(m.label), m.name) for m in usual_ship(view.state, view.viewer, options.ship).crew]


def _named_crew(view: Viewpoint[Battle], _options: Namespace) -> Iterable[Suggestion]:
    seats = [(ship, member) for ship in view.state.ships for member in ship.crew if not member.nameless]
    return [seat_names(view, seat)[0] for seat in seats]


def _editable(view: Viewpoint[Battle], options: Namespace) -> Iterable[Suggestion]:
    viewer = view.viewer
    ships = [find(options.ship, view.state.ships, "ship")] if options.ship else view.state.ships
    seats = [(ship, member) for ship in ships for member in ship.crew if viewer.gm or member.player == viewer.user]
    return [seat_names(view, seat)[0] for seat in seats]


@completer
async def skill_lists(interaction: discord.Interaction) -> Iterable[Suggestion]:
    t = translations_for(interaction)
    _, items = await hangar_of(interaction, "skill")
    bundled = [entry.names[t.language] for entry in catalog.entries(STAR_HEROES.rules.system, "skills").values()]
    names = [*(item.name for item in items), str(t.word(FRONT_BREAK)), *bundled]
    return continuing(interaction.namespace.skills, names)


weapons = _aboard(lambda _, ship: [weapon.name for weapon in ship.ready_weapons or ship.weapons])
targets = _aboard(lambda battle, ship: [t.name for t in sorted(battle.targets(ship.side), key=lambda t: not t.active)])
crew = in_battle_of(STAR_HEROES, _crew)
editable = in_battle_of(STAR_HEROES, _editable)
skills = _aboard(lambda _, ship: [skill.name for member in ship.yet_to_act for skill in member.usable_skills])
effects = _aboard(lambda _, ship: [effect.name for effect in ship.effects])
later_ships = _aboard(lambda battle, _: [ship.name for ship in rounds.later_ships(battle)])
anyone = in_battle_of(STAR_HEROES, _named_crew)
scouts = _aboard(lambda battle, _: [m.name for ship in battle.ships for m in ship.crew if not m.nameless])
