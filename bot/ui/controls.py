"""What a button, select or form carries: its battle, the turn that it belongs to, and what it does.

Messages keep their buttons for ever, so a verb and the order of its arguments never change.
"""

import re
import zlib
from collections.abc import Iterable
from typing import NamedTuple

from rules.names import N, fold
from rules.refusal import Refusal

ANY_TURN = 0
PATTERN = re.compile(r"([0-9]{1,18}):([0-9]{1,18}):([a-z-]+)((?::[\w.=-]*)*)(?:#[0-9]+)?", re.ASCII)


class Control(NamedTuple):
    verb: str
    arguments: tuple[str, ...] = ()
    battle: int = 0
    serial: int = ANY_TURN

    def __str__(self) -> str:
        return ":".join([str(self.battle), str(self.serial), self.verb, *self.arguments])


def read_control(custom_id: str) -> Control | None:
    found = PATTERN.fullmatch(custom_id)
    return Control(found[3], tuple(found[4].split(":")[1:]), int(found[1]), int(found[2])) if found else None


def lasting(verb: str, *arguments: int | str) -> str:
    """A control that belongs to no battle."""
    return str(Control(verb, tuple(map(str, arguments))))


def standing_for(select: str, value: str) -> str:
    """For a button that does what one of a select's options does."""
    return f"{select}:{value}"


def tag(name: str) -> str:
    """Stands for a name in a control, whatever its length and letters."""
    return f"{zlib.crc32(fold(name).encode()):x}"


def handle(kept: int) -> str:
    """Stands for a kept thing, by its id, whatever it is later called. No tag looks like one."""
    return f"i{kept}"


def tagged(things: Iterable[N], wanted: str) -> N:
    for thing in things:
        if tag(thing.name) == wanted:
            return thing
    raise Refusal("choice-gone")
