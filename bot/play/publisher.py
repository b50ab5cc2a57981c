"""Telling the channel. One action makes one message; the one before it is then trimmed to its result."""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Sequence

import discord
from pydantic import TypeAdapter

from bot.interactions import render
from bot.interactions.context import STALL_SECONDS, Context
from bot.interactions.errors import ALREADY_ACKNOWLEDGED, AUTOMOD_BLOCKED, DELIVERY_ERRORS, error_code, lasting_trouble
from bot.play import calls
from bot.screens import battle_report
from bot.screens.closing import closing
from bot.ui.cards import Card, Message, Tone, notice
from bot.ui.markup import Markup
from bot.ui.translations import translations_in
from bot.ui.viewpoint import public_viewpoint
from data.store.database import Unavailable
from data.store.journal import Journal, Post, StoredBattle
from data.store.seating import Call
from rules.game import PUBLIC, EventLike, S

log = logging.getLogger(__name__)

MOST_TRIMS_AT_ONCE = 5
"""Trims count against Discord's 50 requests a second, which timers need more. Past this, old messages stay whole."""
CARDS = TypeAdapter(list[Card])


def _call(battle: StoredBattle[S], message: Message, called: Sequence[Call], *, under: str = "") -> None:
    message.content = calls.content(battle, called, under=under)
    message.pings = list(dict.fromkeys(call.user for call in called)) if battle.arrangements.pings else []


