"""Until it begins, a battle has its characters and skills as the hangar has them."""

from bot.games.registry import game_of
from bot.hangar.characters import roster_of
from bot.play.pending_result import PendingResult
from data.lanes import PLAY
from data.store.battles import Change, StoredBattle
from data.store.hangar import Hangar
from data.store.journal import Journal
from rules.dice.source import ListedDice
from rules.game import S
from rules.star_heroes.roster import may_follow_the_hangar
from rules.star_heroes.state import Battle as Starships


def is_empty(battle: StoredBattle[S]) -> bool:
    return not (battle.state.begun or game_of(battle.rules).ships(battle.state))


async def refresh_lobby(journal: Journal, hangar: Hangar, battle: StoredBattle[S]) -> bool:
    """For a battle that is locked. It takes them in steps, so that its record replays alone. True if any changed."""
    lobby = battle.state
    if lobby.begun or battle.ended or not (isinstance(lobby, Starships) and may_follow_the_hangar(lobby)):
        return False
    people = await hangar.unfiltered(battle.guild, "character", "skill")
    result = PendingResult(battle, ListedDice())

    def take_them() -> None:
        for step in roster_of(people).refreshing(lobby):
            result.add(step)

    await PLAY.run(take_them)
    if result.steps:
        await journal.commit(battle, Change(0, None, result.steps, [], battle.depth, loud=False))
    return bool(result.steps)
