"""Skills, effects and stunts. All are house rules: the game's other starship skills were not available."""

from rules.dice.source import Dice
from rules.game import note
from rules.names import find, fold
from rules.refusal import Refusal
from rules.star_heroes import rolls
from rules.star_heroes.actions import ApplyEffect, RuleOnStunt, SkipStunts, Stunt, UseSkill
from rules.star_heroes.events import Affected, Event, Mended, Stunted
from rules.star_heroes.rounds import member_to_act, ship_to_act, spend_action
from rules.star_heroes.ships import (
    FRONT_BREAK,
    MAX_CREW,
    MAX_EFFECTS,
    OTHER,
    Crew,
    Effect,
    Limited,
    Modifiers,
    Ship,
    Skill,
)
from rules.star_heroes.state import Battle


def skill_targets(battle: Battle, ship: Ship, skill: Skill) -> list[Ship]:
    """A mob cannot be repaired."""
    side = OTHER[ship.side] if skill.target == "enemy" else ship.side
    targets = [ship] if skill.target == "own" else battle.active(side)
    return [target for target in targets if not (skill.repair and target.mob)]


def skill_user(ship: Ship, action: UseSkill) -> Crew:
    """The one named, else the first who has the skill and has yet to act."""
    typed = fold(action.skill)
    owners = [m for m in ship.yet_to_act if any(fold(skill.name).startswith(typed) for skill in m.skills)]
    owners.sort(key=lambda member: any(fold(name).startswith(typed) for name in member.used_free))
    return member_to_act(ship, action.crew or (owners[0].name if owners else None))


def skill_of(member: Crew, typed: str) -> Skill:
    return find(typed, [skill for skill in member.skills if skill.name != FRONT_BREAK], "skill")


def flourish(used: Limited) -> list[Event]:
    return [note("flourish", text=used.text)] if used.text else []


def _target(battle: Battle, ship: Ship, skill: Skill, named: str | None) -> Ship:
    targets = skill_targets(battle, ship, skill)
    if not targets:
        raise Refusal("nothing-to-repair", skill=skill.name)
    if named is None and len(targets) > 1:
        raise Refusal("skill-needs-target", skill=skill.name)
    return targets[0] if named is None else find(named, targets, "target")


def use_skill(battle: Battle, action: UseSkill, dice: Dice) -> list[Event]:
    """A free one is used before the member's action, and once a round."""
    ship = ship_to_act(battle)
    member = skill_user(ship, action)
    skill = skill_of(member, action.skill)
    if skill.uses_left == 0:
        raise Refusal("no-uses-left", name=skill.name)
    if skill.name in member.used_free:
        raise Refusal("free-skill-used", who=member.label, skill=skill.name)
    target = _target(battle, ship, skill, action.target)
    skill.spent += 1
    if skill.free:
        member.used_free = [*member.used_free, skill.name]
    else:
        spend_action(battle, member)
    events = [note("used-skill", who=rolls.who(ship, member), skill=skill.name), *flourish(skill)]
    if skill.repair:
        roll = rolls.plain(skill.repair, dice, "repair", subject=skill.name, by=rolls.actor(ship))
        before = target.dp
        target.dp = min(target.max_dp, before + roll.total)
        events.append(Mended(ship=target.name, roll=roll, dp=(before, target.dp), secret=target.secret))
    if skill.effect:
        secret = ship.secret and target.secret
        events.append(_affect(battle, target, skill.name, skill.effect, secret=secret, lingers=action.lingers))
    return events


def leave_effect(battle: Battle, ship: Ship, weapon: str, adds: Modifiers, target: Ship) -> list[Event]:
    """Of a weapon that has hit. The hit stands even if the target has no room for one more effect."""
    try:
        affected = _affect(battle, target, weapon, adds, secret=ship.secret and target.secret, lingers=False)
    except Refusal:
        return [note("no-room-for-effect", ship=target.name, effect=weapon, most=MAX_EFFECTS)]
    return [affected] if target.active else []


def _yet_to_attack(battle: Battle) -> list[Ship]:
    """In this round."""
    acting = battle.acting
    goes_on = acting.ready_weapons and (battle.mob_attacks if acting.mob else acting.yet_to_act)
    return [battle.by_key(key) for key in battle.queue[0 if goes_on else 1 :]]


def _comes_too_late(battle: Battle, ship: Ship, adds: Modifiers) -> bool:
    """Whether an effect would end with this round before it could matter. The round's order is fixed already."""
    if adds.duration or adds == Modifiers() or not (battle.under_way and battle.queue):
        return False
    attackers = _yet_to_attack(battle)
    for_its_attack = (adds.attack or adds.damage) and ship in attackers
    for_its_defence = (adds.evasion or adds.armor) and any(other.side != ship.side for other in attackers)
    return bool(adds.initiative) or not (for_its_attack or for_its_defence)


def _affect(battle: Battle, ship: Ship, name: str, adds: Modifiers, *, secret: bool, lingers: bool) -> Affected:
    """The same effect again is renewed, not stacked."""
    others = [effect for effect in ship.effects if fold(effect.name) != fold(name)]
    if len(others) >= MAX_EFFECTS:
        raise Refusal("too-many-effects", ship=ship.name, most=MAX_EFFECTS)
    until = (battle.round if battle.begun else 1) + adds.duration
    if lingers and _comes_too_late(battle, ship, adds):
        until += 1
    ship.effects = [*others, Effect(name=name, adds=adds, until=until)]
    return Affected(ship=ship.name, effect=name, adds=adds, until=until, secret=secret)


def apply_effect(battle: Battle, action: ApplyEffect) -> list[Event]:
    ship = find(action.ship, battle.ships, "ship")
    unseen = ship.visibility == "held" or not battle.begun
    if action.adds is None:
        effect = find(action.name, ship.effects, "effect")
        ship.effects.remove(effect)
        return [note("effect-lifted", ship=ship.name, effect=effect.name, secret=unseen)]
    affected = _affect(battle, ship, action.name, action.adds, secret=ship.secret, lingers=action.lingers)
    return [note("effect-prepared", ship=ship.name, effect=action.name, secret=True) if unseen else affected]


def stunt(battle: Battle, action: Stunt, dice: Dice) -> list[Event]:
    ship = ship_to_act(battle)
    if battle.no_gm:
        raise Refusal("stunt-needs-gm")
    member = member_to_act(ship, action.crew)
    who = rolls.who(ship, member)
    check = rolls.check(battle.rulings, member, action.ability, dice, subject=who, by=rolls.actor(ship))
    spend_action(battle, member)
    battle.stunts = [*battle.stunts, action.text][-MAX_CREW:]
    return [Stunted(who=who, text=action.text, ability=action.ability, check=check)]


def rule_on_stunt(battle: Battle, action: RuleOnStunt) -> list[Event]:
    if not battle.stunts:
        raise Refusal("no-stunt")
    return [note("stunt-works" if action.success else "stunt-fails", text=battle.stunts.pop(0))]


def skip_stunts(battle: Battle, _action: SkipStunts) -> list[Event]:
    if not battle.stunts:
        raise Refusal("no-stunt")
    skipped: list[Event] = [note("stunt-skipped", text=text) for text in battle.stunts]
    battle.stunts = []
    return skipped
