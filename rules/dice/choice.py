"""Choosing at random: `choice[port,starboard]`, `choice2(A-F)` or `choice red green`."""

import re
from dataclasses import dataclass

from rules.dice.source import Dice
from rules.names import fold, split_list, visible
from rules.refusal import Refusal

STARTS = re.compile("choice")
MAX_ITEMS = 100
HEAD = re.compile(r".{6}(\d{0,9})(.*)")
ENCLOSED = {
    "[]": re.compile(r"[\[［](.*,[^\]］]*|[^\]］]*)[\]］](.*)"),
    "()": re.compile(r"[(（](.*,[^)）]*|[^)）]*)[)）](.*)"),
}
"""The list ends at the first closing bracket after its last comma, so that an item can hold brackets too."""


@dataclass(frozen=True, slots=True)
class Choice:
    items: tuple[str, ...]
    takes: int
    brackets: str
    """Empty if the items have only spaces between them."""

    def roll(self, dice: Dice) -> "ChoiceRoll":
        left = list(self.items)
        return ChoiceRoll(self, [left.pop(dice.roll(1, len(left), "roll", "")[0] - 1) for _ in range(self.takes)])


@dataclass(frozen=True, slots=True)
class ChoiceRoll:
    command: Choice
    chosen: list[str]
    success = None


def _spelled_out(item: str) -> list[str]:
    """`3-10` and `A-F`, as far as is needed to see that they are too many. Any other lone item is no choice."""
    if numbers := re.fullmatch("([0-9]{1,6})-([0-9]{1,6})", fold(item)):
        return list(map(str, range(int(numbers[1]), int(numbers[2]) + 1)[: MAX_ITEMS + 1]))
    if re.fullmatch("[a-z]-[a-z]|[A-Z]-[A-Z]", item):
        return list(map(chr, range(ord(item[0]), ord(item[2]) + 1)))
    return []


def _listed(text: str) -> tuple[list[str], str, str]:
    """The items, their brackets, and the comment. Japanese commas count where there is no other."""
    for brackets, pattern in ENCLOSED.items():
        if found := pattern.fullmatch(text):
            items = [item.strip() for item in found[1].split(",")] if "," in found[1] else split_list(found[1])
            return list(filter(None, items)), brackets, found[2].strip()
    return text.split() if text.startswith(" ") else [], "", ""


def read(typed: str) -> tuple[Choice, str] | None:
    # A result is shown between backticks, on one line.
    words = re.split(r"[\s\x00-\x1f\x7f-\x9f]+", visible(typed).replace("`", "｀"))
    if not (head := HEAD.fullmatch(" ".join(words))):
        return None
    items, brackets, comment = _listed(head[2])
    if len(items) == 1:
        items = _spelled_out(items[0])
    if not 1 <= len(items) <= MAX_ITEMS:
        raise Refusal("bad-choices", most=MAX_ITEMS)
    takes = int(head[1] or 1)
    if not 1 <= takes <= len(items):
        raise Refusal("choose-how-many", most=len(items))
    return Choice(tuple(items), takes, brackets), comment
