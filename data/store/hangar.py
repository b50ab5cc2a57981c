"""What each server keeps between battles: characters, campaign ships, classes, skills and encounters."""

import json
import re
import secrets
import sqlite3
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, get_args

from data.lanes import PLAY
from data.records import read_state
from data.store.database import Database, Row, Transaction
from rules.game import Actor, Pointer
from rules.names import fold, listed
from rules.refusal import Refusal
from rules.star_heroes import campaign
from rules.star_heroes.campaign import CampaignShip
from rules.star_heroes.purse import Purse
from rules.star_heroes.ships import Ship
from rules.systems import SYSTEMS

MAX_OF_A_KIND = 500
MAX_LENGTH = 32 * 2**20
"""Of all that one server keeps, in characters. 500 ordinary things of each kind take about a tenth of that."""
MOST_STATES_READ = 500
SHARE_OF_A_KIND = 100
"""For each member. The GM role is bound only by the server's limit."""

NO_OWNER = 0
"""Of what stays when its owner's data is removed. The GM role changes it."""
Kind = Literal["character", "ship", "class", "skill", "encounter"]

_ITEM = """
    SELECT kind, name, system, owner, body, id, revision, battle,
        (SELECT channel FROM battles WHERE id = hangar.battle) AS channel,
        CASE WHEN battle IS NOT NULL THEN (
            SELECT ship.value FROM json_each((
                SELECT iif(json_valid(state), state, NULL) FROM journal WHERE battle = hangar.battle
                ORDER BY number DESC LIMIT 1
            ), '$.ships') AS ship
            WHERE json_extract(ship.value, '$.loan.id') = hangar.id
            AND json_extract(ship.value, '$.loan.revision') = hangar.revision
        ) END AS aboard
    FROM hangar WHERE guild = ?
"""
_STATES = """
    SELECT system, state, seating FROM battles
    JOIN journal ON battle = id AND number = (SELECT max(number) FROM journal WHERE battle = id)
    WHERE guild = ? AND instr(state, '"kept"') ORDER BY ended IS NULL DESC, id DESC LIMIT ?
"""
_LIST = "(SELECT value FROM json_each(?))"
_WRITE = """
    INSERT INTO hangar (guild, key, kind, name, system, owner, body, id, revision, battle)
    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
    ON CONFLICT (id) DO UPDATE SET key = excluded.key, name = excluded.name, system = excluded.system,
        owner = excluded.owner, body = excluded.body, revision = excluded.revision, battle = excluded.battle
"""
_REMEMBER = """
    REPLACE INTO people SELECT ?1, met.key, met.value FROM json_each(?2) AS met
    WHERE EXISTS (
        SELECT 1 FROM hangar WHERE id IN (SELECT value FROM json_each(?3))
        AND (owner = met.key + 0 OR instr(body, met.key))
    )
"""


def new_id() -> int:
    """Small enough to stay exact in any reader of JSON."""
    return secrets.randbits(52) + 1


def kept_ids(stored: str) -> set[int]:
    """Of the characters and skills that a kept thing's body, or a battle's state, points at."""
    return set(map(int, re.findall(r'"kept": ?\{"id": ?([0-9]+)', stored)))


@dataclass(frozen=True)
class Item:
    kind: Kind
    name: str
    system: str
    owner: int
    body: str
    id: int = field(default_factory=new_id)
    revision: int = 1
    battle: int | None = None
    """The one that has borrowed it."""
    channel: int | None = field(default=None, compare=False)
    aboard: str | None = field(default=None, compare=False)
    """The ship as that battle now has it."""

    @property
    def pointer(self) -> Pointer:
        return Pointer(id=self.id, revision=self.revision)

    @property
    def campaign_ship(self) -> CampaignShip:
        return CampaignShip.model_validate_json(self.body)

    @property
    def in_battle(self) -> Ship | None:
        return Ship.model_validate_json(self.aboard) if self.aboard else None

    def is_open_to(self, user: int) -> bool:
        """Whether somebody who may not change it sees it. Classes and encounters are a GM's preparation."""
        if self.kind == "ship":
            return campaign.is_open(self.campaign_ship, self.in_battle, user)
        return self.kind in {"character", "skill"}

    def require_home(self) -> None:
        if self.channel is not None:
            raise Refusal("ship-in-battle", ship=self.name, channel=self.channel)

    def revised(self, body: str) -> "Item":
        """A battle that borrowed an earlier revision can no longer write over it."""
        return replace(self, body=body, revision=self.revision + 1)

    def with_purse_of(self, other: "Item") -> "Item":
        """For a campaign ship that takes another's place."""
        purse = other.campaign_ship.purse
        return self.with_purse(purse) if purse else self

    def with_purse(self, purse: Purse) -> "Item":
        """It keeps its revision, since no battle has a copy of the purse."""
        return replace(self, body=self.campaign_ship.model_copy(update={"purse": purse}).model_dump_json())

    def renamed(self, name: str) -> "Item":
        """A ship keeps its revision, since a battle that writes it back takes the name from here."""
        body = json.loads(self.body)
        (body["ship"] if self.kind == "ship" else body)["name"] = name
        revision = self.revision if self.kind == "ship" else self.revision + 1
        return replace(self, name=name, body=json.dumps(body, ensure_ascii=False), revision=revision)


