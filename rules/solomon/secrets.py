"""What each side may know.

A field of a ship or a fleet that is not listed here is its own side's secret, and so is a step. Any other field or
event that is not listed is seen only by a GM who commands both sides. Fog has shorter lists, and a side
learns the rest only from its own contacts. A decided battle has no side's secrets.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from typing import TypeVar

from rules.game import PUBLIC, Actor, EventLike, Note, Seen, Step
from rules.secrecy import PublicFields, may_read, public_step
from rules.solomon.actions import Move
from rules.solomon.authority import commands
from rules.solomon.events import Burned, Decided, Illuminated, Launched, Meeting, Salvo, TurnBegan
from rules.solomon.fleets import Fleet
from rules.solomon.phases import phase_rules, takes
from rules.solomon.ships import OTHER, Ship, Side
from rules.solomon.state import Battle, FireOrder, LightOrder, Spread
from rules.talk import TALK_STEPS

_BATTLE = (
    "name begun turns_taken outcome plot turns visibility gunnery_only phase turn sides ships tables "
    "last_key lines_of_fire columns land places briefing sighting fog"
)
_FLEET = "command players former autopilot ready handicap command_spared was_awaited briefing eyes approaches goals"
_SHIP = (
    "name id side group size hull damage armor gun firepower key burning engines_hit director_hit shocked_in "
    "command_lost straddled last_aim other_aims torpedo tubes radar top_speed secondary secondary_straddled "
    "shining flashing"
)
BATTLE_IN_FOG = PublicFields(Battle, _BATTLE)
FLEET_IN_FOG = PublicFields(Fleet, _FLEET)
SHIP_IN_FOG = PublicFields(Ship, _SHIP)
SPREAD_IN_FOG = PublicFields(Spread, "ship side type hex heading beam front tubes")
BATTLE = PublicFields(Battle, f"{_BATTLE} last_spread shown tracks marks")
FLEET = PublicFields(Fleet, f"{_FLEET} cp reached scored contacts identified mood")
SHIP = PublicFields(Ship, f"{_SHIP} speed turned hex heading launches lit")
SPREAD = PublicFields(Spread, "number ship side type hex heading beam front tubes presumed")
PUBLIC_EVENTS = (Salvo, Illuminated, Launched, Meeting, Burned, TurnBegan, Decided)
PUBLIC_STEPS = {
    *("begin", "ready", "advance", "reopen"),
    *("join", "add", "edit", "remove", "coast", "set_up", "points", "autopilot", "rulings", "declare"),
    *TALK_STEPS,
}
PUBLIC_ONCE_RESOLVED = {"move", "fire", "illuminate", "launch", "fire_again", "cancel"}

Aimed = TypeVar("Aimed", FireOrder, LightOrder)


def _both(sides: Sequence[Side]) -> bool:
    return len(sides) == len(OTHER)


def _played_alone(battle: Battle) -> list[Side]:
    """The side that people play against nobody but the autopilot. Under fog, the channel can then share its view."""
    for side, fleet in battle.sides.items():
        other = battle.sides[OTHER[side]]
        if fleet.players and other.autopilot and not (other.players or other.former):
            return [side]
    return []


def known_sides(battle: Battle, viewer: Actor) -> list[Side]:
    """A player can still change sides in the lobby, and so is shown no side's secrets there."""
    if battle.outcome:
        return list(OTHER)
    if not battle.begun:
        return commands(battle, viewer) if viewer.gm else []
    return commands(battle, viewer) or (_played_alone(battle) if battle.in_fog else [])


def sees_all(battle: Battle, viewer: Actor) -> bool:
    """Of what this phase's dice could give away. It never depends on a secret, such as whether an order was given."""
    if _both(sides := known_sides(battle, viewer)) or not battle.under_way:
        return True
    unknown = battle.in_fog or any(s.side not in sides and s.number not in battle.shown for s in battle.spreads)
    if takes(battle, Move) and unknown:
        return False
    return not phase_rules(battle).orders or battle.all_ready


def ship_secrets(battle: Battle) -> frozenset[str]:
    """Off a plot, torpedoes are only a note on the sheet."""
    if battle.in_fog:
        return SHIP_IN_FOG.secret
    return SHIP.secret if battle.plot else SHIP.secret - {"torpedoes"}


