"""Telling the caller and the channel. One action makes one message; the one before is then trimmed to its result."""

import logging
from collections.abc import Callable, Sequence

from pydantic import TypeAdapter

from bot.games.registry import game_of
from bot.interactions.channels import Channels
from bot.interactions.context import Context
from bot.interactions.failures import (
    ALREADY_ACKNOWLEDGED,
    AUTOMOD_BLOCKED,
    DELIVERY_ERRORS,
    error_code,
    lasting_trouble,
)
from bot.play import calls
from bot.play.result import PendingResult
from bot.screens import battle_report
from bot.screens.board import live_board
from bot.screens.closing import closing
from bot.screens.roll_prompts import roll_panel
from bot.ui.cards import Card, Message, Tone, notice
from bot.ui.markup import Markup
from bot.ui.translations import translations_in
from bot.ui.viewpoint import Viewpoint, actor_in, public_viewpoint, viewpoint_of
from data.lanes import PLAY
from data.store.arrangements import Call
from data.store.battles import Entry, Post, Shown, StoredBattle
from data.store.database import Unavailable
from data.store.journal import Journal
from rules.game import EventLike, S
from rules.star_heroes.events import CueSkipped

MOST_ADVICE = 5

Panel = Callable[[Viewpoint[S]], Message]
"""What the caller is shown in private when their action makes no public message."""
log = logging.getLogger(__name__)
CARDS = TypeAdapter(list[Card])


def advice_cards(result: PendingResult[S], ctx: Context) -> list[Card]:
    lines: list[str] = [ctx.t(f"note-{one.code}", **one.details) for one in result.advice[:MOST_ADVICE]]
    if len(result.advice) > MOST_ADVICE:
        lines.append(ctx.t("and-more", count=len(result.advice) - MOST_ADVICE))
    return [Card(lines=lines, tone=Tone.ROUND)] if lines else []


def postscript(ctx: Context, result: PendingResult[S]) -> Message | None:
    """What the caller has to be told beside a public answer."""
    message = roll_prompt(ctx, result) or Message()
    message.cards[:0] = advice_cards(result, ctx)
    if actor_in(result.battle, ctx.user).gm:
        skipped = [event for event in result.events if isinstance(event, CueSkipped)]
        message.cards[:0] = [game_of(result.battle.rules).card(event, ctx.t) for event in skipped[:MOST_ADVICE]]
    return message if message.cards else None


def roll_prompt(ctx: Context, result: PendingResult[S]) -> Message | None:
    """For a roll that the caller has asked to go on with, or whose next real dice are theirs."""
    battle = result.battle
    actor = actor_in(battle, ctx.user)
    rolls = [
        roll for roll in result.moved_rolls if roll.asks(actor) and (roll.by_hand or battle.arrangements.real_dice)
    ]
    if result.resumed_roll:
        rolls.insert(0, result.resumed_roll)
    for roll in rolls:
        if roll in battle.arrangements.rolls:
            return roll_panel(game_of(battle.rules), viewpoint_of(battle, actor, ctx.t), roll)
    return None


def private_answer(ctx: Context, result: PendingResult[S], panel: Panel[S] | None) -> Message:
    battle = result.battle
    actor = actor_in(battle, ctx.user)
    message = roll_prompt(ctx, result)
    if message is None:
        message = panel(viewpoint_of(battle, actor, ctx.t)) if panel else Message()
    told = battle_report.latest(battle.rules, battle.state, result.events, actor, ctx.t)
    battle_report.lead_with(message, told + advice_cards(result, ctx), ctx.t)
    return message if message.cards else notice(ctx.t("done"))


def _call(battle: StoredBattle[S], message: Message, called: Sequence[Call], *, under: str = "") -> None:
    message.content = calls.content(battle, called, under=under)
    message.pings = list(dict.fromkeys(call.user for call in called)) if battle.arrangements.pings else []


def _with_report(battle: StoredBattle[S], events: Sequence[EventLike]) -> tuple[Message, list[Card]]:
    """The board or the closing report, under as much of the events as fits; and that much of them."""
    view = public_viewpoint(battle)
    message = closing(battle, view) if battle.ended else live_board(battle.rules, view)
    message.language = view.t.language
    told = battle_report.in_brief(battle.rules, battle.state, events, view.t)
    if told and battle.state.under_way and not (battle.depth or battle.ended or battle.post.shown):
        told[:0] = game_of(battle.rules).briefing(view)  # It had no lobby, in which the table would have read this.
    return message, battle_report.lead_with(message, told, view.t)


def _redrawn(battle: StoredBattle[S]) -> Message:
    view = public_viewpoint(battle)
    message = live_board(battle.rules, view)
    message.language = view.t.language
    battle_report.lead_with(message, CARDS.validate_json(battle.post.report or "[]"), view.t)
    return message


def _undone(battle: StoredBattle[S], entries: Sequence[Entry]) -> Message:
    t = translations_in(battle.arrangements.language)
    told = battle_report.in_brief(battle.rules, battle.state, battle_report.events_of(battle.rules, entries), t)
    message = Message()
    battle_report.lead_with(message, battle_report.as_undone(told, t), t)
    return message


