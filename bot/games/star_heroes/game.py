"""Star Heroes, as the bot sees it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import ClassVar, get_args

from bot.games.game import ON_OFF, Game, Prompt, word_options
from bot.games.star_heroes import board, intents, plan_cards, report, story
from bot.games.star_heroes.campaign import CAMPAIGN
from bot.games.star_heroes.kept import bundled_skill, characters_in
from bot.ui.cards import Button, Card, Field, Message
from bot.ui.markup import Markup, escape
from bot.ui.translations import Translations
from bot.ui.viewpoint import Viewpoint
from data.store.hangar import Item
from data.store.open_rolls import Stage
from rules.game import Action, BaseShipClass, EventLike
from rules.intents import Intent
from rules.names import fold, listed
from rules.star_heroes.actions import HandOver, SetSeatAutopilot
from rules.star_heroes.campaign import as_class
from rules.star_heroes.checks import FUMBLE_SCORES
from rules.star_heroes.edits import TERMS
from rules.star_heroes.events import OwnEvent
from rules.star_heroes.game import RULES
from rules.star_heroes.numbering import number_afresh
from rules.star_heroes.rolls import who
from rules.star_heroes.seats import characters
from rules.star_heroes.ships import OTHER, Character, Presence, Ship, ShipClass, Skill, Visibility
from rules.star_heroes.state import BROKE_THROUGH, DEFEATED, WITHDREW, Battle


class StarHeroes(Game[Battle]):
    rules = RULES
    campaign = CAMPAIGN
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
    terms: ClassVar[Mapping[str, str]] = TERMS
    evades = True

    def card(self, event: EventLike, t: Translations) -> Card:
        if not isinstance(event, OwnEvent):
            raise TypeError(f"Star Heroes has no event {event.kind}")
        return report.card(event, t)

    def lines(self, view: Viewpoint[Battle], *, compact: bool) -> list[str]:
        return board.lines(view, compact=compact)

    def prompt(self, view: Viewpoint[Battle]) -> Prompt:
        return board.prompt(view)

    def call(self, view: Viewpoint[Battle], *, gm: bool) -> str:
        return board.call(view, gm=gm)

    def describe(self, view: Viewpoint[Battle], intent: Intent) -> Markup:
        return intents.describe(view, intent)

    def seat_autopilots(self, state: Battle, *, on: bool) -> dict[str, Action]:
        seats = [(ship, member) for ship in state.ships_in_sight for member in ship.crew]
        names = Counter(fold(ship.name) for ship in state.ships) + Counter(fold(member.name) for _, member in seats)
        steps: dict[str, Action] = {}
        for ship, member in seats:
            if member.player or not member.nameless:
                name = member.name if names[fold(member.name)] == 1 else f"{member.name} · {ship.name}"
                steps[name] = SetSeatAutopilot(ship=ship.name, crew=member.name, on=on)
        return steps

    def total_so_far(self, view: Viewpoint[Battle], intent: Intent, stage: Stage) -> str | None:
        return intents.attack_total(view, intent, stage)

    def for_the_gm(self, view: Viewpoint[Battle]) -> Message:
        return plan_cards.for_the_gm(view)

    def ships(self, state: Battle) -> list[Ship]:
        return state.ships

    def sheet(self, view: Viewpoint[Battle], key: int) -> Card:
        ship = view.state.by_key(key)
        return board.sheet(ship, view.t, hidden=board.concealed(view, ship))

    def class_sheet(self, ship: BaseShipClass, t: Translations) -> Card:
        return board.sheet(ShipClass.model_validate(ship), t)

    def class_rows(self, ship: BaseShipClass, t: Translations) -> list[str]:
        return board.table_rows(ShipClass.model_validate(ship), t)

    def rulings(self, view: Viewpoint[Battle]) -> list[Field]:
        rulings = view.state.rulings
        t = view.t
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

    def ship_buttons(self, view: Viewpoint[Battle], key: int) -> list[Button]:
        return [view.button(verb, key, any_turn=True) for verb in ("weapons", "crew-list", "effect")]

    def cast(self, view: Viewpoint[Battle]) -> list[Card]:
        return story.cast(view)

    def deeds(self, events: Sequence[EventLike], t: Translations) -> list[str]:
        return story.deeds(events, t)

    def players(self, state: Battle) -> list[int]:
        return [player for ship in state.ships for player in ship.players]

    def leaving(self, state: Battle, player: int) -> list[Action]:
        return [HandOver(ship=ship.name, crew=member.name) for ship, member in characters(state, player)]

    def characters(self, state: Battle, player: int | None = None) -> list[str]:
        crew = [member for ship in sorted(state.ships, key=lambda ship: not ship.active) for member in ship.crew]
        return [member.name for member in crew if not member.nameless and player in {None, member.player}]

    def abilities(self, state: Battle | None, hangar: Sequence[Item], player: int) -> dict[str, dict[str, int]]:
        seats = sorted(characters(state, player), key=lambda seat: not seat[0].active) if state else []
        everyone = [(who(ship, member), member.character) for ship, member in seats]
        everyone += [(one.name, one) for one in (*characters_in(hangar, player), *CAMPAIGN.crew_of(hangar, player))]
        found: dict[str, dict[str, int]] = {}
        for name, one in everyone:
            values = {
                "intellect": one.intellect,
                "知力": one.intellect,
                "dexterity": one.dexterity,
                "器用": one.dexterity,
            }
            found.setdefault(name, values)
        return found

    def as_class(self, state: Battle, key: int) -> ShipClass:
        return as_class(state.by_key(key))

    def redefines(self, item: Item) -> bool:
        return item.kind == "skill" and bundled_skill(item.name, "en") is not None

    def import_remarks(self, items: Sequence[Item], before: Sequence[Item], t: Translations) -> list[str]:
        ships = [ShipClass.model_validate(self.kept_ship(item)) for item in items]
        campaign_ships = {fold(item.name) for item in items if item.kind == "ship"}
        replaced = [item for item in before if item.kind == "ship" and fold(item.name) in campaign_ships]
        old_dp = {fold(item.name): CAMPAIGN.ship(item).dp for item in replaced}
        changed = [ship for ship in ships if old_dp.get(fold(ship.name), ship.dp) != ship.dp]
        crew = [member for ship in ships for member in ship.crew]
        remarks = {
            "imported-new-dp": [f"{ship.name} ({old_dp[fold(ship.name)]} → {ship.dp})" for ship in changed],
            "imported-players-stay": [member.label for member in crew if member.player] if replaced else [],
            "imported-short-handed": [ship.name for ship in ships if ship.short_handed],
            "imported-kept-crew": [member.name for member in crew if member.kept],
        }
        return [t(key, names=listed(names)) for key, names in remarks.items() if names]

    def reopen(self, encounter: Battle) -> None:
        number_afresh(encounter)

    def kept_card(self, item: Item, t: Translations) -> Message:
        match item.kind:
            case "character":
                line = board.character_line(Character.model_validate_json(item.body), t)
                return Message([Card(escape(item.name), [line])])
            case "skill":
                line = board.skill_summary(Skill.model_validate_json(item.body), t)
                return Message([Card(escape(item.name), [line])])
            case "ship":
                return Message(
                    [board.sheet(CAMPAIGN.ship(item), t)], CAMPAIGN.repair_offer({item.id: item.body}, t).rows
                )
            case _:
                return super().kept_card(item, t)


STAR_HEROES = StarHeroes()
