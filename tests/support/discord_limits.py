"""Discord's limits, including those that simcord does not check."""

import re
import unicodedata

from bot.ui.cards import length

COMMAND_NAME = re.compile(r"[-_\w]{1,32}")
RAW_KEY = re.compile(r"\{\s*\$|\{\?\?\?\}|\bNone\b")


def check_name(name):
    assert COMMAND_NAME.fullmatch(name), name
    assert name == unicodedata.normalize("NFC", name.lower()), name


def _both_languages(node, field):
    return [node[field], *(node.get(f"{field}_localizations") or {}).values()]


def check_command(node):
    """Returns what the node adds to its top-level command's length."""
    names, descriptions = _both_languages(node, "name"), _both_languages(node, "description")
    for name in names:
        check_name(name)
    assert len(descriptions) == 2
    assert all(1 <= length(text) <= 100 for text in descriptions), descriptions
    options, choices = node.get("options", []), node.get("choices", [])
    assert len(options) <= 25
    assert len(choices) <= 25
    for language in (0, -1):
        assert len({_both_languages(option, "name")[language] for option in options}) == len(options), node["name"]
    size = max(map(len, names)) + max(map(len, descriptions)) + sum(map(check_command, options))
    for choice in choices:
        assert all(1 <= length(text) <= 100 for text in _both_languages(choice, "name"))
        size += max(map(len, _both_languages(choice, "name"))) + len(str(choice["value"]))
    return size


def check_commands(commands):
    assert len(commands) <= 100
    assert all(command["integration_types"] == [0] for command in commands), "for servers only"
    assert all(check_command(command) <= 8000 for command in commands)


def _check_component(component):
    assert 1 <= len(component["custom_id"]) <= 100, component["custom_id"]
    assert length(component.get("label") or "") <= 80
    assert length(component.get("placeholder") or "") <= 100
    if component["type"] == 3:
        options = component["options"]
        assert 1 <= len(options) <= 25
        assert len({option["value"] for option in options}) == len(options)
        assert sum(bool(option.get("default")) for option in options) <= component.get("max_values", 1) <= len(options)
        for option in options:
            assert all(length(option.get(key) or "") <= 100 for key in ("label", "value", "description"))


def check_message(body):
    embeds, rows = body.get("embeds") or [], body.get("components") or []
    assert length(body.get("content") or "") <= 2000
    assert len(embeds) <= 10
    texts = [(e.get("title", ""), e.get("description", ""), e.get("footer", {}).get("text", "")) for e in embeds]
    for title, description, footer in texts:
        assert title or description
        assert length(title) <= 256
        assert length(description) <= 4096
        assert length(footer) <= 2048
        assert not RAW_KEY.search(title + description + footer), (title, description)
    assert sum(length(text) for embed in texts for text in embed) <= 6000
    assert len(rows) <= 5
    components = [component for row in rows for component in row["components"]]
    assert all(1 <= len(row["components"]) <= 5 for row in rows)
    assert len({component["custom_id"] for component in components}) == len(components)
    for component in components:
        _check_component(component)
    mentions = body.get("allowed_mentions")
    assert mentions is not None or not body.get("content")
    assert not (mentions or {}).get("parse")
    assert not (mentions or {}).get("roles")


def check_modal(body):
    assert length(body["title"]) <= 45
    assert len(body["custom_id"]) <= 100
    assert 1 <= len(body["components"]) <= 5
    for row in body["components"]:
        assert length(row["label"]) <= 45
        assert not row["label"].endswith("…"), row["label"]
        _check_component(row["component"])


def check_choices(choices):
    assert len(choices) <= 25
    assert all(1 <= length(choice["name"]) <= 100 and len(choice["value"]) <= 100 for choice in choices)


def check_request(method, path, body):
    if path.endswith("/commands") and method == "PUT":
        check_commands(body)
    elif path.endswith("/callback"):
        data = body.get("data") or {}
        {8: lambda: check_choices(data["choices"]), 9: lambda: check_modal(data)}.get(
            body["type"], lambda: check_message(data)
        )()
    elif body and ("/messages" in path or "/webhooks/" in path):
        check_message(body)
