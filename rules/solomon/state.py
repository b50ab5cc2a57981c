"""A battle. A scenario is one that has not begun."""

from collections.abc import Callable
from functools import lru_cache
from itertools import count
from typing import Annotated, ClassVar, Literal, Self

from pydantic import AfterValidator, Field, PlainSerializer, model_validator

from rules.dice.source import Roller
from rules.game import Line, Model, Name, State, UserId, is_unset, ship_by_key
from rules.names import require_distinct
from rules.refusal import Refusal
from rules.solomon.hexes import MAX_PATH, Arc, Beam, Heading, Hex, read_path, wedge_edges
from rules.solomon.ships import (
    MAX_KEY,
    OTHER,
    USUAL_TUBES,
    Count,
    Level,
    Load,
    Points,
    Position,
    Range,
    Ship,
    Side,
    Speed,
    Tubes,
)
from rules.solomon.tables import Tables, number

MAX_SHIPS_A_SIDE = 25
MAX_PLAYERS_A_SIDE = 8
MAX_FORMER = 100
MAX_CP = 99
MAX_ORDERS = 100
MAX_LAND = 2000
MAX_PLACES = 20
MAX_SPREADS = 200
MAX_MOVES_KEPT = 99
ID_PREFIXES = {"small": "DD", "medium": "CA", "large": "BB"}
LIGHT_CRUISER = ("medium", "15cm")
"""Its size and its gun. Its id starts with CL."""


@lru_cache(maxsize=16)
def _shared(land: frozenset[Hex]) -> frozenset[Hex]:
    """Equal coasts are one object, so that a cache which is keyed by one need not compare them hex by hex."""
    return land


Phase = Literal["movement", "gunnery", "end"]
Outcome = Literal["japan", "allies", "draw"]
Cp = Annotated[int, Field(ge=0, le=MAX_CP)]
Turns = Annotated[int, Field(ge=1, le=99)]
Visibility = Annotated[int, Field(ge=0, le=99)]
Land = Annotated[
    frozenset[Position], Field(max_length=MAX_LAND), AfterValidator(_shared), PlainSerializer(sorted, when_used="json")
]
Coordinate = Annotated[int, Field(gt=-(10**7), lt=10**7)]
Track = Annotated[list[tuple[Coordinate, Coordinate]], Field(min_length=1, max_length=MAX_PATH)]
"""Where a move began, turned and ended."""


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
    was_awaited: bool = Field(False, exclude_if=is_unset)
    """It had something to order before a change by hand in this phase, so that the change cannot cost it the phase."""
    handicap: Points = Field(0, exclude_if=is_unset)
    command_spared: int = Field(0, ge=0, le=10**9, exclude_if=is_unset)
    """What its damage would have cost, if the command value could fall below 1."""

    @property
    def roller(self) -> Roller:
        if self.autopilot:
            return Roller("autopilot")
        return Roller("players", self.players) if self.players else Roller("gm")


class Order(Model):
    side: Side
    ships: list[int] = Field(min_length=1, max_length=MAX_SHIPS_A_SIDE)
    say: Line = ""


class MoveOrder(Order):
    path: str | None = None
    speed: Speed | None = None
    turned: bool = False


class FireOrder(Order):
    target: int
    smoke: bool = False
    range: Range | None = None
    arc: Arc | None = None
    turned: bool | None = None
    target_speed: Speed | None = None
    for_all: bool = Field(False, exclude_if=is_unset)


class LaunchOrder(Order):
    beam: Beam
    count: Tubes | None = None


AnyOrder = MoveOrder | FireOrder | LaunchOrder


class Spread(Model):
    """One ship's torpedoes in the water."""

    number: int = Field(ge=0, le=10**9)
    ship: Name
    side: Side
    type: Name
    hex: Position
    heading: Heading
    """The ship's, at the launch."""
    beam: Beam
    front: Points = 0
    tubes: Tubes = USUAL_TUBES
    """The most that it could hold."""
    presumed: Tubes = USUAL_TUBES
    """What it is played with if its count is secret."""
    torpedoes: Load = 0

    @property
    def edges(self) -> tuple[Heading, Heading]:
        return wedge_edges(self.heading, self.beam)


class Place(Model):
    """A name on the map."""

    name: Name
    hex: Position


