"""A battle as the store has it, and the rows of its journal."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Generic, NamedTuple, TypeGuard

from pydantic import ValidationError

from data.files.validation import explain
from data.records import Played, author_of
from data.store.arrangements import Arrangements
from rules.game import EventLike, Rules, S, State, Step, is_advice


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
    interaction: int | None = None
    """Of a line that was said here before the battle opened, so that it can still be taken back."""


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


PASSAGE_LENGTH = 500
"""In steps and events."""


class NewRow(NamedTuple):
    battle: int
    number: int
    depth: int
    result: bool
    loud: bool
    user: int
    interaction: int | None
    steps: str
    events: str
    arrangements: str
    state: str
    aside: bool


def checked_row(battle: StoredBattle[S], change: Change) -> NewRow:
    """What could not be loaded again is refused now."""
    told = _as_json(battle.rules, change.steps, change.events)
    row = NewRow(
        battle=battle.id,
        number=battle.number + 1,
        depth=change.depth,
        result=change.depth > battle.depth,
        loud=change.loud,
        user=change.user,
        interaction=change.interaction,
        steps=told.steps,
        events=told.events,
        arrangements=battle.arrangements.model_dump_json(),
        state=battle.state.model_dump_json(),
        aside=change.aside,
    )
    try:
        battle.rules.state.model_validate_json(row.state)
        Arrangements.model_validate_json(row.arrangements)
    except ValidationError as error:
        raise explain(error.errors()[0]) from None
    return row


class OpeningRows(NamedTuple):
    """All that a new battle is stored with."""

    start: str
    history: Sequence[Passage]
    row: NewRow


def opening_rows(
    battle: StoredBattle[S], start: S, change: Change, history: Sequence[Passage], prologue: Sequence[Passage] = ()
) -> OpeningRows:
    history = [*(history or [Passage("[]", "[]")]), *prologue]
    battle.number = len(history)
    return OpeningRows(start.model_dump_json(), history, checked_row(battle, change))


def _as_json(rules: Rules[S], steps: Sequence[Step], events: Sequence[EventLike], author: int = 0) -> Passage:
    return Passage(json.dumps(steps, ensure_ascii=False), rules.events.dump_json(list(events)).decode(), author)


def passages(rules: Rules[S], history: Iterable[Played]) -> list[Passage]:
    """What led up to a battle that resumes, in rows of a size that is quick to read. Each has one author, or none."""
    rows = []
    for author, run in groupby(history, key=lambda played: author_of(played.step)):
        steps: list[Step] = []
        events: list[EventLike] = []
        for played in run:
            steps.append(played.step)
            events += [event for event in played.events if not is_advice(event)]
            if len(steps) + len(events) >= PASSAGE_LENGTH:
                rows.append(_as_json(rules, steps, events, author))
                steps = []
                events = []
        if steps:
            rows.append(_as_json(rules, steps, events, author))
    return rows
