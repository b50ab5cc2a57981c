"""What a player is offered on their turn, and what is assumed where they name nothing."""

from collections.abc import Callable

from rules.game import Actor, Seen
from rules.names import find
from rules.refusal import Refusal
from rules.star_heroes.actions import Attack
from rules.star_heroes.authority import crew_to_act
from rules.star_heroes.autopilot import best_shot
from rules.star_heroes.crews import characters
from rules.star_heroes.leaving import ship_to_withdraw, ship_with_front_break
from rules.star_heroes.rounds import later_ships, member_to_act, ship_to_delay
from rules.star_heroes.ships import OTHER, Crew, Ship
from rules.star_heroes.state import Battle


def _allows(rule: Callable[[Battle], Ship], battle: Battle) -> bool:
    try:
        rule(battle)
    except Refusal:
        return False
    return True


def may_delay(battle: Battle) -> bool:
    return _allows(ship_to_delay, battle) and bool(later_ships(battle))


def may_withdraw(battle: Battle) -> bool:
    return _allows(ship_to_withdraw, battle)


def may_try_breaking_through(battle: Battle) -> bool:
    """Whatever the sides' DP: that may be hidden, and a refusal says how much is lacking."""
    return _allows(ship_with_front_break, battle)


def has_volley(battle: Battle) -> bool:
    """Whether the acting ship is a mob with several attacks left."""
    return battle.acting.mob and battle.mob_attacks > 1


def acting_member(battle: Battle, actor: Actor, named: str | None = None) -> Crew:
    """The one named, or else the one for whom this actor acts. They must still have their action."""
    return member_to_act(battle.acting, crew_to_act(battle, actor, named))


def other_members(battle: Battle, actor: Actor, member: Crew) -> list[Crew]:
    """Those for whom this actor could act instead."""
    others = [other for other in battle.acting.yet_to_act if other is not member]
    return [other for other in others if actor.gm or other.player == actor.user]


def usual_ship(battle: Battle, actor: Actor, named: str | None) -> Ship:
    """The one named, else a player's own, else the one whose turn it is."""
    if named:
        return find(named, battle.ships, "ship")
    own = [ship for ship, _ in characters(battle, actor.user) if ship.active]
    if battle.under_way and (actor.gm or not own or battle.acting in own):
        return battle.active(OTHER[battle.breaking])[0] if battle.breaking else battle.acting
    if not (ships := own or battle.ships):
        raise Refusal("empty-side", side="heroes")
    return ships[0]


def usual_gunner(ship: Ship, actor: Actor, named: str | None) -> Crew:
    """The one named, else the actor's own character, else the cleverest, whether or not they have acted."""
    if named:
        return ship.member(named)
    return max(ship.crew, key=lambda member: (member.player == actor.user, member.intellect))


def _last_target(battle: Battle, member: Crew) -> Ship | None:
    """If it still fights."""
    enemies = battle.active(OTHER[battle.acting.side])
    return next((enemy for enemy in enemies if enemy.key == member.last_target), None)


def usual_target(seen: Seen[Battle], member: Crew) -> Ship:
    """Their last one, else the one that the autopilot would take."""
    battle = seen.state
    if last := _last_target(battle, member):
        return last
    ship = battle.acting
    enemies = battle.active(OTHER[ship.side])
    shot = best_shot(seen, ship, member, ship.ready_weapons)
    return find(shot.target, enemies, "ship") if shot else enemies[0]


def repeated_attack(battle: Battle, member: Crew) -> Attack | None:
    """Their last attack, if it can be made again."""
    ship = battle.acting
    target = _last_target(battle, member)
    for weapon in ship.ready_weapons:
        if (target or weapon.area) and weapon.name == member.last_weapon:
            aimed_at = target.name if target else None
            return Attack(crew=member.name, weapon=weapon.name, target=aimed_at, volley=ship.mob)
    return None
