"""A character in CCFOLIA's clipboard form, which Japanese sheet sites give."""

import re
from dataclasses import dataclass, field
from typing import Any

from pydantic import BaseModel, Field

from data.files.columns import heading_key
from data.files.documents import Path, read_document
from data.files.encoding import decode
from data.files.star_heroes_values import number
from data.files.validation import validate
from data.files.workbooks import is_workbook
from rules.game import TypedName
from rules.names import visible
from rules.refusal import Place, Refusal
from rules.star_heroes.checks import ABILITIES, CHECK_KEYS
from rules.star_heroes.ships import VITALS, Character

MOST_ENTRIES = 500
KIND = re.compile(r"""["']?kind["']?\s*:\s*["']character["']""", re.IGNORECASE)
ABILITY_LABELS = {label: ability for ability, name in ABILITIES.items() for label in (ability, name)}
CHECK_LABELS = {
    label + ending: CHECK_KEYS[ability]
    for label, ability in ABILITY_LABELS.items()
    for ending in ("check", "判定値", "の判定値", "判定", "チェック")
}
UNUSED = ("memo", "commands", "initiative")
"""What a player might expect to come along. The other keys only place a token on CCFOLIA's table."""


class _Entry(BaseModel, coerce_numbers_to_str=True, str_strip_whitespace=True):
    label: str = ""
    value: str = ""
    max: str = ""


class _Data(BaseModel, coerce_numbers_to_str=True):
    name: TypedName
    status: list[_Entry] = Field(default_factory=list, max_length=MOST_ENTRIES)
    params: list[_Entry] = Field(default_factory=list, max_length=MOST_ENTRIES)


class _Clipboard(BaseModel):
    data: _Data


@dataclass
class Imported:
    """Only the values that the sheet gives, so that a second import leaves the others alone."""

    name: str
    values: dict[str, str] = field(default_factory=dict)
    places: dict[str, Place] = field(default_factory=dict)
    not_understood: list[str] = field(default_factory=list)

    def take(self, key: str, value: str, label: str) -> None:
        if self.values.setdefault(key, value) != value:
            raise Refusal("duplicate-key", key=label[:40])
        self.places[key] = {"key": label[:40]}

    def locate(self, path: Path) -> Place:
        return self.places.get(str(path[0]), {}) if path else {}


def is_character(raw: bytes) -> bool:
    return not is_workbook(raw) and bool(KIND.search(decode(raw)))


def _is_dice(value: str) -> bool:
    try:
        validate(Character, {"name": "-", "body_check": value})
    except Refusal:
        return False
    return True


def _take_param(found: Imported, entry: _Entry) -> bool:
    """Dice beside an ability are its check value."""
    label = heading_key(entry.label)
    ability = ABILITY_LABELS.get(label)
    if ability and re.fullmatch("[-+]?[0-9]+", number(entry.value)):
        found.take(ability, number(entry.value), entry.label)
    elif (key := CHECK_KEYS[ability] if ability else CHECK_LABELS.get(label)) and _is_dice(entry.value):
        found.take(key, entry.value, entry.label)
    else:
        return False
    return True


def _take_status(found: Imported, entry: _Entry) -> bool:
    """To CCFOLIA, a maximum of 0 is none."""
    vital = heading_key(entry.label)
    if vital not in VITALS:
        return False
    if entry.value:
        found.take(vital, entry.value, entry.label)
    if entry.max.strip("0"):
        found.take(f"max_{vital}", entry.max, entry.label)
    return True


def read_character(raw: bytes) -> Imported:
    document = read_document(raw, named_json=True)
    data = validate(_Clipboard, document.value, document.place).data
    found = Imported(visible(data.name))
    for entry in (*data.status, *data.params):
        if (entry.value or entry.max) and not (_take_status(found, entry) or _take_param(found, entry)):
            found.not_understood.append(" ".join(f"{entry.label[:20]} {entry.value[:20]}".split()))
    given: dict[str, Any] = document.value["data"]
    found.not_understood += [key for key in UNUSED if given.get(key)]
    return found