class Publisher:
    def __init__(
        self, client: discord.Client, journal: Journal, in_background: Callable[[Coroutine[object, object, None]], None]
    ) -> None:
        self._client = client
        self._journal = journal
        self._in_background = in_background
        self._trims = 0

    def _channel(self, battle: StoredBattle[S]) -> discord.PartialMessageable:
        """Needs no cache, so it reaches archived threads too."""
        return self._client.get_partial_messageable(battle.channel, guild_id=battle.guild)

    async def publish(
        self, battle: StoredBattle[S], events: Sequence[EventLike], ctx: Context | None, called: Sequence[Call] | None
    ) -> bool:
        """Post the newest row's events, with any that were missed, then the board. False if it is worth retrying.

        `called` is None for a row that is not new. If a row was missed, so were its calls, and everybody is called.
        """
        newest = battle.number
        if battle.post.shown < newest - bool(events) and (missed := await self._journal.unshown(battle)):
            events = battle_report.events_of(battle.rules, missed)
            newest = missed[-1].number
            if missed[0].number < battle.number or called is None:
                called = calls.needed(battle)
        view = public_viewpoint(battle)
        message = closing(battle, view) if battle.ended else await battle_report.live_board(battle.rules, view)
        report = battle_report.lead_with(
            message, battle_report.report(battle.rules, battle.state, events, PUBLIC, view.t), view.t
        )
        others = [call for call in called or () if ctx is None or call.user != ctx.user]
        if others and battle.arrangements.pings:
            _call(battle, message, others)
        try:
            sent = (
                await self._reply(battle, message, ctx)
                if ctx
                else await self._send(battle, message, f"{battle.id}-{newest}")
            )
        except DELIVERY_ERRORS as error:
            return await self._give_up(battle, error, ctx)
        await self._follow_up(battle, Post(battle.number, sent, CARDS.dump_json(report).decode()), ctx)
        return True

    async def _follow_up(self, battle: StoredBattle[S], post: Post, ctx: Context | None) -> None:
        before = battle.post
        battle.post = post
        await self._remember(battle)
        if ctx and ctx.on_panel:
            self._in_background(ctx.dismiss_panel())
        reachable = not ctx or ctx.interaction.app_permissions.view_channel
        if before.message not in {None, post.message} and reachable and self._trims < MOST_TRIMS_AT_ONCE:
            self._trims += 1
            self._in_background(self._trim(battle, before))
        if ctx and before.trouble:
            await self._explain(ctx, before.trouble)

    async def _reply(self, battle: StoredBattle[S], message: Message, ctx: Context) -> int | None:
        try:
            return await ctx.reply_publicly(message)
        except DELIVERY_ERRORS as error:
            # If it was a lost deferral that acknowledged it, the result has yet to be shown.
            if error_code(error) == ALREADY_ACKNOWLEDGED and not ctx.deferral_failed:
                return None
            if error_code(error) == AUTOMOD_BLOCKED:
                raise
            log.warning("Could not reply, so posting through the channel: %r", error)
        return await self._send(battle, message, str(ctx.interaction.id))

    async def _send(self, battle: StoredBattle[S], message: Message, nonce: str) -> int:
        """Discord drops a repeat of a recent nonce."""
        async with asyncio.timeout(STALL_SECONDS):
            return (await self._channel(battle).send(nonce=nonce, **render.sending(message))).id

    async def _give_up(self, battle: StoredBattle[S], error: Exception, ctx: Context | None) -> bool:
        log.warning("Could not post: %r", error)
        trouble = lasting_trouble(error)
        if trouble is None:
            return False
        battle.post.trouble = trouble
        if trouble == "automod":
            battle.post.shown = battle.number  # It would be blocked again, along with every later result.
            battle.post.trouble = None if ctx else trouble
        await self._remember(battle)
        if ctx and trouble == "automod":
            await self._explain(ctx, trouble)
        return True

    async def _remember(self, battle: StoredBattle[S]) -> None:
        try:
            await self._journal.record_post(battle)
        except Unavailable as error:
            log.warning("Could not record what was posted, so it may be shown again: %r", error.__cause__)

    @staticmethod
    async def _explain(ctx: Context, trouble: str) -> None:
        if ctx.missing_permissions and trouble != "automod":
            await ctx.ask_for_permissions()
        else:
            await ctx.reply_privately(notice(ctx.t(f"trouble-{trouble}"), Tone.BAD))

    async def _trim(self, battle: StoredBattle[S], post: Post) -> None:
        try:
            await self._edit(battle, post.message, Message(CARDS.validate_json(post.report)))
        finally:
            self._trims -= 1

    async def _edit(self, battle: StoredBattle[S], message_id: int | None, message: Message) -> None:
        """As best it can: the message may be deleted, archived or edited too often."""
        if message_id is None:
            return
        partial = self._channel(battle).get_partial_message(message_id)
        try:
            async with asyncio.timeout(STALL_SECONDS):
                await (partial.edit(**render.editing(message)) if message.cards else partial.delete())
        except DELIVERY_ERRORS as error:
            log.info("Left a message as it was: %r", error)

    async def refresh(self, battle: StoredBattle[S], ctx: Context, private: Message) -> None:
        """Redraw the board where it is, and answer the caller in private unless they were looking at it."""
        on_the_board = ctx.came_from(battle.post.message)
        try:
            await (ctx.replace(await self._redrawn(battle)) if on_the_board else ctx.show(private))
        except DELIVERY_ERRORS as error:
            log.warning("Could not reply: %r", error)
            on_the_board = False
        if not on_the_board:
            await self.redraw(battle)

    async def redraw(self, battle: StoredBattle[S]) -> None:
        await self._edit(battle, battle.post.message, await self._redrawn(battle))

    @staticmethod
    async def _redrawn(battle: StoredBattle[S]) -> Message:
        view = public_viewpoint(battle)
        message = await battle_report.live_board(battle.rules, view)
        battle_report.lead_with(message, CARDS.validate_json(battle.post.report or "[]"), view.t)
        return message

    async def remind(self, battle: StoredBattle[S], deadline: float | None) -> None:
        """Without a deadline, nothing will happen if nobody comes."""
        t = translations_in(battle.arrangements.language)
        warning = t("reminder", when=Markup(f"<t:{int(deadline)}:R>")) if deadline else t("still-waiting")
        message = Message()
        _call(battle, message, calls.needed(battle), under=warning)
        try:
            await self._send(battle, message, f"{battle.id}-{battle.number}")
        except DELIVERY_ERRORS as error:
            await self._give_up(battle, error, None)
