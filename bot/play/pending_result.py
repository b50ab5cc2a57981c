"""One result in the making: an action, and all that follows from it with nobody asked."""

import asyncio
from collections.abc import Iterable
from enum import Enum, auto
from typing import Generic

from bot.hangar.loans import borrowed
from data.records import as_step
from data.store.hangar import Item
from data.store.journal import StoredBattle
from rules.dice.source import Dice, ListedDice, NeedDice
from rules.game import PUBLIC, Action, Actor, EventLike, Note, S, Step, is_advice, note

MOST_STEPS = 3000
STEPS_BETWEEN_BREATHS = 25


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
        self.borrowed_before = borrowed(battle)
        self.newly_kept: Item | None = None
        self._random = random
        self._turns_before = battle.state.turns_taken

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
        return Audience.BOARD if public else Audience.CALLER

    @property
    def stales_controls(self) -> bool:
        return self.new_turn or (self.undoes and self.audience is Audience.CHANNEL)

    @property
    def undoes(self) -> bool:
        return self.depth < self.battle.depth

    def tell(self, events: Iterable[EventLike]) -> None:
        for event in events:
            if is_advice(event):
                self.advice.append(event)
            else:
                self.events.append(event)

    def undo(self, before: S, *told: Note) -> None:
        self.battle.state = before
        self.depth = self.battle.depth - 1
        self.events += told

    def add(self, action: Action, dice: ListedDice | None = None) -> None:
        dice = dice or ListedDice(rest=self._random)
        self.tell(self.battle.rules.play(self.battle.state, action, dice))
        dice.require_used_up()
        self.steps.append(as_step(action, dice.rolled))
        if not action.draft:
            self.depth = self.battle.depth + 1

    async def _go_on(self) -> bool:
        """Lets other channels in during a long run."""
        if self.steps and len(self.steps) % STEPS_BETWEEN_BREATHS == 0:
            await asyncio.sleep(0)
        return len(self.steps) < MOST_STEPS

    async def autopilot(self, actor: Actor) -> None:
        """All that the actor commands in this turn."""
        rules = self.battle.rules
        state = self.battle.state
        while not self.new_turn and await self._go_on() and (action := rules.choose(state, actor)):
            self.add(rules.authorize(state, actor, action))

    async def follow_through(self, *, real_dice: bool) -> None:
        """Autopiloted ships, and a phase for which everyone is ready, unless the table wants to roll that itself."""
        while action := self.battle.rules.due(self.battle.state):
            if real_dice and action.resolves and self._needs_dice(action):
                return
            if not await self._go_on():
                self.events.append(note("autopilot-paused"))
                return
            self.add(action)

    def _needs_dice(self, action: Action) -> bool:
        try:
            self.battle.rules.play(self.battle.state.model_copy(deep=True), action, ListedDice())
        except NeedDice:
            return True
        return False
