"""Actions that have been chosen and not yet played: one that waits for dice, and one that waits for its turn."""

from typing import Any, Literal

from pydantic import BaseModel, Field

WHOLE_TURN = "*"


class Intent(BaseModel):
    """An action with every name spelled out, so that it can never come to mean another."""

    step: dict[str, Any]
    who: str = ""
    """As the table knows whoever does it."""
    ships: dict[str, int] = Field(default_factory=dict)
    """For each of the step's keys that names a ship, that ship's key, which outlasts a new name."""
    claims: list[str] = Field(default_factory=list)
    """What it needs to itself until it is played, such as a gunner and a weapon, or WHOLE_TURN."""

    @property
    def takes_the_turn(self) -> bool:
        return WHOLE_TURN in self.claims

    def clashes_with(self, other: "Intent") -> bool:
        if self.takes_the_turn or other.takes_the_turn:
            return bool(self.claims and other.claims)
        return not set(self.claims).isdisjoint(other.claims)


class Plan(BaseModel):
    """A character's next action, which only its player and the GM see."""

    player: int
    ship: int
    crew: str
    round: int
    """It is not played before this one, however far the battle is undone."""
    intent: Intent
    at_a_wreck: bool = False
    """Its target was out of the fight already, and so is not gone."""
    status: Literal["waiting", "played", "undone", "lapsed"] = "waiting"
    depth: int = 0
    """Of the result in which it was played, or lapsed."""
    cause: tuple[str, dict[str, str | int]] | None = None
    """The code and details of the refusal for which it lapsed."""

    def is_for(self, ship: int, crew: str) -> bool:
        return (self.ship, self.crew) == (ship, crew)
