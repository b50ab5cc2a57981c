"""The board of any game: its lines, the prompt and the controls, an empty lobby's menu, and the picture."""

from collections.abc import Sequence

from bot.games.game import Game, Prompt
from bot.games.registry import game_of
from bot.screens import roll_prompts
from bot.ui.cards import (
    MOST_OPTIONS,
    MOST_ROWS,
    Button,
    Card,
    Message,
    Option,
    Select,
    Tone,
    add_button,
    fitted,
    length,
    select_rows,
)
from bot.ui.controls import handle
from bot.ui.durations import deadline_line
from bot.ui.markup import escape
from bot.ui.viewpoint import Viewpoint
from data import catalog
from data.store.hangar import Item
from rules.game import Rules, S
from rules.refusal import Refusal

SAVED = "saved"


def _scenario_menu(view: Viewpoint[S], system: str) -> Select:
    """Everybody sees it, and a saved encounter's name is its owner's secret, so those have a menu of their own."""
    t = view.t
    bundled = sorted(map(catalog.scenario, catalog.scenario_ids()), key=lambda entry: entry.system != system)
    options = [
        Option(entry.names[t.language], entry.id, t.word(entry.system)) for entry in bundled if entry.id != system
    ]
    options.append(Option(t("choose-saved"), SAVED))
    return Select(t("choose-scenario"), view.control("open", any_turn=True), options)


def encounter_menu(view: Viewpoint[S], saved: Sequence[Item]) -> Message:
    if not saved:
        raise Refusal("no-encounters")
    t = view.t
    most = MOST_ROWS * MOST_OPTIONS
    options = [Option(escape(item.name), handle(item.id), t.word(item.system)) for item in saved[:most]]
    card = Card(lines=[t("encounters-panel")], tone=Tone.BOARD, footer=t("more-encounters") if saved[most:] else "")
    return Message([card], select_rows(t("choose-encounter"), view.control("open", any_turn=True), options))


ROOMY_LENGTH = 3000
"""A board that would be longer drops its detail, to leave room for the result above it."""


def _prompt(game: Game[S], view: Viewpoint[S]) -> Prompt:
    t = view.t
    outcome = view.state.outcome
    if outcome is None:
        return game.prompt(view)
    is_alone = game.swaps_sides and view.arrangements.gms == game.players(view.state)
    if is_alone or not view.state.has_gm:
        go_on = Button(t("button-go-on"), view.control("end-now"), "primary")
        return Prompt(
            t("final-state"),
            f"**{t.word(outcome, 'outcome')}**",
            [[go_on, view.button("undo")] if is_alone else [go_on]],
        )
    buttons = [view.button("end", style="primary"), view.button("undo"), view.button("gm")]
    return Prompt(t("final-state"), t("decided-prompt", outcome=t.word(outcome, "outcome")), [buttons])


def board(game: Game[S], view: Viewpoint[S], *, prompted: bool = True, folded: bool = False) -> Message:
    prompt = _prompt(game, view)
    lines = game.folded_lines(view) if folded else game.lines(view, compact=False)
    footer = prompt.footer
    if length("\n".join(lines)) > ROOMY_LENGTH:
        lines = game.lines(view, compact=True)
        footer = view.t("details-in-status")
    if not prompted:
        return Message([Card(prompt.title, lines, Tone.BOARD)])
    lines += ["", *roll_prompts.board_lines(game, view), *filter(None, [prompt.line])]
    return Message(
        [Card(prompt.title, lines, Tone.BOARD, footer)], [*roll_prompts.board_rows(game, view), *prompt.rows]
    )


def live_board(rules: Rules[S], view: Viewpoint[S]) -> Message:
    """The game's board, with the deadline, an empty lobby's menu and the picture."""
    game = game_of(rules)
    t = view.t
    timer = view.arrangements.timer
    message = board(game, view, folded=view.state.begun)
    if view.state.begun:
        add_button(message.rows, view.button("details"))
    if lesson := view.arrangements.lesson:
        message.cards[-1].lines.append(f"👉 {t(f'lesson-{lesson}')}")
    if timer and (view.state.under_way or view.arrangements.rolls):
        message.cards[-1].lines.append(deadline_line(timer, t))
    if not (view.state.begun or game.ships(view.state)):
        message.rows.insert(0, _scenario_menu(view, rules.system))
    if picture := game.picture(view):
        picture.add_to(message)
    if not view.state.begun:
        message.cards[:0] = fitted(game.briefing(view), message.cards, Card(lines=["…"]))
    return message
