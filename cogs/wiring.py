"""How a method of a cog is reached: as a command or a control, with a Context or with a LockedBattle.

`Dispatch` takes each press to its method, and `add_cogs` finds the cogs.
"""

import inspect
import pkgutil
from collections.abc import AsyncIterator, Callable, Coroutine, Sequence
from contextlib import asynccontextmanager
from functools import wraps
from importlib import import_module
from types import MethodType
from typing import Any, Concatenate, ParamSpec, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

import cogs
from bot.app.client import Cannonade
from bot.games.game import Game
from bot.hangar.items import access_of, pressed_item
from bot.interactions.context import Context
from bot.play.locked_battle import A, AnyBattle, LockedBattle
from bot.ui.cards import Message, Tone, notice
from bot.ui.controls import ANY_TURN, read_control
from bot.ui.translations import Translations, translations_in
from data.lanes import holding_a_whole_file
from data.records import Played
from data.store.battles import StoredBattle, is_of
from data.store.hangar import Access, Item
from rules.game import S, State
from rules.refusal import Refusal

P = ParamSpec("P")
C = TypeVar("C", bound="Cog")
F = TypeVar("F", bound=Callable[..., object])
SPOKEN = {"say", "text"}
"""The options that hold somebody's own words."""
Done = Coroutine[Any, Any, None]
Handler = Callable[Concatenate[C, discord.Interaction, P], Done]


class Cog(commands.Cog):
    def __init__(self, bot: Cannonade) -> None:
        self.bot = bot

    async def access(self, ctx: Context) -> Access:
        return await access_of(ctx.interaction, self.bot.servers)

    async def own_item(self, ctx: Context, wanted: str) -> Item:
        """The kept thing that a control stands for, which the caller must be allowed to change."""
        access = await self.access(ctx)
        item = pressed_item(wanted, await self.bot.hangar.items(access))
        access.require_own(item)
        return item

    async def public_translations(self, ctx: Context, battle: StoredBattle[State] | None) -> Translations:
        """The language of the battle that is open here, else the server's, else the caller's."""
        language = battle.arrangements.language if battle else (await self.bot.servers.settings(ctx.guild)).language
        return translations_in(language) if language else ctx.t

    async def post_aside(
        self, ctx: Context, battle: StoredBattle[State] | None, played: Played, message: Message
    ) -> None:
        """Post talk or a roll. If there is a battle, it goes into its log first."""
        had_room = True
        if battle:
            async with self.bot.referee.locked(ctx.channel, battle_id=battle.id) as locked:
                had_room = await self.bot.referee.record_aside(ctx, locked, played)
        await self.show_aside(ctx, message, had_room=had_room)

    async def show_aside(self, ctx: Context, message: Message, *, had_room: bool) -> None:
        await ctx.reply_publicly(message)
        if not had_room:
            await ctx.reply_privately(notice(ctx.t("log-is-full"), Tone.BAD))

    @asynccontextmanager
    async def lock_battle(self, ctx: Context, game: Game[S]) -> AsyncIterator[LockedBattle[S, Any]]:
        """This channel's battle, which must be of this game."""
        async with self.lock_any_battle(ctx) as locked:
            battle = locked.battle
            if not is_of(battle, game.rules):
                raise Refusal("other-game", system=battle.rules.system)
            yield LockedBattle(ctx, battle, locked.referee)

    @asynccontextmanager
    async def lock_any_battle(self, ctx: Context) -> AsyncIterator[AnyBattle]:
        async with self.bot.referee.locked(ctx.channel) as battle:
            _require_live(ctx, battle)
            yield LockedBattle(ctx, battle, self.bot.referee)


def _require_live(ctx: Context, battle: StoredBattle[State]) -> None:
    if ctx.control is None:
        return
    if ctx.control.battle != battle.id:
        raise Refusal("old-battle")
    if battle.arrangements.is_double_click(ctx.user, ctx.click):
        raise Refusal("double-click")
    if ctx.control.serial not in {ANY_TURN, battle.arrangements.serial}:
        raise Refusal("stale-control")


def require_admin(ctx: Context) -> None:
    if not ctx.manages_server:
        raise Refusal("admin-only")


def with_context(method: Callable[Concatenate[C, Context, P], Done]) -> Handler[C, P]:
    """Hands the method a Context. A refusal or an error from it becomes a private reply."""

    @wraps(method)
    async def handle(cog: C, interaction: discord.Interaction, /, *arguments: P.args, **options: P.kwargs) -> None:
        async def answer(ctx: Context) -> None:
            for name in options.keys() & SPOKEN:
                if isinstance(text := options[name], str):
                    options[name] = await ctx.with_names(text)
            await method(cog, ctx, *arguments, **options)

        await cog.bot.intake.answer(interaction, answer)

    return handle


