"""The one road that every change takes: lock the channel, load, authorize, play, commit, and only then tell."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from weakref import WeakValueDictionary

from bot import logs
from bot.games.registry import game_of
from bot.hangar import loans, stakes
from bot.hangar.characters import roster_of
from bot.interactions.context import Context
from bot.play import calls, deadlines, open_rolls, unattended, undo
from bot.play.publisher import Panel, Publisher, postscript, private_answer
from bot.play.result import Audience, PendingResult
from bot.play.teaching import teach
from bot.screens import battle_report, closing
from bot.ui.cards import notice
from bot.ui.viewpoint import actor_in
from data.lanes import PLAY
from data.records import MAX_TALK, Played, talk_length
from data.store.arrangements import Call, OpenRoll, Timer
from data.store.battles import Change, Passage, Post, StoredBattle
from data.store.database import Unavailable
from data.store.hangar import Access, Hangar, Item, Swap
from data.store.interlude import Line
from data.store.journal import Corrupt, Journal
from rules.dice.source import Dice, ListedDice
from rules.game import PUBLIC, UMPIRE, Action, EventLike, Note, S, State, Step, note
from rules.refusal import Refusal
from rules.star_heroes.roster import may_follow_the_hangar
from rules.star_heroes.state import Battle as Starships

log = logging.getLogger(__name__)


def is_empty(battle: StoredBattle[S]) -> bool:
    return not (battle.state.begun or game_of(battle.rules).ships(battle.state))


class Referee:
    """Alone takes a channel's lock. Apart from `open`, a method that takes a battle expects one from `locked`."""

    def __init__(
        self, journal: Journal, hangar: Hangar, publisher: Publisher, alarms: deadlines.Alarms, dice: Dice
    ) -> None:
        self.journal = journal
        self._hangar = hangar
        self._publisher = publisher
        self._alarms = alarms
        self.dice = dice
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def lock(self, channel: int) -> asyncio.Lock:
        """For work on a battle that may be unreadable. All else uses `locked`."""
        return self._locks.setdefault(channel, asyncio.Lock())

    @asynccontextmanager
    async def locked(
        self, channel: int, *, ended_too: bool = False, battle_id: int | None = None
    ) -> AsyncIterator[StoredBattle[State]]:
        """The channel's battle, which nobody else can change until the block is left."""
        async with self.lock(channel):
            battle = await self.load(channel, ended_too=ended_too, battle_id=battle_id)
            await self._refresh_lobby(battle)
            yield battle

    async def load(self, channel: int, *, ended_too: bool = False, battle_id: int | None = None) -> StoredBattle[State]:
        """To read. A change needs `locked`."""
        battle = await self.journal.load(channel, ended_too=ended_too, battle_id=battle_id)
        if battle is None:
            raise Refusal("no-battle" if battle_id is None else "no-such-battle")
        logs.battle.set(battle.id)
        return battle

    async def follow_the_hangar(self, channel: int) -> None:
        """After a change to it, so that a lobby's board shows that at once. Other lobbies follow when next used."""
        with suppress(Refusal):
            async with self.lock(channel):
                battle = await self.load(channel)
                if await self._refresh_lobby(battle):
                    await self._publisher.redraw(battle)

    async def _refresh_lobby(self, battle: StoredBattle[S]) -> bool:
        """Take its characters and skills as the hangar has them, in steps that replay. True if any changed."""
        lobby = battle.state
        if lobby.begun or battle.ended or battle.arrangements.rematch:
            return False
        if not (isinstance(lobby, Starships) and may_follow_the_hangar(lobby)):
            return False
        people = await self._hangar.unfiltered(battle.guild, "character", "skill")
        result = PendingResult(battle, ListedDice())

        def take_them() -> None:
            for step in roster_of(people).refreshing(lobby):
                result.add(step)

        await PLAY.run(take_them)
        if result.steps:
            await self.journal.commit(battle, Change(0, None, result.steps, [], battle.depth, loud=False))
        return bool(result.steps)

    async def open(
        self,
        ctx: Context,
        battle: StoredBattle[S],
        start: S,
        history: Sequence[Passage],
        borrowed: Sequence[Item],
        first: Sequence[Action],
    ) -> None:
        """A lobby, or with a history a battle that resumes. If it is the caller's, it replaces their empty lobby.

        The `first` steps are part of the opening, so no undo takes them back.
        """
        result = PendingResult(battle, self.dice)
        result.tell([note("resumed-from-file")] if history else [])

        def play_them() -> None:
            for action in first:
                result.add(battle.rules.authorize(battle.state, UMPIRE, action))
            unattended.follow_through(result)

        if first:
            await PLAY.run(play_them)
            battle.arrangements.meet(ctx.user, ctx.name)
            teach(battle, result.events)
        change = Change(ctx.user, ctx.interaction.id, result.steps, result.events, depth=0, loud=True)
        for item in borrowed:
            item.require_home()
        await self._meet_the_crews(battle)
        async with self.lock(battle.channel):
            lobby = await self.journal.load_if_readable(battle.channel)
            replaced = None
            if lobby and is_empty(lobby) and actor_in(lobby, ctx.user).gm and ctx.user in battle.arrangements.gms:
                replaced = lobby
                battle.arrangements.gms = lobby.arrangements.gms
                battle.post = Post(message=lobby.post.message, report=lobby.post.report)
            deadlines.wind(battle, new_turn=True)
            called = calls.renew(battle)
            await self.journal.open(battle, start, change, borrowed, history, replaced)
            logs.battle.set(battle.id)
            log.info("Opened a %s battle", battle.rules.system)
            await self.publish(battle, result.events, ctx, called)

    async def act(
        self,
        ctx: Context | None,
        battle: StoredBattle[S],
        play: Callable[[PendingResult[S]], object],
        panel: Panel[S] | None = None,
    ) -> None:
        """What the caller does, and all that follows from it."""
        result = PendingResult(battle, self.dice)

        def play_through() -> None:
            play(result)
            unattended.follow_through(result)

        await PLAY.run(play_through)
        await self._conclude(ctx, result, panel)

    async def record_aside(self, ctx: Context, battle: StoredBattle[S], played: Played) -> bool:
        """Talk or a roll, which moves neither the board nor the clock. False if the journal has no room for more."""
        arrangements = battle.arrangements
        if arrangements.is_double_click(ctx.user, ctx.click):
            raise Refusal("double-click")
        arrangements.names |= ctx.mentioned
        arrangements.meet(ctx.user, ctx.name)
        arrangements.note_click(ctx.user, ctx.click)
        arrangements.talked += talk_length(played.step)
        if arrangements.talked > MAX_TALK:
            return False
        change = Change(
            ctx.user, ctx.interaction.id, [played.step], played.events, battle.depth, loud=False, aside=True
        )
        await self.journal.commit(battle, change)
        return True

    async def record_line(self, ctx: Context, step: Step, told: Note) -> bool:
        """In the channel's battle, or if it has none for its next. False if there is no room for more."""
        async with self.lock(ctx.channel):
            if battle := await self.journal.load_if_readable(ctx.channel):
                return await self.record_aside(ctx, battle, Played(step, [told]))
            line = Line(ctx.interaction.id, ctx.user, step, told, ctx.mentioned | {ctx.user: ctx.name})
            return await self.journal.interlude.add(ctx.guild, ctx.channel, line)

    async def keep(self, ctx: Context, battle: StoredBattle[S], step: Action, new: Item | None) -> None:
        """The step that makes a ship a campaign ship, together with the hangar's entry if that is new."""
        result = PendingResult(battle, self.dice)
        result.add(step)
        result.newly_kept = new
        await self._conclude(ctx, result)

    async def keep_after_the_end(self, ctx: Context, battle: StoredBattle[S], placed: Swap) -> None:
        """With the arrangements, which remember it. The channel's clock may belong to a later battle by now."""
        change = Change(ctx.user, ctx.interaction.id, [], [], battle.depth, loud=False)
        await self.journal.commit(battle, change, [placed])

    async def amend(self, battle: StoredBattle[S], play: Callable[[PendingResult[S]], object]) -> None:
        """Add steps to a battle that has ended, and tell nobody."""
        result = PendingResult(battle, self.dice)
        await PLAY.run(play, result)
        await self.journal.commit(battle, Change(0, None, result.steps, [], battle.depth, loud=False))

    async def auto(self, ctx: Context, battle: StoredBattle[S]) -> None:
        def play(result: PendingResult[S]) -> None:
            if not unattended.autopilot(result, actor_in(battle, ctx.user)):
                raise Refusal("nothing-to-auto")

        await self.act(ctx, battle, play)

    async def time_out(self, battle: StoredBattle[S], timer: Timer) -> None:
        """Pass for those who are awaited, or play for them, as the timer says."""
        slot = calls.slot(battle)
        if slot is None:
            return
        if not timer.attended and slot not in timer.expired:
            timer.expired.append(slot)
        result = PendingResult(battle, self.dice)
        await PLAY.run(unattended.time_out, result, timer.expiry)
        await self._conclude(None, result)

    async def commit_arrangements(
        self, ctx: Context, battle: StoredBattle[S], *notes: Note, panel: Panel[S] | None = None
    ) -> None:
        """Commit a change to the arrangements. It is no result, unless a roll that waited for it can now be played."""
        result = PendingResult(battle, self.dice)
        result.tell(notes)
        if await PLAY.run(open_rolls.go_on, result):
            await PLAY.run(unattended.follow_through, result)
        await self._conclude(ctx, result, panel)

    async def call_off(self, ctx: Context, battle: StoredBattle[S], roll: OpenRoll | None) -> None:
        """Cancel a roll, or unlock orders that wait for one. Between rivals, both must ask for it."""
        actor = actor_in(battle, ctx.user)
        rivals = battle.rules.rivals(battle.state, actor)
        if rivals and battle.arrangements.undo_asked_by not in rivals:
            battle.arrangements.undo_asked_by = ctx.user
            await self.commit_arrangements(ctx, battle, note("cancel-asked", who=ctx.name))
            return
        is_own = roll and roll.may_be_cancelled_by(actor) and not battle.rules.reopening(battle.state)
        if not (rivals or actor.gm or is_own):
            raise Refusal("cancel-is-the-gms")
        battle.arrangements.undo_asked_by = None
        await self.act(ctx, battle, lambda result: open_rolls.call_off(result, roll, actor, ctx.name))

    async def undo(self, ctx: Context, battle: StoredBattle[S]) -> None:
        actor = actor_in(battle, ctx.user)
        roll = undo.roll_to_cancel(battle)
        if roll or (battle.rules.reopening(battle.state) and not battle.arrangements.rolls):
            await self.call_off(ctx, battle, roll)
            return
        entry, before, earlier = await self.journal.last_result(battle)
        undone = await PLAY.run(battle_report.events_of, battle.rules, [entry])
        secret = bool(undone) and not battle.rules.events_seen_by(battle.state, undone, PUBLIC)
        named = await PLAY.run(undo.naming, battle, undone, actor, secret=secret)
        if await PLAY.run(undo.needs_consent, battle, actor, entry, undone):
            battle.arrangements.undo_asked_by = ctx.user
            await self.commit_arrangements(ctx, battle, note("undo-asked", who=ctx.name), *named)
            return
        result = PendingResult(battle, self.dice)
        told = [note("undid", who=ctx.name, secret=secret), *named]
        await PLAY.run(undo.take_back, result, before, earlier, undone, told)
        await self._conclude(ctx, result)

    async def _conclude(self, ctx: Context | None, result: PendingResult[S], panel: Panel[S] | None = None) -> None:
        """Commit, and then tell whoever should know."""
        battle = result.battle
        arrangements = battle.arrangements
        exchange = await loans.exchange(
            self._hangar, battle, result.borrowed_before, undoing=result.undoes, new=result.newly_kept
        )
        result.tell(exchange.notes)
        result.update_arrangements()
        if exchange.swaps:
            await self._meet_the_crews(battle)
        called = [Call(player, "plan", "") for player in result.to_plan_again] + calls.renew(battle)
        others = [call for call in called if ctx is None or call.user != ctx.user]
        audience = Audience.CHANNEL if others else result.audience
        if ctx:
            arrangements.names |= ctx.mentioned
            arrangements.note_activity(ctx.user, ctx.name, ctx.click)
        if audience is not Audience.CALLER:
            deadlines.wind(battle, new_turn=result.new_turn, new_call=any(call.to in calls.TIMED for call in others))
        if audience is Audience.CHANNEL:
            teach(battle, result.events)
        user, interaction = (ctx.user, ctx.interaction.id) if ctx else (0, None)
        change = Change(user, interaction, result.steps, result.events, result.depth, audience is Audience.CHANNEL)
        await self.journal.commit(battle, change, exchange.swaps)
        log.debug("Committed row %d: %s", battle.number, result.steps[0]["do"] if result.steps else "no step")
        self._alarms.set(battle.channel, deadlines.next_alarm(arrangements.timer))
        if audience is Audience.CHANNEL:
            await self.publish(battle, result.events, ctx, called)
        if ctx:
            await self._answer(ctx, result, audience, panel)

    async def _meet_the_crews(self, battle: StoredBattle[S]) -> None:
        """Players who come with a campaign ship have yet to press anything here."""
        strangers = set(game_of(battle.rules).players(battle.state)) - battle.arrangements.names.keys()
        for user, name in (await self._hangar.names_of(battle.guild, strangers)).items():
            battle.arrangements.meet(user, name)

    async def _answer(self, ctx: Context, result: PendingResult[S], audience: Audience, panel: Panel[S] | None) -> None:
        battle = result.battle
        if audience is Audience.CALLER:
            await ctx.show(await PLAY.run(private_answer, ctx, result, panel))
            return
        if audience is Audience.BOARD:
            await self._publisher.refresh(battle, ctx, await PLAY.run(private_answer, ctx, result, panel))
        answered_publicly = audience is Audience.CHANNEL or ctx.came_from(battle.post.message)
        if answered_publicly and (private := postscript(ctx, result)):
            await ctx.reply_privately(private)

    async def save_arrangements(self, battle: StoredBattle[S]) -> None:
        await self._conclude(None, PendingResult(battle, self.dice))

    async def restart_clock(self, battle: StoredBattle[S]) -> None:
        """A turn whose prompt is only now being shown gets its full time."""
        if battle.arrangements.timer and battle.arrangements.timer.deadline:
            deadlines.wind(battle, new_turn=True)
            await self.save_arrangements(battle)

    async def status(self, ctx: Context, battle: StoredBattle[S]) -> None:
        """Bring the prompt back down, with any result that was never shown."""
        if battle.post.trouble:
            await self.restart_clock(battle)
        await self.publish(battle, [], ctx)

    async def end(
        self, ctx: Context | None, battle: StoredBattle[S], access: Access, *told: Note, keep_damage: bool
    ) -> None:
        """With neither a context nor anything to tell, nothing is posted."""
        kept = (
            await self._hangar.unfiltered(battle.guild, "ship", "character") if stakes.may_write(battle.state) else []
        )
        before = await self.journal.settled_before(battle) if stakes.may_settle(battle.state) else []
        ending = await PLAY.run(stakes.ending, kept, battle, access, before, keep=keep_damage)
        battle.arrangements.settled = ending.settled if ending.settled.reward or ending.settled.tolls else None
        battle.arrangements.was_rewarded_before = any(settled.reward for settled in before)
        battle.arrangements.hurt = ending.hurt
        battle.arrangements.homecomings = ending.homecomings
        if battle.arrangements.timer:
            battle.arrangements.timer.deadline = None
        user, interaction = (ctx.user, ctx.interaction.id) if ctx else (0, None)
        change = Change(user, interaction, [], told, battle.depth, loud=bool(ctx or told))
        await self.journal.end(battle, change, deadlines.now(), ending.swaps)
        self._alarms.set(battle.channel, None)
        if change.loud:
            await self.publish(battle, told, ctx)
        if ctx and (secret := await PLAY.run(closing.for_the_gm, battle, ctx.t)).cards:
            await ctx.reply_privately(secret)

    async def end_unasked(self, battle: StoredBattle[S], *told: Note) -> None:
        """As whoever brought each campaign ship would, keeping all that has changed."""
        changed = await loans.has_something_to_keep(self._hangar, battle)
        await self.end(None, battle, loans.unasked(battle), *told, keep_damage=changed)

    async def abandon(self, channel: int, corrupt: Corrupt) -> None:
        """Close a battle that cannot be read."""
        async with self.lock(channel):
            await self.journal.abandon(corrupt.battle, deadlines.now())

    async def end_in_deleted_channel(self, channel: int) -> None:
        """Nobody could end its battle now, and its campaign ships would stay in it."""
        try:
            async with self.locked(channel) as battle:
                await self.end_unasked(battle)
        except Corrupt as corrupt:
            await self.abandon(channel, corrupt)
        finally:
            await self.journal.interlude.drop(channel)

    async def publish(
        self,
        battle: StoredBattle[S],
        events: Sequence[EventLike],
        ctx: Context | None,
        called: Sequence[Call] | None = None,
    ) -> None:
        try:
            done = await self._publisher.publish(battle, events, ctx, called)
        except Unavailable:
            done = False  # The action stands, so this must not reach the caller as a refusal.
            if ctx:
                await ctx.reply_privately(notice(ctx.t("saved-but-not-shown")))
        alarm = None if battle.post.trouble else deadlines.next_alarm(battle.arrangements.timer)
        if done:
            self._alarms.settle(battle.channel, alarm)
        else:
            self._alarms.retry(battle.channel, alarm)
