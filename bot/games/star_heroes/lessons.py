"""When each thing first matters to somebody who has read nothing."""

from collections.abc import Sequence

from rules.game import EventLike
from rules.star_heroes.events import Attacked
from rules.star_heroes.state import Battle


def lessons(battle: Battle, events: Sequence[EventLike]) -> list[str]:
    attacks = [event for event in events if isinstance(event, Attacked)]
    players = [player for ship in battle.ships for player in ship.players]
    matters = {
        "act": True,
        "crew": len(players) > 1,
        "hit": any(not attack.unattended for attack in attacks),
        "mend": any(ship.dp * 2 <= ship.max_dp for ship in battle.active("heroes") if not ship.secret),
        "target": bool(attacks) and len(battle.active("enemies")) > 1,
        "friends": len(players) == 1,
        "details": any(attack.unattended for attack in attacks),
        "repeat": any(member.last_weapon for member in battle.acting.yet_to_act),
        "order": True,
        "say": battle.round > 1,
    }
    return [lesson for lesson, now in matters.items() if now]
