"""Looking back and ahead: `/battle log`, `/battle export` and `/battle forecast`. None of them holds up play."""

import asyncio
from typing import Literal

from discord import app_commands

from bot.client import Cannonade
from bot.forecast.cards import forecast_cards
from bot.interactions.context import Context
from bot.screens import battle_report
from bot.ui.cards import MAX_UPLOAD_BYTES, Message, attached
from bot.ui.translations import translations_in
from bot.ui.viewpoint import actor_in
from cogs.wiring import Cog, control, with_context
from data import records
from data.files.encoding import require_small
from data.store.journal import StoredBattle
from rules.forecast import require_playable
from rules.game import State
from rules.refusal import Refusal

LAST_PAGE = 0


class History(Cog):
    async def _battle(self, ctx: Context, *, ended_too: bool = True) -> StoredBattle[State]:
        battle = await self.bot.referee.load(ctx.channel, ended_too=ended_too)
        if ctx.control and ctx.control.battle != battle.id:
            raise Refusal("old-battle")
        return battle

    @app_commands.command(extras={"group": "battle"})
    @with_context
    async def log(self, ctx: Context, page: app_commands.Range[int, 1] | None = None) -> None:
        await self._show_log(ctx, page or LAST_PAGE)

    @control("log")
    @with_context
    async def log_turned(self, ctx: Context, page: int) -> None:
        await self._show_log(ctx, page)

    async def _show_log(self, ctx: Context, page: int) -> None:
        battle = await self._battle(ctx)
        entries = await self.bot.journal.entries(battle)
        viewer = actor_in(battle, ctx.user)
        await ctx.show(await asyncio.to_thread(battle_report.log_page, battle, entries, viewer, ctx.t, page))

    @app_commands.command(extras={"group": "battle"})
    @app_commands.rename(kind="format")
    @with_context
    async def export(self, ctx: Context, kind: Literal["record", "report"] = "record") -> None:
        battle = await self._battle(ctx)
        entries = await self.bot.journal.entries(battle)
        if kind == "report":
            written = await asyncio.to_thread(
                battle_report.markdown, battle, entries, translations_in(battle.arrangements.language)
            )
            name = f"battle-{battle.id}.md"
            content = written.encode()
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
        battle = await self._battle(ctx, ended_too=False)
        actor = actor_in(battle, ctx.user)
        rules = battle.rules
        if not actor.gm:
            raise Refusal("gm-only")
        state = rules.seen_by(battle.state, actor)
        require_playable(rules, state, self.bot.referee.dice)
        ctx.defer(thinking=True)
        forecast = await self.bot.forecast_runner.forecast(ctx.user, rules, state)
        await ctx.reply_privately(Message(forecast_cards(forecast, rules.system, ctx.t)))


async def setup(bot: Cannonade) -> None:
    await bot.add_cog(History(bot))
