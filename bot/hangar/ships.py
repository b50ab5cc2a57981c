"""Kept ships and classes: what a GM can build a ship from, and how ships from a battle or a file are kept."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from bot.games.game import Game
from bot.games.registry import GAMES
from bot.hangar.characters import characters_in, known_skills
from bot.hangar.items import all_present, present
from data import catalog
from data.catalog import Values
from data.store.hangar import Access, Item
from rules.game import BaseShipClass, S
from rules.names import fold, pick
from rules.refusal import Refusal
from rules.star_heroes import campaign
from rules.star_heroes.campaign import CampaignShip
from rules.star_heroes.game import RULES
from rules.star_heroes.ships import Loan, Ship, ShipClass, Skill
from rules.systems import SYSTEMS


def kept_ship(item: Item) -> BaseShipClass:
    """A campaign ship, or a class."""
    return (
        item.campaign_ship.ship
        if item.kind == "ship"
        else SYSTEMS[item.system].ship_class.model_validate_json(item.body)
    )


def loan_of(item: Item, access: Access, *, renamed: bool = False) -> Loan:
    return Loan(id=item.id, revision=item.revision, renamed=renamed, limited=not access.may_change(item))


def launch(item: Item, access: Access) -> Ship:
    """A campaign ship, as the `add` step takes it."""
    return campaign.launch(item.campaign_ship.ship, loan_of(item, access))


class ShipSource(NamedTuple):
    name: str
    origin: str
    aliases: Sequence[str]
    build: Callable[[], Values]
    """A ship as the `add` step takes it."""
    anothers: bool = False
    """Somebody other than the GM keeps it."""

    @property
    def id(self) -> str:
        return self.aliases[0]


def ship_sources(
    game: Game[S], hangar: Sequence[Item], access: Access, reader: catalog.Language, battle: catalog.Language
) -> list[ShipSource]:
    """Bundled ones are listed in the reader's language, and built in the battle's."""
    system = game.rules.system

    def campaign_ship(item: Item) -> Values:
        return launch(present(item, hangar), access).model_dump()

    def own_class(item: Item) -> Values:
        return kept_ship(present(item, hangar)).model_dump(exclude_none=True)

    sources = [
        ShipSource(
            item.name, "campaign", [f"ship:{item.name}"], partial(campaign_ship, item), item.owner != access.user
        )
        for item in hangar
        if item.system == system and access.may_fly(item)
    ]
    sources += [
        ShipSource(item.name, "own", [f"class:{item.name}"], partial(own_class, item), item.owner != access.user)
        for item in hangar
        if item.kind == "class" and item.system == system
    ]
    sources += [
        ShipSource(entry.names[reader], entry.origin, [entry.id, *entry.names.values()], partial(entry.body, battle))
        for entry in catalog.entries(system, "classes").values()
    ]
    return sources


def _fill_in_skills(ship: ShipClass, known: dict[str, Skill]) -> None:
    for member in ship.crew:
        for index, skill in enumerate(member.skills):
            if skill.only_named and fold(skill.name) in known:
                member.skills[index] = known[fold(skill.name)].model_copy(update={"name": skill.name})


def _skills_by_name(hangar: Sequence[Item]) -> dict[str, Skill]:
    return {fold(name): skill for name, skill in known_skills(hangar, "en")}


def with_skills(ships: Sequence[BaseShipClass], hangar: Sequence[Item]) -> list[BaseShipClass]:
    """Ships from a file, with what the skills that it only names do."""
    known = _skills_by_name(hangar)
    filled = [ship.model_copy(deep=True) for ship in ships]
    for ship in filled:
        if isinstance(ship, ShipClass):
            _fill_in_skills(ship, known)
    return filled


def ship_item(kept: CampaignShip, owner: int) -> Item:
    return Item("ship", kept.ship.name, RULES.system, owner, kept.model_dump_json())


def imported_ships(ships: Sequence[BaseShipClass], owner: int, hangar: Sequence[Item]) -> list[Item]:
    """Ships from a file, as campaign ships. They may be about to replace some of the hangar's."""
    known = _skills_by_name(hangar)
    names = {fold(ship.name) for ship in ships}
    same = [item for item in hangar if item.kind == "ship" and fold(item.name) in names]
    by_name = {fold(item.name): item for item in all_present(same, hangar)}
    items = []
    for ship in ships:
        if not isinstance(ship, ShipClass):
            raise Refusal("no-campaign-ships")
        replaced = by_name.get(fold(ship.name))
        kept = campaign.imported(ship, replaced.campaign_ship if replaced else None)
        _fill_in_skills(kept.ship, known)
        items.append(ship_item(kept, owner))
    return items


def class_item(game: Game[S], ship: BaseShipClass, owner: int) -> Item:
    return Item("class", ship.name, game.rules.system, owner, ship.model_dump_json())


def find_ship_source(typed: str, known: Sequence[ShipSource]) -> ShipSource:
    """Of several with that name, the GM's own wins, then the bundled one, so that no member can redefine it."""
    for source in sorted(known, key=lambda source: source.anothers):
        if fold(typed) in map(fold, [source.name, *source.aliases]):
            return source
    return pick(typed, [(name, one) for one in known for name in (one.name, *one.aliases[1:])], "class")


def lookup_in(hangar: Sequence[Item], access: Access, language: catalog.Language, system: str) -> catalog.Lookup:
    """For `use` in somebody's file: what they could add by that name in Discord."""
    sources = ship_sources(GAMES[system], hangar, access, language, language)
    bundled = catalog.bundled_lookup(system)

    def look_up(kind: catalog.Kind, typed: str) -> Values:
        if kind == "class":
            return find_ship_source(typed, sources).build()
        if kind == "character":
            return pick(typed, [(one.name, one) for one in characters_in(hangar)], "kept_character").model_dump()
        if typed in catalog.entries(system, "skills"):
            return bundled(kind, typed)
        return pick(typed, known_skills(hangar, language), "skill").model_dump()

    return look_up
