"""Ships in a sheet: gathering each ship's rows, and laying ships out again."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from data.files.columns import NOTES, Cell, Layout, Parts, Tell, Unread, heading_key
from data.files.documents import Path
from data.files.grids import Computed, Merged, Unreadable
from data.files.headers import Header
from data.files.validation import Locate, validate
from rules.game import BaseShipClass
from rules.names import fold, listed, loosely, numbered, split_list
from rules.refusal import Place, Refusal
from rules.systems import SYSTEMS

MAX_SHIPS = 500
BLANKS = {"", "-", "—", "–", "―", "ー", "n/a"}
DITTO = set(map(fold, ["〃", "″", '"', "”", "々", "同上", "上に同じ", "↑", "ditto"]))
TOTALS = {"total", "totals", "sum", "合計", "計"}
RESERVED = BLANKS | DITTO | TOTALS
"""A name that is one of these words is written with an apostrophe in front."""
FOOTNOTE = re.compile(r"[※*＊†#]|[(（]?注[0-9０-９]?[:：)）]|notes? ?:", re.IGNORECASE)
RULE = re.compile("[-:= ]*")
"""An empty row, or the line under the header of a Markdown table."""


class _Row(NamedTuple):
    number: int
    slot: int
    cells: dict[str, str]


@dataclass
class _Draft:
    """One ship's cells, and the rows and slots that they came from."""

    values: dict[str, Any] = field(default_factory=dict)
    parts: dict[str, list[dict[str, Any]]] = field(default_factory=dict)
    rows: dict[Path, tuple[int, int]] = field(default_factory=dict)
    elsewhere: dict[Path, tuple[str, Header, _Row]] = field(default_factory=dict)
    """The parts that have come from another sheet."""
    copies: int = 1


def _is_footnote(cells: list[str]) -> bool:
    """A comma can have split one."""
    first, *others = filter(None, cells)
    if first.startswith("※"):
        return not any(fold(cell).lstrip("+-")[:1].isdecimal() for cell in others)
    return bool(FOOTNOTE.match(first)) and not others


def _is_spare(header: Header, cells: list[str]) -> bool:
    """A row that formulas were filled down into: nothing that is read was typed, and it names nothing."""
    names = {"name", *(parts.name_column for parts in header.layout.parts)}
    read = [(key, cell) for key, cell in zip(header.keys, cells, strict=False) if key and cell]
    is_named = any(key in names and cell != "0" and not isinstance(cell, Unreadable) for key, cell in read)
    return bool(read) and all(isinstance(cell, Computed) for _, cell in read) and not is_named


def _body(header: Header, tell: Tell) -> Iterator[tuple[int, list[str]]]:
    """The rows that are about ships."""
    headings = [(index, heading_key(cell)) for index, cell in enumerate(header.cells) if header.keys[index]]
    width = max(index for index, cell in enumerate(header.cells, 1) if cell)
    for number, cells in enumerate(header.grid.filled()[header.row :], header.row + 1):
        if RULE.fullmatch("".join(cells)) or _is_spare(header, cells):
            continue
        if _is_footnote(cells):
            if not any(isinstance(cell, Merged) for cell in cells):
                tell(Unread(header.place(number), " ".join(filter(None, cells))))
        elif len(cells) > len(header.cells) and any(cells[width:]):
            raise Refusal("extra-cells").at(**header.grid.place(number, len(header.cells)))
        elif not all(heading_key("".join(cells[index : index + 1])) == name for index, name in headings):
            yield number, cells


def _reserved(text: str) -> bool:
    return fold(text).lstrip("'") in RESERVED


