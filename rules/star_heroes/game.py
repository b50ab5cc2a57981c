"""Star Heroes, as the referee sees it."""

from pydantic import TypeAdapter

from rules.game import DEFERRED, Aftermath, Fate, Rules, StepClasses
from rules.star_heroes import actions, authority, autopilot, cues, plans, secrets
from rules.star_heroes.campaign import dock_quote, may_dock
from rules.star_heroes.events import Event
from rules.star_heroes.play import play
from rules.star_heroes.players_record import as_players_saw_it
from rules.star_heroes.ships import Ship, ShipClass
from rules.star_heroes.state import Battle


def _summary_of(ship: Ship) -> dict[str, object]:
    summary: dict[str, object] = {"dp": ship.dp, "status": ship.status, "crew_damage": ship.crew_damage}
    if not all(member.nameless for member in ship.crew):
        summary["hp"] = {member.name: member.now("hp") for member in ship.crew}
    return summary


def summary(battle: Battle) -> dict[str, object]:
    queue = [battle.by_key(key).name for key in battle.queue] if battle.under_way else []
    return {
        "round": battle.round,
        "turn": queue[0] if queue else None,
        "queue": queue,
        "outcome": battle.outcome,
        "ships": {ship.name: _summary_of(ship) for ship in battle.ships},
    }


def _fate(ship: Ship) -> Fate:
    if ship.visibility == "held":
        return "absent"
    if ship.destroyed:
        return "lost"
    return "fit" if ship.dp > 0 else "disabled"


def aftermath(battle: Battle) -> Aftermath:
    damaged = (ship for ship in battle.ships if ship.side == "heroes" and may_dock(ship))
    return Aftermath(
        battle.outcome,
        battle.round,
        {ship.name: _fate(ship) for ship in battle.ships},
        bill=sum(dock_quote(ship).credits for ship in damaged),
    )


RULES = Rules(
    system="star-heroes",
    state=Battle,
    ship_class=ShipClass,
    step_classes=StepClasses(
        begin=actions.Begin,
        add=actions.Add,
        edit=actions.Edit,
        remove=actions.Remove,
        autopilot=actions.SetAutopilot,
        rulings=actions.SetRulings,
        declare=actions.Declare,
        ship_autopilot=lambda ship, on: actions.Edit(ship=ship, autopilot=on),
    ),
    actions=plans.ACTIONS,
    events=TypeAdapter(list[Event], config=DEFERRED),
    play=play,
    authorize=authority.authorize,
    awaiting=authority.awaiting,
    due=autopilot.due,
    choose=autopilot.choose,
    skip=autopilot.skip,
    intend=plans.intend,
    recall=plans.recall,
    seen_by=secrets.seen_by,
    start_seen_by=secrets.start_seen_by,
    events_seen_by=secrets.events_seen_by,
    steps_seen_by=secrets.steps_seen_by,
    sees_all=secrets.sees_all,
    rivals=lambda _battle, _actor: (),
    summary=summary,
    aftermath=aftermath,
    faults=cues.faults,
    as_players_saw_it=as_players_saw_it,
)
