"""Until it begins, a battle has its characters and skills as the hangar has them."""

from bot.games.registry import game_of
from bot.play.pending_result import PendingResult
from data.lanes import PLAY
from data.store.battles import Change, StoredBattle
from data.store.hangar import Hangar
from data.store.journal import Journal
from rules.dice.source import ListedDice
from rules.game import S


def is_empty(battle: StoredBattle[S]) -> bool:
    return not (battle.state.begun or game_of(battle.rules).ships(battle.state))


async def refresh_lobby(journal: Journal, hangar: Hangar, battle: StoredBattle[S]) -> bool:
    """For a battle that is locked. It takes them in steps, so that its record replays alone. True if any changed."""
    campaign = game_of(battle.rules).campaign
    if battle.state.begun or battle.ended or not (campaign and campaign.follows_the_hangar(battle.state)):
        return False
    people = await hangar.unfiltered(battle.guild, "character", "skill")
    result = PendingResult(battle, ListedDice())

    def take_them() -> None:
        for step in campaign.refreshing(battle.state, people):
            result.add(step)

    await PLAY.run(take_them)
    if result.steps:
        await journal.commit(battle, Change(0, None, result.steps, [], battle.depth, loud=False))
    return bool(result.steps)
