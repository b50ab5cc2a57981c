"""The picture of the plot. Ids label the ships, so it needs no Japanese font, and shapes tell the sides apart."""

import io
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from math import atan2, cos, dist, pi, sin, sqrt

from PIL import Image, ImageDraw, ImageFont

from rules.solomon.hexes import HEADINGS, Hex
from rules.solomon.movement import track
from rules.solomon.ships import Ship
from rules.solomon.state import Battle

SCALE = 2
"""Drawn at this multiple and then reduced, since Pillow does not smooth its lines."""
WIDTH = 900 * SCALE
MARGIN = 95 * SCALE
LARGEST_HEX = 72 * SCALE
SMALLEST_MARKER = 11 * SCALE
SMALLEST_GRID = 6 * SCALE
FONT_SIZE = 31 * SCALE

SEA = "#0d1b2e"
GRID = "#203854"
FAINT = "#7f93ad"
INK = "#ffffff"
FIRE = "#ffb020"
DAMAGE = "#ff5252"
SUNK = "#7a8594"
COLORS = {"japan": "#ff8a70", "allies": "#6cc4ff"}

Point = tuple[float, float]
Box = tuple[float, float, float, float]


@cache
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)


def _centre(place: Hex) -> Point:
    return 1.5 * place[0], sqrt(3) * (place[1] + place[0] % 2 / 2)


def _toward(start: Point, angle: float, length: float) -> Point:
    """Angles run clockwise from north."""
    return start[0] + length * sin(angle), start[1] - length * cos(angle)


def _around(centre: Point, half_width: float, half_height: float) -> Box:
    return centre[0] - half_width, centre[1] - half_height, centre[0] + half_width, centre[1] + half_height


def _overlap(a: Box, b: Box) -> float:
    return max(0, min(a[2], b[2]) - max(a[0], b[0])) * max(0, min(a[3], b[3]) - max(a[1], b[1]))


