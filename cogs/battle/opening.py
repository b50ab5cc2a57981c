"""What every way of opening a battle shares: finding its scenario, and putting it into the channel."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.app.client import Cannonade
from bot.games.registry import game_of
from bot.hangar import loans
from bot.hangar.items import qualified
from bot.interactions.context import Context
from bot.play.referee import is_empty
from bot.screens.hangar_cards import twins_offer
from bot.ui.cards import Tone, notice, paragraph
from bot.ui.markup import plain
from bot.ui.translations import translations_in
from data import catalog, records
from data.catalog import Language
from data.lanes import PLAY
from data.store.arrangements import Arrangements
from data.store.battles import Passage, StoredBattle
from data.store.hangar import Access, Item
from rules.game import Action, Rules, State
from rules.names import fold, listed, pick
from rules.refusal import Refusal
from rules.star_heroes.state import Battle

FIRST_BATTLE = "adventure-1"


def find_scenario(typed: str, saved: list[Item], user: int, language: Language) -> Item | str:
    """A saved encounter, or the id of a bundled scenario.

    A bundled id always means the bundled one, and so does its name, unless the user has saved their own under it.
    """
    if typed in catalog.scenario_ids():
        return typed
    for item in saved:
        if typed == qualified(item) or (fold(typed) == fold(item.name) and item.owner == user):
            return item
    for scenario_id in catalog.scenario_ids():
        if fold(typed) in map(fold, catalog.scenario(scenario_id).names.values()):
            return scenario_id
    choices: list[tuple[str, Item | str]] = [(item.name, item) for item in saved]
    for scenario_id in catalog.scenario_ids():
        names = catalog.scenario(scenario_id).names
        choices += [(name, scenario_id) for name in (names[language], scenario_id, *names.values())]
    return pick(typed, choices, "scenario")


class Found(NamedTuple):
    rules: Rules[State]
    start: State
    state: State
    """Where the battle opens."""
    history: list[Passage]
    opening: loans.Opening
    settings: records.TableSettings | None = None
    talked: int = 0
    remarks: Sequence[str] = ()
    teaches: bool = False


def _bundled(scenario_id: str, language: Language, defaults: records.Defaults) -> records.Record[State]:
    """Only a server's own tables can make one unplayable."""
    try:
        return records.bundled_record(scenario_id, language, defaults)
    except Refusal as refusal:
        raise Refusal("tables-break-scenario", cause=plain(translations_in(language).refusal(refusal))) from None


def _from_scenario(
    scenario: Item | str, hangar: Sequence[Item], access: Access, defaults: records.Defaults, language: Language
) -> Found:
    if isinstance(scenario, str):
        record = _bundled(scenario, language, defaults)
        opening = loans.Opening()
    else:
        record, opening = loans.from_encounter(scenario, hangar, access, defaults)
    return Found(
        record.rules, record.start, record.start, [], opening, record.settings, teaches=scenario == FIRST_BATTLE
    )


async def load_scenario(bot: Cannonade, access: Access, scenario: Item | str, language: Language) -> Found:
    defaults = (await bot.servers.settings(access.guild)).defaults
    hangar = [] if isinstance(scenario, str) else await bot.hangar.items(access, "ship", "character", "skill")
    return await PLAY.run(_from_scenario, scenario, hangar, access, defaults, language)


async def own_empty_lobby(bot: Cannonade, ctx: Context) -> StoredBattle[State] | None:
    battle = await bot.journal.load_if_readable(ctx.channel)
    return battle if battle and is_empty(battle) and ctx.user in battle.arrangements.gms else None


async def open_battle(
    bot: Cannonade,
    ctx: Context,
    found: Found,
    arrangements: Arrangements,
    *,
    of_copies: str = "opened-with-copies",
    first: Sequence[Action] = (),
) -> StoredBattle[State]:
    """The `first` steps are played before the channel sees anything."""
    if last := await bot.journal.load_if_readable(ctx.channel, ended_too=True):
        arrangements.names = last.arrangements.names  # A returning crew's players have yet to press anything.
    arrangements.talked = found.talked
    arrangements.teaches |= found.teaches
    arrangements.rematch = bool(arrangements.rematch_of or (found.settings and found.settings.rematch))
    if not (found.state.begun and arrangements.origin):
        arrangements.origin = ctx.interaction.id if isinstance(found.state, Battle) else 0
    start = found.start.model_copy(deep=True) if first else found.start
    battle = StoredBattle(0, ctx.guild, ctx.channel, found.rules, arrangements, found.state)
    await bot.referee.open(ctx, battle, start, found.history, found.opening.borrowed, first)
    if copies := found.opening.copies:
        await ctx.reply_privately(notice(ctx.t(of_copies, ships=listed(copies)), Tone.BAD))
    if remarks := [*found.remarks, *game_of(found.rules).left_out(found.state, ctx.t)]:
        await ctx.reply_privately(paragraph(remarks, Tone.BAD))
    return battle


async def offer_kept_twins(bot: Cannonade, ctx: Context, battle: StoredBattle[State], access: Access) -> None:
    if isinstance(battle.state, Battle) and battle.state.has_gm and not battle.state.begun:
        ships = await bot.hangar.items(access, "ship")
        if offer := await PLAY.run(twins_offer, battle, ships, access, ctx.t):
            await ctx.reply_privately(offer)
