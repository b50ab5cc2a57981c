"""A whole `/roll` line: `S` for secret, an expression, a comparison and a comment."""

import operator
import re
from dataclasses import dataclass
from functools import lru_cache

from rules.dice.notation import MAX_LENGTH, Expression, constant, normalize, parse
from rules.dice.source import Dice
from rules.dice.terms import D66, Pool
from rules.refusal import Refusal

MAX_COMMENT = 300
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
class RollCommand:
    expression: Expression
    comparison: str
    target: int | None
    """None with a comparison is BCDice's `?`: a target that only the GM knows."""
    secret: bool
    comment: str


@dataclass(frozen=True, slots=True)
class Rolled:
    stages: list[str]
    """The command, its working where there is any, and the total."""
    success: bool | None


def _split_comment(line: str) -> tuple[str, str]:
    command = ""
    for match in re.finditer(r"\S+", line):
        word = normalize(match[0])
        if command not in {"", "S"} and command[-1] not in "+-*/(<>=" and not CARRIES_ON.match(word):
            return command, line[match.start() :].strip()
        command += word
    return command, ""


@lru_cache(maxsize=256)
def read_command(line: str) -> RollCommand:
    if len(line) > MAX_LENGTH + MAX_COMMENT:
        raise Refusal("expression-too-long", most=MAX_LENGTH)
    command, comment = _split_comment(line)
    left, *compared = re.split(r"([<>=!]+)", command.removeprefix("S"), maxsplit=1)
    sign, right = compared or ("", "?")
    sign = SPELLINGS.get(sign, sign)
    if not right or (sign and sign not in COMPARISONS):
        raise Refusal("bad-expression", text=line[:60])
    expression = parse(left)
    if not any(pool.count for pool in expression.pools):
        raise Refusal("no-dice")
    target = None if right == "?" else constant(parse(right).term)
    return RollCommand(expression, sign, target, command.startswith("S"), comment)


def roll(command: RollCommand, dice: Dice) -> Rolled:
    term = command.expression.term
    total, faces = command.expression.roll(dice, "roll", term.text())
    compared = command.comparison and f"{command.comparison}{'?' if command.target is None else command.target}"
    self_evident = isinstance(term, D66) or (isinstance(term, Pool) and term.count == 1)
    working = [] if self_evident else [term.text(iter(faces))]
    success = None if command.target is None else COMPARISONS[command.comparison](total, command.target)
    return Rolled([f"({term.text()}{compared})", *working, str(total)], success)
