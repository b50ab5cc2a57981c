import re

import pytest

from bot.screens import dice as dice_screen
from rules.dice.command import READERS, Reader, read_command, roll
from rules.dice.notation import parse
from rules.dice.source import ListedDice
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
        ("1d66", [60], "(1D66) 60", None),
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
    ("typed", "secret"), [("S1+2D6", True), ("ｓ２ｄ", True), ("s 2d", True), ("2d secret", False)]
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


@pytest.mark.parametrize("line", ["x3 2d6", "Ｓ Ｘ３ choice[a,B]"])
def test_a_command_is_chosen_and_read_before_its_line_is_normalised(monkeypatch, line):
    repeats = Reader(re.compile("x[0-9]"), lambda typed: (typed, ""))
    monkeypatch.setattr("rules.dice.command.READERS", [repeats, *READERS])
    assert read_command.__wrapped__(line).command == line.removeprefix("Ｓ ")


@pytest.mark.parametrize("line", ["ｘyz 2d6", "s2d6=!3"])
def test_a_line_that_is_no_command_is_quoted_as_typed(line):
    assert refusal_of(read_command, line).details == {"text": line}
