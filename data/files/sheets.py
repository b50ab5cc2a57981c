"""Ships in a sheet: finding the header, gathering each ship's rows, and laying ships out again."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Any

from data.files.columns import Cell, Layout, Parts, heading_key
from data.files.documents import Path
from data.files.grids import Grid, Unreadable, column_letter
from data.files.layouts import LAYOUTS
from data.files.validation import validate
from rules.game import BaseShipClass
from rules.names import fold
from rules.refusal import Place, Refusal
from rules.systems import SYSTEMS

HEADER_WITHIN_ROWS = 50
BLANKS = {"", "-", "—", "–", "―", "ー", "n/a"}
DITTO = {"〃", "同上"}
TOTALS = {"total", "totals", "sum", "合計", "計"}
RESERVED = BLANKS | DITTO | TOTALS
"""A name that is one of these words is written with an apostrophe in front."""


@dataclass
class Header:
    layout: Layout
    row: int
    cells: list[str]

    @property
    def keys(self) -> list[str | None]:
        return [self.layout.keys.get(heading_key(cell)) for cell in self.cells]

    @property
    def fit(self) -> tuple[int, bool]:
        return len(set(self.keys) - {None}), self.layout.strength in self.keys

    def place(self, row: int, key: str | int | None) -> Place:
        if key is None or key not in self.keys:
            return {"row": row}
        index = self.keys.index(str(key))
        return {"row": row, "column": f"{column_letter(index)} ({self.cells[index]})"}


@dataclass
class _Draft:
    """One ship's cells, and the rows that they came from."""

    values: dict[str, Any] = field(default_factory=dict)
    parts: dict[str, list[dict[str, Any]]] = field(default_factory=dict)
    rows: dict[Path, int] = field(default_factory=dict)


def find_header(grid: Grid) -> Header | None:
    """The row with the most known headings, which title rows may come before."""
    rows = enumerate(grid[:HEADER_WITHIN_ROWS], 1)
    headers = [Header(layout, number, cells) for number, cells in rows for layout in LAYOUTS.values()]
    return max((header for header in headers if header.fit[0] >= 2), key=lambda header: header.fit, default=None)


def _ignored_columns(header: Header) -> list[str]:
    keys = header.keys
    layout = header.layout
    absent = [spelling for spelling, key in layout.keys.items() if key not in keys and key not in layout.exact_only]
    for index, (cell, key) in enumerate(zip(header.cells, keys, strict=True)):
        place: Place = {"row": header.row, "column": column_letter(index)}
        if key and keys.index(key) != index:
            raise Refusal("duplicate-key", key=cell).at(**place)
        # Ignoring a misspelt column would quietly leave its values at 0.
        if not key and (near := get_close_matches(heading_key(cell)[:40], absent, n=1, cutoff=0.8)):
            raise Refusal("near-key", key=cell[:40], suggestion=layout.keys[near[0]]).at(**place)
    for needed in ("name", layout.strength):
        if needed not in keys:
            raise Refusal("missing-column", key=needed, japanese=layout.columns[needed][0]).at(row=header.row)
    return [cell[:40] for cell, key in zip(header.cells, keys, strict=True) if cell and not key]


def _reserved(text: str) -> bool:
    return fold(text).lstrip("'") in RESERVED


def _rows(grid: Grid, header: Header) -> Iterator[tuple[int, dict[str, str]]]:
    keys = header.keys
    width = max(index for index, cell in enumerate(header.cells, 1) if cell)
    for number, cells in enumerate(grid[header.row :], header.row + 1):
        if len(cells) > len(keys) and any(cells[width:]):
            raise Refusal("extra-cells").at(row=number, column=column_letter(len(keys)))
        values = {key: cell for key, cell in zip(keys, cells, strict=False) if key and fold(cell) not in BLANKS | DITTO}
        for key, cell in values.items():
            if isinstance(cell, Unreadable):
                raise Refusal("unreadable-cell", value=str(cell)).at(**header.place(number, key))
        if fold(values.get("name", "")) in TOTALS:
            raise Refusal("totals-row").at(**header.place(number, "name"))
        if values and Header(header.layout, number, cells).keys[:width] != keys[:width]:
            yield number, {key: cell.removeprefix("'") if _reserved(cell) else cell for key, cell in values.items()}