def with_files(method: Callable[Concatenate[C, Context, P], Done]) -> Handler[C, P]:
    """The same, for a method that reads or writes files which may be large."""
    answer = with_context(method)

    @wraps(method)
    async def handle(cog: C, interaction: discord.Interaction, /, *arguments: P.args, **options: P.kwargs) -> None:
        with holding_a_whole_file():
            await answer(cog, interaction, *arguments, **options)

    return handle


def with_battle_of(game: Game[S]) -> Callable[[Callable[Concatenate[C, LockedBattle[S, A], P], Done]], Handler[C, P]]:
    """Hands the method this channel's battle, locked, which must be of this game."""

    def decorate(method: Callable[Concatenate[C, LockedBattle[S, A], P], Done]) -> Handler[C, P]:
        @wraps(method)
        async def handle(cog: C, ctx: Context, /, *arguments: P.args, **options: P.kwargs) -> None:
            async with cog.lock_battle(ctx, game) as locked:
                await method(cog, locked, *arguments, **options)

        return with_context(handle)

    return decorate


def with_battle(method: Callable[Concatenate[C, AnyBattle, P], Done]) -> Handler[C, P]:
    """The same, for a battle of any game."""

    @wraps(method)
    async def handle(cog: C, ctx: Context, /, *arguments: P.args, **options: P.kwargs) -> None:
        async with cog.lock_any_battle(ctx) as locked:
            await method(cog, locked, *arguments, **options)

    return with_context(handle)


def control(*verbs: str) -> Callable[[F], F]:
    """Marks the handler of these controls. It is given the control's arguments, as `int` where it asks for that.

    A command that has no options can be one too.
    """

    def mark(handler: F) -> F:
        handler.verbs = verbs  # type: ignore[attr-defined]
        return handler

    return mark


CONTROL_TYPES = {discord.InteractionType.component, discord.InteractionType.modal_submit}


def _arguments(parameters: Sequence[inspect.Parameter], given: Sequence[str]) -> list[int | str]:
    """An older control may lack those with a default. Any beyond the handler's only tell one press from the next."""
    if any(parameter.default is parameter.empty for parameter in parameters[len(given) :]):
        raise ValueError("Too few arguments")
    return [int(text) if one.annotation is int else text for one, text in zip(parameters, given, strict=False)]


class Dispatch(Cog):
    """Finds the handler of a button, select or form. It keeps nothing for a message, so controls outlive a restart.

    discord.py's DynamicItem does that for buttons and selects, but a submitted form never reaches one, and it drops a
    press whose message has since lost that button, where we owe the user a refusal.
    """

    def __init__(self, bot: Cannonade) -> None:
        super().__init__(bot)
        self.handlers: dict[str, tuple[Callable[..., Done], list[inspect.Parameter]]] = {}
        for cog in bot.cogs.values():
            for member in vars(type(cog)).values():
                method = member.callback if isinstance(member, app_commands.Command) else member
                for verb in getattr(method, "verbs", ()):
                    if verb in self.handlers:
                        raise ValueError(f"Two handlers for the control {verb}")
                    _, *parameters = inspect.signature(handler := MethodType(method, cog)).parameters.values()
                    self.handlers[verb] = handler, parameters

    @Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type not in CONTROL_TYPES:
            return
        control = read_control(str(dict(interaction.data or {}).get("custom_id")))
        try:
            handler, parameters = self.handlers[control.verb if control else ""]
            arguments = _arguments(parameters, control.arguments if control else ())
        except (KeyError, ValueError):
            await self.unknown(interaction)
        else:
            await handler(interaction, *arguments)

    @with_context
    async def unknown(self, _call: Context) -> None:
        raise Refusal("stale-control")


def _gather_into_groups(tree: app_commands.CommandTree[Cannonade]) -> None:
    """A cog adds to another's group, such as `/ship`, by naming it in the command's extras."""
    for command in tree.get_commands():
        group = tree.get_command(command.extras.get("group", ""))
        if isinstance(group, app_commands.Group) and isinstance(command, app_commands.Command):
            tree.remove_command(command.name)
            group.add_command(command)


async def add_cogs(bot: Cannonade) -> None:
    """Every direct subclass of `Cog` in this package. Groups come first, so that others can add to them."""
    for module in pkgutil.walk_packages(cogs.__path__, "cogs."):
        import_module(module.name)
    found = [cog for cog in Cog.__subclasses__() if cog is not Dispatch]
    for cog in sorted(found, key=lambda cog: not issubclass(cog, commands.GroupCog)):
        await bot.add_cog(cog(bot))
        _gather_into_groups(bot.tree)
    await bot.add_cog(Dispatch(bot))
