"""Removing one person's data from every server, and leaving the tables that they played at in working order."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace

from bot.games.registry import game_of
from bot.hangar.dependents import swap_and_settle
from bot.play import open_rolls
from bot.play.pending_result import PendingResult
from bot.play.referee import Referee
from data.lanes import FILES
from data.store.anonymity import Stranger, without_player
from data.store.battles import StoredBattle
from data.store.erasure import Erasure, Place
from data.store.hangar import Hangar, Item, Swap
from data.store.journal import Corrupt
from rules.game import S, note
from rules.refusal import Refusal


def _leave(result: PendingResult[S], user: int) -> None:
    battle = result.battle
    arrangements = battle.arrangements
    steps = game_of(battle.rules).leaving(battle.state, user)
    if steps or user in arrangements.gms:
        result.events.append(note("forgotten"))
    arrangements.gms = [gm for gm in arrangements.gms if gm != user]
    arrangements.plans = [plan for plan in arrangements.plans if plan.player != user]
    if arrangements.undo_asked_by == user:
        arrangements.undo_asked_by = None
    for roll in arrangements.rolls:
        if roll.actor.user == user:
            open_rolls.drop(result, roll)
    for step in steps:
        result.add(step)


def _freeing(items: Sequence[Item], user: int) -> list[Swap]:
    aboard = [item for item in items if str(user) in item.body]
    return [Swap(item, replace(item, body=without_player(item.body, user))) for item in aboard]


class Forgetting:
    """One person at a time, since each search reads the whole database."""

    def __init__(self, referee: Referee, hangar: Hangar, erasure: Erasure) -> None:
        self._referee = referee
        self._hangar = hangar
        self._erasure = erasure
        self._lock = asyncio.Lock()

    async def forget(self, user: int, name: str) -> None:
        """Battles come first, since one that ends writes to the hangar. If it is cut short, it can be repeated."""
        async with self._lock:
            names = await self._erasure.names_of(user)
            battles = await self._erasure.battles_with(user)
            for place in battles:
                await self._in_battle(place, user, {name, *names})
            hangars = await self._erasure.hangars_with(user)
            for guild in hangars:
                await self._in_hangar(guild, user)
            if names or battles or hangars:
                await self._erasure.forget_names(user)
                await self._erasure.clear_traces()

    async def _in_battle(self, place: Place, user: int, names: set[str]) -> None:
        try:
            async with self._referee.locked(place.channel, battle_id=place.battle) as battle:
                stranger = Stranger(user, [*names, battle.arrangements.names.get(user, "")])
                await self._step_out(battle, user)
                await self._erasure.anonymize(place.battle, stranger)
        except Corrupt:
            await self._erasure.anonymize(place.battle, Stranger(user, names))
        except Refusal as refusal:
            if refusal.code != "no-such-battle":
                raise

    async def _step_out(self, battle: StoredBattle[S], user: int) -> None:
        if battle.ended:
            return
        if battle.arrangements.gms == [user]:
            await self._referee.end_unasked(battle, note("gm-forgotten"))
        else:
            await self._referee.act(None, battle, lambda result: _leave(result, user))

    async def _in_hangar(self, guild: int, user: int) -> None:
        await self._erasure.leave_traces()
        own = [item for item in await self._hangar.unfiltered(guild) if item.owner == user]
        await swap_and_settle(self._hangar, guild, [Swap(item, None) for item in own])
        await self._hangar.swap(guild, await FILES.run(_freeing, await self._hangar.unfiltered(guild), user))
