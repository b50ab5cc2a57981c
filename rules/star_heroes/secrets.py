"""What players may know of hidden ships and held reinforcements."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TypeVar

from rules.game import Actor, Note, Step
from rules.refusal import Refusal
from rules.star_heroes.events import Affected, Attacked, Contest, Decided, Event, Loss, Roll, RoundBegan, Stunted
from rules.star_heroes.ships import Effect, Modifiers, Ship, Weapon
from rules.star_heroes.state import Battle

# What stands in for a hidden ship's numbers. No card prints them: they are what a player's Auto assumes.
ASSUMED_DP = {"intact": 20, "damaged": 15, "critical": 5, "wrecked": 0, "destroyed": -10}
ASSUMED_MANEUVER = 16
ASSUMED_ARMOR = 2

Part = TypeVar("Part", Roll, Loss)


def _concealed(battle: Battle, ship: Ship) -> bool:
    """The GM prepares in private, so enemies show no numbers before the battle begins."""
    if battle.begun or ship.side == "heroes":
        return ship.visibility != "open"
    return not any(member.player for member in ship.crew)


def sees_all(battle: Battle, viewer: Actor) -> bool:
    if viewer.gm or battle.secrets_removed:
        return viewer.gm
    return not any(_concealed(battle, ship) for ship in battle.ships)


def _silhouette(ship: Ship) -> Ship:
    """Built up from what may be seen, so that a field added to Ship is hidden unless it is named here."""
    return Ship(
        key=ship.key,
        name=ship.name,
        side=ship.side,
        visibility="hidden",
        presence=ship.presence,
        dp=ASSUMED_DP[ship.condition],
        max_dp=ASSUMED_DP["intact"],
        maneuver=ASSUMED_MANEUVER,
        armor=ASSUMED_ARMOR,
        weapons=[Weapon(name=weapon.name, damage=weapon.damage) for weapon in ship.weapons if weapon.spent],
        effects=[Effect(name=effect.name, adds=Modifiers(), until=effect.until) for effect in ship.effects],
    )


def seen_by(battle: Battle, viewer: Actor) -> Battle:
    if sees_all(battle, viewer):
        return battle
    ships = [_silhouette(s) if _concealed(battle, s) else s for s in battle.ships if s.visibility != "held"]
    keys = {ship.key for ship in ships}
    order = [key for key in battle.order if key in keys]
    return battle.model_copy(update={"ships": ships, "order": order, "last_key": 0, "mob_attacks": _attacks(battle)})


def _attacks(battle: Battle) -> int:
    return battle.mob_attacks if battle.under_way and not battle.acting.secret else 0


def _open(part: Part | None) -> Part | None:
    return None if part is None or part.secret else part


def _without_secrets(event: Event) -> Event:
    match event:
        case Attacked():
            hit = event.hit and replace(event.hit, loss=_open(event.hit.loss))
            return replace(event, attack=_open(event.attack), evasion=_open(event.evasion), hit=hit)
        case Contest():
            return replace(event, rolls=[_open(roll) for roll in event.rolls])
        case Stunted():
            return replace(event, check=_open(event.check))
        case Affected(secret=True):
            return replace(event, adds=None)
        case RoundBegan():
            return replace(event, order=[replace(p, initiative=None) if p.secret else p for p in event.order])
        case Decided():
            return replace(event, tallies=[replace(t, crew_damage=0) if t.secret else t for t in event.tallies])
    return event


def events_seen_by(events: Iterable[Event], viewer: Actor) -> list[Event]:
    if viewer.gm:
        return list(events)
    return [_without_secrets(event) for event in events if not (isinstance(event, Note) and event.secret)]


def steps_seen_by(battle: Battle, steps: list[Step], viewer: Actor) -> list[Step]:
    if not sees_all(battle, viewer):
        raise Refusal("export-is-the-gms")
    return steps
