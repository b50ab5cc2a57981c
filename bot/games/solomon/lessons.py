"""When each thing first matters to somebody who has read nothing."""

from collections.abc import Sequence

from rules.game import EventLike
from rules.solomon.events import Salvo
from rules.solomon.state import Battle


def lessons(battle: Battle, events: Sequence[EventLike]) -> list[str]:
    moving = battle.phase == "movement"
    bots = {side for side, fleet in battle.sides.items() if fleet.autopilot}
    matters = {
        "steer": moving,
        "fire": battle.phase == "gunnery",
        "comb": moving and any(spread.side in bots for spread in battle.spreads),
        "launch": not moving,
        "win": True,
        "straddle": any(isinstance(event, Salvo) for event in events),
        "cp": True,
    }
    return [lesson for lesson, now in matters.items() if now]