def _resolved(header: Header, body: list[tuple[int, list[str]]]) -> Iterator[tuple[int, dict[int, str]]]:
    """The cells that are read, by column. A ditto is the cell above, or in a ship's own column that ship's value."""
    name_at = header.keys.index("name") if "name" in header.keys else -1
    above: dict[int, str] | None = None
    for number, row in body:
        cells = {index: cell for index, cell in enumerate(row[: len(header.keys)]) if cell and header.keys[index]}
        if name_at not in cells:  # What was filled down past a ship's first row is not about the ship.
            own_keys = header.layout.ship
            cells = {at: c for at, c in cells.items() if not (isinstance(c, Computed) and header.keys[at] in own_keys)}
        for index, cell in cells.items():
            if isinstance(cell, Unreadable):
                raise Refusal("unreadable-cell", value=str(cell)).at(**header.cell_place(number, index))
            if fold(cell) in DITTO:
                if above is None:
                    raise Refusal("nothing-above", value=cell).at(**header.cell_place(number, index))
                cells[index] = str(above.get(index, ""))
        cells = {index: cell for index, cell in cells.items() if fold(cell) not in BLANKS}
        same_ship = above and cells.get(name_at, above.get(name_at)) == above.get(name_at)
        own = {index: cell for index, cell in (above or {}).items() if header.keys[index] in header.layout.ship}
        above = own | cells if same_ship else cells
        yield number, cells


def _rows(header: Header, body: list[tuple[int, list[str]]], tell: Tell) -> Iterator[_Row]:
    """Parts that stand side by side come as rows of their own."""
    for number, cells in _resolved(header, body):
        slots: dict[int, dict[str, str]] = {}
        for index, cell in cells.items():
            key = str(header.keys[index])
            values = slots.setdefault(header.slots[index], {})
            text = cell.removeprefix("'") if cell.startswith("'") and _reserved(cell) else cell
            values[key] = f"{values[key]}; {text}" if key in values else text
            if key == "name" and fold(cell) in TOTALS:
                raise Refusal("totals-row").at(**header.place(number, "name"))
        for slot in sorted(slots):
            values = header.layout.tidy(slots[slot])
            if note := values.pop(NOTES, ""):
                tell(Unread(header.place(number), note))
            if values:
                yield _Row(number, slot, values)


def _same(first: str, second: str) -> bool:
    plain = (fold(text).removeprefix("+").removesuffix(".0") for text in (first, second))
    return len(set(plain)) == 1


def _part(parts: Parts, values: dict[str, str]) -> dict[str, Any]:
    columns = (column for column in parts.columns if column in values)
    return {parts.key_of(column): parts.readers.get(column, str)(str(values[column])) for column in columns}


def _add_part(draft: _Draft, header: Header, row: _Row, parts: Parts) -> None:
    part = _part(parts, row.cells)
    others = draft.parts.setdefault(parts.key, [])
    if part in others and (parts.may_repeat or isinstance(row.cells.get(parts.name_column), Merged)):
        return
    if "name" in part and any(fold(other.get("name", "")) == fold(part["name"]) for other in others):
        raise Refusal("name-taken", name=part["name"][:40]).at(**header.place(row.number, parts.name_column, row.slot))
    draft.rows[parts.key, len(others)] = row.number, row.slot
    others.append(part)


def _add_row(draft: _Draft, header: Header, row: _Row) -> None:
    for key in row.cells.keys() & header.layout.ship:
        earlier = draft.values.setdefault(key, str(row.cells[key]))
        number, _ = draft.rows.setdefault((key,), (row.number, 0))
        if not _same(earlier, row.cells[key]):
            conflict = Refusal("conflicting-cell", value=row.cells[key][:40], earlier=earlier[:40], row=number)
            raise conflict.at(**header.place(row.number, key))
    for parts in header.layout.parts:
        if row.cells.keys() & parts.columns:
            _add_part(draft, header, row, parts)


def _is_another_alike(draft: _Draft, layout: Layout, row: _Row) -> bool:
    """A row that says all of a ship again, and nothing more, can only mean one more such ship."""
    if isinstance(row.cells["name"], Merged) or layout.strength not in row.cells:
        return False
    theirs = {parts.key: [_part(parts, row.cells)] for parts in layout.parts if row.cells.keys() & parts.columns}
    return theirs == draft.parts and all(parts.may_repeat for parts in layout.parts if parts.key in theirs)


