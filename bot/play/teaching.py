"""Which line the board has for newcomers. Each game says when its lessons matter."""

from collections.abc import Sequence

from bot.games.registry import game_of
from data.store.battles import StoredBattle
from rules.game import PUBLIC, EventLike, S


def teach(battle: StoredBattle[S], events: Sequence[EventLike]) -> None:
    """One lesson for each message, from what the whole table sees, and none twice."""
    arrangements = battle.arrangements
    arrangements.lesson = ""
    if arrangements.teaches and battle.state.under_way:
        seen = battle.rules.seen_by(battle.state, PUBLIC).state
        lessons = game_of(battle.rules).lessons(seen, battle.rules.events_seen_by(battle.state, events, PUBLIC))
        if lesson := next((one for one in lessons if one not in arrangements.taught), ""):
            arrangements.lesson = lesson
            arrangements.taught.append(lesson)
