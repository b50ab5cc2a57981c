"""The lines of a stat block that give its weapons."""

import re
from itertools import zip_longest
from typing import Any

from data.files.columns import NOTES, heading_key
from data.files.specials import read_weapon_note
from data.files.star_heroes_sheet import LAYOUT, SPECIALS, WEAPONS
from data.files.star_heroes_values import number, plain
from data.files.validation import MEANINGS
from rules.names import fold

COLUMNS = ("weapon", "damage", "accuracy")
HEADINGS = {name: key for name, key in LAYOUT.loose_keys.items() if key in WEAPONS.columns or key == NOTES}
HEADINGS |= dict.fromkeys(("name", "名称", "名前"), "weapon")
SPACED = re.compile(
    r"(.+?) +([\dd(](?:[-+*×x/\dd()]|[kd][hl]|max|min| [-+*×/] )*) +([-+±]?\d+)(?:(?: +|(?=\())(.*))?", re.IGNORECASE
)
TELLTALE = re.compile(r"(?<![a-z])(\dd|d[\d×x*+])(?![a-z])|\s[-+±]\d", re.IGNORECASE)
"""Dice, or a number with a sign: what a weapon has, and a description seldom does."""


def headings_in(line: str) -> list[str]:
    """The keys of a line like "※武装" or "名称 攻撃力 命中修正 備考". Any other line has none."""
    for words in (re.split("[\t|]", plain(line)), plain(line).split()):
        keys = [HEADINGS.get(heading_key(word).strip("※■●◆【】[]")) for word in words if word.strip()]
        if None not in keys:
            return list(filter(None, keys))
    return []


def cells_in(line: str, headings: list[str]) -> list[str] | None:
    """Several tabs together only line the cells up, unless that makes just as many cells as there are headings."""
    trimmed = line.strip(" |｜")
    cells = re.split("\t" if "\t" in trimmed else "[|｜]", trimmed)
    if "\t" in trimmed and len(cells) != len(headings):
        cells = list(filter(None, cells))
    if len(cells) >= len(COLUMNS):
        return [cell.strip() for cell in cells]
    spaced = SPACED.fullmatch(" ".join(plain(line).replace("|", " ").split()))
    return list(spaced.groups("")) if spaced else None


def _as_a_clause(key: str, cell: str) -> str:
    """A cell under a heading of its own, as a note would say it."""
    if key not in SPECIALS:
        return cell
    if not cell.strip("-—–ー"):
        return ""
    if key == "area":
        return {"true": key, "false": ""}.get(MEANINGS.get(fold(cell), fold(cell)), cell)
    return f"{SPECIALS[key]}: {cell}"


def weapon_from(cells: list[str], headings: list[str]) -> tuple[dict[str, Any], str]:
    """Its values, and its note if that was not understood. Without headings, cells after the third are the note."""
    labelled = list(zip_longest(headings if set(COLUMNS) <= set(headings) else COLUMNS, cells, fillvalue=""))
    row = dict(labelled)
    note = "; ".join(_as_a_clause(key, cell) for key, cell in labelled if cell and key not in COLUMNS)
    special, understood = read_weapon_note(note)
    accuracy = number(row["accuracy"]) if row["accuracy"].strip("-—–ー") else 0
    values = {"name": row["weapon"], "damage": row["damage"], "accuracy": accuracy, **special}
    return values, "" if understood else note
