"""The games, by the `system` that a record names."""

from typing import Any

from bot.games.game import Game
from bot.games.solomon.game import SOLOMON
from bot.games.star_heroes.game import STAR_HEROES
from rules.game import Rules, S, State

_BY_SYSTEM: dict[str, Game[Any]] = {game.rules.system: game for game in (STAR_HEROES, SOLOMON)}
GAMES: dict[str, Game[State]] = _BY_SYSTEM


def game_of(rules: Rules[S]) -> Game[S]:
    return _BY_SYSTEM[rules.system]
