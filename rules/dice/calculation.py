"""Sums without dice: `c(14-5)`."""

import re
from dataclasses import dataclass

from rules.dice.notation import parse, split_comment
from rules.dice.source import Dice
from rules.dice.terms import Brackets
from rules.refusal import Refusal

STARTS = re.compile("c ?[-+−‐–—ー(0-9]")
NEEDLESS = re.compile(r"(?<![0-9)CFRU])\+|(?<![0-9])0+(?=[0-9])")
"""Plus signs that add nothing, and leading zeros. Unlike a roll, a sum keeps its `--`."""


@dataclass(frozen=True, slots=True)
class Calculation:
    """Its own result, since nothing is rolled."""

    text: str
    total: int
    success = None

    def roll(self, _dice: Dice) -> "Calculation":
        return self


def read(typed: str) -> tuple[Calculation, str]:
    command, comment = split_comment(typed[1:])
    expression = parse(command)
    if expression.pools:
        raise Refusal("dice-in-a-sum")
    text = NEEDLESS.sub("", command).replace("U", "C")
    bracketed = isinstance(expression.term, Brackets) and text.startswith("(")
    return Calculation(text if bracketed else f"({text})", expression.term.value(iter(()))), comment
