"""For the migration to database version 2: pointers for what version 1 found by name.

It works on plain JSON, since the models will move on and version 1 will not.
"""

import json
from functools import lru_cache
from typing import Any, NamedTuple

from rules.names import fold

OUT_OF_DATE = 0
"""No kept thing has this revision: a character or skill is taken afresh, and a ship is not written back."""
FIRST = 1


class _Thing(NamedTuple):
    id: int
    owner: int
    battle: int | None


_Things = dict[tuple[str, str], _Thing]


@lru_cache(maxsize=8)
def _by_name(listed: str) -> _Things:
    return {(kind, key): _Thing(*thing) for kind, key, *thing in json.loads(listed)}


def _link_ship(ship: dict[str, Any], things: _Things, battle: int | None) -> None:
    if thing := things.get(("ship", fold(ship.get("hangar") or ""))):
        lent = battle is not None and thing.battle == battle
        ship["loan"] = {"id": thing.id, "revision": FIRST if lent else OUT_OF_DATE}
    for member in ship["crew"]:
        thing = things.get(("character", fold(member["name"])))
        if thing and thing.owner == member.get("player"):
            member["kept"] = {"id": thing.id, "revision": OUT_OF_DATE}


def _link(value: dict[str, Any], things: _Things, battle: int | None) -> None:
    for skill in value.get("skills", ()):
        if thing := things.get(("skill", fold(skill["name"]))):
            skill["kept"] = {"id": thing.id, "revision": OUT_OF_DATE}
    for ship in [value["ship"]] if "ship" in value else value.get("ships", ()):
        _link_ship(ship, things, battle)


def with_pointers(stored: str, listed: str | None, battle: int | None) -> str:
    """Of a character, a campaign ship, an encounter or a battle's state. One that is damaged stays as it is."""
    try:
        value = json.loads(stored)
        _link(value, _by_name(listed or "[]"), battle)
    except (ValueError, KeyError, TypeError, AttributeError):
        return stored
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
