"""The games, by the `system` that a record names."""

from typing import Any

from bot.games.game import Game
from bot.games.solomon.game import SOLOMON
from bot.games.star_heroes.game import STAR_HEROES

GAMES: dict[str, Game[Any]] = {game.rules.system: game for game in (STAR_HEROES, SOLOMON)}
