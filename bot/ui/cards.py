"""What a reply looks like, as plain data. Discord and the terminal both show these."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum
from typing import Literal

from bot.ui.controls import standing_for
from bot.ui.markup import plain

CONTENT_LENGTH = 2000
MESSAGE_LENGTH = 6000
CARD_LENGTH = 4096
MOST_CARDS = 10
MOST_OPTIONS = 25
MOST_ROWS = 5
ROW_WIDTH = 5
MERGING = 5
"""What a card can grow by when it is merged into another: the marks around its title, and a line break."""

Style = Literal["primary", "secondary", "success", "danger"]


class Tone(IntEnum):
    PLAIN = 0x8A919C
    BOARD = 0x3B82F6
    ROUND = 0xEAB308
    GOOD = 0x22A559
    BAD = 0xE5484D


def length(text: str) -> int:
    """In UTF-16 units, the stricter of the ways in which Discord might count."""
    return len(text) if text.isascii() else len(text.encode("utf-16-le", "replace")) // 2


@dataclass
class Card:
    title: str = ""
    lines: list[str] = field(default_factory=list)
    tone: Tone = Tone.PLAIN
    footer: str = ""

    @property
    def size(self) -> int:
        return length("\n".join([self.title, *self.lines, self.footer]))


@dataclass
class Button:
    label: str
    control: str
    style: Style = "secondary"


@dataclass
class Option:
    label: str
    value: str
    description: str = ""
    chosen: bool = False


@dataclass
class Select:
    placeholder: str
    control: str
    options: list[Option]
    fewest: int = 1
    most: int = 1


Row = list[Button] | Select


@dataclass
class Message:
    cards: list[Card] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    content: str = ""
    pings: Sequence[int] = ()
    files: dict[str, bytes] = field(default_factory=dict)
    language: Literal["en", "ja"] | None = None
    """Of a public message with files, for saying why if it has to go without them."""


@dataclass
class Field:
    """A text input, or with options a select."""

    key: str
    label: str
    value: str = ""
    hint: str = ""
    required: bool = True
    longest: int = 40
    options: list[Option] = field(default_factory=list)
    most: int = 1


@dataclass
class Form:
    title: str
    control: str
    fields: list[Field]


def notice(line: str, tone: Tone = Tone.PLAIN, *rows: Row) -> Message:
    return Message([Card(lines=[line], tone=tone)], list(rows))


def paragraph(lines: Sequence[str], tone: Tone = Tone.PLAIN) -> Message:
    return Message([Card(lines=list(lines), tone=tone)])


def attached(line: str, files: dict[str, bytes]) -> Message:
    return Message([Card(lines=[line], tone=Tone.GOOD)], files=files)


def button_rows(buttons: list[Button]) -> list[Row]:
    return [buttons[start : start + ROW_WIDTH] for start in range(0, len(buttons), ROW_WIDTH)]


def add_button(rows: list[Row], button: Button) -> None:
    """To the last row, or if that has no room to a new one."""
    if rows and isinstance(last := rows[-1], list) and len(last) < ROW_WIDTH:
        last.append(button)
    else:
        rows.append([button])


def select_rows(placeholder: str, control: str, options: list[Option]) -> list[Row]:
    """As many selects as the options need, and none for none. What follows `#` only keeps their ids apart."""
    starts = range(0, len(options), MOST_OPTIONS)
    return [Select(placeholder, f"{control}#{start}", options[start : start + MOST_OPTIONS]) for start in starts]


def with_menu(rows: list[Row], menu: Select, forms: Collection[str]) -> list[Row]:
    """The menu comes last. Its options that open a form become buttons, if there is a row to spare."""
    rows = [row for row in rows if row]
    buttons = [Button(o.label, standing_for(menu.control, o.value)) for o in menu.options if o.value in forms]
    if not buttons or len(rows) + 2 > MOST_ROWS:
        return [*rows, menu]
    return [*rows, buttons, replace(menu, options=[option for option in menu.options if option.value not in forms])]


def split(cards: Iterable[Card], longest: int = CARD_LENGTH) -> list[Card]:
    """Cards that are too long, continued in further ones."""
    pieces: list[Card] = []
    for card in cards:
        if card.size <= longest:
            pieces.append(card)
            continue
        pieces.append(Card(card.title, [], card.tone))
        for line in card.lines:
            if pieces[-1].lines and pieces[-1].size + length(line) + length(card.footer) >= longest:
                pieces.append(Card("", [], card.tone))
            pieces[-1].lines.append(line)
        pieces[-1] = replace(pieces[-1], footer=card.footer)
    return pieces


def pages(cards: Iterable[Card], room: int = CARD_LENGTH) -> list[list[Card]]:
    filled: list[list[Card]] = [[]]
    for card in split(cards, room):
        if filled[-1] and (len(filled[-1]) == MOST_CARDS or sum(c.size for c in filled[-1]) + card.size > room):
            filled.append([])
        filled[-1].append(card)
    return filled


def jumps(place: int, last: int, control: Callable[[int], str], label: Callable[[int], str] = str) -> list[Button]:
    """To the first, the one before, the next and the last."""
    signs = {1: "⏮", place - 1: "◀", last: "⏭", place + 1: "▶"}
    return [Button(f"{signs[n]} {label(n)}", control(n)) for n in sorted(signs) if n != place and 1 <= n <= last]


def paged(cards: Iterable[Card], page: int, control: Callable[[int], str]) -> Message:
    """One page, counted from 1, with buttons to the others. Page 0 is the last."""
    every = pages(cards)
    page = min(page, len(every)) or len(every)
    buttons = jumps(page, len(every), control)
    return Message(every[page - 1], [buttons], content=f"{page}/{len(every)}" if buttons else "")


def _merged(cards: list[Card], most: int) -> list[Card]:
    """Fewer cards with the same text: the first ones become one, with their titles as bold lines."""
    if len(cards) <= most:
        return cards
    joined = len(cards) - most + 1
    lines = []
    for card in cards[:joined]:
        if card.title:
            lines.append(f"**{card.title}**")
        lines += card.lines
        if card.footer:
            lines.append(card.footer)
    return [Card(lines=lines), *cards[joined:]]


def _merged_size(cards: Iterable[Card]) -> int:
    return sum(card.size + MERGING for card in cards)


def _latest(cards: list[Card], room: int) -> list[Card]:
    """As many of the last cards as fit."""
    kept: list[Card] = []
    for card in reversed(cards):
        room -= _merged_size([card])
        if room < 0:
            break
        kept.insert(0, card)
    return kept


def fitted(report: list[Card], board: list[Card], omitted: Card) -> list[Card]:
    """As much of the report as fits beside the board, ending with the latest. `omitted` stands for the rest."""
    board = split(board)
    room = MESSAGE_LENGTH - sum(card.size for card in board)
    free_cards = MOST_CARDS - len(board)
    if len(report) <= free_cards and sum(card.size for card in report) <= min(room, CARD_LENGTH):
        return report
    room_after_a_cut = room - _merged_size([omitted])
    pieces = split(report, min(room_after_a_cut - MERGING, CARD_LENGTH))
    if _merged_size(pieces) > room:
        pieces = [omitted, *_latest(pieces, room_after_a_cut)]
    # One card is left free, since a merged one may be too long and need a second.
    return split(_merged(pieces, free_cards - 1))


def as_text(cards: Iterable[Card]) -> str:
    return "\n\n".join(plain("\n".join(filter(None, [card.title, *card.lines, card.footer]))) for card in cards)
