"""Autocomplete for weapons, targets, crews and skills."""

from collections.abc import Callable, Iterable

from discord.app_commands import Namespace

from bot.games.star_heroes.game import STAR_HEROES
from bot.ui.markup import escape
from bot.ui.viewpoint import Viewpoint
from cogs.suggestions import Completer, Suggestion, in_battle
from rules.names import find
from rules.refusal import Refusal
from rules.star_heroes.seats import characters
from rules.star_heroes.ships import OTHER, Ship
from rules.star_heroes.state import Battle


def ship_in_mind(view: Viewpoint[Battle], named: str | None) -> Ship:
    """The one named, else a player's own, else the one whose turn it is."""
    battle = view.state
    if named:
        return find(named, battle.ships, "ship")
    own = [ship for ship, _ in characters(battle, view.viewer.user) if ship.active]
    if battle.under_way and (view.viewer.gm or not own or battle.acting in own):
        return battle.active(OTHER[battle.breaking])[0] if battle.breaking else battle.acting
    if not (ships := own or battle.ships):
        raise Refusal("empty-side", side="heroes")
    return ships[0]


def _aboard(suggest: Callable[[Battle, Ship], Iterable[Suggestion]]) -> Completer:
    def from_the_ship(view: Viewpoint[Battle], _game: object, options: Namespace) -> Iterable[Suggestion]:
        return suggest(view.state, ship_in_mind(view, options.ship))

    return in_battle(STAR_HEROES, from_the_ship)


weapons = _aboard(lambda _, ship: [weapon.name for weapon in ship.ready_weapons or ship.weapons])
targets = _aboard(lambda battle, ship: [t.name for t in sorted(battle.targets(ship.side), key=lambda t: not t.active)])
crew = _aboard(lambda _, ship: [member.name for member in ship.crew])
skills = _aboard(lambda _, ship: [skill.name for member in ship.yet_to_act for skill in member.usable_skills])
effects = _aboard(lambda _, ship: [effect.name for effect in ship.effects])
later_ships = _aboard(lambda battle, _: [battle.by_key(key).name for key in battle.queue[1:]])
anyone = _aboard(
    lambda battle, _: [
        (f"{escape(member.name)} · {escape(ship.name)}", f"{member.name} · {ship.name}")
        for ship in battle.ships
        for member in ship.crew
        if not member.nameless
    ]
)
scouts = _aboard(lambda battle, _: [m.name for ship in battle.ships for m in ship.crew if not m.nameless])
