"""The cards of repair and the dock."""

from collections.abc import Mapping

from bot.games.star_heroes.report import working
from bot.ui.cards import MOST_ROWS, Button, Card, Message, Row, Tone
from bot.ui.controls import handle, lasting
from bot.ui.markup import bar, escape
from bot.ui.translations import Translations
from rules.star_heroes.campaign import Quote, Repaired, may_dock, needs_dock
from rules.star_heroes.ships import ShipClass


def _state(ship: ShipClass, t: Translations) -> str:
    lost = "wiped_out" if ship.mob else "destroyed"
    fate = f"{t.word(lost if ship.destroyed else 'wrecked')} " if ship.dp <= 0 else ""
    return f"{bar(ship.dp / ship.max_dp)} {ship.dp}/{ship.max_dp} {fate}{escape(ship.name)}"


def _buttons(kept: int, ship: ShipClass, t: Translations) -> list[Button]:
    verbs = ["dock"] if needs_dock(ship) else ["repair", "dock"]
    return [Button(t(f"button-{verb}", ship=ship.name), lasting(verb, handle(kept))) for verb in verbs]


def repair_offer(ships: Mapping[int, ShipClass], t: Translations) -> Message:
    """Each ship's state, with Repair and Dock for those that can use them. The keys are their ids in the hangar."""
    rows: list[Row] = [_buttons(kept, ship, t) for kept, ship in ships.items() if may_dock(ship)]
    footer = t("more-repairs") if len(rows) > MOST_ROWS else ""
    lines = [_state(ship, t) for ship in ships.values()]
    return Message([Card(lines=lines, tone=Tone.BOARD, footer=footer)] if ships else [], rows[:MOST_ROWS])


def repaired(kept: int, ship: ShipClass, result: Repaired, t: Translations) -> Message:
    check = t("check-total", working=working(result.check, "dexterity", t))
    lines = [
        check,
        t("repair-result", half=result.restores, before=result.before, after=ship.dp),
        _state(ship, t),
    ]
    rows: list[Row] = [_buttons(kept, ship, t)[1:]] if may_dock(ship) else []
    return Message([Card(t("repair-title", who=result.who, ship=ship.name), lines, Tone.GOOD)], rows)


def dock_offer(kept: int, ship: ShipClass, quote: Quote, t: Translations) -> Message:
    """The control carries the DP that was quoted for, so that a quote is paid once and only as given."""
    line = t("dock-quote", count=quote.days, credits=f"{quote.credits:,}", before=ship.dp, after=quote.dp)
    accept = Button(t("button-pay-dock"), lasting("pay-dock", handle(kept), ship.dp, quote.days), "primary")
    return Message([Card(t("dock-title", ship=ship.name), [line], Tone.BOARD, t("money-is-yours"))], [[accept]])


def docked(ship: ShipClass, quote: Quote, t: Translations) -> Message:
    lines = [t("docked", count=quote.days, credits=f"{quote.credits:,}"), _state(ship, t)]
    return Message([Card(t("dock-title", ship=ship.name), lines, Tone.GOOD, t("money-is-yours"))])
