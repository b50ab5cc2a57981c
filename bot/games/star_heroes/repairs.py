"""The cards of repair and the dock."""

from collections.abc import Sequence

from bot.games.star_heroes.report import working
from bot.ui.cards import Button, Card, Message, Row, Tone
from bot.ui.controls import lasting, tag
from bot.ui.markup import bar, escape
from bot.ui.translations import Translations
from rules.star_heroes.repair import Quote, Repaired, may_dock, needs_dock
from rules.star_heroes.ships import ShipClass

ROWS_OF_BUTTONS = 5


def _state(ship: ShipClass, t: Translations) -> str:
    fate = f"{t.word('destroyed' if ship.destroyed else 'wrecked')} " if ship.dp <= 0 else ""
    return f"{bar(ship.dp / ship.max_dp)} {ship.dp}/{ship.max_dp} {fate}{escape(ship.name)}"


def _buttons(ship: ShipClass, t: Translations) -> list[Button]:
    verbs = ["dock"] if needs_dock(ship) else ["repair", "dock"]
    return [Button(t(f"button-{verb}", ship=ship.name), lasting(verb, tag(ship.name))) for verb in verbs]


def repair_offer(ships: Sequence[ShipClass], t: Translations) -> Message:
    """Each ship's state, with Repair and Dock for those that can use them."""
    damaged = [ship for ship in ships if may_dock(ship)]
    rows: list[Row] = [_buttons(ship, t) for ship in damaged[:ROWS_OF_BUTTONS]]
    footer = t("more-repairs") if len(damaged) > ROWS_OF_BUTTONS else ""
    return Message(
        [Card(lines=[_state(ship, t) for ship in ships], tone=Tone.BOARD, footer=footer)] if ships else [], rows
    )


def repaired(ship: ShipClass, result: Repaired, t: Translations) -> Message:
    check = t("check-total", working=working(result.check, "dexterity", t))
    lines = [
        check,
        t("repair-result", half=result.restores, before=result.before, after=ship.dp),
        _state(ship, t),
    ]
    rows: list[Row] = [_buttons(ship, t)[1:]] if may_dock(ship) else []
    return Message([Card(t("repair-title", who=result.who, ship=ship.name), lines, Tone.GOOD)], rows)


def dock_offer(ship: ShipClass, quote: Quote, t: Translations) -> Message:
    """The control carries the DP that was quoted for, so that a quote is paid once and only as given."""
    line = t("dock-quote", count=quote.days, credits=f"{quote.credits:,}", before=ship.dp, after=quote.dp)
    accept = Button(t("button-pay-dock"), lasting("pay-dock", tag(ship.name), ship.dp, quote.days), "primary")
    return Message([Card(t("dock-title", ship=ship.name), [line], Tone.BOARD, t("money-is-yours"))], [[accept]])


def docked(ship: ShipClass, quote: Quote, t: Translations) -> Message:
    lines = [t("docked", count=quote.days, credits=f"{quote.credits:,}"), _state(ship, t)]
    return Message([Card(t("dock-title", ship=ship.name), lines, Tone.GOOD, t("money-is-yours"))])
