"""Text in the encodings that people really save."""

import codecs
import re
from collections.abc import Iterator

from rules.refusal import Refusal

MAX_FILE_BYTES = 10 * 2**20
"""As much as the bot can upload, so that it reads whatever it has exported."""
MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
WESTERN = re.compile(
    rb"(?<=[A-Za-z0-9])[\xc0-\xff]{1,2}(?![\x80-\xff])"
    rb"|(?<![\x80-\xff])[\xc0-\xff](?=[a-z][a-z\xc0-\xff])"
    rb"|(?<=[A-Za-z ])[\x92\x96](?=[A-Za-z ])"
)
"""Accents, apostrophes and dashes inside Latin words. CP932 would often read them as kanji without complaint."""
LIKELY_UTF8 = re.compile("[A-Za-z][À-ſ]|[À-ſ][a-z]|[±éαβγδΩ]|[0-9][°²³½]|[£¥§][0-9]| [·«»]|[а-я]{3}")
"""A short word in half-width kana is often valid UTF-8 too. It then gives stray letters, and not these."""
FENCE = re.compile(r"^```[\w-]{0,20}[ \t]{0,20}$", re.MULTILINE)


def require_whole_characters(text: str) -> None:
    """An escape in JSON or YAML can spell half of a character, which can be neither stored nor sent."""
    if not text.isascii() and re.search("[\ud800-\udfff]", text):
        raise Refusal("half-a-character")


def require_small(size: int, most: int = MAX_FILE_BYTES) -> None:
    if size > most:
        raise Refusal("file-too-big", kib=most // 1024)


def _is_western(raw: bytes) -> bool:
    """Some lines at a time, since no other thread runs during a search."""
    pieces = re.finditer(rb"(?s).{1,65536}[^\n]{0,4096}", raw)
    return all(WESTERN.sub(b"", piece[0]).isascii() for piece in pieces)


def _is_kana_that_passes_for_utf8(raw: bytes) -> bool:
    if raw.isascii() or not raw.translate(None, bytes(range(0xA1, 0xE0))).isascii():
        return False
    text = raw.decode(errors="replace")
    return "\ufffd" not in text and not LIKELY_UTF8.search(text, endpos=2**18)


def _candidates(raw: bytes) -> Iterator[str]:
    marked = next((encoding for mark, encoding in MARKS.items() if raw.startswith(mark)), None)
    if marked:
        yield marked
    elif b"\0" in raw[:200]:
        yield "utf-16-le" if raw[1::2].count(0) > raw[::2].count(0) else "utf-16-be"
    elif _is_kana_that_passes_for_utf8(raw):
        yield "cp932"
    else:
        yield "utf-8"
        yield "cp1252" if _is_western(raw) else "cp932"


def decode(raw: bytes) -> str:
    require_small(len(raw))
    for encoding in _candidates(raw):
        try:
            text = raw.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").strip("\ufeff\x1a")
    raise Refusal("not-text")


def unfenced(text: str) -> str:
    """Without the code fences of a chat message, or the talk around a single block. Lines keep their numbers."""
    if "```" not in text:
        return text
    pieces = FENCE.split(text)
    if len(pieces) == 3 and "【" not in pieces[0] + pieces[2]:
        return "\n" * pieces[0].count("\n") + pieces[1]
    return "".join(pieces)
