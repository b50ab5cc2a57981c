"""The additive command: an expression, and perhaps a comparison, as in `2D6+3>=8`."""

import re
from dataclasses import dataclass

from rules.dice.comparison import COMPARISONS, split_at_sign
from rules.dice.notation import Expression, number, parse, split_comment
from rules.dice.source import Dice
from rules.refusal import Refusal

STARTS = re.compile("[-+−‐–—ー(0-9d]")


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


def read(typed: str) -> tuple[Additive, str]:
    command, comment = split_comment(typed)
    left, sign, right = split_at_sign(command)
    expression = parse(left)
    if not any(pool.count for pool in expression.pools):
        raise Refusal("no-dice")
    return Additive(expression, sign, None if right in {"", "?"} else number(right)), comment
