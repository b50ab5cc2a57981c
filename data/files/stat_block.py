"""Star Heroes ships as the game's site lays them out, with Japanese or English labels."""

import re
import unicodedata
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Any

from data.files.documents import Path
from data.files.star_heroes_sheet import LAYOUT, crew_from
from data.files.validation import field_of, validate
from rules.names import nearest
from rules.refusal import Place, Refusal
from rules.star_heroes.ships import ShipClass, Weapon

MAX_LINE = 300
ABILITIES = ("intellect", "dexterity")
STATS = ("dp", "initiative", "maneuver", "armor", "crew", *ABILITIES)
LABELS = {label.lower(): key for key in STATS for label in (key, *LAYOUT.columns[key])}

NAME = re.compile(r"[\s*#]*(?:【(.+)】|\[(.+)\]|(?:name|船名)\s*[:：]\s*(.+))(.*)", re.IGNORECASE)
STAT = re.compile(
    rf"({'|'.join(sorted(LABELS, key=len, reverse=True))})[\s:=|]*([-+]?\d+)(?:\s*/\s*(\d+))?", re.IGNORECASE
)
ONLY_STATS = re.compile(rf"(?:[\s|,、/・]*(?:{STAT.pattern}))+[\s|,、]*", re.IGNORECASE)
SPACED_WEAPON = re.compile(r"(.+?) +([\dd(](?:[-+*×x/\dd()]| [-+*×/] )*) +([-+±]?\d+)(?: +(.*))?", re.IGNORECASE)
USES = re.compile(r"(\d+) *(?:回|発|uses?\b|shots?\b|times\b)|(?:uses?|回数)[ :]*(\d+)", re.IGNORECASE)


@dataclass
class _Draft:
    values: dict[str, Any]
    lines: dict[Path, int] = field(default_factory=dict)

    def locate(self, path: Path) -> Place:
        line = self.lines.get(path[:2]) or self.lines.get(path[-1:]) or self.lines[()]
        return {"line": line} | field_of(path)

    def ship(self) -> ShipClass:
        """Abilities are those of the whole crew."""
        values = dict(self.values)
        if abilities := {key: values.pop(key) for key in ABILITIES if key in values}:
            try:
                values["crew"] = crew_from(values.get("crew"), [abilities])
            except Refusal as refusal:
                raise refusal.at(**self.locate(("crew",))) from None
        return validate(ShipClass, values, self.locate)


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).replace("−", "-").strip()


def _unreadable(line: str) -> Refusal:
    for word in re.findall("[A-Za-z]{4,}", line):
        if word.lower() not in LABELS and (meant := nearest(word, STATS)):
            return Refusal("near-key", key=word, suggestion=meant)
    return Refusal("bad-stat-line", text=line[:60])


def _uses(note: str) -> str | None:
    if found := USES.search(note):
        return found[1] or found[2]
    return note if note.isdecimal() else None


def _weapon(line: str) -> dict[str, object]:
    cells = [cell.strip() for cell in re.split(r"\t+" if "\t" in line else "[|｜]", line.strip(" \t|｜"))]
    if len(cells) < 3:
        if not (spaced := SPACED_WEAPON.fullmatch(" ".join(_plain(line).replace("|", " ").split()))):
            raise _unreadable(line)
        cells = list(spaced.groups(""))
    return {
        "name": cells[0],
        "damage": cells[1],
        "accuracy": _plain(cells[2]).removeprefix("±") or 0,
        "uses": _uses(_plain(" ".join(cells[3:]))),
    }


def _add_weapon(draft: _Draft, line: str, number: int) -> None:
    weapons = draft.values.setdefault("weapons", [])
    draft.lines["weapons", len(weapons)] = number
    weapons.append(_weapon(line))


def _read_line(draft: _Draft, line: str, number: int) -> None:
    if not ONLY_STATS.fullmatch(_plain(line)):
        if STAT.match(_plain(line)) and not re.search("[\t|｜]", line):
            raise _unreadable(line)  # As a weapon row, it would quietly leave its values at 0.
        _add_weapon(draft, line, number)
        return
    for label, value, most in STAT.findall(_plain(line)):
        key = LABELS.get(label.casefold(), label)
        if key in draft.values:
            raise Refusal("duplicate-key", key=label)
        draft.values[key] = value
        draft.lines[key,] = number
        if most:
            draft.values[f"max_{key}"] = most


def _bracketed(lines: list[str]) -> list[str]:
    """In a text with no brackets, the line before each DP line is the ship's name."""
    if any(NAME.fullmatch(line.strip()[:MAX_LINE]) for line in lines):
        return lines
    starts = [_plain(line).lower().startswith("dp") for line in lines[1:]]
    return [f"【{line}】" if start and line.strip() else line for line, start in zip_longest(lines, starts)]


def looks_like_stat_blocks(text: str) -> bool:
    start = r"^[ \t]{0,9}(【.{1,99}】|\[[^\[\]{}\n]{1,99}\]\s{1,9}dp)"
    return bool(re.search(start, text, re.MULTILINE | re.IGNORECASE))


def read_stat_blocks(text: str) -> list[ShipClass]:
    """Lines without a digit, such as headings and descriptions, are passed over."""
    drafts: list[_Draft] = []
    for number, line in enumerate(_bracketed(text.splitlines()), 1):
        try:
            if len(line) > MAX_LINE:
                raise Refusal("text-too-long", value=line[:40], limit=MAX_LINE)
            rest = line
            if named := NAME.fullmatch(line.strip()):
                drafts.append(_Draft({"name": named[1] or named[2] or named[3]}, {(): number}))
                rest = named[4]
            if re.search(r"\d", rest):
                if not drafts:
                    raise Refusal("stat-block-needs-name")
                _read_line(drafts[-1], rest, number)
        except Refusal as refusal:
            raise refusal.at(line=number) from None
    if not drafts:
        raise Refusal("stat-block-needs-name")
    return [draft.ship() for draft in drafts]


def read_weapons(text: str) -> list[Weapon]:
    """Weapon rows alone."""
    draft = _Draft({"name": "-", "dp": 1, "weapons": []}, {(): 1})
    for number, line in enumerate(text.splitlines(), 1):
        if line.strip():
            try:
                _add_weapon(draft, line[:MAX_LINE], number)
            except Refusal as refusal:
                raise refusal.at(line=number) from None
    return draft.ship().weapons


def write_weapons(weapons: list[Weapon], *, japanese: bool) -> str:
    lines = []
    for weapon in weapons:
        uses = [] if weapon.uses is None else [f"{weapon.uses}回まで使用可能" if japanese else f"{weapon.uses} uses"]
        separator = "\t" if re.search("[|｜]", weapon.name) else " | "
        lines.append(separator.join([weapon.name, weapon.damage, f"{weapon.accuracy:+}", *uses]))
    return "\n".join(lines)
