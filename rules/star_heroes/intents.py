"""Spelling an action out, so that it means the same when it is played later."""

from pydantic import TypeAdapter

from rules.game import DEFERRED, Action
from rules.intents import WHOLE_TURN, Intent
from rules.names import WORD, find
from rules.refusal import Refusal
from rules.star_heroes.actions import (
    AnyAction,
    Attack,
    Begin,
    CrewAction,
    Delay,
    OwnAction,
    PartingShot,
    Pass,
    TakeHelm,
    TurnAction,
    UseSkill,
)
from rules.star_heroes.rolls import who
from rules.star_heroes.rounds import member_to_act, ship_to_act
from rules.star_heroes.ships import Crew, Ship, Weapon
from rules.star_heroes.skills import skill_of, skill_targets, skill_user
from rules.star_heroes.state import Battle

ACTIONS = TypeAdapter[OwnAction](AnyAction, config=DEFERRED)


def _member(battle: Battle, action: Action) -> Crew | None:
    """Whose action it is, unless it is the whole ship's or nobody's."""
    if not isinstance(action, CrewAction) or (isinstance(action, Pass) and action.crew is None):
        return None
    ship = ship_to_act(battle)
    return skill_user(ship, action) if isinstance(action, UseSkill) else member_to_act(ship, action.crew)


def _ships(battle: Battle, action: Action, member: Crew | None) -> dict[str, Ship]:
    match action:
        case Attack():
            return {"target": battle.in_sight(action.target)}
        case UseSkill(target=str(target)) if member:
            targets = skill_targets(battle, battle.acting, skill_of(member, action.skill))
            return {"target": find(target, targets, "target")}
        case Delay():
            return {"after": battle.in_sight(action.after)}
        case PartingShot():
            return {"ship": battle.in_sight(action.ship), "target": battle.in_sight(action.target)}
    return {}


def _claims(battle: Battle, action: Action, member: Crew | None, weapon: str | None) -> list[str]:
    """A new pilot would change an evasion that may have been rolled already."""
    if member and not battle.acting.mob:
        return [member.claim, Weapon(name=weapon).claim] if weapon else [member.claim]
    return [WHOLE_TURN] if isinstance(action, TurnAction | Begin | TakeHelm) else []


def _doer(battle: Battle, action: Action, member: Crew | None) -> str:
    if member:
        return who(battle.acting, member)
    if isinstance(action, PartingShot):
        return battle.in_sight(action.ship).name
    return battle.acting.name if isinstance(action, TurnAction) else f"{WORD}detection"


def intend(battle: Battle, action: Action) -> Intent:
    member = _member(battle, action)
    ships = _ships(battle, action, member)
    names = {key: ship.name for key, ship in ships.items()}
    if member:
        names["crew"] = member.name
    if isinstance(action, Attack | PartingShot):
        firer = ships.get("ship") or battle.acting
        names["weapon"] = find(action.weapon, firer.weapons, "weapon").name
    if isinstance(action, UseSkill) and member:
        names["skill"] = skill_of(member, action.skill).name
    return Intent(
        step=action.model_dump(mode="json") | names,
        who=_doer(battle, action, member),
        ships={key: ship.key for key, ship in ships.items()},
        claims=_claims(battle, action, member, names.get("weapon")),
    )


def recall(battle: Battle, intent: Intent) -> OwnAction:
    in_sight = {ship.key: ship.name for ship in battle.ships_in_sight}
    step = dict(intent.step)
    for field, key in intent.ships.items():
        if key not in in_sight:
            raise Refusal("is-gone", name=step[field])
        step[field] = in_sight[key]
    action = ACTIONS.validate_python(step)
    # What is gone must not be taken for the start of another name.
    for field, name in intend(battle, action).step.items():
        if name != step[field]:
            raise Refusal("is-gone", name=step[field])
    return action
