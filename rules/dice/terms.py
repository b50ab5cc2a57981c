"""The parts of a dice expression. Each rolls itself, shows its working, and prints in BCDice's form."""

import operator
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from rules.refusal import Refusal

Faces = Iterator[int]


def _divide_rounding(dividend: int, divisor: int) -> int:
    """Halves round away from zero."""
    size = (2 * abs(dividend) + abs(divisor)) // (2 * abs(divisor))
    return size if (dividend < 0) == (divisor < 0) else -size


OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
    "/F": operator.floordiv,
    "/U": lambda dividend, divisor: -(-dividend // divisor),
    "/R": _divide_rounding,
}


def commas(values: Iterable[int]) -> str:
    return ",".join(map(str, values))


def summed(values: list[int]) -> str:
    """`7[3,4]`."""
    return f"{sum(values)}[{commas(values)}]"


@dataclass(frozen=True, slots=True)
class Number:
    number: int

    def value(self, _faces: Faces) -> int:
        return self.number

    def text(self, _faces: Faces | None = None) -> str:
        return str(self.number)


@dataclass(frozen=True, slots=True)
class Pool:
    """`2D6`."""

    count: int
    sides: int

    def value(self, faces: Faces) -> int:
        total = 0
        for _ in range(self.count):
            total += next(faces)
        return total

    def values(self, faces: Faces) -> list[int]:
        return [next(faces) for _ in range(self.count)]

    def text(self, faces: Faces | None = None) -> str:
        return f"{self.count}D{self.sides}" if faces is None else summed(self.values(faces))


@dataclass(frozen=True, slots=True)
class D66:
    """Two dice as tens and units. `A` and `S` put the lower first, `D` the higher, and `N` neither."""

    order: str
    count = 2
    sides = 6

    def value(self, faces: Faces) -> int:
        pair = [next(faces), next(faces)]
        if self.order in {"A", "S", "D"}:
            pair.sort(reverse=self.order == "D")
        return pair[0] * 10 + pair[1]

    def text(self, faces: Faces | None = None) -> str:
        return f"D66{self.order}" if faces is None else str(self.value(faces))


@dataclass(frozen=True, slots=True)
class D66Pool:
    """`2D66`: so many pairs of tens and units, as rolled."""

    pairs: int
    sides = 6

    @property
    def count(self) -> int:
        return 2 * self.pairs

    def values(self, faces: Faces) -> list[int]:
        return [D66("").value(faces) for _ in range(self.pairs)]

    def value(self, faces: Faces) -> int:
        return sum(self.values(faces))

    def text(self, faces: Faces | None = None) -> str:
        return f"{self.pairs}D66" if faces is None else summed(self.values(faces))


@dataclass(frozen=True, slots=True)
class Kept:
    """`4D6KH3`. The rule keeps (K) or drops (D) so many of the highest (H) or the lowest (L)."""

    inner: Pool | D66Pool
    rule: str
    number: int

    def places(self, rolled: int) -> range:
        """Those that count, among so many values in rising order."""
        number = min(self.number, rolled)
        start, stop = {
            "KH": (rolled - number, rolled),
            "KL": (0, number),
            "DH": (0, rolled - number),
            "DL": (number, rolled),
        }[self.rule]
        return range(start, stop)

    def _total(self, rising: list[int]) -> int:
        return sum(rising[place] for place in self.places(len(rising)))

    def value(self, faces: Faces) -> int:
        return self._total(sorted(self.inner.values(faces)))

    def text(self, faces: Faces | None = None) -> str:
        if faces is None:
            return f"{self.inner.text()}{self.rule}{self.number}"
        rising = sorted(self.inner.values(faces))
        return f"{self._total(rising)}[{commas(rising)}]"


@dataclass(frozen=True, slots=True)
class Negative:
    inner: "Term"

    def value(self, faces: Faces) -> int:
        return -self.inner.value(faces)

    def text(self, faces: Faces | None = None) -> str:
        return f"-{self.inner.text(faces)}"


@dataclass(frozen=True, slots=True)
class Brackets:
    inner: "Term"

    def value(self, faces: Faces) -> int:
        return self.inner.value(faces)

    def text(self, faces: Faces | None = None) -> str:
        return f"({self.inner.text(faces)})"


@dataclass(frozen=True, slots=True)
class Operation:
    left: "Term"
    sign: str
    right: "Term"

    def value(self, faces: Faces) -> int:
        try:
            return OPERATIONS[self.sign](self.left.value(faces), self.right.value(faces))
        except ZeroDivisionError:
            raise Refusal("division-by-zero") from None

    def text(self, faces: Faces | None = None) -> str:
        return f"{self.left.text(faces)}{self.sign[0]}{self.right.text(faces)}{self.sign[1:]}"


AnyPool = Pool | D66 | D66Pool
"""What rolls `count` dice of so many `sides`."""
Term = Number | AnyPool | Kept | Negative | Brackets | Operation


def parts(term: Term) -> Iterator[Term]:
    """The term and all that it holds, from left to right."""
    yield term
    if isinstance(term, Operation):
        yield from parts(term.left)
        yield from parts(term.right)
    elif isinstance(term, Negative | Brackets | Kept):
        yield from parts(term.inner)


def pools(term: Term) -> tuple[AnyPool, ...]:
    return tuple(part for part in parts(term) if isinstance(part, AnyPool))


def number_added(term: Term) -> int | None:
    """What the term adds to the sum of its dice, or None if it does more to them than that."""
    if isinstance(term, Pool):
        return 0
    if not pools(term):
        return term.value(iter(()))
    if isinstance(term, Operation) and (term.sign == "+" or (term.sign == "-" and not pools(term.right))):
        left = number_added(term.left)
        right = number_added(term.right)
        return None if left is None or right is None else OPERATIONS[term.sign](left, right)
    return None
