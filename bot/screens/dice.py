"""A roll, in BCDice's form."""

from typing import assert_never

from bot.ui.cards import Card, Tone
from bot.ui.markup import escape
from bot.ui.translations import Translations
from rules.dice.additive import AdditiveRoll
from rules.dice.command import Rolled
from rules.dice.terms import D66, Pool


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


def roll_card(rolled: Rolled, comment: str, t: Translations) -> Card:
    parts = stages(rolled)
    tone = Tone.PLAIN
    if rolled.success is not None:
        parts.append(t("roll-success" if rolled.success else "roll-failure"))
        tone = Tone.GOOD if rolled.success else Tone.BAD
    return Card(lines=[f"`{' ＞ '.join(parts)}` {escape(comment)}".rstrip()], tone=tone)
