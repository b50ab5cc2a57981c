"""The log, a page at a time. A long one comes in parts, so that no page needs the whole battle drawn."""

from bot.screens.battle_report import as_undone, report
from bot.ui.cards import Card, Message, jumps, paged, pages
from bot.ui.controls import Control
from bot.ui.translations import Translations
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
