"""The optional part of a game whose ships carry their crews and damage from one battle to the next."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic

from bot.ui.cards import Message
from bot.ui.viewpoint import Viewpoint
from data.store.hangar import Item
from rules.game import Action, BaseShipClass, S


class Campaign(ABC, Generic[S]):
    @abstractmethod
    def imported(self, ship: BaseShipClass, owner: int, hangar: Sequence[Item]) -> Item:
        """A ship from a file, as the hangar keeps it. It may be about to replace one of the hangar's."""

    @abstractmethod
    def keep(self, state: S, key: int, owner: int) -> tuple[Item, Action]:
        """A battle's ship as the hangar keeps it, and the step that makes it that campaign ship."""

    @abstractmethod
    def ship(self, item: Item) -> BaseShipClass:
        """As it lies in the hangar."""

    @abstractmethod
    def flown_by(self, item: Item, user: int) -> bool:
        """Whether the user plays one of its crew."""

    @abstractmethod
    def launch(self, item: Item, hangar: Sequence[Item]) -> BaseShipClass:
        """As the `add` step takes it."""

    @abstractmethod
    def relaunch(self, state: S, ships: Sequence[Item], hangar: Sequence[Item]) -> None:
        """Put these in place of a saved state's campaign ships. The others cease to be campaign ships."""

    @abstractmethod
    def borrowed(self, state: S) -> frozenset[str]:
        """The hangar's names for the campaign ships in the battle."""

    @abstractmethod
    def returned(self, state: S) -> list[Item]:
        """What the hangar should now hold for each of them."""

    @abstractmethod
    def closing(self, view: Viewpoint[S]) -> Message:
        """What the closing report adds when damage is kept."""
