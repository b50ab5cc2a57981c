"""What was read from a ship list, so that a misreading shows at once."""

from collections.abc import Sequence

from bot.games.registry import GAMES
from bot.ui.cards import CARD_LENGTH, Card, Message, Tone, as_text, split
from bot.ui.translations import Translations
from data.files.columns import Unread
from data.files.ship_lists import ShipList

MOST_NAMED = 20
LONGEST_NOTE = 120


def unread_lines(unread: Sequence[Unread], t: Translations) -> list[str]:
    notes = [
        t("unread-note", place=t.place(one.place), text=" ".join(one.text.split())[:LONGEST_NOTE]) for one in unread
    ]
    return [t("unread-notes"), *notes] if notes else []


def passed_over(found: ShipList, t: Translations) -> list[str]:
    ignored = {"ignored-columns": found.ignored_columns, "ignored-sheets": found.ignored_sheets}
    ignored["hidden-rows"] = list(map(str, found.hidden_rows))
    lines: list[str] = [t(key, names=t.join(names[:MOST_NAMED])) for key, names in ignored.items() if names]
    return lines + unread_lines(found.unread, t)


def what_was_read(found: ShipList, t: Translations, first: Sequence[str] = ()) -> Message:
    """After the `first` lines. If it does not fit one message, the whole of it is attached."""
    rows = [row for ship in found.ships for row in GAMES[found.system].class_rows(ship, t)]
    cards = [Card(lines=[*first, t(f"columns-{found.system}"), *rows], tone=Tone.GOOD)]
    if remarks := passed_over(found, t):
        cards.append(Card(lines=remarks, tone=Tone.ROUND))
    if sum(card.size for card in cards) <= CARD_LENGTH:
        return Message(cards)
    starts = [split([card], CARD_LENGTH // 2)[0] for card in cards]
    starts[-1].footer = t("rest-is-attached")
    return Message(starts, files={"read.txt": as_text(cards).encode("utf-8-sig")})
