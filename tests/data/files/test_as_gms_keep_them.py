"""Ship lists that were not made for this bot. Whatever is not read is said."""

import io
import re
import zipfile
from pathlib import Path

import openpyxl
import pytest
from openpyxl.styles import Font
from ruamel.yaml import YAML

from data.files.star_heroes_values import uses_in
from rules.star_heroes.ships import ShipClass
from tests.data.files.test_ship_lists import read
from tests.support.battles import refusal_of

SAMPLES = Path(__file__).with_name("samples")
RIGHT = YAML(typ="safe").load(SAMPLES / "expected.yaml")


def only(values, like):
    """The part of the values that `like` speaks of."""
    if isinstance(like, dict):
        return {key: only(values[key], inner) for key, inner in like.items()}
    return [only(*pair) for pair in zip(values, like, strict=True)] if isinstance(like, list) else values


@pytest.mark.parametrize("name", [name for name, right in RIGHT.items() if "ships" in right])
def test_samples(name):
    ships = [ship.model_dump(mode="json") for ship in read((SAMPLES / name).read_bytes(), name).ships]
    assert only(ships, RIGHT[name]["ships"]) == RIGHT[name]["ships"]


def book(*, merge=(), **sheets):
    workbook, file = openpyxl.Workbook(), io.BytesIO()
    for name, text in sheets.items():
        sheet = workbook.create_sheet(name)
        for line in text.splitlines():
            sheet.append([int(cell) if cell.isdecimal() else cell or None for cell in line.split(",")])
        sheet["B90000"].font = Font(bold=True)
    for cells in merge:
        workbook.worksheets[1].merge_cells(cells)
    workbook.save(file)
    return file.getvalue()


GUNS = [{"name": "砲", "damage": "2d", "accuracy": 0}, {"name": "魚雷", "damage": "d×3", "accuracy": 12, "uses": 2}]
FLEET = [ShipClass(name="隼", dp=14, armor=3, weapons=GUNS), ShipClass(name="鷹", dp=9, armor=3, weapons=GUNS[:1])]
HEAD = "船名,DP,装甲点,武器,攻撃力,命中修正,使用回数\n"
BODY = "隼,14,3,砲,2d,0,\n,,,魚雷,d×3,12,2\n鷹,9,3,砲,2d,0,\n"
BLOCKS = "【隼】\nDP14 装甲点3\n名称\t攻撃力\t命中修正\t備考\n砲\t2d\t±0\t\n魚雷\td×3\t+12\t2発\n"
BLOCKS += "【鷹】\nDP9 装甲点3.\n砲 2d 0\n"
TURNED = "船名,隼,鷹\nDP,14,9\n装甲点,3,3\n武器1,砲,砲\n攻撃力1,2d,2d\n武器2,魚雷,\n攻撃力2,d×3,\n命中2,12,\n回数2,2,\n"
TWO_ROWS = "船名,DP,性能,武装,,,\n,,装甲点,名称,攻撃力,命中,回数\n"
FLEETS = {
    "ditto-over-a-gap.csv": HEAD + BODY.replace("鷹,9,3", "鷹,9,〃"),
    "ditto-in-own-rows.csv": HEAD + BODY.replace(",,,魚雷", "同上,〃,〃,魚雷"),
    "merged.xlsx": book(ships=HEAD + BODY.replace("鷹,9,3", "鷹,9,"), merge=["A2:A3", "B2:B3", "C2:C4"]),
    "units.csv": HEAD + BODY.replace(",3,", ",３点,").replace(",0,", ",±0,").replace(",2\n", ",二発\n"),
    "remarks.csv": "【船名】,DP（耐久力）,Armor [pts],武器※1,ダメージ(ダイス),命中(+),弾数\n" + BODY,
    "short.csv": "Vessel,HP,Arm.,Wpn,Dmg,To Hit,Ammo\n" + BODY,
    "two-names.csv": "Name,DP,Armor,Name,Damage,Acc,Notes\n" + BODY.replace(",2\n", ",twice per battle\n"),
    "loose-name.csv": "宇宙船,DP,装甲,名称,攻撃力,命中,回数\n" + BODY,
    "two-rows.csv": TWO_ROWS + BODY,
    "two-rows.xlsx": book(ships=TWO_ROWS + BODY, merge=["A1:A2", "B1:B2", "D1:G1"]),
    "side-by-side.csv": "船名,DP,装甲,武器1,攻撃力1,武器2,攻撃力2,命中2,回数2\n"
    "隼,14,3,砲,2d,魚雷,d×3,12,2\n鷹,9,3,砲,2d,なし,-,-,-",
    "turned.csv": TURNED,
    "turned.tsv": TURNED.replace(",", "\t"),
    "turned.xlsx": book(ships=TURNED.replace("3,3", "3,"), merge=["B3:C3"]),
    "other-sheets.xlsx": book(people="名前,HP,知力\nリン,30,25", ships=HEAD + BODY, guns="名称,攻撃力,命中\n砲,2d,0"),
    "formatted.csv": HEAD + BODY + ",,,,,,\n" * 6000,
    "chat.txt": f"Here are 2 ships:\n```csv\n{HEAD}{BODY}```\nHave fun!",
    "markdown.md": "".join(f"|{line.replace(',', '|')}|\n" for line in [HEAD[:-1], "---," * 6 + ":-:", *BODY.split()]),
    "fenced.yaml": "```yaml\n" + "".join(f"- {ship.model_dump_json()}\n" for ship in FLEET) + "```",
    "page.txt": f"第4章 宇宙船\n{BLOCKS}",
    "fenced-page.txt": f"```\n{BLOCKS}```",
    "no-brackets.txt": BLOCKS.replace("【", "").replace("】", ""),
    "other-order.txt": BLOCKS.replace("攻撃力\t命中修正", "命中\t威力")
    .replace("2d\t±0", "\t2d")
    .replace("d×3\t+12", "12\td×3"),
    "labels-above.txt": BLOCKS.replace("DP14 装甲点3", "DP\t装甲点\n14\t3"),
    "page.csv": "".join(line.replace("\t", ",") + ",\n" for line in BLOCKS.splitlines()),
    "page.xlsx": book(ships=BLOCKS.replace("\t", ",")),
}


