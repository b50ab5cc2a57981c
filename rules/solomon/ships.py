"""A ship's record sheet."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Annotated, Literal

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    StringConstraints,
    TypeAdapter,
    WrapValidator,
    model_validator,
)

from rules.game import BaseShipClass, Model, Name, is_unset
from rules.names import fold
from rules.refusal import Refusal
from rules.solomon.hexes import Arc, Heading, Hex
from rules.solomon.tables import BANDS, MAX_FIREPOWER, Band

MAX_ARMOR = 30
USUAL_TUBES = 4
PRESUMED_SALVOS = 2
MAX_KEY = 160
"""Keeps a set of ships small enough to fit in a control."""

Side = Literal["japan", "allies"]
Size = Literal["small", "medium", "large"]
Level = Literal["none", "light", "medium", "heavy", "sunk"]
Range = Annotated[int, Field(ge=0, le=999)] | Literal["close", "short", "medium", "long"]
"""Hexes, or a band of the firer's own gun. `close` is 2 hexes or less."""
Battery = Literal["main", "secondary"]
Way = Literal["lit", "eye", "radar", "flash"]
"""How one ship makes out another, the best first."""
Seeing = Literal[Way, "blind"]
IN_SIGHT = {"lit", "eye"}
"""The ways that also show which ship it is, and its course."""

OTHER: dict[Side, Side] = {"japan": "allies", "allies": "japan"}
ARCS: tuple[Arc, ...] = ("fore", "side", "aft")
DESIGN = {"name", "side", "size", "hull", "armor", "gun", "firepower", "speed", "torpedo", "torpedoes", "tubes"}
DESIGN |= {"radar", "top_speed", "secondary"}


@lru_cache(maxsize=512)
def three(text: str) -> tuple[int, ...]:
    return tuple(map(int, re.split("[-/]", text)))


def _three_numbers(separator: str, most: int, example: str) -> AfterValidator:
    @lru_cache(maxsize=512)
    def check(text: str) -> str:
        words = re.split(r"\s*[-/|・−ー,\s]\s*", unicodedata.normalize("NFKC", text))
        if re.search(r"(19|20)[0-9]{2}[-/年]|[-/](19|20)[0-9]{2}", text):
            raise Refusal("became-a-date", value=text, example=example.replace(separator, "|"))
        if len(words) != 3 or not all(re.fullmatch("[0-9]{1,2}", word) and int(word) <= most for word in words):
            raise Refusal("three-numbers", value=text, most=most, example=example)
        return separator.join(str(int(word)) for word in words)

    return AfterValidator(check)


def read_hex(value: object) -> Hex:
    """`[12, 8]`, or `12, 8` as typed."""
    match value:
        case [column, row] if type(column) is type(row) is int and max(abs(column), abs(row)) < 10**6:
            return column, row  # A coast has hundreds.
    numbers = re.findall(r"-?[0-9.]+", unicodedata.normalize("NFKC", str(value)[:40]).replace("−", "-"))
    if len(numbers) != 2 or not all(re.fullmatch("-?[0-9]{1,6}", number) for number in numbers):
        raise Refusal("bad-hex", value=str(value)[:40])
    return int(numbers[0]), int(numbers[1])


def _count_or_secret(value: object, _handler: object) -> object:
    """So that a bad number is refused as a number."""
    return value if value == "secret" else _counts().validate_python(value)


@cache
def _counts() -> TypeAdapter[int]:
    return TypeAdapter(Count)


def _narrow(label: object) -> object:
    """`CA1`, for `ｃａ１` from a Japanese keyboard."""
    if isinstance(label, str) and not label.isascii() and fold(label).isascii():
        return fold(label).upper()
    return label


Short = StringConstraints(max_length=30)
Armor = Annotated[str, Short, _three_numbers("/", MAX_ARMOR, "2/6/5")]
Firepower = Annotated[str, Short, _three_numbers("-", MAX_FIREPOWER, "4-6-2")]
Label = Annotated[str, StringConstraints(pattern="^[A-Za-z0-9-]{1,6}$"), BeforeValidator(_narrow)]
Hull = Annotated[int, Field(ge=1, le=999)]
Points = Annotated[int, Field(ge=0, le=999)]
Speed = Annotated[int, Field(ge=0, le=99)]
Hexes = Annotated[int, Field(ge=0, le=99)]
Tubes = Annotated[int, Field(ge=0, le=30)]
Count = Annotated[int, Field(ge=0, le=99)]
Load = Annotated[Count | Literal["secret"], WrapValidator(_count_or_secret)]
"""A number of torpedoes, or `secret` where the viewer may not know it."""
Position = Annotated[tuple[int, int], BeforeValidator(read_hex)]


