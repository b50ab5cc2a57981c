"""From loose values to models: forgiving about how a value is typed, and clear about one that is wrong."""

import re
from collections.abc import Callable
from copy import deepcopy
from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from data.files.documents import Path
from rules.names import fold, nearest
from rules.refusal import Refusal

T = TypeVar("T")
Locate = Callable[[Path], dict[str, str | int]]

WORDS = {
    "true": ("yes", "はい", "あり", "○", "◯"),
    "false": ("no", "いいえ", "なし", "×"),
    "heroes": ("味方", "ヒーロー", "hero"),
    "enemies": ("敵", "enemy"),
    "japan": ("日本", "日本軍"),
    "allies": ("連合", "連合軍"),
    "small": ("小型",),
    "medium": ("中型", "中距離"),
    "short": ("短距離", "近距離"),
    "long": ("長距離", "遠距離"),
    "large": ("大型",),
}
MEANINGS = {typed: word for word, spellings in WORDS.items() for typed in spellings}
TIDIED = {"int_parsing", "bool_parsing", "literal_error", "string_pattern_mismatch"}
LIMITS = {
    "greater_than_equal": ("too-small", "ge"),
    "greater_than": ("too-small", "gt"),
    "less_than_equal": ("too-large", "le"),
    "less_than": ("too-large", "lt"),
    "string_too_long": ("text-too-long", "max_length"),
    "too_long": ("list-too-long", "max_length"),
}
CODES = {
    "missing": "missing-value",
    "string_too_short": "missing-value",
    "too_short": "missing-value",
    "union_tag_not_found": "missing-do",
    "int_parsing": "not-a-number",
    "int_type": "not-a-number",
    "int_from_float": "not-a-number",
    "int_parsing_size": "not-a-number",
    "finite_number": "not-a-number",
    "bool_parsing": "not-yes-or-no",
    "bool_type": "not-yes-or-no",
    "list_type": "not-a-list",
    "dict_type": "not-a-mapping",
    "model_type": "not-a-mapping",
    "model_attributes_type": "not-a-mapping",
    "string_pattern_mismatch": "bad-characters",
}


def _tidy(error: ErrorDetails) -> str:
    """The value as it was meant: `２０`, `1,000`, `Heroes`, `ne`, `はい`."""
    text = fold(error["input"]).replace("−", "-")
    if re.fullmatch(r"-?[0-9]\.?[0-9]{0,9}e\+?0?[0-9]", text) and error["type"] == "int_parsing":
        return f"{float(text):f}"
    if error["type"] == "int_parsing":
        return text.replace(",", "") if re.fullmatch(r"[-+]?[1-9]\d{0,2}(,\d{3})+", text) else text
    if error["type"] == "string_pattern_mismatch":
        return text.upper() if text.isascii() and "A-Z" in error["ctx"]["pattern"] else " ".join(error["input"].split())
    return text.upper() if f"'{text.upper()}'" in str(error.get("ctx")) else MEANINGS.get(text, text)


def _path(value: Any, error: ErrorDetails) -> tuple[Path, Any]:
    """The error's path without pydantic's labels for the members of a union, and the container of its last part."""
    path: list[str | int] = []
    holder = None
    for part in error["loc"]:
        if (isinstance(value, dict) and part in value) or (isinstance(value, list) and part in range(len(value))):
            holder, value = value, value[part]  # type: ignore[index]
            path.append(part)
    if error["type"] == "missing":
        return (*path, error["loc"][-1]), value
    return tuple(path), holder


@cache
def _known_keys(adapter: TypeAdapter[Any]) -> set[str]:
    schema = adapter.json_schema()
    return {key for model in [schema, *schema.get("$defs", {}).values()] for key in model.get("properties", ())}


def explain(error: ErrorDetails, known_keys: Callable[[], set[str]] = set) -> Refusal:
    kind, context = error["type"], error.get("ctx", {})
    shown = "".join(letter if letter.isprintable() else "�" for letter in str(error["input"])[:40])
    if isinstance(refusal := context.get("error"), Refusal):
        return refusal
    if kind in LIMITS:
        return Refusal(LIMITS[kind][0], value=shown, limit=context[LIMITS[kind][1]])
    if kind == "extra_forbidden":
        key = str(error["loc"][-1])[:40]
        suggestion = nearest(key, sorted(known_keys() - {key}))
        return Refusal("near-key", key=key, suggestion=suggestion) if suggestion else Refusal("unknown-key", key=key)
    if kind in {"literal_error", "union_tag_invalid"}:
        choices = ", ".join(re.findall("'([^']*)'", context.get("expected") or context["expected_tags"]))
        return Refusal("not-a-choice", value=str(context.get("tag", shown))[:40], choices=choices)
    return Refusal(CODES.get(kind, "bad-value"), value=shown)


def field_of(path: Path) -> dict[str, str | int]:
    """For a form or a command, whose fields have translated names."""
    keys = [part for part in path if isinstance(part, str)]
    return {"field": keys[-1]} if keys else {}


@cache
def adapter_for(kind: type[T]) -> TypeAdapter[T]:
    return TypeAdapter(kind)


def validate(kind: type[T] | TypeAdapter[T], value: Any, locate: Locate = field_of) -> T:
    adapter = kind if isinstance(kind, TypeAdapter) else adapter_for(kind)  # type: ignore[arg-type]
    try:
        return adapter.validate_python(value)
    except ValidationError as first:
        value = deepcopy(value)
        for error in first.errors():
            path, holder = _path(value, error)
            if (
                error["type"] in TIDIED
                and path
                and isinstance(error["input"], str)
                and holder[path[-1]] == error["input"]
            ):
                holder[path[-1]] = _tidy(error)
    try:
        return adapter.validate_python(value)
    except ValidationError as second:
        # A misspelt key also shows up as a missing one, and the misspelling is the cause.
        error = min(
            second.errors(), key=lambda error: (error["type"] != "extra_forbidden", error["type"] == "string_type")
        )
        raise explain(error, lambda: _known_keys(adapter)).at(**locate(_path(value, error)[0])) from None
