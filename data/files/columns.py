"""How a game describes its ship sheet to the readers and writers that all games share."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from rules.names import fold

Cell = str | int | None
Headings = dict[str, tuple[str, ...]]
"""Each column's key, with its Japanese heading and then any other spellings."""


def heading_key(heading: str) -> str:
    return fold(heading).replace(" ", "").replace("_", "").replace("-", "").strip("*:#")


@dataclass(frozen=True)
class Parts:
    """Things of which a ship has several, each in a row of its own."""

    key: str
    """Of the ship's list of them."""
    name_column: str
    columns: Headings
    readers: Mapping[str, Callable[[str], str | None]]
    """For cells that need more than validation gives them. None stands for an empty cell."""

    def key_of(self, column: str) -> str:
        return "name" if column == self.name_column else column


@dataclass(frozen=True)
class Layout:
    system: str
    strength: str
    """The column that only this game's ships need."""
    ship: Headings
    words: Mapping[str, tuple[str, ...]]
    """The game's fixed values, with the other ways in which people write them."""
    parts: Parts | None = None
    writers: Mapping[str, Callable[[Any], Cell]] = field(default_factory=dict)
    """For values that do not go into a cell as they are."""

    @cached_property
    def columns(self) -> Headings:
        return self.ship | self.parts.columns if self.parts else self.ship

    @cached_property
    def keys(self) -> dict[str, str]:
        return {heading_key(name): key for key, names in self.columns.items() for name in (key, *names)}
