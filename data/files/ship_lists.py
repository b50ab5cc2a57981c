"""A list of ships, in whichever format it comes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import PurePath

from data.files import grids, sheets, star_heroes_sheet, stat_block, workbooks
from data.files.columns import Unread
from data.files.documents import Path, read_document
from data.files.encoding import decode, unfenced
from data.files.headers import Header, find_header
from data.files.layouts import LAYOUTS
from data.files.sheets import MAX_SHIPS
from data.files.validation import validate
from rules.game import BaseShipClass
from rules.names import require_distinct
from rules.refusal import Refusal
from rules.systems import SYSTEMS

DOCUMENT_SUFFIXES = {".yaml", ".yml", ".json"}


@dataclass
class ShipList:
    system: str
    ships: Sequence[BaseShipClass]
    ignored_columns: list[str] = field(default_factory=list)
    ignored_sheets: list[str] = field(default_factory=list)
    unread: list[Unread] = field(default_factory=list)
    hidden_rows: list[int] = field(default_factory=list)


def _from_sheet(header: Header, other_sheets: Mapping[str, Header | None]) -> ShipList:
    unread: list[Unread] = []
    try:
        read = sheets.read_ships(header, other_sheets, unread.append)
    except Refusal as refusal:
        if "sheet" not in refusal.place and (narrower := header.doubting(refusal)):
            return _from_sheet(narrower, other_sheets)
        raise
    unread.sort(key=lambda note: (note.place.get("sheet", ""), note.place.get("row", 0)))
    return ShipList(
        header.layout.system, read.ships, read.ignored_columns, read.ignored_sheets, unread, read.hidden_rows
    )


def _from_text(text: str) -> ShipList | None:
    if not stat_block.looks_like_stat_blocks(text):
        return None
    unread: list[Unread] = []
    return ShipList(star_heroes_sheet.LAYOUT.system, stat_block.read_stat_blocks(text, unread.append), unread=unread)


def _from_workbook(raw: bytes) -> ShipList:
    """The one sheet that holds ships. If none does, the likeliest says what it lacks."""
    book = workbooks.workbook_grids(raw)
    headers = {name: header for name, grid in book.items() if (header := find_header(grid))}
    if complete := {name: header.surely_ships for name, header in headers.items() if header.complete}:
        name, *rivals = [name for name in complete if complete[name] == max(complete.values())]
        if rivals:
            raise Refusal("several-sheets", names=", ".join([name, *rivals]))
    else:
        for name, grid in book.items():
            if found := _from_text(grid.text()):
                found.ignored_sheets = [other for other in book if other != name]
                return found
        if not headers:
            raise Refusal("no-header")
        name = max(headers, key=lambda name: headers[name].fit)
    try:
        return _from_sheet(headers[name], {other: headers.get(other) for other in book if other != name})
    except Refusal as refusal:
        raise refusal.at(sheet=name) if len(book) > 1 else refusal from None


def _from_lines(text: str, *, must_be_sheet: bool) -> ShipList | None:
    """A sheet, else stat blocks, which a spreadsheet may have saved with its commas."""
    splits = list(grids.delimited_grids(text))
    headers = [header for grid in splits if isinstance(grid, grids.Grid) and (header := find_header(grid))]
    header = max(headers, key=lambda header: header.fit, default=None)
    if header and header.complete and not header.grid.turned:
        return _from_sheet(header, {})
    by_commas = splits[0]
    if isinstance(by_commas, grids.Grid) and must_be_sheet and ",\n" in text:
        text = by_commas.text()
    if found := _from_text(text):
        return found
    if header:
        return _from_sheet(header, {})
    if must_be_sheet:
        raise by_commas if isinstance(by_commas, Refusal) else Refusal("no-header")
    return None


def _from_document(raw: bytes, suffix: str) -> ShipList:
    """A list of ships, one ship, or anything with a `ships` key, such as a scenario."""
    document = read_document(raw, named_json=suffix == ".json")
    entries = document.value
    under: Path = ()
    if isinstance(entries, dict) and "ships" in entries:
        entries = entries["ships"]
        under = ("ships",)
    paths: list[Path]
    if isinstance(entries, dict):
        entries = [entries]
        paths = [under]
    elif isinstance(entries, list):
        paths = [(*under, index) for index in range(len(entries))]
    else:
        raise Refusal("no-header")
    if len(entries) > MAX_SHIPS:
        raise Refusal("too-many-ships", most=MAX_SHIPS)
    keys = {key for entry in entries if isinstance(entry, dict) for key in entry}
    rules = max(SYSTEMS.values(), key=lambda rules: len(keys & rules.ship_class.model_fields.keys()))
    ships = [validate(rules.ship_class, e, document.under(*path)) for e, path in zip(entries, paths, strict=True)]
    return ShipList(rules.system, ships)


def _read(raw: bytes, filename: str) -> ShipList:
    if workbooks.is_workbook(raw):
        return _from_workbook(raw)
    suffix = PurePath(filename).suffix.lower()
    text = unfenced(decode(raw))
    if not text.strip():
        raise Refusal("empty-file")
    found = None if suffix in DOCUMENT_SUFFIXES else _from_lines(text, must_be_sheet=suffix in {".csv", ".tsv"})
    return found or _from_document(raw, suffix)


def read_ship_list(raw: bytes, filename: str) -> ShipList:
    found = _read(raw, filename)
    if not found.ships:
        raise Refusal("no-ships")
    if len(found.ships) > MAX_SHIPS:
        raise Refusal("too-many-ships", most=MAX_SHIPS)
    require_distinct(found.ships)
    return found


def write_ship_list(ships: ShipList, suffix: str, *, japanese: bool) -> bytes:
    rows = sheets.lay_out(LAYOUTS[ships.system], ships.ships, japanese=japanese)
    return workbooks.write_xlsx(rows) if suffix == "xlsx" else grids.write_csv(rows)
