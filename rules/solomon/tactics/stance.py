"""Whether a side should press on or guard its lead."""

from typing import NamedTuple

from rules.solomon.goals import open_goals
from rules.solomon.ships import OTHER, Side
from rules.solomon.state import Battle
from rules.solomon.tactics.units import fights
from rules.solomon.turns import points_against

BOLD_CAUTION = 0.92
BOLD_CLOSING = 0.17
WARY_CAUTION = 1.5
WARY_CLOSING = 0.035
SAFE_LEAD = 0.2
"""For each turn that is left."""
MUCH_STRONGER = 2.2
GOALS_EXPECTED = 0.5
"""The share of its open goals that a side is taken to score."""


class Stance(NamedTuple):
    caution: float
    """What a point of damage taken counts for, against one given."""
    closing: float
    """What it costs a ship to be a hex beyond fighting range."""


def _to_come(battle: Battle, side: Side) -> float:
    """Under fog, all that the enemy could have scored is yet to come."""
    ships = battle.afloat(side) if battle.sides[side].goals else []
    return GOALS_EXPECTED * sum(goal.points for ship in ships for _, goal in open_goals(battle, ship))


def _strength(battle: Battle, side: Side) -> int:
    fit = (ship for ship in battle.afloat(side) if fights(battle, ship))
    return battle.sides[side].command * sum(ship.hull - ship.damage for ship in fit)


def stance_of(battle: Battle, side: Side) -> Stance:
    """It guards a lead, unless it is so much the stronger that fighting on should add to it."""
    points = points_against(battle)
    lead = points[OTHER[side]] - points[side] + _to_come(battle, side) - _to_come(battle, OTHER[side])
    is_ahead = lead > SAFE_LEAD * (battle.turns - battle.turn)
    if is_ahead and _strength(battle, side) < _strength(battle, OTHER[side]) * MUCH_STRONGER:
        return Stance(WARY_CAUTION, WARY_CLOSING)
    return Stance(BOLD_CAUTION, BOLD_CLOSING)
