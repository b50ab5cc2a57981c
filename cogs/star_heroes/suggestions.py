"""Autocomplete for weapons, targets, crews and skills."""

from collections.abc import Callable, Iterable

import discord
from discord.app_commands import Namespace

from bot.games.star_heroes.game import STAR_HEROES
from bot.ui.markup import plain
from bot.ui.viewpoint import Viewpoint
from cogs.star_heroes.people import seat_names
from cogs.suggestions import Completer, Suggestion, completer, continuing, hangar_of, in_battle_of, translations_for
from data import catalog
from rules.names import find, named
from rules.star_heroes import plans, rounds
from rules.star_heroes.options import usual_ship
from rules.star_heroes.ships import FRONT_BREAK, Crew, Ship, Skill
from rules.star_heroes.skills import skill_targets
from rules.star_heroes.state import Battle


def _usual(view: Viewpoint[Battle], options: Namespace) -> tuple[Battle, Ship]:
    """A player who is waiting is offered what they could plan."""
    seats = [] if options.ship else plans.seats_to_plan(view.state, view.viewer)
    others = [roll.intent for roll in view.arrangements.rolls if roll.actor.user != view.viewer.user]
    battle = plans.ahead(view.state, *seats[0]) if seats else plans.with_claims_spent(view.state, others)
    return battle, usual_ship(battle, view.viewer, options.ship)


def _aboard(suggest: Callable[[Battle, Ship], Iterable[Suggestion]]) -> Completer:
    return in_battle_of(STAR_HEROES, lambda view, options: suggest(*_usual(view, options)))


def _own(view: Viewpoint[Battle], ship: Ship) -> list[Crew]:
    """Those for whom the viewer may act."""
    return [member for member in ship.crew if view.viewer.gm or member.player == view.viewer.user]


def _crew(view: Viewpoint[Battle], options: Namespace) -> Iterable[Suggestion]:
    return [(view.t.name(member.label), member.name) for member in _own(view, _usual(view, options)[1])]


def _gunners(view: Viewpoint[Battle], options: Namespace) -> Iterable[Suggestion]:
    return [(view.t.name(member.label), member.name) for member in _usual(view, options)[1].crew]


def _usable(view: Viewpoint[Battle], ship: Ship, options: Namespace) -> list[Skill]:
    crew = [ship.member(options.crew)] if options.crew else ship.yet_to_act
    return [skill for member in _own(view, ship) if member in crew for skill in member.skills if skill.uses_left != 0]


def _skills(view: Viewpoint[Battle], options: Namespace) -> Iterable[Suggestion]:
    return [plain(view.t.name(skill.label)) for skill in _usable(view, _usual(view, options)[1], options)]


def _targets_of_skill(view: Viewpoint[Battle], options: Namespace) -> Iterable[Suggestion]:
    battle, ship = _usual(view, options)
    skill = named(options.skill or "", _usable(view, ship, options))
    return [target.name for target in (skill_targets(battle, ship, skill) if skill else battle.ships)]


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
gunners = in_battle_of(STAR_HEROES, _gunners)
editable = in_battle_of(STAR_HEROES, _editable)
skills = in_battle_of(STAR_HEROES, _skills)
targets_of_skill = in_battle_of(STAR_HEROES, _targets_of_skill)
effects = _aboard(lambda _, ship: [effect.name for effect in ship.effects])
later_ships = _aboard(lambda battle, _: [ship.name for ship in rounds.later_ships(battle)])
anyone = in_battle_of(STAR_HEROES, _named_crew)
scouts = _aboard(lambda battle, _: [m.name for ship in battle.ships for m in ship.crew if not m.nameless])
