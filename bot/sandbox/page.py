"""Mends to simcord's page, where it would treat a select differently from Discord's clients."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from typing import Any
from unittest.mock import patch

import discord
from aiohttp import web
from simcord import components
from simcord.preview._server import PreviewServer

PICTURE_STYLE = "img.embed-image { height: 280px; }"
"""The most that the page allows a picture."""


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


@contextmanager
def steady_pictures() -> Iterator[None]:
    """Opening a select reloads every picture. With no height meanwhile, they shift it out of view, which closes it."""
    original = PreviewServer._static

    async def with_our_style(server: PreviewServer, request: web.Request) -> web.Response:
        response: web.Response = await original(server, request)
        if request.path == "/preview.css":
            response.text = f"{response.text}\n{PICTURE_STYLE}"
        return response

    with patch.object(PreviewServer, "_static", with_our_style):
        yield
