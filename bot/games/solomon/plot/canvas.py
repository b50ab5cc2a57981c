"""Where the hexes lie in a picture, and drawing on it."""

import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from math import cos, dist, pi, sin, sqrt
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from rules.solomon.hexes import HEADINGS, Heading, Hex
from rules.solomon.hexes import centre as centre_of

SCALE = 2
"""Drawn at this multiple and then reduced, since Pillow does not smooth its lines."""
WIDTH = 900 * SCALE
MARGIN = 70 * SCALE
LARGEST_HEX = 56 * SCALE

Point = tuple[float, float]
Box = tuple[float, float, float, float]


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
        xs, ys = zip(*map(centre_of, places), strict=True)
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
        x, y = centre_of(place)
        return WIDTH / 2 + (x - self.middle[0]) * self.radius, self.height / 2 + (y - self.middle[1]) * self.radius

    def shows(self, point: Point, beyond: float = 0) -> bool:
        return -beyond < point[0] < WIDTH + beyond and -beyond < point[1] < self.height + beyond

    def corners(self, centre: Point) -> list[Point]:
        """Of a hex, clockwise. The edge from corner n to the next faces heading n."""
        return [toward(centre, (corner - 0.5) * pi / 3, self.radius) for corner in range(6)]

    def within(self, place: Hex, reach: int) -> list[Point]:
        """The outline of all hexes that are no farther from this one."""
        return [toward(self.point(place), corner * pi / 3, (reach + 0.55) * self.step) for corner in range(6)]

    def span(self, axis: int) -> range:
        """The columns or the rows that are in the picture."""
        step, half = (1.5, WIDTH / 2) if axis == 0 else (sqrt(3), self.height / 2)
        return range(
            int((self.middle[axis] - half / self.radius) / step) - 2,
            int((self.middle[axis] + half / self.radius) / step) + 2,
        )


SEA = "#0d1b2e"
FAINT = "#8fa3bd"
INK = "#ffffff"
COLORS = {"japan": "#ff8a70", "allies": "#6cc4ff"}

FONT_SIZE = 33 * SCALE
"""A phone shows the picture at about a third of its width."""
SMALL = FONT_SIZE * 3 // 4
FOOT = 52 * SCALE
"""The strip under the map, for its key."""
GRAIN = 4 * SCALE
RINGS = 14
BEARINGS = (0, 8, 1, 9, 15, 7, 2, 10, 14, 6, 3, 11, 13, 5, 4, 12)
"""In sixteenths of a circle from the preferred one, the nearest to it or to its opposite first."""


@cache
def font(size: int = FONT_SIZE) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(Path(__file__).with_name("lettering.otf"), size, layout_engine=ImageFont.Layout.BASIC)


def can_letter(text: str) -> bool:
    """The font has Latin letters, kana and the common kanji. It leaves any other character blank."""
    return all(letter.isspace() or font().getmask(letter).getbbox() for letter in set(text))


class Canvas:
    def __init__(self, frame: Frame) -> None:
        self.frame = frame
        self._image = Image.new("RGB", (WIDTH, frame.height + FOOT), SEA)
        self.draw = ImageDraw.Draw(self._image)
        self.glaze = ImageDraw.Draw(self._image, "RGBA")
        """For colors with an alpha, which let what is under them show."""
        self._taken = Image.new("1", (WIDTH // GRAIN, frame.height // GRAIN))
        self._taking = ImageDraw.Draw(self._taken)

    def dashed(self, points: Sequence[Point], color: str, width: int, dash: float = 9 * SCALE) -> None:
        for start, end in pairwise(points):
            pieces = min(int(dist(start, end) / dash), WIDTH // 8) | 1
            along = [
                (start[0] + (end[0] - start[0]) * n / pieces, start[1] + (end[1] - start[1]) * n / pieces)
                for n in range(pieces + 1)
            ]
            for pair in zip(along[::2], along[1::2], strict=True):
                self.draw.line(pair, color, width)

    def take_line(self, points: Sequence[Point]) -> None:
        self._taking.line([(x / GRAIN, y / GRAIN) for x, y in points], 1, 3)

    def take(self, box: Box) -> None:
        self._taking.rectangle([edge / GRAIN for edge in box], 1)

    def _covered(self, box: Box) -> int:
        left, top, right, bottom = (int(edge // GRAIN) for edge in box)
        cells = self._taken.crop((left, top, right + 1, bottom + 1))
        return cells.width * cells.height - cells.histogram()[0] if cells.getbbox() else 0

    def is_free(self, box: Box) -> bool:
        return not self._covered(box)

    def _spots(self, at: Point, clear: float, half: Point, bearing: float) -> Iterator[Box]:
        if not clear:
            yield around(at, *half)
        for ring in range(RINGS):
            reach = clear + ring * FONT_SIZE * 0.6
            for angle in (bearing + n * pi / 8 for n in BEARINGS):
                yield around((at[0] + (reach + half[0]) * sin(angle), at[1] - (reach + half[1]) * cos(angle)), *half)

    def room_for(self, at: Point, clear: float, half: Point, bearing: float = pi / 2) -> tuple[Box, bool]:
        """The nearest box of this half size that covers nothing, and True; or else the one that covers least."""
        best = (float("inf"), around(at, *half))
        for box in self._spots(at, clear, half, bearing):
            if self.frame.shows(box[:2]) and self.frame.shows(box[2:]):
                if not (covered := self._covered(box)):
                    return box, True
                best = min(best, (covered, box))
        return best[1], False

    def png(self) -> bytes:
        file = io.BytesIO()
        self._image.reduce(SCALE).save(file, "PNG", compress_level=2)
        return file.getvalue()

    def webp(self) -> bytes:
        """Smaller, for a page that holds dozens. The page stretches it to the usual size."""
        file = io.BytesIO()
        self._image.reduce(SCALE + 1).save(file, "WEBP", quality=70, method=2)
        return file.getvalue()
