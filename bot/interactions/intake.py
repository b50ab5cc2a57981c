"""Where every interaction comes in: repeats are dropped, floods are turned away, and errors are answered."""

import asyncio
import json
import logging
from collections import Counter, deque
from collections.abc import Awaitable, Callable, Coroutine

import discord
from pydantic import ValidationError

from bot import logs
from bot.interactions.channels import Channels
from bot.interactions.context import Context
from bot.interactions.failures import AUTOMOD_BLOCKED, DELIVERY_ERRORS, MALFORMED_REQUEST, error_code
from bot.ui.cards import Tone, notice
from data import lanes
from data.files.encoding import require_whole_characters
from data.files.validation import explain, field_of
from data.store.database import Unavailable
from data.store.journal import Corrupt, Duplicate
from rules.refusal import Refusal

log = logging.getLogger(__name__)

MOST_AT_ONCE_FOR_A_USER = 10
REMEMBERED_INTERACTIONS = 2000


class Intake:
    def __init__(self, client: discord.Client) -> None:
        self.channels = Channels(client, self.start)
        self._in_flight: set[asyncio.Task[object]] = set()
        self._by_user: Counter[int] = Counter()
        self._recent: deque[int] = deque()
        self._seen: set[int] = set()
        self.closing = False

    def _is_new(self, interaction: int) -> bool:
        if interaction in self._seen:
            return False
        self._seen.add(interaction)
        self._recent.append(interaction)
        if len(self._recent) > REMEMBERED_INTERACTIONS:
            self._seen.remove(self._recent.popleft())
        return True

    def _track(self, task: asyncio.Task[object] | None) -> None:
        if task:
            self._in_flight.add(task)
            task.add_done_callback(self._in_flight.discard)

    def start(self, work: Coroutine[object, object, object]) -> None:
        """Work that nobody waits for, but that a shutdown should let finish."""
        self._track(asyncio.create_task(work))

    async def drain(self, seconds: float) -> None:
        """Take nothing new, and finish what is in flight."""
        self.closing = True
        deadline = asyncio.get_running_loop().time() + seconds
        while self._in_flight and (left := deadline - asyncio.get_running_loop().time()) > 0:
            await asyncio.wait(self._in_flight, timeout=left)
        for task in self._in_flight:
            task.cancel()

    async def answer(self, interaction: discord.Interaction, handle: Callable[[Context], Awaitable[None]]) -> None:
        if not self._is_new(interaction.id):
            return
        self._track(asyncio.current_task())
        logs.interaction.set(interaction.id)
        ctx = Context(interaction, self.channels)
        lanes.member.set(ctx.user)
        self._by_user[ctx.user] += 1
        try:
            await self._handle(ctx, handle)
            await ctx.finish()
        except DELIVERY_ERRORS as error:
            log.warning("Could not answer: %r", error)
        finally:
            self._by_user[ctx.user] -= 1
            if not self._by_user[ctx.user]:
                del self._by_user[ctx.user]
            await ctx.settle()

    async def _handle(self, ctx: Context, handle: Callable[[Context], Awaitable[None]]) -> None:
        try:
            if self.closing:
                raise Refusal("restarting")
            if self._by_user[ctx.user] > MOST_AT_ONCE_FOR_A_USER:
                raise Refusal("slow-down", most=MOST_AT_ONCE_FOR_A_USER)
            require_whole_characters(json.dumps(ctx.interaction.data, ensure_ascii=False))
            await handle(ctx)
        except Duplicate:
            log.info("Ignored an interaction that was delivered again")
        except Exception as error:  # noqa: BLE001  # whatever went wrong, the user gets an answer
            await ctx.reply_privately(notice(ctx.t.refusal(_as_refusal(error, ctx)), Tone.BAD))


def _as_refusal(error: Exception, ctx: Context) -> Refusal:
    if isinstance(error, Unavailable | Corrupt):
        log.warning("Refused with %s: %r", error.code, error.__cause__)
    if isinstance(error, Refusal):
        return error
    if isinstance(error, ValidationError):
        first = error.errors()[0]  # A cog has built an action from an option that it cannot hold.
        return explain(first).at(**field_of(first["loc"][:1]))
    if error_code(error) == AUTOMOD_BLOCKED:
        return Refusal("automod")
    if isinstance(error, DELIVERY_ERRORS) and error_code(error) != MALFORMED_REQUEST:
        raise error
    log.error("Unexpected error", exc_info=error)
    return Refusal("unexpected", reference=ctx.interaction.id)
