"""Sheets as rows of text, and CSV and TSV."""

import csv
import io
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice, zip_longest
from typing import NamedTuple

from data.files.columns import Cell
from data.files.encoding import require_small
from rules.refusal import Place, Refusal

MAX_ROWS = 5000
MAX_COLUMNS = 100
MAX_CHARACTERS = 3 * 2**20
DELIMITERS = ",\t;|"
FORMULA = re.compile(r"'*[-=+@＝＋－＠]")

Rows = list[list[str]]


class Unreadable(str):
    """A cell whose real value is lost. It is refused only if its column is read."""

    __slots__ = ()


class Computed(str):
    """A formula's result."""

    __slots__ = ()


class LostResult(Unreadable, Computed):
    """A formula whose result is an error, or was not saved."""

    __slots__ = ()


class Merged(str):
    """A cell that is one with the cell above, and has its text."""

    __slots__ = ()


class Merge(NamedTuple):
    """Counted from 0."""

    rows: range
    columns: range


@dataclass
class Grid:
    rows: Rows
    merges: list[Merge] = field(default_factory=list)
    turned: bool = False
    """Its rows are the file's columns."""
    hidden: Collection[int] = ()
    """The rows that a filter or their owner has hidden, counted from 1."""

    @property
    def across(self) -> str:
        """What the file calls one of its columns."""
        return "row" if self.turned else "column"

    def top(self, rows: int) -> "Grid":
        return Grid(self.rows[:rows], self.merges, self.turned)

    def on_its_side(self) -> "Grid":
        rows = [list(column) for column in zip_longest(*self.rows, fillvalue="")]
        return Grid(rows, [Merge(merge.columns, merge.rows) for merge in self.merges], turned=True)

    def place(self, row: int, column: int | None = None, heading: str = "") -> Place:
        """As the file has it. The row is counted from 1 and the column from 0."""
        place: Place = {"column": column_letter(row - 1)} if self.turned else {"row": row}
        if column is not None:
            place[self.across] = f"{self.label(column)} ({heading[:40]})" if heading else self.label(column)
        return place

    def label(self, column: int) -> str:
        return str(column + 1) if self.turned else column_letter(column)

    def filled(self) -> Rows:
        """A merged cell counts for each of its rows. A number counts for each column too, unlike a title or a note."""
        rows = [row.copy() for row in self.rows]
        for down, across in self.merges:
            if down[0] >= len(rows) or not any(rows[down[0]][across[0] : across[0] + 1]):
                continue
            text = rows[down[0]][across[0]]
            for number, row in enumerate(rows[down.start : down.stop]):
                for column in across if text.isdecimal() else across[:1]:
                    row += [""] * (column + 1 - len(row))
                    row[column] = Merged(text) if number else text
        return rows

    def text(self) -> str:
        return "\n".join("\t".join(" ".join(cell.split()) for cell in row).strip("\t") for row in self.rows)


def column_letter(index: int) -> str:
    return (column_letter(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def cell_text(cell: str) -> str:
    cell = cell.strip().strip("\u200b\ufeff")
    return cell[1:] if cell.startswith("'") and FORMULA.match(cell) else cell


def too_big() -> Refusal:
    return Refusal("sheet-too-big", rows=MAX_ROWS, columns=MAX_COLUMNS)


def bounded(rows: Iterable[list[str]]) -> Rows:
    taken = list(islice(rows, MAX_ROWS + 1))
    if len(taken) > MAX_ROWS or any(any(row[MAX_COLUMNS:]) for row in taken):
        raise too_big()
    return [row[: MAX_COLUMNS + 1] for row in taken]


def delimited_grids(text: str) -> Iterator[Grid | Refusal]:
    """The text as each delimiter would split it. Empty rows at its end do not count against the limit."""
    require_small(len(text), MAX_CHARACTERS)
    end = text.find("\n", len(text.rstrip(f"{DELIMITERS} \n")))
    for delimiter in DELIMITERS:
        reader = csv.reader(io.StringIO(text[:end] if end > 0 else text), delimiter=delimiter, skipinitialspace=True)
        try:
            yield Grid(bounded(list(map(cell_text, row)) for row in reader))
        except csv.Error:
            yield Refusal("bad-syntax", format="CSV").at(row=reader.line_num)


def inert(cell: Cell) -> Cell:
    """A leading apostrophe keeps text from running as a formula. The readers take it off again."""
    return f"'{cell}" if isinstance(cell, str) and FORMULA.match(cell) else cell


def write_csv(rows: Iterable[Sequence[Cell]]) -> bytes:
    """With a byte order mark, without which Japanese Excel assumes CP932."""
    text = io.StringIO()
    csv.writer(text).writerows(map(inert, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")
