"""Talk and rolls on their way into the journal. They move neither the board nor the clock."""

from bot.interactions.context import Context
from data.records import MAX_TALK, Played, talk_length
from data.store.battles import Change, StoredBattle
from data.store.journal import Journal
from rules.game import S
from rules.refusal import Refusal


async def record_aside(journal: Journal, ctx: Context, battle: StoredBattle[S], played: Played) -> bool:
    """For a battle that is locked. False if its journal has no room for more."""
    arrangements = battle.arrangements
    if arrangements.is_double_click(ctx.user, ctx.click):
        raise Refusal("double-click")
    arrangements.names |= ctx.mentioned
    arrangements.meet(ctx.user, ctx.name)
    arrangements.note_click(ctx.user, ctx.click)
    arrangements.talked += talk_length(played.step)
    if arrangements.talked > MAX_TALK:
        return False
    change = Change(ctx.user, ctx.interaction.id, [played.step], played.events, battle.depth, loud=False, aside=True)
    await journal.commit(battle, change)
    return True
