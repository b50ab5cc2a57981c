"""Until it begins, a battle has its characters and skills as the hangar has them."""

from bot.games.registry import game_of
from bot.play.pending_result import PendingResult
from data.store.hangar import Hangar
from data.store.journal import Change, Journal, StoredBattle
from rules.dice.source import ListedDice
from rules.game import S


async def refresh_lobby(journal: Journal, hangar: Hangar, battle: StoredBattle[S]) -> bool:
    """For a battle that is locked. It takes them in steps, so that its record replays alone. True if any changed."""
    campaign = game_of(battle.rules).campaign
    if battle.state.begun or battle.ended or not (campaign and campaign.follows_the_hangar(battle.state)):
        return False
    people = await hangar.unfiltered(battle.guild, "character", "skill")
    result = PendingResult(battle, ListedDice())
    for step in campaign.refreshing(battle.state, people):
        result.add(step)
    if result.steps:
        await journal.commit(battle, Change(0, None, result.steps, [], battle.depth, loud=False))
    return bool(result.steps)
