"""Solomon Night Battle, as the bot sees it."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, get_args

from bot.games.game import ON_OFF, Game, Gauge, Map, Picture, Prompt, word_options
from bot.games.solomon import board, brief, briefing, lessons, report, set_up, story
from bot.ui.cards import Button, Card, Field, Message
from bot.ui.markup import Markup, plain
from bot.ui.translations import Translations
from bot.ui.viewpoint import Viewpoint
from data import catalog
from data.files.validation import given
from rules.game import Action, BaseShipClass, EventLike
from rules.intents import Intent
from rules.names import NOBODY, fold
from rules.solomon.actions import Join
from rules.solomon.events import OwnEvent, TurnBegan
from rules.solomon.game import RULES
from rules.solomon.hexes import HEADINGS
from rules.solomon.orders import find_ship
from rules.solomon.secrets import in_hindsight
from rules.solomon.set_up import rematch
from rules.solomon.ships import OTHER, Ship, ShipClass, Size, as_class
from rules.solomon.state import Battle


class Solomon(Game[Battle]):
    rules = RULES
    sides = tuple(OTHER)
    outcomes = (*OTHER, "draw")
    swaps_sides = True
    editable: ClassVar[dict[str, tuple[object, ...]]] = {
        **dict.fromkeys(("damage", "speed", "name", "group", "id", "hull", "armor", "gun", "firepower", "hex"), ()),
        **dict.fromkeys(("torpedo", "torpedoes", "tubes", "secondary", "radar", "top_speed"), ()),
        **dict.fromkeys(("burning", "turned", "engines_hit", "director_hit", "shocked"), ON_OFF),
        "size": get_args(Size),
        "heading": tuple(HEADINGS),
    }

    def card(self, event: EventLike, t: Translations) -> Card:
        if not isinstance(event, OwnEvent):
            raise TypeError(f"Solomon Night Battle has no event {event.kind}")
        return report.card(event, t)

    def in_brief(self, state: Battle, events: Sequence[EventLike], t: Translations) -> list[EventLike | str]:
        """On their own board, players need the working to follow the fight."""
        return brief.in_brief(events, t) if state.plot else list(events)

    def footnote(self, events: Sequence[EventLike], t: Translations, *, brief: bool) -> str:
        tables = report.house_values(events, t)
        return t("has-house-values") if tables and brief else tables

    def fill_gaps(self, scenario: Battle, t: Translations) -> list[str]:
        usual = catalog.scenario(RULES.system).source["sides"]
        lines: list[str] = []
        for side, fleet in scenario.sides.items():
            if not fleet.model_fields_set & {"command", "cp"}:
                fleet.command = int(usual[side]["command"])
                fleet.cp = int(usual[side]["cp"])
                lines.append(t("usual-points", side=side, command=fleet.command, cp=fleet.cp))
        return lines

    def lacks_secrets(self, state: Battle) -> bool:
        return state.is_one_sided or any(ship.torpedoes == "secret" for ship in state.ships)

    def left_out(self, state: Battle, t: Translations) -> list[str]:
        if state.is_one_sided:
            return [t("fog-left-out")]
        sides = dict.fromkeys(ship.side for ship in state.ships if ship.torpedoes == "secret")
        return [t("counts-left-out", sides=t.join(map(t.word, sides)))] if sides else []

    def lines(self, view: Viewpoint[Battle], *, compact: bool) -> list[str]:
        return board.lines(view, compact=compact)

    def folded_lines(self, view: Viewpoint[Battle]) -> list[str]:
        return board.folded_lines(view)

    def prompt(self, view: Viewpoint[Battle]) -> Prompt:
        return board.prompt(view)

    def call(self, view: Viewpoint[Battle], *, gm: bool) -> str:  # noqa: ARG002
        return board.call(view)

    def describe(self, view: Viewpoint[Battle], _intent: Intent) -> Markup:
        return view.t("phase-title", turn=view.state.turn, phase=view.state.phase)

    def ships(self, state: Battle) -> list[Ship]:
        return state.ships

    def sheet(self, view: Viewpoint[Battle], key: int) -> Card:
        return board.sheet(view.state.by_key(key), view.t, view.state)

    def class_sheet(self, ship: BaseShipClass, t: Translations) -> Card:
        return board.sheet(ShipClass.model_validate(ship), t, None)

    def class_rows(self, ship: BaseShipClass, t: Translations) -> list[str]:
        return board.table_rows(ShipClass.model_validate(ship), t)

    def rulings(self, view: Viewpoint[Battle]) -> list[Field]:
        battle = view.state
        t = view.t
        fields = [
            Field("gunnery_only", t.word("gunnery_only"), options=word_options(t, (True, False), battle.gunnery_only)),
            Field("turns", t.word("turns"), value=str(battle.turns), longest=2),
            Field("visibility", t("field-visibility"), value=str(battle.visibility or 0), longest=2),
        ]
        columns = Field("columns", t.word("columns"), options=word_options(t, (True, False), battle.columns))
        if not battle.plot:
            return fields
        return [*fields, columns] if battle.begun else [*fields, columns, set_up.night_field(battle, t)]

    def placing(self, view: Viewpoint[Battle]) -> list[Field]:
        t = view.t
        fields = [*super().placing(view), Field("group", t.word("group"), required=False)]
        return [*fields, Field("hex", t("field-place"), hint="12, 8 NE")] if view.state.plot else fields

    def placed(self, typed: Mapping[str, object], t: Translations) -> Mapping[str, object]:
        """A heading may follow the hex. Several ships form a column from there."""
        if "hex" not in typed:
            return typed
        text = fold(str(typed["hex"]))
        end = max((index + 1 for index, letter in enumerate(text) if letter.isdigit()), default=len(text))
        heading = text[end:].strip(" ,、)]")
        named = {fold(plain(t.word(one))): one for one in HEADINGS}
        return {**typed, "hex": text[:end], "astern": True} | given(heading=named.get(heading, heading or None))

    def briefing(self, view: Viewpoint[Battle]) -> list[Card]:
        return briefing.briefing(view.state, view.t)

    def for_the_gm(self, view: Viewpoint[Battle]) -> Message:
        """The map, where it is being made or the channel cannot show it."""
        battle = view.state
        message = Message(rows=[set_up.buttons(view)] if battle.plot and not battle.begun else [])
        if (message.rows or battle.in_fog) and (picture := self.picture(view)):
            picture.add_to(message)
        return message

    def gm_buttons(self, view: Viewpoint[Battle]) -> list[Button]:
        return [view.button("points", any_turn=True)]

    def cast(self, view: Viewpoint[Battle]) -> list[Card]:
        return story.cast(view)

    def deeds(self, events: Sequence[EventLike], t: Translations) -> list[str]:
        return story.deeds(events, t)

    def round_opened_by(self, event: EventLike) -> int | None:
        return event.turn if isinstance(event, TurnBegan) else None

    def rounds_fought(self, state: Battle) -> int:
        """Once the guns have fired, while the map still has their lines and lights."""
        return state.turn if state.phase == "end" else state.turn - 1

    def gauges(self, seen: Battle) -> list[Gauge]:
        return [
            Gauge(ship.key, ship.name, ship.side, min(ship.damage, ship.hull), ship.hull, not ship.damage)
            for ship in seen.ships
        ]

    def players(self, state: Battle) -> list[int]:
        return [player for fleet in state.sides.values() for player in fleet.players]

    def leaving(self, state: Battle, player: int) -> list[Action]:
        return [Join(player=player, name=NOBODY, remembered=True)] if state.side_of(player) else []

    def rematch(self, lobby: Battle, last: Battle, *, swap: bool) -> Battle:
        return rematch(lobby, last, swap=swap)

    def lessons(self, seen: Battle, events: Sequence[EventLike]) -> list[str]:
        return lessons.lessons(seen, events)

    def find_ship(self, typed: str, state: Battle) -> Ship:
        return find_ship(typed, state.ships)

    def usual_side(self, view: Viewpoint[Battle]) -> str:
        return view.state.side_of(view.viewer.user) or "japan"

    def picture(self, view: Viewpoint[Battle]) -> Picture | None:
        battle = view.state
        if not battle.plot or (battle.begun and all(fleet.unseen for fleet in battle.sides.values())):
            return None
        from bot.games.solomon.plot.picture import draw_plot

        return Picture("plot.png", draw_plot(view))

    def chart(self, view: Viewpoint[Battle]) -> Picture | None:
        if not (view.state.plot and view.state.tracks) or view.state.is_one_sided:
            return None
        from bot.games.solomon.plot.picture import draw_chart

        return Picture("tracks.png", draw_chart(view))

    def maps(self, then: Battle, now: Battle, t: Translations) -> dict[str, Map]:
        views = in_hindsight(then, now)
        if not then.plot or all(fleet.unseen for fleet in views["whole"].sides.values()):
            return {}
        from bot.games.solomon.plot.picture import draw_views

        return draw_views(views, t)

    def as_class(self, state: Battle, key: int) -> ShipClass:
        return as_class(state.by_key(key))


SOLOMON = Solomon()
