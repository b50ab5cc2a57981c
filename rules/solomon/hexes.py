"""The plot: flat-topped hexes, rows growing southward, odd columns half a hex further south. All house rules."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from rules.names import fold
from rules.refusal import Refusal

Hex = tuple[int, int]
Heading = Literal["N", "NE", "SE", "S", "SW", "NW"]
Arc = Literal["fore", "side", "aft"]
Beam = Literal["port", "starboard"]

AHEAD: dict[Heading, tuple[int, int]] = {
    "N": (0, -1),
    "NE": (1, -1),
    "SE": (1, 0),
    "S": (0, 1),
    "SW": (-1, 1),
    "NW": (-1, 0),
}
"""One hex ahead in axial coordinates, clockwise."""
HEADINGS = list(AHEAD)
TURNS = dict.fromkeys("pl左", -1) | dict.fromkeys("sr右", 1)
BEAMS: dict[Beam, int] = {"port": -1, "starboard": 1}
MAX_PATH = 40


class Leg(NamedTuple):
    hexes: int
    turn: int
    """After the hexes: -1 to port, 1 to starboard, or 0."""


def offset(start: Hex, end: Hex) -> tuple[int, int]:
    """In axial coordinates."""
    return end[0] - start[0], (end[1] - end[0] // 2) - (start[1] - start[0] // 2)


def shifted(start: Hex, q: int, r: int) -> Hex:
    column = start[0] + q
    return column, start[1] - start[0] // 2 + r + column // 2


def distance(start: Hex, end: Hex) -> int:
    q = end[0] - start[0]  # As in `offset`. The autopilot asks so often that the call would count.
    r = (end[1] - end[0] // 2) - (start[1] - start[0] // 2)
    return (abs(q) + abs(r) + abs(q + r)) // 2


def ahead(start: Hex, heading: Heading, hexes: int) -> Hex:
    q, r = AHEAD[heading]
    return shifted(start, q * hexes, r * hexes)


@cache
def turned(heading: Heading, sixths: int) -> Heading:
    """To starboard, or if negative to port."""
    return HEADINGS[(HEADINGS.index(heading) + sixths) % len(HEADINGS)]


def arc(start: Hex, heading: Heading, target: Hex) -> Arc:
    """Fore and aft lie less than 30° off the bow or stern. Whole numbers keep the boundary exact."""
    q, r = offset(start, target)
    bow_q, bow_r = AHEAD[heading]
    along = 2 * q * bow_q + 2 * r * bow_r + q * bow_r + r * bow_q
    if along * along <= 3 * (q * q + r * r + q * r):
        return "side"
    return "fore" if along > 0 else "aft"


@cache
def wedge_edges(heading: Heading, beam: Beam) -> tuple[Heading, Heading]:
    """The directions 60° and 120° off the heading on that beam, clockwise."""
    first = turned(heading, 1 if beam == "starboard" else -2)
    return first, turned(first, 1)


def in_wedge(start: Hex, edges: tuple[Heading, Heading], target: Hex) -> bool:
    """Whether one or more steps in these two directions, in any mix, reach the target."""
    q, r = offset(start, target)
    first_q, first_r = AHEAD[edges[0]]
    second_q, second_r = AHEAD[edges[1]]
    return q * second_r >= r * second_q and r * first_q >= q * first_r and (q, r) != (0, 0)


@lru_cache(maxsize=512)
def read_path(text: str) -> tuple[Leg, ...]:
    """`2 P 3` is two hexes ahead, 60° to port, and three ahead. Each turn follows a hex ahead."""
    path = re.sub("port|starboard|left|right", lambda word: word[0][0], fold(text))
    if len(path) > MAX_PATH or not re.fullmatch(r"[0-9pslr左右 ,]*[0-9][0-9pslr左右 ,]*", path):
        raise Refusal("bad-path", text=text[:MAX_PATH])
    legs = []
    hexes = 0
    for word in re.findall("[0-9]+|[pslr左右]", path):
        if word not in TURNS:
            hexes += int(word)
        elif hexes:
            legs.append(Leg(hexes, TURNS[word]))
            hexes = 0
        else:
            raise Refusal("turn-needs-a-hex", text=text)
    return (*legs, Leg(hexes, 0))


def spell(legs: Iterable[Leg]) -> str:
    """A path in its plainest spelling, however it was typed."""
    words = [word for hexes, turn in legs if hexes for word in (str(hexes), {-1: "P", 0: "", 1: "S"}[turn])]
    return " ".join(words).strip() or "0"


def run(start: Hex, heading: Heading, legs: tuple[Leg, ...]) -> tuple[Hex, Heading]:
    for hexes, turn in legs:
        start = ahead(start, heading, hexes)
        heading = turned(heading, turn)
    return start, heading
