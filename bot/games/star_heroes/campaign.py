"""Star Heroes' campaign ships, between the hangar's items and the rules."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from bot.games.campaign import Borrowed, Campaign, Returning
from bot.games.star_heroes import repairs
from bot.games.star_heroes.kept import known_skills, roster_of
from bot.ui.cards import Message
from bot.ui.translations import Translations
from data.catalog import Values
from data.files.validation import Locate, validate
from data.store.hangar import Access, Item, Kind
from rules.game import Action, BaseShipClass, Model
from rules.names import fold
from rules.star_heroes import campaign
from rules.star_heroes.actions import Add, Keep, Remove
from rules.star_heroes.game import RULES
from rules.star_heroes.repair import CampaignShip
from rules.star_heroes.roster import Roster
from rules.star_heroes.ships import Character, Crew, Loan, Ship, ShipClass, Skill
from rules.star_heroes.state import Battle

NO_LOAN = Loan(id=0, revision=0)
"""For a ship from a release that only named its campaign ship, if the hangar had none of that name."""


def kept_ship(item: Item) -> CampaignShip:
    return CampaignShip.model_validate_json(item.body)


def _item(kept: CampaignShip, owner: int) -> Item:
    return Item("ship", kept.ship.name, RULES.system, owner, kept.model_dump_json())


def _aboard(item: Item) -> Ship | None:
    return Ship.model_validate_json(item.aboard) if item.aboard else None


def _present_body(item: Item, roster: Roster) -> str:
    match item.kind:
        case "character":
            return roster.with_present_skills(Character.model_validate_json(item.body)).model_dump_json()
        case "ship":
            kept = kept_ship(item)
            roster.refresh(kept.ship)
            return kept.model_dump_json()
        case "class":
            ship = ShipClass.model_validate_json(item.body)
            roster.refresh(ship)
            return ship.model_dump_json()
        case "encounter":
            scenario = json.loads(item.body)
            ships = [Ship.model_validate(ship) for ship in scenario["ships"]]
            for ship in ships:
                roster.refresh(ship)
            return json.dumps(scenario | {"ships": [ship.model_dump(mode="json", exclude_none=True) for ship in ships]})
        case "skill":
            return item.body


def _fill_in_skills(ship: ShipClass, known: dict[str, Skill]) -> None:
    for member in ship.crew:
        for index, skill in enumerate(member.skills):
            if skill.only_named and fold(skill.name) in known:
                member.skills[index] = known[fold(skill.name)].model_copy(update={"name": skill.name})


def _skills_by_name(hangar: Sequence[Item]) -> dict[str, Skill]:
    return {fold(name): skill for name, skill in known_skills(hangar, "en")}


def _loan(item: Item, access: Access, *, renamed: bool = False) -> Loan:
    return Loan(id=item.id, revision=item.revision, renamed=renamed, limited=not access.may_change(item))


def _borrowed(ship: Ship) -> Borrowed:
    loan = ship.loan or NO_LOAN
    return Borrowed(
        ship.key, ship.name, loan.id, loan.revision, loan.new, loan.renamed, loan.limited, campaign.is_secret(ship)
    )


class StarHeroesCampaign(Campaign[Battle]):
    def present(self, items: Sequence[Item], hangar: Sequence[Item]) -> list[Item]:
        roster = roster_of(hangar)
        return [replace(item, body=_present_body(item, roster)) for item in items]

    def follows_the_hangar(self, lobby: Battle) -> bool:
        crew = [member for ship in lobby.ships for member in ship.crew]
        return any(member.player or member.kept or any(skill.kept for skill in member.skills) for member in crew)

    def refreshing(self, lobby: Battle, hangar: Sequence[Item]) -> Iterator[Action]:
        return roster_of(hangar).refreshing(lobby)

    def with_skills(self, ships: Sequence[BaseShipClass], hangar: Sequence[Item]) -> list[BaseShipClass]:
        known = _skills_by_name(hangar)
        filled = [ShipClass.model_validate(ship).model_copy(deep=True) for ship in ships]
        for ship in filled:
            _fill_in_skills(ship, known)
        return [*filled]

    def imported(self, ships: Sequence[BaseShipClass], owner: int, hangar: Sequence[Item]) -> list[Item]:
        known = _skills_by_name(hangar)
        names = {fold(ship.name) for ship in ships}
        same = [item for item in hangar if item.kind == "ship" and fold(item.name) in names]
        by_name = {fold(item.name): item for item in self.present(same, hangar)}
        items = []
        for ship in ships:
            replaced = by_name.get(fold(ship.name))
            kept = campaign.imported(ShipClass.model_validate(ship), kept_ship(replaced) if replaced else None)
            _fill_in_skills(kept.ship, known)
            items.append(_item(kept, owner))
        return items

    def to_keep(self, state: Battle, key: int, owner: int) -> Item:
        return _item(campaign.to_keep(state.by_key(key)), owner)

    def keep(self, state: Battle, key: int, item: Item, *, new: bool) -> Action:
        loan = Loan(id=item.id, revision=item.revision, new=new)
        return Keep(ship=state.by_key(key).name, hangar=item.name, loan=loan)

    def ship(self, item: Item) -> ShipClass:
        return kept_ship(item).ship

    def crew_of(self, items: Sequence[Item], player: int) -> list[Crew]:
        """The player's characters aboard the campaign ships among these."""
        ships = [self.ship(item) for item in items if item.kind == "ship"]
        return [member for ship in ships for member in ship.crew if member.player == player]

    def checked_body(self, kind: Kind, values: Values, locate: Locate) -> str:
        models: dict[Kind, type[Model]] = {"character": Character, "skill": Skill, "ship": CampaignShip}
        return validate(models[kind], values, locate).model_dump_json()

    def players(self, item: Item) -> list[int]:
        return self.ship(item).players

    def is_open(self, item: Item, user: int) -> bool:
        return campaign.is_open(kept_ship(item), _aboard(item), user)

    def launch(self, item: Item, access: Access) -> Ship:
        return campaign.launch(self.ship(item), _loan(item, access))

    def relaunch(self, state: Battle, key: int, item: Item, access: Access) -> None:
        campaign.relaunch(state, key, self.launch(item, access))

    def in_place_of(self, lobby: Battle, key: int, item: Item, access: Access) -> list[Action]:
        twin = lobby.by_key(key)
        return [Remove(ship=twin.name), Add(ship=campaign.in_place_of(lobby, twin, self.launch(item, access)))]

    def lend_again(self, state: Battle, key: int, item: Item, access: Access) -> None:
        ship = state.by_key(key)
        ship.loan = _loan(item, access, renamed=bool(ship.loan and ship.loan.renamed))

    def cut_loose(self, state: Battle, key: int) -> None:
        ship = state.by_key(key)
        ship.hangar = ship.loan = None

    def borrowed(self, state: Battle) -> list[Borrowed]:
        return [_borrowed(ship) for ship in state.ships if ship.hangar or ship.loan]

    def is_secret(self, state: Battle, key: int) -> bool:
        return campaign.is_secret(state.by_key(key))

    def with_players(self, state: Battle) -> list[Ship]:
        return [ship for ship in state.ships if ship.players]

    def has_changed(self, state: Battle, key: int, item: Item) -> bool:
        return campaign.differs(state.by_key(key), self.ship(item))

    def returning(self, state: Battle, key: int, item: Item, *, may_refit: bool) -> Returning:
        ship = state.by_key(key)
        back = campaign.returning(ship, kept_ship(item), fought=state.begun, may_refit=may_refit)
        return Returning(back.model_dump_json(), refit_dropped=campaign.differs(ship, back.ship))

    def as_it_left(self, item: Item) -> str:
        aboard = _aboard(item)
        if aboard and aboard.secret:
            return kept_ship(item).model_copy(update={"hidden": True}).model_dump_json()
        return item.body

    def repair_offer(self, bodies: Mapping[int, str], t: Translations) -> Message:
        return repairs.repair_offer(
            {kept: CampaignShip.model_validate_json(body).ship for kept, body in bodies.items()}, t
        )


CAMPAIGN = StarHeroesCampaign()
