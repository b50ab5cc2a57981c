"""Star Heroes, as the bot sees it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import ClassVar, get_args

from bot.games.game import ON_OFF, Game, Gauge, Prompt, word_options
from bot.games.star_heroes import board, brief, lessons, plan_cards, report, sheets, story
from bot.ui.cards import MOST_OPTIONS, Button, Card, Field, Message, Tone
from bot.ui.markup import Markup
from bot.ui.translations import Translations
from bot.ui.viewpoint import Viewpoint
from data.store.arrangements import Stage
from rules.game import Action, BaseShipClass, EventLike
from rules.intents import Intent
from rules.names import fold
from rules.star_heroes import sequel
from rules.star_heroes.actions import HandOver, SetSeatAutopilot
from rules.star_heroes.campaign import as_class
from rules.star_heroes.checks import FUMBLE_SCORES
from rules.star_heroes.crews import characters
from rules.star_heroes.edits import TERMS
from rules.star_heroes.events import OwnEvent, RoundBegan
from rules.star_heroes.game import RULES
from rules.star_heroes.outcomes import BROKE_THROUGH, DEFEATED, WITHDREW
from rules.star_heroes.ships import OTHER, Presence, Ship, ShipClass, Visibility
from rules.star_heroes.state import Battle


class StarHeroes(Game[Battle]):
    rules = RULES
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

    def in_brief(self, _state: Battle, events: Sequence[EventLike], t: Translations) -> list[EventLike | str]:
        return brief.in_brief(events, t)

    def lines(self, view: Viewpoint[Battle], *, compact: bool) -> list[str]:
        return board.lines(view, compact=compact)

    def folded_lines(self, view: Viewpoint[Battle]) -> list[str]:
        return board.folded_lines(view)

    def prompt(self, view: Viewpoint[Battle]) -> Prompt:
        return board.prompt(view)

    def call(self, view: Viewpoint[Battle], *, gm: bool) -> str:
        return board.call(view, gm=gm)

    def describe(self, view: Viewpoint[Battle], intent: Intent) -> Markup:
        return plan_cards.describe(view, intent)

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
        return plan_cards.attack_total(view, intent, stage)

    def for_the_gm(self, view: Viewpoint[Battle]) -> Message:
        message = plan_cards.for_the_gm(view)
        if skipped := view.state.skipped:
            message.cards.append(Card(lines=[view.t("cues-skipped", count=skipped)], tone=Tone.BAD))
        return message

    def briefing(self, view: Viewpoint[Battle]) -> list[Card]:
        return board.briefing(view)

    def left_out(self, state: Battle, t: Translations) -> list[str]:
        return [t("record-lacks-cues")] if state.no_gm and state.under_way and not state.cues else []

    def ships(self, state: Battle) -> list[Ship]:
        return state.ships

    def sheet(self, view: Viewpoint[Battle], key: int) -> Card:
        ship = view.state.by_key(key)
        return sheets.sheet(ship, view.t, hidden=board.concealed(view, ship))

    def class_sheet(self, ship: BaseShipClass, t: Translations) -> Card:
        return sheets.sheet(ShipClass.model_validate(ship), t)

    def class_rows(self, ship: BaseShipClass, t: Translations) -> list[str]:
        return sheets.table_rows(ShipClass.model_validate(ship), t)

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
        """In a battle, two menus of ships leave room for only one of these, and there is a command for pasting."""
        verbs = ["paste", "detection", "cues", "story"]
        if view.state.begun:
            verbs = ["cues"] if len(view.state.ships) > MOST_OPTIONS else ["paste", "cues"]
        return [view.button(verb, any_turn=True) for verb in verbs]

    def ship_buttons(self, view: Viewpoint[Battle], key: int) -> list[Button]:
        return [view.button(verb, key, any_turn=True) for verb in ("weapons", "special", "crew-list", "effect")]

    def cast(self, view: Viewpoint[Battle]) -> list[Card]:
        return story.cast(view)

    def deeds(self, events: Sequence[EventLike], t: Translations) -> list[str]:
        return story.deeds(events, t)

    def round_opened_by(self, event: EventLike) -> int | None:
        return event.round if isinstance(event, RoundBegan) else None

    def rounds_fought(self, state: Battle) -> int:
        return state.round - 1

    def gauges(self, seen: Battle) -> list[Gauge]:
        return [
            Gauge(ship.key, ship.name, ship.side, ship.dp, ship.max_dp, ship.dp >= ship.max_dp)
            for ship in seen.ships
            if not ship.secret
        ]

    def players(self, state: Battle) -> list[int]:
        return [player for ship in state.ships for player in ship.players]

    def leaving(self, state: Battle, player: int) -> list[Action]:
        return [HandOver(ship=ship.name, crew=member.name) for ship, member in characters(state, player)]

    def rematch(self, lobby: Battle, last: Battle, *, swap: bool) -> Battle:  # noqa: ARG002
        return sequel.rematch(lobby, last)

    def lessons(self, seen: Battle, events: Sequence[EventLike]) -> list[str]:
        return lessons.lessons(seen, events)

    def characters(self, state: Battle, player: int | None = None) -> list[str]:
        crew = [member for ship in sorted(state.ships, key=lambda ship: not ship.active) for member in ship.crew]
        return [member.name for member in crew if not member.nameless and player in {None, member.player}]

    def as_class(self, state: Battle, key: int) -> ShipClass:
        return as_class(state.by_key(key))


STAR_HEROES = StarHeroes()
