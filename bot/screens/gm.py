"""The GM's private panels and forms, which every game shares."""

from collections.abc import Sequence
from typing import Any

from bot.games.board import board
from bot.games.game import Game, word_options
from bot.hangar.ship_sources import ShipSource
from bot.ui.cards import MOST_OPTIONS, Card, Field, Form, Message, Option, Row, Select, Tone, button_rows, select_rows
from bot.ui.controls import tag
from bot.ui.durations import duration
from bot.ui.markup import escape, plain
from bot.ui.viewpoint import Viewpoint

SWITCH_CHOICES = 3
FORM_FIELDS = 5


def ship_picker(game: Game[Any], view: Viewpoint[Any]) -> list[Row]:
    options = [Option(escape(ship.name), str(ship.key), view.t.word(ship.side)) for ship in game.ships(view.state)]
    return select_rows(view.t("choose-ship-to-edit"), view.control("ship", any_turn=True), options)


def _more(game: Game[Any], view: Viewpoint[Any]) -> Select:
    t, state = view.t, view.state
    options = [
        Option(t(f"more-{choice}"), choice) for choice in ("rulings", "settings", "log" if state.begun else "save")
    ]
    options += [
        Option(t(f"more-autopilot-{switch}", side=side), f"autopilot.{side}.{switch}")
        for side in game.sides
        for switch in ("on", "off")
    ]
    if state.begun:
        options += [Option(t("more-declare", outcome=t(f"outcome-{o}")), f"declare.{o}") for o in game.outcomes]
    options += [Option(t("more-resume"), "declare")] * bool(state.outcome) + [Option(t("button-end"), "end")]
    return Select(t("more"), view.control("gm-more", any_turn=True), options)


def gm_panel(game: Game[Any], view: Viewpoint[Any]) -> Message:
    """The board with all that this GM may see, and their controls."""
    state = view.state
    buttons = [view.button("begin", style="primary")] * (not state.begun) + [view.button("advance")] * state.under_way
    buttons += [view.button("add", style="success", any_turn=True), *game.gm_buttons(view)]
    buttons += [view.button("forecast", any_turn=True)] * (not state.outcome) + [view.button("undo")]
    return Message(board(game, view).cards, [*button_rows(buttons), *ship_picker(game, view), _more(game, view)])


def ship_panel(game: Game[Any], view: Viewpoint[Any], ship: Any) -> Message:
    t, key = view.t, ship.key
    choices = [
        (field, value) for field, values in game.editable.items() for value in values if len(values) <= SWITCH_CHOICES
    ]
    switches = [
        Option(f"{t.word(field, 'edit')} → {t.word(value)}", f"{field}={str(value).lower()}")
        for field, value in choices
        if value != getattr(ship, field, value)
    ]
    buttons = [view.button("edit", key, style="primary", any_turn=True), *game.ship_buttons(view, ship)]
    if view.viewer.gm:
        buttons += [view.button("remove", key, style="danger", any_turn=True), view.button("back", any_turn=True)]
    select = Select(t("choose-switch"), view.control("switch", key, any_turn=True), switches)
    return Message([game.sheet(ship, t, view)], [buttons, select])


def edit_form(game: Game[Any], view: Viewpoint[Any], ship: Any) -> Form:
    """Present values are only hints: a blank changes nothing, whatever has happened since the form was opened."""
    t = view.t
    fields = [
        Field(key, t.word(key, "edit"), hint=escape(str(value)), required=False)
        for key in list(game.editable)[:FORM_FIELDS]
        for value in ["" if getattr(ship, key) is None else getattr(ship, key)]
    ]
    return Form(t("edit-title", ship=ship.name), view.control("edited", ship.key, any_turn=True), fields)


def add_form(game: Game[Any], view: Viewpoint[Any], known: Sequence[ShipSource]) -> Form:
    t = view.t
    options = [Option(escape(one.name), tag(one.id), t(f"origin-{one.origin}")) for one in known[:MOST_OPTIONS]]
    label = t("field-classes" if len(known) <= MOST_OPTIONS else "field-some-classes")
    fields = [Field("classes", label, options=options, most=len(options)), *game.placing(view)]
    return Form(t("button-add"), view.control("added", any_turn=True), fields)


def settings_form(view: Viewpoint[Any]) -> Form:
    t, arrangements = view.t, view.arrangements
    timer = arrangements.timer
    fields = [
        Field("timer", t("field-timer"), value=plain(duration(timer.seconds, t) if timer else t.word(False))),
        Field(
            "on_timeout",
            t("field-on-timeout"),
            options=word_options(t, ("pass", "auto"), timer.expiry if timer else "pass"),
        ),
        Field("real_dice", t("real-dice"), options=word_options(t, (True, False), arrangements.real_dice)),
        Field("pings", t("field-pings"), options=word_options(t, (True, False), arrangements.pings)),
        Field("language", t("field-language"), options=word_options(t, ("en", "ja"), arrangements.language)),
    ]
    return Form(t("more-settings"), view.control("settings", any_turn=True), fields)


def end_panel(game: Game[Any], view: Viewpoint[Any]) -> Message:
    verbs = ["end-keeping", "end-discarding"] if game.borrowed(view.state) else ["end-now"]
    buttons = [view.button(verb, style="danger", any_turn=True) for verb in verbs]
    return Message(
        [Card(lines=[view.t("confirm-end")], tone=Tone.BAD)], [[*buttons, view.button("back", any_turn=True)]]
    )
