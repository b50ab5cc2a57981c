"""The Star Heroes ship sheet, in which each row can hold one weapon and one crew member."""

import re
from typing import Any

from data.files.columns import NOTES, Layout, Parts, Rows
from data.files.specials import (
    WORDS,
    Values,
    read_modifiers,
    read_skills,
    read_weapon_note,
    write_modifiers,
    write_note,
)
from data.files.star_heroes_values import number, uses_in
from rules.names import fold
from rules.refusal import Refusal
from rules.star_heroes.checks import ABILITIES, CHECK_KEYS, SHIP_ABILITIES
from rules.star_heroes.ships import FRONT_BREAK, VITALS, Crew, Modifiers, Skill, free_hand_names, hand_count, hand_name

NUMBERS = ("dp", "max_dp", "initiative", "maneuver", "armor", "crew", "accuracy", "pierce", "reload", *ABILITIES)
SPECIALS = {"pierce": "pierce", "area": "area", "reload": "reload", "effect": "effect", "weapon_text": "text"}
"""A weapon's rarer columns, with the key of each."""
NONE = {"なし", "無し", "無", "非武装", "none", "unarmed"}


def _as_cells(values: Values) -> dict[str, str]:
    """Of a weapon's note."""
    cells = {column: str(values[key]) for column, key in (SPECIALS | {"uses": "uses"}).items() if key in values}
    if "effect" in values:
        cells["effect"] = " ".join(f"{key} {amount}" for key, amount in values["effect"].items())
    return cells


def _tidy(cells: dict[str, str]) -> dict[str, str]:
    """A cell takes all that a stat block takes."""
    row = cells | {key: number(cells[key]) for key in NUMBERS if key in cells and not cells[key].isdecimal()}
    if "max_dp" not in row and (both := re.fullmatch(r"(-?\d+) ?/ ?(\d+)", fold(row.get("dp", "")))):
        row["dp"], row["max_dp"] = both.groups()
    if row.keys() & WEAPONS.columns == {"weapon"} and fold(row["weapon"]) in NONE:
        del row["weapon"]
    if "uses" in row:
        uses, understood = uses_in(row["uses"])
        if understood:
            row["uses"] = uses or ""
    is_prose = {"effect": not read_modifiers(row.get("effect", ""))}
    strays = [row.pop(key) for key in SPECIALS if key in row and ("weapon" not in row or is_prose.get(key))]
    if "weapon" in row and NOTES in row:
        values, understood = read_weapon_note(row[NOTES])
        noted = _as_cells(values)
        row = noted | row
        if understood and noted.items() <= row.items():
            del row[NOTES]
    if strays:
        row[NOTES] = "; ".join(filter(None, [row.get(NOTES), *strays]))
    return {key: cell for key, cell in row.items() if cell}


