"""Star Heroes' campaign ships, between the hangar's items and the rules."""

from collections import defaultdict
from collections.abc import Sequence

from bot.games.campaign import Campaign
from bot.games.star_heroes.repairs import repair_offer
from bot.ui.cards import Message
from bot.ui.viewpoint import Viewpoint
from data.store.hangar import Item
from rules.game import Action, BaseShipClass
from rules.names import fold
from rules.star_heroes import campaign
from rules.star_heroes.actions import Keep
from rules.star_heroes.game import RULES
from rules.star_heroes.repair import CampaignShip
from rules.star_heroes.ships import Character, Ship, ShipClass
from rules.star_heroes.state import Battle


def _item(ship: ShipClass, owner: int, replaced: ShipClass | None = None) -> Item:
    body = CampaignShip(ship=campaign.to_keep(ship, replaced)).model_dump_json()
    return Item("ship", ship.name, RULES.system, owner, private=campaign.is_secret(ship), body=body)


class StarHeroesCampaign(Campaign[Battle]):
    def imported(self, ship: BaseShipClass, owner: int, hangar: Sequence[Item]) -> Item:
        replaced = next((self.ship(item) for item in hangar if fold(item.name) == fold(ship.name)), None)
        return _item(ShipClass.model_validate(ship), owner, replaced)

    def keep(self, state: Battle, key: int, owner: int) -> tuple[Item, Action]:
        ship = state.by_key(key)
        return _item(ship, owner), Keep(ship=ship.name)

    def ship(self, item: Item) -> ShipClass:
        return CampaignShip.model_validate_json(item.body).ship

    def flown_by(self, item: Item, user: int) -> bool:
        return any(member.player == user for member in self.ship(item).crew)

    def launch(self, item: Item, hangar: Sequence[Item]) -> Ship:
        ship = self.ship(item)
        players = {member.player for member in ship.crew}
        characters = defaultdict(list)
        for kept in hangar:
            if kept.kind == "character" and kept.owner in players:
                characters[kept.owner].append(Character.model_validate_json(kept.body))
        return campaign.launch(ship, item.name, characters)

    def relaunch(self, state: Battle, ships: Sequence[Item], hangar: Sequence[Item]) -> None:
        wanted = self.borrowed(state)
        campaign.relaunch(state, [self.launch(item, hangar) for item in ships if item.name in wanted])

    def borrowed(self, state: Battle) -> frozenset[str]:
        return frozenset(ship.hangar for ship in state.ships if ship.hangar)

    def returned(self, state: Battle) -> list[Item]:
        return [_item(ship, owner=0) for ship in campaign.returning(state)]

    def closing(self, view: Viewpoint[Battle]) -> Message:
        return repair_offer(campaign.returning(view.state), view.t)


CAMPAIGN = StarHeroesCampaign()