class Aim(Model):
    """A ship's last fire order, from which the next is filled in."""

    target: int
    range: Range
    arc: Arc
    with_smoke: bool = Field(False, exclude_if=is_unset)
    with_turn: bool = Field(False, exclude_if=is_unset)
    """The order said that the firers had turned, and their sheets did not."""
    reported_speed: tuple[Speed, Speed] | None = Field(None, exclude_if=is_unset)
    """The target's on an own board, and what its sheet said then. A new speed on the sheet outdates it."""
    battery: Battery = Field("main", exclude_if=lambda battery: battery == "main")
    seen: Seeing | None = Field(None, exclude_if=is_unset)


class Secondary(Model):
    gun: Name
    firepower: Firepower

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, value: object) -> object:
        """`15cm 2-6-2`, as a sheet's cell or a form holds it."""
        if not isinstance(value, str):
            return value
        gun, _, firepower = fold(value).rpartition(" ")
        if not gun:
            raise Refusal("bad-secondary", value=value[:40])
        return {"gun": gun, "firepower": firepower}

    def __str__(self) -> str:
        return f"{self.gun} {self.firepower}"


class ShipClass(BaseShipClass):
    id: Label | None = None
    side: Side | None = None
    group: Name | None = None
    size: Size = "medium"
    hull: Hull
    damage: Points = 0
    armor: Armor = "0/0/0"
    gun: Name | None = None
    firepower: Firepower = "0-0-0"
    speed: Speed = 0
    turned: bool = False
    hex: Position | None = None
    heading: Heading = "N"
    torpedo: Name | None = Field(None, exclude_if=is_unset)
    torpedoes: Load = Field(0, exclude_if=is_unset)
    tubes: Tubes = Field(USUAL_TUBES, exclude_if=lambda count: count == USUAL_TUBES)
    radar: Hexes = Field(0, exclude_if=is_unset)
    top_speed: Speed | None = Field(None, exclude_if=lambda speed: speed is None)
    secondary: Secondary | None = Field(None, exclude_if=is_unset)


class Ship(ShipClass):
    side: Side
    key: int = Field(0, ge=0, le=MAX_KEY)
    burning: bool = False
    engines_hit: bool = False
    director_hit: bool = False
    shocked_in: int | None = None
    """The turn in which it cannot fire."""
    command_lost: bool = False
    straddled: tuple[int, int] | None = None
    """The turn of its last straddle, and the target's key."""
    last_aim: Aim | None = None
    other_aims: list[Aim] = Field(default_factory=list, max_length=100, exclude_if=is_unset)
    """The rest of its fire in that phase, which a table that plays gunnery only can split."""
    launches: int = Field(0, ge=0, le=10**9, exclude_if=is_unset)
    """How many spreads it has launched, bluffs included."""
    secondary_straddled: tuple[int, int] | None = Field(None, exclude_if=is_unset)
    lit: bool = Field(False, exclude_if=is_unset)
    """By the enemy, until the turn ends."""
    shining: bool = Field(False, exclude_if=is_unset)
    """Lit by its own searchlight. This and `flashing` last until the next gunnery phase has been resolved."""
    flashing: bool = Field(False, exclude_if=is_unset)

    @property
    def afloat(self) -> bool:
        return self.damage < self.hull

    @property
    def last_aims(self) -> list[Aim]:
        return [*self.other_aims, self.last_aim] if self.last_aim else []

    @property
    def formation(self) -> str | int:
        """A ship with no group is a group of its own."""
        return self.group or self.key

    @property
    def presumed_salvo(self) -> int:
        """What somebody expects of its next launch who knows only public facts: full tubes, and one reload."""
        return self.tubes if self.launches < PRESUMED_SALVOS else 0

    @property
    def full_salvo(self) -> int:
        return self.presumed_salvo if self.torpedoes == "secret" else min(self.tubes, self.torpedoes)

    def firing(self, battery: Battery) -> "Ship":
        """The secondary battery is a firer of its own, and pays as a ship that is not large."""
        if battery == "main":
            return self
        if self.secondary is None:
            raise Refusal("no-secondary", ship=self.name)
        own = {"gun": self.secondary.gun, "firepower": self.secondary.firepower, "straddled": self.secondary_straddled}
        return self.model_copy(update=own | {"size": "medium"})

    def armor_at(self, band: Band) -> int:
        return three(self.armor)[BANDS.index(band)]

    def firepower_in(self, arc: Arc) -> int:
        return three(self.firepower)[ARCS.index(arc)]


def groups(ships: Iterable[Ship]) -> list[list[Ship]]:
    by_formation = defaultdict(list)
    for ship in ships:
        by_formation[ship.formation].append(ship)
    return list(by_formation.values())


def as_class(ship: ShipClass) -> ShipClass:
    """The ship as new, for building others."""
    if ship.torpedoes == "secret":
        raise Refusal("torpedoes-are-secret", ship=ship.name)
    return ShipClass.model_validate(ship.model_dump(include=DESIGN))
