"""A roll, in BCDice's form."""

from typing import assert_never

from bot.ui.cards import Card, Tone
from bot.ui.markup import escape, plain
from bot.ui.translations import Translations
from rules.dice.additive import AdditiveRoll
from rules.dice.command import Rolled
from rules.dice.terms import D66, Pool

ARROW = " ＞ "


def _additive(rolled: AdditiveRoll) -> list[str]:
    command = rolled.command
    term = command.expression.term
    compared = ""
    if command.comparison:
        compared = f"{command.comparison}{'?' if command.target is None else command.target}"
    asked = f"({term.text()}{compared})"
    if isinstance(term, D66) or (isinstance(term, Pool) and term.count == 1):
        return [asked, str(rolled.total)]
    return [asked, term.text(iter(rolled.faces)), str(rolled.total)]


def stages(rolled: Rolled) -> list[str]:
    """The command, its working where there is any, and what it came to."""
    match rolled:
        case AdditiveRoll():
            return _additive(rolled)
        case _:
            assert_never(rolled)


def working(rolled: Rolled) -> str:
    return ARROW.join(stages(rolled))


def result_card(shown: str, success: bool | None, comment: str, t: Translations) -> Card:
    """`shown` is the roll's `working`."""
    tone = Tone.PLAIN
    if success is not None:
        shown += ARROW + t("roll-success" if success else "roll-failure")
        tone = Tone.GOOD if success else Tone.BAD
    return Card(lines=[f"`{shown}` {escape(' '.join(comment.splitlines()))}".rstrip()], tone=tone)


def read_result_card(line: str, success: bool | None) -> tuple[str, str]:
    """The working and the comment again. A secret roll is kept nowhere but on its card."""
    _, shown, comment = line.split("`", 2)
    if success is not None:
        shown = shown.rpartition(ARROW)[0]
    return shown, plain(comment).strip()


def roll_card(rolled: Rolled, comment: str, t: Translations) -> Card:
    return result_card(working(rolled), rolled.success, comment, t)