def _enemy_ship(battle: Battle, ship: Ship) -> Ship:
    if not battle.plot:
        return SHIP.only(ship, torpedoes=ship.torpedoes)
    listed = SHIP_IN_FOG if battle.fog else SHIP
    return listed.only(ship, torpedoes="secret" if ship.torpedo else 0)


def _enemy_spread(battle: Battle, spread: Spread) -> Spread:
    return SPREAD.only(spread, torpedoes=spread.torpedoes if spread.number in battle.shown else "secret")


def _through_fog(battle: Battle, sides: Sequence[Side]) -> Battle:
    """For one side or none. Wherever a ship's key would tell which ship a contact is, its number stands instead."""
    fleets = {side: FLEET_IN_FOG.only(fleet, unseen=True) for side, fleet in battle.sides.items() if side not in sides}
    stand_ins: dict[int, int] = {}
    for side in sides:
        fleet = battle.sides[side]
        stand_ins = {one.key: -one.number for one in fleet.contacts if one.key not in fleet.identified}
        contacts = [
            one.model_copy(update={"key": -one.number}) if one.key in stand_ins else one for one in fleet.contacts
        ]
        fleets[side] = fleet.model_copy(update={"contacts": contacts})

    def aimed(orders: list[Aimed]) -> list[Aimed]:
        own = (order for order in orders if order.side in sides)
        return [order.model_copy(update={"target": stand_ins.get(order.target, order.target)}) for order in own]

    own_keys = {ship.key for ship in battle.ships if ship.side in sides}
    lit = {one.key for side in sides for one in battle.sides[side].contacts if one.way == "lit"}
    ships = [ship if ship.side in sides else _enemy_ship(battle, ship) for ship in battle.ships]
    return BATTLE_IN_FOG.only(
        battle,
        sides={side: fleets[side] for side in OTHER},
        ships=[ship.model_copy(update={"lit": True}) if ship.key in lit else ship for ship in ships],
        spreads=_spreads_through_fog(battle, sides),
        tracks={key: moves for key, moves in battle.tracks.items() if key in own_keys},
        moves=[order for order in battle.moves if order.side in sides],
        fires=aimed(battle.fires),
        lights=aimed(battle.lights),
        launches=[order for order in battle.launches if order.side in sides],
    )


def _spreads_through_fog(battle: Battle, sides: Sequence[Side]) -> list[Spread]:
    """Numbered afresh, since a gap would tell of a launch. Nor does a side know which of its own have been seen."""
    known: list[Spread] = []
    for spread in sorted(battle.spreads, key=lambda spread: spread.side) if sides else ():
        if spread.side in sides or spread.seen:
            count = spread.torpedoes if spread.side in sides or spread.number in battle.shown else "secret"
            known.append(SPREAD_IN_FOG.only(spread, number=len(known), torpedoes=count, seen=spread.side not in sides))
    return known


def _known_to(battle: Battle, sides: Sequence[Side]) -> Battle:
    if _both(sides):
        return battle
    if battle.in_fog:
        return _through_fog(battle, sides)
    return BATTLE.only(
        battle,
        sides={side: fleet if side in sides else FLEET.only(fleet) for side, fleet in battle.sides.items()},
        ships=[ship if ship.side in sides else _enemy_ship(battle, ship) for ship in battle.ships],
        spreads=[spread if spread.side in sides else _enemy_spread(battle, spread) for spread in battle.spreads],
        moves=[order for order in battle.moves if order.side in sides],
        fires=[order for order in battle.fires if order.side in sides],
        lights=[order for order in battle.lights if order.side in sides],
        launches=[order for order in battle.launches if order.side in sides],
    )


def seen_by(battle: Battle, viewer: Actor) -> Seen[Battle]:
    return Seen(battle, lambda whole: _known_to(whole, known_sides(whole, viewer)))


def seen_from(battle: Battle, side: Side) -> Seen[Battle]:
    """What a side's autopilot goes by."""
    return Seen(battle, lambda whole: _known_to(whole, [side]))


