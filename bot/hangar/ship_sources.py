"""All that a GM can build a ship from: campaign ships, their own classes, and the bundled classes."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from bot.games.game import Game
from data import catalog
from data.store.hangar import Access, Item
from rules.names import fold, pick


class ShipSource(NamedTuple):
    name: str
    origin: str
    aliases: Sequence[str]
    build: Callable[[], dict[str, Any]]
    """A ship as the `add` step takes it."""

    @property
    def id(self) -> str:
        return self.aliases[0]


def campaign_ships(game: Game[Any], hangar: Sequence[Item], access: Access) -> list[Item]:
    """Those that this user may risk in a battle."""
    ships = (item for item in hangar if item.kind == "ship" and item.system == game.rules.system)
    return [item for item in ships if access.may_change(item) or game.flown_by(item, access.user)]


def ship_sources(
    game: Game[Any], hangar: Sequence[Item], access: Access, reader: catalog.Language, battle: catalog.Language
) -> list[ShipSource]:
    """Bundled ones are listed in the reader's language, and built in the battle's."""
    system = game.rules.system

    def own_class(item: Item) -> dict[str, Any]:
        built: dict[str, Any] = game.kept_ship(item).model_dump(exclude_none=True)
        return built

    return [
        *(
            ShipSource(item.name, "campaign", [f"ship:{item.name}"], partial(game.launch, item, hangar))
            for item in campaign_ships(game, hangar, access)
        ),
        *(
            ShipSource(item.name, "own", [f"class:{item.name}"], partial(own_class, item))
            for item in hangar
            if (item.kind, item.system) == ("class", system)
        ),
        *(
            ShipSource(
                entry.names[reader], entry.origin, [entry.id, *entry.names.values()], partial(entry.body, battle)
            )
            for entry in catalog.entries(system, "classes").values()
        ),
    ]


def find_ship_source(typed: str, known: Sequence[ShipSource]) -> ShipSource:
    """The hangar's name wins over a bundled one that is the same."""
    for source in known:
        if fold(typed) in map(fold, [source.name, *source.aliases]):
            return source
    return pick(typed, [(name, one) for one in known for name in (one.name, *one.aliases[1:])], "class")
