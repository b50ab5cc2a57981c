"""The games, by the `system` that a record names."""

from typing import Any

from rules.game import Rules
from rules.solomon.game import RULES as SOLOMON
from rules.star_heroes.game import RULES as STAR_HEROES

SYSTEMS: dict[str, Rules[Any]] = {rules.system: rules for rules in (STAR_HEROES, SOLOMON)}
