"""The three buttons of the welcome and of `/help`. In a channel that has a battle, each leads to that one."""

from collections.abc import Callable, Sequence

from bot.interactions.context import Context
from bot.play.locked_battle import LockedBattle
from bot.ui.cards import Tone, notice
from cogs.battle.opening import FIRST_BATTLE, load_scenario, open_battle
from cogs.wiring import Cog, control, with_context
from data.records import TableSettings
from data.store.arrangements import Arrangements
from rules.game import Action, State
from rules.refusal import Refusal
from rules.solomon import actions as solomon
from rules.star_heroes import actions as star_heroes
from rules.star_heroes.crews import next_seat
from rules.star_heroes.state import Battle
from rules.systems import DEFAULT_SYSTEM

FIRST_NIGHT = "vella-lavella"
"""Its designer's introductory battle, in which both sides see every ship."""

FirstSteps = Callable[[State], Sequence[Action]]


def _seating(state: State, user: int) -> list[Action]:
    return [seat] if isinstance(state, Battle) and (seat := next_seat(state, user)) else []


class QuickStart(Cog):
    @control("play-now")
    @with_context
    async def adventure_pressed(self, ctx: Context) -> None:
        """Nobody rolls for detection, so the Skylark's initiative gives the newcomer the first shot."""
        begin = star_heroes.Begin(detection="none")
        await self._start(ctx, FIRST_BATTLE, lambda lobby: [*_seating(lobby, ctx.user), begin], joins=True)

    @control("play-night")
    @with_context
    async def night_pressed(self, ctx: Context) -> None:
        join = solomon.Join(player=ctx.user, name=ctx.name, side="japan")
        await self._start(ctx, FIRST_NIGHT, lambda _: [join, solomon.SetAutopilot(side="allies"), solomon.Begin()])

    @control("play-gm")
    @with_context
    async def gm_pressed(self, ctx: Context) -> None:
        await self._start(ctx, DEFAULT_SYSTEM, lambda _: [])

    async def _start(self, ctx: Context, scenario: str, steps_for: FirstSteps, *, joins: bool = False) -> None:
        if not await self._open(ctx, scenario, steps_for):
            await self._lead_to_the_battle(ctx, joins=joins)

    async def _open(self, ctx: Context, scenario: str, steps_for: FirstSteps) -> bool:
        """False if the channel has a battle, which somebody may have opened a moment ago."""
        if await self.bot.journal.load(ctx.channel):
            return False
        server = await self.bot.servers.settings(ctx.guild)
        arrangements = Arrangements.opening(
            ctx.user, server.language or ctx.t.language, TableSettings(pings=server.pings)
        )
        found = await load_scenario(self.bot, await self.access(ctx), scenario, arrangements.language)
        first = steps_for(found.state)
        arrangements.teaches = bool(first)
        try:
            await open_battle(self.bot, ctx, found, arrangements, first=first)
        except Refusal as refusal:
            if refusal.code != "battle-here-already":
                raise
            return False
        return True

    async def _lead_to_the_battle(self, ctx: Context, *, joins: bool) -> None:
        async with self.bot.referee.locked(ctx.channel) as battle:
            locked = LockedBattle[State, Action](ctx, battle, self.bot.referee)
            if joins and battle.state.under_way and (seating := _seating(battle.state, ctx.user)):
                await locked.submit(*seating)
                return
            await locked.referee.status(ctx, battle)
            if ctx.user in battle.arrangements.gms:
                end = locked.view.button("end", any_turn=True)
                await ctx.reply_privately(notice(ctx.t("your-battle-is-here"), Tone.BOARD, [end]))
            else:
                await ctx.reply_privately(notice(ctx.t("a-battle-is-here"), Tone.BOARD))
