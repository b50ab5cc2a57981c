"""Star Heroes, as the referee sees it."""

from typing import Any

from pydantic import TypeAdapter

from rules.game import DEFERRED, Aftermath, Rules
from rules.star_heroes import authority, autopilot, secrets
from rules.star_heroes.actions import AnyAction
from rules.star_heroes.events import Event
from rules.star_heroes.play import play
from rules.star_heroes.repair import dock_quote
from rules.star_heroes.ships import ShipClass
from rules.star_heroes.state import Battle


def summary(battle: Battle) -> dict[str, Any]:
    queue = [battle.by_key(key).name for key in battle.queue] if battle.under_way else []
    return {
        "round": battle.round,
        "turn": queue[0] if queue else None,
        "queue": queue,
        "outcome": battle.outcome,
        "ships": {s.name: {"dp": s.dp, "status": s.status, "crew_damage": s.crew_damage} for s in battle.ships},
    }


def aftermath(battle: Battle) -> Aftermath:
    damaged = (s for s in battle.ships if s.side == "heroes" and s.dp < s.max_dp and not s.destroyed)
    return Aftermath(
        battle.outcome,
        battle.round,
        {s.name: "lost" if s.destroyed else "fit" if s.dp > 0 else "disabled" for s in battle.ships},
        bill=sum(dock_quote(ship).credits for ship in damaged),
    )


RULES = Rules(
    system="star-heroes",
    state=Battle,
    ship_class=ShipClass,
    actions=TypeAdapter(AnyAction, config=DEFERRED),
    events=TypeAdapter(list[Event], config=DEFERRED),
    play=play,
    authorize=authority.authorize,
    awaiting=authority.awaiting,
    due=autopilot.due,
    choose=autopilot.choose,
    skip=autopilot.skip,
    seen_by=secrets.seen_by,
    events_seen_by=secrets.events_seen_by,
    steps_seen_by=secrets.steps_seen_by,
    sees_all=secrets.sees_all,
    rivals=lambda _battle, _actor: (),
    summary=summary,
    aftermath=aftermath,
)