@dataclass
class Frame:
    """Fits the picture around the ships."""

    radius: float
    middle: Point
    height: int

    @classmethod
    def around(cls, places: list[Hex]) -> "Frame":
        xs, ys = zip(*map(_centre, places), strict=True)
        across = max(xs) - min(xs)
        down = max(ys) - min(ys)
        radius = min(LARGEST_HEX, (WIDTH - 2 * MARGIN) / max(across, down, 1))
        height = max(WIDTH * 0.6, down * radius + 2 * MARGIN)
        return cls(radius, ((max(xs) + min(xs)) / 2, (max(ys) + min(ys)) / 2), int(height) // SCALE * SCALE)

    def point(self, place: Hex) -> Point:
        x, y = _centre(place)
        return WIDTH / 2 + (x - self.middle[0]) * self.radius, self.height / 2 + (y - self.middle[1]) * self.radius

    def span(self, axis: int) -> range:
        """The columns or the rows that are in the picture."""
        step, half = (1.5, WIDTH / 2) if axis == 0 else (sqrt(3), self.height / 2)
        return range(
            int((self.middle[axis] - half / self.radius) / step) - 2,
            int((self.middle[axis] + half / self.radius) / step) + 2,
        )


def _draw_sea(draw: ImageDraw.ImageDraw, frame: Frame) -> None:
    """The hexes, where they are large enough to see, and their numbers along the top and the left."""
    columns = frame.span(0)
    rows = frame.span(1)
    font = _font(FONT_SIZE * 2 // 3)
    if frame.radius >= SMALLEST_GRID:
        corners = [_toward((0, 0), (corner + 0.5) * pi / 3, frame.radius) for corner in (-2, -1, 0, 1)]
        for x, y in (frame.point((column, row)) for column in columns for row in rows):
            draw.line([(x + dx, y + dy) for dx, dy in corners], GRID, SCALE)
    every = max(1, round(40 * SCALE / frame.radius))
    for column in columns[-columns.start % every :: every]:
        if MARGIN / 2 < (x := frame.point((column, 0))[0]) < WIDTH - MARGIN / 4:
            draw.text((x, 6 * SCALE), str(column), FAINT, font, "mt")
    for row in rows[-rows.start % every :: every]:
        if MARGIN / 2 < (y := frame.point((0, row))[1]) < frame.height - MARGIN / 4:
            draw.text((6 * SCALE, y), str(row), FAINT, font, "lm")


def _markers(places: dict[int, Hex], frame: Frame) -> tuple[dict[int, Point], dict[int, float]]:
    """Each ship's centre and size. Ships that share a hex shrink, and stand in a ring inside it."""
    stacks = defaultdict(list)
    for key, place in places.items():
        stacks[place].append(key)
    at = {}
    sizes = {}
    for place, keys in stacks.items():
        spread = 0.9 / sin(pi / len(keys)) if len(keys) > 1 else 0
        size = max(SMALLEST_MARKER, frame.radius * min(0.72, 0.95 / (1 + spread)))
        for number, key in enumerate(keys):
            at[key] = _toward(frame.point(place), 2 * pi * (number + 0.5) / len(keys), size * spread)
            sizes[key] = size
    return at, sizes


def _draw_line_of_fire(draw: ImageDraw.ImageDraw, start: Point, end: Point, color: str, *, straddled: bool) -> None:
    """Solid for a straddle, and dashed for a miss. It keeps to the right, clear of any return fire."""
    right = atan2(end[0] - start[0], start[1] - end[1]) + pi / 2
    start = _toward(start, right, 4 * SCALE)
    end = _toward(end, right, 4 * SCALE)
    pieces = 1 if straddled else int(dist(start, end) / (9 * SCALE)) | 1
    points = [
        (start[0] + (end[0] - start[0]) * n / pieces, start[1] + (end[1] - start[1]) * n / pieces)
        for n in range(pieces + 1)
    ]
    for pair in zip(points[::2], points[1::2], strict=True):
        draw.line(pair, color, (4 if straddled else 2) * SCALE)


def _draw_courses(draw: ImageDraw.ImageDraw, battle: Battle, frame: Frame) -> None:
    """The course of each ship that has a move order, with a ring where it ends."""
    for order in battle.moves:
        for ship in map(battle.by_key, order.ships):
            if ship.hex is not None:
                places = [ship.hex, *(place for place, _ in track(ship.hex, ship, order))]
                points = [frame.point(place) for place in places]
                draw.line(points, COLORS[ship.side], 2 * SCALE)
                draw.ellipse(_around(points[-1], 6 * SCALE, 6 * SCALE), SEA, COLORS[ship.side], 2 * SCALE)


def _draw_ship(draw: ImageDraw.ImageDraw, ship: Ship, at: Point, size: float) -> None:
    """Japan is an arrowhead, and the Allies a disc with a pointer. Both point where the ship heads."""
    bow = HEADINGS.index(ship.heading) * pi / 3
    color = COLORS[ship.side]
    if not ship.afloat:
        for angle in (pi / 4, 3 * pi / 4):
            draw.line([_toward(at, angle, size * 0.8), _toward(at, angle + pi, size * 0.8)], color, 3 * SCALE)
        return
    if ship.burning:
        flame = [_toward(at, n * pi / 9, size * (1.45 if n % 2 else 0.95)) for n in range(18)]
        draw.polygon(flame, FIRE)
    if ship.side == "japan":
        outline = [(0, 1.15), (2.45, 1), (pi, 0.4), (-2.45, 1)]
        draw.polygon([_toward(at, bow + angle, size * reach) for angle, reach in outline], color, SEA, SCALE)
    else:
        draw.ellipse(_around(at, size * 0.66, size * 0.66), color, SEA, SCALE)
        draw.polygon(
            [_toward(at, bow + angle, size * reach) for angle, reach in [(0, 1.25), (0.9, 0.45), (-0.9, 0.45)]], INK
        )


def _free_spot(at: Point, size: float, half: Point, taken: list[Box], height: int) -> Box:
    """The nearest place for a label that covers nothing, or else the one that covers least."""
    whole = (MARGIN / 3, MARGIN / 3, WIDTH, height)
    best = (float("inf"), (0.0, 0.0, 0.0, 0.0))
    for ring in range(8):
        reach = size * 1.25 + ring * FONT_SIZE * 0.8
        for angle in (n * pi / 8 for n in (2, 10, 0, 8, 4, 12, 6, 14, *range(1, 16, 2))):
            box = _around((at[0] + (reach + half[0]) * sin(angle), at[1] - (reach + half[1]) * cos(angle)), *half)
            covered = sum(_overlap(box, other) for other in taken) + 4 * half[0] * half[1] - _overlap(box, whole)
            if covered < 1:
                return box
            best = min(best, (covered, box))
    return best[1]


def _draw_label(draw: ImageDraw.ImageDraw, ship: Ship, box: Box) -> None:
    left, top, right, bottom = box
    color = COLORS[ship.side] if ship.afloat else SUNK
    draw.text(
        ((left + right) / 2, top + FONT_SIZE / 2),
        ship.id or "",
        color,
        _font(FONT_SIZE),
        "mm",
        stroke_width=3 * SCALE,
        stroke_fill=SEA,
    )
    if ship.damage and ship.afloat:
        left += 2 * SCALE
        right -= 2 * SCALE
        top = bottom - 9 * SCALE
        draw.rectangle((left, top, right, bottom - 2 * SCALE), SUNK)
        draw.rectangle((left, top, left + (right - left) * ship.damage / ship.hull, bottom - 2 * SCALE), DAMAGE)


def draw_plot(battle: Battle) -> bytes:
    """Draws all that it is given, orders included, so give it the state as one viewer sees it.

    Sunk ships are shown while they are in the frame, but do not hold it open.
    """
    places = {ship.key: ship.hex for ship in battle.ships if ship.hex is not None}
    shot_at = {target for _, target, _ in battle.lines_of_fire} | {firer for firer, _, _ in battle.lines_of_fire}
    framed = [places[ship.key] for ship in battle.ships if ship.afloat or ship.key in shot_at]
    frame = Frame.around(framed or list(places.values()))
    at, sizes = _markers(places, frame)
    ships = [s for s in battle.ships if 0 < at[s.key][0] < WIDTH and 0 < at[s.key][1] < frame.height]
    image = Image.new("RGB", (WIDTH, frame.height), SEA)
    draw = ImageDraw.Draw(image)
    _draw_sea(draw, frame)
    _draw_courses(draw, battle, frame)
    for firer, target, straddled in battle.lines_of_fire:
        if firer in at and target in at:
            _draw_line_of_fire(draw, at[firer], at[target], COLORS[battle.by_key(firer).side], straddled=straddled)
    taken = [_around(at[ship.key], sizes[ship.key] * 0.85, sizes[ship.key] * 0.85) for ship in ships]
    labels = []
    for ship in ships:
        half = (
            draw.textlength(ship.id or "", _font(FONT_SIZE)) / 2 + 4 * SCALE,
            FONT_SIZE / 2 + (5 if ship.damage else 1) * SCALE,
        )
        taken.append(box := _free_spot(at[ship.key], sizes[ship.key], half, taken, frame.height))
        labels.append((ship, box))
        nearest = min(max(at[ship.key][0], box[0]), box[2]), min(max(at[ship.key][1], box[1]), box[3])
        draw.line([at[ship.key], nearest], FAINT, SCALE)
    for ship in sorted(ships, key=lambda ship: ship.afloat):
        _draw_ship(draw, ship, at[ship.key], sizes[ship.key])
    for ship, box in labels:
        _draw_label(draw, ship, box)
    file = io.BytesIO()
    image.reduce(SCALE).save(file, "PNG", compress_level=3)
    return file.getvalue()
