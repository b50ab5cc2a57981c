"""All that a GM can build a ship from: campaign ships, their own classes, and the bundled classes."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from bot.games.game import Game
from data import catalog
from data.store.hangar import Item, Keeper
from rules.names import fold, pick


class Blueprint(NamedTuple):
    name: str
    origin: str
    aliases: Sequence[str]
    build: Callable[[], dict[str, Any]]
    """A ship as the `add` step takes it."""

    @property
    def id(self) -> str:
        return self.aliases[0]


def campaign_ships(game: Game[Any], hangar: Sequence[Item], keeper: Keeper) -> list[Item]:
    """Those that this keeper may risk in a battle."""
    ships = (item for item in hangar if item.kind == "ship" and item.system == game.rules.system)
    return [item for item in ships if keeper.may_change(item) or game.flown_by(item, keeper.user)]


def blueprints(
    game: Game[Any], hangar: Sequence[Item], keeper: Keeper, reader: catalog.Language, battle: catalog.Language
) -> list[Blueprint]:
    """Bundled ones are listed in the reader's language, and built in the battle's."""
    system = game.rules.system

    def own_class(item: Item) -> dict[str, Any]:
        built: dict[str, Any] = game.kept_ship(item).model_dump(exclude_none=True)
        return built

    return [
        *(
            Blueprint(item.name, "campaign", [f"ship:{item.name}"], partial(game.launch, item, hangar))
            for item in campaign_ships(game, hangar, keeper)
        ),
        *(
            Blueprint(item.name, "own", [f"class:{item.name}"], partial(own_class, item))
            for item in hangar
            if (item.kind, item.system) == ("class", system)
        ),
        *(
            Blueprint(entry.names[reader], entry.origin, [entry.id, *entry.names.values()], partial(entry.body, battle))
            for entry in catalog.entries(system, "classes").values()
        ),
    ]


def find_blueprint(typed: str, known: Sequence[Blueprint]) -> Blueprint:
    """The hangar's name wins over a bundled one that is the same."""
    for blueprint in known:
        if fold(typed) in map(fold, [blueprint.name, *blueprint.aliases]):
            return blueprint
    return pick(typed, [(name, one) for one in known for name in (one.name, *one.aliases[1:])], "class")
