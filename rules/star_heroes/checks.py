"""Checks (チェック) and fumbles. The formula and the fumble are house rulings that a table can replace."""

import re
from functools import lru_cache
from typing import Annotated, Literal

from pydantic import AfterValidator, StringConstraints

from rules.dice.command import read_command
from rules.dice.notation import Expression, normalize, parse
from rules.dice.odds import Score, require_tractable
from rules.refusal import Refusal

MAX_ABILITY = 200

USUAL_ABILITY = 20

AbilityName = Literal["body", "combat", "intellect", "mind", "agility", "dexterity"]
ABILITIES: dict[AbilityName, str] = {
    "body": "体力",
    "combat": "戦闘",
    "intellect": "知力",
    "mind": "精神",
    "agility": "敏捷",
    "dexterity": "器用",
}
"""With the game's own name for each, by which sheets and rolls may call it."""
SHIP_ABILITIES: tuple[AbilityName, ...] = ("intellect", "dexterity")
"""Those that starship combat itself asks for."""
CHECK_KEYS = {ability: f"{ability}_check" for ability in ABILITIES}
"""Of the value that a character may have in place of the table's formula."""

BonusLasts = Literal["battle", "first_strike"]
Fumble = Literal["all_ones", "any_one", "ones_over_sixes"]

FUMBLE_SCORES: dict[Fumble, Score] = {
    "all_ones": lambda face: face != 1,
    "any_one": lambda face: face == 1,
    "ones_over_sixes": lambda face: (face == 1) - (face == 6),
}


def is_fumble(ruling: Fumble, score: int) -> bool:
    """Whether a check that rolled dice, whose faces' scores add up to this, is a fumble."""
    return score == 0 if ruling == "all_ones" else score > 0


def _can_be_rolled(text: str) -> bool:
    try:
        read_command(text)
    except Refusal:
        return False
    return True


def _with_odds(text: str, typed: str, unreadable: str) -> Expression:
    """`unreadable` is the code of the refusal for what is no dice at all."""
    try:
        expression = parse(text)
    except Refusal as refusal:
        if refusal.code != "bad-expression":
            raise
        raise Refusal("no-exact-odds" if _can_be_rolled(text) else unreadable, text=typed) from None
    require_tractable(expression)
    return expression


@lru_cache(maxsize=1024)
def check_dice(formula: str, ability: int) -> Expression:
    """The dice for a formula in which `A` is the ability."""
    return _with_odds(re.sub("(?<!M)A", f"({ability})", normalize(formula)), formula, "bad-formula")


@lru_cache(maxsize=256)
def _usable_formula(formula: str) -> str:
    for ability in (0, 1, 20, MAX_ABILITY):
        check_dice(formula, ability)
    return formula


@lru_cache(maxsize=1024)
def _usable_damage(damage: str) -> str:
    _with_odds(damage, damage, "bad-expression")
    return normalize(damage).lower().replace(" ", "").replace("*", "×")


Formula = Annotated[str, StringConstraints(max_length=30), AfterValidator(_usable_formula)]
DamageDice = Annotated[str, StringConstraints(max_length=30), AfterValidator(_usable_damage)]
