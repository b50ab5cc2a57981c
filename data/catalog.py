"""The bundled classes, skills, tables and scenarios.

In these files `{en: …, ja: …}` stands for a text, and `use: id` for an entry of the same game's catalog.
"""

from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any, Literal, NamedTuple

from data.files.documents import read_document
from data.packaged import files_in
from rules.systems import SYSTEMS

Language = Literal["en", "ja"]
LANGUAGES: tuple[Language, ...] = ("en", "ja")
Origin = Literal["published", "partly", "house"]

BUNDLED = files("data") / "bundled"


Values = dict[str, Any]
"""Keys and values as a file holds them, not yet validated."""


class Bundled(NamedTuple):
    id: str
    names: dict[Language, str]
    origin: Origin
    source: Values
    system: str

    def body(self, language: Language) -> Values:
        """A fresh copy, in one language."""
        body: Values = _resolved(self.source, self.system, language)
        return body


def _load(file: Traversable) -> Values:
    loaded: Values = read_document(file.read_bytes()).value if file.is_file() else {}
    return loaded


def _entry(system: str, entry_id: str, source: Values) -> Bundled:
    return Bundled(entry_id, source["name"], source.pop("origin", "house"), source, system)


def _resolved(value: Any, system: str, language: Language) -> Any:
    if isinstance(value, list):
        return [_resolved(inner, system, language) for inner in value]
    if not isinstance(value, dict):
        return value
    if value.keys() == set(LANGUAGES):
        return value[language]
    base = (entries(system, "classes") | entries(system, "skills"))[value["use"]].source if "use" in value else {}
    return {key: _resolved(inner, system, language) for key, inner in (base | value).items() if key != "use"}


@cache
def entries(system: str, kind: Literal["classes", "skills"]) -> dict[str, Bundled]:
    return {key: _entry(system, key, source) for key, source in _load(BUNDLED / system / f"{kind}.yaml").items()}


@cache
def _scenario_files() -> dict[str, tuple[str, Traversable]]:
    return {
        file.name.removesuffix(".yaml"): (system, file)
        for system in SYSTEMS
        for file in files_in(BUNDLED / system / "scenarios", ".yaml")
    }


def scenario_ids() -> list[str]:
    """Each game has an empty one under its own name."""
    return list(_scenario_files())


@cache
def scenario(scenario_id: str) -> Bundled:
    system, file = _scenario_files()[scenario_id]
    return _entry(system, scenario_id, _load(file))


@cache
def defaults(system: str) -> Values:
    """What a scenario of this game starts from, where neither it nor the server says otherwise."""
    return _load(BUNDLED / system / "defaults.yaml")


def with_new_sections(system: str, values: Values) -> Values:
    """Tables that were stored before a section existed take it from the bundled ones. Their own stay as they are."""
    completed = dict(values)
    for key, bundled in defaults(system).items():
        if isinstance(values.get(key), dict):
            completed[key] = bundled | values[key]
    return completed


def defaults_file(system: str) -> bytes:
    return (BUNDLED / system / "defaults.yaml").read_bytes()


def load_all() -> None:
    """Read every file now, so that no command waits for the YAML parser."""
    for scenario_id in scenario_ids():
        entry = scenario(scenario_id)
        defaults(entry.system)
        entries(entry.system, "classes")
        entries(entry.system, "skills")
