"""Reading a battle's journal back, a part at a time. All of this blocks, so it belongs in a lane."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain, takewhile
from typing import Generic, NamedTuple

from data.files.documents import is_readable
from data.files.encoding import MAX_FILE_BYTES
from data.records import Record, Span, Table, read_state, resume, write_record
from data.store.battles import Entry, StoredBattle
from data.store.database import Database
from rules.dice.source import ListedDice
from rules.game import Actor, EventLike, S, Step
from rules.refusal import Refusal

PART_LENGTH = 200_000
"""Characters of stored events in one part of the log, which is about 300 attacks."""
LONGEST_STORY = 200 * PART_LENGTH
STEPS_A_READ = 2**20
"""In characters."""


class Outline(NamedTuple):
    """One of the journal's rows, with only the lengths of its steps and events."""

    number: int
    undone: bool
    steps: int
    events: int
    undoes: bool


class Told(NamedTuple):
    events: Sequence[EventLike]
    undone: bool


class Written(NamedTuple):
    content: bytes
    whole: bool
    """Otherwise it has only the present state, since with its steps it could not be read back."""


def _signed(entry: Entry) -> list[Step]:
    return [step | {"author": entry.user} for step in entry.steps] if entry.aside else entry.steps


class History(Generic[S]):
    def __init__(self, database: Database, battle: StoredBattle[S]) -> None:
        self._database = database
        self.battle = battle

    @cached_property
    def _rows(self) -> list[Outline]:
        sql = """
            SELECT number, depth, aside, length(steps) AS steps, length(events) AS events,
                depth < lag(depth, 1, 0) OVER (ORDER BY number) AS undoes
            FROM journal WHERE battle = ? AND number <= ? ORDER BY number DESC
        """
        rows = []
        lowest = self.battle.depth
        for row in self._database.scan(sql, self.battle.id, self.battle.number):
            undone = row["depth"] > lowest and not row["aside"]
            rows.append(Outline(row["number"], undone, row["steps"], row["events"], row["undoes"]))
            lowest = min(lowest, row["depth"])
        return rows[::-1]

    def _entries(self, rows: Sequence[Outline], *, steps: bool = False, events: bool = False) -> list[Entry]:
        """Of rows that follow one another. What is not asked for is left empty."""
        if not rows:
            return []
        sql = """
            SELECT number, depth, user, iif(?, steps, '[]') AS steps_json, iif(?, events, '[]') AS events_json, aside
            FROM journal WHERE battle = ? AND number BETWEEN ? AND ? ORDER BY number
        """
        found = self._database.scan(sql, steps, events, self.battle.id, rows[0].number, rows[-1].number)
        if len(found) != len(rows):
            raise Refusal("no-such-battle")
        return [Entry(**values, undone=row.undone) for row, values in zip(rows, found, strict=True)]

    @property
    def length(self) -> int:
        """Of its stored events, in characters."""
        return sum(row.events for row in self._rows)

    @property
    def parts(self) -> int:
        """How many the log has."""
        return max(1, -(-self.length // PART_LENGTH))

    def part(self, number: int) -> list[Told]:
        """Counted from 1. A row that runs over the end of a part shares its events out by length."""
        start = (number - 1) * PART_LENGTH
        rows = []
        offsets = []
        offset = 0
        for row in self._rows:
            if start - row.events < offset < start + PART_LENGTH:
                rows.append(row)
                offsets.append(offset)
            offset += row.events
        told = []
        for row, offset, entry in zip(rows, offsets, self._entries(rows, events=True), strict=True):
            events = self.battle.rules.events.validate_json(entry.events_json)
            first, last = (max(0, edge - offset) * len(events) // row.events for edge in (start, start + PART_LENGTH))
            told.append(Told(events[first:last], entry.undone))
        return told

    def story(self) -> Iterator[Sequence[EventLike]]:
        """The events of each result that stands. Notices, such as those of undoing, are left out too."""
        if self.length > LONGEST_STORY:
            raise Refusal("story-too-long")
        for row, entry in zip(self._rows, self._entries(self._rows, events=True), strict=True):
            if not (row.undone or row.undoes) and row.steps > len("[]"):
                yield self.battle.rules.events.validate_json(entry.events_json)

    def steps(self) -> Iterator[list[Step]]:
        """Those that stand, some at a time."""
        rows: list[Outline] = []
        length = 0
        for row in self._rows:
            rows.append(row)
            length += row.steps
            if length >= STEPS_A_READ or row is self._rows[-1]:
                yield [step for entry in self._entries(rows, steps=True) if not entry.undone for step in _signed(entry)]
                rows = []
                length = 0

    def start(self) -> S:
        starts = self._database.scan("SELECT start FROM battles WHERE id = ?", self.battle.id)
        if not starts:
            raise Refusal("no-such-battle")
        return read_state(self.battle.rules, starts[0]["start"])

    def lobby(self) -> S:
        """As it stood when the battle began."""
        steps = takewhile(lambda step: step["do"] != "begin", chain.from_iterable(self.steps()))
        start = self.start()
        return start if start.begun else resume(Record(self.battle.rules, start, list(steps)), ListedDice())[0]

    def record(self) -> Record[S]:
        """The start, the steps that stand, and the present state."""
        battle = self.battle
        steps = [step for some in self.steps() for step in some]
        return Record(battle.rules, self.start(), steps, battle.state, battle.arrangements.settings)

    def span(self) -> Span:
        """It outlasts an import, and so tells whether two copies are of one battle, and which is newer."""
        sql = """
            SELECT coalesce(min(interaction), 0) AS first, coalesce(max(interaction) >> 22, 0) AS latest
            FROM journal WHERE battle = ? AND number <= ? AND (loud OR aside)
        """
        [own] = self._database.scan(sql, self.battle.id, self.battle.number)
        if imported := self.battle.arrangements.imported:
            return Span(first=imported.first, latest=max(own["latest"], imported.latest))
        return Span(**own)

    def written(self, viewer: Actor, table: Table | None = None) -> Written:
        """The record as a file that can be imported."""
        if sum(row.steps for row in self._rows if not row.undone) < MAX_FILE_BYTES:
            content = write_record(self.record().seen_by(viewer), table)
            if is_readable(content):
                return Written(content, whole=True)
        battle = self.battle
        present = Record(battle.rules, battle.state, [], battle.state, battle.arrangements.settings)
        return Written(write_record(present.seen_by(viewer), table), whole=False)
