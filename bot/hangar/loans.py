"""Campaign ships entering and leaving a battle. Only Star Heroes has them.

A battle holds a ship only while the hangar has lent it to that battle, and is still at the revision that was lent.
"""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from bot.games.registry import game_of
from bot.hangar.characters import roster_of
from bot.hangar.items import present
from bot.hangar.ships import launch, loan_of
from data import records
from data.files.documents import Document
from data.lanes import PLAY
from data.store.arrangements import Homecoming, Hurt
from data.store.battles import StoredBattle
from data.store.hangar import NO_OWNER, Access, Hangar, Item, Swap
from data.store.journal import Corrupt, Journal
from rules.dice.source import ListedDice
from rules.game import Note, S, State, advice, note
from rules.names import fold
from rules.refusal import Refusal
from rules.star_heroes import campaign, cues, sequel
from rules.star_heroes.actions import Add, Remove
from rules.star_heroes.game import RULES
from rules.star_heroes.numbering import number_afresh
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
    names = cues.ship_names(lobby)
    number_afresh(lobby)
    wanted = borrowed(lobby)
    ships = _borrowable(wanted, hangar, access)
    for ship in wanted:
        if item := ships.pop(ship.item, None):
            campaign.relaunch(lobby, ship.key, launch(present(item, hangar), access))
            opening.borrowed.append(item)
        else:
            opening.cut_loose(lobby.by_key(ship.key))
    cues.follow_names(lobby, names)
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


@dataclass
class Ending:
    swaps: list[Swap] = field(default_factory=list)
    homecomings: list[Homecoming] = field(default_factory=list)
    hurt: list[Hurt] = field(default_factory=list)
    settled: records.Settled = field(default_factory=records.Settled)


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
    state = battle.state
    if isinstance(state, Battle) and state.no_gm:
        return state.won
    if isinstance(state, Battle) and any(m.takes_a_toll_home for ship in state.ships for m in ship.crew):
        return True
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


def _still_kept(last: StoredBattle[S], hangar: Sequence[Item], access: Access) -> dict[int, Item]:
    """By their keys in the battle. Without a GM, whoever played it may take them on."""
    by_id = {item.id: item for item in hangar}
    items = {home.key: by_id[home.item] for home in last.arrangements.homecomings if home.item in by_id}
    return {key: item for key, item in items.items() if access.may_fly(item) or not last.state.has_gm}


def bring_along(
    last: StoredBattle[S], lobby: Battle, hangar: Sequence[Item], access: Access, *, again: bool
) -> list[Item]:
    """Put the last battle's ships and players into the lobby. It returns all that the lobby now has to borrow."""
    state = starships(last.state)
    launched = {}
    for key, item in _still_kept(last, hangar, access).items():
        loan = loan_of(item, access)
        if state.no_gm:
            loan.limited = (state.by_key(key).loan or NO_LOAN).limited
        launched[key] = campaign.launch(present(item, hangar).campaign_ship.ship, loan)
    sequel.carry_over(state, lobby, launched, again=again)
    claims = {(ship.item, ship.revision) for ship in borrowed(lobby)}
    return [item for item in hangar if (item.id, item.revision) in claims]
