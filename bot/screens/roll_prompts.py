"""A roll that waits for somebody: on the board, on its private prompt, and in the words that call them."""

from bot.games.game import Game
from bot.ui.cards import Button, Card, Message, Row, Tone, button_rows
from bot.ui.durations import deadline_line
from bot.ui.markup import Markup, faces, plain
from bot.ui.viewpoint import Viewpoint
from data.store.arrangements import THE_GM, Ask, OpenRoll
from rules.game import Note, S, note

MOST_ON_THE_BOARD = 3
LAST_STAGES = 3
LAST_FACES = 30


def _by_hand(view: Viewpoint[S], roll: OpenRoll) -> bool:
    """Otherwise a pilot is only to press Evade."""
    return view.arrangements.real_dice or THE_GM in roll.owners


def wanted(view: Viewpoint[S], ask: Ask) -> Markup:
    if ask.secret and not view.viewer.gm:
        return view.t("roll-wanted-secret", purpose=ask.purpose)
    return view.t("roll-wanted", number=ask.number, sides=ask.sides, purpose=ask.purpose, subject=ask.subject)


def _instruction(view: Viewpoint[S], roll: OpenRoll) -> Markup:
    return wanted(view, roll.ask) if roll.ask and _by_hand(view, roll) else view.t("press-evade")


def call_to_roll(game: Game[S], view: Viewpoint[S], roll: OpenRoll) -> str:
    return view.t("call-to-roll", what=game.describe(view, roll.intent), wanted=_instruction(view, roll))


def _ask_line(view: Viewpoint[S], roll: OpenRoll) -> str:
    who = view.t("gm") if THE_GM in roll.owners else view.t.join(map(view.name_of, roll.owners))
    return view.t("roll-is-whose", who=who, wanted=_instruction(view, roll))


def _so_far(game: Game[S], view: Viewpoint[S], roll: OpenRoll) -> list[str]:
    lines = []
    for stage in roll.stages[-LAST_STAGES:]:
        if view.viewer.gm or not stage.secret:
            shown = faces(stage.faces[-LAST_FACES:])
            rolled = view.t("rolled-for", purpose=stage.purpose, subject=stage.subject, faces=shown)
            lines.append(game.total_so_far(view, roll.intent, stage) or rolled)
    return lines


def board_lines(game: Game[S], view: Viewpoint[S]) -> list[str]:
    rolls = view.arrangements.rolls
    lines = []
    for roll in rolls[:MOST_ON_THE_BOARD]:
        so_far = _so_far(game, view, roll)
        if len(rolls) > 1:
            del so_far[1:]
        lines += [f"🎲 **{game.describe(view, roll.intent)}**", *so_far, _ask_line(view, roll)]
    if len(rolls) > MOST_ON_THE_BOARD:
        lines.append(view.t("and-others", count=len(rolls) - MOST_ON_THE_BOARD))
    return lines


def _buttons(view: Viewpoint[S], roll: OpenRoll) -> list[Button]:
    """They name the roll and its stage, and so need no turn."""
    which = roll.asked, roll.number
    if not _by_hand(view, roll):
        return [view.button("evade", *which, style="primary", any_turn=True)]
    enter = view.button("enter-dice", *which, style="primary", any_turn=True)
    return [enter, view.button("roll-the-rest", *which, any_turn=True)]


def _cancel(view: Viewpoint[S], roll: OpenRoll, label: str) -> Button:
    return Button(view.t(label), view.control("cancel-roll", roll.number, any_turn=True))


def board_rows(game: Game[S], view: Viewpoint[S]) -> list[Row]:
    rolls = view.arrangements.rolls
    if len(rolls) == 1:
        label = "button-change-orders" if game.rules.reopening(view.state) else "button-cancel-roll-gm"
        return [[*_buttons(view, rolls[0]), _cancel(view, rolls[0], label)]]
    buttons = [
        Button(
            view.t("button-roll-of", who=roll.intent.who), view.control("roll", roll.number, any_turn=True), "primary"
        )
        for roll in rolls
    ]
    return button_rows(buttons)


def roll_panel(game: Game[S], view: Viewpoint[S], roll: OpenRoll) -> Message:
    viewer = view.viewer
    lines = [*_so_far(game, view, roll), _ask_line(view, roll)]
    if (timer := view.arrangements.timer) and timer.deadline:
        lines.append(deadline_line(timer, view.t))
    buttons = _buttons(view, roll) if viewer.gm or roll.asks(viewer) else []
    if game.rules.reopening(view.state):
        buttons.append(_cancel(view, roll, "button-change-orders"))
    elif roll.may_be_cancelled_by(viewer):
        buttons.append(_cancel(view, roll, "button-cancel-roll"))
    return Message([Card(f"🎲 {game.describe(view, roll.intent)}", lines, Tone.BOARD)], [buttons])


def ended_notes(game: Game[S], view: Viewpoint[S], roll: OpenRoll, cancelled_by: str | None) -> list[Note]:
    """For the table, whose viewpoint this is."""
    what = plain(game.describe(view, roll.intent))
    notes = [note("roll-cancelled", who=cancelled_by, what=what) if cancelled_by else note("roll-void", what=what)]
    if rolled := [face for stage in roll.stages if not stage.secret for face in stage.faces]:
        notes.append(note("faces-void", faces=", ".join(map(str, rolled[-LAST_FACES:]))))
    return notes