class Publisher:
    def __init__(self, channels: Channels, journal: Journal) -> None:
        self._channels = channels
        self._journal = journal

    async def publish(
        self, battle: StoredBattle[S], events: Sequence[EventLike], ctx: Context | None, called: Sequence[Call] | None
    ) -> bool:
        """Post the newest row's events, with any that were missed, then the board. False if it is worth retrying.

        `called` is None for a row that is not new. If a row was missed, so were its calls, and everybody is called.
        """
        newest = battle.number
        is_one_row = True
        if battle.post.shown < newest - bool(events) and (missed := await self._journal.unshown(battle)):
            events = await PLAY.run(battle_report.events_of, battle.rules, missed)
            newest = missed[-1].number
            is_one_row = len(missed) == 1
            if missed[0].number < battle.number or called is None:
                called = calls.needed(battle)
        message, report = await PLAY.run(_with_report, battle, events)
        others = [call for call in called or () if ctx is None or call.user != ctx.user]
        if others and battle.arrangements.pings:
            _call(battle, message, others)
        try:
            sent = (
                await self._reply(battle, message, ctx)
                if ctx
                else await self._channels.send(battle.channel, message, f"{battle.id}-{newest}")
            )
        except DELIVERY_ERRORS as error:
            return await self._give_up(battle, error, ctx)
        undone = [one for one in battle.post.results if one.depth > battle.depth]
        post = Post(battle.number, sent, CARDS.dump_json(report).decode())
        post.results = [one for one in battle.post.results if one not in undone]
        if sent and report and is_one_row and all(one.depth < battle.depth for one in post.results):
            post.results.append(Shown(sent, newest, battle.depth))
        await self._follow_up(battle, post, ctx)
        await self._mark(battle, undone)
        return True

    async def _mark(self, battle: StoredBattle[S], undone: Sequence[Shown]) -> None:
        """So that nobody who scrolls up takes them for results that stand."""
        for shown in undone:
            message = await PLAY.run(_undone, battle, await self._journal.result_at(battle, shown.number))
            if message.cards:
                self._channels.edit(battle.channel, shown.message, message)

    async def _follow_up(self, battle: StoredBattle[S], post: Post, ctx: Context | None) -> None:
        before = battle.post
        battle.post = post
        await self._remember(battle)
        reachable = not ctx or ctx.interaction.app_permissions.view_channel
        if before.message and before.message != post.message and reachable:
            trimmed = Message(CARDS.validate_json(before.report))
            if not trimmed.cards and ctx and ctx.followed_up and ctx.came_from(before.message):
                trimmed.content = "✓"  # The new message is shown as a reply to it.
            self._channels.trim(battle.channel, before.message, trimmed)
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
        return await self._channels.send(battle.channel, message, f"{battle.id}-{battle.number}")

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

    async def _explain(self, ctx: Context, trouble: str) -> None:
        if ctx.missing_permissions and trouble != "automod":
            await ctx.ask_for_permissions()
        elif trouble == "forbidden" and ctx.in_private_thread:
            self._channels.was_refused(ctx.channel)
            await ctx.reply_privately(notice(ctx.t("mention-me"), Tone.BAD))
        else:
            await ctx.reply_privately(notice(ctx.t(f"trouble-{trouble}"), Tone.BAD))

    async def refresh(self, battle: StoredBattle[S], ctx: Context, private: Message) -> None:
        """Redraw the board where it is, and answer the caller in private unless they were looking at it."""
        if not ctx.came_from(battle.post.message):
            try:
                await ctx.show(private)
            except DELIVERY_ERRORS as error:
                log.warning("Could not reply: %r", error)
            await self.redraw(battle)
            return
        message = await PLAY.run(_redrawn, battle)
        overtaken = self._channels.is_editing(battle.post.message)  # An older drawing would land on top of this one.
        try:
            await ctx.replace(message)
        except DELIVERY_ERRORS as error:
            log.warning("Could not reply: %r", error)
            overtaken = True
        if overtaken:
            await self.redraw(battle)

    async def redraw(self, battle: StoredBattle[S]) -> None:
        """It does not wait for the edit."""
        if battle.post.message:
            message = await PLAY.run(_redrawn, battle)
            self._channels.edit(battle.channel, battle.post.message, message)

    async def remind(self, battle: StoredBattle[S], deadline: float | None) -> None:
        """Without a deadline, nothing will happen if nobody comes."""
        t = translations_in(battle.arrangements.language)
        warning = t("reminder", when=Markup(f"<t:{int(deadline)}:R>")) if deadline else t("still-waiting")
        message = Message()
        _call(battle, message, calls.needed(battle), under=warning)
        try:
            await self._channels.send(battle.channel, message, f"{battle.id}-{battle.number}")
        except DELIVERY_ERRORS as error:
            await self._give_up(battle, error, None)
