"""Counting: `3B6>=4` shows each die, and how many of them succeed."""

from dataclasses import dataclass

from rules.dice.comparison import Comparison, split_comparison
from rules.dice.groups import Groups, read_groups, starting_with
from rules.dice.notation import split_comment
from rules.dice.source import Dice

STARTS = starting_with("b")


@dataclass(frozen=True, slots=True)
class Counting:
    groups: Groups
    succeeds: Comparison | None

    def roll(self, dice: Dice) -> "CountingRoll":
        faces = [face for group in self.groups for face in dice.roll(group.count, group.sides, "roll", "")]
        return CountingRoll(self, faces, sum(map(self.succeeds.holds, faces)) if self.succeeds else None)


@dataclass(frozen=True, slots=True)
class CountingRoll:
    command: Counting
    faces: list[int]
    successes: int | None
    success = None


def read(typed: str) -> tuple[Counting, str] | None:
    command, comment = split_comment(typed)
    groups, rest = read_groups(command, "B")
    left_over, succeeds = split_comparison(rest)
    return None if left_over else (Counting(groups, succeeds), comment)
