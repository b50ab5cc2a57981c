"""The dice of an open roll: those rolled before, those just entered and the bot's, until somebody must be asked."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

from data.store.open_rolls import Ask, Stage
from rules.dice.rollers import Roller, SharedDice
from rules.dice.source import Dice, ListedDice, NeedDice
from rules.game import PUBLIC, Actor, Note, advice
from rules.refusal import Refusal


class Entry(NamedTuple):
    """Faces that somebody has typed."""

    by: Actor = PUBLIC
    name: str = ""
    faces: Sequence[int] = ()
    whole: bool = False
    """They may run on into other people's stages."""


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
        self._blind = False
        self._mistake: Note | None = None
        self.stages: list[Stage] = []
        self.ask: Ask | None = None

    @property
    def rolled(self) -> list[int]:
        return [face for stage in self.stages for face in stage.faces]

    @property
    def entered(self) -> int:
        return len(self._typed.rolled)

    @property
    def _stands_anyway(self) -> bool:
        """A refusal would take back faces whose effect it gives away, as with a hidden ship's evasion."""
        return self._blind and self.entered > 0 and not self._entry.by.gm

    def roll_as(self, roller: Roller, count: int, sides: int, purpose: str, subject: str) -> list[int]:
        earlier = self._earlier[purpose, sides]
        faces = earlier[:count]
        del earlier[:count]
        owners = self._owners(roller)
        self._blind |= roller.secret
        if self._entry.whole or self._entry.by.user in owners:
            faces += self._take_typed(count - len(faces), sides)
        if len(faces) < count and not owners:
            faces += self._random.roll(count - len(faces), sides, purpose, subject)
            self._blind = True
        if faces:
            self.stages.append(Stage(purpose=purpose, subject=subject, sides=sides, faces=faces, secret=roller.secret))
        if missing := count - len(faces):
            self.ask = Ask(
                purpose=purpose, subject=subject, sides=sides, number=missing, secret=roller.secret, owners=owners
            )
            raise NeedDice("need-dice", number=missing, sides=sides, purpose=purpose, subject=subject)
        return faces

    def _take_typed(self, most: int, sides: int) -> list[int]:
        if self._mistake:
            return []
        try:
            return self._typed.roll(min(most, len(self._entry.faces) - self.entered), sides, "", "")
        except Refusal as impossible:
            if not self._stands_anyway:
                raise
            self._mistake = advice("faces-cut-short", **impossible.details)
            return []

    def spare_faces(self) -> list[Note]:
        """Refuses any, unless the roll must stand. Then it says what was left out."""
        if not self._stands_anyway:
            self._typed.require_used_up()
        if self._mistake:
            return [self._mistake]
        spare = len(self._entry.faces) - self.entered
        return [advice("spare-faces", count=spare)] if spare else []
