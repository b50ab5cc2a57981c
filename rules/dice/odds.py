"""Exact distributions of dice expressions, and the limits that keep them quick."""

from collections import Counter, defaultdict
from collections.abc import Callable
from functools import lru_cache
from itertools import product
from math import comb

from rules.dice.notation import Expression
from rules.dice.terms import (
    D66,
    OPERATIONS,
    Brackets,
    D66Pool,
    Kept,
    Negative,
    Number,
    Operation,
    Pool,
    Term,
    parts,
    pools,
)
from rules.refusal import Refusal

MAX_PIPS = 120
"""Dice times sides, over a whole expression: 20d6, 6d20 or 1d100. Each pair of a `2D66` counts as a die of 36 sides."""
MAX_SIZE = 1000

Score = Callable[[int], int]
"""What a face adds to a tally that is kept beside the total: -1, 0 or 1."""
Ways = dict[tuple[int, int], int]
"""In how many ways each total comes up with each tally."""


def _size(term: Term) -> int:
    """A bound on the absolute value."""
    match term:
        case Number():
            return term.number
        case Pool():
            return term.count * term.sides
        case D66():
            return 66
        case D66Pool():
            return 66 * term.pairs
        case Negative() | Brackets() | Kept():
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
    pips = sum(36 * pool.pairs if isinstance(pool, D66Pool) else pool.count * pool.sides for pool in expression.pools)
    if pips > MAX_PIPS or max(map(_size, everything)) > MAX_SIZE:
        raise Refusal("expression-too-big", pips=MAX_PIPS, most=MAX_SIZE)


def _combined(sign: str, left: Ways, right: Ways) -> Ways:
    operate = OPERATIONS[sign]
    ways: Ways = defaultdict(int)
    for (a, a_score), a_ways in left.items():
        for (b, b_score), b_ways in right.items():
            ways[operate(a, b), a_score + b_score] += a_ways * b_ways
    return ways


@lru_cache(maxsize=128)
def _pool(count: int, sides: int, score: Score) -> Ways:
    if count == 0:
        return {(0, 0): 1}
    return _combined("+", _pool(count - 1, sides, score), {(face, score(face)): 1 for face in range(1, sides + 1)})


def _kept(term: Kept, score: Score) -> Ways:
    """Deals the dice out to each result in turn, from the lowest, so that a die's place in the order is known."""
    pool = term.inner
    die, dice = (D66(""), pool.pairs) if isinstance(pool, D66Pool) else (Pool(1, pool.sides), pool.count)
    counted = term.places(dice)
    results = sorted(_ways(die, score))
    by_dealt: dict[int, Ways] = {0: {(0, 0): 1}}
    for value, points in results:
        after: dict[int, Ways] = defaultdict(lambda: defaultdict(int))
        for dealt, ways in by_dealt.items():
            left = dice - dealt
            for more in [left] if value == results[-1][0] else range(left + 1):
                kept = sum(place in counted for place in range(dealt, dealt + more))
                orders = comb(left, more)
                for (total, tally), count in ways.items():
                    after[dealt + more][total + kept * value, tally + more * points] += count * orders
        by_dealt = after
    return by_dealt[dice]


def _ways(term: Term, score: Score) -> Ways:
    match term:
        case Number():
            return {(term.number, 0): 1}
        case Pool():
            return _pool(term.count, term.sides, score)
        case D66():
            pairs = product(range(1, 7), repeat=2)
            return Counter((term.value(iter(pair)), sum(map(score, pair))) for pair in pairs)
        case D66Pool():
            return _kept(Kept(term, "DL", 0), score)
        case Kept():
            return _kept(term, score)
        case Brackets():
            return _ways(term.inner, score)
        case Negative():
            return _combined("-", {(0, 0): 1}, _ways(term.inner, score))
        case Operation():
            return _combined(term.sign, _ways(term.left, score), _ways(term.right, score))


def distribution(expression: Expression, score: Score = lambda _: 0) -> list[tuple[int, int, float]]:
    """Every total from the lowest, with the summed score of its faces and the chance of that pair."""
    ways = _ways(expression.term, score)
    everything = sum(ways.values())
    return [(total, tally, count / everything) for (total, tally), count in sorted(ways.items())]
