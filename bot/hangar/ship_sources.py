"""All that a GM can build a ship from: campaign ships, their own classes, and the bundled classes."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from bot.games.game import Game
from bot.hangar.access import present
from bot.hangar.loans import campaign_of, may_borrow
from data import catalog
from data.catalog import Values
from data.store.hangar import Access, Item
from rules.game import BaseShipClass, S
from rules.names import fold, pick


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
        return campaign_of(game).launch(present(item, hangar), access).model_dump()

    def own_class(item: Item) -> Values:
        return game.kept_class(present(item, hangar)).model_dump(exclude_none=True)

    sources = [
        ShipSource(
            item.name, "campaign", [f"ship:{item.name}"], partial(campaign_ship, item), item.owner != access.user
        )
        for item in hangar
        if may_borrow(game, item, access)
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


def with_skills(game: Game[S], ships: Sequence[BaseShipClass], hangar: Sequence[Item]) -> Sequence[BaseShipClass]:
    """Ships from a file, with what the skills that it only names do."""
    return game.campaign.with_skills(ships, hangar) if game.campaign else ships


def class_item(game: Game[S], ship: BaseShipClass, owner: int) -> Item:
    return Item("class", ship.name, game.rules.system, owner, ship.model_dump_json())


def find_ship_source(typed: str, known: Sequence[ShipSource]) -> ShipSource:
    """Of several with that name, the GM's own wins, then the bundled one, so that no member can redefine it."""
    for source in sorted(known, key=lambda source: source.anothers):
        if fold(typed) in map(fold, [source.name, *source.aliases]):
            return source
    return pick(typed, [(name, one) for one in known for name in (one.name, *one.aliases[1:])], "class")
