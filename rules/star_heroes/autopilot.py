"""Playing by the odds. Heroes choose from what players can see, so their choices give no secret away."""

from typing import NamedTuple

from rules.game import UMPIRE, Action, Actor, Seen
from rules.star_heroes.actions import (
    Attack,
    Begin,
    HoldFire,
    OwnAction,
    PartingShot,
    Pass,
    SetAutopilot,
    SkipStunts,
    UseSkill,
)
from rules.star_heroes.attack import blow
from rules.star_heroes.authority import held_by_stunt, left_to_autopilot, own_crew, parting_gunners
from rules.star_heroes.odds import attack_check, evasion_check, harm, hit_chance, mean_of
from rules.star_heroes.secrets import seen_from
from rules.star_heroes.ships import MAX_EFFECTS, OTHER, Crew, Ship, Skill, Weapon
from rules.star_heroes.skills import skill_targets
from rules.star_heroes.state import Battle

STALEMATE_ROUNDS = 10
LIMITED_WEAPON_WORTH = 0.9
"""A limited weapon has to be a little better than an unlimited one to be worth a use."""

EFFECT_WORTH = 0.1
"""Of putting a weapon's effect on a ship that does not have it."""


class BestShot(NamedTuple):
    worth: float
    """The share of the target's DP that it should take, plus its chance to wreck."""
    weapon: str
    target: str


def _lacks(ship: Ship, effect: str) -> bool:
    return len(ship.effects) < MAX_EFFECTS and all(other.name != effect for other in ship.effects)


def best_shot(seen: Seen[Battle], ship: Ship, gunner: Crew | None, weapons: list[Weapon]) -> BestShot | None:
    """With no gunner it is a parting shot, which always hits."""
    view = seen.state
    ruling = view.rulings.fumble
    aims = [(weapon, attack_check(view, ship, gunner, weapon) if gunner else None) for weapon in weapons]
    shots = []
    for target in view.active(OTHER[ship.side]):
        evasion = evasion_check(view, target)
        for weapon, aim in aims:
            done = harm(blow(ship, weapon, target))
            worth = done.useful / target.dp + done.wreck
            if aim and weapon.effect and _lacks(target, weapon.name):
                worth += EFFECT_WORTH
            if aim:
                worth *= hit_chance(aim, evasion, ruling)
            if weapon.uses is not None:
                worth *= LIMITED_WEAPON_WORTH
            shots.append(BestShot(worth, weapon.name, target.name))
    for weapon in weapons:
        if gunner and weapon.area and (own := [shot for shot in shots if shot.weapon == weapon.name]):
            shots.append(own[0]._replace(worth=sum(shot.worth for shot in own)))
    return max(shots, key=lambda shot: shot.worth, default=None)


def _thrifty(ship: Ship, member: Crew, actor: Actor) -> bool:
    """Neither the timer nor a seat's autopilot spends what players have only a few of."""
    return member.autopilot or (actor.timer and bool(ship.players))


def _parting_shot(battle: Battle, actor: Actor) -> OwnAction:
    shots = []
    for ship in parting_gunners(battle, actor):
        free = [weapon for weapon in ship.weapons if weapon.uses is None]
        weapons = free if all(_thrifty(ship, member, actor) for member in ship.crew) else ship.loaded_weapons
        if shot := best_shot(seen_from(battle, ship, actor), ship, None, weapons):
            shots.append((shot.worth, PartingShot(ship=ship.name, weapon=shot.weapon, target=shot.target)))
    return max(shots, key=lambda shot: shot[0])[1] if shots else HoldFire()


def _is_of_use(skill: Skill, target: Ship) -> bool:
    if skill.repair:
        return skill.target != "enemy" and target.max_dp - target.dp >= max(1, mean_of(skill.repair))
    return skill.effect is not None and _lacks(target, skill.name)


def _is_worth_an_attack(skill: Skill, target: Ship) -> bool:
    """A repair without a limit never is, or two ships could go on mending themselves for ever."""
    return skill.free or (skill.repair is not None and skill.uses is not None and target.dp * 2 <= target.max_dp)


def _useful_skill(seen: Seen[Battle], ship: Ship, crew: list[Crew], gunners: int, actor: Actor) -> OwnAction | None:
    """Skills come before attacks, so that the gunners, who are the first of the crew, gain by them."""
    for place, member in enumerate(crew):
        for skill in member.usable_skills:
            is_busy = place < gunners
            if (is_busy and not (skill.free or skill.repair)) or (skill.uses and _thrifty(ship, member, actor)):
                continue
            targets = skill_targets(seen.state, ship, skill)
            if skill.repair:
                targets.sort(key=lambda target: target.dp / target.max_dp)
            for target in targets:
                if _is_of_use(skill, target) and (not is_busy or _is_worth_an_attack(skill, target)):
                    return UseSkill(crew=member.name, skill=skill.name, target=target.name, lingers=True)
    return None


def _crew_action(battle: Battle, crew: list[Crew], actor: Actor) -> OwnAction:
    """The next action of these members of the acting ship."""
    ship = battle.acting
    crew = sorted(crew, key=lambda member: -member.intellect)
    gunner = crew[0]
    seen = seen_from(battle, ship, actor)
    is_an_empty_seat = battle.no_gm and bool(ship.players) and not gunner.present
    thrifty = is_an_empty_seat or _thrifty(ship, gunner, actor)
    weapons = [weapon for weapon in ship.ready_weapons if not thrifty or weapon.uses is None]
    if skill := _useful_skill(seen, ship, crew, len(weapons), actor):
        return skill
    shot = best_shot(seen, ship, gunner, weapons)
    if shot and shot.worth > 0:
        return Attack(crew=gunner.name, weapon=shot.weapon, target=shot.target)
    return Pass(crew=None if actor.gm and not gunner.autopilot else gunner.name)


def choose(battle: Battle, actor: Actor) -> OwnAction | None:
    if not battle.begun and actor == UMPIRE:
        return Begin()
    if actor.timer and held_by_stunt(battle):
        return SkipStunts()
    if battle.breaking:
        return _parting_shot(battle, actor)
    ship = battle.acting
    crew = ship.yet_to_act if actor.gm else [m for m in own_crew(battle, actor.user) if ship.mob or not m.acted]
    return _crew_action(battle, crew, actor) if crew else None


def _unattended(battle: Battle, ship: Ship) -> bool:
    return ship.autopilot or (any(map(battle.on_autopilot, ship.crew)) and not any(m.present for m in ship.crew))


def due(battle: Battle) -> OwnAction | None:
    if not battle.under_way or battle.stunts or not left_to_autopilot(battle):
        return None
    if battle.quiet_rounds > STALEMATE_ROUNDS and all(_unattended(battle, s) for s in battle.ships if s.active):
        return SetAutopilot(on=False, stalemate=True) if battle.has_gm else None
    if battle.breaking or battle.acting.autopilot:
        return choose(battle, UMPIRE)
    return _crew_action(battle, list(filter(battle.on_autopilot, battle.acting.yet_to_act)), UMPIRE)


def do_nothing(battle: Battle) -> OwnAction:
    return HoldFire() if battle.breaking else Pass()


def skip(battle: Battle) -> list[Action]:
    """A seat on autopilot keeps its action. The players pass last, since the turn may end with them."""
    if held_by_stunt(battle):
        return [SkipStunts()]
    ship = battle.acting
    late = [member for member in ship.yet_to_act if not battle.on_autopilot(member)]
    if battle.breaking or ship.mob or not late or late == ship.yet_to_act:
        return [do_nothing(battle)]
    return [Pass(crew=member.name) for member in sorted(late, key=lambda member: member.present)]
