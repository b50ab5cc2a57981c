"""The map as the battle stands, and the chart of all its tracks. Give each the state as one viewer sees it."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from bot.games.game import Map
from bot.games.solomon.board import is_unseen
from bot.games.solomon.plot import lines, night, sea
from bot.games.solomon.plot.canvas import (
    COLORS,
    FAINT,
    FONT_SIZE,
    FOOT,
    INK,
    SCALE,
    SMALL,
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
    draw_blip,
    draw_cross,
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
from rules.solomon.courses import Course, pose_of
from rules.solomon.fleets import Contact
from rules.solomon.hexes import HEADINGS, Hex
from rules.solomon.reckoning import stand_in, viewing_side
from rules.solomon.ships import OTHER, Ship, Side
from rules.solomon.state import Battle, Spread

KEY_STRIP = "#081220"
LANDMARK_RANGE = 7
"""A named place this near to a ship is kept in the picture."""
WEDGE_SHOWN = 5
APPROACH_TURNS = 2
OPEN_SEA = [(0, 0), (30, 18)]
"""What an empty plot shows."""


class Sketch(NamedTuple):
    """What a side's own map has beside the battle."""

    courses: Mapping[int, Course] = {}
    in_trouble: Collection[int] = ()
    """The ships that land will stop, or that a spread will meet."""
    spreads: Sequence[Spread] = ()
    """Those that are yet to be launched."""


NOTHING = Sketch()


def _on_the_map(battle: Battle) -> tuple[list[Ship], dict[int, Contact]]:
    """The ships that have a place, and by key those of them that are only a contact out of sight."""
    ships = [ship for ship in battle.ships if ship.hex is not None]
    if (side := viewing_side(battle)) is None:
        return ships, {}
    contacts = [(contact, stand_in(battle, side, contact)) for contact in battle.sides[side].contacts]
    shown = [(contact, ship) for contact, ship in contacts if ship.afloat or contact.wreck]
    blips = {ship.key: contact for contact, ship in shown if not (contact.in_sight or contact.wreck)}
    return ships + [ship for _, ship in shown], blips


def _places(ships: list[Ship]) -> dict[int, Hex]:
    return {ship.key: pose_of(ship)[0] for ship in ships}


def _in_the_news(battle: Battle, ships: list[Ship]) -> list[Hex]:
    """Where ships are, have just sunk, or have just been lost."""
    last_move = max(map(len, battle.tracks.values()), default=0)
    moves = {key: len(tracks) for key, tracks in battle.tracks.items()}
    held = set()
    if side := viewing_side(battle):
        moves |= {contact.key: contact.turn for contact in battle.sides[side].contacts}
        held = {contact.key for contact in battle.sides[side].held}
    return [
        pose_of(ship)[0]
        for ship in ships
        if moves.get(ship.key, 0) >= last_move - 1 or ship.key in held or (ship.afloat and not is_unseen(battle, ship))
    ]


def _yet_to_come(battle: Battle) -> list[Side]:
    """The sides whose approaches are all that there is to go by."""
    if not battle.begun:
        return list(OTHER)
    side = viewing_side(battle)
    return [OTHER[side]] if side and not battle.sides[side].contacts and battle.turn <= APPROACH_TURNS else []


def _landmarks(battle: Battle) -> list[Hex]:
    """What is kept in the picture while there is no enemy to look at."""
    places = [place for side in _yet_to_come(battle) for place in battle.sides[side].approaches]
    side = viewing_side(battle)
    for fleet in battle.sides.values() if not battle.begun or (side and not battle.sides[side].held) else ():
        places += [hexes.ahead(goal.hex, way, goal.radius) for goal in fleet.goals for way in HEADINGS]
    if not battle.begun and (battle.by_sight or not battle.ships) and not battle.briefing:
        places += battle.land
    return places


def _frame(battle: Battle, held_open: list[Hex]) -> Frame:
    places = held_open or OPEN_SEA
    near = [p.hex for p in battle.places if any(hexes.distance(p.hex, at) <= LANDMARK_RANGE for at in places)]
    return Frame.fitting(places + near)


def _draw_ships(
    canvas: Canvas, battle: Battle, ships: list[Ship], moored: Mapping[int, Berth], blips: Mapping[int, Contact]
) -> list[Box]:
    """Labels come last, in the room that everything else has left."""
    ships = sorted((s for s in ships if canvas.frame.shows(moored[s.key].at)), key=lambda ship: not ship.afloat)
    for ship in ships:
        take_berth(canvas, moored[ship.key])
    boxes = [place_label(canvas, ship, moored[ship.key]) for ship in ships]
    for ship in reversed(ships):
        if ship.key in blips:
            draw_blip(canvas, ship, moored[ship.key], blips[ship.key])
        else:
            draw_ship(canvas, ship, moored[ship.key])
    night.name_goals(canvas, battle)
    sea.draw_names(canvas, battle)
    for ship, box in zip(ships, boxes, strict=True):
        draw_label(canvas, ship, box, faded=ship.key in blips and not blips[ship.key].way)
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


