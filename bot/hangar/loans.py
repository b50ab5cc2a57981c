"""Campaign ships entering and leaving a battle. Only Star Heroes has them.

A battle holds a ship only while the hangar has lent it to that battle, and is still at the revision that was lent.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from bot.games.registry import game_of
from data.store.battles import StoredBattle
from data.store.hangar import Hangar, Item, Swap
from rules.game import Note, S, State, advice, note
from rules.refusal import Refusal
from rules.star_heroes import campaign
from rules.star_heroes.ships import Loan, Ship
from rules.star_heroes.state import Battle

NO_LOAN = Loan(id=0, revision=0)
"""For a ship from a release that only named its campaign ship, if the hangar had none of that name."""


class Borrowed(NamedTuple):
    """A battle's ship, and its claim on one revision of a campaign ship."""

    key: int
    name: str
    item: int
    revision: int
    new: bool
    """It was first kept in this battle."""
    renamed: bool
    limited: bool
    """It was taken by somebody who may not change it."""
    secret: bool

    @property
    def claim(self) -> tuple[int, int, int]:
        return self.key, self.item, self.revision


def starships(state: State) -> Battle:
    if not isinstance(state, Battle):
        raise Refusal("no-campaign-ships")
    return state


def _borrowed(ship: Ship) -> Borrowed:
    loan = ship.loan or NO_LOAN
    secret = campaign.is_secret(ship)
    return Borrowed(ship.key, ship.name, loan.id, loan.revision, loan.new, loan.renamed, loan.limited, secret)


def borrowed(state: State) -> list[Borrowed]:
    return [_borrowed(ship) for ship in state.ships if ship.hangar or ship.loan] if isinstance(state, Battle) else []


def holds(battle: StoredBattle[S], ship: Borrowed, item: Item) -> bool:
    return item.battle == battle.id and item.revision == ship.revision


def sent_home(item: Item) -> Item:
    """With nothing written back. What the battle hid stays hidden."""
    if (aboard := item.in_battle) and aboard.secret:
        item = replace(item, body=item.campaign_ship.model_copy(update={"hidden": True}).model_dump_json())
    return replace(item, battle=None)


@dataclass
class Exchange:
    """What one result does to the hangar, and what the table must be told of it."""

    swaps: list[Swap] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)

    def tell(self, code: str, ship: Borrowed) -> None:
        self.notes.append(advice(code, ship=ship.name) if ship.secret else note(code, ship=ship.name))


def _give_back(exchange: Exchange, battle: StoredBattle[S], ship: Borrowed, item: Item | None) -> None:
    """After an undo. A ship that is still in the battle has had its `/hangar keep` undone."""
    game = game_of(battle.rules)
    held = item if item and holds(battle, ship, item) else None
    unkept = any(other.key == ship.key for other in game.ships(battle.state))
    if held:
        exchange.swaps.append(Swap(held, None if unkept and ship.new else replace(held, battle=None)))
    if unkept and item:
        exchange.notes.append(advice("unkept" if held and ship.new else "unkept-but-stays", ship=item.name))


def _take(exchange: Exchange, battle: StoredBattle[S], ship: Borrowed, item: Item | None, *, undoing: bool) -> None:
    if item and item.revision == ship.revision:
        item.require_home()
        exchange.swaps.append(Swap(item, replace(item, battle=battle.id)))
    elif undoing:
        exchange.tell("hangar-moved-on" if item else "hangar-deleted", ship)
    else:
        raise Refusal("hangar-changed")


async def exchange(
    hangar: Hangar, battle: StoredBattle[S], before: Sequence[Borrowed], *, undoing: bool, new: Item | None = None
) -> Exchange:
    """For a battle whose campaign ships were those `before`. `new` is one that the result itself keeps."""
    now = borrowed(battle.state)
    gone = [ship for ship in before if all(ship.claim != other.claim for other in now)]
    come = [ship for ship in now if all(ship.claim != other.claim for other in before)]
    items = await hangar.by_id(battle.guild, [ship.item for ship in gone + come])
    result = Exchange()
    for ship in gone:
        item = items.get(ship.item)
        if undoing:
            _give_back(result, battle, ship, item)
        elif item and holds(battle, ship, item):
            result.swaps.append(Swap(item, sent_home(item)))
    for ship in come:
        if new and new.id == ship.item:
            result.swaps.append(Swap(None, replace(new, battle=battle.id)))
        else:
            _take(result, battle, ship, items.get(ship.item), undoing=undoing)
    return result
