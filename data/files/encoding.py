"""Text in the encodings that people really save."""

import re
from contextlib import suppress

from rules.refusal import Refusal

MAX_FILE_BYTES = 10 * 2**20
"""As much as the bot can upload, so that it reads whatever it has exported."""
NOT_UTF8 = ["utf_16", "utf_16_le", "utf_16_be", "cp932", "cp1252"]
ACCENTS_AS_KANJI = re.compile(r"[^\0-\x7f]{1,3}(?=[a-z])|(?<=[a-z])[^\0-\x7f]")
FENCE = re.compile(r"^```[\w-]{0,20}[ \t]{0,20}$", re.MULTILINE)


def require_whole_characters(text: str) -> None:
    """An escape in JSON or YAML can spell half of a character, which can be neither stored nor sent."""
    if not text.isascii() and re.search("[\ud800-\udfff]", text):
        raise Refusal("half-a-character")


def require_small(size: int, most: int = MAX_FILE_BYTES) -> None:
    if size > most:
        raise Refusal("file-too-big", kib=most // 1024)


def _is_japanese(text: str) -> bool:
    """Line by line, since no other thread runs during a search."""
    not_ascii = len(text) - len(text.encode("ascii", "ignore"))
    accents = sum(len(found) for line in text.split("\n") for found in ACCENTS_AS_KANJI.findall(line))
    return 2 * accents <= not_ascii


def _reading(raw: bytes) -> str:
    """The library's own favourite garbles common files, as it goes by the English words around a name.

    So UTF-8, which every export is in, is never left to it. And Shift_JIS comes before Windows-1252, unless most of
    its kanji would be parts of words such as `Général`.
    """
    with suppress(UnicodeDecodeError):
        if b"\0" not in raw:
            return raw.decode()
    from charset_normalizer import from_bytes

    readings = {one.encoding: str(one) for one in from_bytes(raw, cp_isolation=NOT_UTF8) if "\0" not in str(one)}
    if not readings:
        raise Refusal("not-text")
    if "cp932" in readings and ("cp1252" not in readings or _is_japanese(readings["cp932"])):
        return readings["cp932"]
    return readings.get("cp1252") or next(iter(readings.values()))


def decode(raw: bytes) -> str:
    require_small(len(raw))
    return _reading(raw).replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").strip("\ufeff\x1a")


def unfenced(text: str) -> str:
    """Without the code fences of a chat message, or the talk around a single block. Lines keep their numbers."""
    if "```" not in text:
        return text
    pieces = FENCE.split(text)
    if len(pieces) == 3 and "【" not in pieces[0] + pieces[2]:
        return "\n" * pieces[0].count("\n") + pieces[1]
    return "".join(pieces)
