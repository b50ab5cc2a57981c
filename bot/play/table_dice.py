"""The dice of an open roll: those rolled before, those just entered and the bot's, until somebody must be asked."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

from data.store.open_rolls import Ask, Stage
from rules.dice.rollers import Roller, SharedDice
from rules.dice.source import Dice, ListedDice, NeedDice
from rules.game import PUBLIC, Actor
from rules.refusal import Refusal


class Entry(NamedTuple):
    """Faces that somebody has typed."""

    by: Actor = PUBLIC
    name: str = ""
    faces: Sequence[int] = ()
    rivals: Sequence[int] = ()
    """Those who play against whoever typed them."""
    with_the_action: bool = False
    """They came with the command, rather than in answer to a roll that was open."""
    accepted: int = 0
    """How many of the first were taken by a version that did not ask whose they were."""

    def may_roll(self, owners: Sequence[int]) -> bool:
        """A die belongs to one person. The GM can stand in for anybody but a rival."""
        return self.by.user in owners or (self.by.gm and set(owners).isdisjoint(self.rivals))


class TableDice(SharedDice):
    """Earlier faces are kept by their purpose, so they stay what they were rolled for if the battle changes."""

    def __init__(
        self, earlier: Sequence[Stage], entry: Entry, owners: Callable[[Roller], list[int]], random: Dice
    ) -> None:
        """A stage without owners is the bot's."""
        self._earlier: defaultdict[tuple[str, int], list[int]] = defaultdict(list)
        for stage in earlier:
            self._earlier[stage.purpose, stage.sides] += stage.faces
        self._entry = entry
        self._typed = ListedDice(entry.faces, zero_is_ten=True)
        self._owners = owners
        self._random = random
        self.stages: list[Stage] = []
        self.ask: Ask | None = None

    @property
    def rolled(self) -> list[int]:
        return [face for stage in self.stages for face in stage.faces]

    @property
    def entered(self) -> int:
        return len(self._typed.rolled)

    def roll_as(self, roller: Roller, count: int, sides: int, purpose: str, subject: str) -> list[int]:
        earlier = self._earlier[purpose, sides]
        faces = earlier[:count]
        del earlier[:count]
        owners = self._owners(roller)
        if typed := min(count - len(faces), len(self._entry.faces) - self.entered):
            # Before anybody else's die is rolled, so that being refused tells them nothing.
            if self.entered + typed > self._entry.accepted and not self._entry.may_roll([*owners, *roller.players]):
                raise Refusal("others-dice", count=self.entered, purpose=purpose)
            faces += self._typed.roll(typed, sides, purpose, subject)
        if len(faces) < count and not owners:
            faces += self._random.roll(count - len(faces), sides, purpose, subject)
        if faces:
            own = roller.role == "actor"
            self.stages.append(
                Stage(purpose=purpose, subject=subject, sides=sides, faces=faces, secret=roller.secret, own=own)
            )
        if missing := count - len(faces):
            self.ask = Ask(
                purpose=purpose, subject=subject, sides=sides, number=missing, secret=roller.secret, owners=owners
            )
            raise NeedDice("need-dice", number=missing, sides=sides, purpose=purpose, subject=subject)
        return faces

    def require_used_up(self) -> None:
        self._typed.require_used_up()
