"""Solomon Night Battle, as the bot sees it."""

from collections.abc import Callable
from typing import Any, ClassVar, get_args

from bot.games.game import ON_OFF, Game, Prompt, word_options
from bot.games.solomon import board, report
from bot.ui.cards import Button, Card, Field
from bot.ui.translations import Translations
from bot.ui.viewpoint import Viewpoint
from rules.solomon.game import RULES
from rules.solomon.hexes import HEADINGS
from rules.solomon.orders import find_ship
from rules.solomon.ships import OTHER, Ship, ShipClass, Size
from rules.solomon.state import Battle

REPORTS: dict[str, Callable[[Any, Translations], Card]] = {
    "salvo": report.salvo,
    "burned": report.burned,
    "turn": report.turn_began,
    "decided": report.decided,
}
DESIGN = {"name", "side", "size", "hull", "armor", "gun", "firepower", "speed"}


class Solomon(Game[Battle]):
    rules = RULES
    reports = REPORTS
    sides = tuple(OTHER)
    outcomes = (*OTHER, "draw")
    editable: ClassVar[dict[str, tuple[object, ...]]] = {
        **dict.fromkeys(("damage", "speed", "name", "group", "id", "hull", "armor", "gun", "firepower", "hex"), ()),
        **dict.fromkeys(("burning", "turned", "engines_hit", "director_hit", "shocked"), ON_OFF),
        "size": get_args(Size),
        "heading": tuple(HEADINGS),
    }

    def lines(self, view: Viewpoint[Battle], *, compact: bool) -> list[str]:
        return board.lines(view, compact=compact)

    def prompt(self, view: Viewpoint[Battle]) -> Prompt:
        return board.prompt(view)

    def ships(self, state: Battle) -> list[Ship]:
        return state.ships

    def sheet(self, ship: ShipClass, t: Translations, view: Viewpoint[Battle] | None = None) -> Card:
        return board.sheet(ship, t, view.state if view else None)

    def rulings(self, view: Viewpoint[Battle]) -> list[Field]:
        battle, t = view.state, view.t
        return [
            Field("gunnery_only", t.word("gunnery_only"), options=word_options(t, (True, False), battle.gunnery_only)),
            Field("turns", t.word("turns"), value=str(battle.turns), longest=2),
            Field("visibility", t("field-visibility"), value=str(battle.visibility or 0), longest=2),
        ]

    def placing(self, view: Viewpoint[Battle]) -> list[Field]:
        t = view.t
        fields = [*super().placing(view), Field("group", t.word("group"), required=False)]
        return [*fields, Field("hex", t.word("hex"), hint="12, 8")] if view.state.plot else fields

    def gm_buttons(self, view: Viewpoint[Battle]) -> list[Button]:
        return [view.button("points", any_turn=True)]

    def find_ship(self, typed: str, state: Battle) -> Ship:
        return find_ship(typed, state.ships)

    def usual_side(self, view: Viewpoint[Battle]) -> str:
        return view.state.side_of(view.viewer.user) or "japan"

    def draws(self, state: Battle) -> bool:
        return state.plot

    def picture(self, state: Battle) -> bytes:
        from bot.games.solomon.plot import draw_plot

        return draw_plot(state)

    def as_class(self, ship: ShipClass) -> ShipClass:
        return ShipClass.model_validate(ship.model_dump(include=DESIGN))


SOLOMON = Solomon()
