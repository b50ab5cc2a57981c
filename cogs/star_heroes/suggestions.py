"""Autocomplete for weapons, targets, crews and skills."""

from collections.abc import Callable, Iterable

from discord.app_commands import Namespace

from bot.games.star_heroes.game import STAR_HEROES
from bot.ui.markup import escape
from bot.ui.viewpoint import Viewpoint
from cogs.suggestions import Completer, Suggestion, in_battle_of
from rules.star_heroes import rounds
from rules.star_heroes.options import usual_ship
from rules.star_heroes.ships import Ship
from rules.star_heroes.state import Battle


def _aboard(suggest: Callable[[Battle, Ship], Iterable[Suggestion]]) -> Completer:
    def from_the_ship(view: Viewpoint[Battle], options: Namespace) -> Iterable[Suggestion]:
        return suggest(view.state, usual_ship(view.state, view.viewer, options.ship))

    return in_battle_of(STAR_HEROES, from_the_ship)


weapons = _aboard(lambda _, ship: [weapon.name for weapon in ship.ready_weapons or ship.weapons])
targets = _aboard(lambda battle, ship: [t.name for t in sorted(battle.targets(ship.side), key=lambda t: not t.active)])
crew = _aboard(lambda _, ship: [member.name for member in ship.crew])
skills = _aboard(lambda _, ship: [skill.name for member in ship.yet_to_act for skill in member.usable_skills])
effects = _aboard(lambda _, ship: [effect.name for effect in ship.effects])
later_ships = _aboard(lambda battle, _: [ship.name for ship in rounds.later_ships(battle)])
anyone = _aboard(
    lambda battle, _: [
        (f"{escape(member.name)} · {escape(ship.name)}", f"{member.name} · {ship.name}")
        for ship in battle.ships
        for member in ship.crew
        if not member.nameless
    ]
)
scouts = _aboard(lambda battle, _: [m.name for ship in battle.ships for m in ship.crew if not m.nameless])
