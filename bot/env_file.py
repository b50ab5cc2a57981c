"""A `.env` file, also as Windows and a Japanese keyboard write it."""

import codecs
import io
import re
from pathlib import Path

from dotenv import dotenv_values

from data.files.encoding import decode
from rules.refusal import Refusal

ECHOED = re.compile(r"""\s*(["'])(\w+\s*[=＝].*)\1\s*""")
"""cmd's `echo` keeps the quotes around a line."""
SETTING = re.compile(r"\s*(?:export\s+|set\s+|\$env:)?(\w+)\s*[=＝]\s*(.*)", re.IGNORECASE)


def _tidied(line: str) -> str:
    if echoed := ECHOED.fullmatch(line):
        line = echoed[2]
    if not (setting := SETTING.fullmatch(line)):
        return line
    name, value = setting.groups()
    if value.startswith(("'", '"')) and "\\" in value.replace("\\\\", ""):
        value = value.replace("\\", "\\\\")  # A lone backslash is a path's, so none of them is an escape.
    return f"{name}={value.rstrip()}"


def read_env_file(file: Path) -> dict[str, str]:
    """By name, in upper case. Nothing, if there is no such file."""
    try:
        raw = file.read_bytes() if file.is_file() else b""
        if not raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            raw = raw.replace(b"\0", b"")  # PowerShell's `>>` adds UTF-16 to a file of any other encoding.
        text = decode(raw)
    except OSError as error:
        raise Refusal("unreadable-file", path=str(file), cause=error.strerror or "") from None
    except Refusal:
        raise Refusal("bad-setting", name=str(file), cause="UTF-8 / UTF-16 / Shift_JIS") from None
    values = dotenv_values(stream=io.StringIO("\n".join(map(_tidied, text.split("\n")))))
    return {name.upper(): value for name, value in values.items() if value}
