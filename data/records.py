"""Scenarios and records: one format for a starting state, the steps played, and the state that they led to."""

import json
import time
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Annotated, Any, Generic, Literal, NamedTuple, TypeVar

from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from data import catalog
from data.catalog import Language, Values
from data.files.documents import Document, read_document
from data.files.validation import Locate, validate
from rules.dice.source import MAX_FACES, Dice, ListedDice
from rules.game import (
    POINTER_KEYS,
    Action,
    Actor,
    EventLike,
    Line,
    Model,
    Rules,
    S,
    State,
    Step,
    UserId,
    as_step,
    is_unset,
    without_keys,
)
from rules.names import fold
from rules.refusal import Refusal
from rules.systems import SYSTEMS
from rules.talk import TALK_STEPS

FORMAT = 1
MOST_REPLAYED = 60_000
"""Steps and events together, when a battle resumes. A battle of 20,000 steps has about 50,000."""
MOST_REPLAY_SECONDS = 10
MAX_TALK = 500_000
"""Characters of it in one battle, which leaves its record small enough to be read back."""
MOST_GMS = 10
SHORTEST_TURN_SECONDS = 60
LONGEST_TURN_SECONDS = 14 * 86_400
VALUES = TypeAdapter(Values)
FACES = TypeAdapter(Annotated[list[int], Field(max_length=10 * MAX_FACES)])

T = TypeVar("T")
Defaults = Mapping[str, Values]
"""For each system, the top-level keys that a server puts in place of the bundled defaults."""
Expiry = Literal["pass", "auto", "remind"]


class TableSettings(Model):
    """How the table had arranged a battle, for when it resumes."""

    language: Language | None = None
    pings: bool = True
    real_dice: bool = False
    evade: bool = Field(False, exclude_if=is_unset)
    timer: int | None = Field(None, ge=SHORTEST_TURN_SECONDS, le=LONGEST_TURN_SECONDS)
    """In seconds."""
    on_timeout: Expiry = "pass"
    rematch: bool = Field(False, exclude_if=is_unset)
    """It plays an ended battle again for the fun of it, so it pays, wounds and keeps nothing."""
    origin: int = Field(0, ge=0, lt=2**63, exclude_if=is_unset)
    """The same in a battle and in all that resume it, so that between them they pay and wound only once."""


class Settled(Model):
    """What the end of a battle has paid and taken."""

    reward: int = Field(0, ge=0)
    tolls: dict[int, dict[Literal["hp", "mp"], int]] = Field(default_factory=dict, max_length=1000)
    """By each kept character's id."""


class Span(Model):
    """From a battle's first public interaction to its latest."""

    first: int = Field(ge=0, lt=2**63)
    """Its id, which no other has."""
    latest: int = Field(ge=0, lt=2**63)
    """Its time, in Discord's milliseconds."""


class Table(Model):
    """Where a battle was played and by whom, which only a server's export says."""

    channel: int = Field(ge=0, lt=2**63)
    ended: float | None = Field(None, ge=0, le=10**10)
    gms: list[UserId] = Field(max_length=MOST_GMS)
    names: dict[UserId, Line] = Field(default_factory=dict, max_length=100)
    span: Span
    settled: Settled | None = None


class _Envelope(BaseModel):
    format: int = Field(ge=1)
    system: str
    steps: list[Any] = Field(default_factory=list)
    state: Values | None = None
    settings: TableSettings | None = None
    table: Table | None = None
    expect: object = None


class _StepShape(BaseModel):
    do: str


@dataclass
class Record(Generic[S]):
    rules: Rules[S]
    start: S
    steps: list[Step] = field(default_factory=list)
    state: S | None = None
    settings: TableSettings | None = None
    source: Document = field(default_factory=lambda: Document(None))
    table: Table | None = None

    def seen_by(self, viewer: Actor) -> "Record[S]":
        if self.state is None:
            return self
        rules = self.rules
        start, steps, state = self.start, self.steps, self.state
        if rules.as_players_saw_it and not viewer.gm:
            start, steps, state = rules.as_players_saw_it(start, steps, state)
        steps = rules.steps_seen_by(state, steps, viewer)
        start = rules.start_seen_by(state, start, viewer)
        return Record(rules, start, steps, rules.seen_by(state, viewer).state, self.settings)


class Played(NamedTuple):
    step: Step
    events: Sequence[EventLike]


def author_of(step: Step) -> int:
    """0 if it is no talk, or does not say. The steps of a record that no longer replays have not been checked."""
    author = step.get("author")
    return author if is_talk(step) and type(author) is int and 0 < author < 2**63 else 0


