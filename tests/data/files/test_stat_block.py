import pytest

from data.files.stat_block import read_stat_blocks, read_weapons, write_weapons
from rules.star_heroes.ships import ShipClass, Weapon
from tests.support.battles import refusal_of


@pytest.mark.parametrize(
    "block",
    [
        "【Mk 2 Raider】\nＤＰ１０\n先制値１０　機動値２０　防御点２\n"
        "武器名\t攻撃力\t命中修正\t備考\nType 3 Missile\tｄ×４＋２\t＋１５\t２回まで使用可能",
        "[Mk 2 Raider]\nA pirate craft.\nDP: 10\nInitiative 10, Maneuver 20, Armour 2\n"
        "|---|\n| Type 3 Missile | d×4+2 | +15 | 2 uses |",
        "Mk 2 Raider\nDP10\n先制値10 機動値20 装甲点2\nType 3 Missile d×4 + 2 15 2 uses",
    ],
)
def test_stat_blocks(block):
    weapons = [{"name": "Type 3 Missile", "damage": "d×4+2", "accuracy": 15, "uses": 2}]
    assert read_stat_blocks(block) == [
        ShipClass(name="Mk 2 Raider", dp=10, initiative=10, maneuver=20, armor=2, weapons=weapons)
    ]


@pytest.mark.parametrize(
    ("block", "code", "line"),
    [
        ("DP10", "stat-block-needs-name", 1),
        ("【A】\n機動値2", "missing-value", 1),
        ("【A】\nDP1\nDP2", "duplicate-key", 3),
        ("【A】\nDP1\nManeuver 17 Armor 2 24 knots", "bad-stat-line", 3),
        ("【A】\nDP1\nManuever 17", "near-key", 3),
        ("【A】\nDP1\n\nGun 2d", "bad-stat-line", 4),
        ("【A】\nDP1\nGun | 2x | +1", "bad-expression", 3),
    ],
)
def test_a_bad_stat_block_names_its_line(block, code, line):
    refusal = refusal_of(read_stat_blocks, block)
    assert refusal.code == code
    assert refusal.place["line"] == line


@pytest.mark.parametrize("japanese", [False, True])
def test_weapon_rows_read_back(japanese):
    weapons = [
        Weapon(name="レーザー", accuracy=20, damage="1d+2"),
        Weapon(name="Missile", accuracy=15, damage="d×4+2", uses=2),
        Weapon(name="a|b 2", accuracy=-3),
    ]
    assert read_weapons(write_weapons(weapons, japanese=japanese)) == weapons
