"""From a battle and what has changed in it to the journal's rows."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from pydantic import ValidationError

from data.files.validation import explain
from data.records import Played, author_of
from data.store.battles import Change, Passage, StoredBattle
from data.store.seating import Arrangements
from rules.game import EventLike, Rules, S, Step, is_advice

PASSAGE_LENGTH = 500
"""In steps and events."""


class Row(NamedTuple):
    """In the order of the journal's columns."""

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


def checked_row(battle: StoredBattle[S], change: Change) -> tuple[Row, StoredBattle[S]]:
    """With the battle as the row gives it back. What could not be loaded again is refused now."""
    row = Row(
        battle.id,
        battle.number + 1,
        change.depth,
        change.depth > battle.depth,
        change.loud,
        change.user,
        change.interaction,
        *_as_json(battle.rules, change.steps, change.events)[:2],
        battle.arrangements.model_dump_json(),
        battle.state.model_dump_json(),
        change.aside,
    )
    try:
        state = battle.rules.state.model_validate_json(row.state)
        arrangements = Arrangements.model_validate_json(row.arrangements)
    except ValidationError as error:
        raise explain(error.errors()[0]) from None
    loaded = replace(battle, state=state, arrangements=arrangements)
    move_to(row, loaded)
    return row, loaded


class Opening(NamedTuple):
    """All that a new battle is stored with."""

    start: str
    history: Sequence[Passage]
    row: Row


def opening_rows(battle: StoredBattle[S], start: S, change: Change, history: Sequence[Passage]) -> Opening:
    history = history or [Passage("[]", "[]")]
    battle.number = len(history)
    return Opening(start.model_dump_json(), history, checked_row(battle, change)[0])


def move_to(row: Row, battle: StoredBattle[S]) -> None:
    battle.number = row.number
    battle.depth = row.depth
    battle.size = len(row.state)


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
