"""What never moves: the hexes, their numbers, and the land with its names."""

from statistics import fmean

from bot.games.solomon.plot.canvas import FAINT, FONT_SIZE, MARGIN, SCALE, WIDTH, Canvas, can_letter, font
from rules.solomon import hexes
from rules.solomon.hexes import HEADINGS, Hex
from rules.solomon.state import Battle

GRID = "#223b59"
LAND = "#39492f"
SHORE = "#a9b584"
LAND_INK = "#e6ecc8"
SMALLEST_GRID = 9 * SCALE
NUMBERS = FONT_SIZE * 2 // 3


def draw_grid(canvas: Canvas) -> None:
    """Where the hexes are large enough to see."""
    frame = canvas.frame
    if frame.radius >= SMALLEST_GRID:
        corners = frame.corners((0, 0))[:4]
        for x, y in (frame.point((column, row)) for column in frame.span(0) for row in frame.span(1)):
            canvas.draw.line([(x + dx, y + dy) for dx, dy in corners], GRID, SCALE)


def draw_numbers(canvas: Canvas) -> None:
    """Along the top and the left."""
    frame = canvas.frame
    columns = frame.span(0)
    rows = frame.span(1)
    every = max(1, round(44 * SCALE / frame.radius))
    for column in columns[-columns.start % every :: every]:
        if MARGIN / 2 < (x := frame.point((column, 0))[0]) < WIDTH - MARGIN / 4:
            canvas.draw.text((x, 6 * SCALE), str(column), FAINT, font(NUMBERS), "mt")
    for row in rows[-rows.start % every :: every]:
        if MARGIN / 2 < (y := frame.point((0, row))[1]) < frame.height - MARGIN / 4:
            canvas.draw.text((6 * SCALE, y), str(row), FAINT, font(NUMBERS), "lm")
    canvas.take((0, 0, WIDTH, NUMBERS + 2 * SCALE))
    canvas.take((0, 0, NUMBERS * 1.6, frame.height))


def draw_land(canvas: Canvas, land: frozenset[Hex]) -> None:
    frame = canvas.frame
    shores = []
    for place in sorted(land):
        if frame.shows(centre := frame.point(place), frame.radius):
            corners = frame.corners(centre)
            canvas.draw.polygon(corners, LAND, LAND)
            wet = [n for n, heading in enumerate(HEADINGS) if hexes.ahead(place, heading, 1) not in land]
            shores += [(corners[n], corners[(n + 1) % 6]) for n in wet]
    for shore in shores:
        canvas.draw.line(shore, SHORE, 2 * SCALE)


def _island(land: frozenset[Hex], start: Hex) -> list[Hex]:
    """All land that is joined to this hex. A place at sea is only itself."""
    found = [start]
    rest = set(land - {start}) if start in land else set()
    for place in found:
        joined = rest.intersection(hexes.ahead(place, heading, 1) for heading in HEADINGS)
        rest -= joined
        found += sorted(joined)
    return found


def draw_names(canvas: Canvas, battle: Battle) -> None:
    """Each at its hex, or if that is out of the picture, on as much of its island as is in it."""
    frame = canvas.frame
    for place in battle.places:
        inside = frame.shows(frame.point(place.hex), -MARGIN / 2)
        cells = [place.hex] if inside else _island(battle.land, place.hex)
        points = [point for point in map(frame.point, cells) if frame.shows(point)]
        if points and can_letter(place.name):
            middle = fmean(x for x, _ in points), fmean(y for _, y in points)
            half = font().getlength(place.name) / 2 + 2 * SCALE, FONT_SIZE / 2
            box, free = canvas.room_for(middle, 0, half)
            if free:
                canvas.take(box)
                centre = (box[0] + box[2]) / 2, (box[1] + box[3]) / 2
                canvas.draw.text(centre, place.name, LAND_INK, font(), "mm", stroke_width=2 * SCALE, stroke_fill=LAND)
