"""From hexes to points in the picture."""

from dataclasses import dataclass
from math import cos, pi, sin, sqrt

from rules.solomon.hexes import HEADINGS, Heading, Hex

SCALE = 2
"""Drawn at this multiple and then reduced, since Pillow does not smooth its lines."""
WIDTH = 900 * SCALE
MARGIN = 90 * SCALE
LARGEST_HEX = 56 * SCALE

Point = tuple[float, float]
Box = tuple[float, float, float, float]


def _centre(place: Hex) -> Point:
    return 1.5 * place[0], sqrt(3) * (place[1] + place[0] % 2 / 2)


def angle_of(heading: Heading) -> float:
    """Angles run clockwise from north."""
    return HEADINGS.index(heading) * pi / 3


def toward(start: Point, angle: float, length: float) -> Point:
    return start[0] + length * sin(angle), start[1] - length * cos(angle)


def around(centre: Point, half_width: float, half_height: float) -> Box:
    return centre[0] - half_width, centre[1] - half_height, centre[0] + half_width, centre[1] + half_height


@dataclass(frozen=True)
class Frame:
    radius: float
    """Of a hex, to its corners."""
    middle: Point
    height: int

    @classmethod
    def fitting(cls, places: list[Hex]) -> "Frame":
        xs, ys = zip(*map(_centre, places), strict=True)
        across = max(xs) - min(xs)
        down = max(ys) - min(ys)
        radius = min(LARGEST_HEX, (WIDTH - 2 * MARGIN) / max(across, down, 1))
        height = max(WIDTH * 0.66, down * radius + 2 * MARGIN)
        return cls(radius, ((max(xs) + min(xs)) / 2, (max(ys) + min(ys)) / 2), int(height) // SCALE * SCALE)

    @property
    def step(self) -> float:
        """From one hex to the next."""
        return sqrt(3) * self.radius

    def point(self, place: Hex) -> Point:
        x, y = _centre(place)
        return WIDTH / 2 + (x - self.middle[0]) * self.radius, self.height / 2 + (y - self.middle[1]) * self.radius

    def shows(self, point: Point, beyond: float = 0) -> bool:
        return -beyond < point[0] < WIDTH + beyond and -beyond < point[1] < self.height + beyond

    def corners(self, centre: Point) -> list[Point]:
        """Of a hex, clockwise. The edge from corner n to the next faces heading n."""
        return [toward(centre, (corner - 0.5) * pi / 3, self.radius) for corner in range(6)]

    def span(self, axis: int) -> range:
        """The columns or the rows that are in the picture."""
        step, half = (1.5, WIDTH / 2) if axis == 0 else (sqrt(3), self.height / 2)
        return range(
            int((self.middle[axis] - half / self.radius) / step) - 2,
            int((self.middle[axis] + half / self.radius) / step) + 2,
        )
