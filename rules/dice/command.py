"""A whole `/roll` line: `S` for secret, one of BCDice's commands, and a comment."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from rules.dice import additive
from rules.dice.notation import MAX_LENGTH
from rules.dice.source import Dice
from rules.names import fold
from rules.refusal import Refusal

MAX_COMMENT = 300

Command = additive.Additive
"""Any of the commands."""
Rolled = additive.AdditiveRoll
"""What any of them gives: its faces, its numbers and a `success`, which the bot puts into words."""


class Reader(NamedTuple):
    starts: re.Pattern[str]
    """How the command's lines begin, in lower case and at ordinary width."""
    read: Callable[[str], tuple[Command, str] | None]
    """Gives the command and the comment after it, or None if the line is not one of its own after all.

    It takes the line as typed, less the `S`, since each command has its own idea of `x`, of case and of spaces.
    """


READERS = [Reader(additive.STARTS, additive.read)]
"""The first that knows how a line starts reads it."""


@dataclass(frozen=True, slots=True)
class RollCommand:
    command: Command
    secret: bool
    comment: str


@lru_cache(maxsize=256)
def read_command(line: str) -> RollCommand:
    if len(line) > MAX_LENGTH + MAX_COMMENT:
        raise Refusal("expression-too-long", most=MAX_LENGTH)
    typed = line.strip()
    secret = fold(typed[:1]) == "s"
    if secret:
        typed = typed[1:].lstrip()
    for reader in READERS:
        if reader.starts.match(fold(typed)) and (found := reader.read(typed)):
            command, comment = found
            return RollCommand(command, secret, comment)
    raise Refusal("bad-expression", text=line[:60])


def roll(line: RollCommand, dice: Dice) -> Rolled:
    return line.command.roll(dice)
