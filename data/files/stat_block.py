"""Star Heroes ships as the game's site lays them out, with Japanese or English labels."""

import re
from dataclasses import dataclass, field
from difflib import get_close_matches
from itertools import zip_longest
from typing import Any

from data.files.columns import Tell, Unread
from data.files.documents import Path
from data.files.encoding import unfenced
from data.files.specials import Values, defined_skills, without_text, write_note
from data.files.star_heroes_sheet import LAYOUT, NONE, crew_from
from data.files.star_heroes_values import UNITS, number, plain
from data.files.validation import field_of, validate
from data.files.weapon_rows import TELLTALE, cells_in, headings_in, weapon_from
from rules.refusal import Place, Refusal
from rules.star_heroes.actions import Edit
from rules.star_heroes.checks import ABILITIES
from rules.star_heroes.ships import ShipClass, Weapon

MAX_LINE = 300
"""Before any `text:`."""
STATS = ("dp", "initiative", "maneuver", "armor", "crew", *ABILITIES)
LABELS = {label.lower(): key for key in STATS for label in (key, *LAYOUT.columns[key], *LAYOUT.synonyms.get(key, ()))}
USUAL_LABELS = [name for key in STATS if key not in LAYOUT.rare for name in (key, LAYOUT.columns[key][0])]

NAME = re.compile(r"[\s*#]*(?:【(.+?)】|\[(.+)\]|(?:name|船名)\s*[:：]\s*(.+))(.*)", re.IGNORECASE)
STAT = re.compile(
    rf"(?<![a-z])({'|'.join(sorted(LABELS, key=len, reverse=True))})[\s:=|]*±?([-+]?\d+)(?:\s*/\s*(\d+))?(?:{UNITS})?",
    re.IGNORECASE,
)
BETWEEN = " \t|,、/・*"
STATS_ALONE = re.compile(rf"(?<![^{BETWEEN}])(?:{STAT.pattern})+(?![^{BETWEEN}(])", re.IGNORECASE)
SKILLS = re.compile(
    r"[\s*■●◆※]*[【\[]?(?:skills?|(?:乗員|所持|宇宙船)?スキル|特技)(?:[】\]][\s:|]*|[\s*]*[:|]|\s)(.*)", re.IGNORECASE
)
DP_LINE = re.compile(r"^[ \t　]{0,9}[DＤ][PＰ][ \t　:：]{0,9}\d", re.MULTILINE | re.IGNORECASE)


def _require_no_misspelling(text: str) -> None:
    for word in re.findall(r"([A-Za-z]{4,}|[一-鿿]{3})[\s:=|]*[-+]?\d", text):
        if word.lower() not in LABELS and (near := get_close_matches(word.lower(), USUAL_LABELS, n=1, cutoff=0.66)):
            raise Refusal("near-key", key=word, suggestion=near[0])


@dataclass
class _Draft:
    values: dict[str, Any]
    lines: dict[Path, int]
    tell: Tell
    headings: list[str] = field(default_factory=list)
    """Of its weapons, if it has said."""

    def locate(self, path: Path) -> Place:
        line = self.lines.get(path[:2]) or self.lines.get(path[-1:]) or self.lines[()]
        return {"line": line} | field_of(path)

    def ship(self) -> ShipClass:
        """Abilities are those of the whole crew. Skills are its first member's, so that their uses are the ship's."""
        values = dict(self.values)
        abilities: dict[str, object] = {key: values.pop(key) for key in ABILITIES if key in values}
        skills = values.pop("skills", None)
        if abilities or skills:
            try:
                first, *others = crew_from(values.get("crew"), [abilities])
            except Refusal as refusal:
                raise refusal.at(**self.locate(("crew",))) from None
            values["crew"] = [first | {"skills": skills or []}, *others]
        return validate(ShipClass, values, self.locate)

    def add_weapon(self, cells: list[str], at: int, text: Values) -> None:
        weapon, unread = weapon_from(cells, self.headings)
        if unread:
            self.tell(Unread({"line": at}, unread))
        weapons = self.values.setdefault("weapons", [])
        self.lines["weapons", len(weapons)] = at
        weapons.append(weapon | text)

    def add_stats(self, text: str, at: int) -> None:
        for label, value, most in STAT.findall(text):
            key = LABELS.get(label.casefold(), label)
            if key in self.values:
                raise Refusal("duplicate-key", key=label)
            self.values[key] = value
            self.lines[key,] = at
            if most:
                self.values[f"max_{key}"] = most

    def add_skills(self, text: str, at: int) -> None:
        """By name. What stands in brackets after one is a remark, unless it makes a free or repairing skill."""
        defined, text = defined_skills(text)
        for remark in re.findall(r"\((.*?)\)", text):
            self.tell(Unread({"line": at}, remark))
        names = (name.strip(" *。.") for name in re.split("[,、/|\t]", re.sub(r"\(.*?\)", "", text)))
        self.values.setdefault("skills", []).extend(name for name in names if name.lower() not in {"", "-", *NONE})
        self.values["skills"] += defined
        self.lines["crew", 0] = at

    def read_line(self, line: str, at: int) -> None:
        """A line that is neither values nor a weapon is a description, unless it looks like a botched one of those."""
        row, flourish = without_text(line)
        text = plain(row).rstrip("。.!")
        stats = " ".join(found[0] for found in STATS_ALONE.finditer(text))
        rest = STATS_ALONE.sub("", text).strip(BETWEEN)
        leads_with_stats = STATS_ALONE.match(text) and not rest[:1].islower()
        is_prose = text != plain(row) and not leads_with_stats
        may_be_weapon = TELLTALE.search(rest) if stats or is_prose else re.search(r"\d", rest)
        if skills := SKILLS.fullmatch(plain(line)):
            self.add_skills(skills[1], at)
        elif headings := headings_in(line):
            self.headings = headings
        elif may_be_weapon and not rest.startswith("※") and (cells := cells_in(row, self.headings)):
            self.add_weapon(cells, at, flourish)
        elif (is_prose and rest) or rest.startswith("※"):
            self.tell(Unread({"line": at}, line.strip()))
        else:
            _require_no_misspelling(rest)
            botched_stat = STAT.match(rest) and not re.search("[のはがをでと]", rest)
            stray_number = stats and rest[:1].isdecimal()
            if botched_stat or stray_number or TELLTALE.search(rest):
                raise Refusal("bad-stat-line", text=line[:60])
            self.add_stats(stats, at)
            if re.search(r"\w", rest) or flourish:
                self.tell(Unread({"line": at}, " ".join(rest.split()) if stats else line.strip()))


