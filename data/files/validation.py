"""From loose values to models: forgiving about how a value is typed, and clear about one that is wrong."""

import re
from collections.abc import Callable, Collection
from copy import deepcopy
from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from data.files.documents import Path
from data.files.layouts import LAYOUTS
from rules.game import DEFERRED, TypedName
from rules.names import fold, nearest, visible
from rules.refusal import Place, Refusal

T = TypeVar("T")
Schema = dict[str, Any]
Locate = Callable[[Path], Place]

YES_OR_NO = {"true": ("yes", "はい", "あり", "○", "◯"), "false": ("no", "いいえ", "なし", "×")}
MEANINGS = {
    typed: word
    for words in (YES_OR_NO, *(layout.words for layout in LAYOUTS.values()))
    for word, spellings in words.items()
    for typed in spellings
}
MOST_QUOTED = 40
NAME = TypeAdapter[str](TypedName, config=DEFERRED)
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


def _tidy_number(text: str) -> str:
    if re.fullmatch(r"-?[0-9]\.?[0-9]{0,9}e\+?0?[0-9]", text):
        return f"{float(text):f}"
    if re.fullmatch(r"[-+]?[1-9]\d{0,2}(,\d{3})+", text):
        return text.replace(",", "")
    return text


def _tidy(error: ErrorDetails) -> str:
    """The value as it was meant: `２０`, `1,000`, a choice in another case or language, a name on one line."""
    if error["type"] == "string_pattern_mismatch":
        return " ".join(error["input"].split())
    text = fold(error["input"]).replace("−", "-")
    if error["type"] == "int_parsing":
        return _tidy_number(text)
    if text.upper() in _choices(error):
        return text.upper()
    return MEANINGS.get(text, text)


def _choices(error: ErrorDetails) -> list[str]:
    """The values that would have been right, where pydantic lists them."""
    context = error.get("ctx", {})
    return re.findall("'([^']*)'", context.get("expected") or context.get("expected_tags", ""))


def _path(value: Any, error: ErrorDetails) -> tuple[Path, Any]:
    """The error's path without pydantic's labels for the members of a union, and the container of its last part."""
    path: list[str | int] = []
    holder = None
    for part in error["loc"]:
        if _holds(value, part):
            holder = value
            value = value[part]
            path.append(part)
    if error["type"] == "missing":
        return (*path, error["loc"][-1]), value
    return tuple(path), holder


def _holds(value: object, part: str | int) -> bool:
    if isinstance(value, list):
        return part in range(len(value))
    return isinstance(value, dict) and part in value


@cache
def _schema(adapter: TypeAdapter[T]) -> Schema:
    return adapter.json_schema()


def _kinds(schema: Schema, whole: Schema) -> list[Schema]:
    """All that a value can be, through references and unions."""
    if "$ref" in schema:
        return _kinds(whole["$defs"][schema["$ref"].rpartition("/")[2]], whole)
    members = schema.get("anyOf") or schema.get("oneOf")
    return [kind for member in members for kind in _kinds(member, whole)] if members else [schema]


def _inside(kind: Schema, part: str | int) -> object:
    if isinstance(part, int):
        return kind.get("items")
    return kind.get("properties", {}).get(part) or kind.get("additionalProperties")


def _keys_beside(adapter: TypeAdapter[T], value: Any, path: Path) -> set[str]:
    """Those that could stand in place of the last key of the path, and are not there yet."""
    whole = _schema(adapter)
    kinds = _kinds(whole, whole)
    for part in path[:-1]:
        inner = (_inside(kind, part) for kind in _of_its_step(kinds, value))
        kinds = [kind for schema in inner if isinstance(schema, dict) for kind in _kinds(schema, whole)]
        value = value[part]
    return {key for kind in _of_its_step(kinds, value) for key in kind.get("properties", ())} - set(value)


def _of_its_step(kinds: list[Schema], value: object) -> list[Schema]:
    do = value.get("do") if isinstance(value, dict) else None
    return [kind for kind in kinds if kind.get("properties", {}).get("do", {}).get("const", do) == do] if do else kinds


def _quoted(value: object) -> str:
    return "".join(letter if letter.isprintable() else "�" for letter in str(value)[:MOST_QUOTED])


def _unknown_key(key: str, known_keys: set[str]) -> Refusal:
    if suggestion := nearest(key, sorted(known_keys - {key})):
        return Refusal("near-key", key=key, suggestion=suggestion)
    return Refusal("unknown-key", key=key)


def explain(error: ErrorDetails, known_keys: Callable[[], set[str]] = set) -> Refusal:
    """One of pydantic's errors, as a refusal that names its cause."""
    kind = error["type"]
    context = error.get("ctx", {})
    raised = context.get("error")
    if isinstance(raised, Refusal):
        return raised
    if kind in LIMITS:
        code, bound = LIMITS[kind]
        return Refusal(code, value=_quoted(error["input"]), limit=context[bound])
    if kind == "extra_forbidden":
        return _unknown_key(str(error["loc"][-1])[:MOST_QUOTED], known_keys())
    if kind in {"literal_error", "union_tag_invalid"}:
        typed = context.get("tag", error["input"])
        return Refusal("not-a-choice", value=_quoted(typed), choices=", ".join(_choices(error)))
    return Refusal(CODES.get(kind, "bad-value"), value=_quoted(error["input"]))


def field_of(path: Path) -> Place:
    """For a form or a command, whose fields have translated names."""
    keys = [part for part in path if isinstance(part, str)]
    return {"field": keys[-1]} if keys else {}


@cache
def _adapter_for(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def given(**values: object) -> dict[str, object]:
    """Without the options that were left out."""
    return {key: value for key, value in values.items() if value is not None}


def _tidied(value: object, errors: list[ErrorDetails]) -> object:
    """A copy in which each text that was refused stands as it was meant."""
    copy = deepcopy(value)
    for error in errors:
        path, holder = _path(copy, error)
        is_text = isinstance(error["input"], str)
        if error["type"] in TIDIED and is_text and path and holder[path[-1]] == error["input"]:
            holder[path[-1]] = _tidy(error)
    return copy


def _cause(errors: list[ErrorDetails]) -> ErrorDetails:
    """A misspelt key also shows up as a missing one, and the misspelling is the cause."""
    return min(errors, key=lambda error: (error["type"] != "extra_forbidden", error["type"] == "string_type"))


def validate(kind: type[T] | TypeAdapter[T], value: object, locate: Locate = field_of, also: Collection[str] = ()) -> T:
    """`also` are keys that the caller has taken off the value, and that a misspelt one could mean."""
    if isinstance(kind, TypeAdapter):
        adapter = kind
    else:
        model: type = kind  # mypy does not know that a type[T] can be a cache's key.
        adapter = _adapter_for(model)
    try:
        return adapter.validate_python(value)
    except ValidationError as first:
        value = _tidied(value, first.errors())
    try:
        return adapter.validate_python(value)
    except ValidationError as second:
        error = _cause(second.errors())
        path, _ = _path(value, error)
        own = also if len(path) == 1 else ()
        raise explain(error, lambda: {*_keys_beside(adapter, value, path), *own}).at(**locate(path)) from None


def read_name(typed: str) -> str:
    """For something that is to be kept under it."""
    return validate(NAME, visible(typed).strip())


def new_value(now: object, typed: str) -> str | int:
    """For a number, `+3` and `-3` change it by that much, and `=-3` sets it."""
    if type(now) is not int:
        return typed
    plain = fold(typed).replace("−", "-")
    return now + int(plain) if re.fullmatch("[-+][0-9]{1,4}", plain) else plain.removeprefix("=")
