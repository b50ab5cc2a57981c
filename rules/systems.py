"""The games, by the `system` that a record names."""

from typing import Any

from rules.game import Rules, State
from rules.solomon.game import RULES as SOLOMON
from rules.star_heroes.game import RULES as STAR_HEROES

# Shared code forgets here which state is whose. That is safe because a state is only ever made by its own rules, and
# travels with them.
_EVERY: list[Rules[Any]] = [STAR_HEROES, SOLOMON]
SYSTEMS: dict[str, Rules[State]] = {rules.system: rules for rules in _EVERY}
DEFAULT_SYSTEM = STAR_HEROES.system
"""For a lobby or for help, when nothing says which game is meant."""
