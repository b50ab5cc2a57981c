"""Everything that can be done in a battle: the steps of a record."""

from typing import Annotated, Literal

from pydantic import Field

from rules.game import (
    Action,
    BaseAdd,
    BaseBegin,
    BaseDeclare,
    BaseEdit,
    BaseRemove,
    BaseSetAutopilot,
    BaseSetRulings,
    Line,
    TypedLine,
    TypedName,
    UserId,
)
from rules.solomon.hexes import Arc, Beam, Heading
from rules.solomon.ships import (
    Armor,
    Count,
    Firepower,
    Hull,
    Label,
    Points,
    Position,
    Range,
    Ship,
    Side,
    Size,
    Speed,
    Tubes,
)
from rules.solomon.state import MAX_SHIPS_A_SIDE, Cp, Outcome, Turns, Visibility
from rules.talk import Talk


class Begin(BaseBegin):
    pass


class SideAction(Action):
    """Part of one side's secret orders."""

    draft = True
    side: Side | None = None


class ShipsAction(SideAction):
    ships: list[TypedName] = Field(min_length=1, max_length=MAX_SHIPS_A_SIDE)
    """Names, ids or groups."""


class Move(ShipsAction):
    do: Literal["move"] = "move"
    path: TypedLine | None = None
    speed: Speed | None = None
    turned: bool | None = None


class Fire(ShipsAction):
    do: Literal["fire"] = "fire"
    target: TypedName
    smoke: bool = False
    range: Range | None = None
    arc: Arc | None = None
    turned: bool | None = None
    """With `target_speed`, what an own board shows, in place of what the record sheets say."""
    target_speed: Speed | None = None
    for_all: bool = False
    """`target_speed` holds for every order at this target. Set by the referee, and missing from older records."""


class Launch(ShipsAction):
    do: Literal["launch"] = "launch"
    beam: Beam
    count: Tubes | None = None
    """For each ship. By default, as many as it can."""


class FireAgain(SideAction):
    """Last turn's targets, ranges and arcs. Older records have it; the button gives each order as a step."""

    do: Literal["fire_again"] = "fire_again"


class Cancel(SideAction):
    """Takes back the side's last order."""

    do: Literal["cancel"] = "cancel"


class Ready(SideAction):
    do: Literal["ready"] = "ready"
    ready: bool = True
    rest_of_turn: bool = False


class Advance(Action):
    resolves = True
    do: Literal["advance"] = "advance"


class Reopen(Action):
    """Both sides are no longer ready, and can change the orders that they have given."""

    draft = True

    do: Literal["reopen"] = "reopen"


class Join(Action):
    """Without a side, the player leaves theirs."""

    reveals = True

    do: Literal["join"] = "join"
    player: UserId
    name: Line = ""
    side: Side | None = None
    remembered: bool = False
    """Leaving voids no orders, since the side remembers who has seen them. Missing from older records."""


class Add(BaseAdd):
    ship: Ship
    count: int = Field(1, ge=1, le=MAX_SHIPS_A_SIDE)
    by_gun: bool = False
    """A light cruiser's id starts with CL. Set by the referee, and missing from older records."""


class Edit(BaseEdit):
    damage: Points | None = None
    speed: Speed | None = None
    burning: bool | None = None
    turned: bool | None = None
    engines_hit: bool | None = None
    director_hit: bool | None = None
    shocked: bool | None = None
    name: TypedName | None = None
    id: Label | None = None
    group: TypedName | None = None
    size: Size | None = None
    hull: Hull | None = None
    armor: Armor | None = None
    gun: TypedName | None = None
    firepower: Firepower | None = None
    hex: Position | None = None
    heading: Heading | None = None
    torpedo: TypedName | None = None
    torpedoes: Count | None = None
    tubes: Tubes | None = None
    side: Side | None = None
    """The ship's, which says who may read the step's secret keys. It cannot be changed."""
    restore: bool = False
    """A ship no longer crippled gives back command value. Set by the referee, and missing from older records."""


class Remove(BaseRemove):
    pass


class SetPoints(Action):
    do: Literal["points"] = "points"
    side: Side
    cp: Cp | None = None
    command: Cp | None = None
    handicap: Points | None = None


class SetAutopilot(BaseSetAutopilot):
    side: Side | None = None


class SetRulings(BaseSetRulings):
    gunnery_only: bool | None = None
    turns: Turns | None = None
    visibility: Visibility | None = None
    """0 lifts the limit."""
    columns: bool | None = None


class Declare(BaseDeclare):
    outcome: Outcome | None = None


Ordering = Move | Fire | Launch | FireAgain | Cancel | Ready
ChangeByHand = Join | Add | Edit | Remove | SetPoints | SetAutopilot | SetRulings | Declare

OwnAction = Begin | Ordering | Advance | Reopen | ChangeByHand | Talk
AnyAction = Annotated[OwnAction, Field(discriminator="do")]
