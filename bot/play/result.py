"""One result in the making: an action, and all that follows from it with nobody asked."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from enum import Enum, auto
from typing import Generic, NamedTuple

from bot.hangar.loans import borrowed
from data.records import read_step
from data.store.arrangements import OpenRoll
from data.store.battles import StoredBattle
from data.store.hangar import Item
from rules.dice.source import Dice, ListedDice
from rules.game import PUBLIC, Action, Actor, EventLike, Note, S, Step, as_step, is_advice
from rules.refusal import Refusal
from rules.star_heroes import plans
from rules.star_heroes.state import Battle as Starships

MOST_STEPS = 3000
MOST_EVENTS = 6000


class _Checkpoint(NamedTuple):
    state: str
    steps: int
    """How many had been played."""


class Audience(Enum):
    CALLER = auto()
    """Nothing public has changed."""
    BOARD = auto()
    """The live message is redrawn where it is."""
    CHANNEL = auto()
    """It gets a message of its own."""


class PendingResult(Generic[S]):
    """Plays on the battle's own state. After a refusal, drop both."""

    def __init__(self, battle: StoredBattle[S], random: Dice) -> None:
        self.battle = battle
        self.steps: list[Step] = []
        self.events: list[EventLike] = []
        self.advice: list[Note] = []
        self.depth = battle.depth
        self.borrowed_before = borrowed(battle.state)
        self.newly_kept: Item | None = None
        self.random = random
        self.moved_rolls: list[OpenRoll] = []
        """Those that now ask for something else, or are over."""
        self.resumed_roll: OpenRoll | None = None
        self.finished_roll: OpenRoll | None = None
        self.to_plan_again: list[int] = []
        """The players whose plans have come to nothing."""
        self.unfinished_auto: Actor | None = None
        """Whose Auto had stopped for a roll that is now over."""
        self._turns_before = battle.state.turns_taken
        self._checkpoint: _Checkpoint | None = None

    @property
    def new_turn(self) -> bool:
        return self.battle.state.turns_taken != self._turns_before

    @property
    def audience(self) -> Audience:
        """A lobby is redrawn, so that preparing and joining do not fill the channel."""
        public = self.battle.rules.events_seen_by(self.battle.state, self.events, PUBLIC)
        in_lobby = not self.battle.state.begun
        if self.new_turn:
            return Audience.CHANNEL
        if in_lobby and self.depth != self.battle.depth:
            return Audience.BOARD
        if any(not (isinstance(event, Note) and event.quiet) for event in public):
            return Audience.CHANNEL
        if public or self.moved_rolls:
            return Audience.BOARD
        return Audience.CALLER

    def update_arrangements(self) -> None:
        """Plans follow new names. Controls and requests that belong to what is now past stop working."""
        arrangements = self.battle.arrangements
        if isinstance(self.battle.state, Starships):
            plans.keep_up(self.battle.state, arrangements.plans)
        if self.new_turn or (self.undoes and self.audience is Audience.CHANNEL):
            arrangements.serial += 1
        if self.depth != self.battle.depth or any(roll.on_the_record for roll in self.moved_rolls):
            arrangements.undo_serial += 1
            arrangements.rolling = None
        if self.depth != self.battle.depth or self.moved_rolls:
            arrangements.undo_asked_by = None

    @property
    def undoes(self) -> bool:
        return self.depth < self.battle.depth

    def tell(self, events: Iterable[EventLike]) -> None:
        for event in events:
            if is_advice(event):
                self.advice.append(event)
            else:
                self.events.append(event)

    def undo(self, before: S) -> None:
        self.battle.state = before
        self.depth = self.battle.depth - 1

    def add(self, action: Action) -> None:
        """With the bot's dice."""
        dice = ListedDice(rest=self.random)
        self.record(action, self.battle.rules.play(self.battle.state, action, dice), dice.rolled)

    def record(self, action: Action, events: Iterable[EventLike], faces: list[int]) -> None:
        """An action that has been played."""
        self.tell(events)
        self.steps.append(as_step(action, faces))
        if not action.draft:
            self.depth = self.battle.depth + 1

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """For one step that nobody asked for, whose refusal must leave the rest of the result standing."""
        if self._checkpoint is None:
            self._checkpoint = _Checkpoint(self.battle.state.model_dump_json(), len(self.steps))
        told = len(self.events)
        played = len(self.steps)
        try:
            yield
        except Refusal:
            del self.events[told:]
            del self.steps[played:]
            self._play_again_from(self._checkpoint)
            self._checkpoint = None
            raise

    def _play_again_from(self, checkpoint: _Checkpoint) -> None:
        """Refusals are rare, so this costs far less than a copy of the state before every step."""
        rules = self.battle.rules
        self.battle.state = rules.state.model_validate_json(checkpoint.state)
        for step in self.steps[checkpoint.steps :]:
            rules.play(self.battle.state, read_step(rules, step), ListedDice(step["dice"]))

    @property
    def has_room(self) -> bool:
        """For another step."""
        return len(self.steps) < MOST_STEPS and len(self.events) < MOST_EVENTS
