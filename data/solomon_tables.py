"""Solomon Night Battle's tables, as a file that an owner of the game fills in."""

import io
from typing import Any

from data import catalog
from data.files.documents import read_document
from data.files.validation import validate
from rules.game import Model
from rules.solomon.game import RULES
from rules.solomon.tables import Tables


class _File(Model):
    tables: Tables


def read_tables(raw: bytes) -> Tables:
    document = read_document(raw)
    return validate(_File, document.value, document.place).tables


def _fill_in(template: Any, values: dict[str, Any]) -> None:
    spelled = {str(key): key for key in template}
    for name in spelled.keys() - values.keys():
        del template[spelled[name]]
    for name, value in values.items():
        key = spelled.get(name, name)
        if isinstance(value, dict) and key in template:
            _fill_in(template[key], value)
        elif str(template.get(key)) != str(value):
            template[key] = value


def write_tables(own: dict[str, Any] | None) -> bytes:
    """The bundled file, with its explanations, and with a server's own values where it has them."""
    from ruamel.yaml import YAML

    bundled = catalog.defaults_file(RULES.system)
    if own is None:
        return bundled
    yaml, file = YAML(pure=True), io.BytesIO()
    yaml.width = 200
    template = yaml.load(bundled)
    _fill_in(template["tables"], own)
    yaml.dump(template, file)
    return file.getvalue()
