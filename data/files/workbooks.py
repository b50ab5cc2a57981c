"""xlsx."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Sequence
from datetime import date, time, timedelta
from itertools import islice, zip_longest
from typing import Any

from data.files.columns import Cell
from data.files.encoding import require_small
from data.files.grids import (
    MAX_COLUMNS,
    MAX_ROWS,
    Computed,
    Grid,
    LostResult,
    Merge,
    Unreadable,
    bounded,
    cell_text,
    column_letter,
    inert,
    too_big,
)
from rules.refusal import Refusal

MAX_SHEETS = 20
MAX_UNPACKED_BYTES = 20 * 2**20
MAX_ELEMENTS = 300_000
"""Of XML in a whole workbook, which is what takes the time. A cell is one to three."""
MERGE = re.compile(rb"""mergeCell\s+ref=["']([A-Z]{1,3}[0-9]{1,7}:[A-Z]{1,3}[0-9]{1,7})""")
ROW_NUMBER = re.compile(rb"""[<:]row\s[^<>]{0,300}?\br=["']([0-9]{1,9})""")


HIDDEN_ROW = re.compile(rb"""[<:]row\s[^<>]{0,300}?\bhidden=["'](?:1|true)["'][^<>]{0,300}""")


def is_workbook(raw: bytes) -> bool:
    return raw.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def _cell_text(written: Any, computed: Any) -> str:
    if written.value is None:
        return ""
    lost = computed.data_type == "e" or (
        written.data_type == "f" and computed.value is None and computed.data_type != "str"
    )
    if lost or isinstance(computed.value, date | time | timedelta):
        return (LostResult if written.data_type == "f" else Unreadable)(str(written.value)[:40])
    text = "" if computed.value is None else cell_text(str(computed.value))
    return Computed(text) if written.data_type == "f" else text


def _require_quick(archive: zipfile.ZipFile) -> None:
    require_small(sum(member.file_size for member in archive.infolist()), MAX_UNPACKED_BYTES)
    parts = map(archive.read, archive.infolist())
    if sum(part.count(b"<") - part.count(b"</") for part in parts) > MAX_ELEMENTS:
        raise Refusal("workbook-too-big")


def _row_text(written: Sequence[Any], computed: Sequence[Any]) -> list[str]:
    """A sheet with one far cell has thousands of rows of padding, which must cost next to nothing."""
    from openpyxl.cell.read_only import EmptyCell

    return [] if set(map(type, written)) == {EmptyCell} else list(map(_cell_text, written, computed))


def _last_row(xml: bytes) -> int:
    """That holds a value or a formula. Rows that are only formatted can go on for a million more."""
    ends = (b"</v>", b":v>", b"</is>", b":is>", b"</f>", b":f>")
    end_of_cells = xml.rfind(b"sheetData>")
    last_value = max(xml.rfind(end, 0, end_of_cells) for end in ends)
    if last_value < 0:
        return 0
    numbers = ROW_NUMBER.findall(xml, 0, last_value)
    if numbers and int(numbers[-1]) > MAX_ROWS:
        raise too_big()
    return int(numbers[-1]) if numbers else MAX_ROWS + 1


def _merges(xml: bytes, rows: int) -> list[Merge]:
    from openpyxl.utils.cell import range_boundaries

    merges = []
    for corners in MERGE.findall(xml):
        left, top, right, bottom = (edge or 1 for edge in range_boundaries(corners.decode()))
        merges.append(Merge(range(top - 1, min(bottom, rows)), range(left - 1, min(right, MAX_COLUMNS))))
    if sum(len(down) * len(across) for down, across in merges) > MAX_ROWS * MAX_COLUMNS:
        raise Refusal("bad-workbook")  # They overlap.
    return [merge for merge in merges if merge.rows and merge.columns]


def _grid(archive: zipfile.ZipFile, pair: Sequence[Any]) -> Grid:
    """The pair is one sheet with its formulas and with their results."""
    # Only openpyxl's read-only mode is quick enough, and that has no public way to merged cells or hidden rows.
    xml = archive.read(pair[0]._worksheet_path)
    last = _last_row(xml)
    for sheet in pair:
        sheet.reset_dimensions()  # Other programs write wrong ones.
    both = zip(*(sheet.iter_rows(max_col=MAX_COLUMNS + 1) for sheet in pair), strict=True)
    rows = bounded(_row_text(*row) for row in islice(both, last))
    hidden = {int(number) for tag in HIDDEN_ROW.findall(xml) for number in ROW_NUMBER.findall(tag)}
    return Grid(rows, _merges(xml, len(rows)), hidden=hidden)


def workbook_grids(raw: bytes) -> dict[str, Grid]:
    """The visible sheets that hold anything, by name."""
    import openpyxl

    require_small(len(raw))
    try:
        with zipfile.ZipFile(io.BytesIO(raw)) as archive, warnings.catch_warnings(action="ignore"):
            _require_quick(archive)
            books = [openpyxl.load_workbook(io.BytesIO(raw), read_only=True, data_only=only) for only in (False, True)]
            pairs = islice(zip(*(book.worksheets for book in books), strict=True), MAX_SHEETS)
            grids = {pair[0].title: _grid(archive, pair) for pair in pairs if pair[0].sheet_state == "visible"}
    except Refusal:
        raise
    except Exception:  # noqa: BLE001  # a damaged workbook can fail anywhere in zipfile, XML or openpyxl
        raise Refusal("bad-workbook") from None
    return {name: grid for name, grid in grids.items() if any(map(any, grid.rows))}


def write_xlsx(rows: Iterable[Sequence[Cell]]) -> bytes:
    import openpyxl
    from openpyxl.cell import WriteOnlyCell

    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet("Sheet")
    grid = [list(map(inert, row)) for row in rows]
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
