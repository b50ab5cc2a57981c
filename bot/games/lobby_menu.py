"""What an empty lobby offers to open instead."""

from collections.abc import Sequence

from bot.ui.cards import MOST_OPTIONS, MOST_ROWS, Card, Message, Option, Select, Tone, select_rows
from bot.ui.controls import handle
from bot.ui.markup import escape
from bot.ui.viewpoint import Viewpoint
from data import catalog
from data.store.hangar import Item
from rules.game import S
from rules.refusal import Refusal

SAVED = "saved"


def scenarios(view: Viewpoint[S], system: str) -> Select:
    """Everybody sees it, and a saved encounter's name is its owner's secret, so those have a menu of their own."""
    t = view.t
    bundled = sorted(map(catalog.scenario, catalog.scenario_ids()), key=lambda entry: entry.system != system)
    options = [
        Option(entry.names[t.language], entry.id, t.word(entry.system)) for entry in bundled if entry.id != system
    ]
    options.append(Option(t("choose-saved"), SAVED))
    return Select(t("choose-scenario"), view.control("open", any_turn=True), options)


def encounters(view: Viewpoint[S], saved: Sequence[Item]) -> Message:
    if not saved:
        raise Refusal("no-encounters")
    t = view.t
    most = MOST_ROWS * MOST_OPTIONS
    options = [Option(escape(item.name), handle(item.id), t.word(item.system)) for item in saved[:most]]
    card = Card(lines=[t("encounters-panel")], tone=Tone.BOARD, footer=t("more-encounters") if saved[most:] else "")
    return Message([card], select_rows(t("choose-encounter"), view.control("open", any_turn=True), options))
