"""Rerolling: in `2R6>=3` each success earns another die. `2R6[6]>=3` and `2R6>=3@6` say which faces earn one."""

from collections import deque
from dataclasses import dataclass

from rules.dice.comparison import Comparison, split_comparison
from rules.dice.groups import Groups, read_groups, split_threshold, starting_with
from rules.dice.notation import number, split_comment
from rules.dice.source import Dice
from rules.dice.terms import Pool
from rules.refusal import Refusal

STARTS = starting_with("r")


@dataclass(frozen=True, slots=True)
class Rerolling:
    groups: Groups
    again: Comparison
    succeeds: Comparison | None

    def roll(self, dice: Dice) -> "RerollingRoll":
        throws = []
        waiting = deque(self.groups)
        while waiting:
            group = waiting.popleft()
            throws.append(dice.roll(group.count, group.sides, "roll", ""))
            if earned := sum(map(self.again.holds, throws[-1])):
                waiting.append(Pool(earned, group.sides))
        successes = sum(self.succeeds.holds(face) for throw in throws for face in throw) if self.succeeds else 0
        return RerollingRoll(self, throws, successes)


@dataclass(frozen=True, slots=True)
class RerollingRoll:
    command: Rerolling
    throws: list[list[int]]
    successes: int
    success = None


def _always(again: Comparison, sides: int) -> bool:
    """If any face fails a comparison, then the lowest does, or the highest, or the target itself."""
    return all(again.holds(face) for face in (1, sides, again.target) if 1 <= face <= sides)


def read(typed: str) -> tuple[Rerolling, str] | None:
    command, comment = split_comment(typed)
    groups, rest = read_groups(command, "R")
    threshold, rest = split_threshold(rest)
    left_over, succeeds = split_comparison(rest)
    bare, again = split_comparison(threshold)
    if left_over or (bare and again):
        return None
    if bare:
        again = Comparison(succeeds.sign if succeeds else ">=", number(bare))
    again = again or succeeds
    if again is None:
        raise Refusal("no-threshold", example="2R6>=5, 2R6[5]")
    if any(_always(again, group.sides) for group in groups):
        raise Refusal("endless-roll")
    return Rerolling(groups, again, succeeds), comment
