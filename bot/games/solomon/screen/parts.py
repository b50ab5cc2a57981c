"""What the screens of all phases are made of."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from bot.ui.cards import Button, Row
from bot.ui.markup import Markup
from bot.ui.translations import Translations
from rules.solomon.state import Battle


@dataclass
class Ways:
    """How the chosen ships can be given an order."""

    hints: list[str]
    rows: list[Row] = field(default_factory=list)
    buttons: list[Button] = field(default_factory=list)
    """Those that give it, which lead the last row."""
    can_fire: bool = False


def ids(battle: Battle, keys: Iterable[int], t: Translations) -> Markup:
    return t.join(Markup(battle.by_key(key).id) for key in keys)


def rounded(chance: float) -> str:
    """Never to a certainty that it is not."""
    return f"{chance if chance >= 1 else min(chance, 0.99):.0%}"


def too_dear(battle: Battle, cost: int, left: int, t: Translations) -> Markup:
    return t("too-dear" if battle.plot else "too-dear-set-cp", cost=cost, left=left)
