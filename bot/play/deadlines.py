"""Turn deadlines, and the alarms that wake a channel when one comes."""

import asyncio
from collections.abc import Callable

import discord

from bot.play import calls
from data.store.arrangements import Timer
from data.store.battles import StoredBattle
from rules.game import S

RETRY_SECONDS = (10, 30, 120, 600)
SHORTEST_WARNING_SECONDS = 20
MOST_REMINDERS = 3
CLOCK_SLACK_SECONDS = 5
EARLY_SECONDS = 0.05
"""Timers and clocks disagree by a hair, and a deadline that is this close has come."""


def now() -> float:
    return discord.utils.utcnow().timestamp()


def next_alarm(timer: Timer | None) -> float | None:
    """The one warning comes when a quarter of the time is left. After it, the deadline."""
    if timer is None or timer.deadline is None:
        return None
    if is_too_late(timer):
        return now()
    if timer.reminded or timer.expiry == "remind":
        return timer.deadline
    return timer.deadline - max(SHORTEST_WARNING_SECONDS, timer.seconds / 4)


def has_come(moment: float | None) -> bool:
    return moment is not None and moment <= now() + EARLY_SECONDS


def is_too_late(timer: Timer | None) -> bool:
    """Further off than a whole turn, which only a clock that was wrong can have set."""
    return bool(timer and timer.deadline and timer.deadline > now() + timer.seconds + CLOCK_SLACK_SECONDS)


def wind(battle: StoredBattle[S], *, new_turn: bool, new_call: bool = False) -> None:
    """A turn gets its full time from now, however long the bot was away.

    So does somebody who is only called in the middle of one, and a turn whose timer had stopped.
    """
    timer = battle.arrangements.timer
    if timer is None:
        return
    timer.attended &= not new_turn
    slot = calls.slot(battle)
    if slot is None or (slot in timer.expired and (new_turn or timer.deadline is None)):
        timer.deadline = None
    elif new_turn or new_call or timer.deadline is None or has_come(timer.deadline) or is_too_late(timer):
        timer.deadline = now() + timer.seconds
        timer.reminded = False
        timer.reminders = 0


def count_a_reminder(timer: Timer) -> None:
    """For a timer that only reminds. After a few, it is silent until somebody acts."""
    timer.reminders += 1
    timer.deadline = now() + timer.seconds if timer.reminders < MOST_REMINDERS else None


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
