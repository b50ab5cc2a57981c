"""The GM's forms that only Star Heroes has."""

from typing import get_args

from bot.games.game import Game, word_options
from bot.ui.cards import Field, Form, Message, Option, Select, Tone, notice
from bot.ui.viewpoint import Viewpoint
from data.files.stat_block import write_weapons
from rules.star_heroes.ships import Ship, Stat
from rules.star_heroes.state import Battle

FORM_LENGTH = 4000


def paste_form(game: Game[Battle], view: Viewpoint[Battle]) -> Form:
    t = view.t
    block = Field("text", t("field-stat-block"), hint=t("stat-block-hint"), longest=FORM_LENGTH)
    return Form(t("button-paste"), view.control("pasted", any_turn=True), [block, *game.placing(view)])


def weapons_form(view: Viewpoint[Battle], ship: Ship) -> Form:
    t = view.t
    rows = write_weapons(ship.weapons, japanese=t.language == "ja")
    field = Field("text", t("field-weapons"), value=rows, required=False, longest=FORM_LENGTH)
    return Form(t("weapons-title", ship=ship.name), view.control("rearmed", ship.key, any_turn=True), [field])


def effect_form(view: Viewpoint[Battle], ship: Ship) -> Form:
    t = view.t
    stats = get_args(Stat)
    fields = [
        Field("name", t.word("name")),
        Field("stats", t("field-stats"), required=False, options=word_options(t, stats), most=len(stats)),
        Field("amount", t("field-amount"), value="+2", required=False, longest=4),
        Field("duration", t("field-duration"), value="0", longest=2),
    ]
    return Form(t("effect-title", ship=ship.name), view.control("affected", ship.key, any_turn=True), fields)


def detection_panel(view: Viewpoint[Battle]) -> Message:
    t = view.t
    options = [Option(t("detection-won", side=side), side) for side in ("heroes", "enemies")]
    select = Select(t("detection-title"), view.control("detected"), [*options, Option(t("detection-tied"), "none")])
    return notice(t("detection-panel"), Tone.BOARD, select, [view.button("back", any_turn=True)])
