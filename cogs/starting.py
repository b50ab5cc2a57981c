"""`/battle start` and `/battle save`: from a scenario, a saved encounter or a file, and back into the hangar."""

import asyncio
import json
from collections.abc import Iterable
from typing import Any, Literal

import discord
from discord import app_commands

from bot.client import Cannonade
from bot.games.registry import GAMES
from bot.hangar.access import qualified
from bot.hangar.ship_sources import campaign_ships
from bot.interactions.context import Call
from bot.play.locked_battle import Sitting
from bot.ui.cards import Tone, notice
from bot.ui.markup import escape
from cogs import suggestions
from cogs.suggestions import Suggestion
from cogs.wiring import Cog, answered, control, seated
from data import catalog, records
from data.files.documents import Document
from data.files.validation import validate
from data.store.hangar import Item
from data.store.journal import Battle
from data.store.seating import Seating
from rules.game import Name
from rules.names import fold, listed, pick
from rules.refusal import Refusal

EMPTY_LOBBY = "star-heroes"


@suggestions.completer
async def scenarios(interaction: discord.Interaction) -> Iterable[Suggestion]:
    t, (_, saved) = suggestions.text_for(interaction), await suggestions.hangar_of(interaction, "encounter")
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
    @answered
    async def start(
        self,
        call: Call,
        scenario: str | None = None,
        file: discord.Attachment | None = None,
        language: Literal["en", "ja"] | None = None,
    ) -> None:
        if scenario and file:
            raise Refusal("scenario-or-file")
        bot, settings = self.bot, await self.bot.servers.settings(call.guild)
        seating = Seating(
            gms=[call.user], language=language or settings.language or call.t.language, pings=settings.pings
        )
        history: list[records.Played] = []
        copies: frozenset[str] = frozenset()
        if file:
            record = await asyncio.to_thread(records.read_record, await call.download(file), settings.defaults)
            state, history = await asyncio.to_thread(records.resume, record, bot.referee.dice)
            # An old file must not write its damage over a campaign ship.
            game = GAMES[record.rules.system]
            copies = game.borrowed(state)
            game.relaunch(state, [])
        else:
            record = await self._prepared(call, scenario or EMPTY_LOBBY, seating, settings.defaults)
            state = record.start
        battle = Battle(0, call.guild, call.channel, record.rules, seating, state)
        async with bot.referee.lock(call.channel):
            await bot.referee.open(call, battle, record.start if history else state, history)
        if copies:
            await call.tell(notice(call.t("resumed-with-copies", ships=listed(sorted(copies))), Tone.BAD))

    async def _prepared(
        self, call: Call, typed: str, seating: Seating, defaults: records.Defaults
    ) -> records.Record[Any]:
        keeper = await self.keeper(call)
        hangar = await self.bot.hangar.items(keeper)
        found = _find_scenario(typed, [item for item in hangar if item.kind == "encounter"], call.t.language)
        if isinstance(found, str):
            return records.bundled_record(found, seating.language, defaults)
        record, game = records.record_from(Document(json.loads(found.body)), defaults), GAMES[found.system]
        game.relaunch(record.start, [game.launch(item, hangar) for item in campaign_ships(game, hangar, keeper)])
        return record

    @app_commands.command(extras={"group": "battle"})
    @app_commands.autocomplete(name=suggestions.kept("encounter"))
    @seated
    async def save(self, sitting: Sitting[Any], name: str, replace: bool = False) -> None:
        await self._save(sitting, name, replace=replace)

    @control("save")
    @seated
    async def saved_from_form(self, sitting: Sitting[Any]) -> None:
        await self._save(sitting, sitting.call.fields.get("name", ""), replace=False)

    async def _save(self, sitting: Sitting[Any], typed: str, *, replace: bool) -> None:
        sitting.require_gm()
        call, rules, state = sitting.call, sitting.battle.rules, sitting.scene.state
        if state.begun:
            raise Refusal("save-before-begin")
        name: str = validate(Name, typed)
        defaults = (await self.bot.servers.settings(call.guild)).defaults
        body = records.write_scenario(rules, state.model_copy(update={"name": name}), defaults)
        item = Item("encounter", name, rules.system, call.user, private=True, body=body)
        await self.bot.hangar.put(await self.keeper(call), [item], replace=replace)
        await call.tell(notice(call.t("encounter-saved", name=name), Tone.GOOD))


async def setup(bot: Cannonade) -> None:
    await bot.add_cog(Starting(bot))
