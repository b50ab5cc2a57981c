"""A battle's arrangements: all that it keeps beside the game's state. Undo leaves them alone.

The journal stores them in its `seating` column.
"""

from typing import Literal, NamedTuple, TypeVar

from pydantic import BaseModel, Field

from data.catalog import Language
from data.records import Expiry, Settled, Span, TableSettings
from rules.game import Actor, Awaiting, Step, is_unset
from rules.intents import Intent, Plan

THE_GM = 0
"""Among the owners of a stage, it stands for whoever is a GM."""


class Stage(BaseModel):
    """Faces that have been rolled for one purpose."""

    purpose: str
    subject: str
    sides: int
    faces: list[int]
    secret: bool
    own: bool = False
    """Whether they are the actor's."""
    against: int = Field(0, exclude_if=is_unset)
    """As their `Roller` had it."""


class Ask(BaseModel):
    """The dice that come next, and whose they are."""

    purpose: str
    subject: str
    sides: int
    number: int
    secret: bool
    owners: list[int]


class OpenRoll(BaseModel):
    """The action is played, as one ordinary step, when its last die is in."""

    number: int
    """Never used again in its battle."""
    actor: Actor
    intent: Intent
    turn: int
    depth: int
    """Of the battle when it was opened, or last got a face."""
    by_hand: bool
    """Whether the actor rolls real dice."""
    auto: bool = False
    """It is a step of Auto, which plays on afterwards."""
    stages: list[Stage] = Field(default_factory=list)
    ask: Ask | None = None
    asked: int = 0
    """Changes with what is asked, so that faces are never taken for a later stage than they were typed for."""
    waived: list[int] = Field(default_factory=list)
    """The owners who have left their dice to the bot."""
    entered_by: list[str] = Field(default_factory=list)
    re_aims: bool = False
    """Its target was in the fight when it was opened, so it takes another if that one goes."""

    @property
    def owners(self) -> list[int]:
        return self.ask.owners if self.ask else []

    @property
    def on_the_record(self) -> bool:
        """Only the GM can cancel it."""
        return bool(self.stages)

    @property
    def face_count(self) -> int:
        return sum(len(stage.faces) for stage in self.stages)

    def asks(self, actor: Actor) -> bool:
        return actor.user in self.owners or (actor.gm and THE_GM in self.owners)

    def may_be_cancelled_by(self, actor: Actor) -> bool:
        return actor.gm or (actor.user == self.actor.user and not self.on_the_record)


class Rolling(BaseModel):
    """A roll as it was stored when a battle had only one. Its prompt's buttons make an OpenRoll of it."""

    user: int
    step: Step
    faces: list[int]


REMEMBERED_USERS = 64
DOUBLE_CLICK_SECONDS = 10

T = TypeVar("T")
Remark = Literal["discarded", "deleted", "moved-on", "refit-dropped", "renamed", "name-dropped", "name-taken"]


class Click(NamedTuple):
    digest: int
    """Of the message, the control and what was chosen."""
    second: int

    def follows(self, earlier: "Click") -> bool:
        return self.second - earlier.second <= DOUBLE_CLICK_SECONDS


class Timer(BaseModel):
    seconds: int
    expiry: Expiry = "pass"
    deadline: float | None = None
    """None while it is paused, or nobody is awaited."""
    reminded: bool = False
    reminders: int = 0
    """How many a timer that only reminds has sent, for those who are awaited now."""
    expired: list[str] = Field(default_factory=list)
    """The places in the round that have timed out unattended since anybody acted."""
    attended: bool = False
    """Whether anybody has acted in this turn."""


class Call(NamedTuple):
    """Somebody is needed. They are pinged once for each."""

    user: int
    to: Literal["act", "act-as-gm", "roll", "rule", "agree", "end", "plan"]
    occasion: str
    """Tells it from the last time that they were needed for the same."""


class Homecoming(BaseModel):
    """What became of a ship in the hangar, once its battle had ended."""

    key: int
    """The ship's, in the battle."""
    item: int
    name: str
    secret: bool
    written: str | None = None
    """Its body in the hangar afterwards, if it was written back."""
    remarks: list[Remark] = Field(default_factory=list)
    reward: int = Field(0, exclude_if=is_unset)
    """What went into its purse."""


class Hurt(BaseModel):
    """A kept character whose HP or MP the end of a battle changed, as they are now."""

    who: str
    hp: tuple[int, int]
    """With the maximum."""
    mp: tuple[int, int]


