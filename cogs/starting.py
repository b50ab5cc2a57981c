"""`/battle start` and `/battle save`: from a scenario, a saved encounter or a file, and back into the hangar."""

import asyncio
from collections.abc import Iterable
from typing import Literal, NamedTuple

import discord
from discord import app_commands

from bot.client import Cannonade
from bot.games.registry import game_of
from bot.hangar import openings
from bot.hangar.access import qualified
from bot.interactions.context import Context
from bot.play.locked_battle import LockedBattle
from bot.screens.story import is_report
from bot.ui.cards import Tone, notice
from bot.ui.markup import escape
from cogs import suggestions
from cogs.suggestions import Suggestion
from cogs.wiring import Cog, control, with_battle, with_context
from data import catalog, records
from data.files.validation import read_name
from data.store.hangar import Access, Item
from data.store.journal import StoredBattle
from data.store.seating import Arrangements
from rules.game import State
from rules.names import fold, listed, pick
from rules.refusal import Refusal
from rules.systems import DEFAULT_SYSTEM


@suggestions.completer
async def scenarios(interaction: discord.Interaction) -> Iterable[Suggestion]:
    t = suggestions.translations_for(interaction)
    _, saved = await suggestions.hangar_of(interaction, "encounter")
    bundled = map(catalog.scenario, catalog.scenario_ids())
    return [
        *((f"{escape(item.name)} · {t('kind-encounter')}", qualified(item)) for item in saved),
        *((f"{entry.names[t.language]} · {t.word(entry.system)}", entry.id) for entry in bundled),
    ]


def _find_scenario(typed: str, saved: list[Item], language: catalog.Language) -> Item | str:
    """A saved encounter, or the id of a bundled scenario. A bundled id always means the bundled one."""
    if typed in catalog.scenario_ids():
        return typed
    for item in saved:
        if typed == qualified(item) or fold(typed) == fold(item.name):
            return item
    choices: list[tuple[str, Item | str]] = [(item.name, item) for item in saved]
    for scenario_id in catalog.scenario_ids():
        names = catalog.scenario(scenario_id).names
        choices += [(name, scenario_id) for name in (names[language], scenario_id, *names.values())]
    return pick(typed, choices, "scenario")


class Found(NamedTuple):
    record: records.Record[State]
    state: State
    """Where the battle opens."""
    history: list[records.Played]
    opening: openings.Opening


class Starting(Cog):
    @app_commands.command(extras={"group": "battle"})
    @app_commands.autocomplete(scenario=scenarios)
    @with_context
    async def start(
        self,
        ctx: Context,
        scenario: str | None = None,
        file: discord.Attachment | None = None,
        language: Literal["en", "ja"] | None = None,
    ) -> None:
        if scenario and file:
            raise Refusal("scenario-or-file")
        server = await self.bot.servers.settings(ctx.guild)
        usual = language or server.language or ctx.t.language
        access = await self.access(ctx)
        if file:
            found = await self._from_file(ctx, file, access, server.defaults)
        else:
            found = await self._from_name(ctx, scenario or DEFAULT_SYSTEM, access, server.defaults, usual)
        record = found.record
        settings = record.settings or records.TableSettings(pings=server.pings)
        arrangements = Arrangements.opening(ctx.user, language or settings.language or usual, settings)
        if last := await self.bot.journal.load_if_readable(ctx.channel, ended_too=True):
            arrangements.names = last.arrangements.names  # A returning crew's players have yet to press anything.
        battle = StoredBattle(0, ctx.guild, ctx.channel, record.rules, arrangements, found.state)
        start = record.start if found.history else found.state
        await self.bot.referee.open(ctx, battle, start, found.history, found.opening.borrowed)
        if copies := found.opening.copies:
            told = ctx.t("resumed-with-copies" if file else "opened-with-copies", ships=listed(copies))
            await ctx.reply_privately(notice(told, Tone.BAD))

    async def _from_file(
        self, ctx: Context, file: discord.Attachment, access: Access, defaults: records.Defaults
    ) -> Found:
        content = await ctx.download(file)
        if is_report(content):
            raise Refusal("report-is-not-a-record")
        record = await asyncio.to_thread(records.read_record, content, defaults)
        state, history = await asyncio.to_thread(records.resume, record, self.bot.referee.dice)
        ships = await self.bot.hangar.items(access, "ship")
        return Found(record, state, history, openings.from_file(game_of(record.rules), state, ships, access))

    async def _from_name(
        self, ctx: Context, typed: str, access: Access, defaults: records.Defaults, language: catalog.Language
    ) -> Found:
        hangar = await self.bot.hangar.items(access)
        found = _find_scenario(typed, [item for item in hangar if item.kind == "encounter"], ctx.t.language)
        if isinstance(found, str):
            record = records.bundled_record(found, language, defaults)
            return Found(record, record.start, [], openings.Opening())
        record, opening = openings.from_encounter(found, hangar, access, defaults)
        return Found(record, record.start, [], opening)

    @app_commands.command(extras={"group": "battle"})
    @app_commands.autocomplete(name=suggestions.kept("encounter"))
    @with_battle
    async def save(self, locked: LockedBattle[State], name: str, replace: bool = False) -> None:
        await self._save(locked, name, replace=replace)

    @control("save")
    @with_battle
    async def saved_from_form(self, locked: LockedBattle[State]) -> None:
        await self._save(locked, locked.ctx.fields.get("name", ""), replace=False)

    async def _save(self, locked: LockedBattle[State], typed: str, *, replace: bool) -> None:
        locked.require_gm()
        ctx = locked.ctx
        rules = locked.battle.rules
        state = locked.view.state
        if state.begun:
            raise Refusal("save-before-begin")
        name = read_name(typed)
        defaults = (await self.bot.servers.settings(ctx.guild)).defaults
        body = records.write_scenario(rules, state.model_copy(update={"name": name}), defaults)
        item = Item("encounter", name, rules.system, ctx.user, body)
        await self.bot.hangar.put(await self.access(ctx), [item], replace=replace)
        await ctx.reply_privately(notice(ctx.t("encounter-saved", name=name), Tone.GOOD))


async def setup(bot: Cannonade) -> None:
    await bot.add_cog(Starting(bot))