def _drafts(header: Header, rows: Iterator[_Row]) -> list[_Draft]:
    drafts: dict[str, _Draft] = {}
    draft = None
    for row in rows:
        if "name" in row.cells:
            name = row.cells["name"]
            if fold(name) in drafts and not header.layout.parts and not isinstance(name, Merged):
                raise Refusal("name-taken", name=name[:40]).at(**header.place(row.number, "name"))
            draft = drafts.setdefault(fold(name), _Draft())
            draft.copies += bool(draft.values) and _is_another_alike(draft, header.layout, row)
        elif draft is None or not header.layout.parts:
            raise Refusal("missing-value").at(**header.place(row.number, "name"))
        _add_row(draft, header, row)
    if sum(draft.copies for draft in drafts.values()) > MAX_SHIPS:
        raise Refusal("too-many-ships", most=MAX_SHIPS)
    return list(drafts.values())


def _require_needs(draft: _Draft, layout: Layout, passed_over: list[str], locate: Locate) -> None:
    for parts in layout.parts:
        for index, part in enumerate(draft.parts.get(parts.key, [])):
            if parts.needs and parts.needs not in part and "name" in part:
                column = {"key": parts.needs, "japanese": layout.columns[parts.needs][0]}
                refusal = Refusal("value-elsewhere", name=part["name"][:40], names=listed(passed_over), **column)
                raise refusal.at(**locate((parts.key, index)))


def _validated(draft: _Draft, header: Header, passed_over: list[str]) -> BaseShipClass:
    layout = header.layout
    first_row, _ = draft.rows["name",]

    def locate(path: Path) -> Place:
        for parts in layout.parts:
            if path[:2] in draft.elsewhere and path[0] == parts.key:
                sheet, other, row = draft.elsewhere[path[:2]]
                return {"sheet": sheet} | other.place(row.number, parts.column_of(path[2]) if path[2:] else None)
            if len(path) > 1 and path[:2] in draft.rows and path[0] == parts.key:
                number, slot = draft.rows[path[:2]]
                return header.place(number, parts.column_of(path[2]) if path[2:] else None, slot)
        return header.place(draft.rows.get(path[:1], (first_row, 0))[0], path[0] if path else None)

    if passed_over:
        _require_needs(draft, layout, passed_over, locate)
    try:
        values = layout.assemble(draft.values, draft.parts)
    except Refusal as refusal:
        raise refusal.at(**header.place(first_row)) from None
    return validate(SYSTEMS[layout.system].ship_class, values, locate)


def _ignored_columns(header: Header, body: list[tuple[int, list[str]]]) -> list[str]:
    """One without a heading goes by its letter, if it holds anything."""
    used = {index for _, cells in body for index, cell in enumerate(cells) if cell}
    columns = enumerate(zip(header.cells, header.keys, strict=True))
    label = header.grid.label
    return [cell[:40] or label(index) for index, (cell, key) in columns if not key and (cell or index in used)]


def _join_owned(draft: _Draft, sheet: str, header: Header, row: _Row) -> None:
    """A part that the ship's own row has named gets its values here."""
    for parts in header.layout.parts:
        if part := _part(parts, row.cells):
            own = draft.parts.setdefault(parts.key, [])
            names = [fold(other.get("name", "")) for other in own]
            index = names.index(fold(part["name"])) if fold(part.get("name", "")) in filter(None, names) else len(own)
            if (parts.key, index) in draft.elsewhere:
                raise Refusal("name-taken", name=part["name"][:40]).at(**header.place(row.number, parts.name_column))
            own[index : index + 1] = [part | (own[index] if index < len(own) else {})]
            draft.elsewhere[parts.key, index] = sheet, header, row


def _join_by_ship(drafts: list[_Draft], sheet: str, header: Header, rows: Iterator[_Row], tell: Tell) -> bool:
    by_name = {loosely(draft.values["name"]): draft for draft in drafts}
    draft = None
    used = False
    for row in rows:
        if "name" in row.cells:
            draft = by_name.get(loosely(row.cells["name"]))
        if draft:
            _join_owned(draft, sheet, header, row)
            used = True
        else:
            tell(Unread(header.place(row.number), " ".join(row.cells.values())))
    return used


