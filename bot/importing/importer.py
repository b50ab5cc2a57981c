"""Looking at a server before an import, and carrying the plan out."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import discord

from bot.hangar import loans
from bot.importing.contents import Contents, read_contents, thread_of
from bot.importing.plan import Placed, Plan, PresentBattle, Server, plan_import
from bot.interactions.context import Context
from bot.interactions.failures import DELIVERY_ERRORS
from bot.play import calls, deadlines
from data import records
from data.lanes import FILES
from data.server_export import ServerArchive
from data.store.arrangements import Arrangements
from data.store.battles import Change, OpeningRows, StoredBattle, opening_rows, passages
from data.store.hangar import Hangar, Item, Swap
from data.store.history import History
from data.store.imports import Arrival, Imports, Staged
from data.store.journal import Corrupt, Journal
from data.store.servers import Servers
from rules.dice.source import ListedDice
from rules.game import State, note
from rules.refusal import Refusal

MOST_CHANNELS_ASKED = 50
"""Of those that the server does not list, such as archived threads."""


class Proposal(NamedTuple):
    archive: ServerArchive
    contents: Contents
    before: list[Item]
    plan: Plan


class Rebuilt(NamedTuple):
    battle: StoredBattle[State]
    opening: OpeningRows
    whole: bool
    """Whether it has all of its story."""


def _present(history: History[State]) -> PresentBattle:
    battle = history.battle
    thread = thread_of(battle.rules, history.start(), (step for some in history.steps() for step in some))
    return PresentBattle(battle.id, battle.number, None if battle.ended else battle.channel, thread, history.span())


def _rebuilt(ctx: Context, proposal: Proposal, placed: Placed) -> Rebuilt:
    """An export has no events, so its steps are played again."""
    with proposal.archive.reading(proposal.archive.battles[placed.battle.id]) as document:
        document.value = proposal.plan.repointed(document.value)
        record = records.record_from(document)
        talked = records.limit_talk(record)
        state, history = records.resume_within_bounds(record, ListedDice(), partial(passages, record.rules))
        settings = record.settings or records.TableSettings()
        arrangements = Arrangements.opening(ctx.user, settings.language or ctx.t.language, settings)
        arrangements.talked = talked.length
        if record.table:
            arrangements.gms = record.table.gms
            arrangements.names = record.table.names
            arrangements.imported = record.table.span
            arrangements.settled = record.table.settled
        battle = StoredBattle(0, ctx.guild, placed.channel, record.rules, arrangements, state)
        if placed.reopens:
            deadlines.wind(battle, new_turn=True)
            calls.renew(battle)
        told = [note("resumed-from-file")] if placed.reopens else []
        if placed.reopens and placed.battle.lacks_secrets:
            told.append(note("secrets-lost"))
        change = Change(0, None, [], told, depth=0, loud=placed.reopens)
        opening = opening_rows(battle, record.start if history else state, change, history)
    has_events = any(passage.events != "[]" for passage in history) or not state.begun
    return Rebuilt(battle, opening, has_events and not talked.left_out)


def _lend(plan: Plan, battle: StoredBattle[State], *, reopens: bool) -> None:
    """A battle that was open has its ships again. If it has no channel to go on in, it ends, and they come home."""
    for ship in loans.borrowed(battle.state):
        item = plan.things.get(ship.item)
        if item and item.id in plan.lent and item.revision == ship.revision:
            plan.lent.remove(item.id)
            plan.things[item.id] = replace(item, battle=battle.id)
    if not reopens:
        ships = [item for item in plan.things.values() if item.kind == "ship"]
        ending = loans.ending(ships, battle, loans.unasked(battle), keep=True)
        plan.things |= {after.id: after for _, after in ending.swaps if after}


class Importer:
    def __init__(self, journal: Journal, hangar: Hangar, servers: Servers, imports: Imports) -> None:
        self._journal = journal
        self._hangar = hangar
        self._servers = servers
        self._imports = imports
        self._under_way: set[int] = set()

    async def propose(self, ctx: Context, raw: bytes) -> Proposal:
        archive = await FILES.run(ServerArchive, raw)
        contents = await FILES.run(read_contents, archive)
        guild = ctx.interaction.guild
        named = [item.channel for item in contents.things if item.channel]
        tables = [battle.table for battle in contents.battles if battle.table]
        named += [table.channel for table in sorted(tables, key=lambda table: table.ended is not None)]
        server = Server(
            ctx.channel,
            await self._servers.settings(ctx.guild),
            await self._hangar.unfiltered(ctx.guild),
            await self._battles(ctx.guild) if contents.battles else [],
            busy=set(await self._journal.open_channels(ctx.guild)),
            channels={ctx.channel, *await _own_channels(guild, named)} if guild else {ctx.channel},
            roles={role.id for role in guild.roles} if guild else (),
            ids_in_use=await self._hangar.ids_in_use([item.id for item in contents.things]),
        )
        return Proposal(archive, contents, server.things, await FILES.run(plan_import, contents, server))

    async def _battles(self, guild: int) -> list[PresentBattle]:
        battles = []
        for battle_id in await self._journal.of_server(guild):
            with suppress(Corrupt):
                battles.append(await FILES.run(_present, self._journal.history(await self._journal.by_id(battle_id))))
        return battles

    async def carry_out(self, ctx: Context, proposal: Proposal) -> int:
        """Returns how many battles have come without all of their story."""
        if ctx.guild in self._under_way:
            raise Refusal("import-under-way")
        self._under_way.add(ctx.guild)
        try:
            return await self._bring_in(ctx, proposal)
        finally:
            self._under_way.remove(ctx.guild)
            await self._imports.discard_unfinished(lambda guild: guild == ctx.guild)

    async def _bring_in(self, ctx: Context, proposal: Proposal) -> int:
        plan = proposal.plan
        arrival = Arrival(plan.settings, plan.outdated, proposal.contents.people)
        now = deadlines.now()
        cut_short = 0
        for placed in plan.battles:
            battle, opening, whole = await FILES.run(_rebuilt, ctx, proposal, placed)
            battle.id = await self._imports.stage(battle, opening)
            if placed.was_open:
                await FILES.run(_lend, plan, battle, reopens=placed.reopens)
            ended = (placed.battle.table and placed.battle.table.ended) or now
            arrival.battles.append(Staged(battle.id, placed.channel, None if placed.reopens else ended))
            cut_short += not whole
        for placed in plan.only_for_their_ships:
            if not plan.lent:
                break
            battle, *_ = await FILES.run(_rebuilt, ctx, proposal, placed)
            await FILES.run(_lend, plan, battle, reopens=False)
        before = {item.id: item for item in proposal.before}
        arrival.swaps = [Swap(before.get(key), item) for key, item in plan.things.items() if before.get(key) != item]
        await self._imports.complete(ctx.guild, arrival)
        return cut_short


async def _own_channels(guild: discord.Guild, named: Iterable[int]) -> set[int]:
    """A file can name any channel, and must not reach another server's."""
    channels = dict.fromkeys(named)
    own = {channel for channel in channels if guild.get_channel_or_thread(channel)}
    for channel in [channel for channel in channels if channel not in own][:MOST_CHANNELS_ASKED]:
        with suppress(discord.InvalidData, *DELIVERY_ERRORS):
            own.add((await guild.fetch_channel(channel)).id)
    return own