@pytest.mark.parametrize("name", FLEETS)
def test_each_kind_reads_whole(name):
    found = read(FLEETS[name], name)
    assert found.ships == FLEET
    assert found.unread == []
    assert found.ignored_columns == []


@pytest.mark.parametrize(
    ("name", "content", "unread"),
    [
        ("a.csv", HEAD + BODY + "※魚雷は補給で回復,する", [({"row": 5}, "※魚雷は補給で回復 する")]),
        ("a.xlsx", book(ships=f"{HEAD}{BODY}* See page 3", merge=["A5:G6"]), [({"row": 5}, "* See page 3")]),
        (
            "a.csv",
            HEAD.replace("使用回数", "備考") + BODY.replace(",2\n", ",2回まで。対艦用\n"),
            [({"row": 3}, "2回まで。対艦用")],
        ),
        ("a.txt", BLOCKS.replace("2発", "2発、対艦用"), [({"line": 5}, "2発、対艦用")]),
        ("a.txt", BLOCKS.replace("【隼】", "【隼】 全長120m"), [({"line": 1}, "全長120m")]),
        ("a.txt", BLOCKS.replace("DP14", "DP14 価格3000"), [({"line": 2}, "価格3000")]),
        *(
            ("a.txt", BLOCKS.replace("DP14", f"{line}\nDP14"), [({"line": 2}, line)])
            for line in (
                "装甲点5の船を2隻沈めた。",
                "乗員2名の小型艇",
                "Armor 9 would be better.",
                "Built in 21 3 years late.",
                "※主砲 1d +2 に換装可",
                "所属：海賊",
            )
        ),
    ],
)
def test_what_is_not_understood_is_said_and_changes_nothing(name, content, unread):
    found = read(content, name)
    assert found.ships == FLEET
    assert found.unread == unread


@pytest.mark.parametrize(
    ("uses", "understood", "notes"),
    [
        (
            None,
            True,
            [
                "",
                "なし",
                "∞",
                "once a round",
                "1ラウンドに1回",
                "一ラウンドに一回まで",
                "1回/R",
                "毎ターン1回",
                "1 use per turn",
            ],
        ),
        (
            "1",
            True,
            ["once per battle", "1戦闘に1回", "一度だけ使える", "使い捨て", "single use", "1/battle", "One-shot"],
        ),
        (
            "2",
            True,
            ["2", "二回まで使用可能", "２発", "残弾2", "×2", "Uses: 2", "twice", "two shots", "1ラウンド1回、2回まで"],
        ),
        ("12", True, ["十二発", "12回/戦闘"]),
        ("2", False, ["対艦用で2回まで", "2 uses (homing)"]),
        (
            None,
            False,
            ["2ラウンドに1回", "twice a round", "2回攻撃", "3回の戦争を経た", "Once a pirate's", "1回、2回", "射程2"],
        ),
    ],
)
def test_uses_in_a_note(uses, understood, notes):
    assert {note: uses_in(note) for note in notes} == dict.fromkeys(notes, (uses, understood))


