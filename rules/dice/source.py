"""Where faces come from: a random generator, or a list that somebody rolled."""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Sequence
from itertools import chain, islice
from random import Random
from typing import Literal, NamedTuple, Protocol

from rules.refusal import Refusal

MAX_FACES = 2000


class Dice(Protocol):
    def roll(self, count: int, sides: int, purpose: str, subject: str) -> list[int]:
        """Faces for one stage. The purpose and the subject tell a table with real dice what to roll."""


class NeedDice(Refusal):
    """The listed dice ran out."""


class RandomDice:
    def __init__(self, generator: Random) -> None:
        """Draws 64-bit words in batches, since each call to a secure source is slow. Their bias is under 1 in 10^15."""
        batches = iter(lambda: memoryview(generator.randbytes(1024)).cast("Q"), None)
        self._words = chain.from_iterable(batches)

    def roll(self, count: int, sides: int, purpose: str, subject: str) -> list[int]:  # noqa: ARG002
        return [word % sides + 1 for word in islice(self._words, count)]


class ListedDice:
    """Hands out the given faces in order, then those of `rest`, and remembers them all."""

    def __init__(self, faces: Sequence[int] = (), rest: Dice | None = None, *, zero_is_ten: bool = False) -> None:
        """Most real D10s show 0 for ten."""
        self._zero_is_ten = zero_is_ten
        self._faces = faces
        self._rest = rest
        self.rolled: list[int] = []

    def roll(self, count: int, sides: int, purpose: str, subject: str) -> list[int]:
        faces = list(self._faces[len(self.rolled) : len(self.rolled) + count])
        if self._zero_is_ten and sides == 10:
            faces = [face or 10 for face in faces]
        for face in faces:
            if not 1 <= face <= sides:
                raise Refusal("impossible-face", face=face, sides=sides)
        if missing := count - len(faces):
            if self._rest is None:
                raise NeedDice("need-dice", number=missing, sides=sides, purpose=purpose, subject=subject)
            faces += self._rest.roll(missing, sides, purpose, subject)
        self.rolled += faces
        return faces

    def require_used_up(self) -> None:
        if len(self.rolled) < len(self._faces):
            raise Refusal("too-many-faces", given=len(self._faces), used=len(self.rolled))


def read_faces(text: str) -> list[int]:
    """Faces as people type them: `3,4`, `3 4` or `３、４`."""
    words = [word for word in re.split(r"[\s,、。・]+", unicodedata.normalize("NFKC", text)) if word]
    if len(words) > MAX_FACES or not all(re.fullmatch("[0-9]{1,5}", word) for word in words):
        raise Refusal("bad-faces", text=text[:40])
    return [int(word) for word in words]


class Roller(NamedTuple):
    role: Literal["actor", "players", "gm", "autopilot"] = "actor"
    """The actor is whoever takes the action."""
    players: Sequence[int] = ()
    secret: bool = False
    """Only the GM may see the faces, or learn what they are measured against."""
    evasion: bool = False
    """A table can leave this stage to its players even while the bot rolls."""
    against: int = 0
    """The key of one of an action's several targets, whose faces can never count for another."""


ACTOR = Roller()


class SharedDice(ABC):
    """Dice that mind who rolls them. Unless they are handed to somebody, they are the actor's."""

    @abstractmethod
    def roll_as(self, roller: Roller, count: int, sides: int, purpose: str, subject: str) -> list[int]: ...

    def roll(self, count: int, sides: int, purpose: str, subject: str) -> list[int]:
        return self.roll_as(ACTOR, count, sides, purpose, subject)


class _Handed(NamedTuple):
    dice: SharedDice
    roller: Roller

    def roll(self, count: int, sides: int, purpose: str, subject: str) -> list[int]:
        return self.dice.roll_as(self.roller, count, sides, purpose, subject)


def handed_to(roller: Roller, dice: Dice) -> Dice:
    return _Handed(dice, roller) if isinstance(dice, SharedDice) else dice
