"""Talk and rolls on their way into the journal. They move neither the board nor the clock."""

import json

from bot.interactions.context import Context
from data.records import Played
from data.store.battles import Change, StoredBattle
from data.store.journal import Journal
from rules.game import S
from rules.refusal import Refusal

MAX_TALK = 500_000
"""Characters of it in one battle's journal, which leaves its record small enough to be read back."""


async def record_aside(journal: Journal, ctx: Context, battle: StoredBattle[S], played: Played) -> bool:
    """For a battle that is locked. False if its journal has no room for more."""
    arrangements = battle.arrangements
    if arrangements.is_double_click(ctx.user, ctx.click):
        raise Refusal("double-click")
    arrangements.meet(ctx.user, ctx.name)
    arrangements.note_click(ctx.user, ctx.click)
    arrangements.talked += len(json.dumps(played.step, ensure_ascii=False))
    if arrangements.talked > MAX_TALK:
        return False
    change = Change(ctx.user, ctx.interaction.id, [played.step], played.events, battle.depth, loud=False, aside=True)
    await journal.commit(battle, change)
    return True
