"""The map as the battle stands, and the chart of all its tracks. Give each the state as one viewer sees it."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from bot.games.solomon.plot import lines, sea
from bot.games.solomon.plot.canvas import (
    COLORS,
    FAINT,
    FONT_SIZE,
    FOOT,
    INK,
    SCALE,
    WIDTH,
    Box,
    Canvas,
    Frame,
    can_letter,
    font,
)
from bot.games.solomon.plot.ships import (
    Berth,
    berths,
    draw_ghost,
    draw_hull,
    draw_label,
    draw_ship,
    draw_warning,
    place_label,
    take_berth,
)
from bot.ui.markup import plain
from bot.ui.translations import Translations
from bot.ui.viewpoint import Viewpoint
from rules.solomon import hexes
from rules.solomon.courses import Course
from rules.solomon.hexes import Hex
from rules.solomon.state import Battle, Spread

KEY_STRIP = "#081220"
LANDMARK_RANGE = 7
"""A named place this near to a ship is kept in the picture."""
WEDGE_SHOWN = 5


class Sketch(NamedTuple):
    """What a side's own map has beside the battle."""

    courses: Mapping[int, Course] = {}
    in_trouble: Collection[int] = ()
    """The ships that land will stop, or that a spread will meet."""
    spreads: Sequence[Spread] = ()
    """Those that are yet to be launched."""


NOTHING = Sketch()


def _places(battle: Battle) -> dict[int, Hex]:
    return {ship.key: ship.hex for ship in battle.ships if ship.hex is not None}


def _frame(battle: Battle, held_open: list[Hex]) -> Frame:
    places = held_open or list(_places(battle).values())
    near = [p.hex for p in battle.places if any(hexes.distance(p.hex, at) <= LANDMARK_RANGE for at in places)]
    return Frame.fitting(places + near)


def _draw_ships(canvas: Canvas, battle: Battle, moored: Mapping[int, Berth]) -> list[Box]:
    """Labels come last, in the room that everything else has left."""
    ships = sorted((s for s in battle.ships if canvas.frame.shows(moored[s.key].at)), key=lambda ship: not ship.afloat)
    for ship in ships:
        take_berth(canvas, moored[ship.key])
    boxes = [place_label(canvas, ship, moored[ship.key]) for ship in ships]
    for ship in reversed(ships):
        draw_ship(canvas, ship, moored[ship.key])
    sea.draw_names(canvas, battle)
    for ship, box in zip(ships, boxes, strict=True):
        draw_label(canvas, ship, box)
    return boxes


def _draw_key(canvas: Canvas, battle: Battle, caption: str, t: Translations) -> None:
    top = canvas.frame.height
    middle = top + FOOT / 2
    canvas.draw.rectangle((0, top, WIDTH, top + FOOT), KEY_STRIP)
    left = 12.0 * SCALE
    for side in battle.sides:
        name = plain(t.word(side))
        draw_hull(canvas, Berth((left + 18 * SCALE, middle), 20 * SCALE), "NE", side, COLORS[side])
        canvas.draw.text((left + 44 * SCALE, middle), name, COLORS[side], font(), "lm")
        left += 44 * SCALE + font().getlength(name) + FONT_SIZE * 0.7
    right = WIDTH - 12 * SCALE
    canvas.draw.text((right, middle), caption, INK, font(), "rm")
    right -= round(font().getlength(caption) + FONT_SIZE * 0.6)
    if can_letter(battle.name) and font().getlength(battle.name) < right - left:
        canvas.draw.text((right, middle), battle.name, FAINT, font(), "rm")


def paint_plot(battle: Battle, sketch: Sketch = NOTHING) -> tuple[Canvas, list[Box]]:
    """With the labels' boxes. Sunk ships are shown while they are in the frame, but do not hold it open."""
    places = _places(battle)
    in_action = {key for firer, target, _ in battle.lines_of_fire for key in (firer, target)}
    held_open = [places[ship.key] for ship in battle.ships if ship.afloat or ship.key in in_action]
    held_open += [course.end for course in sketch.courses.values()]
    held_open += [hexes.ahead(one.hex, edge, WEDGE_SHOWN) for one in sketch.spreads for edge in one.edges]
    canvas = Canvas(_frame(battle, held_open))
    frame = canvas.frame
    moored = berths(battle.ships, places, frame)
    spreads = [*battle.spreads, *sketch.spreads]
    lines.draw_wedges(canvas, battle, spreads)
    sea.draw_grid(canvas)
    lines.draw_wakes(canvas, battle)
    lines.draw_fronts(canvas, spreads)
    sea.draw_land(canvas, battle.land)
    sea.draw_numbers(canvas)
    if not (sketch.courses or sketch.spreads):
        lines.draw_fire(canvas, battle, {key: berth.at for key, berth in moored.items()})
    lines.draw_courses(canvas, sketch.courses)
    for key, course in sketch.courses.items():
        take_berth(canvas, ghost := Berth(frame.point(course.end), moored[key].size))
        draw_ghost(canvas, ghost, course.heading)
    for key in sketch.in_trouble:
        draw_warning(canvas, moored[key])
    return canvas, _draw_ships(canvas, battle, moored)


def draw_plot(view: Viewpoint[Battle], sketch: Sketch = NOTHING) -> bytes:
    battle = view.state
    canvas, _ = paint_plot(battle, sketch)
    _draw_key(canvas, battle, plain(view.t("map-turn", turn=battle.turn)), view.t)
    return canvas.png()


def draw_chart(view: Viewpoint[Battle]) -> bytes:
    battle = view.state
    places = _places(battle)
    corners = {place for moves in battle.tracks.values() for track in moves for place in track}
    canvas = Canvas(_frame(battle, [*places.values(), *corners]))
    sea.draw_land(canvas, battle.land)
    sea.draw_numbers(canvas)
    lines.draw_tracks(canvas, battle)
    _draw_ships(canvas, battle, berths(battle.ships, places, canvas.frame))
    lines.draw_turn_numbers(canvas, battle)
    _draw_key(canvas, battle, plain(view.t("map-tracks")), view.t)
    return canvas.png()
