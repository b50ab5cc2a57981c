"""Tallies: `20TY6` counts how often each face came up, and `20TZ6` also lists those that did not."""

from dataclasses import dataclass

from rules.dice.groups import read_groups, starting_with
from rules.dice.notation import require_sides, split_comment
from rules.dice.source import Dice
from rules.dice.terms import Pool

STARTS = starting_with("t[yz]")
MAX_SIDES = 20


@dataclass(frozen=True, slots=True)
class Tally:
    group: Pool
    letters: str

    def roll(self, dice: Dice) -> "TallyRoll":
        faces = dice.roll(self.group.count, self.group.sides, "roll", "")
        listed = range(1, self.group.sides + 1) if self.letters == "TZ" else sorted(set(faces))
        return TallyRoll(self, faces, {face: faces.count(face) for face in listed})


@dataclass(frozen=True, slots=True)
class TallyRoll:
    command: Tally
    faces: list[int]
    counts: dict[int, int]
    success = None


def read(typed: str) -> tuple[Tally, str] | None:
    command, comment = split_comment(typed)
    letters = "TZ" if "TZ" in command else "TY"
    (group, *others), rest = read_groups(command, letters)
    if others or rest:
        return None
    require_sides(group.sides, MAX_SIDES)
    return Tally(group, letters), comment
