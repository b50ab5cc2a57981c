"""Discord's Markdown: keeping users' text as they typed it, and taking our own marks off again."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from rules.names import JOINER, visible

EMOJI = re.compile(r"<a?(:\w{2,32}:)[0-9]{15,20}>", re.ASCII)
"""One of a server's own, which Discord draws. Anywhere else it is its name."""
SPECIAL = re.compile(r"[\\*_~`|\[\]<>]|:(?=//)|^[^\S\n]*(?:[#+-](?=[\s#])|[-=](?=[-=]+$)|[0-9]+\.(?= ))", re.MULTILINE)
ESCAPED_EMOJI = re.compile(r"\\<a?:(?:[A-Za-z0-9]|\\_){2,32}:[0-9]{15,20}\\>")
MARKS = re.compile(rf"\\(.)|\*\*|~~|`|{JOINER}|^> |<@(\d+)>", re.MULTILINE)
PIECES = re.compile(r"\*\*|`(?P<code>[^`]*)`|(?:\\.|[^*`])+|.", re.DOTALL)
BEFORE_A_NUMBER = re.compile("(?<=[\u3041-\u30ff\u4e00-\u9fff])(?=[0-9]{1,2}$)")
"""Japanese may break a line anywhere, even between a ship's name and its number."""
BOARD_BAR = 4
"""Short enough to leave room for a name on a phone."""


class Markup(str):
    """Text that is already safe to show. Any other string is escaped on its way into a sentence."""

    __slots__ = ()


def _backslashed(found: re.Match[str]) -> str:
    return f"{found[0][:-1]}\\{found[0][-1]}"


@lru_cache(256, typed=True)
def escape(text: str) -> Markup:
    if isinstance(text, Markup):
        return text
    safe = SPECIAL.sub(_backslashed, visible(text))
    if "<" in safe:
        safe = ESCAPED_EMOJI.sub(lambda found: found[0].replace("\\", ""), safe)
    return Markup(safe if safe.isascii() else BEFORE_A_NUMBER.sub(JOINER, safe))


def short(name: str, longest: int = 40) -> Markup:
    """For a crowded board. Ships of one class differ at the end of their names, so the middle goes."""
    whole = escape(name)
    fits = len(whole.encode("utf-16-le")) <= 2 * longest
    return whole if fits else escape(f"{name[: longest // 4]}…{name[-longest // 5 :]}")


def plain(markup: str) -> str:
    """For labels and the terminal, which show no Markdown."""
    return MARKS.sub(lambda found: found[1] or (f"@{found[2]}" if found[2] else ""), EMOJI.sub(r"\1", markup))


class Span(NamedTuple):
    text: str
    bold: bool = False
    code: bool = False


def spans(markup: str) -> Iterator[Span]:
    """For a page, which has its own way of showing our marks. Each span's text is plain."""
    bold = False
    for found in PIECES.finditer(markup):
        if found[0] == "**":
            bold = not bold
        elif found["code"] is not None:
            yield Span(found["code"], bold, code=True)
        else:
            yield Span(plain(found[0]), bold)


def mention(user: int) -> Markup:
    return Markup(f"<@{user}>")


def person(user: int, names: Mapping[int, str]) -> Markup:
    """For a card, where a mention shows as a bare number unless the reader's Discord happens to know the user."""
    name = names.get(user)
    return short(f"@{name}", 24) if name else mention(user)


def bar(share: float, length: int = 10) -> Markup:
    """Only nothing looks empty, and only all looks full."""
    if share <= 0:
        filled = 0
    elif share >= 1:
        filled = length
    else:
        filled = min(max(round(share * length), 1), length - 1)
    return Markup("▰" * filled + "▱" * (length - filled))


def percent(chance: float) -> str:
    """Never rounds a doubt into a certainty."""
    if 1e-12 < chance < 0.0005:
        return "<0.1%"
    return ">99.9%" if 0.9995 <= chance < 1 - 1e-12 else f"{chance * 100:.1f}".removesuffix(".0") + "%"


def signed(number: int) -> str:
    return f"−{-number}" if number < 0 else f"+{number}"


def faces(rolled: list[int]) -> Markup:
    return Markup(f"`{rolled}`")
