from random import Random

import pytest

from bot.screens import chat
from bot.screens import dice as dice_screen
from bot.ui.cards import CARD_LENGTH
from bot.ui.translations import translations_in
from rules.dice.command import filled_in, read_command, roll
from rules.dice.notation import parse
from rules.dice.source import ListedDice, RandomDice
from tests.support.battles import refusal_of


@pytest.mark.parametrize(
    ("typed", "faces", "stages", "success"),
    [
        ("2d", [3, 4], "(2D6) 7[3,4] 7", None),
        ("d20", [13], "(1D20) 13", None),
        ("d×4+2", [3], "(1D6*4+2) 3[3]*4+2 14", None),
        ("2d6 + 3", [1, 2], "(2D6+3) 3[1,2]+3 6", None),
        ("2d6 +3 >= 7", [1, 2], "(2D6+3>=7) 3[1,2]+3 6", False),
        ("1d6+-1", [4], "(1D6-1) 4[4]-1 3", None),
        ("1d6--1", [4], "(1D6+1) 4[4]+1 5", None),
        ("２ｄ６＋３≧８　砲撃", [2, 3], "(2D6+3>=8) 5[2,3]+3 8", True),
        ("2d6>8", [4, 4], "(2D6>8) 8[4,4] 8", False),
        ("2d6=<4+4", [4, 4], "(2D6<=8) 8[4,4] 8", True),
        ("2d6!=8", [4, 4], "(2D6<>8) 8[4,4] 8", False),
        ("2d6>=?", [4, 4], "(2D6>=?) 8[4,4] 8", None),
        ("D66", [5, 2], "(D66) 52", None),
        ("d66s", [5, 2], "(D66S) 25", None),
        ("d66d", [2, 5], "(D66D) 52", None),
        ("1d66", [6, 1], "(1D66) 61", None),
        ("2d66+1", [6, 1, 2, 3], "(2D66+1) 84[61,23]+1 85", None),
        ("4d6kh3", [2, 6, 1, 4], "(4D6KH3) 12[1,2,4,6] 12", None),
        ("4dkl", [2, 6, 1, 4], "(4D6KL1) 1[1,2,4,6] 1", None),
        ("3ddh(1+1)x2", [2, 6, 4], "(3D6DH2*2) 2[2,4,6]*2 4", None),
        ("3d8dl9", [2, 6, 4], "(3D8DL9) 0[2,4,6] 0", None),
        ("2d66dh", [6, 1, 2, 3], "(2D66DH1) 23[23,61] 23", None),
        ("2d20max>=15", [17, 3], "(2D20KH1>=15) 17[3,17] 17", True),
        ("2dmin - 1", [5, 3], "(2D6KL1-1) 3[3,5]-1 2", None),
        ("3b6", [5, 1, 3], "(3B6) 5,1,3", None),
        ("(1+1)b4+1b(2x5) ≧ 2+1", [4, 2, 9], "(2B4+1B10>=3) 4,2,9 成功数2", None),
        ("2r6>=5", [5, 6, 1, 5, 2], "(2R6[5]>=5) 5,6 + 1,5 + 2 成功数3", None),
        ("1r4+1r8[4]", [4, 7, 1, 2], "(1R4+1R8[>=4]) 4 + 7 + 1 + 2 成功数0", None),
        ("2r6>3@=1", [1, 4, 6], "(2R6[=1]>3) 1,4 + 6 成功数2", None),
        ("2r6[6]<>2", [6, 6], "(2R6[6]<>2) 6,6 成功数2", None),
        ("2u6[5]-2", [5, 6, 1, 3], "(2U6[5]-2) 12[5,6,1],3-2 10/13(最大/合計)", None),
        ("1u4+1u8+1-1>7@4", [4, 2, 8, 1], "(1U4+1U8[4]>7) 6[4,2],9[8,1] 成功数1", None),
        ("3ty4", [4, 1, 4], "(3TY4) 4,1,4 [1]×1, [4]×2", None),
        ("2tz3", [3, 3], "(2TZ3) 3,3 [1]×0, [2]×0, [3]×2", None),
        ("c(14-5)", [], "c(14-5) 9", None),
        ("ｃ（２＋３）×＋０４", [], "c((2+3)*4) 20", None),
        ("c7/2u--1", [], "c(7/2C--1) 5", None),
        ("choice[ Port side ,,Aft(s)] now", [2], "(choice[Port side,Aft(s)]) Aft(s)", None),
        ("ＣＨＯＩＣＥ［左舷、右舷］", [1], "(choice[左舷,右舷]) 左舷", None),
        ("choice2(w-z)", [4, 1], "(choice2(w,x,y,z)) z, w", None),
        ("choice2 9-11", [2, 2], "(choice2 9 10 11) 10 11", None),
        ("choice a`b　c,d", [1], "(choice a｀b c,d) a｀b", None),
        ("(1+1)d(2*2)", [1, 4], "(2D4) 5[1,4] 5", None),
        ("3*(d8-1)", [5], "(3*(1D8-1)) 3*(5[5]-1) 12", None),
        ("d8/2", [5], "(1D8/2) 5[5]/2 2", None),
        ("d8/2c", [5], "(1D8/2U) 5[5]/2U 3", None),
        ("d8/4r", [5], "(1D8/4R) 5[5]/4R 1", None),
        ("-d8/2r", [5], "(-1D8/2R) -5[5]/2R -3", None),
    ],
)
def test_notation(typed, faces, stages, success):
    dice = ListedDice(faces)
    rolled = roll(read_command(typed), dice)
    assert " ".join(dice_screen.stages(rolled)) == stages
    assert rolled.success == success
    assert dice.rolled == faces


