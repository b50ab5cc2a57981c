"""A battle as the store has it, and the rows of its journal."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeGuard

from data.store.seating import Arrangements
from rules.game import EventLike, Rules, S, State, Step


class Shown(NamedTuple):
    """The message that showed one of the journal's results."""

    message: int
    number: int
    depth: int


@dataclass
class Post:
    """What the channel has been shown."""

    shown: int = 0
    message: int | None = None
    report: str = ""
    trouble: str | None = None
    results: list[Shown] = field(default_factory=list)


@dataclass
class StoredBattle(Generic[S]):
    id: int
    guild: int
    channel: int
    rules: Rules[S]
    arrangements: Arrangements
    state: S
    ended: bool = False
    number: int = 0
    depth: int = 0
    post: Post = field(default_factory=Post)


def is_of(battle: StoredBattle[State], rules: Rules[S]) -> TypeGuard[StoredBattle[S]]:
    return battle.rules.system == rules.system


class Change(NamedTuple):
    """One row to commit."""

    user: int
    interaction: int | None
    steps: Sequence[Step]
    events: Sequence[EventLike]
    depth: int
    loud: bool
    aside: bool = False
    """No undo takes it back."""


class Passage(NamedTuple):
    """Some of the steps that a resumed battle came with, and their events, as JSON."""

    steps: str
    events: str
    author: int = 0
    """Of talk, which is theirs to have removed."""


class Entry(NamedTuple):
    number: int
    depth: int
    user: int
    steps_json: str
    events_json: str
    aside: bool
    undone: bool = False

    @property
    def steps(self) -> list[Step]:
        steps: list[Step] = json.loads(self.steps_json)
        return steps
