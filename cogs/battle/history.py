"""Looking back and ahead: `/battle log`, `/battle export` and `/battle forecast`. None of them holds up play."""

from typing import Literal

from discord import app_commands

from bot.games.registry import game_of
from bot.hangar.items import pressed_item
from bot.interactions.context import Context
from bot.play.locked_battle import AnyBattle
from bot.screens import story
from bot.screens.forecast import forecast_cards, progress
from bot.screens.log import LAST, details, log_page
from bot.screens.replay.page import of_a_battle, of_a_campaign
from bot.ui.cards import Message, attached
from bot.ui.viewpoint import actor_in
from cogs import autocomplete
from cogs.wiring import Cog, control, with_battle, with_context, with_files
from data.files.encoding import MAX_FILE_BYTES
from data.lanes import FILES, PLAY
from data.store.battles import StoredBattle
from rules.forecast import require_playable
from rules.game import State
from rules.refusal import Refusal


class History(Cog):
    async def _battle(self, ctx: Context, typed: str | None) -> StoredBattle[State]:
        return await autocomplete.load_battle(ctx.interaction, str(ctx.control.battle) if ctx.control else typed)

    @app_commands.command(extras={"group": "battle"})
    @app_commands.autocomplete(battle=autocomplete.battles)
    @with_context
    async def log(
        self, ctx: Context, page: app_commands.Range[int, 1] | None = None, battle: str | None = None
    ) -> None:
        await self._show_log(ctx, await self._battle(ctx, battle), page or LAST)

    @control("log")
    @with_context
    async def log_turned(self, ctx: Context, page: int, part: int = 0) -> None:
        await self._show_log(ctx, await self._battle(ctx, None), page, part)

    async def _show_log(self, ctx: Context, battle: StoredBattle[State], page: int, part: int = 0) -> None:
        history = self.bot.journal.history(battle)
        await ctx.show(await FILES.run(log_page, history, actor_in(battle, ctx.user), ctx.t, page, part))

    @control("details")
    @with_battle
    async def details_pressed(self, locked: AnyBattle, page: int = 1, row: int = 0) -> None:
        last = await self.bot.journal.last_shown(locked.battle, row)
        await locked.show(lambda: details(locked.battle, locked.view, last, page))

    @app_commands.command(extras={"group": "battle"})
    @app_commands.rename(kind="format", typed="battle")
    @app_commands.autocomplete(typed=autocomplete.battles)
    @with_files
    async def export(
        self, ctx: Context, kind: Literal["record", "report", "html"] = "record", typed: str | None = None
    ) -> None:
        battle = await self._battle(ctx, typed)
        history = self.bot.journal.history(battle)
        if kind == "html":
            await self._send_replay(ctx, battle)
        elif kind == "report":
            files = await FILES.run(story.files, history)
            if max(map(len, files.values())) > MAX_FILE_BYTES:
                raise Refusal("story-too-long")
            await ctx.reply_privately(attached(ctx.t("exported-report"), files))
        else:
            written = await FILES.run(history.written, actor_in(battle, ctx.user))
            line = ctx.t("exported-record" if written.whole else "exported-present")
            message = attached(line, {f"battle-{battle.id}.json": written.content})
            seen = battle.rules.seen_by(battle.state, actor_in(battle, ctx.user)).state
            message.cards[0].lines += game_of(battle.rules).left_out(seen, ctx.t)
            await ctx.reply_privately(message)

    @control("replay")
    @with_files
    async def replay_pressed(self, ctx: Context) -> None:
        await self._send_replay(ctx, await self._battle(ctx, None))

    async def _send_replay(self, ctx: Context, battle: StoredBattle[State]) -> None:
        ctx.defer(thinking=True)
        content = await FILES.run(of_a_battle, self.bot.journal.history(battle))
        await ctx.reply_privately(attached(ctx.t("exported-replay"), {f"battle-{battle.id}.html": content}))

    @control("ships-story")
    @with_files
    async def ships_story_pressed(self, ctx: Context, wanted: str) -> None:
        """A campaign ship's battles, the oldest first."""
        ctx.defer(thinking=True)
        ship = pressed_item(wanted, await self.bot.hangar.items(await self.access(ctx), "ship"))
        listed = await autocomplete.battles_of_ship(ctx.interaction, ship.id)
        if not listed:
            raise Refusal("no-battles-yet")
        journal = self.bot.journal
        histories = [journal.history(await journal.by_id(battle.id)) for battle in listed]
        content = await FILES.run(of_a_campaign, ship.name, histories)
        await ctx.reply_privately(attached(ctx.t("exported-replay"), {"campaign.html": content}))

    @app_commands.command(extras={"group": "battle"})
    @control("forecast")
    @with_context
    async def forecast(self, ctx: Context) -> None:
        async with self.lock_any_battle(ctx) as locked:
            locked.require_gm()
            rules = locked.battle.rules
            state = locked.view.state
        await PLAY.run(require_playable, rules, state, self.bot.referee.dice)
        ctx.defer(thinking=True)
        forecast = await self.bot.forecast_runner.forecast(
            ctx.user, rules, state, lambda so_far, share: ctx.show_progress(progress(so_far, share, ctx.t))
        )
        await ctx.reply_privately(Message(forecast_cards(forecast, rules.system, ctx.t)))
