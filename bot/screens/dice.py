"""A roll as one line in BCDice's form."""

from bot.ui.cards import Card, Tone
from bot.ui.markup import escape
from bot.ui.translations import Translations
from rules.dice.command import RollCommand, roll
from rules.dice.source import Dice


def roll_card(command: RollCommand, dice: Dice, t: Translations) -> Card:
    rolled = roll(command, dice)
    verdict = [] if rolled.success is None else [t("roll-success" if rolled.success else "roll-failure")]
    tone = Tone.PLAIN if rolled.success is None else Tone.GOOD if rolled.success else Tone.BAD
    return Card(lines=[f"`{' ＞ '.join([*rolled.stages, *verdict])}` {escape(command.comment)}".rstrip()], tone=tone)