def crew_from(count: object, rows: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Those described, then nameless hands up to the count, who are like the last nameless one described."""
    wanted = len(rows) if count is None else hand_count(count)
    if wanted < len(rows):
        raise Refusal("more-crew-than-counted", count=wanted, described=len(rows))
    hands = [row for row in rows if "name" not in row]
    like = hands[-1] if hands else {}
    crew = rows + [like for _ in range(wanted - len(rows))]
    numbers = free_hand_names({row.get("name") for row in rows})
    return [member if "name" in member else member | {"name": next(numbers)} for member in crew]


def _assemble(cells: dict[str, Any], rows: Rows) -> dict[str, Any]:
    ship = cells | dict(rows)
    if "crew" in rows:
        ship["crew"] = crew_from(cells.get("crew"), rows["crew"])
    return ship


def _skill_cell(skill: Skill, japanese: bool) -> str:
    """By its name alone, if that can be looked up or is all that a cell can say of it."""
    if skill.kept or not (skill.free or skill.repair):
        return skill.name
    return f"{skill.name} ({write_note(skill.model_copy(update={'text': ''}), japanese=japanese)})"


def _take_apart(ship: dict[str, Any], japanese: bool) -> Rows:
    """Nameless hands who are all alike share one row."""
    rows = []
    for values in ship["crew"]:
        member = Crew.model_validate(values)
        hand = "乗員" if japanese else "Crew "
        front_break = "フロントブレイク" if japanese else "Front Break"
        skills = ", ".join(front_break if s.name == FRONT_BREAK else _skill_cell(s, japanese) for s in member.skills)
        name = hand + member.name[1:] if member.nameless else member.name
        rows.append(values | {"name": name, "skills": skills or None})
    unnamed = [row | {"name": None} for row in rows]
    if all(hand_name(row["name"]) != row["name"] for row in rows) and all(row == unnamed[0] for row in unnamed):
        rows = unnamed[:1]
    for weapon in ship["weapons"]:
        if "effect" in weapon:
            weapon["effect"] = write_modifiers(Modifiers(**weapon["effect"]), japanese=japanese)
    return {"weapons": ship["weapons"], "crew": rows}


WEAPONS = Parts(
    "weapons",
    name_column="weapon",
    columns={
        "weapon": ("武器", "武器名", "武装", "weapon name"),
        "accuracy": ("命中値", "命中修正", "命中"),
        "damage": ("攻撃力", "ダメージ"),
        "uses": ("使用回数", "回数", "弾数"),
        **{column: WORDS[key][:1] for column, key in SPECIALS.items()},
    },
    readers={"effect": read_modifiers},
    prefix="weapon_",
    needs="damage",
)
CREW = Parts(
    "crew",
    name_column="crew_name",
    columns={
        "crew_name": ("乗員名",),
        **{ability: (name,) for ability, name in ABILITIES.items()},
        **{CHECK_KEYS[ability]: (f"{name}の判定値", f"{name}判定値") for ability, name in ABILITIES.items()},
        "crew_pilot": ("乗員の操縦担当",),
        "crew_skills": ("乗員スキル",),
        **{f"crew_{vital}": (f"乗員の{vital.upper()}",) for vital in VITALS},
        **{f"crew_max_{vital}": (f"乗員の最大{vital.upper()}",) for vital in VITALS},
    },
    readers={"crew_name": hand_name, "crew_skills": read_skills},
    prefix="crew_",
    may_repeat=True,
)
LAYOUT = Layout(
    "star-heroes",
    "dp",
    ship={
        "name": ("船名", "名前", "名称", "艦名", "ship", "ship name"),
        "side": ("陣営",),
        "dp": ("DP",),
        "max_dp": ("最大DP",),
        "initiative": ("先制値", "先制"),
        "maneuver": ("機動値", "機動", "manoeuvre"),
        "armor": ("装甲点", "防御点", "装甲", "armour"),
        "mob": ("モブ",),
        "lead": ("リーダー",),
        "crew": ("乗員", "乗員数"),
    },
    words={"heroes": ("味方", "ヒーロー", "hero"), "enemies": ("敵", "enemy")},
    parts=(WEAPONS, CREW),
    writers={"crew": len},
    assemble=_assemble,
    take_apart=_take_apart,
    exact_only=CREW.columns,
    rare=[
        *SPECIALS,
        *(key for ability in ABILITIES if ability not in SHIP_ABILITIES for key in (ability, CHECK_KEYS[ability])),
        *(f"crew_{most}{vital}" for vital in VITALS for most in ("", "max_")),
    ],
    synonyms={
        "name": ("機体名", "機体", "宇宙船", "宇宙船名", "艦船名", "艦船", "船", "vessel", "starship", "unit"),
        "side": ("所属", "勢力", "敵味方", "敵/味方", "team", "faction"),
        "dp": ("現在DP", "DP現在", "DP現在値", "耐久", "耐久力", "耐久値", "HP", "current DP", "DP current"),
        "max_dp": ("DP最大", "DP最大値", "DP上限", "最大HP", "DP max", "maximum DP", "max HP"),
        "initiative": ("先制力", "イニシアチブ", "イニシアティブ", "行動値", "init", "ini"),
        "maneuver": ("機動力", "機動性", "回避", "回避値", "man", "mnv", "mvr", "maneuverability", "evasion"),
        "armor": ("装甲値", "防御", "防御力", "防護点", "arm", "defense", "defence"),
        "lead": ("旗艦", "leader", "flagship"),
        "crew": ("乗組員", "乗組員数", "人数", "crew size", "crew count"),
        "weapon": ("武装名", "武装名称", "武器名称", "兵装", "搭載武器", "weapons", "wpn", "armament"),
        "accuracy": ("命中力", "命中補正", "命中修正値", "命中ボーナス", "acc", "hit", "to hit", "hit bonus"),
        "damage": ("威力", "火力", "攻撃値", "ダメージダイス", "dmg", "dam", "damage dice"),
        "uses": (
            "残弾",
            "残弾数",
            "装弾数",
            "使用制限",
            "回数制限",
            "使用可能回数",
            "ammo",
            "shots",
            "limit",
            "uses/battle",
        ),
        "intellect": ("知", "int"),
        "dexterity": ("器用さ", "器用度", "dex"),
        NOTES: ("備考", "メモ", "注記", "特記", "特記事項", "補足", "note", "notes", "remarks", "comment", "comments"),
    },
    tidy=_tidy,
)
