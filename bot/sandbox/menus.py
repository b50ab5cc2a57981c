"""Making simcord's page forget what was picked in a select once its message is redrawn, as Discord's clients do."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from typing import Any
from unittest.mock import patch

import discord
from simcord import components


@contextmanager
def forgetful_menus() -> Iterator[None]:
    """The page keeps a pick under the select's numeric id, or else its place, and ignores the same pick again."""
    original = components.validate_components
    ids = count(1)

    def with_new_ids(*arguments: Any, **options: Any) -> list[dict[str, Any]]:
        rows = original(*arguments, **options)
        for component in components.walk_components(rows):
            if component["type"] == discord.ComponentType.select.value:
                component["id"] = next(ids)
        return rows

    with patch.object(components, "validate_components", with_new_ids):
        yield
