"""The columns of each game's ship sheet."""

from dataclasses import dataclass, field
from functools import cached_property

from rules.names import fold


def heading_key(heading: str) -> str:
    return fold(heading).replace(" ", "").replace("_", "").replace("-", "").strip("*:#")


@dataclass(frozen=True)
class Layout:
    system: str
    strength: str
    """The column that only this game's ships need."""
    ship: dict[str, tuple[str, ...]]
    """Each key, with its Japanese heading and then any other spellings."""
    weapon: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """The columns of a game that has one row for each weapon."""

    @cached_property
    def columns(self) -> dict[str, tuple[str, ...]]:
        return self.ship | self.weapon

    @cached_property
    def keys(self) -> dict[str, str]:
        return {heading_key(name): key for key, names in self.columns.items() for name in (key, *names)}


STAR_HEROES = Layout(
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
    weapon={
        "weapon": ("武器", "武器名", "武装", "weapon name"),
        "accuracy": ("命中値", "命中修正", "命中"),
        "damage": ("攻撃力", "ダメージ"),
        "uses": ("使用回数", "回数", "弾数"),
    },
)
SOLOMON = Layout(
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
    },
)
LAYOUTS = {layout.system: layout for layout in (STAR_HEROES, SOLOMON)}
