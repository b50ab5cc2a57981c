"""The closing report's way on: Next battle and Play again. The same people go on, with the same settings."""

from bot.games.registry import game_of
from bot.hangar import loans
from bot.interactions.context import Context
from cogs.battle.opening import Found, find_scenario, load_scenario, offer_kept_twins, open_battle, own_empty_lobby
from cogs.wiring import Cog, control, with_context
from data.lanes import FILES, PLAY
from data.records import MOST_GMS
from data.store.arrangements import Arrangements
from data.store.battles import StoredBattle
from data.store.hangar import Access
from data.store.history import History
from rules.game import State
from rules.refusal import Refusal
from rules.star_heroes.state import Battle


def _arrangements(last: StoredBattle[State], user: int) -> Arrangements:
    """A GM stays the GM, whoever asks. Without one, whoever asks is among those who may end it."""
    before = last.arrangements
    arrangements = Arrangements.opening(user, before.language, before.settings)
    arrangements.gms = before.gms if last.state.has_gm else list(dict.fromkeys([user, *before.gms]))[:MOST_GMS]
    arrangements.teaches = before.teaches
    arrangements.taught = before.taught
    return arrangements


def _unbegun(lobby: State) -> State:
    if lobby.begun:
        raise Refusal("cannot-try-again")
    return lobby


def _rematch(history: History[State], *, swap: bool) -> Found:
    last = history.battle
    lobby = game_of(last.rules).rematch(_unbegun(history.lobby()), last.state, swap=swap)
    return Found(last.rules, lobby, lobby, [], loans.Opening())


class Sequel(Cog):
    async def _last(self, ctx: Context, *, players_too: bool) -> StoredBattle[State]:
        last = await self.bot.referee.load(ctx.channel, battle_id=ctx.control.battle if ctx.control else 0)
        gms = last.arrangements.gms
        if ctx.user not in gms and last.state.has_gm and not (players_too and gms and last.state.begun):
            raise Refusal("gm-only")
        if ctx.user not in {*gms, *game_of(last.rules).players(last.state)}:
            raise Refusal("not-of-this-crew")
        if await self.bot.journal.load_if_readable(ctx.channel) and not await own_empty_lobby(self.bot, ctx):
            raise Refusal("battle-here-already")
        return last

    async def _bring_along(self, last: StoredBattle[State], found: Found, access: Access, *, again: bool) -> None:
        if isinstance(found.state, Battle):
            hangar = await self.bot.hangar.unfiltered(last.guild, "ship", "character", "skill")
            found.opening.borrowed = await PLAY.run(loans.bring_along, last, found.state, hangar, access, again=again)

    @control("next-battle")
    @with_context
    async def next_pressed(self, ctx: Context) -> None:
        last = await self._last(ctx, players_too=False)
        access = await self.access(ctx)
        language = last.arrangements.language
        saved = await self.bot.hangar.items(access, "encounter")
        scenario = find_scenario(loans.starships(last.state).next or "", saved, ctx.user, language)
        found = await load_scenario(self.bot, access, scenario, language)
        await self._bring_along(last, found, access, again=False)
        battle = await open_battle(self.bot, ctx, found, _arrangements(last, ctx.user))
        await offer_kept_twins(self.bot, ctx, battle, access)

    @control("play-again", "try-again")
    @with_context
    async def again_pressed(self, ctx: Context, swap: int = 0) -> None:
        """A rematch leaves the hangar alone. A lobby that never began, or a story that is not won yet, still counts."""
        last = await self._last(ctx, players_too=True)
        state = last.state
        history = self.bot.journal.history(last)
        access = await self.access(ctx)
        arrangements = _arrangements(last, ctx.user)
        arrangements.rematch_of = last.arrangements.rematch_of
        if isinstance(state, Battle) and state.no_gm and not state.won:
            start = _unbegun(await PLAY.run(history.start))
            found = Found(last.rules, start, start, [], loans.Opening())
            await self._bring_along(last, found, access, again=True)
        elif isinstance(state, Battle) and not state.begun:
            ships = await self.bot.hangar.items(access, "ship")
            found = Found(last.rules, state, state, [], await PLAY.run(loans.from_file, state, ships, access))
        else:
            found = await FILES.run(_rematch, history, swap=bool(swap))
            if isinstance(state, Battle) and not last.arrangements.rematch:
                arrangements.rematch_of = last.id
        await open_battle(self.bot, ctx, found._replace(settings=last.arrangements.settings), arrangements)