class Swap(NamedTuple):
    """One kept thing as it was read, and as it is to be. None is not kept."""

    before: Item | None
    after: Item | None


class Access(NamedTuple):
    """Who uses a server's hangar, and what they may change in it."""

    guild: int
    user: int
    gm: bool
    """Has the server's GM role, or manages the server."""
    name: str = ""

    def may_change(self, item: Item) -> bool:
        return self.gm or item.owner == self.user

    def may_see(self, item: Item) -> bool:
        return self.may_change(item) or item.is_open_to(self.user)

    def may_fly(self, item: Item) -> bool:
        """Whether it is a campaign ship that they may repair, or risk in a battle."""
        return item.kind == "ship" and (self.may_change(item) or self.user in item.campaign_ship.ship.players)

    def require_own(self, item: Item) -> None:
        if not self.may_change(item):
            raise Refusal("not-yours", name=item.name)


Source = Database | Transaction


async def _named(source: Source, guild: int, kind: Kind, name: str) -> Item | None:
    rows = await source.read(f"{_ITEM} AND kind = ? AND key = ?", guild, kind, fold(name))
    return Item(**rows[0]) if rows else None


async def _by_id(source: Source, guild: int, ids: Collection[int]) -> dict[int, Item]:
    if not ids:
        return {}
    rows = await source.read(f"{_ITEM} AND id IN {_LIST}", guild, json.dumps(list(ids)))
    return {item.id: item for item in (Item(**row) for row in rows)}


async def _write(transaction: Transaction, guild: int, items: Sequence[Item]) -> None:
    rows = [(guild, fold(i.name), i.kind, i.name, i.system, i.owner, i.body, i.id, i.revision, i.battle) for i in items]
    try:
        await transaction.run_for_each(_WRITE, rows)
    except sqlite3.IntegrityError as error:
        if "hangar.key" not in str(error):
            raise
        for item in items:
            if (other := await _named(transaction, guild, item.kind, item.name)) and other.id != item.id:
                raise Refusal("name-in-use", name=item.name) from None
        raise


async def swap(transaction: Transaction, guild: int, swaps: Sequence[Swap], names: Mapping[int, str] = {}) -> None:
    """The one way in which the hangar changes. It is refused if anything is no longer as it was read.

    `names` says what people are called, who may own these things or be aboard.
    """
    present = await _by_id(transaction, guild, [before.id for before, _ in swaps if before])
    if any(before and present.get(before.id) != before for before, _ in swaps):
        raise Refusal("hangar-changed")
    if deleted := [before.id for before, after in swaps if before and not after]:
        await transaction.run(f"DELETE FROM hangar WHERE id IN {_LIST}", json.dumps(deleted))  # noqa: S608
    if written := [after for _, after in swaps if after]:
        await _write(transaction, guild, written)
        await _remember_names(transaction, guild, names, [item.id for item in written])


async def _require_room(source: Source, access: Access, new: Sequence[Item]) -> None:
    """Only what is added counts, so somebody who has more than a share keeps it, and can still change it."""
    for kind, adding in Counter(item.kind for item in new).items():
        sql = (
            "SELECT count(*) AS everyones, count(nullif(owner = ?, 0)) AS own FROM hangar WHERE guild = ? AND kind = ?"
        )
        [count] = await source.read(sql, access.user, access.guild, kind)
        if count["everyones"] + adding > MAX_OF_A_KIND:
            raise Refusal("hangar-full", most=MAX_OF_A_KIND)
        if not access.gm and count["own"] + adding > SHARE_OF_A_KIND:
            raise Refusal("share-full", most=SHARE_OF_A_KIND, kind=kind, own=count["own"], adding=adding)


