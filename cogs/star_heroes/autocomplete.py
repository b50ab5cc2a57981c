"""Suggesting weapons, targets, crews and skills, and finding the character that somebody has typed."""

from collections.abc import Callable, Iterable

import discord
from discord.app_commands import Namespace

from bot.app.client import Cannonade
from bot.games.star_heroes.game import STAR_HEROES
from bot.hangar.characters import characters_in
from bot.ui.markup import plain
from bot.ui.viewpoint import Viewpoint
from cogs import autocomplete
from cogs.autocomplete import Completer, Suggestion, completer, continuing, hangar_of, in_battle_of, translations_for
from data import catalog
from data.lanes import PLAY
from rules.names import find, named, pick
from rules.refusal import Refusal
from rules.star_heroes import plans, rounds
from rules.star_heroes.crews import characters
from rules.star_heroes.game import RULES
from rules.star_heroes.options import usual_ship
from rules.star_heroes.ships import FRONT_BREAK, Character, Crew, Ship, Skill
from rules.star_heroes.skills import skill_targets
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
    _, hangar = await autocomplete.hangar_of(interaction, "character", "skill")
    return await PLAY.run(characters_in, hangar, interaction.user.id)


async def server_rulings(bot: Cannonade, guild: int) -> Rulings:
    """What a character's checks go by outside battle."""
    defaults = (await bot.servers.settings(guild)).defaults.get(RULES.system, {})
    return Rulings.model_validate(defaults.get("rulings", {}))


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
