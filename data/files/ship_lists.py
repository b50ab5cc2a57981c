"""A list of ships, in whichever format it comes."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import PurePath

from data.files import grids, sheets
from data.files.documents import Path, read_document
from data.files.encoding import decode
from data.files.layouts import LAYOUTS
from data.files.text_formats import TEXT_FORMATS
from data.files.validation import validate
from rules.game import BaseShipClass
from rules.names import require_distinct
from rules.refusal import Refusal
from rules.systems import SYSTEMS

MAX_SHIPS = 500
DOCUMENT_SUFFIXES = {".yaml", ".yml", ".json"}


@dataclass
class ShipList:
    system: str
    ships: Sequence[BaseShipClass]
    ignored_columns: list[str] = field(default_factory=list)


def _from_grid(grid: grids.Grid, header: sheets.Header) -> ShipList:
    return ShipList(header.layout.system, *sheets.read_ships(grid, header))


def _from_workbook(raw: bytes) -> ShipList:
    found = {name: (grid, h) for name, grid in grids.workbook_grids(raw).items() if (h := sheets.find_header(grid))}
    if len(found) > 1:
        raise Refusal("several-sheets", names=", ".join(found))
    if not found:
        raise Refusal("no-header")
    return _from_grid(*found.popitem()[1])


def _from_delimited(raw: bytes) -> ShipList | Refusal:
    splits = list(grids.delimited_grids(raw))
    found = [(grid, h) for grid in splits if not isinstance(grid, Refusal) and (h := sheets.find_header(grid))]
    if found:
        return _from_grid(*max(found, key=lambda pair: pair[1].fit))
    return splits[0] if isinstance(splits[0], Refusal) else Refusal("no-header")


def _from_document(raw: bytes) -> ShipList:
    """A list of ships, one ship, or anything with a `ships` key, such as a scenario."""
    document = read_document(raw)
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
    if grids.is_workbook(raw):
        return _from_workbook(raw)
    suffix = PurePath(filename).suffix.lower()
    text = decode(raw)
    if not text.strip():
        raise Refusal("empty-file")
    if suffix in DOCUMENT_SUFFIXES:
        return _from_document(raw)
    if isinstance(sheet := _from_delimited(raw), ShipList):
        return sheet
    for text_format in TEXT_FORMATS:
        if text_format.recognizes(text):
            return ShipList(text_format.system, text_format.read(text))
    if suffix in {".csv", ".tsv"}:
        raise sheet
    return _from_document(raw)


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
    return grids.write_xlsx(rows) if suffix == "xlsx" else grids.write_csv(rows)
