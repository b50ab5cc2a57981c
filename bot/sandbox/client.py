"""The real bot, adapted to a Discord that forgets everything between runs."""

from contextlib import suppress
from pathlib import Path

from bot.client import Cannonade
from bot.settings import Settings
from data.store.database import Database
from rules.dice.source import Dice
from rules.refusal import Refusal


class SandboxBot(Cannonade):
    """Serves one channel."""

    def __init__(self, path: Path, database: Database, dice: Dice | None) -> None:
        super().__init__(Settings.model_construct(database=path, shard_count=1, shard_ids=[0]), database, dice)
        self.channel = 0
        self.spoke_first = False
        """Whether a timer has done something that the page has yet to show."""

    async def setup_hook(self) -> None:
        await self.servers.record_sync(self.application_id or 0, "")  # A new simcord knows no commands.
        await self._bring_back_the_battle()
        await super().setup_hook()
        for waiting in await self.journal.waiting():
            if waiting.channel != self.channel:
                self.alarms.set(waiting.channel, None)

    async def _bring_back_the_battle(self) -> None:
        """Nobody could act while the sandbox was closed, so the turn gets its full time again."""
        with suppress(Refusal):
            async with self.referee.locked(self.channel) as battle:
                await self.referee.restart_clock(battle)
                await self.referee.publish(battle, [], None)

    def _ring(self, channel: int) -> None:
        if channel == self.channel:
            self.intake.start(self._wake())

    async def _wake(self) -> None:
        await self._timeouts.wake(self.channel)
        self.spoke_first = True
