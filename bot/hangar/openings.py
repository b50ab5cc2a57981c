"""The campaign ships of a battle that opens from a saved encounter or from a file."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.hangar.access import present
from bot.hangar.characters import roster_of
from bot.hangar.loans import Borrowed, borrowed, starships
from bot.hangar.ship_sources import launch, loan_of
from data import records
from data.files.documents import Document
from data.store.hangar import Access, Item
from rules.dice.source import ListedDice
from rules.game import State
from rules.star_heroes import campaign
from rules.star_heroes.actions import Add, Remove
from rules.star_heroes.game import RULES
from rules.star_heroes.numbering import number_afresh
from rules.star_heroes.ships import Ship
from rules.star_heroes.state import Battle


@dataclass
class Opening:
    borrowed: list[Item] = field(default_factory=list)
    copies: list[str] = field(default_factory=list)
    """Ships that were campaign ships, and now only have the numbers that were saved."""

    def cut_loose(self, ship: Ship) -> None:
        ship.hangar = ship.loan = None
        self.copies.append(ship.name)


def _borrowable(wanted: Sequence[Borrowed], hangar: Sequence[Item], access: Access) -> dict[int, Item]:
    ids = {ship.item for ship in wanted}
    return {item.id: item for item in hangar if item.id in ids and access.may_fly(item)}


def from_encounter(
    encounter: Item, hangar: Sequence[Item], access: Access, defaults: records.Defaults
) -> tuple[records.Record[State], Opening]:
    """With its campaign ships, characters and skills as they are now."""
    record = records.record_from(Document(json.loads(encounter.body)), defaults)
    lobby = record.start
    opening = Opening()
    if not isinstance(lobby, Battle):
        return record, opening
    number_afresh(lobby)
    wanted = borrowed(lobby)
    ships = _borrowable(wanted, hangar, access)
    for ship in wanted:
        if item := ships.pop(ship.item, None):
            campaign.relaunch(lobby, ship.key, launch(present(item, hangar), access))
            opening.borrowed.append(item)
        else:
            opening.cut_loose(lobby.by_key(ship.key))
    for step in roster_of(hangar).refreshing(lobby):
        RULES.play(lobby, step, ListedDice())
    return record, opening


def from_file(state: State, hangar: Sequence[Item], access: Access) -> Opening:
    """A file may be old, so it borrows a ship only if the hangar's is as its battle took it, or as that left it."""
    opening = Opening()
    wanted = borrowed(state)
    ships = _borrowable(wanted, [item for item in hangar if item.battle is None], access)
    for ship in wanted:
        item = ships.get(ship.item)
        flown = starships(state).by_key(ship.key)
        if item and (item.revision == ship.revision or not campaign.differs(flown, item.campaign_ship.ship)):
            flown.loan = loan_of(item, access, renamed=ship.renamed)
            opening.borrowed.append(ships.pop(item.id))
        else:
            opening.cut_loose(flown)
    return opening


def in_place_of(lobby: Battle, key: int, item: Item, access: Access) -> list[Remove | Add]:
    """The steps that put a campaign ship in place of an ordinary one, whose players come over."""
    twin = lobby.by_key(key)
    return [Remove(ship=twin.name), Add(ship=campaign.in_place_of(lobby, twin, launch(item, access)))]
