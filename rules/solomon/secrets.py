"""What each side may know.

A field of a ship or a fleet that is not listed here is its own side's secret, and so is a step. Any other field or
event that is not listed is seen only by a GM who commands both sides.
"""

from collections.abc import Iterable, Sequence

from rules.game import Actor, EventLike, Note, Step
from rules.secrecy import PublicFields, may_read, public_step
from rules.solomon.authority import commands
from rules.solomon.events import Burned, Decided, Salvo, TurnBegan
from rules.solomon.phases import phase_rules
from rules.solomon.ships import OTHER, Ship, Side
from rules.solomon.state import Battle, Fleet
from rules.talk import TALK_STEPS

BATTLE = PublicFields(
    Battle,
    "name begun turns_taken outcome turns visibility gunnery_only phase turn sides ships tables last_key lines_of_fire",
)
FLEET = PublicFields(Fleet, "command cp players autopilot ready")
SHIP = PublicFields(
    Ship,
    "name id side group size hull damage armor gun firepower speed turned hex heading key burning engines_hit "
    "director_hit shocked_in command_lost straddled last_aim",
)
PUBLIC_EVENTS = (Salvo, Burned, TurnBegan, Decided)
PUBLIC_STEPS = {
    *("begin", "ready", "advance"),
    *("join", "add", "edit", "remove", "points", "autopilot", "rulings", "declare"),
    *TALK_STEPS,
}
PUBLIC_ONCE_RESOLVED = {"move", "fire", "fire_again", "cancel"}


def _both(sides: Sequence[Side]) -> bool:
    return len(sides) == len(OTHER)


def sees_all(battle: Battle, viewer: Actor) -> bool:
    """Of this phase's orders. It never depends on whether the other side has given one, which is itself a secret."""
    secret_phase = battle.under_way and phase_rules(battle).orders and not battle.all_ready
    return not secret_phase or _both(commands(battle, viewer))


def _known_to(battle: Battle, sides: Sequence[Side]) -> Battle:
    if _both(sides):
        return battle
    return BATTLE.only(
        battle,
        sides={side: fleet if side in sides else FLEET.only(fleet) for side, fleet in battle.sides.items()},
        ships=[ship if ship.side in sides else SHIP.only(ship) for ship in battle.ships],
        moves=[order for order in battle.moves if order.side in sides],
        fires=[order for order in battle.fires if order.side in sides],
    )


def seen_by(battle: Battle, viewer: Actor) -> Battle:
    return _known_to(battle, commands(battle, viewer))


def start_seen_by(battle: Battle, start: Battle, viewer: Actor) -> Battle:
    return _known_to(start, commands(battle, viewer))


def events_seen_by(battle: Battle, events: Iterable[EventLike], viewer: Actor) -> list[EventLike]:
    sides = commands(battle, viewer)

    def is_seen(event: EventLike) -> bool:
        if isinstance(event, Note):
            return may_read(event, viewer, sides)
        return isinstance(event, PUBLIC_EVENTS) or _both(sides)

    return [event for event in events if is_seen(event)]


def steps_seen_by(battle: Battle, steps: list[Step], viewer: Actor) -> list[Step]:
    sides = commands(battle, viewer)
    if _both(sides):
        return steps
    last_resolved = max((index for index, step in enumerate(steps) if step["do"] == "advance"), default=0)
    secret_keys = {"add": SHIP.secret, "edit": SHIP.secret, "points": FLEET.secret, "rulings": BATTLE.secret}
    seen = []
    for index, step in enumerate(steps):
        laid_open = index < last_resolved and step["do"] in PUBLIC_ONCE_RESOLVED
        if laid_open or step["do"] in PUBLIC_STEPS:
            seen.append(public_step(step, secret_keys))
        elif step.get("side") in sides:
            seen.append(step)
    return seen