def in_hindsight(then: Battle, now: Battle) -> dict[str, Battle]:
    """An earlier moment, for a replay. Until the battle is decided, the table knows no more of it than it did then."""
    if now.outcome is None:
        return {"whole": _known_to(then, known_sides(then.model_copy(update={"outcome": None}), PUBLIC))}
    return {"whole": then} | {side: _known_to(then, [side]) for side in OTHER if then.in_fog}


def narrowed(battle: Battle, side: Side) -> Battle:
    """A view, for giving one side's orders. Under fog, even a GM who sees both goes by that side's contacts."""
    return _through_fog(battle, [side]) if battle.in_fog and not battle.is_one_sided else battle


def start_seen_by(battle: Battle, start: Battle, viewer: Actor) -> Battle:
    """With the counts that hit dice have shown since, without which the steps' dice would not add up."""
    if _both(sides := known_sides(battle, viewer)):
        return start
    if battle.in_fog:
        return _through_fog(start.model_copy(update={"plot": True, "sighting": True, "fog": True}), sides)
    return _known_to(start.model_copy(update={"shown": battle.shown, "fog": False}), sides)


def _as_told(battle: Battle, event: EventLike, sides: Sequence[Side]) -> EventLike | None:
    """Without what these sides may not know. None if that leaves nothing."""
    match event:
        case Launched():
            known = [
                one for one in event.spreads if one.side in sides or (sides and not one.unseen) or not battle.in_fog
            ]
            spreads = [one if one.side in sides else one.model_copy(update={"torpedoes": "secret"}) for one in known]
            return event.model_copy(update={"spreads": spreads}) if spreads else None
        case TurnBegan() if battle.in_fog:
            own = {ship.name for ship in battle.ships if ship.side in sides}
            slowed = {name: speed for name, speed in event.slowed.items() if name in own}
            return event.model_copy(update={"cp": {side: event.cp[side] for side in sides}, "slowed": slowed})
        case Salvo() | Meeting() if battle.in_fog:
            changes: dict[str, object] = {}
            if event.harm.side not in sides:
                changes["specials"] = [special.model_copy(update={"cp": None}) for special in event.specials]
            if not sides and isinstance(event, Salvo):
                changes["shots"] = [shot.model_copy(update={"hexes": None}) for shot in event.shots]
            elif not sides:
                changes["hexes"] = None
            return event.model_copy(update=changes)
    return event


def events_seen_by(battle: Battle, events: Iterable[EventLike], viewer: Actor) -> list[EventLike]:
    sides = known_sides(battle, viewer)
    seen: list[EventLike | None] = []
    for event in events:
        if isinstance(event, Note):
            seen.append(event if may_read(event, viewer, sides) else None)
        elif _both(sides):
            seen.append(event)
        elif isinstance(event, PUBLIC_EVENTS) and event.only_for in {None, *sides}:
            seen.append(_as_told(battle, event, sides))
    return [event for event in seen if event]


def _early_launches(steps: list[Step]) -> set[int]:
    """The places of those among the last gunnery orders, which are secret until the end phase is resolved.

    A `cancel` goes with the order that it took back.
    """
    advances = [index for index, step in enumerate(steps) if step["do"] == "advance"]
    *_, first, last = [0, 0, *advances]
    standing: dict[object, list[int]] = defaultdict(list)
    secret = set()
    for index, step in enumerate(steps[first:last], first):
        if step["do"] == "launch":
            secret.add(index)
        if step["do"] == "cancel" and standing[step.get("side")]:
            if standing[step.get("side")].pop() in secret:
                secret.add(index)
        elif step["do"] in PUBLIC_ONCE_RESOLVED:
            standing[step.get("side")].append(index)
    return secret


def steps_seen_by(battle: Battle, steps: list[Step], viewer: Actor) -> list[Step]:
    sides = known_sides(battle, viewer)
    if _both(sides):
        return steps
    if battle.in_fog:  # Even a side's own orders would tell which ship a contact is.
        return [step for step in steps if step["do"] in TALK_STEPS]
    early = _early_launches(steps) if battle.phase == "end" else set()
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
        laid_open = index < last_resolved and index not in early and step["do"] in PUBLIC_ONCE_RESOLVED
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
