"""A side: its people, its points, what it is there to do, and what it knows of the enemy."""

from typing import Annotated

from pydantic import Field, StringConstraints

from rules.dice.source import Roller
from rules.game import Model, Name, Note, UserId, is_unset
from rules.names import loosely
from rules.solomon.hexes import Heading
from rules.solomon.ships import IN_SIGHT, MAX_KEY, Hexes, Points, Position, Ship, Size, Speed, Way
from rules.talk import Speech

MAX_SHIPS_A_SIDE = 25
MAX_PLAYERS_A_SIDE = 8
MAX_FORMER = 100
MAX_CP = 99
MAX_GOALS = 10
MAX_APPROACHES = 10
MAX_RADIUS = 30
MAX_BRIEFING = 500
MAX_NEWS = 20

Cp = Annotated[int, Field(ge=0, le=MAX_CP)]
Briefing = Annotated[Speech, StringConstraints(max_length=MAX_BRIEFING)]
Approaches = Annotated[list[Position], Field(max_length=MAX_APPROACHES)]


class Goal(Model):
    name: Name
    hex: Position
    radius: int = Field(0, ge=0, le=MAX_RADIUS)
    points: Points
    ships: list[Name] | None = Field(None, max_length=MAX_SHIPS_A_SIDE)
    """Names or groups. Otherwise it is for all of the side's ships."""

    def is_for(self, ship: Ship) -> bool:
        if self.ships is None or ship.name in self.ships or ship.group in self.ships:
            return True
        return not {loosely(ship.name), loosely(ship.group or "")}.isdisjoint(map(loosely, self.ships))


class Contact(Model):
    """An enemy ship, as a side last held it."""

    number: int = Field(ge=1, le=10**6)
    key: int
    """The ship's. For a side that does not know which ship it is, this is the number's negative."""
    size: Size
    hex: Position
    turn: int = Field(ge=0, le=10**9)
    """The one whose movement took it to that hex."""
    way: Way | None = None
    """None once it is lost."""
    heading: Heading | None = None
    speed: Speed | None = None
    """As seen while it is in sight. Otherwise they are worked out from its last two places."""
    wreck: bool = False
    """It was held when it sank."""

    @property
    def in_sight(self) -> bool:
        return self.way in IN_SIGHT

    @property
    def tag(self) -> str:
        """Its name, until the side knows which ship it is."""
        return f"#{self.number}"


class Fleet(Model):
    command: Cp = 0
    cp: Cp = 0
    """Before this phase's orders, whose cost is secret until they are resolved."""
    players: list[UserId] = Field(default_factory=list, max_length=MAX_PLAYERS_A_SIDE)
    former: list[UserId] = Field(default_factory=list, max_length=MAX_FORMER, exclude_if=is_unset)
    """Those who have left it in mid-battle, knowing its secrets."""
    autopilot: bool = False
    ready: bool = False
    rest_of_turn: bool = Field(False, exclude_if=is_unset)
    """It will give no orders in this turn's later phases."""
    holding: bool = Field(False, exclude_if=is_unset)
    """It will give no orders until something happens."""
    was_awaited: bool = Field(False, exclude_if=is_unset)
    """It had something to order before a change by hand in this phase, so that the change cannot cost it the phase."""
    handicap: Points = Field(0, exclude_if=is_unset)
    command_spared: int = Field(0, ge=0, le=10**9, exclude_if=is_unset)
    """What its damage would have cost, if the command value could fall below 1."""
    briefing: Briefing | None = Field(None, exclude_if=is_unset)
    eyes: Hexes | None = Field(None, exclude_if=lambda eyes: eyes is None)
    approaches: Approaches = Field(default_factory=list, exclude_if=is_unset)
    goals: list[Goal] = Field(default_factory=list, max_length=MAX_GOALS, exclude_if=is_unset)
    reached: list[tuple[int, int]] = Field(default_factory=list, max_length=MAX_GOALS * MAX_KEY, exclude_if=is_unset)
    """Each goal's place in the list, with the key of a ship that has scored it."""
    scored: int = Field(0, ge=0, le=10**9, exclude_if=is_unset)
    contacts: list[Contact] = Field(default_factory=list, max_length=MAX_KEY, exclude_if=is_unset)
    identified: list[int] = Field(default_factory=list, max_length=MAX_KEY, exclude_if=is_unset)
    """The keys of the enemies that it has had in sight, or that a report has named."""
    news: list[Note] = Field(default_factory=list, max_length=MAX_NEWS, exclude_if=is_unset)
    """What it alone has been told since its last visit."""
    mood: int = Field(0, ge=0, le=10, exclude_if=is_unset)
    """A die that makes its autopilot open otherwise than last time."""
    unseen: bool = Field(False, exclude_if=is_unset)
    """In somebody's view of a battle under fog: its ships' places, and its points, have been taken out."""

    @property
    def roller(self) -> Roller:
        if self.autopilot:
            return Roller("autopilot")
        return Roller("players", self.players) if self.players else Roller("gm")

    @property
    def held(self) -> list[Contact]:
        return [contact for contact in self.contacts if contact.way]
