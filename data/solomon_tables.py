"""Solomon Night Battle's tables, as a file that an owner of the game fills in."""

import io
from typing import Any

from data import catalog
from data.catalog import Language, Values
from data.files.documents import read_document
from data.files.validation import validate
from data.records import bundled_record
from rules.game import Model
from rules.refusal import Refusal
from rules.solomon.game import RULES
from rules.solomon.tables import Tables

FIRST_SECTIONS = {"straddle", "modifiers", "hit_dice", "hits", "guns", "special", "burning", "numbers"}


class _File(Model):
    tables: Tables


def read_tables(raw: bytes) -> Tables:
    """A file may lack a section that did not exist when it was saved. Any other gap is a fault."""
    document = read_document(raw)
    values = document.value
    tables = values.get("tables") if isinstance(values, dict) else None
    if isinstance(tables, dict) and tables.keys() >= FIRST_SECTIONS:
        values = catalog.with_new_sections(RULES.system, values)
    return validate(_File, values, document.place).tables


def broken_scenarios(tables: Tables, language: Language) -> dict[str, Refusal]:
    """By its name, why each bundled scenario could not be opened with these tables."""
    defaults = {RULES.system: {"tables": tables.model_dump(mode="json")}}
    broken = {}
    for entry in map(catalog.scenario, catalog.scenario_ids()):
        try:
            if entry.system == RULES.system:
                bundled_record(entry.id, language, defaults)
        except Refusal as refusal:
            broken[entry.names[language]] = refusal
    return broken


def _fill_in(template: dict[object, Any], values: Values) -> None:
    spelled = {str(key): key for key in template}
    for name in spelled.keys() - values.keys():
        del template[spelled[name]]
    for name, value in values.items():
        key = spelled.get(name, name)
        if isinstance(value, dict) and key in template:
            _fill_in(template[key], value)
        elif str(template.get(key)) != str(value):
            template[key] = value


def write_tables(own: Values | None) -> bytes:
    """The bundled file, with its explanations, and with a server's own values where it has them."""
    from ruamel.yaml import YAML

    bundled = catalog.defaults_file(RULES.system)
    if own is None:
        return bundled
    yaml = YAML(pure=True)
    file = io.BytesIO()
    yaml.width = 200
    template = yaml.load(bundled)
    _fill_in(template, catalog.with_new_sections(RULES.system, {"tables": own}))
    yaml.dump(template, file)
    return file.getvalue()
