"""A whole `/roll` line: `S` for secret, one of BCDice's commands, and a comment."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from rules.dice import additive, calculation, choice, counting, exploding, repeat, rerolling, tally
from rules.dice.notation import MAX_LENGTH, require_few
from rules.dice.source import Dice
from rules.names import fold
from rules.refusal import Refusal

MAX_COMMENT = 300
MOST_QUOTED = 60
SECRET = re.compile(f"s|{repeat.STARTS.pattern} s")
VARIABLE = re.compile("[{｛]([^{}｛｝]{1,60})[}｝]")

RolledOnce = (
    additive.AdditiveRoll
    | counting.CountingRoll
    | rerolling.RerollingRoll
    | exploding.ExplodingRoll
    | tally.TallyRoll
    | calculation.Calculation
    | choice.ChoiceRoll
)
"""What a command gives: its faces, its numbers and a `success`, which the bot puts into words."""
Rolled = RolledOnce | repeat.RepeatRoll[RolledOnce]
Command = repeat.Rolls[Rolled]


class Reader(NamedTuple):
    starts: re.Pattern[str]
    """How the command's lines begin, in lower case and at ordinary width."""
    read: Callable[[str], tuple[repeat.Rolls[RolledOnce], str] | None]
    """Gives the command and the comment after it, or None if the line is not one of its own after all.

    It takes the line as typed, less the `S`, since each command has its own idea of `x`, of case and of spaces.
    """


READERS = [
    Reader(module.STARTS, module.read)
    for module in (choice, calculation, counting, rerolling, exploding, tally, additive)
]
"""The first that knows how a line starts reads it. A repeat can stand before any of them."""


@dataclass(frozen=True, slots=True)
class RollCommand:
    command: Command
    secret: bool
    comment: str
    typed: str


def _without_s(typed: str) -> str:
    return typed[1:].lstrip() if fold(typed[:1]) == "s" else typed


def _read_once(line: str) -> tuple[repeat.Rolls[RolledOnce], str]:
    typed = _without_s(line)
    for reader in READERS:
        if reader.starts.match(fold(typed)) and (found := reader.read(typed)):
            return found
    raise Refusal("bad-expression", text=line)


def _quoting(line: str, refusal: Refusal) -> Refusal:
    """The readers only ever see pieces of a line, often normalized."""
    if refusal.code != "bad-expression":
        return refusal.at(typed=line[:MOST_QUOTED])
    if variable := VARIABLE.search(line):
        return Refusal("no-such-variable", text=variable[0])
    return Refusal("bad-expression", text=line[:MOST_QUOTED])


@lru_cache(maxsize=256)
def read_command(line: str) -> RollCommand:
    if len(line) > MAX_LENGTH + MAX_COMMENT:
        raise Refusal("expression-too-long", most=MAX_LENGTH)
    typed = line.strip()
    try:
        command, comment = repeat.read(_without_s(typed), _read_once) or _read_once(typed)
    except Refusal as refusal:
        raise _quoting(typed, refusal) from None
    return RollCommand(command, bool(SECRET.match(fold(typed))), comment, typed)


def filled_in(line: str, values: Mapping[str, int]) -> str:
    """`{name}` gives way to its value, as in a chat palette. The names are folded ones."""
    return VARIABLE.sub(lambda found: str(values.get(fold(found[1]), found[0])), line)


class _Counted:
    """Holds a whole line to the limit on dice, however often it rolls again."""

    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self._rolled = 0

    def roll(self, count: int, sides: int, purpose: str, subject: str) -> list[int]:
        self._rolled += count
        require_few(self._rolled)
        return self._dice.roll(count, sides, purpose, subject or f"{count}D{sides}")


def roll(line: RollCommand, dice: Dice) -> Rolled:
    try:
        return line.command.roll(_Counted(dice))
    except Refusal as refusal:
        raise _quoting(line.typed, refusal) from None