@pytest.mark.parametrize(
    "comment", ["砲撃", "damage roll", "3rd shot", "**dodge**", "(aimed)", "ｆｕｌｌ　width", "-dodge"]
)
def test_a_comment_is_kept_as_typed(comment):
    command = read_command(f"2d6 + 3 {comment}")
    assert command.command.expression.term.text() == "2D6+3"
    assert command.comment == comment


@pytest.mark.parametrize(
    ("typed", "secret"),
    [
        ("S1+2D6", True),
        ("ｓ２ｄ", True),
        ("s 2d", True),
        ("2d secret", False),
        ("sx2 2d", True),
        ("x2 s2b6", True),
        ("x2 2d s", False),
        ("Sc1", True),
        ("schoice a b", True),
    ],
)
def test_secret(typed, secret):
    assert read_command(typed).secret is secret


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("9999999d999999999", "bad-sides"),
        ("1d10001", "bad-sides"),
        ("1d0", "bad-sides"),
        ("201d6", "too-many-dice"),
        ("100d6+101d6", "too-many-dice"),
        ("(" * 1000 + "1d6" + ")" * 1000, "expression-too-long"),
        ("(" * 21 + "1d6" + ")" * 21, "expression-too-deep"),
        ("1d6/0", "division-by-zero"),
        ("1d6/(2-2)", "division-by-zero"),
        ("2d6>1d6", "dice-not-allowed-here"),
        ("(1d6)d6", "dice-not-allowed-here"),
        ("1+2", "no-dice"),
        ("0d6", "no-dice"),
        ("2d6>", "bad-expression"),
        ("2d6 +3x", "bad-expression"),
        ("2d6砲撃", "bad-expression"),
        ("", "bad-expression"),
        ("3d6kh(1d6)", "dice-not-allowed-here"),
        ("3d6max2", "bad-expression"),
        ("101d66", "too-many-dice"),
        ("100b6+101b6", "too-many-dice"),
        ("2b6+1", "bad-expression"),
        ("0b6", "no-dice"),
        ("2b0", "bad-sides"),
        ("3r6", "no-threshold"),
        ("3u6>=4", "no-threshold"),
        *((typed, "endless-roll") for typed in ("3r6>=1", "3r6[<7]", "3r6<>9", "1r1=1", "1r8+1r4<=4", "3u6[1]")),
        ("3u6[6]>4@6", "bad-expression"),
        ("3u6[6]*2", "bad-expression"),
        ("3ty21", "bad-sides"),
        ("3ty6+1", "bad-expression"),
        ("c(1d6)", "dice-in-a-sum"),
        ("c1/0", "division-by-zero"),
        *((f"choice{items}", "bad-choices") for items in ("", "[a]", "[a,b", "[9-1]", "[1-999999]")),
        ("choice3[a,b]", "choose-how-many"),
        ("x0 2d", "bad-repeats"),
        ("x101 2d", "bad-repeats"),
        ("x3", "repeat-what"),
        ("x3 srep3 2d", "repeat-what"),
        ("2d +{luck}", "no-such-variable"),
    ],
)
def test_refused_before_any_roll(typed, code):
    assert refusal_of(read_command, typed).code == code


