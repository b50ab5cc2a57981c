"""What each side may know.

A field of a ship or a fleet that is not listed here is its own side's secret, and so is a step. Any other field or
event that is not listed is seen only by a GM who commands both sides. A decided battle has no side's secrets.
"""

from collections.abc import Collection, Iterable, Sequence

from rules.game import Actor, EventLike, Note, Seen, Step
from rules.secrecy import PublicFields, may_read, public_step
from rules.solomon.actions import Move
from rules.solomon.authority import commands
from rules.solomon.events import Burned, Decided, Launched, Meeting, Salvo, TurnBegan
from rules.solomon.phases import phase_rules, takes
from rules.solomon.ships import OTHER, Ship, Side
from rules.solomon.state import Battle, Fleet, Spread
from rules.talk import TALK_STEPS

BATTLE = PublicFields(
    Battle,
    "name begun turns_taken outcome plot turns visibility gunnery_only phase turn sides ships tables "
    "last_key lines_of_fire columns land places last_spread shown tracks",
)
FLEET = PublicFields(Fleet, "command cp players former autopilot ready handicap command_spared was_awaited")
SHIP = PublicFields(
    Ship,
    "name id side group size hull damage armor gun firepower speed turned hex heading key burning engines_hit "
    "director_hit shocked_in command_lost straddled last_aim other_aims torpedo tubes launches",
)
SPREAD = PublicFields(Spread, "number ship side type hex heading beam front tubes presumed")
PUBLIC_EVENTS = (Salvo, Launched, Meeting, Burned, TurnBegan, Decided)
PUBLIC_STEPS = {
    *("begin", "ready", "advance", "reopen"),
    *("join", "add", "edit", "remove", "points", "autopilot", "rulings", "declare"),
    *TALK_STEPS,
}
PUBLIC_ONCE_RESOLVED = {"move", "fire", "launch", "fire_again", "cancel"}


def _both(sides: Sequence[Side]) -> bool:
    return len(sides) == len(OTHER)


def known_sides(battle: Battle, viewer: Actor) -> list[Side]:
    """A player can still change sides in the lobby, and so is shown no side's secrets there."""
    if battle.outcome:
        return list(OTHER)
    return commands(battle, viewer) if battle.begun or viewer.gm else []


def sees_all(battle: Battle, viewer: Actor) -> bool:
    """Of what this phase's dice could give away. It never depends on a secret, such as whether an order was given."""
    if _both(sides := known_sides(battle, viewer)) or not battle.under_way:
        return True
    if takes(battle, Move) and any(s.side not in sides and s.number not in battle.shown for s in battle.spreads):
        return False
    return not phase_rules(battle).orders or battle.all_ready


def ship_secrets(battle: Battle) -> frozenset[str]:
    """Off a plot, torpedoes are only a note on the sheet."""
    return SHIP.secret if battle.plot else SHIP.secret - {"torpedoes"}


def _enemy_ship(battle: Battle, ship: Ship) -> Ship:
    if not battle.plot:
        return SHIP.only(ship, torpedoes=ship.torpedoes)
    return SHIP.only(ship, torpedoes="secret" if ship.torpedo else 0)


def _enemy_spread(battle: Battle, spread: Spread) -> Spread:
    return SPREAD.only(spread, torpedoes=spread.torpedoes if spread.number in battle.shown else "secret")


def _known_to(battle: Battle, sides: Sequence[Side]) -> Battle:
    if _both(sides):
        return battle
    return BATTLE.only(
        battle,
        sides={side: fleet if side in sides else FLEET.only(fleet) for side, fleet in battle.sides.items()},
        ships=[ship if ship.side in sides else _enemy_ship(battle, ship) for ship in battle.ships],
        spreads=[spread if spread.side in sides else _enemy_spread(battle, spread) for spread in battle.spreads],
        moves=[order for order in battle.moves if order.side in sides],
        fires=[order for order in battle.fires if order.side in sides],
        launches=[order for order in battle.launches if order.side in sides],
    )


def seen_by(battle: Battle, viewer: Actor) -> Seen[Battle]:
    return Seen(battle, lambda whole: _known_to(whole, known_sides(whole, viewer)))


def seen_from(battle: Battle, side: Side) -> Seen[Battle]:
    """What a side's autopilot goes by."""
    return Seen(battle, lambda whole: _known_to(whole, [side]))


def start_seen_by(battle: Battle, start: Battle, viewer: Actor) -> Battle:
    """With the counts that hit dice have shown since, without which the steps' dice would not add up."""
    if _both(sides := known_sides(battle, viewer)):
        return start
    return _known_to(start.model_copy(update={"shown": battle.shown}), sides)


def events_seen_by(battle: Battle, events: Iterable[EventLike], viewer: Actor) -> list[EventLike]:
    sides = known_sides(battle, viewer)

    def is_seen(event: EventLike) -> bool:
        if isinstance(event, Note):
            return may_read(event, viewer, sides)
        return _both(sides) or (isinstance(event, PUBLIC_EVENTS) and event.only_for in {None, *sides})

    def as_seen(event: EventLike) -> EventLike:
        if not isinstance(event, Launched):
            return event
        unknown = {"torpedoes": "secret"}
        spreads = [one if one.side in sides else one.model_copy(update=unknown) for one in event.spreads]
        return event.model_copy(update={"spreads": spreads})

    return [as_seen(event) for event in events if is_seen(event)]


def steps_seen_by(battle: Battle, steps: list[Step], viewer: Actor) -> list[Step]:
    sides = known_sides(battle, viewer)
    if _both(sides):
        return steps
    last_resolved = max((index for index, step in enumerate(steps) if step["do"] == "advance"), default=0)
    secret_keys: dict[str, Collection[str]] = {
        "add": ship_secrets(battle),
        "edit": ship_secrets(battle),
        "launch": {"count"},
        "ready": FLEET.secret,
        "points": FLEET.secret,
        "rulings": BATTLE.secret,
    }
    seen = []
    for index, step in enumerate(steps):
        laid_open = index < last_resolved and step["do"] in PUBLIC_ONCE_RESOLVED
        if _side_of(step) in sides:
            seen.append(step)
        elif laid_open or step["do"] in PUBLIC_STEPS:
            public = public_step(step, secret_keys)
            if battle.plot and step["do"] == "add" and step["ship"].get("torpedo"):
                public["ship"]["torpedoes"] = "secret"
            seen.append(public)
    return seen


def _side_of(step: Step) -> object:
    ship = step.get("ship")
    return ship.get("side") if isinstance(ship, dict) else step.get("side")