def _join_by_part(drafts: list[_Draft], sheet: str, header: Header, parts: Parts, rows: list[_Row]) -> bool:
    """For a table of all the weapons that there are. One cell of a ship's row may name several."""
    known = {loosely(row.cells[parts.name_column]): row for row in rows if parts.name_column in row.cells}
    used = False
    for draft in drafts:
        own = draft.parts.get(parts.key, [])
        for index, part in enumerate(own):  # It also meets those that it appends.
            first, *others = split_list(part.get("name", "")) or [""]
            if others and all(loosely(name) in known for name in (first, *others)):
                part["name"] = first
                own += [{"name": name} for name in others]
            if (row := known.get(loosely(part.get("name", "")))) and parts.needs not in part:
                own[index] = _part(parts, row.cells) | part
                draft.elsewhere[parts.key, index] = sheet, header, row
                used = True
    return used


def _join(drafts: list[_Draft], sheet: str, header: Header, tell: Tell) -> bool:
    """Take the weapons or crew of another sheet. False if it has nothing for these ships."""
    notes: list[Unread] = []
    try:
        rows = _rows(header, list(_body(header, notes.append)), notes.append)
        if "name" in header.keys:
            used = _join_by_ship(drafts, sheet, header, rows, notes.append)
        else:
            table = list(rows)
            used = any([_join_by_part(drafts, sheet, header, parts, table) for parts in header.layout.parts])  # noqa: C419
    except Refusal as refusal:
        raise refusal.at(sheet=sheet) from None
    for note in notes if used else ():
        tell(Unread(note.place | {"sheet": sheet}, note.text))
    return used


class Read(NamedTuple):
    ships: list[BaseShipClass]
    ignored_columns: list[str]
    ignored_sheets: list[str]
    hidden_rows: list[int]
    """They are read like any other, which their owner may not expect."""


def read_ships(header: Header, other_sheets: Mapping[str, Header | None], tell: Tell) -> Read:
    header.require_sound()
    body = list(_body(header, tell))
    ignored = _ignored_columns(header, body)
    drafts = _drafts(header, _rows(header, body, tell))
    of_parts = {name: own for name, other in other_sheets.items() if other and (own := other.of_parts(header.layout))}
    by_ship_first = sorted(of_parts, key=lambda name: "name" not in of_parts[name].keys)
    joined = [name for name in by_ship_first if _join(drafts, name, of_parts[name], tell)]
    designs = [_validated(draft, header, [*ignored, *other_sheets]) for draft in drafts]
    for name in joined:
        ignored += _ignored_columns(of_parts[name], [])
    ships: list[BaseShipClass] = []
    for draft, ship in zip(drafts, designs, strict=True):
        others = [other for other in (*designs, *ships) if other is not ship] if draft.copies > 1 else []
        names = numbered(ship.name, draft.copies, others)
        ships += [ship.model_copy(update={"name": name}, deep=draft.copies > 1) for name in names]
    hidden = [number for number, _ in body if number in header.grid.hidden]
    return Read(ships, ignored, [name for name in other_sheets if name not in joined], hidden)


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
        own = [_cell(layout, column, values.get(column)) for column in layout.ship]
        lists = layout.take_apart(values, japanese)
        for index in range(max([1, *(len(lists[parts.key]) for parts in layout.parts)])):
            row = own.copy()
            for parts in layout.parts:
                part = lists[parts.key][index] if index < len(lists[parts.key]) else {}
                row += [_cell(layout, column, part.get(parts.key_of(column))) for column in parts.columns]
            rows.append(row)
    columns = zip(layout.columns, zip(*rows, strict=True), strict=True)
    written = [cells for key, cells in columns if key not in layout.rare or any(c is not None for c in cells[1:])]
    return [list(row) for row in zip(*written, strict=True)]
