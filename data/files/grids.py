"""CSV, TSV and xlsx, as rows of text."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, time, timedelta
from itertools import islice, zip_longest
from typing import Any

from data.files.columns import Cell
from data.files.encoding import decode, require_small
from rules.refusal import Refusal

MAX_ROWS = 5000
MAX_COLUMNS = 100
MAX_SHEETS = 20
MAX_UNPACKED_BYTES = 20 * 2**20
MAX_ELEMENTS = 300_000
"""Of XML in a whole workbook, which is what takes the time. A cell is one to three."""
MAX_CHARACTERS = 3 * 2**20
DELIMITERS = ",\t;|"
FORMULA = re.compile(r"'*[-=+@＝＋－＠]")

Grid = list[list[str]]


class Unreadable(str):
    """A cell whose real value is lost. It is refused only if its column is read."""

    __slots__ = ()


def column_letter(index: int) -> str:
    return (column_letter(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def is_workbook(raw: bytes) -> bool:
    return raw.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def _text(cell: str) -> str:
    cell = cell.strip().strip("\u200b\ufeff")
    return cell[1:] if cell.startswith("'") and FORMULA.match(cell) else cell


def _bounded(rows: Iterable[list[str]]) -> Grid:
    grid = list(islice(rows, MAX_ROWS + 1))
    if len(grid) > MAX_ROWS or any(any(row[MAX_COLUMNS:]) for row in grid):
        raise Refusal("sheet-too-big", rows=MAX_ROWS, columns=MAX_COLUMNS)
    return grid


def delimited_grids(raw: bytes) -> Iterator[Grid | Refusal]:
    """The text as each delimiter would split it."""
    text = decode(raw)
    require_small(len(text), MAX_CHARACTERS)
    for delimiter in DELIMITERS:
        reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
        try:
            yield _bounded([_text(cell) for cell in row] for row in reader)
        except csv.Error:
            yield Refusal("bad-syntax", format="CSV").at(row=reader.line_num)


def _cell_text(written: Any, computed: Any) -> str:
    if written.value is None:
        return ""
    lost = computed.data_type == "e" or (
        written.data_type == "f" and computed.value is None and computed.data_type != "str"
    )
    if lost or isinstance(computed.value, date | time | timedelta):
        return Unreadable(str(written.value)[:40])
    return "" if computed.value is None else _text(str(computed.value))


def _require_quick(raw: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(raw)) as archive:
        require_small(sum(member.file_size for member in archive.infolist()), MAX_UNPACKED_BYTES)
        parts = map(archive.read, archive.infolist())
        if sum(part.count(b"<") - part.count(b"</") for part in parts) > MAX_ELEMENTS:
            raise Refusal("workbook-too-big")


def _row_text(written: Sequence[Any], computed: Sequence[Any]) -> list[str]:
    """A sheet with one far cell has thousands of rows of padding, which must cost next to nothing."""
    from openpyxl.cell.read_only import EmptyCell

    return [] if set(map(type, written)) == {EmptyCell} else list(map(_cell_text, written, computed))


def workbook_grids(raw: bytes) -> dict[str, Grid]:
    """The visible sheets, by name."""
    import openpyxl

    require_small(len(raw))
    try:
        _require_quick(raw)
        with warnings.catch_warnings(action="ignore"):
            books = [openpyxl.load_workbook(io.BytesIO(raw), read_only=True, data_only=only) for only in (False, True)]
            grids = {}
            for pair in islice(zip(*(book.worksheets for book in books), strict=True), MAX_SHEETS):
                for sheet in pair:
                    sheet.reset_dimensions()  # Other programs write wrong ones.
                rows = zip(*(sheet.iter_rows(max_col=MAX_COLUMNS + 1) for sheet in pair), strict=True)
                if pair[0].sheet_state == "visible":
                    grids[pair[0].title] = _bounded(_row_text(*row) for row in rows)
            return grids
    except Refusal:
        raise
    except Exception:  # noqa: BLE001  # a damaged workbook can fail anywhere in zipfile, XML or openpyxl
        raise Refusal("bad-workbook") from None


def _inert(cell: Cell) -> Cell:
    """A leading apostrophe keeps text from running as a formula. The readers take it off again."""
    return f"'{cell}" if isinstance(cell, str) and FORMULA.match(cell) else cell


def write_csv(rows: Iterable[Sequence[Cell]]) -> bytes:
    """With a byte order mark, without which Japanese Excel assumes CP932."""
    text = io.StringIO()
    csv.writer(text).writerows(map(_inert, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def write_xlsx(rows: Iterable[Sequence[Cell]]) -> bytes:
    import openpyxl
    from openpyxl.cell import WriteOnlyCell

    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet("Sheet")
    grid = [list(map(_inert, row)) for row in rows]
    for index, column in enumerate(zip_longest(*grid)):
        sheet.column_dimensions[column_letter(index)].width = 4 + 1.5 * max(len(str(value or "")) for value in column)

    def cell(value: Cell) -> object:
        if not isinstance(value, str):
            return value
        text = WriteOnlyCell(sheet, value)
        text.data_type = "s"
        text.number_format = "@"  # Text, so that 4-6-2 never turns into a date.
        return text

    for row in grid:
        sheet.append(list(map(cell, row)))
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