def test_the_largest_roll_is_allowed():
    assert roll(read_command("200d10000"), ListedDice([10_000] * 200)).total == 2_000_000


def test_a_divisor_that_rolls_zero_is_refused():
    assert refusal_of(roll, read_command("6/(1d2-1)"), ListedDice([1])).code == "division-by-zero"


def test_spaces_do_not_join_numbers():
    assert refusal_of(parse, "2d6 3").code == "bad-expression"


def test_a_roll_gives_its_faces_and_numbers():
    rolled = roll(read_command("2d6+d4+1>=9"), ListedDice([1, 2, 4]))
    assert rolled.faces == [1, 2, 4]
    assert rolled.total == 8
    assert rolled.success is False


@pytest.mark.parametrize("line", ["x2 1d6>=4 at once", "REP2 1d6>=4 at once", "ｒｅｐｅａｔ２　1d6>=4 at once"])
def test_repeats(line):
    rolled = roll(read_command(line), ListedDice([4, 1]))
    assert (
        dice_screen.in_full(rolled, translations_in("ja")) == "#1\n(1D6>=4) ＞ 4 ＞ 成功\n\n#2\n(1D6>=4) ＞ 1 ＞ 失敗"
    )
    assert dice_screen.working(rolled) == "(1D6>=4)\n#1 4 ＞ 成功\n#2 1 ＞ 失敗"
    assert read_command(line).comment == "at once"


@pytest.mark.parametrize("line", ["1r6[6]", "1u6[6]", "x67 3d6", "x3 choice100[1-100]"])
def test_no_line_rolls_past_the_limit(line):
    dice = ListedDice(([1] if "choice" in line else [6]) * 300)
    refusal = refusal_of(roll, read_command(line), dice)
    assert refusal.code == "too-many-dice"
    assert refusal.place == {"typed": line}
    assert len(dice.rolled) <= 200


@pytest.mark.parametrize(
    "line",
    [
        "200d10000",
        "x100 2u10000[10000]",
        "x100 2b10000>=2",
        "x100 2tz20",
        "x100 1d6" + "*999999999" * 19 + ">5",
        f"x100 choice[{'🎲' * 200},{'🚀' * 200}]",
        "choice100[100001-100100]",
    ],
)
def test_a_long_result_fits_one_card(line):
    rolled = roll(read_command(line), RandomDice(Random(1)))
    card = chat.result_card(dice_screen.working(rolled), rolled.success, "*" * 480, translations_in("en"))
    assert card.size <= CARD_LENGTH
    assert len(card.lines) == (101 if line.startswith("x") else 1)


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("line", ["2d>7", "x2 2d>7", "3b6>3", "x2 2u6[6]", "x2 choice[Success,成功数]"])
def test_a_card_gives_its_working_back(line, language):
    rolled = roll(read_command(line), RandomDice(Random(1)))
    working = dice_screen.working(rolled)
    card = chat.result_card(working, rolled.success, "a `b`", translations_in(language))
    assert chat.read_result_card("\n".join(card.lines), rolled.success) == (working, "a `b`")


def test_only_known_names_are_filled_in():
    assert filled_in("2d+｛知力｝/5 {Dexterity} {x}", {"知力": 25, "dexterity": 9}) == "2d+25/5 9 {x}"


@pytest.mark.parametrize("line", ["ｘyz 2d6", "s2d6=!3", "x3 2d6x", "3x", "2b6>x"])
def test_a_line_that_is_no_command_is_quoted_as_typed(line):
    assert refusal_of(read_command, line).details == {"text": line}
