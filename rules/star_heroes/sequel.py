"""Bringing the players' ships and crews from one battle into the lobby of the next, or of a second try."""

from collections.abc import Mapping
from contextlib import suppress
from itertools import chain

from rules.game import POINTER_KEYS, without_keys
from rules.names import named
from rules.refusal import Refusal
from rules.star_heroes import cues
from rules.star_heroes.campaign import PLACING, bring_players, rested
from rules.star_heroes.crews import ships_to_join
from rules.star_heroes.ships import Ship
from rules.star_heroes.state import MAX_SHIPS, Battle


def _stand_in(lobby: Battle, ship: Ship, taken: set[int]) -> Ship | None:
    """The lobby's own ship that this one is meant to be: itself, one of its name, or else the heroes' marked lead."""
    free = [one for one in lobby.ships if one.side == "heroes" and one.key not in taken]
    itself = (one for one in free if one.loan and ship.loan and one.loan.id == ship.loan.id)
    ordinary = [one for one in free if not one.hangar]
    return next(itself, None) or named(ship.name, ordinary) or next((one for one in ordinary if one.lead), None)


def _place(lobby: Battle, ship: Ship, taken: set[int]) -> Ship:
    if stand_in := _stand_in(lobby, ship, taken):
        placing = stand_in.model_dump(include=PLACING)
        if not named(ship.name, lobby.ships):
            placing["name"] = ship.name
        placed = Ship.model_validate(ship.model_dump() | placing)
        lobby.ships[lobby.ships.index(stand_in)] = placed
        return placed
    if len(lobby.ships) >= MAX_SHIPS:
        raise Refusal("too-many-ships", most=MAX_SHIPS)
    if named(ship.name, lobby.ships):
        raise Refusal("name-taken", name=ship.name)
    lobby.ships.append(ship.model_copy(update={"key": lobby.new_key()}))
    return lobby.ships[-1]


def _without_its_toll(ship: Ship) -> Ship:
    """Its crew as they came to the battle."""
    before = ship.model_copy(deep=True)
    for member in before.crew:
        member.become(member.before_the_toll)
    return before


def carry_over(last: Battle, lobby: Battle, launched: Mapping[int, Ship], *, again: bool) -> None:
    """`launched` has the campaign ships as the hangar now has them, by their keys in the last battle.

    Any other ship that players flew comes as that battle left it. For a second try, only its crew do, unhurt.
    """
    names = cues.ship_names(lobby)
    taken: set[int] = set()
    for flown in (ship for ship in last.ships if ship.side == "heroes" and (ship.players or ship.key in launched)):
        before = Ship.model_validate(rested(_without_its_toll(flown) if again else flown).model_dump())
        if kept := launched.get(flown.key):
            ship = kept.model_copy(update={"name": flown.name, "side": "heroes"})
        elif again and (fresh := _stand_in(lobby, flown, taken)):
            ship = Ship.model_validate(rested(fresh).model_dump() | {"crew": before.crew})
        else:
            ship = before
        if not ship.destroyed:
            placed = _place(lobby, ship, taken)
            for member in placed.crew if again else ():
                member.player = None
            bring_players(before.crew, placed)
            taken.add(placed.key)
    cues.follow_names(lobby, names)


def _untied(battle: Battle) -> Battle:
    return Battle.model_validate(without_keys(battle.model_dump(), POINTER_KEYS))


def rematch(lobby: Battle, last: Battle) -> Battle:
    """The lobby that a battle began from, with no ties to the hangar, and with the players' crews that it ended with.

    Players whose ship came later board the first that has room.
    """
    lobby = _untied(lobby)
    crews = {ship.key: rested(_without_its_toll(ship)).crew for ship in _untied(last).ships if ship.players}
    for ship in lobby.ships:
        for member in ship.crew:
            member.player = None
        if ship.key in crews and not ship.secret:
            ship.crew = crews.pop(ship.key)
    for member in chain.from_iterable(crews.values()):
        for ship in ships_to_join(lobby):
            with suppress(Refusal):
                bring_players([member], ship)
                break
    return lobby
