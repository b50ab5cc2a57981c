"""Rolling a new character's six abilities."""

from collections.abc import Sequence

from rules.dice.source import Dice
from rules.star_heroes.checks import ABILITIES

GOOD_SCORE = 20
GOOD_SCORES_TO_KEEP = 2


def roll_abilities(dice: Dice) -> list[int]:
    """3d+7 six times, for the player to assign."""
    return [sum(dice.roll(3, 6, "abilities", "")) + 7 for _ in ABILITIES]


def may_roll_again(scores: Sequence[int]) -> bool:
    return sum(score >= GOOD_SCORE for score in scores) < GOOD_SCORES_TO_KEEP
