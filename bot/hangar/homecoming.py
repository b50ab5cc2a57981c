"""What the end of a battle writes to the hangar."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from bot.hangar.access import present
from bot.hangar.loans import Borrowed, borrowed, holds, sent_home, starships
from data.lanes import PLAY
from data.store.battles import StoredBattle
from data.store.hangar import NO_OWNER, Access, Hangar, Item, Swap
from data.store.journal import Corrupt, Journal
from data.store.seating import Homecoming
from rules.game import S, State
from rules.names import fold
from rules.star_heroes import campaign


@dataclass
class Ending:
    swaps: list[Swap] = field(default_factory=list)
    homecomings: list[Homecoming] = field(default_factory=list)


async def held_ships(hangar: Hangar, battle: StoredBattle[S]) -> list[tuple[Borrowed, Item]]:
    ships = borrowed(battle.state)
    items = await hangar.by_id(battle.guild, [ship.item for ship in ships])
    return [(ship, item) for ship in ships if (item := items.get(ship.item)) and holds(battle, ship, item)]


async def entry_of(hangar: Hangar, battle: StoredBattle[S], key: int) -> Item | None:
    """The campaign ship that a battle's ship is or was, whatever either is called now."""
    ids = [home.item for home in battle.arrangements.homecomings if home.key == key]
    ids = ids or [ship.item for ship in borrowed(battle.state) if ship.key == key]
    return next(iter((await hangar.by_id(battle.guild, ids)).values()), None)


def _has_changed(state: State, ship: Borrowed, item: Item) -> bool:
    return campaign.differs(starships(state).by_key(ship.key), item.campaign_ship.ship)


async def has_something_to_keep(hangar: Hangar, battle: StoredBattle[S]) -> bool:
    """Whether it matters how the battle is ended. A lobby may have changed nothing."""
    held = await held_ships(hangar, battle)
    if battle.state.begun or not held:
        return bool(held)
    people = await hangar.unfiltered(battle.guild, "character", "skill")
    changed = (ship.renamed or _has_changed(battle.state, ship, present(item, people)) for ship, item in held)
    return await PLAY.run(any, changed)


def unasked(battle: StoredBattle[S]) -> Access:
    """For an end that no GM has asked for. Each ship's loan still says what whoever brought it may change."""
    return Access(battle.guild, NO_OWNER, gm=True)


def _renamed(ships: Sequence[Item], item: Item, home: Homecoming) -> Item:
    """The hangar follows the name that the battle gave it, or the homecoming says why not."""
    other = next((ship for ship in ships if fold(ship.name) == fold(home.name)), None)
    if other and other.id != item.id:
        home.remarks.append("name-taken")
        return item
    home.remarks.append("renamed")
    return item.renamed(home.name)


def _written(
    ships: Sequence[Item], battle: StoredBattle[S], access: Access, ship: Borrowed, item: Item, home: Homecoming
) -> Item:
    flown = starships(battle.state).by_key(ship.key)
    may_refit = access.may_change(item) and not ship.limited
    back = campaign.returning(flown, item.campaign_ship, fought=battle.state.begun, may_refit=may_refit)
    body = back.model_dump_json()
    after = replace(item if body == item.body else item.revised(body), battle=None)
    if campaign.differs(flown, back.ship):
        home.remarks.append("refit-dropped")
    if ship.renamed and ship.name != item.name:
        if may_refit:
            after = _renamed(ships, after, home)
        else:
            home.remarks.append("name-dropped")
    home.written = after.body
    return after


def ending(ships: Sequence[Item], battle: StoredBattle[S], access: Access, *, keep: bool) -> Ending:
    """`ships` are all of the server's campaign ships. `access` is that of the GM who ends it."""
    result = Ending()
    by_id = {item.id: item for item in ships}
    for ship in borrowed(battle.state):
        item = by_id.get(ship.item)
        home = Homecoming(key=ship.key, item=ship.item, name=ship.name, secret=ship.secret)
        result.homecomings.append(home)
        if item is None:
            home.remarks.append("deleted")
        elif not holds(battle, ship, item):
            home.remarks.append("moved-on")
        elif keep:
            result.swaps.append(Swap(item, _written(ships, battle, access, ship, item, home)))
        else:
            home.remarks.append("discarded")
            result.swaps.append(Swap(item, sent_home(item)))
    return result


async def recalled(hangar: Hangar, journal: Journal, item: Item, access: Access) -> Item:
    """One ship, as the end of its battle would now bring it home."""
    with suppress(Corrupt):
        battle = await journal.by_id(item.battle or 0)
        ships = await hangar.unfiltered(battle.guild, "ship")
        for before, after in (await PLAY.run(ending, ships, battle, access, keep=True)).swaps:
            if after and before == item:
                return after
    return sent_home(item)
