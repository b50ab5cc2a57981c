"""What happened, with every number that a reply shows. A part marked `secret` is removed for players.

These are dataclasses, which a forecast builds several times faster than models. pydantic still stores them.
"""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field

from rules.game import Note
from rules.star_heroes.outcomes import Outcome
from rules.star_heroes.ships import Modifiers, Side, Status


@dataclass(slots=True, kw_only=True)
class Roll:
    """A check or a plain roll, and what was added to it."""

    formula: str
    ability: int = 0
    faces: list[int]
    result: int
    bonuses: dict[str, int]
    fumble: bool = False
    total: int
    secret: bool = False


@dataclass(slots=True, kw_only=True)
class Wound:
    who: str
    before: int
    after: int


@dataclass(slots=True, kw_only=True)
class Loss:
    """What a hit did to its target."""

    armor: int
    damage: int
    before: int
    after: int
    crew_damage: int
    secret: bool
    wounds: list[Wound] = field(default_factory=list)
    """Of those aboard who have a name."""


@dataclass(slots=True, kw_only=True)
class Hit:
    raw: Roll
    loss: Loss | None
    status: Status
    changed: bool
    """Whether the status is new."""
    condition: str
    mob: bool


@dataclass(slots=True, kw_only=True)
class Attacked:
    kind: Literal["attacked"] = "attacked"
    ship: str
    side: Side
    crew: str | None
    weapon: str
    target: str
    attack: Roll | None = None
    evasion: Roll | None = None
    hit: Hit | None
    parting: bool = False
    helpless: bool = False
    """The target was a wreck, and rolled nothing."""
    unattended: bool = False
    """Nobody chose it or rolled for it. Set by the referee."""


@dataclass(slots=True, kw_only=True)
class Contest:
    """Detection, or a withdrawal: one roll for each side."""

    kind: Literal["contest"] = "contest"
    over: Literal["detection", "withdrawal"]
    names: list[str]
    rolls: list[Roll | None]
    winner: Side | None


@dataclass(slots=True, kw_only=True)
class Stunted:
    kind: Literal["stunted"] = "stunted"
    who: str
    text: str
    ability: str
    check: Roll | None


@dataclass(slots=True, kw_only=True)
class Checked:
    kind: Literal["checked"] = "checked"
    who: str
    ability: str
    check: Roll
    target: int | None
    success: bool | None


@dataclass(slots=True, kw_only=True)
class Affected:
    kind: Literal["affected"] = "affected"
    ship: str
    effect: str
    adds: Modifiers | None
    until: int
    secret: bool


@dataclass(slots=True, kw_only=True)
class Mended:
    """By a skill."""

    kind: Literal["mended"] = "mended"
    ship: str
    roll: Roll | None
    dp: tuple[int, int] | None
    """Before and after."""
    secret: bool


@dataclass(slots=True, kw_only=True)
class CueSkipped:
    """A step of a cue that was refused when its time came."""

    kind: Literal["cue_skipped"] = "cue_skipped"
    do: Literal["say", "add", "edit", "effect", "declare"]
    cause: str
    details: dict[str, str | int]


@dataclass(slots=True, kw_only=True)
class Place:
    ship: str
    initiative: int | None
    secret: bool


@dataclass(slots=True, kw_only=True)
class RoundBegan:
    kind: Literal["round"] = "round"
    round: int
    order: list[Place]
    losses: list[str]
    ended: list[tuple[str, str]]
    """Ships, and the effects on them that ran out."""


@dataclass(slots=True, kw_only=True)
class Tally:
    ship: str
    shots: int
    hits: int
    status: Status
    crew_damage: int
    secret: bool
    wiped_out: bool = False


@dataclass(slots=True, kw_only=True)
class Decided:
    kind: Literal["decided"] = "decided"
    outcome: Outcome
    round: int
    tallies: list[Tally]


OwnEvent = Attacked | Contest | Stunted | Checked | Affected | Mended | CueSkipped | RoundBegan | Decided
Event = Annotated[Note | OwnEvent, Field(discriminator="kind")]
