"""Finding a sheet's header, and what each of its columns holds."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import cached_property, lru_cache
from itertools import accumulate, pairwise, zip_longest

from data.files.columns import NOTES, Layout, heading_key
from data.files.grids import MAX_COLUMNS, Grid
from data.files.layouts import LAYOUTS
from rules.refusal import Place, Refusal

HEADER_WITHIN_ROWS = 50
ANY_NAME = {"name", "名前", "名称", "名"}
"""Headings that can as well stand over weapons or crew."""
REMARK = re.compile(r"[(\[【〔<](.*?)[)\]】〕>]")
OTHER_MEANING = {"not-a-choice", "not-yes-or-no", "bad-hex", "duplicate-key"}
"""As when "faction" holds the names of nations, and no sides."""
EACH_ROUND = re.compile("ラウンド|ターン|(per|a|/) ?(round|turn|r\\b)", re.IGNORECASE)
"""A remark that changes what its column means."""


@lru_cache(maxsize=1024)
def _spellings(heading: str) -> tuple[str, ...]:
    """As it is; without its brackets; without what they hold; and only what they hold."""
    whole = heading_key(heading)
    bare = REMARK.sub("", whole).partition("※")[0].rstrip(".")
    return whole, REMARK.sub(r"\1", whole), bare, *REMARK.findall(whole)[:1]


@dataclass
class Header:
    layout: Layout
    grid: Grid
    row: int
    """The last of its rows, counted from 1."""
    cells: list[str]
    groups: list[str]
    """What stands above each cell in a header of two rows."""
    doubted: tuple[int, ...] = ()

    def _loose_key(self, cell: str, group: str) -> str | None:
        if EACH_ROUND.search(cell):
            return None
        known = self.layout.loose_keys
        spellings = (heading_key(group + cell[:60]), *_spellings(cell[:60]))
        if key := next((known[spelling] for spelling in spellings if spelling in known), None):
            return key
        numbered = known.get(re.sub("[0-9]", "", spellings[3]))
        return numbered if self.layout.parts_of(numbered) else None

    @cached_property
    def exact_keys(self) -> list[str | None]:
        return [self.layout.keys.get(_spellings(cell[:60])[0]) if cell else None for cell in self.cells]

    @cached_property
    def keys(self) -> list[str | None]:
        keys = [None if index in self.doubted else key for index, key in enumerate(self.exact_keys)]
        for index, (cell, group) in enumerate(zip_longest(self.cells, self.groups, fillvalue="")):
            if cell and not keys[index] and index not in self.doubted:
                key = self._loose_key(cell, group)
                numbered = self.layout.parts_of(key) and re.search(r"\d|[①-⑧]", cell)
                if key not in self.exact_keys or key == "name" or numbered:
                    keys[index] = key
        self._hand_out_names(keys)
        return keys

    def _hand_out_names(self, keys: list[str | None]) -> None:
        """Beside the ship's name, a plain "name" is that of whatever its neighbours describe."""
        headed = set(keys)
        names = [index for index, key in enumerate(keys) if key == "name"]
        plain = [index for index in names if _spellings(self.cells[index][:60])[2] in ANY_NAME]
        for index in plain[1:] if plain == names else plain:
            neighbours = [*filter(None, keys[index + 1 :])][:1] + [*filter(None, keys[:index])][-1:]
            parts = next(filter(None, map(self.layout.parts_of, neighbours)), None)
            if parts and parts.name_column not in headed:
                keys[index] = parts.name_column
        if any(keys[index] == self.exact_keys[index] for index in names):
            for index in names:
                if keys[index] == "name":
                    keys[index] = self.exact_keys[index]

    def doubting(self, refusal: Refusal) -> "Header | None":
        """Without the column of this fault, if that shows its loose heading to mean something else here."""
        for index, cell in enumerate(self.cells):
            columns = {self.grid.place(1, index, heading)[self.grid.across] for heading in (cell, "")}
            is_rare = self.keys[index] in self.layout.rare
            loose = self.keys[index] and (is_rare or not self.exact_keys[index])
            means_other = refusal.code in OTHER_MEANING or (is_rare and refusal.code == "not-a-number")
            if loose and means_other and refusal.place.get(self.grid.across) in columns:
                return replace(self, doubted=(*self.doubted, index))
        return None

    @cached_property
    def slots(self) -> list[int]:
        """Parts can stand side by side, as "weapon 1" and "weapon 2" do. This is which of them a column is about."""
        slots = [0] * len(self.keys)
        for parts in self.layout.parts:
            for index, names in enumerate(accumulate(key == parts.name_column for key in self.keys)):
                if self.keys[index] in parts.columns:
                    slots[index] = max(0, names - 1)
        return slots

    @property
    def complete(self) -> bool:
        return "name" in self.keys and self.layout.strength in self.keys

    def of_parts(self, layout: Layout) -> "Header | None":
        """As the header of a sheet that holds only this game's weapons or crew, if it can be that."""
        header = replace(self, layout=layout)
        kinds = {parts.key: parts for key in header.keys if (parts := layout.parts_of(key))}
        if len(kinds) != 1 or layout.strength in header.keys:
            return None
        (parts,) = kinds.values()
        if parts.name_column not in header.keys and "name" in header.keys:
            header.keys[header.keys.index("name")] = parts.name_column
        return header if parts.name_column in header.keys else None

    @property
    def surely_ships(self) -> tuple[bool, bool]:
        """A sheet of characters or weapons can have a name and something like a strength too."""
        others = set(self.keys) & self.layout.ship.keys() - {"name", self.layout.strength}
        return self.layout.strength in self.exact_keys, bool(others)

    @cached_property
    def fit(self) -> tuple[bool, int, bool]:
        return self.complete, len(set(self.keys) - {None, NOTES}), self.layout.strength in self.exact_keys

    def cell_place(self, row: int, column: int) -> Place:
        return self.grid.place(row, column, self.cells[column])

    def place(self, row: int, key: str | int | None = None, slot: int = 0) -> Place:
        for index, column in enumerate(zip(self.keys, self.slots, strict=True)):
            if key and column == (key, slot):
                return self.cell_place(row, index)
        return self.grid.place(row)

    def require_sound(self) -> None:
        layout = self.layout
        keys = self.keys
        absent = [
            name
            for name, key in layout.keys.items()
            if key not in keys and key not in {*layout.exact_only, *layout.rare}
        ]
        columns = list(zip(keys, self.slots, strict=True))
        for index, (cell, key) in enumerate(zip(self.cells, keys, strict=True)):
            place = self.grid.place(self.row, index)
            if key and key != NOTES and columns.index(columns[index]) != index:
                raise Refusal("duplicate-key", key=cell[:40]).at(**place)
            # Ignoring a misspelt column would quietly leave its values at 0.
            if cell and not key and (near := get_close_matches(heading_key(cell[:40]), absent, n=1, cutoff=0.8)):
                raise Refusal("near-key", key=cell[:40], suggestion=layout.keys[near[0]]).at(**place)
        for needed in ("name", layout.strength):
            if needed not in keys:
                missing = Refusal("missing-column", key=needed, japanese=layout.columns[needed][0])
                raise missing.at(**self.place(self.row))


