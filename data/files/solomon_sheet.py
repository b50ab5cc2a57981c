"""The Solomon Night Battle ship sheet, which has one row for each ship."""

from data.files.columns import Layout
from rules.solomon.hexes import Hex, written


def _hex(place: Hex) -> str:
    return f"({written(place)})"


def _three_numbers(text: str) -> str:
    """Excel would read 2/6/5 or 4-6-2 in a CSV file as a date."""
    return text.replace("/", "|").replace("-", "|")


def _secondary(battery: dict[str, str]) -> str:
    return f"{battery['gun']} {battery['firepower']}"


LAYOUT = Layout(
    "solomon",
    "hull",
    ship={
        "name": ("艦名", "船名", "名前", "ship", "ship name"),
        "id": ("ID", "記号"),
        "side": ("陣営",),
        "group": ("グループ",),
        "size": ("サイズ", "艦型"),
        "hull": ("固有船体数", "船体"),
        "damage": ("損害ポイント", "損害"),
        "armor": ("装甲", "armour"),
        "gun": ("主砲", "砲"),
        "firepower": ("火力",),
        "speed": ("速度",),
        "turned": ("旋回",),
        "hex": ("ヘクス",),
        "heading": ("針路",),
        "torpedo": ("魚雷の型", "torpedo type"),
        "torpedoes": ("魚雷搭載数",),
        "tubes": ("発射管数",),
        "radar": ("電探距離",),
        "top_speed": ("最大速度",),
        "secondary": ("副砲",),
    },
    words={
        "japan": ("日本", "日本軍"),
        "allies": ("連合", "連合軍"),
        "small": ("小型",),
        "medium": ("中型", "中距離"),
        "large": ("大型",),
        "short": ("短距離", "近距離"),
        "long": ("長距離", "遠距離"),
    },
    synonyms={
        "name": ("名称", "艦艇名", "vessel"),
        "side": ("所属", "勢力", "国籍", "navy", "faction"),
        "group": ("部隊", "戦隊", "隊", "division", "squadron"),
        "size": ("大きさ",),
        "hull": ("船体数", "船体値", "hull points"),
        "damage": ("dmg",),
        "armor": ("装甲値", "arm"),
        "gun": ("口径", "guns", "main gun", "caliber", "calibre"),
        "firepower": ("火力値", "fp"),
        "speed": ("速力", "spd"),
        "hex": ("位置", "座標", "position"),
        "heading": ("進路", "方位", "向き", "hdg", "course", "facing"),
    },
    exact_only=("torpedo", "torpedoes", "tubes", "radar", "top_speed", "secondary"),
    writers={"hex": _hex, "armor": _three_numbers, "firepower": _three_numbers, "secondary": _secondary},
)
