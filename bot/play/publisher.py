"""Telling the channel. One action makes one message; the one before it is then trimmed to its result."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from typing import Any

import discord
from pydantic import TypeAdapter

from bot.interactions import render
from bot.interactions.context import STALL_SECONDS, Call
from bot.interactions.errors import ALREADY_ACKNOWLEDGED, AUTOMOD_BLOCKED, DELIVERY_ERRORS, error_code, lasting_trouble
from bot.screens import battle_report
from bot.ui.cards import Card, Message, Tone, notice
from bot.ui.markup import Markup, mention
from bot.ui.translations import text_in
from bot.ui.viewpoint import public_scene
from data.store.database import Unavailable
from data.store.journal import Battle, Journal, Post
from rules.game import PUBLIC

log = logging.getLogger(__name__)

MOST_TRIMS_AT_ONCE = 5
"""Trims count against Discord's 50 requests a second, which timers need more. Past this, old messages stay whole."""
CARDS = TypeAdapter(list[Card])


def awaited(battle: Battle[Any]) -> list[int]:
    waiting = battle.rules.awaiting(battle.state)
    return list(dict.fromkeys([*waiting.players, *(battle.seating.gms if waiting.gm else ())])) if waiting else []


class Herald:
    def __init__(
        self, client: discord.Client, journal: Journal, in_background: Callable[[Coroutine[Any, Any, None]], None]
    ) -> None:
        self._client = client
        self._journal = journal
        self._in_background = in_background
        self._trims = 0

    def _channel(self, battle: Battle[Any]) -> discord.PartialMessageable:
        """Needs no cache, so it reaches archived threads too."""
        return self._client.get_partial_messageable(battle.channel, guild_id=battle.guild)

    async def publish(self, battle: Battle[Any], events: list[Any], call: Call | None, *, ping: bool = False) -> bool:
        """Post the newest row's events, with any that were missed, then the board. False if it is worth retrying."""
        newest = battle.number
        if battle.post.shown < newest - bool(events) and (missed := await self._journal.unshown(battle)):
            events, newest = battle_report.events_of(battle.rules, missed), missed[-1].number
        scene = public_scene(battle)
        message = (
            battle_report.closing(battle, scene)
            if battle.ended
            else await battle_report.live_board(battle.rules, scene)
        )
        report = battle_report.lead_with(message, battle_report.report(battle.rules, events, PUBLIC, scene.t), scene.t)
        if ping and battle.seating.pings and not battle.ended:
            message.pings = [user for user in awaited(battle) if call is None or user != call.user]
            message.content = " ".join(map(mention, message.pings))
        try:
            sent = (
                await self._reply(battle, message, call)
                if call
                else await self._send(battle, message, f"{battle.id}-{newest}")
            )
        except DELIVERY_ERRORS as error:
            return await self._give_up(battle, error, call)
        await self._follow_up(battle, Post(battle.number, sent, CARDS.dump_json(report).decode()), call)
        return True

    async def _follow_up(self, battle: Battle[Any], post: Post, call: Call | None) -> None:
        before, battle.post = battle.post, post
        await self._remember(battle)
        if call and call.on_panel:
            self._in_background(call.dismiss_panel())
        reachable = not call or call.interaction.app_permissions.view_channel
        if before.message not in {None, post.message} and reachable and self._trims < MOST_TRIMS_AT_ONCE:
            self._trims += 1
            self._in_background(self._trim(battle, before))
        if call and before.trouble:
            await self._explain(call, before.trouble)

    async def _reply(self, battle: Battle[Any], message: Message, call: Call) -> int | None:
        try:
            return await call.announce(message)
        except DELIVERY_ERRORS as error:
            # If it was a lost deferral that acknowledged it, the result has yet to be shown.
            if error_code(error) == ALREADY_ACKNOWLEDGED and not call.deferral_failed:
                return None
            if error_code(error) == AUTOMOD_BLOCKED:
                raise
            log.warning("Could not reply, so posting through the channel: %r", error)
        return await self._send(battle, message, str(call.interaction.id))

    async def _send(self, battle: Battle[Any], message: Message, nonce: str) -> int:
        """Discord drops a repeat of a recent nonce."""
        async with asyncio.timeout(STALL_SECONDS):
            return (await self._channel(battle).send(nonce=nonce, **render.sending(message))).id

    async def _give_up(self, battle: Battle[Any], error: Exception, call: Call | None) -> bool:
        log.warning("Could not post: %r", error)
        trouble = lasting_trouble(error)
        if trouble is None:
            return False
        battle.post.trouble = trouble
        if trouble == "automod":
            battle.post.shown = battle.number  # It would be blocked again, along with every later result.
            battle.post.trouble = None if call else trouble
        await self._remember(battle)
        if call and trouble == "automod":
            await self._explain(call, trouble)
        return True

    async def _remember(self, battle: Battle[Any]) -> None:
        try:
            await self._journal.record_post(battle)
        except Unavailable as error:
            log.warning("Could not record what was posted, so it may be shown again: %r", error.__cause__)

    @staticmethod
    async def _explain(call: Call, trouble: str) -> None:
        if call.missing_permissions and trouble != "automod":
            await call.ask_for_permissions()
        else:
            await call.tell(notice(call.t(f"trouble-{trouble}"), Tone.BAD))

    async def _trim(self, battle: Battle[Any], post: Post) -> None:
        try:
            await self._edit(battle, post.message, Message(CARDS.validate_json(post.report)))
        finally:
            self._trims -= 1

    async def _edit(self, battle: Battle[Any], message_id: int | None, message: Message) -> None:
        """As best it can: the message may be deleted, archived or edited too often."""
        if message_id is None:
            return
        partial = self._channel(battle).get_partial_message(message_id)
        try:
            async with asyncio.timeout(STALL_SECONDS):
                await (partial.edit(**render.editing(message)) if message.cards else partial.delete())
        except DELIVERY_ERRORS as error:
            log.info("Left a message as it was: %r", error)

    async def refresh(self, battle: Battle[Any], call: Call, private: Message) -> None:
        """Redraw the board where it is, and answer the caller in private unless they were looking at it."""
        on_the_board = call.came_from(battle.post.message)
        try:
            await (call.replace(await self._redrawn(battle)) if on_the_board else call.show(private))
        except DELIVERY_ERRORS as error:
            log.warning("Could not reply: %r", error)
            on_the_board = False
        if not on_the_board:
            await self._edit(battle, battle.post.message, await self._redrawn(battle))

    @staticmethod
    async def _redrawn(battle: Battle[Any]) -> Message:
        scene = public_scene(battle)
        message = await battle_report.live_board(battle.rules, scene)
        battle_report.lead_with(message, CARDS.validate_json(battle.post.report or "[]"), scene.t)
        return message

    async def remind(self, battle: Battle[Any], deadline: float) -> None:
        users = awaited(battle)
        who = Markup(" ".join(map(mention, users)))
        content = text_in(battle.seating.language)("reminder", who=who, when=Markup(f"<t:{int(deadline)}:R>"))
        try:
            message = Message(content=content, pings=users if battle.seating.pings else ())
            await self._send(battle, message, f"{battle.id}-{battle.number}")
        except DELIVERY_ERRORS as error:
            await self._give_up(battle, error, None)
