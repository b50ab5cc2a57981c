"""What a game gives to the bot beside its rules: its cards, and its part of the GM's panels."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar, Generic, NamedTuple

from bot.ui.cards import Button, Card, Field, Message, Option, Row
from bot.ui.markup import Markup
from bot.ui.translations import Translations
from bot.ui.viewpoint import Viewpoint
from data.store.arrangements import Stage
from rules.game import Action, BaseShipClass, EventLike, Rules, S, ShipLike, ship_by_key
from rules.intents import Intent
from rules.names import find

ON_OFF = (True, False)


class Prompt(NamedTuple):
    """Who should do what next, and the controls that everyone shares."""

    title: str
    line: str
    rows: list[Row]
    footer: str = ""


class Picture(NamedTuple):
    filename: str
    content: bytes

    def add_to(self, message: Message) -> None:
        """Outside any card, whose margins would take a fifth of a phone's width."""
        message.files[self.filename] = self.content


class Gauge(NamedTuple):
    """A ship's DP or damage, as its game's board counts it."""

    key: int
    name: str
    side: str
    value: int
    most: int
    is_whole: bool


class Map(NamedTuple):
    webp: bytes
    width: int
    height: int


class Game(ABC, Generic[S]):
    """Shared code names one of a battle's ships to its game by key."""

    rules: Rules[S]
    sides: ClassVar[tuple[str, ...]]
    outcomes: ClassVar[tuple[str, ...]]
    editable: ClassVar[dict[str, tuple[object, ...]]]
    """The keys of the `edit` step, with the values of those that have a fixed few. The form offers the first five."""
    terms: ClassVar[Mapping[str, str]] = {}
    """For those keys that this game has its own word for, that word's key."""
    evades: ClassVar[bool] = False
    """Whether the target of an attack rolls against it."""
    swaps_sides: ClassVar[bool] = False
    """Whether people play both sides, and so may change over for another game."""

    @abstractmethod
    def card(self, event: EventLike, t: Translations) -> Card:
        """For any of the game's events other than a Note."""

    @abstractmethod
    def in_brief(self, state: S, events: Sequence[EventLike], t: Translations) -> list[EventLike | str]:
        """One result, for the channel. Events whose working can wait behind Details are replaced by lines."""

    @abstractmethod
    def lines(self, view: Viewpoint[S], *, compact: bool) -> list[str]:
        """The state, for the board. Compact lines must fit even the largest battle in one message."""

    @abstractmethod
    def folded_lines(self, view: Viewpoint[S]) -> list[str]:
        """For the channel's board, once the battle has begun. Ships with nothing to say share a line."""

    @abstractmethod
    def prompt(self, view: Viewpoint[S]) -> Prompt:
        """For a battle that is not decided."""

    @abstractmethod
    def call(self, view: Viewpoint[S], *, gm: bool) -> str:
        """What the players who are awaited, or else the GM, are needed for. It must make sense without the board."""

    @abstractmethod
    def describe(self, view: Viewpoint[S], intent: Intent) -> Markup:
        """An action that waits for its dice or its turn, in one line."""

    @abstractmethod
    def ships(self, state: S) -> Sequence[ShipLike]:
        """In the order listed."""

    @abstractmethod
    def sheet(self, view: Viewpoint[S], key: int) -> Card:
        """All that may be seen of a ship."""

    @abstractmethod
    def class_sheet(self, ship: BaseShipClass, t: Translations) -> Card:
        """For one of the game's own `ship_class`."""

    @abstractmethod
    def class_rows(self, ship: BaseShipClass, t: Translations) -> list[str]:
        """The same in a line or two, for a table whose heading is the sentence `columns-<system>`."""

    @abstractmethod
    def rulings(self, view: Viewpoint[S]) -> list[Field]:
        """The keys of the `rulings` step, with their present values."""

    @abstractmethod
    def as_class(self, state: S, key: int) -> BaseShipClass:
        """The ship as new, for building others."""

    @abstractmethod
    def cast(self, view: Viewpoint[S]) -> list[Card]:
        """How a report opens: each side's ships, and the people who fought in them."""

    @abstractmethod
    def deeds(self, events: Sequence[EventLike], t: Translations) -> list[str]:
        """How a report closes: who did what in these events."""

    @abstractmethod
    def round_opened_by(self, event: EventLike) -> int | None:
        """If it is the event with which a round or a turn begins."""

    @abstractmethod
    def rounds_fought(self, state: S) -> int:
        """The last round or turn whose fighting is over. A replay looks at the state whenever this changes."""

    @abstractmethod
    def gauges(self, seen: S) -> list[Gauge]:
        """Of the ships whose numbers are shown."""

    @abstractmethod
    def players(self, state: S) -> list[int]:
        """Everybody who has a seat or a side."""

    @abstractmethod
    def leaving(self, state: S, player: int) -> list[Action]:
        """The steps that free all of a player's places, without naming them."""

    @abstractmethod
    def rematch(self, lobby: S, last: S, *, swap: bool) -> S:
        """From the state in which a battle began and the one in which it ended."""

    @abstractmethod
    def lessons(self, seen: S, events: Sequence[EventLike]) -> list[str]:
        """What a newcomer could use after this result, the most urgent first. Each has a sentence `lesson-<name>`."""

    def footnote(self, _events: Sequence[EventLike], _t: Translations, *, brief: bool) -> str:  # noqa: ARG002
        """What is said once, under a report of these events."""
        return ""

    def fill_gaps(self, _scenario: S, _t: Translations) -> list[str]:
        """Give a scenario from a file what it cannot be played without, and say so."""
        return []

    def lacks_secrets(self, _state: S) -> bool:
        """Whether it comes from the export of somebody who could not see all of it."""
        return False

    def left_out(self, _state: S, _t: Translations) -> list[str]:
        """What somebody should know who exports or resumes a state from which secrets have been taken."""
        return []

    def characters(self, _state: S, _player: int | None = None) -> list[str]:
        """The names of one player's characters, the present one first; or of everybody's, and the GM's."""
        return []

    def label_of(self, field: str, t: Translations) -> Markup:
        """Of one of the `editable` keys."""
        return t.word(self.terms.get(field, field), "edit")

    def seat_autopilots(self, _state: S, *, on: bool) -> dict[str, Action]:  # noqa: ARG002
        """The step that switches each character's own autopilot, under a name that no ship has."""
        return {}

    def total_so_far(self, _view: Viewpoint[S], _intent: Intent, _stage: Stage) -> str | None:
        """What a stage of an open roll has come to, if that says more than its faces."""
        return None

    def for_the_gm(self, _view: Viewpoint[S]) -> Message:
        """What the GM's panel has beside the board: a short card or two, at most one row, and any picture."""
        return Message()

    def briefing(self, _view: Viewpoint[S]) -> list[Card]:
        """What is going on and how to win, for the lobby and on request."""
        return []

    def find_ship(self, typed: str, state: S) -> ShipLike:
        return find(typed, self.ships(state), "ship")

    def ship_by_key(self, key: int, state: S) -> ShipLike:
        return ship_by_key(self.ships(state), key)

    def usual_side(self, _view: Viewpoint[S]) -> str:
        """For a new ship that has none."""
        return self.sides[-1]

    def placing(self, view: Viewpoint[S]) -> list[Field]:
        """What a form for adding ships asks, besides which ships."""
        t = view.t
        label = t("field-side", side=self.usual_side(view))
        side = Field("side", label, options=word_options(t, self.sides), required=False)
        return [side, Field("count", t("field-count"), value="1", longest=2)]

    def placed(self, typed: Mapping[str, object], _t: Translations) -> Mapping[str, object]:
        """What was typed about where ships are added, as keys of the `add` step and of its ship."""
        return typed

    def gm_buttons(self, _view: Viewpoint[S]) -> list[Button]:
        return []

    def ship_buttons(self, _view: Viewpoint[S], _key: int) -> list[Button]:
        return []

    def picture(self, _view: Viewpoint[S]) -> Picture | None:
        """The battle as this viewer may see it. It is drawn in a lane."""
        return None

    def chart(self, _view: Viewpoint[S]) -> Picture | None:
        """The whole battle in one picture, with which a report ends. It is drawn in a lane."""
        return None

    def maps(self, _then: S, _now: S, _t: Translations) -> dict[str, Map]:
        """An earlier moment, as far as the table may know it now: `whole`, and under fog as each side saw it."""
        return {}


def word_options(t: Translations, values: Sequence[object], chosen: object = None) -> list[Option]:
    return [Option(t.word(value), str(value).lower(), chosen=value == chosen) for value in values]