def test_a_row_said_again_is_another_ship():
    ships = read("name,dp,intellect\nRaider,9,30\nRaider 2,5,\nRaider,9,30\n〃,〃,〃").ships
    assert [(ship.name, ship.dp) for ship in ships] == [
        ("Raider 1", 9),
        ("Raider 3", 9),
        ("Raider 4", 9),
        ("Raider 2", 5),
    ]


def test_a_merged_name_is_one_ship_and_a_repeated_one_is_more():
    assert len(read(book(ships="name,dp\nA,5\nA,5", merge=["A2:A3", "B2:B3"])).ships) == 1
    assert len(read(book(ships="name,dp\nA,5\nA,5", merge=["B2:B3"])).ships) == 2


@pytest.mark.parametrize(("heading", "cell"), [("所属", "帝国"), ("旗艦", "大和"), ("機体", "X-1"), ("HP", "3")])
def test_a_synonym_that_means_something_else_is_one_more_ignored_column(heading, cell):
    found = read(f"{heading},名前,DP,武器,攻撃力\n{cell},隼,5,砲,2d")
    assert found.ignored_columns == [heading]
    assert found.ships == [ShipClass(name="隼", dp=5, weapons=GUNS[:1])]


def test_uses_in_a_round_are_not_uses():
    assert read("name,dp,weapon,damage,uses (per round)\nA,5,Gun,2d,1").ignored_columns == ["uses (per round)"]


def test_a_merged_weapon_is_each_ships_once():
    sheet = book(ships="船名,DP,武器,攻撃力,乗員名\n隼,9,砲,2d,リン\n,,,,ジュン\n鷹,9,,,", merge=["C2:C4", "D2:D4"])
    assert [[weapon.name for weapon in ship.weapons] for ship in read(sheet).ships] == [["砲"], ["砲"]]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *((name, "cp932") for name in ("ﾕｷｶｾﾞ", "ﾊﾔﾌﾞｻ", "はやぶさ", "隼", "長門", "大和")),
        *((name, "cp932") for name in ("12.7cm連装砲", "53cm魚雷", "隼A", "Zero改二型")),
        *((name, "cp1252") for name in ("Général", "O’Neil", "Zoë", "Mark d×4")),
        *((name, "utf-8") for name in ("Née", "β 2", "Ørn", "髙崎", "№5 ™", "(ﾟ∀ﾟ)🚀★")),
    ],
)
def test_short_words_are_read_in_their_own_encoding(name, encoding):
    assert read(f"name,dp\n{name},9".encode(encoding)).ships[0].name == name


def test_a_full_width_sign_after_a_letter_does_not_make_shift_jis_western():
    ship = read("name,dp,weapon,damage\nKite,9,Gun,2d＋3".encode("cp932")).ships[0]
    assert ship == read("name,dp,weapon,damage\nKite,9,Gun,2d+3").ships[0]


@pytest.mark.parametrize(
    ("content", "names"),
    [
        ("name,dp,weapon,boom\nA,9,Gun,2d", "boom"),
        ("name,dp,weapon,\nA,9,Gun,2d", "D"),
        (book(ships="name,dp,weapon\nA,9,Gun", guns="weapon,damage\nCannon,2d"), "guns"),
    ],
    ids=["column", "no heading", "sheet"],
)
def test_a_weapon_whose_damage_may_have_been_passed_over_is_refused(content, names):
    refusal = refusal_of(read, content)
    assert refusal.code == "value-elsewhere"
    assert refusal.details["names"] == names


@pytest.mark.parametrize(
    ("content", "code", "place"),
    [
        ("name,dp\nA,〃", "nothing-above", {"row": 2, "column": "B (dp)"}),
        (TURNED.replace("d×3", "many"), "bad-expression", {"row": "7 (攻撃力2)", "column": "B"}),
        (HEAD + BODY.replace(",2\n", ",2ラウンドに1回\n"), "not-a-number", {"row": 3, "column": "G (使用回数)"}),
        (book(notes="Hi", ships="name,dp\nA,x"), "not-a-number", {"sheet": "ships", "row": 2, "column": "B (dp)"}),
    ],
    ids=range(4),
)
def test_a_fault_is_placed_as_the_file_has_it(content, code, place):
    refusal = refusal_of(read, content)
    assert refusal.code == code
    assert refusal.place == place


