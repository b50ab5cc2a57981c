"""YAML and JSON, within limits, as plain values with the line of each."""

import json
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from data.files.encoding import MAX_FILE_BYTES, decode, require_small, require_whole_characters, unfenced
from rules.names import fold
from rules.refusal import Place, Refusal

MAX_YAML_BYTES = 256 * 1024
MAX_DEPTH = 20
MAX_ALIASES = 1000
MAX_VALUES = 500_000
"""Once aliases are filled in. A file without any can have as many as it has room for."""
MAX_BRACKETS = 400_000
"""Lists and mappings in JSON, which take far more memory than room in the file."""
NULLS = {"", "~", "null", "Null", "NULL"}

Path = tuple[str | int, ...]


@dataclass
class Document:
    value: Any
    lines: dict[Path, int] = field(default_factory=dict)
    length: int = 0
    """Of the file's text."""

    def place(self, path: Path) -> Place:
        """Where a value is, for a refusal: its key, counted from 1, and the nearest line that is known."""
        key = "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in path).lstrip(".")
        line = next((self.lines[path[:end]] for end in range(len(path), 0, -1) if path[:end] in self.lines), None)
        place: Place = {"key": key[:100]} if key else {}
        return place if line is None else place | {"line": line}

    def under(self, *start: str | int) -> Callable[[Path], Place]:
        return lambda path: self.place((*start, *path))


def _mapping(pairs: Iterable[tuple[str, object]]) -> dict[str, object]:
    mapping = {}
    for key, value in pairs:
        folded = sys.intern(fold(key))
        if folded in mapping:
            raise Refusal("duplicate-key", key=key[:40])
        mapping[folded] = value
    return mapping


def _expanded(value: object, budget: Iterator[int], depth: int = 0) -> object:
    """A copy in which nothing is shared and no key is empty. Aliases are paid for here."""
    if depth > MAX_DEPTH:
        raise Refusal("nested-too-deep", most=MAX_DEPTH)
    if next(budget, None) is None:
        raise Refusal("too-many-values", most=MAX_VALUES)
    if isinstance(value, str):
        require_whole_characters(value)
    if isinstance(value, dict):
        require_whole_characters("".join(value))
        return {key: _expanded(inner, budget, depth + 1) for key, inner in value.items() if inner is not None}
    return [_expanded(inner, budget, depth + 1) for inner in value] if isinstance(value, list) else value


class _Yaml:
    """Builds from the parser's events, so that limits bite early, and `No`, `007` and `4-6-2` stay text."""

    def __init__(self, text: str) -> None:
        from ruamel.yaml import YAML

        self.events = YAML(typ="safe", pure=True).parse(text)
        self.anchors: dict[str, object] = {}
        self.lines: dict[Path, int] = {}
        self.aliases = 0

    def read(self) -> object:
        values = [self.node(next(self.events), ()) for e in self.events if type(e).__name__ == "DocumentStartEvent"]
        values = [value for value in values if value is not None]
        if len(values) > 1:
            raise Refusal("several-documents")
        return values[0] if values else None

    def children(self) -> Iterator[Any]:
        while not type(event := next(self.events)).__name__.endswith("EndEvent"):
            yield event

    def node(self, event: Any, path: Path) -> object:
        line = self.lines.setdefault(path, event.start_mark.line + 1)
        if len(path) > MAX_DEPTH:
            raise Refusal("nested-too-deep", most=MAX_DEPTH).at(line=line)
        value: object
        match type(event).__name__:
            case "AliasEvent":
                self.aliases += 1
                if self.aliases > MAX_ALIASES or event.anchor not in self.anchors:
                    raise Refusal("bad-alias", most=MAX_ALIASES).at(line=line)
                return self.anchors[event.anchor]
            case "SequenceStartEvent":
                value = [self.node(child, (*path, index)) for index, child in enumerate(self.children())]
            case "MappingStartEvent":
                value = self.mapping(path)
            case _:
                value = None if not event.style and event.value in NULLS else event.value
        if event.anchor:
            self.anchors[event.anchor] = value
        return value

    def mapping(self, path: Path) -> dict[str, object]:
        own: dict[str, object] = {}
        for child in self.children():
            line = child.start_mark.line + 1
            key = getattr(child, "value", None)
            if key is None:
                raise Refusal("bad-syntax", format="YAML").at(line=line)
            if fold(key) in own:
                raise Refusal("duplicate-key", key=key[:40]).at(line=line)
            self.lines[*path, fold(key)] = line
            own[fold(key)] = self.node(next(self.events), (*path, fold(key)))
        bases = own.pop("<<", [])
        for base in bases if isinstance(bases, list) else [bases]:
            if not isinstance(base, dict):
                raise Refusal("bad-syntax", format="YAML").at(line=self.lines[*path, "<<"])
            own = base | own
        return own


def _read_yaml(text: str) -> Document:
    from ruamel.yaml.error import YAMLError

    require_small(len(text.encode()), MAX_YAML_BYTES)
    # A Japanese keyboard, or a web page, puts its own kind of space after a key.
    reader = _Yaml(re.sub(r"(?m)^([ -]*\w+:)[\u3000\xa0]", r"\1 ", text))
    try:
        return Document(reader.read(), reader.lines)
    except (YAMLError, ValueError, OverflowError, AssertionError) as error:  # the last three: odd escapes and versions
        if isinstance(error, Refusal):
            raise
        mark = getattr(error, "problem_mark", None)
        raise Refusal("bad-syntax", format="YAML").at(**({"line": mark.line + 1} if mark else {})) from None


def is_readable(written: bytes) -> bool:
    """Whether JSON that this program wrote is within the limits."""
    return len(written) <= MAX_FILE_BYTES and written.count(b"[") + written.count(b"{") <= MAX_BRACKETS


def _json_float(written: str) -> float:
    """Some programs write every number with `.0`, and a float is too coarse for somebody's id."""
    return int(written[:-2][:30]) if written.endswith(".0") else float(written[:30])


def _read_json(text: str) -> Document:
    """Each call back into Python also lets the other threads run."""
    if text.count("[") + text.count("{") > MAX_BRACKETS:
        raise Refusal("too-many-values", most=MAX_BRACKETS)
    numbers: dict[str, Any] = {"parse_int": lambda digits: int(digits[:30]), "parse_float": _json_float}
    try:
        return Document(json.loads(text, object_pairs_hook=_mapping, **numbers))
    except RecursionError:
        raise Refusal("nested-too-deep", most=MAX_DEPTH) from None
    except json.JSONDecodeError as error:
        if len(text.encode()) <= MAX_YAML_BYTES and not text.lstrip().startswith("/"):
            with suppress(Refusal):
                if isinstance((document := _read_yaml(text)).value, dict | list):
                    return document
        raise Refusal("bad-syntax", format="JSON").at(line=error.lineno) from None


def read_document(raw: bytes, *, named_json: bool = False) -> Document:
    """JSON or YAML, whichever it is. Keys are read whatever their case or width, and empty ones are left out."""
    text = unfenced(decode(raw))
    is_json = named_json or text.lstrip().startswith(("{", "[", "//", "/*"))
    document = _read_json(text) if is_json else _read_yaml(text)
    if document.value is None:
        raise Refusal("empty-file")
    document.value = _expanded(document.value, iter(range(max(MAX_VALUES, len(text)))))
    document.length = len(text)
    return document
