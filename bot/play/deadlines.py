"""Turn deadlines, and the alarms that wake a channel when one comes."""

import asyncio
from collections.abc import Callable

import discord

from data.store.journal import StoredBattle
from data.store.seating import Timer
from rules.game import S

RETRY_SECONDS = (10, 30, 120, 600)
SHORTEST_WARNING_SECONDS = 20
EARLY_SECONDS = 0.05
"""Timers and clocks disagree by a hair, and a deadline that is this close has come."""


def now() -> float:
    return discord.utils.utcnow().timestamp()


def next_alarm(timer: Timer | None) -> float | None:
    """The one reminder comes when a quarter of the time is left. After it, the deadline."""
    if timer is None or timer.deadline is None:
        return None
    return timer.deadline if timer.reminded else timer.deadline - max(SHORTEST_WARNING_SECONDS, timer.seconds / 4)


def has_come(moment: float | None) -> bool:
    return moment is not None and moment <= now() + EARLY_SECONDS


def wind(battle: StoredBattle[S], *, new_turn: bool) -> None:
    """A turn gets its full time from now, however long the bot was away. So does one whose timer had stopped."""
    timer = battle.arrangements.timer
    if timer is None:
        return
    timer.attended &= not new_turn
    waiting = battle.rules.awaiting(battle.state)
    if waiting is None or waiting.slot in timer.expired:
        timer.deadline = None
    elif new_turn or timer.deadline is None or has_come(timer.deadline):
        timer.deadline = now() + timer.seconds
        timer.reminded = False


class Alarms:
    """One for each channel."""

    def __init__(self, ring: Callable[[int], None]) -> None:
        self._ring = ring
        self._handles: dict[int, asyncio.TimerHandle] = {}
        self._failures: dict[int, int] = {}

    def set(self, channel: int, moment: float | None) -> None:
        if handle := self._handles.pop(channel, None):
            handle.cancel()
        if moment is not None:
            delay = max(0, moment - now())
            self._handles[channel] = asyncio.get_running_loop().call_later(delay, self._go_off, channel)

    def retry(self, channel: int, finally_at: float | None) -> None:
        """After a post that failed: soon, then less soon, and in the end only at the given moment."""
        failures = self._failures.get(channel, 0)
        if failures < len(RETRY_SECONDS):
            self.set(channel, now() + RETRY_SECONDS[failures])
            self._failures[channel] = failures + 1
        else:
            self.settle(channel, finally_at)

    def settle(self, channel: int, moment: float | None) -> None:
        """Nothing more is to be retried."""
        self._failures.pop(channel, None)
        self.set(channel, moment)

    def _go_off(self, channel: int) -> None:
        del self._handles[channel]
        self._ring(channel)

    def clear(self) -> None:
        for channel in list(self._handles):
            self.set(channel, None)
