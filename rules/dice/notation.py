"""BCDice's additive notation, as Japanese players type it."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import accumulate, pairwise

from lark import Lark, LarkError, Transformer, v_args

from rules.dice.source import Dice
from rules.dice.terms import (
    D66,
    AnyPool,
    Brackets,
    D66Pool,
    Kept,
    Negative,
    Number,
    Operation,
    Pool,
    Term,
    number_added,
    pools,
)
from rules.refusal import Refusal

MAX_LENGTH = 200
MAX_NESTING = 20
MAX_DICE = 200
MAX_SIDES = 10_000

GRAMMAR = r"""
?sum: product | sum PLUS product -> add | sum MINUS product -> add
?product: signed | product "*" signed -> multiply | product "/" signed [ROUNDING] -> divide
?signed: dice | PLUS signed -> sign | MINUS signed -> sign
?dice: atom | pool | pool KEEP [atom] -> kept | pool EXTREME -> extreme
pool: [atom] "D" [atom] [ORDER]
?atom: NUMBER -> number | "(" sum ")" -> brackets
PLUS: "+"
MINUS: "-"
ROUNDING: /[FUCR]/
KEEP.3: /[KD][HL]/
EXTREME: /MAX|MIN/
ORDER.2: /(?<=D66)[ANSD]/
NUMBER: /[0-9]{1,9}/
"""
SIGNS = str.maketrans(
    {"×": "*", "÷": "/", "≧": ">=", "≥": ">=", "≦": "<=", "≤": "<=", "≠": "<>"} | dict.fromkeys("−‐–—ー", "-")
)
CARRIES_ON = re.compile(r"\)|([-+*/]|[<>=!]{1,2})($|[-+]?([0-9({]|D(?![A-W])))|[<>=]{1,2}\?")
"""A word that belongs to the expression before it, rather than starting a comment."""


@dataclass(frozen=True, slots=True)
class Expression:
    term: Term
    pools: tuple[AnyPool, ...]
    added: int | None
    """For the usual expression, which only adds a number to its dice, that number."""

    def roll(self, dice: Dice, purpose: str, subject: str) -> tuple[int, list[int]]:
        """The total, and the faces that made it."""
        faces: list[int] = []
        for pool in self.pools:
            faces += dice.roll(pool.count, pool.sides, purpose, subject)
        return self.term.value(iter(faces)) if self.added is None else sum(faces) + self.added, faces


def constant(term: Term) -> int:
    if pools(term):
        raise Refusal("dice-not-allowed-here")
    return term.value(iter(()))


def require_sides(sides: int, most: int = MAX_SIDES) -> None:
    if not 1 <= sides <= most:
        raise Refusal("bad-sides", most=most)


def require_few(dice: int) -> None:
    if dice > MAX_DICE:
        raise Refusal("too-many-dice", most=MAX_DICE)


@v_args(inline=True)
class _Build(Transformer[str, Term]):
    def number(self, digits: str) -> Term:
        return Number(int(digits))

    def brackets(self, inner: Term) -> Term:
        return Brackets(inner)

    def sign(self, sign: str, inner: Term) -> Term:
        if sign == "+":
            return inner
        return inner.inner if isinstance(inner, Negative) else Negative(inner)

    def add(self, left: Term, sign: str, right: Term) -> Term:
        if isinstance(right, Negative):
            return Operation(left, "-" if sign == "+" else "+", right.inner)
        return Operation(left, str(sign), right)

    def multiply(self, left: Term, right: Term) -> Term:
        return Operation(left, "*", right)

    def divide(self, left: Term, right: Term, rounding: str | None) -> Term:
        if not pools(right) and constant(right) == 0:
            raise Refusal("division-by-zero")
        return Operation(left, "/" + (rounding or "").replace("C", "U"), right)

    def pool(self, count: Term | None, sides: Term | None, order: str | None) -> Term:
        if count is None and sides == Number(66):
            return D66(str(order or ""))
        pool = Pool(constant(count) if count else 1, constant(sides) if sides else 6)
        if order or pool.count < 0:
            raise LarkError
        require_sides(pool.sides)
        return D66Pool(pool.count) if pool.sides == 66 else pool

    def kept(self, pool: AnyPool, rule: str, number: Term | None) -> Term:
        how_many = constant(number) if number else 1
        if isinstance(pool, D66) or how_many < 0:
            raise LarkError
        return Kept(pool, str(rule), how_many)

    def extreme(self, pool: AnyPool, word: str) -> Term:
        return self.kept(pool, "KH" if word == "MAX" else "KL", None)


@cache
def _parser() -> Lark:
    return Lark(GRAMMAR, start="sum", parser="lalr", transformer=_Build())


def normalize(text: str) -> str:
    return re.sub("(?<!MA)X", "*", unicodedata.normalize("NFKC", text).upper().translate(SIGNS))


def depths(text: str) -> list[int]:
    """How many brackets are open after each letter."""
    return list(accumulate((letter == "(") - (letter == ")") for letter in text))


def split_comment(line: str) -> tuple[str, str]:
    """The command, normalized and without spaces, and the comment as typed."""
    command = ""
    for match in re.finditer(r"\S+", line):
        word = normalize(match[0])
        if command and command[-1] not in "+-*/(<>=" and not CARRIES_ON.match(word):
            return command, line[match.start() :].strip()
        command += word
    return command, ""


@lru_cache(maxsize=1024)
def parse(text: str) -> Expression:
    words = normalize(text).split()
    tidy = "".join(words)
    if len(tidy) > MAX_LENGTH:
        raise Refusal("expression-too-long", most=MAX_LENGTH)
    if max(depths(tidy), default=0) > MAX_NESTING:
        raise Refusal("expression-too-deep", most=MAX_NESTING)
    try:
        # Spaces may stand between terms, but `2d6 3` must not become `2d63`.
        if any(left[-1].isalnum() and right[0].isalnum() for left, right in pairwise(words)):
            raise LarkError
        term: Term = _parser().parse(tidy)  # type: ignore[assignment]  # the transformer builds terms, not a tree
    except LarkError:
        raise Refusal("bad-expression", text=text[:60]) from None
    expression = Expression(term, pools(term), number_added(term))
    require_few(sum(pool.count for pool in expression.pools))
    return expression


def number(text: str) -> int:
    """What an expression without dice comes to."""
    return constant(parse(text).term)
