"""Lengths of time, as people type and read them."""

import re

from bot.ui.markup import Markup
from bot.ui.translations import Translations
from data.records import LONGEST_TURN_SECONDS, SHORTEST_TURN_SECONDS
from data.store.arrangements import Timer
from rules.names import fold
from rules.refusal import Refusal

DAY_SECONDS = 86_400
NAMED_UNITS = (("days", DAY_SECONDS), ("hours", 3600), ("minutes", 60), ("seconds", 1))
UNITS = {
    spelling: size
    for (name, size), japanese in zip(NAMED_UNITS, ("日", "時間", "分", "秒"), strict=True)
    for spelling in (name, name[:-1], name[:3], name[0], japanese)
}
OFF = {"off", "0", "none", "なし", "オフ"}


def read_duration(text: str) -> int | None:
    """Seconds, from `5m`, `1h 30m`, `2日` or a bare number of minutes. None is off."""
    typed = fold(text).replace(" ", "")
    if typed in OFF:
        return None
    part = rf"([0-9]{{1,6}})({'|'.join(sorted(UNITS, key=len, reverse=True))}|$)"
    seconds = sum(int(number) * UNITS.get(unit, 60) for number, unit in re.findall(part, typed))
    if re.sub(part, "", typed) or not SHORTEST_TURN_SECONDS <= seconds <= LONGEST_TURN_SECONDS:
        raise Refusal("bad-duration", text=text[:40], most=LONGEST_TURN_SECONDS // DAY_SECONDS)
    return seconds


def duration(seconds: int, t: Translations) -> Markup:
    unit, size = next(unit for unit in NAMED_UNITS if seconds % unit[1] == 0)
    return t(unit, count=seconds // size)


def deadline_line(timer: Timer, t: Translations) -> str:
    if timer.deadline is None:
        return t("timer-is-paused")
    return f"{t('next-reminder' if timer.expiry == 'remind' else 'deadline')} <t:{int(timer.deadline)}:R>"
