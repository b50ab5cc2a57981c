import io
import json
import zipfile
from datetime import date

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from data.files.ship_lists import ShipList, read_ship_list, write_ship_list
from rules.star_heroes.ships import ShipClass
from tests.support.battles import refusal_of

CLEAN = """\
name,dp,initiative,maneuver,armor,weapon,accuracy,damage,uses
髙速艇①,10,10,20,2,レーザー,20,1d+2,
髙速艇①,10,10,20,2,Missile,15,d×4+2,2
Barge,30,-1,5,0,,,,
"""
SHIPS = [
    {
        "name": "髙速艇①",
        "dp": 10,
        "initiative": 10,
        "maneuver": 20,
        "armor": 2,
        "weapons": [
            {"name": "レーザー", "accuracy": 20, "damage": "1d+2"},
            {"name": "Missile", "accuracy": 15, "damage": "d×4+2", "uses": 2},
        ],
    },
    {"name": "Barge", "dp": 30, "initiative": -1, "maneuver": 5},
]
EXPECTED = [ShipClass.model_validate(ship) for ship in SHIPS]
HEADER, BODY = CLEAN.split("\n", 1)
WIDE = str.maketrans("0123456789d+-", "０１２３４５６７８９ｄ＋－")


def workbook(*sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


ROWS = [
    [float(cell) if cell.lstrip("-").isdigit() else cell for cell in line.split(",")] for line in CLEAN.splitlines()
]
VARIANTS = {
    "cp932.csv": CLEAN.encode("cp932"),
    "bom.csv": CLEAN.encode("utf-8-sig"),
    "utf16.txt": CLEAN.replace(",", "\t").encode("utf-16"),
    "utf16-no-mark.csv": CLEAN.encode("utf-16-be"),
    "semicolons.csv": f"sep=;\n{CLEAN.replace(',', ';')}",
    "crlf.csv": CLEAN.replace("\n", "\r\n"),
    "cr.csv": CLEAN.replace("\n", "\r"),
    "titles.csv": f"Our ships, 2nd edition\n\n{CLEAN}",
    "empty-rows.csv": CLEAN.replace("\n", "\n,,,\n\n"),
    "header-again.csv": CLEAN.replace("Barge", f"{HEADER}\nBarge"),
    "case.csv": f"{HEADER.upper()}\n{BODY.replace('1d', '1D')}",
    "japanese.csv": f"船名,ＤＰ,先制値,機動値,装甲点,武器,命中修正,攻撃力,使用回数\n{BODY}",
    "wide.csv": f"{HEADER}\n{BODY.translate(WIDE)}",
    "numbers.csv": CLEAN.replace(",20,1d", ",+20,1d").replace(",30,", ",30.0,").replace("2,Missile", "2.0,Missile"),
    "exponent.csv": CLEAN.replace(",30,", ",3.0E+01,"),
    "cells-left-empty.csv": CLEAN.replace("髙速艇①,10,10,20,2,Missile", ",,,,,Missile"),
    "reordered.csv": "\n".join(",".join(line.split(",")[::-1]) for line in CLEAN.splitlines()),
    "spaces.csv": CLEAN.replace(",", " , "),
    "dashes.csv": CLEAN.replace("1d+2,", "1d+2,-"),
    "book.xlsx": workbook([["Notes"]], [["Our ships"], [], *ROWS]),
    "list.json": json.dumps(SHIPS),
    "wrapped.json": json.dumps({"SHIPS": SHIPS}).replace('"dp": 30', '"DP": "３０"').encode("utf-16"),
    "list.yaml": "".join(f"- {json.dumps(ship, ensure_ascii=False)}\n" for ship in SHIPS).encode("cp932"),
    "blocks.txt": "【髙速艇①】\nDP10\n先制値10 機動値20 装甲点2\n"
    "レーザー\t1d+2\t+20\nMissile d×4+2 +15 2回まで使用可能\n【Barge】\nDP30 先制値-1 機動値5",
}


def read(content, filename="ships.csv"):
    return read_ship_list(content if isinstance(content, bytes) else content.encode(), filename)


@pytest.mark.parametrize("filename", VARIANTS)
def test_a_file_as_people_save_it_reads_like_a_clean_one(filename):
    assert read(VARIANTS[filename], filename).ships == EXPECTED


def test_western_windows_text_is_not_taken_for_japanese():
    (ship,) = read("name,dp,weapon,damage\nGénéral,9,Épée,d×4".encode("cp1252")).ships
    assert ship.name == "Général"
    assert ship.weapons[0].damage == "d×4"


def test_other_columns_are_ignored_with_a_notice():
    assert read("name,dp,価格,,\nBarge,30,100,,slow").ignored_columns == ["価格", "E"]


@pytest.mark.parametrize(
    ("text", "code", "place"),
    [
        (CLEAN.replace(",30,", ",lots,"), "not-a-number", {"row": 4, "column": "B (dp)"}),
        (CLEAN.replace(",30,", ",30.5,"), "not-a-number", {"row": 4, "column": "B (dp)"}),
        (CLEAN.replace(",30,", ",,"), "missing-value", {"row": 4, "column": "B (dp)"}),
        (CLEAN.replace(",30,", ",99999,"), "too-large", {"row": 4, "column": "B (dp)"}),
        (CLEAN.replace("d×4+2", "d×"), "bad-expression", {"row": 3, "column": "H (damage)"}),
        (CLEAN.replace("Missile", ""), "missing-value", {"row": 3, "column": "F (weapon)"}),
        (CLEAN.replace("Missile", "レーザー"), "name-taken", {"row": 3, "column": "F (weapon)"}),
        (CLEAN.replace("2,Missile", "3,Missile"), "conflicting-cell", {"row": 3, "column": "E (armor)"}),
        (CLEAN.replace("maneuver", "manuever"), "near-key", {"row": 1, "column": "D"}),
        (CLEAN.replace("uses", "装甲点"), "duplicate-key", {"row": 1, "column": "I"}),
        (CLEAN.replace("d×4+2,2", "d×4+2,2,000"), "extra-cells", {"row": 3, "column": "J"}),
        (CLEAN + "Total,50", "totals-row", {"row": 5, "column": "A (name)"}),
        ("name,initiative,maneuver\nBarge,1,2", "missing-column", {"row": 1}),
        ("name,hull,armor\nAoba,16,2002/6/5", "became-a-date", {"row": 2, "column": "C (armor)"}),
        ("a,b\n1,2", "no-header", {}),
        (HEADER, "no-ships", {}),
        ("", "empty-file", {}),
    ],
)
def test_a_fault_names_its_row_column_and_cause(text, code, place):
    refusal = refusal_of(read, text)
    assert refusal.code == code
    assert refusal.place == place


def test_a_misspelt_key_gets_a_suggestion_and_its_line():
    refusal = refusal_of(read, "- name: Barge\n  dp: 3\n  weapons:\n    - {name: Gun, acuracy: 3}", "ships.yaml")
    assert refusal.details["suggestion"] == "accuracy"
    assert refusal.place == {"key": "[1].weapons[1].acuracy", "line": 4}


def test_yaml_keeps_odd_names_as_text():
    assert [ship.name for ship in read("- {name: No, dp: 1}\n- {name: 007, dp: 1}", "ships.yaml").ships] == [
        "No",
        "007",
    ]


def test_a_wide_space_after_a_yaml_key():
    assert read("- name:\u3000隼\n  dp:\xa09", "ships.yaml").ships == [ShipClass(name="隼", dp=9)]


def zip_bomb():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(21 * 2**20))
    return file.getvalue()


