"""What a game gives to the bot beside its rules: its cards, and what it keeps in the hangar."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple

from bot.ui.cards import Button, Card, Field, Message, Option, Row
from bot.ui.translations import Translations
from bot.ui.viewpoint import Viewpoint
from data.store.hangar import Item
from rules.game import Rules, S
from rules.names import find
from rules.refusal import Refusal

ON_OFF = (True, False)


class Prompt(NamedTuple):
    """Who should do what next, and the controls that everyone shares."""

    title: str
    line: str
    rows: list[Row]
    footer: str = ""


class Game(ABC, Generic[S]):
    rules: Rules[S]
    reports: Mapping[str, Callable[[Any, Translations], Card]]
    """The card for each kind of event other than a Note."""
    sides: ClassVar[tuple[str, ...]]
    outcomes: ClassVar[tuple[str, ...]]
    editable: ClassVar[dict[str, tuple[object, ...]]]
    """The keys of the `edit` step, with the values of those that have a fixed few. The form offers the first five."""

    @abstractmethod
    def lines(self, view: Viewpoint[S], *, compact: bool) -> list[str]:
        """The state, for the board. Compact lines must fit even the largest battle in one message."""

    @abstractmethod
    def prompt(self, view: Viewpoint[S]) -> Prompt:
        """For a battle that is not decided."""

    @abstractmethod
    def ships(self, state: S) -> Sequence[Any]:
        """Each has a `key`, a `name` and a `side`."""

    @abstractmethod
    def sheet(self, ship: Any, t: Translations, view: Viewpoint[S] | None = None) -> Card:
        """All that may be seen of a class, or of a ship in a battle."""

    @abstractmethod
    def rulings(self, view: Viewpoint[S]) -> list[Field]:
        """The keys of the `rulings` step, with their present values."""

    @abstractmethod
    def as_class(self, ship: Any) -> Any:
        """The ship as new, for building others."""

    def find_ship(self, typed: str, state: S) -> Any:
        return find(typed, self.ships(state), "ship")

    def usual_side(self, _view: Viewpoint[S]) -> str:
        """For a new ship that has none."""
        return self.sides[-1]

    def placing(self, view: Viewpoint[S]) -> list[Field]:
        """What a form for adding ships asks, besides which ships."""
        t = view.t
        side = Field(
            "side", t("field-side", side=self.usual_side(view)), options=word_options(t, self.sides), required=False
        )
        return [side, Field("count", t("field-count"), value="1", longest=2)]

    def kept_card(self, item: Item, t: Translations) -> Message:
        return Message([self.sheet(self.kept_ship(item), t)])

    def gm_buttons(self, _view: Viewpoint[S]) -> list[Button]:
        return []

    def ship_buttons(self, _view: Viewpoint[S], _ship: Any) -> list[Button]:
        return []

    def draws(self, _state: S) -> bool:
        return False

    def picture(self, _state: S) -> bytes:
        """A PNG for the board. It is drawn off the event loop."""
        raise NotImplementedError

    # Campaign ships, for a game that has them.

    def campaign_ship(self, _ship: Any, _owner: int, _kept: Sequence[Item] = ()) -> Item:
        raise Refusal("no-campaign-ships")

    def kept_ship(self, item: Item) -> Any:
        return self.rules.ship_class.model_validate_json(item.body)

    def launch(self, _item: Item, _hangar: Sequence[Item]) -> dict[str, Any]:
        """A campaign ship, as the `add` step takes it."""
        raise Refusal("no-campaign-ships")

    def flown_by(self, _item: Item, _user: int) -> bool:
        return False

    def borrowed(self, _state: S) -> frozenset[str]:
        """The hangar's names for the campaign ships in the battle."""
        return frozenset()

    def relaunch(self, _state: S, _ships: Sequence[dict[str, Any]]) -> None:
        """Put these in place of a saved state's campaign ships. The others cease to be campaign ships."""

    def returned(self, _state: S) -> list[Item]:
        """What the hangar should now hold for each campaign ship."""
        return []

    def closing(self, _view: Viewpoint[S]) -> Message:
        """What the closing report adds when damage is kept."""
        return Message()


def word_options(t: Translations, values: Sequence[object], chosen: object = None) -> list[Option]:
    return [Option(t.word(value), str(value).lower(), chosen=value == chosen) for value in values]
