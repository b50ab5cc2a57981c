"""What the bot posts and edits by itself. Unlike answers to interactions, these count against Discord's rate limits.

No request is ever cancelled: one that is cancelled while it waits out a global rate limit leaves discord.py's gate shut
for every later one.
"""

import asyncio
import logging
from collections import deque
from collections.abc import Callable, Coroutine
from contextlib import suppress

import aiohttp
import discord

from bot.interactions import render
from bot.interactions.failures import (
    DELIVERY_ERRORS,
    UNKNOWN_CHANNEL,
    error_code,
    lasting_trouble,
    with_or_without_files,
)
from bot.ui.cards import Message

log = logging.getLogger(__name__)

STALL_SECONDS = 8
PATIENCE_SECONDS = 2
"""For a post that could go as a follow-up instead."""
TRIMS_A_SECOND = 15
MOST_EDITS_WAITING = 50
SHUT_OUT_SECONDS = 60
"""Discord bans a bot that is refused too often, so what is optional is not tried again for this long."""


class Channels:
    def __init__(
        self, client: discord.Client, in_background: Callable[[Coroutine[object, object, object]], object]
    ) -> None:
        self._client = client
        self._in_background = in_background
        self.trims_a_second = TRIMS_A_SECOND
        self._trimmed: deque[float] = deque()
        self._edits: dict[int, Message | None] = {}
        """For each message that is being edited, what it is to become next."""
        self._shut_out: dict[int, float] = {}
        self._untold: set[int] = set()
        self._overdue: set[asyncio.Task[int]] = set()

    async def _post(self, channel: int, message: Message, nonce: str) -> int:
        """A partial channel needs no cache, so it reaches archived threads too."""
        send = self._client.get_partial_messageable(channel).send

        async def post(message: Message) -> discord.Message:
            try:
                return await send(nonce=nonce, **render.sending(message))
            except (aiohttp.ClientError, ConnectionError):  # It may have arrived, and the nonce finds that out.
                return await send(nonce=nonce, **render.sending(message))

        try:
            sent = await with_or_without_files(post, message)
        except DELIVERY_ERRORS as error:
            self._note_refusal(channel, error)
            raise
        self._shut_out.pop(channel, None)
        self._untold.discard(channel)
        return sent.id

    async def _in_time(self, post: asyncio.Task[int], seconds: float) -> int:
        await asyncio.wait([post], timeout=seconds)
        if post.done():
            return post.result()
        self._overdue.add(post)
        post.add_done_callback(self._arrived)
        raise TimeoutError

    def _arrived(self, post: asyncio.Task[int]) -> None:
        self._overdue.remove(post)
        if not post.cancelled() and post.exception():
            log.info("A late post failed: %r", post.exception())

    @property
    def is_held_up(self) -> bool:
        """Whether a post is still waiting, as behind a rate limit, after its sender has given up."""
        return bool(self._overdue)

    async def send(self, channel: int, message: Message, nonce: str) -> int:
        """One that times out may still arrive. Discord drops a repeat of a recent nonce, so it can be sent again."""
        return await self._in_time(asyncio.create_task(self._post(channel, message, nonce)), STALL_SECONDS)

    async def send_now_or_never(self, channel: int, message: Message, nonce: str) -> int | None:
        """None if the caller has to post it some other way. If it then arrives after all, it is deleted."""
        if self.is_held_up or self._is_shut_out(channel):
            return None
        post = asyncio.create_task(self._post(channel, message, nonce))
        try:
            return await self._in_time(post, PATIENCE_SECONDS)
        except DELIVERY_ERRORS as error:
            if lasting_trouble(error) == "automod":
                raise
            log.info("Could not post through the channel: %r", error)
        if not post.done():
            self._in_background(self._take_back(channel, post))
        return None

    async def _take_back(self, channel: int, post: asyncio.Task[int]) -> None:
        with suppress(*DELIVERY_ERRORS):
            self.edit(channel, await post, Message())

    def edit(self, channel: int, message_id: int, message: Message) -> None:
        """In the background, and the newest wins. A message with nothing in it is deleted."""
        if not self.is_editing(message_id):
            self._in_background(self._edit(channel, message_id))
        self._edits[message_id] = message

    def is_editing(self, message_id: int | None) -> bool:
        return message_id in self._edits

    def trim(self, channel: int, message_id: int, message: Message) -> None:
        """An edit that can be left out, and is when posts need the rate limit more."""
        now = asyncio.get_running_loop().time()
        while self._trimmed and self._trimmed[0] <= now - 1:
            self._trimmed.popleft()
        has_room = len(self._trimmed) < self.trims_a_second and len(self._edits) < MOST_EDITS_WAITING
        if self.is_editing(message_id) or (has_room and not self._is_shut_out(channel)):
            self._trimmed.append(now)
            self.edit(channel, message_id, message)

    async def _edit(self, channel: int, message_id: int) -> None:
        """As best it can: the message may be deleted, archived or edited too often."""
        partial = self._client.get_partial_messageable(channel).get_partial_message(message_id)
        try:
            while message := self._edits[message_id]:
                self._edits[message_id] = None
                try:
                    if message == Message():
                        await partial.delete()
                    else:
                        await with_or_without_files(lambda one: partial.edit(**render.editing(one)), message)
                except DELIVERY_ERRORS as error:
                    self._note_refusal(channel, error)
                    log.info("Left a message as it was: %r", error)
        finally:
            del self._edits[message_id]

    def _note_refusal(self, channel: int, error: Exception) -> None:
        if error_code(error) == UNKNOWN_CHANNEL:
            self._client.dispatch("channel_gone", channel)
        if lasting_trouble(error) != "forbidden" or self._is_shut_out(channel):
            return
        self._shut_out = {other: until for other, until in self._shut_out.items() if self._is_shut_out(other)}
        self._shut_out[channel] = asyncio.get_running_loop().time() + SHUT_OUT_SECONDS
        self._untold.add(channel)

    def _is_shut_out(self, channel: int) -> bool:
        return self._shut_out.get(channel, 0) > asyncio.get_running_loop().time()

    def was_refused(self, channel: int) -> bool:
        """Whether a post or an edit there has been forbidden since this was last asked."""
        untold = channel in self._untold
        self._untold.discard(channel)
        return untold
