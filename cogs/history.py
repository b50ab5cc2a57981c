"""Looking back and ahead: `/battle log`, `/battle export` and `/battle forecast`. None of them holds up play."""

import asyncio
from typing import Any, Literal

from discord import app_commands

from bot.client import Cannonade
from bot.forecast.cards import forecast_cards
from bot.interactions.context import Call
from bot.screens import battle_report
from bot.ui.cards import MAX_UPLOAD_BYTES, Message, attached
from bot.ui.translations import text_in
from bot.ui.viewpoint import actor_in
from cogs.wiring import Cog, answered, control
from data import records
from data.files.encoding import require_small
from data.store.journal import Battle
from rules.forecast import require_playable
from rules.refusal import Refusal

LAST_PAGE = 0


class History(Cog):
    async def _battle(self, call: Call, *, ended_too: bool = True) -> Battle[Any]:
        battle = await self.bot.referee.load(call.channel, ended_too=ended_too)
        if call.control and call.control.battle != battle.id:
            raise Refusal("old-battle")
        return battle

    @app_commands.command(extras={"group": "battle"})
    @answered
    async def log(self, call: Call, page: app_commands.Range[int, 1] | None = None) -> None:
        await self._show_log(call, page or LAST_PAGE)

    @control("log")
    @answered
    async def log_turned(self, call: Call, page: int) -> None:
        await self._show_log(call, page)

    async def _show_log(self, call: Call, page: int) -> None:
        battle = await self._battle(call)
        entries, viewer = await self.bot.journal.entries(battle), actor_in(battle, call.user)
        await call.show(await asyncio.to_thread(battle_report.log_page, battle, entries, viewer, call.t, page))

    @app_commands.command(extras={"group": "battle"})
    @app_commands.rename(kind="format")
    @answered
    async def export(self, call: Call, kind: Literal["record", "report"] = "record") -> None:
        battle = await self._battle(call)
        entries = await self.bot.journal.entries(battle)
        if kind == "report":
            written = await asyncio.to_thread(battle_report.markdown, battle, entries, text_in(battle.seating.language))
            name, content = f"battle-{battle.id}.md", written.encode()
        else:
            record = (await self.bot.journal.record(battle, entries)).seen_by(actor_in(battle, call.user))
            name, content = f"battle-{battle.id}.json", await asyncio.to_thread(records.write_record, record)
        require_small(len(content), MAX_UPLOAD_BYTES)
        await call.tell(attached(call.t(f"exported-{kind}"), {name: content}))

    @app_commands.command(extras={"group": "battle"})
    @answered
    async def forecast(self, call: Call) -> None:
        await self._forecast(call)

    @control("forecast")
    @answered
    async def forecast_pressed(self, call: Call) -> None:
        await self._forecast(call)

    async def _forecast(self, call: Call) -> None:
        battle = await self._battle(call, ended_too=False)
        actor, rules = actor_in(battle, call.user), battle.rules
        if not actor.gm:
            raise Refusal("gm-only")
        state = rules.seen_by(battle.state, actor)
        require_playable(rules, state, self.bot.referee.dice)
        call.defer(thinking=True)
        forecast = await self.bot.forecaster.forecast(call.user, rules, state)
        await call.tell(Message(forecast_cards(forecast, rules.system, call.t)))


async def setup(bot: Cannonade) -> None:
    await bot.add_cog(History(bot))
