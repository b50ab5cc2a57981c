"""`/battle start` and `/battle save`: from a scenario, a saved encounter or a file, and back into the hangar."""

import asyncio
import json
from collections.abc import Iterable
from typing import Literal

import discord
from discord import app_commands
from pydantic import TypeAdapter

from bot.client import Cannonade
from bot.games.registry import GAMES, game_of
from bot.hangar.access import qualified
from bot.hangar.loans import ships_to_borrow
from bot.interactions.context import Context
from bot.play.locked_battle import LockedBattle
from bot.ui.cards import Tone, notice
from bot.ui.markup import escape
from cogs import suggestions
from cogs.suggestions import Suggestion
from cogs.wiring import Cog, control, with_battle, with_context
from data import catalog, records
from data.files.documents import Document
from data.files.validation import validate
from data.store.hangar import Item
from data.store.journal import StoredBattle
from data.store.seating import Arrangements
from rules.game import Name, State
from rules.names import fold, listed, pick
from rules.refusal import Refusal
from rules.systems import DEFAULT_SYSTEM

NAME = TypeAdapter[str](Name)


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
        bot = self.bot
        settings = await self.bot.servers.settings(ctx.guild)
        arrangements = Arrangements(
            gms=[ctx.user], language=language or settings.language or ctx.t.language, pings=settings.pings
        )
        history: list[records.Played] = []
        copies: frozenset[str] = frozenset()
        if file:
            record = await asyncio.to_thread(records.read_record, await ctx.download(file), settings.defaults)
            state, history = await asyncio.to_thread(records.resume, record, bot.referee.dice)
            # An old file must not write its damage over a campaign ship.
            if campaign := game_of(record.rules).campaign:
                copies = campaign.borrowed(state)
                campaign.relaunch(state, [], [])
        else:
            record = await self._prepared(ctx, scenario or DEFAULT_SYSTEM, arrangements, settings.defaults)
            state = record.start
        battle = StoredBattle(0, ctx.guild, ctx.channel, record.rules, arrangements, state)
        await bot.referee.open(ctx, battle, record.start if history else state, history)
        if copies:
            await ctx.reply_privately(notice(ctx.t("resumed-with-copies", ships=listed(sorted(copies))), Tone.BAD))

    async def _prepared(
        self, ctx: Context, typed: str, arrangements: Arrangements, defaults: records.Defaults
    ) -> records.Record[State]:
        access = await self.access(ctx)
        hangar = await self.bot.hangar.items(access)
        found = _find_scenario(typed, [item for item in hangar if item.kind == "encounter"], ctx.t.language)
        if isinstance(found, str):
            return records.bundled_record(found, arrangements.language, defaults)
        record = records.record_from(Document(json.loads(found.body)), defaults)
        game = GAMES[found.system]
        if game.campaign:
            game.campaign.relaunch(record.start, ships_to_borrow(game, hangar, access), hangar)
        return record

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
        name = validate(NAME, typed)
        defaults = (await self.bot.servers.settings(ctx.guild)).defaults
        body = records.write_scenario(rules, state.model_copy(update={"name": name}), defaults)
        item = Item("encounter", name, rules.system, ctx.user, private=True, body=body)
        await self.bot.hangar.put(await self.access(ctx), [item], replace=replace)
        await ctx.reply_privately(notice(ctx.t("encounter-saved", name=name), Tone.GOOD))


async def setup(bot: Cannonade) -> None:
    await bot.add_cog(Starting(bot))
