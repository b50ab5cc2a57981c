"""When the bot speaks first: a result that was never shown, a reminder, or a deadline."""

import logging

from bot import logs
from bot.play import deadlines
from bot.play.pending_result import PendingResult
from bot.play.publisher import Publisher
from bot.play.referee import Referee
from data.store.database import Unavailable
from data.store.journal import Corrupt, Journal, StoredBattle
from data.store.seating import Timer
from rules.game import TIMER, S, note
from rules.refusal import Refusal

log = logging.getLogger(__name__)

DATABASE_RETRY_SECONDS = 30


class Timeouts:
    def __init__(self, referee: Referee, journal: Journal, publisher: Publisher, alarms: deadlines.Alarms) -> None:
        self._referee = referee
        self._journal = journal
        self._publisher = publisher
        self._alarms = alarms

    async def wake(self, channel: int) -> None:
        logs.interaction.set("-")
        try:
            async with self._referee.lock(channel):
                battle = await self._referee.load(channel, ended_too=True)
                if not battle.post.trouble:
                    await self._attend(battle)
        except Unavailable as error:
            log.warning("Cannot attend to a battle yet: %r", error.__cause__)
            self._alarms.set(channel, deadlines.now() + DATABASE_RETRY_SECONDS)
        except Refusal as refusal:
            log.log(logging.WARNING if isinstance(refusal, Corrupt) else logging.INFO, "Left alone: %s", refusal.code)
        except Exception:
            log.exception("Unexpected error")

    async def _attend(self, battle: StoredBattle[S]) -> None:
        """What was never shown comes first: nobody loses a turn that they were not told of."""
        timer = battle.arrangements.timer
        if await self._journal.unshown(battle):
            await self._referee.restart_clock(battle)
            await self._referee.publish(battle, [], None, ping=True)
        elif timer and deadlines.has_come(timer.deadline):
            await self._expire(battle, timer)
        elif timer and timer.deadline and deadlines.has_come(deadlines.next_alarm(timer)):
            timer.reminded = True
            await self._referee.save_arrangements(battle)
            await self._publisher.remind(battle, timer.deadline)
        else:
            self._alarms.set(battle.channel, deadlines.next_alarm(timer))

    async def _expire(self, battle: StoredBattle[S], timer: Timer) -> None:
        waiting, result = battle.rules.awaiting(battle.state), PendingResult(battle, self._referee.dice)
        if waiting is None:
            return
        if not timer.attended:
            timer.expired.append(waiting.slot)
        result.events.append(note("timed-out", expiry=timer.expiry))
        if timer.expiry == "auto":
            await result.autopilot(TIMER)
        if not result.new_turn:
            result.add(battle.rules.skip(battle.state))
        await result.follow_through(real_dice=False)
        await self._referee.conclude(None, result)
