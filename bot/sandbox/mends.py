"""Where simcord's page differs from Discord. It has no hooks for these, so they patch its pinned version."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.resources import files
from itertools import count
from typing import Any
from unittest.mock import patch

import discord
import simcord
from aiohttp import web
from simcord import components, interactions
from simcord.backend.errors import OptionError
from simcord.preview._commands import entry_for_leaf
from simcord.preview._server import PreviewServer

from bot.interactions.command_list import Payload
from bot.sandbox.typed import read_command
from bot.sandbox.world import LOCALES
from bot.ui.translations import translations_in
from data.catalog import Language
from rules.refusal import Refusal

PICTURE_STYLE = "img.attachment-image { width: 550px; aspect-ratio: 6 / 5; object-position: left top; }"
"""Opening a select reloads every picture. With no height meanwhile, they shift it out of view, which closes it."""


def translate(commands: list[Payload], language: Language) -> None:
    """simcord shows no localizations, so they take the place of the English in the commands that it has been given."""
    for command in commands:
        command["english"] = command["name"]
        for field in command.keys() & {"name", "description"}:
            command[field] = command.get(f"{field}_localizations", {}).get(language, command[field])
        translate([*command.get("options", ()), *command.get("choices", ())], language)


def _in_english(given: list[Payload], declared: list[Payload]) -> None:
    """As Discord hands options to a bot, whatever their names in the user's language."""
    for option in given:
        own = next(one for one in declared if one["name"] == option["name"])
        option["name"] = own.get("english", own["name"])
        _in_english(option.get("options", []), own.get("options", []))


@contextmanager
def speaking(language_of_user: Callable[[int], Language]) -> Iterator[None]:
    """simcord's users all speak English, unless their payloads are changed on the way."""
    original = interactions.base_payload

    def with_locale(backend: Any, **options: Any) -> Any:
        record, payload = original(backend, **options)
        if "options" in payload["data"]:
            _in_english([payload["data"]], list(backend.commands[None].values()))
        return record, payload | {"locale": LOCALES[language_of_user(options["user_id"])]}

    with patch.object(interactions, "base_payload", with_locale):
        yield


@contextmanager
def _forgetful_menus() -> Iterator[None]:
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
def _our_script_and_style() -> Iterator[None]:
    original = PreviewServer._static
    ours = {"/preview.css": PICTURE_STYLE, "/app.js": files(__package__).joinpath("mends.js").read_text("utf-8")}

    async def with_ours(server: PreviewServer, request: web.Request) -> web.Response:
        response: web.Response = await original(server, request)
        if request.path in ours:
            response.text = f"{response.text}\n{ours[request.path]}"
        return response

    with patch.object(PreviewServer, "_static", with_ours):
        yield


def _telling(preview: simcord.Preview, page: Any, text: str) -> Any:
    """An action of the page that only has the bot say this."""

    async def tell(action: Any, cursor: int) -> Any:
        backend = preview.env.backend
        backend.create_message(page.channel_id, backend.bot_user.id, text)
        finished = preview._finish_action(page, action, "settled", cursor)
        preview._publish_message_pages()
        return finished

    return tell


@contextmanager
def _typed_commands(language: Language) -> Iterator[None]:
    """The page runs only a command that was picked from its list, and posts any other line as chat."""
    original = simcord.Preview._prepare_action
    t = translations_in(language)

    def prepare(preview: simcord.Preview, page: Any, kind: str, body: Any) -> Any:
        line = str(body.get("content", "")).strip()
        if kind != "send_message" or not line.startswith(("/", "／")):
            return original(preview, page, kind, body)
        people = {viewer.name: viewer.id for viewer in preview.viewers}
        try:
            typed = read_command(line, list(preview.env.backend.commands[None].values()), people)
            entry = entry_for_leaf(typed.root, typed.path, typed.leaf)
            picked = {"command_id": entry["commandId"], "schema_fingerprint": entry["schemaFingerprint"]}
            return original(preview, page, "run_command", picked | {"path": typed.path, "options": typed.options})
        except OptionError as error:
            refusal = Refusal("typed-option", option=error.option or "")
        except Refusal as unread:
            refusal = unread
        return _telling(preview, page, t("typed-not-run", line=line[:1500], cause=t.refusal(refusal)))

    with patch.object(simcord.Preview, "_prepare_action", prepare):
        yield


@contextmanager
def mended(language: Language) -> Iterator[None]:
    with speaking(lambda _: language), _forgetful_menus(), _our_script_and_style(), _typed_commands(language):
        yield