class Arrangements(BaseModel):
    gms: list[int]
    language: Language
    pings: bool = True
    real_dice: bool = False
    evade: bool = False
    serial: int = 1
    """Changes with the turn, and on undo. It never rewinds, so a control from another turn is known to be stale."""
    undo_serial: int = 1
    """Changes with what an undo would take back."""
    timer: Timer | None = None
    called: list[Call] = Field(default_factory=list)
    rolls: list[OpenRoll] = Field(default_factory=list)
    last_roll: int = 0
    rolling: Rolling | None = None
    plans: list[Plan] = Field(default_factory=list)
    """At most one for each seat."""
    undo_asked_by: int | None = None
    names: dict[int, str] = Field(default_factory=dict)
    """What recent users are called. A mention in an embed often shows as a bare number."""
    clicks: dict[int, Click] = Field(default_factory=dict)
    """The last control that each recent user acted with."""
    talked: int = 0
    """How many characters of talk the journal holds."""
    homecomings: list[Homecoming] = Field(default_factory=list)
    origin: int = Field(0, exclude_if=is_unset)
    """As in `TableSettings`. It is the id of the interaction that first opened a Star Heroes battle."""
    settled: Settled | None = Field(None, exclude_if=is_unset)
    was_rewarded_before: bool = Field(False, exclude_if=is_unset)
    hurt: list[Hurt] = Field(default_factory=list, exclude_if=is_unset)
    departed: list[int] = Field(default_factory=list, exclude_if=is_unset)
    """The strangers who stand for people whose data was removed. An undo gives them no seat back."""
    gms_before_them: list[int] = Field(default_factory=list, exclude_if=is_unset)
    """Those who were GMs beside the first of the departed. Any other GM could be one of the departed."""
    last_key: int = Field(0, exclude_if=is_unset)
    """The highest that a ship had before an undo. Plans and old panels may still point at it."""
    imported: Span | None = Field(None, exclude_if=is_unset)
    """What a server's export said of it."""

    rematch: bool = Field(False, exclude_if=is_unset)
    """As in `TableSettings`."""
    rematch_of: int = Field(0, exclude_if=is_unset)
    """The id of the battle that counted, from which the story goes on."""
    teaches: bool = Field(False, exclude_if=is_unset)
    """Whether the board has a line for newcomers."""
    lesson: str = Field("", exclude_if=is_unset)
    """The one that it has now."""
    taught: list[str] = Field(default_factory=list, exclude_if=is_unset)

    def as_gm(self, user: int) -> Actor:
        return Actor(user, gm=True, may_be=() if user in self.gms_before_them else tuple(self.departed))

    @property
    def settings(self) -> TableSettings:
        settings = TableSettings(language=self.language, pings=self.pings, real_dice=self.real_dice, evade=self.evade)
        settings.origin = self.origin
        settings.rematch = self.rematch
        if self.timer:
            settings.timer = self.timer.seconds
            settings.on_timeout = self.timer.expiry
        return settings

    @classmethod
    def opening(cls, gm: int, language: Language, settings: TableSettings) -> "Arrangements":
        timer = Timer(seconds=settings.timer, expiry=settings.on_timeout) if settings.timer else None
        switches = settings.model_dump(include={"pings", "real_dice", "evade", "origin", "rematch"})
        return cls(gms=[gm], language=language, timer=timer, **switches)

    def people_of(self, roll: OpenRoll) -> list[int]:
        return self.gms if THE_GM in roll.owners else roll.owners

    def apart_from_rolls(self, waiting: Awaiting) -> Awaiting:
        """Somebody whose action waits for dice has nothing else to do."""
        if any(roll.intent.takes_the_turn or not roll.actor.user for roll in self.rolls):
            return waiting._replace(players=[], gm=False)
        if not self.rolls:
            return waiting
        claimed = {claim for roll in self.rolls for claim in roll.intent.claims}
        free = {player for seat, player in waiting.seats.items() if seat not in claimed}
        gm_is_rolling = any(roll.actor.gm for roll in self.rolls)
        return waiting._replace(players=[p for p in waiting.players if p in free], gm=waiting.gm and not gm_is_rolling)

    def meet(self, user: int, name: str) -> None:
        self.names.pop(user, None)
        self.names = _newest(self.names | {user: name})

    def note_activity(self, user: int, name: str, click: Click | None) -> None:
        self.meet(user, name)
        if self.timer:
            self.timer.expired = []
            self.timer.attended = True
        self.note_click(user, click)

    def note_click(self, user: int, click: Click | None) -> None:
        self.clicks.pop(user, None)
        if click:
            recent = {other: last for other, last in self.clicks.items() if click.follows(last)}
            self.clicks = _newest(recent | {user: click})

    def is_double_click(self, user: int, click: Click | None) -> bool:
        last = self.clicks.get(user)
        return bool(click and last and click.digest == last.digest and click.follows(last))


def _newest(by_user: dict[int, T]) -> dict[int, T]:
    return dict(list(by_user.items())[-REMEMBERED_USERS:])