class Battle(State):
    plot: bool = Field(False, exclude_if=is_unset)
    """Whether the bot keeps the map. The first ship settles that, and a view without that ship still says so."""
    turns: Turns = 12
    visibility: Visibility | None = None
    gunnery_only: bool = False
    phase: Phase = "movement"
    turn: int = Field(1, ge=1, le=10**9)
    sides: dict[Side, Fleet] = Field(default_factory=dict)
    ships: list[Ship] = Field(default_factory=list, max_length=2 * MAX_SHIPS_A_SIDE)
    tables: Tables
    last_key: int = 0
    moves: list[MoveOrder] = Field(default_factory=list, max_length=MAX_ORDERS)
    fires: list[FireOrder] = Field(default_factory=list, max_length=MAX_ORDERS)
    lines_of_fire: list[tuple[int, int, bool]] = Field(default_factory=list)
    """Until the ships move again, the firers and targets by key, and whether each straddled."""
    outcome: Outcome | None = None
    columns: bool = Field(False, exclude_if=is_unset)
    land: Land = Field(frozenset(), exclude_if=is_unset)
    places: list[Place] = Field(default_factory=list, max_length=MAX_PLACES, exclude_if=is_unset)
    launches: list[LaunchOrder] = Field(default_factory=list, max_length=MAX_ORDERS, exclude_if=is_unset)
    spreads: list[Spread] = Field(default_factory=list, max_length=MAX_SPREADS, exclude_if=is_unset)
    last_spread: int = Field(0, ge=0, le=10**9, exclude_if=is_unset)
    shown: dict[int, Count] = Field(default_factory=dict, exclude_if=is_unset)
    """By its number, what each spread held that has been on target. With these, one side's export can be replayed."""
    tracks: dict[int, list[Track]] = Field(default_factory=dict, exclude_if=is_unset)
    """By a ship's key, each of its moves."""

    only_for_show: ClassVar[frozenset[str]] = frozenset(
        {"lines_of_fire", "tracks", "command_spared", "was_awaited"}
        | {"with_smoke", "with_turn", "reported_speed", "other_aims"}
    )

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        self.sides = {side: self.sides.get(side) or Fleet() for side in OTHER}
        self.last_key = max([self.last_key, *(ship.key for ship in self.ships)])
        numbers = {spread.number for spread in self.spreads}
        self.last_spread = max([self.last_spread, *numbers])
        self.muster()
        keys = {ship.key for ship in self.ships}
        named = {key for order in self.orders for key in order.ships} | {order.target for order in self.fires}
        unaimed = not self.plot and any(order.range is None or order.arc is None for order in self.fires)
        kinds = len({type(order) for order in self.orders})
        if (
            len(keys) < len(self.ships)
            or len(numbers) < len(self.spreads)
            or not keys >= named
            or unaimed
            or kinds > 1
            or (self.launches and not self.plot)
        ):
            raise Refusal("inconsistent-state")
        for order in self.moves:
            read_path(order.path or "0")
        for spread in self.spreads:
            spread.type = self.tables.torpedo_named(spread.type)
        return self

    def muster(self, *, by_gun: bool = True) -> None:
        """Give new ships their keys and ids, and refuse a fleet that cannot be played."""
        require_distinct(self.ships)
        self.plot |= bool(self.ships) and self.ships[0].hex is not None
        for ship in self.ships:
            if not ship.key:
                if self.last_key >= MAX_KEY:
                    raise Refusal("too-many-ships", most=MAX_KEY)
                ship.key = self.last_key = self.last_key + 1
            if ship.gun:
                ship.gun = self.tables.gun_named(ship.gun)
            if ship.torpedo and self.plot:
                ship.torpedo = self.tables.torpedo_named(ship.torpedo)
            if ship.hex in self.land:
                raise Refusal("on-land", ship=ship.name)
            if (ship.hex is not None) != self.plot:
                raise Refusal("all-or-no-hexes", ship=ship.name)
            if ship.speed > (most := number(self.tables.numbers.top_speed)):
                raise Refusal("too-fast", ship=ship.name, most=most)
        for side in OTHER:
            self._label([ship for ship in self.ships if ship.side == side], by_gun=by_gun)

    @staticmethod
    def _label(fleet: list[Ship], *, by_gun: bool) -> None:
        if len(fleet) > MAX_SHIPS_A_SIDE:
            raise Refusal("too-many-ships-a-side", most=MAX_SHIPS_A_SIDE)
        ids = [ship.id.upper() for ship in fleet if ship.id]
        if len(set(ids)) < len(ids):
            raise Refusal("name-taken", name=max(ids, key=ids.count))
        for ship in fleet:
            if ship.id is None:
                prefix = "CL" if by_gun and (ship.size, ship.gun) == LIGHT_CRUISER else ID_PREFIXES[ship.size]
                ship.id = next(new for n in count(1) if (new := f"{prefix}{n}") not in ids)
                ids.append(ship.id)

    @property
    def has_torpedoes(self) -> bool:
        return self.plot and any(ship.torpedo for ship in self.ships)

    @property
    def orders(self) -> list[AnyOrder]:
        return [*self.moves, *self.fires, *self.launches]

    def keep_orders(self, wanted: Callable[[AnyOrder], bool]) -> None:
        self.moves = list(filter(wanted, self.moves))
        self.fires = list(filter(wanted, self.fires))
        self.launches = list(filter(wanted, self.launches))

    @property
    def all_ready(self) -> bool:
        return all(fleet.ready for fleet in self.sides.values())

    def by_key(self, key: int) -> Ship:
        return ship_by_key(self.ships, key)

    def afloat(self, side: Side) -> list[Ship]:
        return [ship for ship in self.ships if ship.side == side and ship.afloat]

    def enemies_of(self, side: Side) -> list[Ship]:
        """Those afloat."""
        return self.afloat(OTHER[side])

    def side_of(self, player: int) -> Side | None:
        return next((side for side, fleet in self.sides.items() if player in fleet.players), None)

    def level(self, ship: Ship) -> Level:
        if not ship.damage:
            return "none"
        numbers = self.tables.numbers
        percent = ship.damage * 100
        if not ship.afloat:
            return "sunk"
        if percent >= ship.hull * number(numbers.heavy_percent):
            return "heavy"
        if percent >= ship.hull * number(numbers.medium_percent):
            return "medium"
        return "light" if percent >= ship.hull * number(numbers.light_percent) else "none"

    def top_speed(self, ship: Ship) -> int:
        numbers = self.tables.numbers
        by_level = {"medium": numbers.medium_speed, "heavy": numbers.heavy_speed}
        speed = min(number(numbers.top_speed), number(by_level.get(self.level(ship), numbers.top_speed)))
        return min(speed, number(numbers.engines_speed)) if ship.engines_hit else speed
