"""The one road that every change takes: lock the channel, load, authorize, play, commit, and only then tell."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from typing import Any
from weakref import WeakValueDictionary

from bot import logs
from bot.games.registry import GAMES
from bot.interactions.context import Call
from bot.play import deadlines
from bot.play.pending_result import Audience, Result
from bot.play.publisher import Herald
from bot.screens import battle_report
from bot.ui.cards import Message, notice
from bot.ui.translations import text_in
from bot.ui.viewpoint import Scene, actor_in, scene_of
from data.records import Played, read_step
from data.store.database import Unavailable
from data.store.journal import Battle, Change, Entry, Journal
from rules.dice.source import Dice, ListedDice
from rules.game import PUBLIC, UMPIRE, Action, Actor, Note, S, note
from rules.refusal import Refusal

log = logging.getLogger(__name__)

Panel = Callable[[Scene[Any]], Message]
"""What the caller is shown in private when their action makes no public message."""


class Referee:
    """Every method that takes a battle expects its channel's lock to be held."""

    def __init__(self, journal: Journal, herald: Herald, alarms: deadlines.Alarms, dice: Dice) -> None:
        self._journal = journal
        self._herald = herald
        self._alarms = alarms
        self.dice = dice
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def lock(self, channel: int) -> asyncio.Lock:
        return self._locks.setdefault(channel, asyncio.Lock())

    async def load(self, channel: int, *, ended_too: bool = False) -> Battle[Any]:
        battle = await self._journal.load(channel, ended_too=ended_too)
        if battle is None:
            raise Refusal("no-battle")
        logs.battle.set(battle.id)
        return battle

    async def open(self, call: Call, battle: Battle[S], start: S, history: Sequence[Played]) -> None:
        """A lobby, or with a history a battle that resumes."""
        steps, events = [one.step for one in history], [event for one in history for event in one.events]
        opened = [note("resumed-from-file")] if history else []
        changes = [
            Change(call.user, None, steps, events, depth=0, loud=False),
            Change(call.user, call.interaction.id, [], opened, depth=0, loud=True),
        ]
        await self._journal.open(battle, start, changes, GAMES[battle.rules.system].borrowed(battle.state))
        logs.battle.set(battle.id)
        log.info("Opened a %s battle", battle.rules.system)
        await self.publish(battle, opened, call)

    async def act(
        self, call: Call, battle: Battle[S], actions: Sequence[Action], dice: ListedDice | None, panel: Panel | None
    ) -> None:
        """With `dice`, they are the table's own."""
        result, actor = Result(battle, self.dice), actor_in(battle, call.user)
        for action in actions:
            result.play(battle.rules.authorize(battle.state, actor, action), dice)
        if dice and dice.rolled:
            result.events.insert(0, note("real-dice", who=call.name))
        await result.follow_through(real_dice=battle.seating.real_dice)
        await self.conclude(call, result, panel)

    async def auto(self, call: Call, battle: Battle[S]) -> None:
        result = Result(battle, self.dice)
        await result.autopilot(actor_in(battle, call.user))
        if not result.steps:
            raise Refusal("nothing-to-auto")
        await result.follow_through(real_dice=battle.seating.real_dice)
        await self.conclude(call, result)

    async def announce(self, call: Call, battle: Battle[S], *notes: Note, panel: Panel | None = None) -> None:
        """Commit a change to the seating. It is no result, so undo passes over it."""
        result = Result(battle, self.dice)
        result.events += notes
        await self.conclude(call, result, panel)

    async def undo(self, call: Call, battle: Battle[S]) -> None:
        entry, before = await self._journal.last_result(battle)
        undone, result = battle_report.events_of(battle.rules, [entry]), Result(battle, self.dice)
        secret = bool(undone) and not battle.rules.events_seen_by(undone, PUBLIC)
        line = battle_report.headline(
            battle.rules, undone, UMPIRE if secret else PUBLIC, text_in(battle.seating.language)
        )
        named = [note("undone-result", line=line, secret=secret)] if line else []
        if _needs_consent(battle, actor_in(battle, call.user), entry):
            battle.seating.undo_asked_by = call.user
            await self.announce(call, battle, note("undo-asked", who=call.name), *named)
            return
        result.undo(before, note("undid", who=call.name, secret=secret), *named)
        await self.conclude(call, result)

    async def conclude(self, call: Call | None, result: Result[S], panel: Panel | None = None) -> None:
        """Commit, and then tell whoever should know."""
        battle, seating, audience = result.battle, result.battle.seating, result.audience
        if result.stales_controls:
            seating.serial += 1
        if result.depth != battle.depth:
            seating.undo_asked_by = seating.rolling = None
        if call:
            seating.note_activity(call.user, call.name, call.click)
        if audience is not Audience.CALLER:
            deadlines.wind(battle, new_turn=result.new_turn)
        user, interaction = (call.user, call.interaction.id) if call else (0, None)
        change = Change(user, interaction, result.steps, result.events, result.depth, audience is Audience.CHANNEL)
        await self._journal.commit(battle, change, result.loans)
        log.info("Committed row %d: %s", battle.number, result.steps[0]["do"] if result.steps else "no step")
        self._alarms.set(battle.channel, deadlines.next_alarm(seating.timer))
        if audience is Audience.CHANNEL:
            await self.publish(battle, result.events, call, ping=result.new_turn)
        elif call and audience is Audience.BOARD:
            await self._herald.refresh(battle, call, _private_answer(call, result, panel))
        elif call:
            await call.show(_private_answer(call, result, panel))

    async def save_seating(self, battle: Battle[S]) -> None:
        await self.conclude(None, Result(battle, self.dice))

    async def restart_clock(self, battle: Battle[S]) -> None:
        """A turn whose prompt is only now being shown gets its full time."""
        if battle.seating.timer and battle.seating.timer.deadline:
            deadlines.wind(battle, new_turn=True)
            await self.save_seating(battle)

    async def status(self, call: Call, battle: Battle[S]) -> None:
        """Bring the prompt back down, with any result that was never shown."""
        if battle.post.trouble:
            await self.restart_clock(battle)
        await self.publish(battle, [], call)

    async def end(self, call: Call | None, battle: Battle[S], *, keep_damage: bool) -> None:
        """Without a call, the channel is gone and nobody is told."""
        returned = GAMES[battle.rules.system].returned(battle.state) if battle.state.begun else []
        battle.seating.timer, battle.seating.damage_kept = None, keep_damage if returned else None
        user, interaction = (call.user, call.interaction.id) if call else (0, None)
        change = Change(user, interaction, [], [], battle.depth, loud=call is not None)
        await self._journal.end(battle, change, deadlines.now(), returned if keep_damage else [])
        self._alarms.set(battle.channel, None)
        if call:
            await self.publish(battle, [], call)

    async def publish(self, battle: Battle[S], events: list[Any], call: Call | None, *, ping: bool = False) -> None:
        try:
            done = await self._herald.publish(battle, events, call, ping=ping)
        except Unavailable:
            done = False  # The action stands, so this must not reach the caller as a refusal.
            if call:
                await call.tell(notice(call.t("saved-but-not-shown")))
        alarm = None if battle.post.trouble else deadlines.next_alarm(battle.seating.timer)
        (self._alarms.settle if done else self._alarms.retry)(battle.channel, alarm)


def _needs_consent(battle: Battle[S], actor: Actor, entry: Entry) -> bool:
    """The other side must agree to undo a roll, or anything that could cost them secret orders given since."""
    rules, rivals = battle.rules, battle.rules.rivals(battle.state, actor)
    if battle.seating.undo_asked_by in rivals:
        return False
    final = any(step["dice"] or read_step(rules, step).resolves for step in entry.steps)
    if not actor.gm and (final or entry.user != actor.user):
        raise Refusal("undo-is-the-gms", system=rules.system)
    return bool(rivals) and (final or battle.state.under_way)


def _private_answer(call: Call, result: Result[S], panel: Panel | None) -> Message:
    battle = result.battle
    actor = actor_in(battle, call.user)
    message = panel(scene_of(battle, actor, call.t)) if panel else Message()
    battle_report.lead_with(message, battle_report.report(battle.rules, result.events, actor, call.t), call.t)
    return message if message.cards else notice(call.t("done"))
