"""The campaign ships of a battle that opens from a saved encounter or from a file."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.games.campaign import Borrowed
from bot.games.game import Game
from bot.games.registry import GAMES
from bot.hangar.access import present
from bot.hangar.loans import may_borrow
from data import records
from data.files.documents import Document
from data.store.hangar import Access, Item
from rules.dice.source import ListedDice
from rules.game import S, State


@dataclass
class Opening:
    borrowed: list[Item] = field(default_factory=list)
    copies: list[str] = field(default_factory=list)
    """Ships that were campaign ships, and now only have the numbers that were saved."""


def _borrowable(game: Game[S], wanted: Sequence[Borrowed], hangar: Sequence[Item], access: Access) -> dict[int, Item]:
    ids = {ship.item for ship in wanted}
    return {item.id: item for item in hangar if item.id in ids and may_borrow(game, item, access)}


def from_encounter(
    encounter: Item, hangar: Sequence[Item], access: Access, defaults: records.Defaults
) -> tuple[records.Record[State], Opening]:
    """With its campaign ships, characters and skills as they are now."""
    record = records.record_from(Document(json.loads(encounter.body)), defaults)
    game = GAMES[encounter.system]
    game.reopen(record.start)
    opening = Opening()
    if game.campaign is None:
        return record, opening
    wanted = game.campaign.borrowed(record.start)
    ships = _borrowable(game, wanted, hangar, access)
    for ship in wanted:
        if item := ships.pop(ship.item, None):
            game.campaign.relaunch(record.start, ship.key, present(item, hangar), access)
            opening.borrowed.append(item)
        else:
            game.campaign.cut_loose(record.start, ship.key)
            opening.copies.append(ship.name)
    for step in game.campaign.refreshing(record.start, hangar):
        game.rules.play(record.start, step, ListedDice())
    return record, opening


def from_file(game: Game[S], state: S, hangar: Sequence[Item], access: Access) -> Opening:
    """A file may be old, so it borrows a ship only if the hangar's is as its battle took it, or as that left it."""
    opening = Opening()
    if game.campaign is None:
        return opening
    wanted = game.campaign.borrowed(state)
    ships = _borrowable(game, wanted, [item for item in hangar if item.battle is None], access)
    for ship in wanted:
        item = ships.get(ship.item)
        if item and (item.revision == ship.revision or not game.campaign.has_changed(state, ship.key, item)):
            game.campaign.lend_again(state, ship.key, item, access)
            opening.borrowed.append(ships.pop(item.id))
        else:
            game.campaign.cut_loose(state, ship.key)
            opening.copies.append(ship.name)
    return opening
