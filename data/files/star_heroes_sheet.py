"""The Star Heroes ship sheet, which has one row for each weapon."""

from data.files.columns import Layout, Parts
from rules.names import fold

UNLIMITED = {"∞", "無制限", "なし", "unlimited", "none"}


def _uses(cell: str) -> str | None:
    return None if fold(cell) in UNLIMITED else cell.removesuffix("回")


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
    parts=Parts(
        "weapons",
        name_column="weapon",
        columns={
            "weapon": ("武器", "武器名", "武装", "weapon name"),
            "accuracy": ("命中値", "命中修正", "命中"),
            "damage": ("攻撃力", "ダメージ"),
            "uses": ("使用回数", "回数", "弾数"),
        },
        readers={"uses": _uses},
    ),
    writers={"crew": len},
)
