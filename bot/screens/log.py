"""The log, and the last result's details. A long log comes in parts, so that no page needs the whole battle drawn."""

from collections.abc import Sequence

from bot.games.registry import game_of
from bot.screens.battle_report import as_undone, events_of, latest, report
from bot.screens.board import board
from bot.ui.cards import Card, Message, jumps, paged, pages
from bot.ui.controls import Control
from bot.ui.translations import Translations
from bot.ui.viewpoint import Viewpoint
from data.store.battles import Entry, StoredBattle
from data.store.history import History
from rules.game import Actor, S

LAST = 0
MOST_PARTS_COUNTED = 10
"""When a page is asked for by its number from the very start."""


def _cards(history: History[S], part: int, viewer: Actor, t: Translations) -> list[Card]:
    """Undone results stay in the log, and say so."""
    battle = history.battle
    cards = []
    for told in history.part(part):
        own = report(battle.rules, battle.state, told.events, viewer, t)
        cards += as_undone(own, t) if told.undone else own
    return cards


def _find(history: History[S], viewer: Actor, t: Translations, page: int) -> tuple[int, int]:
    """The part that a page is in, and its number there."""
    last = min(history.parts, MOST_PARTS_COUNTED)
    for part in range(1, last):
        count = len(pages(_cards(history, part, viewer, t)))
        if page <= count:
            return part, page
        page -= count
    return last, page


def log_page(history: History[S], viewer: Actor, t: Translations, page: int = LAST, part: int = 0) -> Message:
    """Without a part, pages are counted from the start of the battle."""
    parts = history.parts
    if not part:
        part, page = (parts, LAST) if page == LAST else _find(history, viewer, t, page)
    part = min(part, parts)

    def control(to_page: int, to_part: int) -> str:
        return str(Control("log", (str(to_page), str(to_part)), history.battle.id))

    empty = Card(lines=[t("log-empty" if parts == 1 else "log-part-empty")])
    message = paged(_cards(history, part, viewer, t) or [empty], page, lambda n: control(n, part))
    if parts > 1:
        message.content = " · ".join(filter(None, [t("log-part-of", part=part, parts=parts), message.content]))
        message.rows.append(
            jumps(part, parts, lambda n: control(LAST if n == part - 1 else 1, n), lambda n: t("log-part", part=n))
        )
    return message


def details(battle: StoredBattle[S], view: Viewpoint[S], last: Sequence[Entry], page: int) -> Message:
    """All that the channel's newest message has folded: the working of its result, and every ship's line."""
    rules = battle.rules
    cards = latest(rules, battle.state, events_of(rules, last), view.viewer, view.t)
    cards += board(game_of(rules), view, prompted=False).cards
    row = last[0].number if last else 0  # So that its pages stay this result's while the others play on.
    return paged(cards, page, lambda number: view.control("details", number, row, any_turn=True))
