"""The additive command: an expression, and perhaps a comparison, as in `2D6+3>=8`."""

import operator
import re
from dataclasses import dataclass

from rules.dice.notation import Expression, constant, normalize, parse
from rules.dice.source import Dice
from rules.refusal import Refusal

STARTS = re.compile("[-+−‐–—ー(0-9d]")
COMPARISONS = {
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
    "=": operator.eq,
    "<>": operator.ne,
}
SPELLINGS = {"=>": ">=", "=<": "<=", "==": "=", "!=": "<>", "><": "<>"}
CARRIES_ON = re.compile(r"\)|([-+*/]|[<>=!]{1,2})($|[-+]?([0-9(]|D(?![A-W])))|[<>=]{1,2}\?")
"""A word that belongs to the expression before it, rather than starting a comment."""


@dataclass(frozen=True, slots=True)
class Additive:
    expression: Expression
    comparison: str
    target: int | None
    """None with a comparison is BCDice's `?`: a target that only the GM knows."""

    def roll(self, dice: Dice) -> "AdditiveRoll":
        total, faces = self.expression.roll(dice, "roll", self.expression.term.text())
        success = None if self.target is None else COMPARISONS[self.comparison](total, self.target)
        return AdditiveRoll(self, faces, total, success)


@dataclass(frozen=True, slots=True)
class AdditiveRoll:
    command: Additive
    faces: list[int]
    total: int
    success: bool | None


def _split_comment(line: str) -> tuple[str, str]:
    command = ""
    for match in re.finditer(r"\S+", line):
        word = normalize(match[0])
        if command and command[-1] not in "+-*/(<>=" and not CARRIES_ON.match(word):
            return command, line[match.start() :].strip()
        command += word
    return command, ""


def read(typed: str) -> tuple[Additive, str] | None:
    command, comment = _split_comment(typed)
    left, *compared = re.split(r"([<>=!]+)", command, maxsplit=1)
    sign, right = compared or ("", "?")
    sign = SPELLINGS.get(sign, sign)
    if not right or (sign and sign not in COMPARISONS):
        return None
    expression = parse(left)
    if not any(pool.count for pool in expression.pools):
        raise Refusal("no-dice")
    target = None if right == "?" else constant(parse(right).term)
    return Additive(expression, sign, target), comment