LAUGHS = "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12))
HOSTILE = {
    "huge.csv": (lambda: bytes(11 * 2**20), "file-too-big"),
    "huge.yaml": (lambda: "- a\n" * 70_000, "file-too-big"),
    "blank.txt": (lambda: "\n" * 900_000 + "x", "sheet-too-big"),
    "bomb.xlsx": (zip_bomb, "file-too-big"),
    "rows.csv": (lambda: HEADER + "\n" * 6000 + BODY, "sheet-too-big"),
    "ships.csv": (lambda: "name,dp\n" + "".join(f"S{n},1\n" for n in range(501)), "too-many-ships"),
    "deep.json": (lambda: "[" * 100_000, "nested-too-deep"),
    "deep.yaml": (lambda: "a: " + "[" * 100_000, "nested-too-deep"),
    "laughs.yaml": (lambda: LAUGHS, "too-many-values"),
    "loop.yaml": (lambda: "&a [*a]", "bad-alias"),
    "twice.yaml": (lambda: "name: A\nNAME: B\ndp: 1", "duplicate-key"),
    "twice.json": (lambda: '{"dp": 1, "dp": 2}', "duplicate-key"),
    "two.yaml": (lambda: "a: 1\n---\nb: 2", "several-documents"),
    "broken.json": (lambda: '[{"name": "A"', "bad-syntax"),
    "broken.xlsx": (lambda: workbook(ROWS)[:900], "bad-workbook"),
    "two.xlsx": (lambda: workbook(ROWS, ROWS), "several-sheets"),
    "formula.xlsx": (lambda: workbook([["name", "dp", "armor"], ["A", 1, "=1+1"]]), "unreadable-cell"),
    "date.xlsx": (lambda: workbook([["name", "dp"], [date(2020, 1, 2), 1]]), "unreadable-cell"),
    "picture.png": (lambda: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\0", "not-text"),
}


@pytest.mark.parametrize("filename", HOSTILE)
def test_limits_and_damaged_files(filename):
    make, code = HOSTILE[filename]
    assert refusal_of(read, make(), filename).code == code


@pytest.mark.parametrize("japanese", [False, True])
@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_exported_sheets_hold_no_formula_and_read_back_the_same(suffix, japanese):
    names = ["=cmd()", "+1", "-2+3", "@SUM(A1)", "'=quoted", "＝全角", 'a,"b"', "Total", "-", "同上", "name"]
    ships = [
        *EXPECTED,
        *(ShipClass(name=name, dp=1, mob=True, crew=3, weapons=[{"name": name, "damage": "-1+d"}]) for name in names),
    ]
    written = write_ship_list(ShipList("star-heroes", ships), suffix, japanese=japanese)
    assert read(written, f"ships.{suffix}").ships == ships
    if suffix == "csv":
        assert written.startswith(b"\xef\xbb\xbf")
        assert not [line for line in written.decode("utf-8-sig").splitlines() if line[0] in "=+-@＝"]
    else:
        assert "f" not in {cell.data_type for row in openpyxl.load_workbook(io.BytesIO(written)).active for cell in row}


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_warships(suffix):
    found = read(
        '艦名,陣営,サイズ,固有船体数,装甲,主砲,火力,ヘクス,針路\n青葉,日本軍,中型,16,２／６／５,20cm,4|6|2,"3,-4",ne'
    )
    (ship,) = found.ships
    assert found.system == "solomon"
    assert ship.side == "japan"
    assert ship.armor == "2/6/5"
    assert ship.firepower == "4-6-2"
    assert ship.hex == (3, -4)
    assert ship.heading == "NE"
    assert read(write_ship_list(found, suffix, japanese=True), f"fleet.{suffix}").ships == [ship]


def crew_of(content, name="ships.csv"):
    return [(member.name, member.intellect, member.dexterity) for member in read(content, name).ships[0].crew]


@pytest.mark.parametrize(
    ("content", "crew"),
    [
        ("船名,DP,乗員,知力,器用,武器,攻撃力\n旗艦,40,2,30,25,主砲,3d\n,,,,,副砲,1d", [("#1", 30, 25), ("#2", 30, 25)]),
        ("name,dp,intellect,weapon\nAce,9,30,Gun\nAce,9,30,Bomb", [("#1", 30, 20)]),
        ("name,dp,crew name,dexterity,weapon\nAce,9,Bo,30,Gun\nAce,9,Bo,30,Bomb", [("Bo", 20, 30)]),
        ("船名,DP,乗員,乗員名,知力\n旗艦,9,3,リン,30\n,,,乗員1,10", [("リン", 30, 20), ("#1", 10, 20), ("#2", 20, 20)]),
        ("name,dp,pilot,skills,crew names\nAce,9,Bo,many,Al", [("#1", 20, 20)]),
    ],
)
def test_crews_in_a_sheet(content, crew):
    assert crew_of(content) == crew


@pytest.mark.parametrize(
    ("labels", "hands"),
    [("知力30 器用35", 1), ("Crew 2 Intellect: 30 | DEXTERITY ３５", 2), ("器用35\n乗員3 知力30", 3)],
)
def test_abilities_in_a_stat_block_are_the_whole_crews(labels, hands):
    block = f"【エース機】\nDP18\n先制値12 機動値20 装甲点2\n{labels}\nレーザー 1d+2 +20"
    assert crew_of(block, "ace.txt") == [(f"#{number + 1}", 30, 35) for number in range(hands)]


@pytest.mark.parametrize(
    ("content", "code", "place"),
    [
        ("name,dp,crew name,intellect\nAce,9,Bo,3\n,,Al,many", "not-a-number", {"row": 3, "column": "D (intellect)"}),
        ("name,dp,crew name,intellect\nAce,9,Bo,3\n,,Bo,4", "name-taken", {"row": 3, "column": "C (crew name)"}),
        ("name,dp,crew,crew name\nAce,9,1,Bo\n,,,Al", "more-crew-than-counted", {"row": 2}),
        ("name,dp,crew,intellect\nAce,9,3,999", "too-large", {"row": 2, "column": "D (intellect)"}),
        ("【Ace】\nDP9\n知力999", "too-large", {"line": 3, "field": "intellect"}),
        ("【Ace】\nDP9\n知力9 乗員99", "crew-count", {"line": 3, "field": "crew"}),
    ],
)
def test_a_wrong_crew_is_refused_with_its_place(content, code, place):
    refusal = refusal_of(read, content, "ships.txt")
    assert refusal.code == code
    assert refusal.place == place


MEMBERS = st.fixed_dictionaries(
    {
        "name": st.sampled_from([None, None, "Rin", "=Jun", "-", "#1 Fan", "ミカ"]),
        "intellect": st.sampled_from([20, 31]),
        "dexterity_check": st.sampled_from([None, "3d+6"]),
        "pilot": st.booleans(),
        "skills": st.lists(st.sampled_from(["front_break", "Lock On", "+1"]), unique=True, max_size=2),
    }
)


@given(st.lists(MEMBERS, min_size=1, max_size=4), st.integers(0, 3), st.booleans())
def test_an_exported_crew_reads_back_the_same(members, weapons, japanese):
    named = [member | {"name": member["name"] or f"#{number}"} for number, member in enumerate(members, 1)]
    crew = list({member["name"]: member for member in named}.values())
    ships = [ShipClass(name="Ace", dp=9, crew=crew, weapons=[{"name": f"Gun {n}"} for n in range(weapons)])]
    assert read(write_ship_list(ShipList("star-heroes", ships), "csv", japanese=japanese)).ships == ships
