"""The GM's forms that only Star Heroes has."""

from typing import get_args

from bot.games.game import Game, word_options
from bot.games.star_heroes.sheets import specials
from bot.ui.cards import Field, Form, Message, Option, Select, Tone, notice
from bot.ui.controls import tag
from bot.ui.markup import escape
from bot.ui.viewpoint import Viewpoint
from data.files.stat_block import write_weapons
from rules.refusal import Refusal
from rules.star_heroes.actions import MAX_BRIEFING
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
    field = Field("text", t("field-weapons"), value=rows, hint=t("weapons-hint"), required=False, longest=FORM_LENGTH)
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


def special_form(view: Viewpoint[Battle], ship: Ship) -> Form:
    """A blank changes nothing."""
    t = view.t
    if not ship.weapons:
        raise Refusal("has-no-weapons", ship=ship.name)
    weapons = [Option(escape(w.name), tag(w.name), t.join(specials(w, t)), w is ship.weapons[0]) for w in ship.weapons]
    fields = [
        Field("weapon", t.word("weapon"), options=weapons),
        Field("pierce", t("field-pierce"), required=False, longest=3),
        Field("area", t("field-area"), required=False, options=word_options(t, (True, False))),
        Field("reload", t("field-reload"), required=False, longest=2),
        Field("effect", t("field-weapon-effect"), hint=t("weapon-effect-hint"), required=False, longest=120),
    ]
    return Form(t("button-special"), view.control("made-special", ship.key, any_turn=True), fields)


def story_form(view: Viewpoint[Battle]) -> Form:
    """A reward for each outcome can only come from a file, and stays unless another is typed."""
    t = view.t
    battle = view.state
    reward = "" if isinstance(battle.reward, dict) else str(battle.reward or "")
    fields = [
        Field("briefing", t("field-briefing"), value=battle.briefing or "", required=False, longest=MAX_BRIEFING),
        Field("reward", t("field-reward"), value=reward, required=False, longest=12),
        Field("next", t("field-next"), value=battle.next or "", hint=t("next-hint"), required=False),
    ]
    return Form(t("button-story"), view.control("story-set", any_turn=True), fields)
