"""The ways in which a battle can end, and what it pays."""

from typing import Annotated, Literal

from pydantic import Field

from rules.star_heroes.ships import Side

MAX_CREDITS = 999_999_999

Outcome = Literal[
    "heroes_defeated",
    "enemies_defeated",
    "heroes_withdrew",
    "enemies_withdrew",
    "heroes_broke_through",
    "enemies_broke_through",
]
DEFEATED: dict[Side, Outcome] = {"heroes": "heroes_defeated", "enemies": "enemies_defeated"}
WITHDREW: dict[Side, Outcome] = {"heroes": "heroes_withdrew", "enemies": "enemies_withdrew"}
BROKE_THROUGH: dict[Side, Outcome] = {"heroes": "heroes_broke_through", "enemies": "enemies_broke_through"}
VICTORIES: tuple[Outcome, ...] = ("enemies_defeated", "enemies_withdrew", "heroes_broke_through")

Credits = Annotated[int, Field(ge=0, le=MAX_CREDITS)]
Reward = Credits | dict[Outcome, Credits]
"""For any of the `VICTORIES`, or for each outcome that pays."""
