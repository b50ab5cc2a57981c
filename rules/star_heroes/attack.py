"""An attack, from the gunner's check to the loss of DP."""

from typing import NamedTuple

from rules.dice.source import Dice, Roller
from rules.names import find
from rules.refusal import Refusal
from rules.star_heroes import rolls
from rules.star_heroes.actions import Attack
from rules.star_heroes.events import Attacked, Event, Hit, Loss, Roll, Wound
from rules.star_heroes.rounds import member_to_act, ship_to_act, spend_action
from rules.star_heroes.ships import MAX_DP, OTHER, Crew, Ship, Weapon
from rules.star_heroes.skills import flourish, leave_effect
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
    armor = max(0, target.total_armor - weapon.pierce)
    return Blow(weapon.damage, ship.bonus("damage"), armor, target.dp, target.mob)


def attack(battle: Battle, action: Attack, dice: Dice) -> list[Event]:
    ship = ship_to_act(battle)
    gunner = member_to_act(ship, action.crew)
    weapon = loaded_weapon(ship, action.weapon)
    if weapon.fired and not ship.mob:
        raise Refusal("weapon-has-fired", weapon=weapon.name)
    if weapon.reloading:
        raise Refusal("weapon-is-reloading", weapon=weapon.name, count=battle.round + weapon.reloading)
    targets = _targets(battle, ship, weapon, action.target)
    events = [*flourish(weapon), *_fire(battle, ship, gunner, weapon, targets, dice)]
    while action.volley and ship.mob and battle.mob_attacks and weapon.uses_left != 0:
        if not (targets := [target for target in targets if target.active]):
            break
        events += _fire(battle, ship, gunner, weapon, targets, dice)
    return events


def _targets(battle: Battle, ship: Ship, weapon: Weapon, named: str | None) -> list[Ship]:
    """An area weapon attacks every active enemy, in listed order."""
    if weapon.area:
        return battle.active(OTHER[ship.side])
    if named is None:
        raise Refusal("attack-needs-target", weapon=weapon.name)
    return [legal_target(battle, ship, named)]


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


def _evade(battle: Battle, target: Ship, dice: Dice, against: int) -> Roll:
    pilot = target.pilot
    who = rolls.who(target, pilot)
    by = rolls.roller(target, pilot, evasion=True)._replace(against=against)
    return rolls.check(battle.rulings, pilot, "dexterity", dice, subject=who, by=by, **evasion_bonuses(target))


def _fire(battle: Battle, ship: Ship, gunner: Crew, weapon: Weapon, targets: list[Ship], dice: Dice) -> list[Event]:
    """It hits only if the attack total is greater than the evasion total. A wreck rolls nothing and has 0."""
    aim = take_aim(battle, ship, gunner, weapon, dice)
    spend_action(battle, gunner)
    spend_shot(ship, weapon, len(targets))
    gunner.last_weapon = weapon.name
    gunner.last_target = targets[0].key
    events: list[Event] = []
    for target in targets:
        against = target.key if weapon.area else 0
        dodge = _evade(battle, target, dice, against) if target.active else None
        hits = aim.total > (dodge.total if dodge else 0)
        events.append(
            Attacked(
                ship=ship.name,
                side=ship.side,
                crew=None if gunner.nameless or ship.secret else gunner.name,
                weapon=weapon.name,
                target=target.name,
                attack=aim,
                evasion=dodge,
                helpless=dodge is None,
                hit=strike(battle, ship, weapon, target, dice, against) if hits else None,
            )
        )
        if hits and weapon.effect:
            events += leave_effect(battle, ship, weapon.name, weapon.effect, target)
    return events


def spend_shot(ship: Ship, weapon: Weapon, targets: int = 1) -> None:
    weapon.fired = True
    weapon.spent += 1
    ship.shots += targets


def _wound_the_crew(ship: Ship) -> list[Wound]:
    """Everyone aboard a ship that explodes takes its crew damage."""
    wounds = []
    for member in ship.crew:
        before = member.now("hp")
        member.set_vital("hp", before - ship.crew_damage)
        member.add_to_toll("hp", ship.crew_damage)
        if not member.nameless:
            wounds.append(Wound(who=member.name, before=before, after=member.now("hp")))
    return wounds


def strike(battle: Battle, ship: Ship, weapon: Weapon, target: Ship, dice: Dice, against: int = 0) -> Hit:
    """What gets through the armor comes off DP."""
    hit = blow(ship, weapon, target)
    raw = rolls.plain(hit.dice, dice, "damage", subject=weapon.name, by=Roller(against=against), effects=hit.bonus)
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
        wounds=_wound_the_crew(target) if target.crew_damage else [],
    )
    now = target.status
    return Hit(raw=raw, loss=loss, status=now, changed=now != status, condition=target.condition, mob=target.mob)