def is_talk(step: object) -> bool:
    return isinstance(step, dict) and fold(str(step.get("do"))) in {*TALK_STEPS, "check"}


def talk_length(step: Step) -> int:
    """As `MAX_TALK` counts it."""
    return len(json.dumps({key: value for key, value in step.items() if key != "author"}, ensure_ascii=False))


class Talked(NamedTuple):
    length: int = 0
    left_out: int = 0
    """How many entries."""


def limit_talk(record: Record[S]) -> Talked:
    """Take out the talk for which a battle has no room. It changes nothing in the fight."""
    steps = []
    length = 0
    for step in record.steps:
        if is_talk(step) and length <= MAX_TALK:
            length += talk_length(step)
        if not is_talk(step) or length <= MAX_TALK:
            steps.append(step)
    left_out = len(record.steps) - len(steps)
    record.steps = steps
    return Talked(length, left_out)


def _state(rules: Rules[S], values: Values, locate: Locate, also: Collection[str] = ()) -> S:
    return validate(rules.state, catalog.with_new_sections(rules.system, values), locate, also)


def read_state(rules: Rules[S], stored: str) -> S:
    """One that this program wrote, perhaps in an earlier release."""
    try:
        return rules.state.model_validate_json(stored)
    except ValidationError:
        values = VALUES.validate_json(stored)
    return rules.state.model_validate(catalog.with_new_sections(rules.system, values))


def record_from(document: Document, defaults: Defaults | None = None) -> Record[State]:
    envelope = validate(_Envelope, document.value, document.place)
    if envelope.format > FORMAT:
        raise Refusal("newer-format", found=envelope.format, known=FORMAT)
    if (rules := SYSTEMS.get(fold(envelope.system))) is None:
        unknown = Refusal("not-a-choice", value=envelope.system[:40], choices=", ".join(SYSTEMS))
        raise unknown.at(**document.place(("system",)))
    own = {key: value for key, value in document.value.items() if key not in _Envelope.model_fields}
    start = {**catalog.defaults(rules.system), **(defaults or {}).get(rules.system, {}), **own}
    state = None if envelope.state is None else _state(rules, envelope.state, document.under("state"))
    opening = _state(rules, start, document.place, also=_Envelope.model_fields.keys() - document.value.keys())
    return Record(rules, opening, envelope.steps, state, envelope.settings, document, envelope.table)


def _changes_ships(step: object) -> bool:
    return isinstance(step, dict) and fold(str(step.get("do"))) in {"add", "edit"}


def read_record(
    raw: bytes,
    defaults: Defaults | None = None,
    language: Language = "en",
    lookup_for: Callable[[str], catalog.Lookup] = catalog.bundled_lookup,
) -> Record[State]:
    """An export is taken as it is. A file that somebody wrote may have `use`, and is checked further."""
    document = read_document(raw)
    envelope = validate(_Envelope, document.value, document.place)
    if envelope.state is not None or fold(envelope.system) not in SYSTEMS:
        return record_from(document, defaults)
    document.value = catalog.resolved(document, language, lookup_for(fold(envelope.system)))
    record = record_from(document, defaults)
    if not any(map(_changes_ships, record.steps)):
        for path, refusal in record.rules.faults(record.start):
            raise refusal.at(**document.place(path))
    return record


def bundled_record(scenario_id: str, language: Literal["en", "ja"], defaults: Defaults | None = None) -> Record[State]:
    entry = catalog.scenario(scenario_id)
    return record_from(Document({"format": FORMAT, "system": entry.system} | entry.body(language)), defaults)


def record_value(record: Record[S]) -> Values:
    value = {"format": FORMAT, "system": record.rules.system, **record.start.model_dump(mode="json", exclude_none=True)}
    if record.state is None:
        return value
    if record.settings:
        value["settings"] = record.settings.model_dump(exclude_none=True)
    return value | {"steps": record.steps, "state": record.state.model_dump(mode="json", exclude_none=True)}


def write_record(record: Record[S], table: Table | None = None) -> bytes:
    """JSON with one line for each ship and step."""

    def lines(value: object, indent: str) -> str:
        inner = indent + "  "
        if isinstance(value, dict) and "ships" in value and "do" not in value:
            rows = (f"{inner}{json.dumps(key)}: {lines(item, inner)}" for key, item in value.items())
            return "{\n" + ",\n".join(rows) + f"\n{indent}}}"
        if isinstance(value, list) and value and isinstance(value[0], dict):
            return "[\n" + ",\n".join(inner + json.dumps(item, ensure_ascii=False) for item in value) + f"\n{indent}]"
        return json.dumps(value, ensure_ascii=False)

    played_at = {"table": table.model_dump(mode="json", exclude_none=True)} if table else {}
    return (lines(record_value(record) | played_at, "") + "\n").encode()