async def _require_space(source: Source, guild: int, swaps: Sequence[Swap]) -> None:
    """Many commands read the whole hangar. One that is over the limit can still shrink."""
    growth = sum(len(after.body) for _, after in swaps if after) - sum(
        len(before.body) for before, _ in swaps if before
    )
    [kept] = await source.read("SELECT total(length(body)) AS length FROM hangar WHERE guild = ?", guild)
    if growth > 0 and kept["length"] + growth > MAX_LENGTH:
        raise Refusal("hangar-too-large", mib=MAX_LENGTH // 2**20)


async def _placing(source: Source, access: Access, items: Sequence[Item], *, replacing: bool) -> list[Swap]:
    kinds = json.dumps([item.kind for item in items])
    keys = json.dumps([fold(item.name) for item in items])
    rows = await source.read(f"{_ITEM} AND kind IN {_LIST} AND key IN {_LIST}", access.guild, kinds, keys)
    kept = {(item.kind, fold(item.name)): item for item in (Item(**row) for row in rows)}
    swaps = []
    new = []
    for item in items:
        if before := kept.get((item.kind, fold(item.name))):
            if not access.may_change(before):
                raise Refusal("name-is-anothers", name=item.name)
            before.require_home()
            after = before.revised(item.with_purse_of(before).body if item.kind == "ship" else item.body)
            swaps.append(Swap(before, replace(after, name=item.name, system=item.system)))
        else:
            swaps.append(Swap(None, item))
            new.append(item)
    if len(new) < len(items) and not replacing:
        raise Refusal("already-kept", names=listed(before.name for before, _ in swaps if before))
    await _require_room(source, access, new)
    return swaps


def _kept_in_sight(battle: Row, user: int) -> set[int]:
    """Nothing, if the battle is damaged."""
    try:
        rules = SYSTEMS[battle["system"]]
        state = read_state(rules, battle["state"])
        viewer = Actor(user, gm=state.has_gm and user in json.loads(battle["seating"])["gms"])
        return kept_ids(rules.seen_by(state, viewer).state.model_dump_json())
    except (KeyError, ValueError):
        return set()


class Hangar:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def items(self, access: Access, *kinds: Kind) -> list[Item]:
        """All that the user may see, of these kinds or of every kind."""

        def visible() -> list[Item]:
            items = [item for item in self._scan(access.guild, kinds) if access.may_see(item)]
            skills = {item.id for item in items if item.kind == "skill" and not access.may_change(item)}
            secret = self._only_in_secret(skills, access) if skills else set()
            return [item for item in items if item.id not in secret]

        return await PLAY.run(visible)

    def _only_in_secret(self, skills: set[int], access: Access) -> set[int]:
        """Those of the skills that something has, but nothing that the user can see."""
        used: set[int] = set()
        shown: set[int] = set()
        for row in self._database.scan(f"{_ITEM} AND instr(body, '\"kept\"')", access.guild):
            item = Item(**row)
            if theirs := kept_ids(item.body) & skills - shown:
                used |= theirs
                shown |= theirs if access.may_see(item) else set()
        for battle in self._database.scan(_STATES, access.guild, MOST_STATES_READ):
            if theirs := kept_ids(battle["state"]) & skills - shown:
                used |= theirs
                shown |= _kept_in_sight(battle, access.user)
        return used - shown

    async def unfiltered(self, guild: int, *kinds: Kind) -> list[Item]:
        """Never for showing, since it has the secret things too."""
        return await PLAY.run(self._scan, guild, kinds)

    def _scan(self, guild: int, kinds: Sequence[Kind]) -> list[Item]:
        sql = f"{_ITEM} AND kind IN {_LIST} ORDER BY kind, key"
        return [Item(**row) for row in self._database.scan(sql, guild, json.dumps(kinds or get_args(Kind)))]

    async def names_of(self, guild: int, users: Collection[int]) -> dict[int, str]:
        """Of those among them who have kept something, or are aboard a campaign ship."""
        return await _names_of(self._database, guild, users)

    async def by_id(self, guild: int, ids: Collection[int]) -> dict[int, Item]:
        return await _by_id(self._database, guild, ids)

    async def ids_in_use(self, ids: Collection[int]) -> set[int]:
        """In any server."""
        rows = await self._database.read(f"SELECT id FROM hangar WHERE id IN {_LIST}", json.dumps(list(ids)))  # noqa: S608
        return {row["id"] for row in rows}

    async def placing(self, access: Access, item: Item, *, replace: bool) -> Swap:
        """What `put` would do, for a battle to commit along with its own change."""
        (placed,) = await _placing(self._database, access, [item], replacing=replace)
        return placed

    async def put(self, access: Access, items: Sequence[Item], *, replace: bool) -> None:
        """All of them or none. What is replaced keeps its id and its owner."""
        async with self._database.transaction() as transaction:
            swaps = await _placing(transaction, access, items, replacing=replace)
            await _require_space(transaction, access.guild, swaps)
            await swap(transaction, access.guild, swaps, {access.user: access.name} if access.name else {})

    async def swap(self, guild: int, swaps: Sequence[Swap], names: Mapping[int, str] = {}) -> None:
        async with self._database.transaction() as transaction:
            await swap(transaction, guild, swaps, names)


async def _remember_names(
    transaction: Transaction, guild: int, names: Mapping[int, str], items: Collection[int]
) -> None:
    """Of those who own one of these things, or are aboard it. A mention in a card often shows as a bare number."""
    if names and items:
        await transaction.run(_REMEMBER, guild, json.dumps(names), json.dumps(list(items)))


async def _names_of(database: Database, guild: int, users: Collection[int]) -> dict[int, str]:
    sql = "SELECT user, name FROM people WHERE guild = ? AND user IN (SELECT value FROM json_each(?))"
    rows = await database.read(sql, guild, json.dumps(list(users))) if users else []
    return {row["user"]: row["name"] for row in rows}
