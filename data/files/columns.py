"""How a game describes its ship sheet to the readers and writers that all games share."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from rules.names import fold
from rules.refusal import Place

Cell = str | int | None
Headings = dict[str, tuple[str, ...]]
"""Each column's key, with its Japanese heading and then any other spellings."""
NOTES = "notes"
"""The key of a column of remarks. A sheet can have several."""


class Unread(NamedTuple):
    """A note or a line that was not understood, or only in part."""

    place: Place
    text: str


Tell = Callable[[Unread], object]


def heading_key(heading: str) -> str:
    return fold(heading).replace(" ", "").replace("_", "").replace("-", "").strip("*:#")


@dataclass(frozen=True)
class Parts:
    """Things of which a ship has several, each in a row of its own."""

    key: str
    """Of the ship's list of them."""
    name_column: str
    columns: Headings
    readers: Mapping[str, Callable[[str], object]] = field(default_factory=dict)
    """For cells that need more than validation gives them."""
    prefix: str = ""
    """What a column's key has in front of the part's own key, if it needs telling from the ship's."""
    may_repeat: bool = False
    """Whether the same cells in another row are the same part, as a ship's own cells are."""
    needs: str | None = None
    """A column without which the part is useless, so that its value is probably in one that was ignored."""

    def key_of(self, column: str) -> str:
        return "name" if column == self.name_column else column.removeprefix(self.prefix)

    def column_of(self, key: str | int) -> str | None:
        return next((column for column in self.columns if self.key_of(column) == key), None)


Rows = Mapping[str, list[dict[str, Any]]]
"""A ship's parts, by the key of each kind."""


def _parts_as_lists(cells: dict[str, Any], rows: Rows) -> dict[str, Any]:
    return cells | dict(rows)


def _lists_as_parts(ship: dict[str, Any], _japanese: bool) -> Rows:
    return ship


def _as_they_are(cells: dict[str, str]) -> dict[str, str]:
    return cells


@dataclass(frozen=True)
class Layout:
    system: str
    strength: str
    """The column that only this game's ships need."""
    ship: Headings
    words: Mapping[str, tuple[str, ...]]
    """The game's fixed values, with the other ways in which people write them."""
    parts: tuple[Parts, ...] = ()
    writers: Mapping[str, Callable[[Any], Cell]] = field(default_factory=dict)
    """For values that do not go into a cell as they are."""
    assemble: Callable[[dict[str, Any], Rows], dict[str, Any]] = _parts_as_lists
    """A ship from its own cells and its parts, each of which keeps its place in its list."""
    take_apart: Callable[[dict[str, Any], bool], Rows] = _lists_as_parts
    """The parts to write for a ship, in Japanese or not."""
    exact_only: Collection[str] = ()
    """Columns that sheets have long done without, so that a heading like one of them is just another column."""
    rare: Collection[str] = ()
    """Columns that are written only if they hold something, and passed over if they hold something else."""
    synonyms: Headings = field(default_factory=dict)
    """Looser headings. They count only where no column has the key's own."""
    tidy: Callable[[dict[str, str]], dict[str, str]] = _as_they_are
    """A row's cells as they were meant. What it leaves under `NOTES` was not understood."""

    @cached_property
    def columns(self) -> Headings:
        return self.ship | {key: names for parts in self.parts for key, names in parts.columns.items()}

    @cached_property
    def keys(self) -> dict[str, str]:
        return {heading_key(name): key for key, names in self.columns.items() for name in (key, *names)}

    @cached_property
    def loose_keys(self) -> dict[str, str]:
        return {heading_key(name): key for key, names in self.synonyms.items() for name in names} | self.keys

    def parts_of(self, column: str | None) -> Parts | None:
        return next((parts for parts in self.parts if column in parts.columns), None)
