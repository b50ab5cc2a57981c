"""Small naval battles, for the tests of the rules."""

from rules.game import UMPIRE
from tests.support.battles import begun, cruiser, warships
from tests.support.table import controls, shown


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


def armed(name, side, place, **changes):
    """A cruiser on the plot, heading north at speed 3, with two salvos of four."""
    return cruiser(name, side, **{"hex": place, "speed": 3, "torpedo": "type93", "torpedoes": 8} | changes)


def night(*ships, **top):
    """Aoba has Chicago three hexes off her starboard beam, unless other ships are given."""
    pair = armed("Aoba", "japan", [4, 10]), armed("Chicago", "allies", [7, 10], torpedo="53cm")
    return warships(*(ships or pair), **{"phase": "end", "columns": True} | top)


def column(count, **changes):
    """J0 leads the others north."""
    return [armed(f"J{n}", "japan", [4, 10 + n], group="Line", **changes) for n in range(count)]


def kinds(events, kind):
    return [event for event in events if event.kind == kind]


async def open_orders(table, user, side):
    (button,) = (button for button in controls(table.live, "orders") if button["custom_id"].endswith(side))
    return shown(await user.click(table.live, custom_id=button["custom_id"]))


def offered(screen, verb):
    """The labels of these buttons, or of this select's options."""
    return [one["label"] for control in controls(screen, verb) for one in control.get("options", [control])]
