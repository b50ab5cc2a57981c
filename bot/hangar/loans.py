"""Campaign ships in a battle of any game. A game without a campaign borrows none."""

from collections.abc import Sequence

from bot.games.campaign import Campaign
from bot.games.game import Game
from bot.games.registry import game_of
from data.store.hangar import Access, Item
from data.store.journal import StoredBattle
from rules.game import S
from rules.refusal import Refusal


def campaign_of(game: Game[S]) -> Campaign[S]:
    if game.campaign is None:
        raise Refusal("no-campaign-ships")
    return game.campaign


def ships_to_borrow(game: Game[S], hangar: Sequence[Item], access: Access) -> list[Item]:
    """The campaign ships that this user may risk in a battle."""
    ships = [item for item in hangar if item.kind == "ship" and item.system == game.rules.system]
    return [item for item in ships if access.may_change(item) or campaign_of(game).flown_by(item, access.user)]


def borrowed(battle: StoredBattle[S]) -> frozenset[str]:
    campaign = game_of(battle.rules).campaign
    return campaign.borrowed(battle.state) if campaign else frozenset()


def returned(battle: StoredBattle[S]) -> list[Item]:
    """A battle that never began has changed nothing."""
    campaign = game_of(battle.rules).campaign
    return campaign.returned(battle.state) if campaign and battle.state.begun else []
