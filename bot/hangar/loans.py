"""Campaign ships entering and leaving a battle of any game. A game without a campaign borrows none.

A battle holds a ship only while the hangar has lent it to that battle, and is still at the revision that was lent.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from bot.games.campaign import Borrowed, Campaign
from bot.games.game import Game
from bot.games.registry import game_of
from data.store.battles import StoredBattle
from data.store.hangar import Access, Hangar, Item, Swap
from rules.game import Note, S, advice, note
from rules.refusal import Refusal


def campaign_of(game: Game[S]) -> Campaign[S]:
    if game.campaign is None:
        raise Refusal("no-campaign-ships")
    return game.campaign


def may_borrow(game: Game[S], item: Item, access: Access) -> bool:
    """Whether it is a campaign ship that this user may risk in a battle."""
    if item.kind != "ship" or item.system != game.rules.system:
        return False
    return access.may_change(item) or campaign_of(game).flown_by(item, access.user)


def borrowed(battle: StoredBattle[S]) -> list[Borrowed]:
    campaign = game_of(battle.rules).campaign
    return campaign.borrowed(battle.state) if campaign else []


def holds(battle: StoredBattle[S], ship: Borrowed, item: Item) -> bool:
    return item.battle == battle.id and item.revision == ship.revision


def sent_home(game: Game[S], item: Item) -> Item:
    """With nothing written back."""
    return replace(item, body=campaign_of(game).as_it_left(item), battle=None)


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
    now = borrowed(battle)
    gone = [ship for ship in before if all(ship.claim != other.claim for other in now)]
    come = [ship for ship in now if all(ship.claim != other.claim for other in before)]
    items = await hangar.by_id(battle.guild, [ship.item for ship in gone + come])
    result = Exchange()
    for ship in gone:
        item = items.get(ship.item)
        if undoing:
            _give_back(result, battle, ship, item)
        elif item and holds(battle, ship, item):
            result.swaps.append(Swap(item, sent_home(game_of(battle.rules), item)))
    for ship in come:
        if new and new.id == ship.item:
            result.swaps.append(Swap(None, replace(new, battle=battle.id)))
        else:
            _take(result, battle, ship, items.get(ship.item), undoing=undoing)
    return result
