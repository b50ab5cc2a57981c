"""The Star Heroes ship sheet, in which each row can hold one weapon and one crew member."""

from typing import Any

from data.files.columns import Layout, Parts, Rows
from rules.names import fold, split_list
from rules.refusal import Refusal
from rules.star_heroes.ships import FRONT_BREAK, Crew, free_hand_names, hand_count, hand_name

UNLIMITED = {"∞", "無制限", "なし", "unlimited", "none"}


def _uses(cell: str) -> str | None:
    return None if fold(cell) in UNLIMITED else cell.removesuffix("回")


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


def _take_apart(ship: dict[str, Any], japanese: bool) -> Rows:
    """Nameless hands who are all alike share one row."""
    rows = []
    for values in ship["crew"]:
        member = Crew.model_validate(values)
        hand = "乗員" if japanese else "Crew "
        front_break = "フロントブレイク" if japanese else "Front Break"
        skills = ", ".join(front_break if skill.name == FRONT_BREAK else skill.name for skill in member.skills)
        name = hand + member.name[1:] if member.nameless else member.name
        rows.append(values | {"name": name, "skills": skills or None})
    unnamed = [row | {"name": None} for row in rows]
    if all(hand_name(row["name"]) != row["name"] for row in rows) and all(row == unnamed[0] for row in unnamed):
        rows = unnamed[:1]
    return {"weapons": ship["weapons"], "crew": rows}


WEAPONS = Parts(
    "weapons",
    name_column="weapon",
    columns={
        "weapon": ("武器", "武器名", "武装", "weapon name"),
        "accuracy": ("命中値", "命中修正", "命中"),
        "damage": ("攻撃力", "ダメージ"),
        "uses": ("使用回数", "回数", "弾数"),
    },
    readers={"uses": _uses},
)
CREW = Parts(
    "crew",
    name_column="crew_name",
    columns={
        "crew_name": ("乗員名",),
        "intellect": ("知力",),
        "dexterity": ("器用",),
        "intellect_check": ("知力の判定値", "知力判定値"),
        "dexterity_check": ("器用の判定値", "器用判定値"),
        "crew_pilot": ("乗員の操縦担当",),
        "crew_skills": ("乗員スキル",),
    },
    readers={"crew_name": hand_name, "crew_skills": split_list},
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
)
