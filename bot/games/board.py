"""The board of any game: its lines, shortened if they crowd the message, then the prompt and the controls."""

from bot.games import open_rolls
from bot.games.game import Game, Prompt
from bot.ui.cards import Card, Message, Tone, length
from bot.ui.viewpoint import Viewpoint
from rules.game import S

ROOMY_LENGTH = 3000
"""A board that would be longer drops its detail, to leave room for the result above it."""


def _prompt(game: Game[S], view: Viewpoint[S]) -> Prompt:
    t = view.t
    outcome = view.state.outcome
    if outcome is None:
        return game.prompt(view)
    buttons = [view.button("end", style="primary"), view.button("undo"), view.button("gm")]
    return Prompt(t("final-state"), t("decided-prompt", outcome=t.word(outcome, "outcome")), [buttons])


def board(game: Game[S], view: Viewpoint[S], *, prompted: bool = True) -> Message:
    prompt = _prompt(game, view)
    lines = game.lines(view, compact=False)
    footer = prompt.footer
    if length("\n".join(lines)) > ROOMY_LENGTH:
        lines = game.lines(view, compact=True)
        footer = view.t("details-in-status")
    if not prompted:
        return Message([Card(prompt.title, lines, Tone.BOARD)])
    lines += ["", *open_rolls.board_lines(game, view), *filter(None, [prompt.line])]
    return Message([Card(prompt.title, lines, Tone.BOARD, footer)], [*open_rolls.board_rows(game, view), *prompt.rows])
