import io
from itertools import combinations
from random import Random

import pytest
from PIL import Image, ImageChops

from bot.games.solomon.order_screen.screen import order_screen
from bot.games.solomon.plot.canvas import SCALE, can_letter
from bot.games.solomon.plot.picture import Sketch, draw_chart, draw_plot, paint_plot
from bot.games.solomon.plot.ships import berths
from bot.ui.translations import translations_in
from bot.ui.viewpoint import umpires_viewpoint
from data.records import bundled_record
from rules.dice.source import RandomDice
from rules.solomon.autopilot import play_on
from rules.solomon.courses import courses
from rules.solomon.game import RULES
from rules.solomon.play import play
from tests.support.battles import begun
from tests.support.solomon import armed, column, night
from tests.tools.tournament import SCENARIOS

ENGLISH = translations_in("en")


def umpires(state):
    return umpires_viewpoint(RULES, state, ENGLISH)


@pytest.mark.parametrize(
    ("phase", "order"), [("movement", {"do": "move", "path": "2 S 2"}), ("end", {"do": "launch", "beam": "port"})]
)
def test_a_sides_map_shows_its_own_orders_and_no_others(phase, order):
    game = begun(night(phase=phase))

    def maps():
        view = umpires(game.state)
        return order_screen(view, "japan").files, order_screen(view, "allies").files, draw_plot(view)

    before = maps()
    game.play(ships=["Aoba"], **order)
    assert [old == new for old, new in zip(before, maps(), strict=True)] == [False, True, True]


def crosses(box, start, end):
    points = ((start[0] + (end[0] - start[0]) * n / 300, start[1] + (end[1] - start[1]) * n / 300) for n in range(301))
    return any(box[0] < x < box[2] and box[1] < y < box[3] for x, y in points)


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_labels_cover_neither_each_other_nor_a_line_of_fire(scenario):
    battle = bundled_record(scenario, "en").start
    dice = RandomDice(Random(1))
    lines = 0
    for action in play_on(battle):
        play(battle, action, dice)
        if action.do == "advance" and battle.phase == "end":
            canvas, boxes = paint_plot(battle)
            for a, b in combinations(boxes, 2):
                assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]
            moored = berths(battle.ships, {ship.key: ship.hex for ship in battle.ships}, canvas.frame)
            for firer, target, _ in battle.lines_of_fire:
                lines += 1
                assert not any(crosses(box, moored[firer].at, moored[target].at) for box in boxes)
    assert lines


def test_the_sides_differ_without_color():
    def dark_and_light(side):
        png = draw_plot(
            umpires(begun(night()).state.model_copy(update={"ships": [ship.model_copy(update={"side": side})]}))
        )
        return Image.open(io.BytesIO(png)).convert("L").point(lambda grey: 255 * (grey > 110))

    ship = begun(night()).state.ships[0]
    assert ImageChops.difference(dark_and_light("japan"), dark_and_light("allies")).histogram()[255] > 1500


@pytest.mark.parametrize("place", [[4, 10], [999_999, -999_999]])
def test_any_plot_can_be_drawn(place):
    places = [{"name": "🏝 ℵ", "hex": [9, 9]}, {"name": "Sound" * 8, "hex": [5, 5]}]
    game = begun(night(*column(25), armed("Chicago", "allies", place), places=places, land=[[9, 9]], name="🌙" * 50))
    game.play("launch", ships=["Line"], beam="port")
    for _ in range(2):
        game.play("advance", None)
    for draw in (draw_plot, draw_chart):
        assert Image.open(io.BytesIO(draw(umpires(game.state)))).width == 900


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_font_has_every_word_on_the_bundled_maps(language):
    t = translations_in(language)
    words = [t("map-turn", turn=1), t("map-tracks"), t.word("japan"), t.word("allies")]
    for battle in (bundled_record(scenario, language).start for scenario in SCENARIOS):
        words += [battle.name, *(place.name for place in battle.places)]
    assert all(map(can_letter, words))
    assert not can_letter("🏝")


def test_a_warning_rings_the_ship_itself():
    battle = begun(night(phase="movement")).state
    ship = battle.ships[0]
    ahead = courses(battle, [ship], [])
    calm, _ = paint_plot(battle, Sketch(ahead))
    warned, _ = paint_plot(battle, Sketch(ahead, {ship.key}))
    before, after = (Image.open(io.BytesIO(canvas.png())).convert("RGB") for canvas in (calm, warned))
    left, top, right, bottom = ImageChops.difference(before, after).getbbox()
    x, y = warned.frame.point(ship.hex)
    assert ((left + right) / 2, (top + bottom) / 2) == pytest.approx((x / SCALE, y / SCALE), abs=3)
