"""A roll's working, in BCDice's form."""

import re
from collections.abc import Mapping
from typing import assert_never

from bot.ui.cards import length
from bot.ui.translations import Translations
from rules.dice.additive import AdditiveRoll
from rules.dice.calculation import Calculation
from rules.dice.choice import ChoiceRoll
from rules.dice.command import Rolled, RolledOnce
from rules.dice.counting import CountingRoll
from rules.dice.exploding import ExplodingRoll
from rules.dice.groups import written
from rules.dice.repeat import RepeatRoll
from rules.dice.rerolling import RerollingRoll
from rules.dice.tally import TallyRoll
from rules.dice.terms import D66, D66Pool, Pool, commas, summed

ARROW = " ＞ "
ROOM = 2000
"""For a working, so that it fits one card in either language, beside the longest comment."""
SUCCESSES = "成功数"
HIGHEST_AND_TOTAL = "(最大/合計)"
VERDICTS = {True: "成功", False: "失敗"}
WORDS = {
    SUCCESSES: "roll-successes",
    HIGHEST_AND_TOTAL: "roll-highest-and-total",
    VERDICTS[True]: "roll-success",
    VERDICTS[False]: "roll-failure",
}
"""BCDice's own, in which a working is kept. Each reader is shown theirs."""


def _additive(rolled: AdditiveRoll) -> list[str]:
    command = rolled.command
    term = command.expression.term
    compared = ""
    if command.comparison:
        compared = f"{command.comparison}{'?' if command.target is None else command.target}"
    asked = f"({term.text()}{compared})"
    if isinstance(term, D66) or term == D66Pool(1) or (isinstance(term, Pool) and term.count == 1):
        return [asked, str(rolled.total)]
    return [asked, term.text(iter(rolled.faces)), str(rolled.total)]


def _counting(rolled: CountingRoll) -> list[str]:
    command = rolled.command
    shown = [f"({written(command.groups, 'B')}{command.succeeds or ''})", commas(rolled.faces)]
    return [*shown, f"{SUCCESSES}{rolled.successes}"] if command.succeeds else shown


def _rerolling(rolled: RerollingRoll) -> list[str]:
    again = rolled.command.again
    succeeds = rolled.command.succeeds
    threshold = again.target if succeeds and succeeds.sign == again.sign else again
    asked = f"({written(rolled.command.groups, 'R')}[{threshold}]{succeeds or ''})"
    return [asked, " + ".join(map(commas, rolled.throws)), f"{SUCCESSES}{rolled.successes}"]


def _exploding(rolled: ExplodingRoll) -> list[str]:
    command = rolled.command
    modifier = f"{command.modifier:+}" if command.modifier else ""
    asked = f"({written(command.groups, 'U')}[{command.threshold}]{modifier}{command.succeeds or ''})"
    dice = ",".join(summed(chain) if len(chain) > 1 else commas(chain) for chain in rolled.chains)
    if command.succeeds:
        return [asked, dice + modifier, f"{SUCCESSES}{rolled.successes}"]
    return [asked, dice + modifier, f"{rolled.highest}/{rolled.total}{HIGHEST_AND_TOTAL}"]


def _tally(rolled: TallyRoll) -> list[str]:
    counts = ", ".join(f"[{face}]×{count}" for face, count in rolled.counts.items())
    return [f"({written((rolled.command.group,), rolled.command.letters)})", commas(rolled.faces), counts]


def _choice(rolled: ChoiceRoll) -> list[str]:
    command = rolled.command
    name = "choice" if command.takes == 1 else f"choice{command.takes}"
    if not command.brackets:
        return [f"({name} {' '.join(command.items)})", " ".join(rolled.chosen)]
    return [f"({name}{command.brackets[0]}{','.join(command.items)}{command.brackets[1]})", ", ".join(rolled.chosen)]


def stages(rolled: RolledOnce) -> list[str]:
    """The command, its working where there is any, and what it came to."""
    match rolled:
        case AdditiveRoll():
            return _additive(rolled)
        case CountingRoll():
            return _counting(rolled)
        case RerollingRoll():
            return _rerolling(rolled)
        case ExplodingRoll():
            return _exploding(rolled)
        case TallyRoll():
            return _tally(rolled)
        case Calculation():
            return [f"c{rolled.text}", str(rolled.total)]
        case ChoiceRoll():
            return _choice(rolled)
        case _:
            assert_never(rolled)


def with_verdict(shown: list[str], success: bool | None) -> str:
    return ARROW.join(shown if success is None else [*shown, VERDICTS[success]])


def reworded(working: str, words: Mapping[str, str]) -> str:
    """The items of a choice are the roller's own words. Any other working has none but ours."""
    if working.startswith("(choice"):
        return working
    return re.sub("|".join(map(re.escape, words)), lambda found: words[found[0]], working)


def in_words(working: str, t: Translations) -> str:
    """The sentences are only loaded if one is needed."""
    words = {word: str(t(key)) for word, key in WORDS.items() if word in working}
    return reworded(working, words) if words else working


def in_full(rolled: Rolled, t: Translations) -> str:
    """As BCDice prints it, however long."""
    if isinstance(rolled, RepeatRoll):
        return "\n\n".join(f"#{number}\n{in_full(one, t)}" for number, one in enumerate(rolled.rolls, 1))
    return in_words(with_verdict(stages(rolled), rolled.success), t)


def _cut(text: str, room: int) -> str:
    """The middle goes, since the end is the result."""
    if length(text) <= room:
        return text
    half = (room - 1) // 2 * len(text) // length(text)
    while length(shorter := f"{text[:half]}…{text[-half:]}") > room:
        half -= 1
    return shorter


def _repeated(rolls: list[RolledOnce]) -> str:
    """The command once, and a line for each roll: with its faces if they fit."""
    asked = _cut(stages(rolls[0])[0], ROOM // 5)
    room = ROOM - length(asked)
    lines = [f"#{n} {with_verdict(stages(one)[1:], one.success)}" for n, one in enumerate(rolls, 1)]
    if length("\n".join(lines)) >= room:
        results = (with_verdict(stages(one)[-1:], one.success) for one in rolls)
        lines = [f"#{n} {_cut(result, room // len(rolls) - len('#100 ') - 1)}" for n, result in enumerate(results, 1)]
    return "\n".join([asked, *lines])


def working(rolled: Rolled) -> str:
    """As it is kept, and shown in Discord: within the room, and without the verdict of a single roll."""
    return _repeated(rolled.rolls) if isinstance(rolled, RepeatRoll) else _cut(ARROW.join(stages(rolled)), ROOM)
