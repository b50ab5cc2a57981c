"""A comparison with a number, such as `>=8`."""

import operator
import re
from typing import NamedTuple

from rules.dice.notation import number
from rules.refusal import Refusal

COMPARISONS = {
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
    "=": operator.eq,
    "<>": operator.ne,
}
SPELLINGS = {"=>": ">=", "=<": "<=", "==": "=", "!=": "<>", "><": "<>"}


class Comparison(NamedTuple):
    sign: str
    target: int

    def holds(self, value: int) -> bool:
        return bool(COMPARISONS[self.sign](value, self.target))

    def __str__(self) -> str:
        return f"{self.sign}{self.target}"


def split_at_sign(text: str) -> tuple[str, str, str]:
    """What stands before the first comparison sign, the sign in its usual spelling, and what follows."""
    left, *compared = re.split(r"([<>=!]+)", text, maxsplit=1)
    if not compared:
        return left, "", ""
    sign = SPELLINGS.get(compared[0], compared[0])
    if sign not in COMPARISONS or not compared[1]:
        raise Refusal("bad-expression", text=text[:60])
    return left, sign, compared[1]


def split_comparison(text: str) -> tuple[str, Comparison | None]:
    left, sign, right = split_at_sign(text)
    return left, Comparison(sign, number(right)) if sign else None