@pytest.mark.parametrize(
    ("name", "text"),
    [("a.txt", '// ours\n[{"name": "A"}]'), ("a.txt", '/* a */ {"dp": 1}'), ("a.json", 'ships = [\n{"name": "A"}]')],
)
def test_broken_json_is_called_json(name, text):
    assert refusal_of(read, text, name).details == {"format": "JSON"}


SHIPS = "船名,DP,装甲点\n隼,14,3\n鷹,9,3"
TABLE = "攻撃力,命中修正,使用回数\n砲,2d,0,\n魚雷,d×3,12,2\n予備,1d,0,"


@pytest.mark.parametrize(
    "sheets",
    [
        {"ships": SHIPS, "guns": "船名,武器,攻撃力,命中修正,使用回数\n隼,砲,2d,0,\n,魚雷,d×3,12,2\n鷹,砲,2d,0,"},
        {"guns": "Ship,Name,Dmg,Acc,Ammo\n隼,砲,2d,0,\n鷹,砲,2d,0,\n隼,魚雷,d×3,12,2", "ships": SHIPS},
        {"ships": "船名,DP,装甲点,武器\n隼,14,3,砲\n,,,魚雷\n鷹,9,3,砲", "guns": f"武器,{TABLE}"},
        {"ships": "船名,DP,装甲点,武器\n隼,14,3,砲、魚雷\n鷹,9,3,砲", "guns": f"名称,{TABLE}"},
        {"ships": SHIPS, "guns": f"武器,{TABLE}", "fit": "船名,武器\n隼,砲\n隼,魚雷\n鷹,砲"},
    ],
    ids=["by ship", "first", "a table", "several in a cell", "three sheets"],
)
def test_weapons_on_a_sheet_of_their_own_join_their_ships(sheets):
    found = read(book(**sheets))
    assert (found.ships, found.ignored_sheets, found.unread) == (FLEET, [], [])


def test_a_weapon_on_another_sheet_is_placed_there_if_it_is_wrong_or_has_no_ship():
    refusal = refusal_of(read, book(ships=SHIPS, guns="船名,武器,攻撃力\n隼,砲,many"))
    assert (refusal.code, refusal.place) == ("bad-expression", {"sheet": "guns", "row": 2, "column": "C (攻撃力)"})
    (stray,) = read(book(ships=SHIPS, guns="船名,武器,攻撃力\n隼,砲,2d\n鷲,砲,2d")).unread
    assert (stray.place, stray.text) == ({"sheet": "guns", "row": 3}, "鷲 砲 2d")


@pytest.mark.parametrize(
    "line", ["Skills: Jamming, Front Break", "スキル：Jamming、フロントブレイク", "【スキル】Jamming / Front Break"]
)
def test_a_stat_blocks_skills_go_to_its_first_hand(line):
    found = read(f"【Ace】\nDP 9 crew 2\n{line}\nGun | 1d | +3", "a.txt")
    assert [[skill.name for skill in hand.skills] for hand in found.ships[0].crew] == [["Jamming", "front_break"], []]
    assert (len(found.ships), len(found.ships[0].weapons), found.unread) == (1, 1, [])


def edited(change):
    workbook, file = openpyxl.load_workbook(io.BytesIO(book(ships=HEAD + BODY))), io.BytesIO()
    change(workbook["ships"])
    workbook.save(file)
    return file.getvalue()


def test_a_row_that_a_filter_hides_is_remarked_on():
    found = read(edited(lambda sheet: setattr(sheet.row_dimensions[4], "hidden", True)))
    assert (found.ships, found.hidden_rows) == (FLEET, [4])


@pytest.mark.parametrize("result", [b"<v>0</v>", b"<v/>"])
def test_a_formula_that_is_filled_down_past_the_last_ship_makes_no_ships(result):
    def fill_down(sheet):
        sheet["H1"], sheet["H2"], sheet["H4"] = "最大DP", 14, 9
        for row in (3, *range(5, 30)):
            sheet[f"H{row}"] = f"=B{row}*2"

    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(edited(fill_down))) as saved, zipfile.ZipFile(file, "w") as computed:
        for name in saved.namelist():
            computed.writestr(name, re.sub(rb"</f><v ?(/>|></v>)", b"</f>" + result, saved.read(name)))
    assert read(file.getvalue()).ships == FLEET
