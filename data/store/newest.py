"""The battles that were last committed, so that the next action in one need not read it."""

from typing import Any

from data.store.battles import StoredBattle
from data.store.database import Database
from rules.game import S, State

MOST = 16


class NewestStates:
    """Only for whoever holds the channel's lock. An erasure, like any other rewrite of the database, voids them all."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._rewrites = database.rewrites
        self._battles: dict[int, StoredBattle[Any]] = {}

    def _standing(self) -> dict[int, StoredBattle[Any]]:
        if self._rewrites != self._database.rewrites:
            self._rewrites = self._database.rewrites
            self._battles.clear()
        return self._battles

    def keep(self, battle: StoredBattle[S]) -> None:
        """A copy that nothing else has."""
        battles = self._standing()
        battles.pop(battle.channel, None)
        if not (battle.large or battle.ended):
            battles[battle.channel] = battle
        if len(battles) > MOST:
            del battles[next(iter(battles))]

    def take(self, channel: int) -> StoredBattle[State] | None:
        """Each is handed out once, so nothing that a refused action did to it can reach the next."""
        return self._standing().pop(channel, None)

    def follow_post(self, battle: StoredBattle[S]) -> None:
        kept = self._battles.get(battle.channel)
        if kept and kept.id == battle.id:
            kept.post = battle.post
