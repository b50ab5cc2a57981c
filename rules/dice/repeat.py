"""Repeats: `x3 2d6`, `rep3 2d6` or `repeat3 2d6`, of any other command."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from rules.dice.source import Dice
from rules.names import fold
from rules.refusal import Refusal

STARTS = re.compile("(?:x|rep|repeat)([0-9]{1,9})(?= |$)")
MAX_TIMES = 100

R = TypeVar("R")
R_co = TypeVar("R_co", covariant=True)


class Rolls(Protocol[R_co]):
    def roll(self, dice: Dice, /) -> R_co: ...


@dataclass(frozen=True, slots=True)
class Repeat(Generic[R]):
    times: int
    once: Rolls[R]

    def roll(self, dice: Dice) -> "RepeatRoll[R]":
        return RepeatRoll([self.once.roll(dice) for _ in range(self.times)])


@dataclass(frozen=True, slots=True)
class RepeatRoll(Generic[R]):
    rolls: list[R]
    success = None


def read(typed: str, read_once: Callable[[str], tuple[Rolls[R], str]]) -> tuple[Repeat[R], str] | None:
    """None if the line is no repeat."""
    if not (head := STARTS.match(fold(typed))):
        return None
    _, *rest = typed.split(maxsplit=1)
    if not 1 <= int(head[1]) <= MAX_TIMES:
        raise Refusal("bad-repeats", most=MAX_TIMES)
    if not rest or STARTS.match(fold(rest[0]).removeprefix("s")):
        raise Refusal("repeat-what")
    once, comment = read_once(rest[0])
    return Repeat(int(head[1]), once), comment
