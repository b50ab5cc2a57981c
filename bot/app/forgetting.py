"""Removing one person's data from every server. What they share with others stays, without their name."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from bot.games.registry import game_of
from bot.hangar.items import swap_and_settle
from bot.play.referee import Referee
from bot.play.result import PendingResult
from bot.play.undo import unseat_the_departed
from data.lanes import FILES
from data.store.anonymity import Leaver, Stranger
from data.store.battles import StoredBattle
from data.store.erasure import Erasure
from data.store.hangar import NO_OWNER, Hangar, Item, Swap, kept_ids
from data.store.journal import Corrupt
from rules.game import S, note
from rules.refusal import Refusal

log = logging.getLogger(__name__)


def _leave(result: PendingResult[S], stranger: int) -> None:
    battle = result.battle
    arrangements = battle.arrangements
    if stranger in arrangements.gms or stranger in game_of(battle.rules).players(battle.state):
        result.events.append(note("forgotten"))
    if arrangements.gms == [stranger]:
        result.events.append(note("no-gm-left"))
    arrangements.gms = [gm for gm in arrangements.gms if gm != stranger]
    if arrangements.undo_asked_by == stranger:
        arrangements.undo_asked_by = None
    if not arrangements.departed:
        arrangements.gms_before_them = list(arrangements.gms)
    if stranger not in arrangements.departed:
        arrangements.departed.append(stranger)
    unseat_the_departed(result)


def _shared(hangar: Sequence[Item], user: int) -> list[Item]:
    """Of their things: campaign ships that others fly or that are in a battle, and skills that others' things have."""

    def is_shared_ship(item: Item) -> bool:
        if item.kind != "ship":
            return False
        return item.battle is not None or any(player != user for player in item.campaign_ship.ship.players)

    ships = [item for item in hangar if item.owner == user and is_shared_ship(item)]
    used = {kept for item in hangar if item.owner != user or item in ships for kept in kept_ids(item.body)}
    return ships + [item for item in hangar if item.owner == user and item.kind == "skill" and item.id in used]


def _giving_up(hangar: Sequence[Item], user: int) -> list[Swap]:
    shared = _shared(hangar, user)
    own = [item for item in hangar if item.owner == user]
    return [Swap(item, replace(item, owner=NO_OWNER) if item in shared else None) for item in own]


def _freeing(hangar: Sequence[Item], leaver: Leaver) -> list[Swap]:
    swaps = [Swap(item, replace(item, body=leaver.in_kept_thing(item.id, item.body))) for item in hangar]
    return [swap for swap in swaps if swap.before != swap.after]


class Forgetting:
    """One person at a time, since each search reads the whole database."""

    def __init__(self, referee: Referee, hangar: Hangar, erasure: Erasure) -> None:
        self._referee = referee
        self._hangar = hangar
        self._erasure = erasure
        self._lock = asyncio.Lock()

    async def forget(self, user: int, name: str, guild: int) -> None:
        """The request is saved first. If it is cut short, `finish` goes on with it."""
        if all(leaver.user != user for leaver in await self._erasure.leavers()):
            await self._erasure.remember(Leaver(user=user, guild=guild, names={name} - {""}))
        async with self._lock:
            for leaver in await self._erasure.leavers():
                if leaver.user == user:
                    await self._remove(leaver)

    async def finish(self, serves: Callable[[int], bool]) -> None:
        """The removals that were asked for in this process's servers. One that fails again waits for the next time."""
        async with self._lock:
            for leaver in await self._erasure.leavers():
                try:
                    if serves(leaver.guild):
                        await self._remove(leaver)
                except Refusal as refusal:
                    log.warning("Could not finish removing somebody's data yet: %s", refusal.code)

    async def _remove(self, leaver: Leaver) -> None:
        """In the order in which things pass on: from waiting talk into a battle, and from a battle to the hangar."""
        interlude = self._referee.journal.interlude
        for channel in await interlude.channels_naming(leaver.user):
            async with self._referee.lock(channel):
                await interlude.anonymize(channel, leaver)
        if leaver.battles is None:
            await FILES.run(self._erasure.search, leaver)
            await self._erasure.remember(leaver)
        for battle, channel in leaver.battles or ():
            await self._in_battle(battle, channel, Stranger(leaver, battle))
        for guild in await self._erasure.hangars_with(leaver):
            await self._in_hangar(guild, leaver)
        await self._erasure.finish(leaver)
        await self._erasure.clear_traces()

    async def _in_battle(self, battle_id: int, channel: int, stranger: Stranger) -> None:
        async with self._referee.lock(channel):
            await self._erasure.anonymize(battle_id, stranger)
            with suppress(Corrupt):
                if battle := await self._referee.journal.load(channel, battle_id=battle_id):
                    await self._step_out(battle, stranger.id)

    async def _step_out(self, battle: StoredBattle[S], stranger: int) -> None:
        others = set(game_of(battle.rules).players(battle.state)) - {stranger}
        if not battle.ended and battle.arrangements.gms == [stranger] and not others:
            await self._referee.end_unasked(battle, note("gm-forgotten"))
        if battle.ended:
            await self._referee.amend(battle, lambda result: _leave(result, stranger))
        else:
            await self._referee.act(None, battle, lambda result: _leave(result, stranger))

    async def _in_hangar(self, guild: int, leaver: Leaver) -> None:
        given_up = await FILES.run(_giving_up, await self._hangar.unfiltered(guild), leaver.user)
        await swap_and_settle(self._hangar, guild, given_up)
        await self._hangar.swap(guild, await FILES.run(_freeing, await self._hangar.unfiltered(guild), leaver))