def _candidates(grid: Grid) -> Iterator[tuple[int, list[str], list[str]]]:
    """Each row alone, and then each with the one above it."""
    rows = grid.top(HEADER_WITHIN_ROWS).filled()
    for number, cells in enumerate(rows, 1):
        yield number, cells, []
    for number, (upper, lower) in enumerate(pairwise(rows), 2):
        if any(upper) and any(lower) and not any(cell.isdecimal() for cell in lower):
            pairs = list(zip_longest(upper, lower, fillvalue=""))
            groups = [above for above, _ in pairs]
            for index in range(1, len(groups)):
                groups[index] = groups[index] or groups[index - 1]
            yield number, [below or above for above, below in pairs], groups


def _best(grid: Grid) -> Header | None:
    headers = (Header(layout, grid, *candidate) for candidate in _candidates(grid) for layout in LAYOUTS.values())
    return max((header for header in headers if header.fit[1] >= 2), key=lambda header: header.fit, default=None)


def find_header(grid: Grid) -> Header | None:
    """The row with the most known headings, which title rows may come before. Else such a column."""
    header = _best(grid)
    if (header is None or not header.complete) and not any(map(any, grid.rows[MAX_COLUMNS:])):
        turned = _best(grid.top(MAX_COLUMNS).on_its_side())
        return turned if turned and turned.complete else header
    return header
