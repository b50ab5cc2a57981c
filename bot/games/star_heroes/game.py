"""Star Heroes, as the bot sees it."""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar, get_args

from bot.games.game import ON_OFF, Game, Prompt, word_options
from bot.games.star_heroes import board, report
from bot.games.star_heroes.repairs import repair_offer
from bot.ui.cards import Button, Card, Field, Message
from bot.ui.markup import escape
from bot.ui.translations import Translations
from bot.ui.viewpoint import Viewpoint
from data.store.hangar import Item
from rules.names import fold
from rules.star_heroes.checks import FUMBLE_SCORES
from rules.star_heroes.game import RULES
from rules.star_heroes.repair import CampaignShip, rested
from rules.star_heroes.ships import OTHER, Character, Presence, Ship, ShipClass, Skill, Visibility
from rules.star_heroes.state import BROKE_THROUGH, DEFEATED, WITHDREW, Battle

REPORTS: dict[str, Callable[[Any, Translations], Card]] = {
    "attacked": report.attacked,
    "contest": report.contest,
    "stunted": report.stunted,
    "affected": report.affected,
    "round": report.round_began,
    "decided": report.decided,
}


class StarHeroes(Game[Battle]):
    rules = RULES
    reports = REPORTS
    sides = tuple(OTHER)
    outcomes = (*DEFEATED.values(), *WITHDREW.values(), *BROKE_THROUGH.values())
    editable: ClassVar[dict[str, tuple[object, ...]]] = {
        **dict.fromkeys(("dp", "name", "initiative", "maneuver", "armor", "max_dp"), ()),
        "autopilot": ON_OFF,
        "visibility": get_args(Visibility),
        "presence": get_args(Presence),
        "side": sides,
        "lead": ON_OFF,
        "mob": ON_OFF,
    }

    def lines(self, view: Viewpoint[Battle], *, compact: bool) -> list[str]:
        return board.lines(view, compact=compact)

    def prompt(self, view: Viewpoint[Battle]) -> Prompt:
        return board.prompt(view)

    def ships(self, state: Battle) -> list[Ship]:
        return state.ships

    def sheet(self, ship: ShipClass, t: Translations, view: Viewpoint[Battle] | None = None) -> Card:
        return board.sheet(ship, t, hidden=bool(view and isinstance(ship, Ship) and board.concealed(view, ship)))

    def rulings(self, view: Viewpoint[Battle]) -> list[Field]:
        rulings, t = view.state.rulings, view.t
        lasts = word_options(t, ("battle", "first_strike"), rulings.detection_bonus)
        return [
            Field("check", t("field-check"), value=rulings.check, longest=30),
            Field("fumble", t.word("fumble"), options=word_options(t, list(FUMBLE_SCORES), rulings.fumble)),
            Field("detection_bonus", t.word("detection_bonus"), options=lasts),
        ]

    def placing(self, view: Viewpoint[Battle]) -> list[Field]:
        t = view.t
        return [
            *super().placing(view),
            Field("visibility", t.word("visibility"), options=word_options(t, ("open", "hidden", "held"), "open")),
            Field("mob", t("field-mob"), required=False, options=word_options(t, (True, False))),
        ]

    def gm_buttons(self, view: Viewpoint[Battle]) -> list[Button]:
        verbs = ["paste"] if view.state.begun else ["paste", "detection"]
        return [view.button(verb, any_turn=True) for verb in verbs]

    def ship_buttons(self, view: Viewpoint[Battle], ship: Ship) -> list[Button]:
        return [view.button(verb, ship.key, any_turn=True) for verb in ("weapons", "effect")]

    def as_class(self, ship: ShipClass) -> ShipClass:
        new = rested(ship)
        new.dp, new.side, new.lead = new.max_dp, None, False
        for member in new.crew:
            member.player = None
        return new

    def campaign_ship(self, ship: ShipClass, owner: int, kept: Sequence[Item] = ()) -> Item:
        """A sheet only counts the crew, so a ship that it replaces keeps the people aboard."""
        campaign = CampaignShip(ship=rested(ship))
        before = next((item for item in kept if fold(item.name) == fold(ship.name)), None)
        if before and all(member.nameless for member in ship.crew):
            old = self.kept_ship(before).crew
            campaign.ship.crew = campaign.ship.crew if all(member.nameless for member in old) else old
        body = campaign.model_dump_json()
        private = ship.side == "enemies" or (isinstance(ship, Ship) and ship.secret)
        return Item("ship", ship.name, RULES.system, owner, private, body)

    def kept_ship(self, item: Item) -> ShipClass:
        if item.kind == "class":
            return ShipClass.model_validate_json(item.body)
        return CampaignShip.model_validate_json(item.body).ship

    def kept_card(self, item: Item, t: Translations) -> Message:
        if item.kind == "character":
            return Message(
                [Card(escape(item.name), [board.character_line(Character.model_validate_json(item.body), t)])]
            )
        if item.kind == "skill":
            return Message([Card(escape(item.name), [board.skill_summary(Skill.model_validate_json(item.body), t)])])
        ship = self.kept_ship(item)
        return Message([board.sheet(ship, t)], repair_offer([ship], t).rows if item.kind == "ship" else [])

    def launch(self, item: Item, hangar: Sequence[Item]) -> dict[str, Any]:
        """Its crew come aboard as their players now keep them."""
        ship = self.kept_ship(item).model_dump()
        characters = {(kept.owner, fold(kept.name)): kept for kept in hangar if kept.kind == "character"}
        for member in ship["crew"]:
            if kept := characters.get((member["player"], fold(member["name"]))):
                member |= Character.model_validate_json(kept.body).model_dump()
        return ship | {"side": ship["side"] or "heroes", "hangar": item.name}

    def flown_by(self, item: Item, user: int) -> bool:
        return any(member.player == user for member in self.kept_ship(item).crew)

    def borrowed(self, state: Battle) -> frozenset[str]:
        return frozenset(ship.hangar for ship in state.ships if ship.hangar)

    def relaunch(self, state: Battle, ships: Sequence[dict[str, Any]]) -> None:
        fresh = {ship["hangar"]: ship for ship in ships}
        for index, ship in enumerate(state.ships):
            placing = ship.model_dump(include={"key", "name", "side", "lead", "visibility", "autopilot", "effects"})
            if ship.hangar in fresh:
                state.ships[index] = Ship.model_validate(fresh[ship.hangar] | placing)
            else:
                ship.hangar = None

    def returned(self, state: Battle) -> list[Item]:
        return [self.campaign_ship(ship, owner=0) for ship in _campaign_ships(state)]

    def closing(self, view: Viewpoint[Battle]) -> Message:
        return repair_offer(_campaign_ships(view.state), view.t)


def _campaign_ships(state: Battle) -> list[ShipClass]:
    """Under the names that the hangar knows them by."""
    return [ship.model_copy(update={"name": ship.hangar}) for ship in state.ships if ship.hangar]


STAR_HEROES = StarHeroes()
