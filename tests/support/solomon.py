"""Small naval battles, for the tests of the rules."""

from rules.game import UMPIRE
from tests.support.battles import begun, cruiser, warships


def duel(aoba=None, chicago=None, **top):
    return begun(
        warships(cruiser("Aoba", "japan", **(aoba or {})), cruiser("Chicago", "allies", **(chicago or {})), **top)
    )


def fire(game, ships=("Aoba",), target="Chicago", by=UMPIRE, **keys):
    game.play(
        "fire",
        by=by,
        ships=list(ships),
        target=target,
        **({} if game.state.plot else {"range": 5, "arc": "side"}) | keys,
    )


def salvo(game, dice):
    return next(event for event in game.play("advance", dice) if event.kind == "salvo")


def fleet(count, **changes):
    ships = [cruiser(f"J{n}", "japan", group="Line", **changes) for n in range(count)]
    return begun(warships(*ships, cruiser("Chicago", "allies"), cruiser("Quincy", "allies")))
