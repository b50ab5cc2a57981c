"""What the commands that look at each die by itself begin with: groups of dice, such as `2B6+(1+2)B10`."""

import re

from rules.dice.notation import depths, number, require_few, require_sides
from rules.dice.terms import Pool
from rules.refusal import Refusal

Groups = tuple[Pool, ...]


def starting_with(letters: str) -> re.Pattern[str]:
    return re.compile(rf"([0-9]+|\([^d]*\)){letters}[0-9(]")


def _split_operand(text: str) -> tuple[str, str]:
    """The number or the brackets that the text starts with, if any, and the rest."""
    rest = text.lstrip("0123456789")
    if text.startswith("("):
        still_open = depths(text)
        rest = text[still_open.index(0) + 1 :] if 0 in still_open else text
    return text[: len(text) - len(rest)], rest


def read_groups(command: str, letters: str) -> tuple[Groups, str]:
    """The groups that a normalized command starts with, and what follows them."""
    groups = []
    rest = f"+{command}"
    while rest.startswith("+"):
        count, after = _split_operand(rest[1:])
        if not after.startswith(letters):
            break
        sides, rest = _split_operand(after.removeprefix(letters))
        groups.append(Pool(number(count), number(sides)))
        require_sides(groups[-1].sides)
    if not groups:
        raise Refusal("bad-expression", text=command[:60])
    if any(group.count < 1 for group in groups):
        raise Refusal("no-dice")
    require_few(sum(group.count for group in groups))
    return tuple(groups), rest


def split_threshold(rest: str) -> tuple[str, str]:
    """When to roll again is in square brackets at the start, or after `@` at the end. Gives that, and the remainder."""
    if bracketed := re.fullmatch(r"\[(.+)\](.*)", rest):
        return bracketed[1], bracketed[2]
    remainder, _, threshold = rest.rpartition("@")
    return (threshold, remainder) if threshold and "@" in rest else ("", rest)


def written(groups: Groups, letters: str) -> str:
    return "+".join(f"{group.count}{letters}{group.sides}" for group in groups)
