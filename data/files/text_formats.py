"""The ways of writing ships as plain text that belong to one game."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from data.files import star_heroes_sheet, stat_block
from data.files.columns import Tell
from rules.game import BaseShipClass


class TextFormat(NamedTuple):
    system: str
    recognizes: Callable[[str], bool]
    read: Callable[[str, Tell], Sequence[BaseShipClass]]


TEXT_FORMATS = [
    TextFormat(star_heroes_sheet.LAYOUT.system, stat_block.looks_like_stat_blocks, stat_block.read_stat_blocks),
]