def _same(first: str, second: str) -> bool:
    plain = (fold(text).removeprefix("+").removesuffix(".0") for text in (first, second))
    return len(set(plain)) == 1


def _part(parts: Parts, values: dict[str, str]) -> dict[str, Any]:
    part = {}
    for column in parts.columns:
        if column in values and (value := parts.readers.get(column, str)(values[column])) is not None:
            part[parts.key_of(column)] = value
    return part


def _add_row(draft: _Draft, header: Header, number: int, values: dict[str, str]) -> None:
    for key in values.keys() & header.layout.ship:
        earlier = draft.values.setdefault(key, values[key])
        row = draft.rows.setdefault((key,), number)
        if not _same(earlier, values[key]):
            conflict = Refusal("conflicting-cell", value=values[key][:40], earlier=earlier[:40], row=row)
            raise conflict.at(**header.place(number, key))
    for parts in header.layout.parts:
        if values.keys() & parts.columns:
            _add_part(draft, header, number, parts, _part(parts, values))


def _add_part(draft: _Draft, header: Header, number: int, parts: Parts, part: dict[str, Any]) -> None:
    others = draft.parts.setdefault(parts.key, [])
    if parts.may_repeat and part in others:
        return
    if "name" in part and any(fold(other.get("name", "")) == fold(part["name"]) for other in others):
        raise Refusal("name-taken", name=part["name"][:40]).at(**header.place(number, parts.name_column))
    draft.rows[parts.key, len(others)] = number
    others.append(part)


def _validated(draft: _Draft, header: Header) -> BaseShipClass:
    layout = header.layout

    def locate(path: Path) -> Place:
        for parts in layout.parts:
            if len(path) > 1 and path[:2] in draft.rows and path[0] == parts.key:
                return header.place(draft.rows[path[:2]], parts.column_of(path[2]) if path[2:] else None)
        return header.place(draft.rows.get(path[:1], draft.rows["name",]), path[0] if path else None)

    try:
        values = layout.assemble(draft.values, draft.parts)
    except Refusal as refusal:
        raise refusal.at(row=draft.rows["name",]) from None
    return validate(SYSTEMS[layout.system].ship_class, values, locate)


def read_ships(grid: Grid, header: Header) -> tuple[list[BaseShipClass], list[str]]:
    """The ships, and the headings of the columns that were ignored."""
    ignored = _ignored_columns(header)
    drafts: dict[str, _Draft] = {}
    draft = None
    for number, values in _rows(grid, header):
        if "name" in values:
            if fold(values["name"]) in drafts and not header.layout.parts:
                raise Refusal("name-taken", name=values["name"][:40]).at(**header.place(number, "name"))
            draft = drafts.setdefault(fold(values["name"]), _Draft())
        elif draft is None or not header.layout.parts:
            raise Refusal("missing-value").at(**header.place(number, "name"))
        _add_row(draft, header, number, values)
    return [_validated(draft, header) for draft in drafts.values()], ignored


def _cell(layout: Layout, column: str, value: Any) -> Cell:
    if value is None or value is False:
        return None
    if value is True:
        return "yes"
    cell: Cell = layout.writers[column](value) if column in layout.writers else value
    return f"'{cell}" if isinstance(cell, str) and _reserved(cell) else cell


def lay_out(layout: Layout, ships: Sequence[BaseShipClass], *, japanese: bool) -> list[list[Cell]]:
    rows: list[list[Cell]] = [[names[0] if japanese else key for key, names in layout.columns.items()]]
    for ship in ships:
        values = ship.model_dump()
        own = [_cell(layout, column, values[column]) for column in layout.ship]
        lists = layout.take_apart(values, japanese)
        for index in range(max([1, *(len(lists[parts.key]) for parts in layout.parts)])):
            row = own.copy()
            for parts in layout.parts:
                part = lists[parts.key][index] if index < len(lists[parts.key]) else {}
                row += [_cell(layout, column, part.get(parts.key_of(column))) for column in parts.columns]
            rows.append(row)
    return rows
