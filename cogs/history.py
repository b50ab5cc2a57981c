"""Looking back and ahead: `/battle log`, `/battle export` and `/battle forecast`. None of them holds up play."""

import asyncio
from typing import Literal

from discord import app_commands

from bot.client import Cannonade
from bot.forecast.cards import forecast_cards
from bot.interactions.context import Context
from bot.screens import battle_report, story
from bot.ui.cards import MAX_UPLOAD_BYTES, Message, attached
from bot.ui.viewpoint import actor_in
from cogs import earlier
from cogs.wiring import Cog, control, with_context
from data import records
from data.files.encoding import require_small
from data.store.journal import StoredBattle
from rules.forecast import require_playable
from rules.game import State

LAST_PAGE = 0


class History(Cog):
    async def _battle(self, ctx: Context, typed: str | None) -> StoredBattle[State]:
        wanted = ctx.control.battle if ctx.control else await earlier.battle_id(ctx.interaction, typed)
        return await self.bot.referee.load(ctx.channel, ended_too=True, battle_id=wanted)

    @app_commands.command(extras={"group": "battle"})
    @app_commands.autocomplete(battle=earlier.battles)
    @with_context
    async def log(
        self, ctx: Context, page: app_commands.Range[int, 1] | None = None, battle: str | None = None
    ) -> None:
        await self._show_log(ctx, await self._battle(ctx, battle), page or LAST_PAGE)

    @control("log")
    @with_context
    async def log_turned(self, ctx: Context, page: int) -> None:
        await self._show_log(ctx, await self._battle(ctx, None), page)

    async def _show_log(self, ctx: Context, battle: StoredBattle[State], page: int) -> None:
        entries = await self.bot.journal.entries(battle)
        viewer = actor_in(battle, ctx.user)
        await ctx.show(await asyncio.to_thread(battle_report.log_page, battle, entries, viewer, ctx.t, page))

    @app_commands.command(extras={"group": "battle"})
    @app_commands.rename(kind="format", typed="battle")
    @app_commands.autocomplete(typed=earlier.battles)
    @with_context
    async def export(
        self, ctx: Context, kind: Literal["record", "report"] = "record", typed: str | None = None
    ) -> None:
        battle = await self._battle(ctx, typed)
        entries = await self.bot.journal.entries(battle)
        if kind == "report":
            name = f"battle-{battle.id}.md"
            content = (await asyncio.to_thread(story.markdown, battle, entries)).encode()
        else:
            record = (await self.bot.journal.record(battle, entries)).seen_by(actor_in(battle, ctx.user))
            name = f"battle-{battle.id}.json"
            content = await asyncio.to_thread(records.write_record, record)
        require_small(len(content), MAX_UPLOAD_BYTES)
        await ctx.reply_privately(attached(ctx.t(f"exported-{kind}"), {name: content}))

    @app_commands.command(extras={"group": "battle"})
    @with_context
    async def forecast(self, ctx: Context) -> None:
        await self._forecast(ctx)

    @control("forecast")
    @with_context
    async def forecast_pressed(self, ctx: Context) -> None:
        await self._forecast(ctx)

    async def _forecast(self, ctx: Context) -> None:
        async with self.lock_any_battle(ctx) as locked:
            locked.require_gm()
            rules = locked.battle.rules
            state = locked.view.state
        require_playable(rules, state, self.bot.referee.dice)
        ctx.defer(thinking=True)
        forecast = await self.bot.forecast_runner.forecast(ctx.user, rules, state)
        await ctx.reply_privately(Message(forecast_cards(forecast, rules.system, ctx.t)))


async def setup(bot: Cannonade) -> None:
    await bot.add_cog(History(bot))
