"""One channel of the sandbox, with a simcord, a bot and a page of its own."""

import asyncio
import threading
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

import simcord

from bot.app.client import Cannonade
from bot.app.settings import Settings
from bot.interactions import render
from bot.sandbox.mends import translate
from bot.sandbox.world import LOCALES, Clock, World, build_world
from bot.screens.help import welcome
from bot.ui.cards import Message
from bot.ui.markup import Markup
from bot.ui.translations import Translations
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


SETTLE_SECONDS = 8
"""The page waits this long for the bot, and also for any timer that is due by then."""
TICK_SECONDS = 0.2


@dataclass(frozen=True)
class Evening:
    """What the rooms share."""

    t: Translations
    database: Path
    clock: Clock
    dice: Dice | None = None
    over: threading.Event = field(default_factory=threading.Event)


@dataclass(frozen=True)
class Room:
    bot: SandboxBot
    world: World
    page: simcord.Preview

    async def greet(self, t: Translations, other_channel: Markup) -> None:
        """A new tab then opens at the last of these messages. Where a battle goes on, its board is welcome enough."""
        messages = [Message(content=t("sandbox-other-channel", channel=other_channel))]
        if await self.bot.journal.load_if_readable(self.bot.channel) is None:
            messages.append(welcome(t))
        for message in messages:
            sent = await self.bot.get_partial_messageable(self.bot.channel).send(**render.sending(message))
            await self.page.show(sent)


async def _keep_up(evening: Evening, number: int, room: Room) -> None:
    """Refreshes only after a timer, because the page's next click is turned down until it has fetched the news."""
    while not evening.over.is_set():
        evening.clock.catch_up(room.page.env, number)
        if room.bot.spoke_first:
            with suppress(simcord.SetupError, TimeoutError):  # A click is being answered, so the next tick tries again.
                await room.page.refresh()
                room.bot.spoke_first = False
        await asyncio.sleep(TICK_SECONDS)
    await room.page.close()


@asynccontextmanager
async def open_room(evening: Evening, number: int, port: int | None = None) -> AsyncIterator[Room]:
    """The page of `CHANNELS[number]`, which closes when the evening is over."""
    async with AsyncExitStack() as stack:
        database = await Database.open(evening.database, shared=True)
        stack.push_async_callback(database.close)
        bot = SandboxBot(evening.database, database, evening.dice)
        bot.forecast_runner.seconds = SETTLE_SECONDS // 2
        env = simcord.Env(bot, check_errors=False, settle_timeout=SETTLE_SECONDS)
        world = build_world(env, evening.t)
        channel = world.channels[number]
        bot.channel = channel.id
        evening.clock.catch_up(env, number)
        await env.start()
        stack.push_async_callback(env.shutdown)
        translate(list(env.backend.commands[None].values()), evening.t.language)
        bot.spoke_first = False
        viewers = [world.gm, *world.players]
        page = env.preview(channel, viewers=viewers, layout="channel", locale=LOCALES[evening.t.language], port=port)
        room = Room(bot, world, await stack.enter_async_context(page))
        stack.callback(asyncio.create_task(_keep_up(evening, number, room)).cancel)
        yield room