def _bracketed(lines: list[str]) -> list[str]:
    """In a text with no brackets, the line before each DP line is the ship's name."""
    if any(NAME.fullmatch(line.strip()[:MAX_LINE]) and not headings_in(line) for line in lines):
        return lines
    starts = [plain(line).lower().startswith("dp") for line in lines[1:]]
    return [f"【{line}】" if start and line.strip() else line for line, start in zip_longest(lines, starts)]


def _labelled(lines: list[str]) -> list[str]:
    """Labels in one line and their numbers in the next become one line."""
    lines = lines.copy()
    for index in range(len(lines) - 1):
        labels = plain(lines[index][:MAX_LINE]).lower().replace("|", " ").split()
        if labels and all(label in LABELS for label in labels):
            values = plain(lines[index + 1]).replace("|", " ").split()
            if len(values) == len(labels) and all(number(value).lstrip("+-")[:1].isdecimal() for value in values):
                lines[index : index + 2] = [" ".join(map("".join, zip(labels, values, strict=True))), ""]
    return lines


def looks_like_stat_blocks(text: str) -> bool:
    """Without brackets it takes a DP line that neither YAML nor a sheet on its side could have."""
    start = r"^[ \t*#]{0,9}(【.{1,99}】|\[[^\[\]{}\n]{1,99}\]\s{1,9}dp)"
    if re.search(start, text, re.MULTILINE | re.IGNORECASE):
        return True
    found = DP_LINE.search(text)
    if found is None or re.search("^(船名|name)\t", text, re.MULTILINE | re.IGNORECASE):
        return False
    return ":" not in found[0] or not re.search(r"name[\"']?:", text, re.IGNORECASE)


def _require_short(line: str) -> None:
    if len(line) > MAX_LINE and (len(line) > 2 * MAX_LINE or len(without_text(line)[0]) > MAX_LINE):
        raise Refusal("text-too-long", value=line[:40], limit=MAX_LINE)


def _unheard(_: Unread) -> None:
    """For a caller who has nobody to tell."""


def read_stat_blocks(text: str, tell: Tell = _unheard) -> list[ShipClass]:
    """What stands before the first ship, such as a page's title, is passed over."""
    drafts: list[_Draft] = []
    for at, line in enumerate(_bracketed(_labelled(unfenced(text).splitlines())), 1):
        try:
            _require_short(line)
            rest = line
            if (named := NAME.fullmatch(line.strip())) and not (headings_in(line) or SKILLS.match(plain(line))):
                drafts.append(_Draft({"name": named[1] or named[2] or named[3]}, {(): at}, tell))
                rest = named[4]
            if drafts:
                drafts[-1].read_line(rest, at)
            elif STATS_ALONE.search(plain(line)) or TELLTALE.search(plain(line)):
                raise Refusal("stat-block-needs-name")
        except Refusal as refusal:
            raise refusal.at(line=at) from None
    if not drafts:
        raise Refusal("stat-block-needs-name")
    return [draft.ship() for draft in drafts]


def read_weapons(text: str, tell: Tell = _unheard) -> list[Weapon]:
    """Weapon rows alone."""
    draft = _Draft({"name": "-", "dp": 1, "weapons": []}, {(): 1}, tell)
    for at, line in enumerate(text.splitlines(), 1):
        if line.strip() and not headings_in(line):
            row, flourish = without_text(line)
            if (cells := cells_in(row[:MAX_LINE], [])) is None:
                raise Refusal("bad-stat-line", text=line[:60]).at(line=at)
            draft.add_weapon(cells, at, flourish)
    return draft.ship().weapons


def read_changes(text: str, tell: Tell = _unheard) -> Values:
    """The part of a stat block that changes, as the keys of an `edit` step. It needs neither a name nor DP."""
    draft = _Draft({}, {(): 1}, tell)
    for at, line in enumerate(unfenced(text).splitlines(), 1):
        try:
            _require_short(line)
            if named := NAME.fullmatch(line.strip()):
                draft.values["name"] = named[1] or named[2] or named[3]
            draft.read_line(named[4] if named else line, at)
        except Refusal as refusal:
            raise refusal.at(line=at) from None
    if crews := draft.values.keys() - Edit.model_fields.keys():
        raise Refusal("form-has-crew").at(**draft.locate((min(crews),)))
    validate(Edit, {"ship": "-", **draft.values}, draft.locate)
    return draft.values


def write_weapons(weapons: list[Weapon], *, japanese: bool) -> str:
    lines = []
    for weapon in weapons:
        note = write_note(weapon, japanese=japanese)
        separator = "\t" if re.search("[|｜]", weapon.name) else " | "
        lines.append(separator.join([weapon.name, weapon.damage, f"{weapon.accuracy:+}", *filter(None, [note])]))
    return "\n".join(lines)
