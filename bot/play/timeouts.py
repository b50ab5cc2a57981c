"""When the bot speaks first: a result that was never shown, a reminder, or a deadline."""

import logging
from collections.abc import Callable

from bot import logs
from bot.play import deadlines
from bot.play.publisher import Publisher
from bot.play.referee import Referee
from data import lanes
from data.store.battles import StoredBattle
from data.store.database import Unavailable
from data.store.journal import Corrupt, Journal
from rules.game import S
from rules.refusal import Refusal

log = logging.getLogger(__name__)

DATABASE_RETRY_SECONDS = 30


class Timeouts:
    def __init__(
        self,
        referee: Referee,
        journal: Journal,
        publisher: Publisher,
        alarms: deadlines.Alarms,
        serves: Callable[[int], bool],
    ) -> None:
        """`serves` says whether a server is this process's to time."""
        self._serves = serves
        self._referee = referee
        self._journal = journal
        self._publisher = publisher
        self._alarms = alarms

    async def wake(self, channel: int) -> None:
        logs.interaction.set("-")
        lanes.member.set(channel)
        try:
            async with self._referee.locked(channel, ended_too=True) as battle:
                lanes.member.set(battle.guild)
                if self._serves(battle.guild) and not battle.post.trouble:
                    await self._attend(battle)
        except Unavailable as error:
            log.warning("Cannot attend to a battle yet: %r", error.__cause__)
            self._alarms.set(channel, deadlines.now() + DATABASE_RETRY_SECONDS)
        except Refusal as refusal:
            log.log(logging.WARNING if isinstance(refusal, Corrupt) else logging.INFO, "Left alone: %s", refusal.code)
            if refusal.code == "battle-changed":
                self._alarms.set(channel, deadlines.now())
        except Exception:
            log.exception("Unexpected error")

    async def _attend(self, battle: StoredBattle[S]) -> None:
        """What was never shown comes first: nobody loses a turn that they were not told of."""
        timer = battle.arrangements.timer
        if deadlines.is_too_late(timer):
            await self._referee.restart_clock(battle)
            await self._publisher.redraw(battle)
        if await self._journal.unshown(battle):
            await self._referee.restart_clock(battle)
            await self._referee.publish(battle, [], None)
        elif timer and timer.expiry == "remind" and deadlines.has_come(timer.deadline):
            deadlines.count_a_reminder(timer)
            await self._referee.save_arrangements(battle)
            await self._publisher.remind(battle, None)
            await self._publisher.redraw(battle)
        elif timer and deadlines.has_come(timer.deadline):
            await self._referee.time_out(battle, timer)
        elif timer and timer.deadline and deadlines.has_come(deadlines.next_alarm(timer)):
            timer.reminded = True
            await self._referee.save_arrangements(battle)
            await self._publisher.remind(battle, timer.deadline)
        else:
            self._alarms.set(battle.channel, deadlines.next_alarm(timer))
