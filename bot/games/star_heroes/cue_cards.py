"""The GM's list of cues, and the forms that prepare them."""

from collections.abc import Sequence
from typing import assert_never, get_args

from bot.games.star_heroes.report import modifiers
from bot.ui.cards import MOST_OPTIONS, Button, Card, Field, Form, Message, Option, Tone, paged, select_rows
from bot.ui.controls import tag
from bot.ui.markup import Markup, escape
from bot.ui.translations import Translations
from bot.ui.viewpoint import Viewpoint
from rules.refusal import Refusal
from rules.star_heroes.actions import MAX_CUE_STEPS, Add, ApplyEffect, Cue, CueStep, Declare, Edit, When
from rules.star_heroes.cues import faults
from rules.star_heroes.edits import TERMS
from rules.star_heroes.outcomes import Outcome
from rules.star_heroes.state import MAX_CUES, Battle
from rules.talk import MAX_SPEECH, Say

KINDS = ("reinforcements", "line", "form", "outcome")
AT_A_ROUND = "round"
HELD = "held."
"""Starts the value of a ship that is out of sight, among the classes."""
LINE_SHOWN = 60
MOST_KINDS_OF_SHIP = MAX_CUE_STEPS - 1
FORM_LENGTH = 2000


def _when(when: When, t: Translations) -> Markup:
    return t("cue-at-round", count=when.round) if when.ship is None else t("cue-at-dp", ship=when.ship, dp=when.dp)


def _changes(step: Edit, t: Translations) -> Markup:
    changes: list[str] = []
    for key, value in step.model_dump(exclude={"do", "say", "ship", "weapons"}, exclude_none=True).items():
        shown = escape(str(value)) if key == "name" or type(value) is int else t.word(value)
        changes.append(Markup(f"{t.word(TERMS.get(key, key), 'edit')} {shown}"))
    return t.join([*changes, *(Markup(f"⚔ {escape(weapon.name)}") for weapon in step.weapons or ())])


def _step(step: CueStep, t: Translations) -> str:
    match step:
        case Say():
            line = " ".join(step.text.split())
            return f"💬 {escape(line[:LINE_SHOWN])}{'…' if line[LINE_SHOWN:] else ''}"
        case Add():
            return t("cue-adds", ship=step.ship.name, count=step.count, side=step.ship.side)
        case Edit():
            return f"✏ {escape(step.ship)}: {_changes(step, t)}"
        case ApplyEffect():
            return f"✦ {escape(step.ship)}: {escape(step.name)} {modifiers(step.adds, t) if step.adds else '✕'}"
        case Declare():
            return f"🏁 {t.word(step.outcome, 'outcome')}"
        case _:
            assert_never(step)


def digest(cue: Cue) -> str:
    """Stands for a cue, whose number changes as others fire."""
    return tag(cue.model_dump_json())


def cue_panel(view: Viewpoint[Battle], page: int = 1) -> Message:
    t = view.t
    battle = view.state
    problems = {path[1]: refusal for path, refusal in faults(battle)}
    lines: list[str] = []
    options = []
    for index, cue in enumerate(battle.cues):
        title = Markup(f"{index + 1} · {_when(cue.when, t)}")
        lines += [f"**{title}**", *(f"　{_step(step, t)}" for step in cue.do)]
        if index in problems:
            lines.append(f"　⚠ {t.refusal(problems[index])}")
        options.append(Option(title, f"{index}.{digest(cue)}", _step(cue.do[0], t)))
    card = Card(t("cues-title"), lines or [t("no-cues")], Tone.BOARD, t("cues-are-secret", most=MAX_CUES))
    message = paged([card], page, lambda number: view.control("cues", number, any_turn=True))
    message.rows += [
        [Button(t(f"button-cue-{kind}"), view.control("new-cue", kind, any_turn=True), "primary") for kind in KINDS],
        *select_rows(t("choose-cue-to-drop"), view.control("drop-cue", any_turn=True), options),
        [view.button("back", any_turn=True)],
    ]
    return message


def _when_fields(view: Viewpoint[Battle], kind: str) -> list[Field]:
    """The form offers as many ships as a menu can hold. A file can name any."""
    t = view.t
    ships = [Option(t("cue-when-ship", ship=ship.name), str(ship.key)) for ship in view.state.ships_in_sight]
    if kind == "form" and not ships:
        raise Refusal("empty-side", side="enemies")
    options = ships if kind == "form" else [Option(t("cue-when-round"), AT_A_ROUND, chosen=kind != "outcome"), *ships]
    number = Field("number", t("field-cue-dp" if kind == "form" else "field-cue-number"), longest=5)
    return [Field("when", t("field-cue-when"), options=options[:MOST_OPTIONS]), number]


def cue_form(view: Viewpoint[Battle], kind: str, classes: Sequence[Option]) -> Form:
    t = view.t
    line = Field("text", t("field-cue-line"), required=kind == "line", longest=MAX_SPEECH)
    match kind:
        case "reinforcements":
            waiting = [ship for ship in view.state.ships if ship.visibility == "held"]
            held = [Option(escape(ship.name), f"{HELD}{ship.key}", t.word("held")) for ship in waiting]
            options = [*held, *classes][:MOST_OPTIONS]
            own = [
                Field("classes", t("field-cue-ships"), options=options, most=MOST_KINDS_OF_SHIP),
                Field("count", t("field-count"), value="1", longest=2),
            ]
        case "line":
            own = [Field("who", t("field-cue-speaker"), required=False)]
        case "form":
            own = [Field("form", t("field-second-form"), hint=t("second-form-hint"), longest=FORM_LENGTH)]
        case _:
            outcomes = [Option(t.word(outcome, "outcome"), outcome) for outcome in get_args(Outcome)]
            own = [Field("outcome", t("field-cue-outcome"), options=outcomes)]
    control = view.control("cue-made", kind, any_turn=True)
    return Form(t(f"button-cue-{kind}"), control, [*_when_fields(view, kind), *own, line])
