"""Special weapons and skills, in sheets and stat blocks."""

import pytest

from data.files.ship_lists import ShipList, read_ship_list, write_ship_list
from data.files.stat_block import read_changes, read_weapons, write_weapons
from rules.star_heroes.ships import ShipClass, Skill, Weapon
from tests.support.battles import refusal_of

WAVE = Weapon(
    name="Wave", damage="3d", accuracy=10, uses=2, pierce=3, area=True, reload=1, effect={"evasion": -2, "duration": 1}
)
PATCH = Skill(name="Patch Up", repair="2d+1", target="ally", uses=1)
AIM = Skill(name="Aim", free=True, effect={"attack": 2, "damage": 1})


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "[A]\nDP 9\nWave | 3d | +10 | 2 uses, pierce 3, area, reload 1, effect: evasion -2, duration 1"),
        ("a.txt", "[A]\nDP 9\nWave 3d +10 Area; Pierce 3; reload 1 round; twice; effect evasion -2 for 1 round"),
        ("a.txt", "【A】\nDP9\nWave 3d +10 ２回まで、貫通３、範囲攻撃、再装填1ラウンド、効果：回避力−2 持続1"),
        ("a.txt", "【A】\nDP9\n武器|攻撃力|命中値|貫通|範囲|再装填|効果|備考\nWave|3d|10|3|○|1|回避-2 1ラウンド|2回"),
        (
            "a.csv",
            "name,dp,weapon,damage,accuracy,uses,pierce,area,reload,effect\n"
            "A,9,Wave,3d,10,2,3,yes,1,evasion -2 duration 1",
        ),
        ("a.csv", "船名,DP,武器,攻撃力,命中値,貫通,備考\nA,9,Wave,3d,10,3点,2回、範囲、再装填1、効果 回避力-2 持続1"),
    ],
)
def test_every_way_of_writing_a_weapon(name, content):
    found = read_ship_list(content.encode(), name)
    assert (found.ships[0].weapons, found.unread, found.ignored_columns) == ([WAVE], [], [])


@pytest.mark.parametrize(
    ("name", "content"),
    [
        (
            "a.txt",
            "[A]\nDP 9\nSkills: Jamming, Patch Up (repair 2d+1, an ally, once), Aim (free, attack +2, damage +1)",
        ),
        ("a.txt", "【A】\nDP9\nスキル：Jamming、Patch Up（修理2d+1、味方、1回）、Aim（フリー、命中力+2 ダメージ+1）"),
        (
            "a.csv",
            'name,dp,crew_skills\nA,9,"Jamming, Patch Up (repair 2d+1, ally, 1 use), Aim (free, attack +2 damage +1)"',
        ),
    ],
)
def test_every_way_of_writing_a_skill(name, content):
    assert read_ship_list(content.encode(), name).ships[0].crew[0].skills == [Skill(name="Jamming"), PATCH, AIM]


@pytest.mark.parametrize("japanese", [False, True])
def test_what_is_written_is_read_back(japanese):
    weapon = WAVE.model_copy(update={"text": "Boom | 2 uses, area: ＡＢＣ " + "x" * 170})
    assert read_weapons(write_weapons([weapon], japanese=japanese)) == [weapon]
    crew = [{"name": "Vega", "body": 30, "mind_check": "3d", "hp": 0, "max_mp": 4, "skills": [PATCH, AIM]}]
    ships = [ShipClass(name="A", dp=9, weapons=[weapon], crew=crew)]
    for suffix in ("csv", "xlsx"):
        written = write_ship_list(ShipList("star-heroes", ships), suffix, japanese=japanese)
        assert read_ship_list(written, f"a.{suffix}").ships == ships


def test_a_sheet_of_plain_ships_has_no_columns_for_them():
    written = write_ship_list(ShipList("star-heroes", [ShipClass(name="A", dp=9)]), "csv", japanese=False).decode()
    assert (
        "damage,uses,crew_name,intellect,dexterity,intellect_check,dexterity_check,crew_pilot,crew_skills\r" in written
    )


def test_columns_and_remarks_that_mean_something_else_are_told_and_change_nothing():
    found = read_ship_list(
        "船名,DP,武器,攻撃力,効果,範囲,体力,備考\nA,9,Gun,2d,派手に光る,近距離,高い,ダメージ+2".encode(), "a.csv"
    )
    assert found.ships == [ShipClass(name="A", dp=9, weapons=[Weapon(name="Gun", damage="2d")])]
    assert (found.ignored_columns, [note.text for note in found.unread]) == (
        ["範囲", "体力"],
        ["ダメージ+2; 派手に光る"],
    )
    found = read_ship_list(b"[A]\nDP 9\nSkills: Jamming (attack -3)", "a.txt")
    assert (found.ships[0].crew[0].skills, found.unread[0].text) == ([Skill(name="Jamming")], "attack -3")


def test_a_bad_value_is_refused_with_its_place():
    refusal = refusal_of(read_ship_list, b"name,dp,weapon,damage,pierce\nA,9,Gun,2d,-3", "a.csv")
    assert (refusal.code, refusal.place["row"]) == ("too-small", 2)
    assert refusal_of(read_weapons, "Gun | 2d | +1\nBig | 2d | +1 | reload 100").place["line"] == 2


def test_a_second_form_needs_only_what_changes():
    assert read_changes("Armor 6") == {"armor": "6"}
    assert read_changes("【Core】\nDP 40/50\nGaze 4d +9 area").keys() == {"name", "dp", "max_dp", "weapons"}
    refusal = refusal_of(read_changes, "DP 4\nIntellect 30")
    assert (refusal.code, refusal.place["line"]) == ("form-has-crew", 2)


def test_a_long_cell_is_told_as_a_note_or_refused_as_a_name():
    sheet = "name,dp,weapon,damage,{}\nA,9,Gun,1d,{}"
    found = read_ship_list(sheet.format("effect", "attack -1 " * 10_000).encode(), "a.csv")
    assert (found.ships[0].weapons[0].effect, len(found.unread)) == (None, 1)
    refusal = refusal_of(read_ship_list, sheet.format("crew_skills", "x" * 100_000).encode(), "a.csv")
    assert refusal.code == "text-too-long"


@pytest.mark.parametrize("cell", ["3", "2回", "area"])
def test_an_effect_that_is_not_understood_is_never_taken_for_something_else(cell):
    found = read_ship_list(f"name,dp,weapon,damage,effect\nA,9,Gun,1d,{cell}".encode(), "a.csv")
    assert (found.ships[0].weapons, [note.text for note in found.unread]) == ([Weapon(name="Gun", damage="1d")], [cell])
