"""Text in the encodings that people really save."""

import codecs
import re

from rules.refusal import Refusal

MAX_FILE_BYTES = 4 * 2**20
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


def require_small(size: int, most: int = MAX_FILE_BYTES) -> None:
    if size > most:
        raise Refusal("file-too-big", kib=most // 1024)


def _candidates(raw: bytes) -> list[str]:
    for mark, encoding in MARKS.items():
        if raw.startswith(mark):
            return [encoding]
    if b"\0" in raw[:200]:
        return ["utf-16-le" if raw[1::2].count(0) > raw[::2].count(0) else "utf-16-be"]
    return ["utf-8", "cp1252" if WESTERN.sub(b"", raw).isascii() else "cp932"]


def decode(raw: bytes) -> str:
    require_small(len(raw))
    for encoding in _candidates(raw):
        try:
            text = raw.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return re.sub("\r\r?\n|\r", "\n", text).strip("\ufeff\x1a")
    raise Refusal("not-text")
