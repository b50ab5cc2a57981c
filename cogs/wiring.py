"""How a method of a cog is reached: as a command or a control, with a Call or with a Sitting."""

from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

import discord
from discord.ext import commands

from bot.client import Cannonade
from bot.games.game import Game
from bot.hangar.access import keeper_of
from bot.interactions.context import Call
from bot.play.locked_battle import Sitting
from bot.ui.controls import ANY_TURN
from bot.ui.translations import Text, text_in
from data.store.hangar import Keeper
from data.store.journal import Battle, Corrupt
from rules.game import S
from rules.refusal import Refusal

P = ParamSpec("P")
C = TypeVar("C", bound="Cog")
F = TypeVar("F", bound=Callable[..., Any])
Done = Coroutine[Any, Any, None]
Handler = Callable[Concatenate[C, discord.Interaction, P], Done]


class Cog(commands.Cog):
    def __init__(self, bot: Cannonade) -> None:
        self.bot = bot

    async def keeper(self, call: Call) -> Keeper:
        return await keeper_of(call.interaction, self.bot.servers)

    async def public_text(self, call: Call) -> Text:
        """The battle's language, else the server's, else the caller's."""
        try:
            battle = await self.bot.journal.load(call.channel)
        except Corrupt:
            battle = None
        language = battle.seating.language if battle else (await self.bot.servers.settings(call.guild)).language
        return text_in(language) if language else call.t

    @asynccontextmanager
    async def sit(self, call: Call, game: Game[S] | None = None) -> AsyncIterator[Sitting[S]]:
        """Lock the channel and load its battle."""
        referee = self.bot.referee
        async with referee.lock(call.channel):
            battle = await referee.load(call.channel)
            _require_live(call, battle)
            if game and game.rules is not battle.rules:
                raise Refusal("other-game", system=battle.rules.system)
            yield Sitting(call, battle, referee)


def _require_live(call: Call, battle: Battle[Any]) -> None:
    if call.control is None:
        return
    if call.control.battle != battle.id:
        raise Refusal("old-battle")
    if battle.seating.is_double_click(call.user, call.click):
        raise Refusal("double-click")
    if call.control.serial not in {ANY_TURN, battle.seating.serial}:
        raise Refusal("stale-control")


def require_admin(call: Call) -> None:
    if not call.manages_server:
        raise Refusal("admin-only")


def answered(method: Callable[Concatenate[C, Call, P], Done]) -> Handler[C, P]:
    """Hands the method a Call. A refusal or an error from it becomes a private reply."""

    @wraps(method)
    async def handle(cog: C, interaction: discord.Interaction, /, *arguments: P.args, **options: P.kwargs) -> None:
        await cog.bot.desk.answer(interaction, lambda call: method(cog, call, *arguments, **options))

    return handle


def seated_at(game: Game[S] | None) -> Callable[[Callable[Concatenate[C, Sitting[S], P], Done]], Handler[C, P]]:
    """Hands the method a Sitting at this channel's battle, which must be of this game."""

    def decorate(method: Callable[Concatenate[C, Sitting[S], P], Done]) -> Handler[C, P]:
        @wraps(method)
        async def handle(cog: C, call: Call, /, *arguments: P.args, **options: P.kwargs) -> None:
            async with cog.sit(call, game) as sitting:
                await method(cog, sitting, *arguments, **options)

        return answered(handle)

    return decorate


def seated(method: Callable[Concatenate[C, Sitting[Any], P], Done]) -> Handler[C, P]:
    """The same, for a battle of any game."""
    return seated_at(None)(method)


def control(*verbs: str) -> Callable[[F], F]:
    """Marks the handler of these controls. It is given the control's arguments, as `int` where it asks for that."""

    def mark(handler: F) -> F:
        handler.verbs = verbs  # type: ignore[attr-defined]
        return handler

    return mark
