"""Exact distributions of dice expressions, and the limits that keep them quick."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from rules.dice.notation import Expression
from rules.dice.terms import D66, OPERATIONS, Brackets, Negative, Number, Operation, Pool, Term, parts, pools
from rules.refusal import Refusal

if TYPE_CHECKING:
    from icepool import Die

MAX_PIPS = 120
"""Dice times sides, over a whole expression: 20d6, 6d20 or 1d100."""
MAX_SIZE = 1000
_PACK = 256  # above twice any score, since a die scores at most 1 and there are at most MAX_PIPS of them

Score = Callable[[int], int]
"""What a face adds to a tally that is kept beside the total: -1, 0 or 1."""


def _size(term: Term) -> int:
    """A bound on the absolute value."""
    match term:
        case Number():
            return term.number
        case Pool():
            return term.count * term.sides
        case D66():
            return 66
        case Negative() | Brackets():
            return _size(term.inner)
        case Operation(sign="+" | "-"):
            return _size(term.left) + _size(term.right)
        case Operation(sign="*"):
            return _size(term.left) * _size(term.right)
        case Operation():
            return -(-_size(term.left) // abs(term.right.value(iter(()))))


def require_tractable(expression: Expression) -> None:
    """Refuse an expression whose odds would be slow to work out, or that could fail when it is rolled."""
    everything = list(parts(expression.term))
    if any(isinstance(part, Operation) and "/" in part.sign and pools(part.right) for part in everything):
        raise Refusal("dice-not-allowed-here")
    pips = sum(pool.count * pool.sides for pool in expression.pools)
    if pips > MAX_PIPS or max(map(_size, everything)) > MAX_SIZE:
        raise Refusal("expression-too-big", pips=MAX_PIPS, most=MAX_SIZE)


def _unpack(packed: int) -> tuple[int, int]:
    total, rest = divmod(packed + _PACK // 2, _PACK)
    return total, rest - _PACK // 2


def _die(term: Term, score: Score) -> "Die[int]":
    """Each outcome packs a total and its score into one number, which icepool adds far faster than pairs."""
    import icepool

    def combine(sign: str, left: "Die[int]", right: "Die[int]") -> "Die[int]":
        def operate(first: int, second: int) -> int:
            a, a_score = _unpack(first)
            b, b_score = _unpack(second)
            return OPERATIONS[sign](a, b) * _PACK + a_score + b_score

        return left + right if sign == "+" else icepool.map(operate, left, right)

    match term:
        case Number():
            return icepool.Die([term.number * _PACK])
        case Pool():
            return term.count @ icepool.Die([face * _PACK + score(face) for face in range(1, term.sides + 1)])
        case D66():
            pairs = [(tens, units) for tens in range(1, 7) for units in range(1, 7)]
            return icepool.Die([term.value(iter(pair)) * _PACK + sum(map(score, pair)) for pair in pairs])
        case Brackets():
            return _die(term.inner, score)
        case Negative():
            return combine("-", icepool.Die([0]), _die(term.inner, score))
        case Operation(sign="-"):
            return _die(term.left, score) + _die(Negative(term.right), score)
        case Operation():
            return combine(term.sign, _die(term.left, score), _die(term.right, score))


def distribution(expression: Expression, score: Score = lambda _: 0) -> list[tuple[int, int, float]]:
    """Every total, with the summed score of its faces and the chance of that pair."""
    die = _die(expression.term, score)
    ways = die.denominator()
    return [(*_unpack(packed), quantity / ways) for packed, quantity in die.items()]
