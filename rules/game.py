"""What a game's rules give to the referee, and the few types that all games share."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Generic, Literal, NamedTuple, TypeVar

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, TypeAdapter

from rules.dice.source import Dice
from rules.names import MAX_NAME
from rules.refusal import Refusal

MAX_LINE = 200
ONE_LINE = r"^[^\p{Cc}\p{Zl}\p{Zp}]*$"

Name = Annotated[str, StringConstraints(min_length=1, max_length=MAX_NAME, pattern=ONE_LINE)]
Line = Annotated[str, StringConstraints(max_length=MAX_LINE, pattern=ONE_LINE)]
UserId = Annotated[int, Field(gt=0, lt=2**63)]
Step = dict[str, Any]
"""An action as a record holds it: its keys, and the `dice` that it rolled."""


DEFERRED = ConfigDict(defer_build=True)
"""A game that nobody plays then costs no time or memory."""


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, str_strip_whitespace=True, defer_build=True)

    if not TYPE_CHECKING:
        # The rules assign constantly and nothing is validated on assignment, so pydantic's hook is only a cost.
        __setattr__ = object.__setattr__


class State(Model):
    name: Line = ""
    begun: bool = False
    turns_taken: int = Field(0, ge=0, le=10**9)
    """Counts every change of who may act, so that the referee can tell a new turn from the same one."""
    outcome: str | None = None

    @property
    def under_way(self) -> bool:
        return self.begun and self.outcome is None

    def require_under_way(self) -> None:
        if self.outcome or not self.begun:
            raise Refusal("decided" if self.begun else "not-begun")


class Action(Model):
    do: str
    say: Line = ""
    """A line of the player's own."""

    draft: ClassVar[bool] = False
    """A secret order: part of a result that is still to come, so not a step of its own for undo."""
    resolves: ClassVar[bool] = False
    """Lays secret orders open, which is as hard to take back as a roll."""


class Note(Model):
    """An event that is one sentence. The code names it, and the details fill it."""

    kind: Literal["note"] = "note"
    code: str
    details: dict[str, str | int] = {}
    secret: bool = False
    """Only for the GM."""
    quiet: bool = False
    """Changes the board in place, without a message of its own."""


def note(code: str, /, *, secret: bool = False, quiet: bool = False, **details: str | int) -> Note:
    return Note(code=code, details=details, secret=secret, quiet=quiet)


class Actor(NamedTuple):
    """Someone who acts or looks."""

    user: int = 0
    gm: bool = False
    timer: bool = False


PUBLIC = Actor()
UMPIRE = Actor(gm=True)
TIMER = Actor(gm=True, timer=True)


class Awaiting(NamedTuple):
    """Whom the battle waits for."""

    slot: str
    """The place in the round. It comes up again when a whole round has passed."""
    players: Sequence[int]
    gm: bool


Fate = Literal["fit", "disabled", "lost"]


class Aftermath(NamedTuple):
    """What a forecast counts when one play-through stops."""

    outcome: str | None
    length: int
    fates: dict[str, Fate]
    bill: int | None = None


S = TypeVar("S", bound=State)


@dataclass(frozen=True)
class Rules(Generic[S]):
    """One game. Its steps include `begin`, `add`, `edit`, `remove`, `autopilot`, `rulings` and `declare`."""

    system: str
    state: type[S]
    ship_class: type[Model]
    actions: TypeAdapter[Any]
    events: TypeAdapter[list[Any]]

    play: Callable[[S, Any, Dice], list[Any]]
    """Changes the state and returns events. After a Refusal the caller must drop the state."""
    authorize: Callable[[S, Actor, Any], Action]
    """Refuses an action that is not this actor's, or returns it with their character or side filled in."""
    awaiting: Callable[[S], Awaiting | None]
    due: Callable[[S], Action | None]
    """The step that follows with nobody asked."""
    choose: Callable[[S, Actor], Action | None]
    """The autopilot's next step for what this actor commands in this turn."""
    skip: Callable[[S], Action]
    """The step that moves on without those who are awaited."""

    seen_by: Callable[[S, Actor], S]
    events_seen_by: Callable[[Iterable[Any], Actor], list[Any]]
    steps_seen_by: Callable[[S, list[Step], Actor], list[Step]]
    sees_all: Callable[[S, Actor], bool]
    rivals: Callable[[S, Actor], Sequence[int]]
    """Those who must agree before this actor undoes a roll."""

    summary: Callable[[S], dict[str, Any]]
    aftermath: Callable[[S], Aftermath]
