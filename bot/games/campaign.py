"""The optional part of a game whose ships carry their crews and damage from one battle to the next."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import Generic, NamedTuple

from bot.ui.cards import Message
from bot.ui.translations import Translations
from data.catalog import Values
from data.files.validation import Locate
from data.store.hangar import Access, Item, Kind
from rules.game import Action, BaseShipClass, S, ShipLike


class Borrowed(NamedTuple):
    """A battle's ship, and its claim on one revision of a campaign ship."""

    key: int
    name: str
    item: int
    revision: int
    new: bool
    """It was first kept in this battle."""
    renamed: bool
    limited: bool
    """It was taken by somebody who may not change it."""
    secret: bool

    @property
    def claim(self) -> tuple[int, int, int]:
        return self.key, self.item, self.revision


class Returning(NamedTuple):
    body: str
    refit_dropped: bool


class Campaign(ABC, Generic[S]):
    """`hangar` is any list that has the server's characters and skills."""

    @abstractmethod
    def present(self, items: Sequence[Item], hangar: Sequence[Item]) -> list[Item]:
        """With the values that their characters and skills have now."""

    @abstractmethod
    def follows_the_hangar(self, lobby: S) -> bool:
        """Whether anything in it could be a kept character or skill."""

    @abstractmethod
    def refreshing(self, lobby: S, hangar: Sequence[Item]) -> Iterator[Action]:
        """The steps that bring it up to date. Play each before taking the next."""

    @abstractmethod
    def with_skills(self, ships: Sequence[BaseShipClass], hangar: Sequence[Item]) -> list[BaseShipClass]:
        """Ships from a file, with what the skills that it only names do."""

    @abstractmethod
    def imported(self, ships: Sequence[BaseShipClass], owner: int, hangar: Sequence[Item]) -> list[Item]:
        """Ships from a file, as the hangar keeps them. They may be about to replace some of the hangar's."""

    @abstractmethod
    def to_keep(self, state: S, key: int, owner: int) -> Item:
        """A battle's ship as the hangar would keep it."""

    @abstractmethod
    def keep(self, state: S, key: int, item: Item, *, new: bool) -> Action:
        """The step that makes a battle's ship that campaign ship."""

    @abstractmethod
    def ship(self, item: Item) -> BaseShipClass:
        """As it lies in the hangar."""

    @abstractmethod
    def checked_body(self, kind: Kind, values: Values, locate: Locate) -> str:
        """Of a character, a skill or a campaign ship from a file."""

    @abstractmethod
    def players(self, item: Item) -> list[int]:
        """Those who play its crew."""

    def flown_by(self, item: Item, user: int) -> bool:
        return user in self.players(item)

    @abstractmethod
    def is_open(self, item: Item, user: int) -> bool:
        """Whether somebody who may not change a campaign ship sees it, given what it is at home and in its battle."""

    @abstractmethod
    def launch(self, item: Item, access: Access) -> BaseShipClass:
        """As the `add` step takes it."""

    @abstractmethod
    def relaunch(self, state: S, key: int, item: Item, access: Access) -> None:
        """Put it in place of a saved state's campaign ship."""

    @abstractmethod
    def in_place_of(self, lobby: S, key: int, item: Item, access: Access) -> list[Action]:
        """The steps that put it in place of an ordinary ship, whose players come over."""

    @abstractmethod
    def lend_again(self, state: S, key: int, item: Item, access: Access) -> None:
        """The ship stays as it is, and is that campaign ship from now on."""

    @abstractmethod
    def cut_loose(self, state: S, key: int) -> None:
        """The ship stays as it is, and ceases to be a campaign ship."""

    @abstractmethod
    def borrowed(self, state: S) -> list[Borrowed]:
        """The battle's campaign ships."""

    @abstractmethod
    def is_secret(self, state: S, key: int) -> bool:
        """Whether the table is not to hear what the hangar does with this ship."""

    @abstractmethod
    def with_players(self, state: S) -> Sequence[ShipLike]:
        """The ships that a table would be sorry to lose."""

    @abstractmethod
    def has_changed(self, state: S, key: int, item: Item) -> bool:
        """Whether the battle's ship is no longer as the hangar has it."""

    @abstractmethod
    def returning(self, state: S, key: int, item: Item, *, may_refit: bool) -> Returning:
        """What the hangar should hold after the battle."""

    @abstractmethod
    def as_it_left(self, item: Item) -> str:
        """Its body if it leaves its battle with nothing written back. What the battle hid stays hidden."""

    @abstractmethod
    def repair_offer(self, bodies: Mapping[int, str], t: Translations) -> Message:
        """The ships' states, and what can be done for them. The keys are their ids."""
