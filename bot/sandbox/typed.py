"""Reading a whole command from one line, as Discord does when one is pasted: `/battle start scenario:swarm`."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from discord import AppCommandOptionType as Type
from simcord.interactions import command_leaves

from bot.interactions.command_list import Payload
from rules.names import fold, pick
from rules.refusal import Refusal


class Typed(NamedTuple):
    root: Payload
    path: list[str]
    leaf: Payload
    options: dict[str, object]


def _value(option: Payload, text: str, people: Mapping[str, int]) -> object:
    """A number that is none is passed on, for simcord to refuse."""
    meanings: list[tuple[str, object]] = [
        (name, choice["value"]) for choice in option.get("choices", ()) for name in (choice["name"], choice["value"])
    ]
    match Type(option["type"]):
        case Type.boolean:
            meanings = [("True", True), ("False", False)]
        case Type.user:
            meanings = [(name, str(user)) for name, user in people.items()]
        case Type.integer:
            return fold(text).removeprefix("+")
    return pick(text.removeprefix("@"), meanings, "choice") if meanings else text


def _options(text: str, declared: list[Payload], people: Mapping[str, int]) -> dict[str, object]:
    """By their English names or the translated ones. Text before any name is the first option's."""
    by_name = {name: option for option in declared for name in (option["name"], option["english"])}
    names = "|".join(map(re.escape, by_name))
    bare, *named = re.split(rf"(?:^|\s)({names})[:：]", text) if declared else [text]
    given = [(by_name[name], value) for name, value in zip(named[::2], named[1::2], strict=True)]
    if bare and not declared:
        raise Refusal("typed-too-much", text=bare[:40])
    if bare:
        given.insert(0, (declared[0], bare))
    options: dict[str, object] = {}
    for option, value in given:
        if option["name"] in options:
            raise Refusal("typed-option", option=option["name"])
        options[option["name"]] = _value(option, value.strip(), people)
    for option in declared:
        if option.get("required") and option["name"] not in options:
            raise Refusal("typed-option", option=option["name"])
    return options


def read_command(line: str, commands: list[Payload], people: Mapping[str, int]) -> Typed:
    for root in commands:
        for path, leaf in command_leaves(root):
            *words, rest = [*line[1:].split(maxsplit=len(path)), ""][: len(path) + 1]
            if list(map(fold, words)) == path:
                return Typed(root, path, leaf, _options(rest, leaf.get("options", []), people))
    raise Refusal("typed-no-command")
