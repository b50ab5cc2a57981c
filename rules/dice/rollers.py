"""Whose dice a stage is, for a table at which people roll their own."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Literal, NamedTuple

from rules.dice.source import Dice


class Roller(NamedTuple):
    role: Literal["actor", "players", "gm", "autopilot"] = "actor"
    """The actor is whoever takes the action."""
    players: Sequence[int] = ()
    secret: bool = False
    """Only the GM may see the faces, or learn what they are measured against."""
    evasion: bool = False
    """A table can leave this stage to its players even while the bot rolls."""


ACTOR = Roller()


class SharedDice(ABC):
    """Dice that mind who rolls them. Unless they are handed to somebody, they are the actor's."""

    @abstractmethod
    def roll_as(self, roller: Roller, count: int, sides: int, purpose: str, subject: str) -> list[int]: ...

    def roll(self, count: int, sides: int, purpose: str, subject: str) -> list[int]:
        return self.roll_as(ACTOR, count, sides, purpose, subject)


class _Handed(NamedTuple):
    dice: SharedDice
    roller: Roller

    def roll(self, count: int, sides: int, purpose: str, subject: str) -> list[int]:
        return self.dice.roll_as(self.roller, count, sides, purpose, subject)


def handed_to(roller: Roller, dice: Dice) -> Dice:
    return _Handed(dice, roller) if isinstance(dice, SharedDice) else dice
