"""Exploding: in `4U6[6]` a die that shows 6 or more is rolled again, and added to itself."""

from dataclasses import dataclass

from rules.dice.comparison import Comparison, split_comparison
from rules.dice.groups import Groups, read_groups, split_threshold, starting_with
from rules.dice.notation import number, split_comment
from rules.dice.source import Dice
from rules.refusal import Refusal

STARTS = starting_with("u")


@dataclass(frozen=True, slots=True)
class Exploding:
    groups: Groups
    threshold: int
    modifier: int
    succeeds: Comparison | None

    def _chain(self, sides: int, dice: Dice) -> list[int]:
        chain = dice.roll(1, sides, "roll", "")
        while chain[-1] >= self.threshold:
            chain += dice.roll(1, sides, "roll", "")
        return chain

    def roll(self, dice: Dice) -> "ExplodingRoll":
        chains = [self._chain(group.sides, dice) for group in self.groups for _ in range(group.count)]
        values = [sum(chain) + self.modifier for chain in chains]
        successes = sum(map(self.succeeds.holds, values)) if self.succeeds else None
        return ExplodingRoll(self, chains, max(values), sum(map(sum, chains)) + self.modifier, successes)


@dataclass(frozen=True, slots=True)
class ExplodingRoll:
    command: Exploding
    chains: list[list[int]]
    """The faces of each die."""
    highest: int
    total: int
    successes: int | None
    success = None


def read(typed: str) -> tuple[Exploding, str] | None:
    command, comment = split_comment(typed)
    groups, rest = read_groups(command, "U")
    threshold, rest = split_threshold(rest)
    modifier, succeeds = split_comparison(rest)
    if modifier[:1] not in {"", "+", "-"}:
        return None
    if not threshold:
        raise Refusal("no-threshold", example="4U6[6], 4U6>=10@6")
    lowest = number(threshold)
    if lowest <= 1:
        raise Refusal("endless-roll")
    return Exploding(groups, lowest, number(f"0{modifier}"), succeeds), comment
