"""An attack, from the gunner's check to the loss of DP."""

from typing import NamedTuple

from rules.dice.source import Dice
from rules.names import find
from rules.refusal import Refusal
from rules.star_heroes import rolls
from rules.star_heroes.actions import Attack
from rules.star_heroes.events import Attacked, Event, Hit, Loss, Roll
from rules.star_heroes.rounds import member_to_act, ship_to_act, spend_action
from rules.star_heroes.ships import MAX_DP, Crew, Ship, Weapon
from rules.star_heroes.state import Battle


class Blow(NamedTuple):
    """All that decides what a hit does. The dice and the odds both go by it."""

    dice: str
    bonus: int
    armor: int
    dp: int
    mob: bool

    def damage(self, rolled: int) -> int:
        """Raw damage, less armor."""
        return max(0, rolled + self.bonus - self.armor)

    def dp_after(self, damage: int) -> int:
        """A mob stops at 0."""
        return max(self.dp - damage, 0 if self.mob else -MAX_DP)


def blow(ship: Ship, weapon: Weapon, target: Ship) -> Blow:
    return Blow(weapon.damage, ship.bonus("damage"), target.total_armor, target.dp, target.mob)


def attack(battle: Battle, action: Attack, dice: Dice) -> list[Event]:
    ship = ship_to_act(battle)
    gunner = member_to_act(ship, action.crew)
    weapon = loaded_weapon(ship, action.weapon)
    if weapon.fired and not ship.mob:
        raise Refusal("weapon-has-fired", weapon=weapon.name)
    target = legal_target(battle, ship, action.target)
    events: list[Event] = [_fire(battle, ship, gunner, weapon, target, dice)]
    while action.volley and ship.mob and battle.mob_attacks and weapon.uses_left != 0 and target.active:
        events.append(_fire(battle, ship, gunner, weapon, target, dice))
    return events


def loaded_weapon(ship: Ship, name: str) -> Weapon:
    weapon = find(name, ship.weapons, "weapon")
    if weapon.uses_left == 0:
        raise Refusal("no-uses-left", name=weapon.name)
    return weapon


def legal_target(battle: Battle, ship: Ship, name: str) -> Ship:
    target = battle.in_sight(name)
    if target.side == ship.side:
        raise Refusal("own-side", ship=target.name)
    if target.status not in {"active", "wrecked"}:
        raise Refusal("not-a-target", ship=target.name, status=target.fate)
    return target


def attack_bonuses(battle: Battle, ship: Ship, weapon: Weapon) -> dict[str, int]:
    return {
        "accuracy": weapon.accuracy,
        "detection": battle.detection_bonus(ship.side),
        "effects": ship.bonus("attack"),
    }


def evasion_bonuses(target: Ship) -> dict[str, int]:
    return {"maneuver": target.maneuver, "effects": target.bonus("evasion")}


def take_aim(battle: Battle, ship: Ship, gunner: Crew, weapon: Weapon, dice: Dice) -> Roll:
    bonuses = attack_bonuses(battle, ship, weapon)
    who = rolls.who(ship, gunner)
    return rolls.check(battle.rulings, gunner, "intellect", dice, subject=who, by=rolls.actor(ship), **bonuses)


def _evade(battle: Battle, target: Ship, dice: Dice) -> Roll:
    pilot = target.pilot
    who = rolls.who(target, pilot)
    by = rolls.roller(target, pilot, evasion=True)
    return rolls.check(battle.rulings, pilot, "dexterity", dice, subject=who, by=by, **evasion_bonuses(target))


def _fire(battle: Battle, ship: Ship, gunner: Crew, weapon: Weapon, target: Ship, dice: Dice) -> Attacked:
    """It hits only if the attack total is greater than the evasion total. A wreck rolls nothing and has 0."""
    aim = take_aim(battle, ship, gunner, weapon, dice)
    dodge = _evade(battle, target, dice) if target.active else None
    spend_action(battle, gunner)
    spend_shot(ship, weapon)
    gunner.last_weapon = weapon.name
    gunner.last_target = target.key
    hits = aim.total > (dodge.total if dodge else 0)
    return Attacked(
        ship=ship.name,
        side=ship.side,
        crew=None if gunner.nameless or ship.secret else gunner.name,
        weapon=weapon.name,
        target=target.name,
        attack=aim,
        evasion=dodge,
        helpless=dodge is None,
        hit=strike(battle, ship, weapon, target, dice) if hits else None,
    )


def spend_shot(ship: Ship, weapon: Weapon) -> None:
    weapon.fired = True
    weapon.spent += 1
    ship.shots += 1


def strike(battle: Battle, ship: Ship, weapon: Weapon, target: Ship, dice: Dice) -> Hit:
    """What gets through the armor comes off DP."""
    hit = blow(ship, weapon, target)
    raw = rolls.plain(hit.dice, dice, "damage", subject=weapon.name, effects=hit.bonus)
    status = target.status
    damage = hit.damage(raw.result)
    target.dp = hit.dp_after(damage)
    ship.hits += 1
    if damage:
        battle.quiet_rounds = 0
    if hit.dp > 0 >= target.dp:
        battle.losses.append(target.name)
    loss = Loss(
        armor=hit.armor,
        damage=damage,
        before=hit.dp,
        after=target.dp,
        crew_damage=target.crew_damage,
        secret=target.secret,
    )
    now = target.status
    return Hit(raw=raw, loss=loss, status=now, changed=now != status, condition=target.condition, mob=target.mob)
