"""From a battle and what has changed in it to the journal's rows."""

import json
from collections.abc import Iterable, Sequence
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


class Opening(NamedTuple):
    """All that a new battle is stored with."""

    start: str
    history: Sequence[Passage]
    row: NewRow


def opening_rows(battle: StoredBattle[S], start: S, change: Change, history: Sequence[Passage]) -> Opening:
    history = history or [Passage("[]", "[]")]
    battle.number = len(history)
    return Opening(start.model_dump_json(), history, checked_row(battle, change))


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