def read_step(rules: Rules[S], step: Step) -> Action:
    """One that this program wrote."""
    action: Action = rules.actions.validate_python({key: value for key, value in step.items() if key != "dice"})
    return action


def _typed_step(record: Record[S], index: int) -> tuple[Action, list[int] | None]:
    step = record.steps[index]
    locate = record.source.under("steps", index)
    if not isinstance(step, dict):
        raise Refusal("missing-do")
    keys = {key: fold(str(value)) if key == "do" else value for key, value in step.items() if key != "dice"}
    faces = validate(FACES, step["dice"], record.source.under("steps", index, "dice")) if "dice" in step else None
    return validate(record.rules.actions, keys, locate, also={"dice"} - step.keys()), faces


def replay(record: Record[S], state: S, random: Dice) -> Iterator[Played]:
    """Play the steps on a copy of the start. A step's dice must be used up exactly."""
    for index in range(len(record.steps)):
        try:
            action, faces = _typed_step(record, index)
            dice = ListedDice(rest=random) if faces is None else ListedDice(faces)
            events = record.rules.play(state, action, dice)
            dice.require_used_up()
        except Refusal as refusal:
            raise refusal.at(step=index + 1) from None
        yield Played(as_step(action, dice.rolled), events)


class Replayed(NamedTuple, Generic[S]):
    state: S
    """As it was before the refused step, if there was one."""
    played: list[Played]
    refusal: Refusal | None


def replay_all(record: Record[S], random: Dice) -> Replayed[S]:
    state = record.start.model_copy(deep=True)
    played = list[Played]()
    try:
        for one in replay(record, state, random):
            played.append(one)  # what was played before a refusal is kept
    except Refusal as refusal:
        # The refused step may have left the state half changed.
        standing = Record(record.rules, record.start, [one.step for one in played])
        return Replayed(replay_all(standing, random).state, played, refusal)
    return Replayed(state, played, None)


def _agrees(replayed: State, recorded: State) -> bool:
    """Ties to the hangar can be cut or made with no step, and a later release may keep track of more."""
    ignored = POINTER_KEYS | recorded.only_for_show
    ours, theirs = (without_keys(state.model_dump(), ignored) for state in (replayed, recorded))
    return all(ours.get(key) == value for key, value in theirs.items())


def _within_bounds(replaying: Iterator[Played], length: int) -> Iterator[Played]:
    """A few bytes can ask for a thousand attacks, so a short file gets less room. An export lists all its dice."""
    deadline = time.thread_time() + MOST_REPLAY_SECONDS
    room = min(MOST_REPLAYED, MOST_REPLAYED // 10 + length // 10)
    for number, played in enumerate(replaying, 1):
        room -= 1 + len(played.events)
        if room < 0 or time.thread_time() > deadline:
            raise Refusal("record-too-long").at(step=number)
        yield played


def _resume(record: Record[S], random: Dice, keep: Callable[[Iterator[Played]], T], *, bounded: bool) -> tuple[S, T]:
    state = record.start.model_copy(deep=True)
    replaying = replay(record, state, random)
    if bounded:
        replaying = _within_bounds(replaying, record.source.length)
    if record.state is None:
        return state, keep(replaying)
    with suppress(Refusal):
        kept = keep(replaying)
        if _agrees(state, record.state):
            return record.state, kept
    for index, step in enumerate(record.steps):
        validate(_StepShape, step, record.source.under("steps", index))
    return record.state, keep(Played(step, ()) for step in record.steps)


def resume(record: Record[S], random: Dice) -> tuple[S, list[Played]]:
    """Where the record stopped, and what led there.

    An export's final state counts even if a corrected rule would now play its steps otherwise. It then has no events.
    """
    return _resume(record, random, list, bounded=False)


def resume_within_bounds(record: Record[S], random: Dice, keep: Callable[[Iterator[Played]], T]) -> tuple[S, T]:
    """For a file from anybody. `keep` takes each step as it is played. An export of too many has no events either."""
    return _resume(record, random, keep, bounded=True)


def write_scenario(rules: Rules[S], state: S, defaults: Defaults) -> str:
    """Rulings and tables that are only the server's defaults are left out, so that the scenario follows later ones."""
    value = record_value(Record(rules, state))
    blank = record_value(record_from(Document({"format": FORMAT, "system": rules.system}), defaults))
    settable = {*catalog.defaults(rules.system), *defaults.get(rules.system, ())}
    return json.dumps({key: item for key, item in value.items() if key not in settable or item != blank[key]})