def paint_plot(battle: Battle, sketch: Sketch = NOTHING, frame: Frame | None = None) -> tuple[Canvas, list[Box]]:
    """With the labels' boxes. Old wrecks and lost contacts are shown while they are in the frame."""
    ships, blips = _on_the_map(battle)
    held_open = _in_the_news(battle, ships) + _landmarks(battle)
    held_open += [course.end for course in sketch.courses.values()]
    held_open += [hexes.ahead(one.hex, edge, WEDGE_SHOWN) for one in sketch.spreads for edge in one.edges]
    frame = frame or _frame(battle, held_open)
    canvas = Canvas(frame)
    moored = berths(ships, _places(ships), frame)
    spreads = [*battle.spreads, *sketch.spreads]
    if side := viewing_side(battle):
        night.draw_reach(canvas, battle, side)
    lines.draw_wedges(canvas, battle, spreads)
    sea.draw_grid(canvas)
    lines.draw_wakes(canvas, battle)
    lines.draw_fronts(canvas, spreads)
    sea.draw_land(canvas, battle.land)
    sea.draw_numbers(canvas)
    night.draw_goals(canvas, battle)
    night.draw_approaches(canvas, battle, _yet_to_come(battle))
    if not (sketch.courses or sketch.spreads):
        lost = {key for key, contact in blips.items() if not contact.way}
        lines.draw_fire(canvas, battle, {key: berth.at for key, berth in moored.items() if key not in lost})
    lines.draw_courses(canvas, sketch.courses)
    for key, course in sketch.courses.items():
        take_berth(canvas, ghost := Berth(frame.point(course.end), moored[key].size))
        draw_ghost(canvas, ghost, course.heading)
    for key in sketch.in_trouble:
        draw_warning(canvas, moored[key])
    return canvas, _draw_ships(canvas, battle, ships, moored, blips)


def draw_plot(view: Viewpoint[Battle], sketch: Sketch = NOTHING) -> bytes:
    battle = view.state
    canvas, _ = paint_plot(battle, sketch)
    _draw_key(canvas, battle, plain(view.t("map-turn", turn=battle.turn)), view.t)
    return canvas.png()


def draw_views(views: Mapping[str, Battle], t: Translations) -> dict[str, Map]:
    """All in the frame of the first, so that switching between them shows what each could not see."""
    frame = None
    maps = {}
    for name, battle in views.items():
        canvas, _ = paint_plot(battle, frame=frame)
        frame = canvas.frame
        _draw_key(canvas, battle, plain(t("map-turn", turn=battle.turn)), t)
        maps[name] = Map(canvas.webp(), WIDTH // SCALE, (frame.height + FOOT) // SCALE)
    return maps


def _draw_chart_key(canvas: Canvas, t: Translations) -> None:
    """In the corner, above the strip."""
    y = canvas.frame.height - FONT_SIZE * 0.7
    left = 60.0 * SCALE
    names = {kind: plain(t(f"map-{kind}")) for kind in ("contact", "launch", "sunk")}
    width = sum(font(SMALL).getlength(name) + 62 * SCALE for name in names.values())
    canvas.take(box := (left - 26 * SCALE, y - FONT_SIZE * 0.7, left + width - 20 * SCALE, canvas.frame.height))
    canvas.draw.rectangle(box, KEY_STRIP)
    for kind, name in names.items():
        if kind == "sunk":
            draw_cross(canvas, Berth((left, y), 18 * SCALE))
        else:
            lines.draw_mark(canvas, kind, (left, y), FAINT)
        canvas.draw.text((left + 24 * SCALE, y), name, INK, font(SMALL), "lm")
        left += font(SMALL).getlength(name) + 62 * SCALE


def draw_chart(view: Viewpoint[Battle]) -> bytes:
    battle = view.state
    ships, blips = _on_the_map(battle)
    corners = {place for moves in battle.tracks.values() for track in moves for place in track}
    canvas = Canvas(_frame(battle, [*_places(ships).values(), *corners]))
    sea.draw_land(canvas, battle.land)
    sea.draw_numbers(canvas)
    night.draw_goals(canvas, battle)
    lines.draw_tracks(canvas, battle)
    _draw_chart_key(canvas, view.t)
    lines.draw_marks(canvas, battle)
    _draw_ships(canvas, battle, ships, berths(ships, _places(ships), canvas.frame), blips)
    lines.draw_turn_numbers(canvas, battle)
    _draw_key(canvas, battle, plain(view.t("map-tracks")), view.t)
    return canvas.png()
