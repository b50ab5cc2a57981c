"""The slash commands as Discord is told of them, described in both languages.

discord.py's Translator cannot serve here. It only adds other languages to English that is written in the code, whereas
ours is in the locale files beside the Japanese. And it runs inside `sync()`, whereas the client needs the finished list
first, to tell whether anything has changed. So the list is filled in here, and the client uploads it itself.
"""

from typing import Any, TypeVar

import discord
from discord import app_commands

from bot.ui.markup import plain
from bot.ui.translations import translations_in

SUBCOMMAND_TYPES = {1, 2}

Payload = dict[str, Any]
Client = TypeVar("Client", bound=discord.Client)


def _both(payload: Payload, field: str, key: str) -> None:
    payload[field] = plain(translations_in("en")(key))
    payload[f"{field}_localizations"] = {"ja": plain(translations_in("ja")(key))}


def _own_or(own: str, shared: str) -> str:
    return own if translations_in("en").has(own) else shared


def _describe(command: Payload, parent: str) -> Payload:
    """An option is described under its command if it means something special there, else once for all commands."""
    key = f"{parent}-{command['name']}"
    _both(command, "description", key)
    for option in command.get("options", ()):
        if option["type"] in SUBCOMMAND_TYPES:
            _describe(option, key)
            continue
        name = option["name"]
        _both(option, "description", _own_or(f"{key}.{name}", f"option-{name}"))
        option["name_localizations"] = {
            "ja": translations_in("ja")(_own_or(f"{key}.{name}-name", f"option-{name}.name"))
        }
        for choice in option.get("choices", ()):
            _both(choice, "name", _own_or(f"{name}-{choice['value']}", f"word-{choice['value']}"))
    return command


def command_list(tree: app_commands.CommandTree[Client]) -> list[Payload]:
    """Command names stay the same in both languages, so that a message can point at one."""
    return [_describe(command.to_dict(tree), "command") for command in tree.get_commands()]
