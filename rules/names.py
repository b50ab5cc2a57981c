"""Finding things by the names that people type."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from itertools import count
from typing import Protocol, TypeVar

from rules.refusal import Refusal

MAX_NAME = 40
MOST_LISTED = 10
MOST_COMPARED = 40
"""Letter by letter, which is slow, when a name is misspelt."""
SEPARATOR = "\x1f"
"""Stands between the names in a detail. Each language puts its own comma there."""
WORD = "\x1a"
"""Starts a name that each language has its own word for: the word's key follows, and then any number."""
JOINER = "\u2060"
"""Invisible, and keeps a line from breaking where it stands. A name that is copied from a card may hold one."""
NOBODY = "?"
"""In place of the name of somebody whose data has been removed."""
QUOTES = str.maketrans("‘’ʼ“”", "'''\"\"")
EMOJI = "[\u2190-\u2bff\ufe0f\U0001f000-\U0001faff]"
INVISIBLE = re.compile(
    "[\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b\u200c\u200e\u200f\u202a-\u202e\u2060-\u206f\u2800\u3164"
    "\ud800-\udfff\ufeff\uffa0\ufff9-\ufffb\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e007f]"
    "|^[\ufe00-\ufe0f\U000e0100-\U000e01ef]+"
    f"|(?<!{EMOJI})\u200d|\u200d(?!{EMOJI})"
)
"""What shows as nothing, or turns the text around it. The joiner that makes one emoji of two is spared."""


class Named(Protocol):
    @property
    def name(self) -> str: ...


T = TypeVar("T")
N = TypeVar("N", bound=Named)


def fold(name: str) -> str:
    """The form in which names are compared: case, width and spacing make no difference."""
    if not name.isascii():
        name = unicodedata.normalize("NFKC", name).replace(JOINER, "")
    return " ".join(name.casefold().split())


def visible(text: str) -> str:
    """A name from a file is stored as it was given, and shown and looked for like this."""
    if text.isascii():
        return text
    shown = INVISIBLE.sub("", text)
    return shown if shown.strip() or shown == text else "\ufffd"


def loosely(name: str) -> str:
    """The form in which a name is looked for. A phone types curly quotes. Stored keys and controls go by `fold`."""
    return fold(visible(name)).translate(QUOTES)


def nearest(typed: str, names: Iterable[str]) -> str:
    """The name that was probably meant: one that holds what was typed, else one like it, else an empty string."""
    wanted = fold(typed)
    by_folded = {fold(name): name for name in names}
    if holding := [key for key in by_folded if len(wanted) > 1 and wanted in key]:
        return by_folded[min(holding, key=len)]
    letters = set(wanted)
    likeliest = sorted(by_folded, key=lambda key: len(letters.symmetric_difference(key)))[:MOST_COMPARED]
    matches = get_close_matches(wanted, likeliest, n=1)
    return by_folded[matches[0]] if matches else ""


def listed(names: Iterable[str]) -> str:
    distinct = list(dict.fromkeys(names))
    if len(distinct) > MOST_LISTED:
        distinct[MOST_LISTED:] = ["…"]
    return SEPARATOR.join(distinct)


def split_list(typed: str) -> list[str]:
    """Names that were typed with commas between them."""
    return [piece.strip() for piece in re.split("[,，、]", typed) if piece.strip()]


def pick(typed: str, choices: Sequence[tuple[str, T]], kind: str) -> T:
    """The choice with this name or unique prefix. A choice may be listed under several names.

    A near miss is only ever suggested.
    """
    wanted = loosely(typed)
    folded = [(loosely(name), name, choice) for name, choice in choices]
    matches = [(name, choice) for key, name, choice in folded if key == wanted]
    if len(matches) > 1:
        matches = [(name, choice) for name, choice in matches if fold(name) == fold(typed)] or matches
    if wanted and not matches:
        matches = [(name, choice) for key, name, choice in folded if key.startswith(wanted)]
    if matches and all(choice is matches[0][1] for _, choice in matches):
        return matches[0][1]
    shown = typed[:MAX_NAME]
    first_names = {id(choice): name for name, choice in choices[::-1]}
    if matches:
        meant = (getattr(choice, "name", first_names[id(choice)]) for _, choice in matches)
        raise Refusal("ambiguous-name", name=shown, names=listed(meant))
    by_name = dict(choices)
    if near := nearest(shown, by_name):
        raise Refusal("near-name", kind=kind, name=shown, suggestion=first_names[id(by_name[near])])
    raise Refusal(
        "unknown-name",
        kind=kind,
        name=shown,
        names=listed(name for name, choice in choices if first_names[id(choice)] == name) or "—",
    )


def find(typed: str, things: Sequence[N], kind: str) -> N:
    for thing in things:
        if thing.name == typed:
            return thing
    return pick(typed, [(thing.name, thing) for thing in things], kind)


def named(name: str, things: Iterable[N]) -> N | None:
    """The one with just this name, if there is one."""
    wanted = loosely(name)
    return next((thing for thing in things if loosely(thing.name) == wanted), None)


def require_distinct(things: Sequence[Named]) -> None:
    if len(things) < 2:
        return
    seen: set[str] = set()
    for thing in things:
        if (name := fold(thing.name)) in seen:
            raise Refusal("name-taken", name=thing.name)
        seen.add(name)


def numbered(name: str, copies: int, others: Iterable[Named]) -> list[str]:
    """Names for new ships: the name itself for a lone first one, else `Raider 1`, `Raider 2` and so on."""
    taken = {fold(other.name) for other in others}
    stem = name[: MAX_NAME - 3].strip()
    if name.isascii():
        stem += " "
    if copies == 1 and not taken & {fold(name), fold(f"{stem}1")}:
        return [name]
    candidates = (f"{stem}{number}" for number in count(2 if fold(name) in taken else 1))
    free = (candidate for candidate in candidates if fold(candidate) not in taken)
    return [next(free) for _ in range(copies)]
