"""Actions that are spelled out to be played later. Plans are the bot's convenience, and no rule of the game."""

from collections.abc import Sequence
from contextlib import suppress

from pydantic import TypeAdapter

from rules.dice.source import ListedDice, NeedDice
from rules.game import DEFERRED, Action, Actor, Note, note
from rules.intents import WHOLE_TURN, Intent, Plan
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
from rules.star_heroes.authority import authorize
from rules.star_heroes.autopilot import best_shot
from rules.star_heroes.crews import characters
from rules.star_heroes.play import play
from rules.star_heroes.rolls import who
from rules.star_heroes.rounds import member_to_act, ship_to_act, skip_to_turn
from rules.star_heroes.secrets import seen_from
from rules.star_heroes.ships import OTHER, Crew, Ship, Weapon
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
        case Attack(target=str(target)) if not find(action.weapon, battle.acting.weapons, "weapon").area:
            return {"target": battle.in_sight(target)}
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
    names: dict[str, str | None] = {"target": None} if isinstance(action, Attack) else {}
    names |= {key: ship.name for key, ship in ships.items()}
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
        if name is not None and name != step[field]:
            raise Refusal("is-gone", name=step[field])
    return action


ORDER = ("delay", "withdraw", "break_through", "skill", "attack", "pass", "stunt")
"""What must come before anybody acts, then skills so that the gunners gain by them. Else as they were made."""


def acts_now(battle: Battle, ship: Ship, member: Crew) -> bool:
    return ship is battle.acting and member in ship.yet_to_act


def seats_of(battle: Battle, player: int) -> list[tuple[Ship, Crew]]:
    """Those that will act again."""
    return [(ship, member) for ship, member in characters(battle, player) if ship.active]


def seats_to_plan(battle: Battle, actor: Actor) -> list[tuple[Ship, Crew]]:
    """A player's seats, if none of them can act now. The GM always acts for the ship whose turn it is."""
    if actor.gm or not battle.under_way or battle.breaking:
        return []
    seats = seats_of(battle, actor.user)
    return [] if any(acts_now(battle, *seat) for seat in seats) else seats


def _with_shared_skills(ship: Ship) -> Ship:
    """Skills are most of a large battle, and only an action changes them."""
    parts = {key: [part.model_copy() for part in getattr(ship, key)] for key in ("crew", "weapons", "effects")}
    return ship.model_copy(update=parts)


def ahead(battle: Battle, ship: Ship, member: Crew) -> Battle:
    """A copy of the battle, as it would be at this member's next action if nothing happened before that.

    It is to be looked at. To play on it, copy it again.
    """
    later = battle.model_copy(update={"ships": []}).model_copy(deep=True)
    later.ships = [_with_shared_skills(one) for one in battle.ships]
    if not acts_now(battle, ship, member):
        skip_to_turn(later, ship, this_round=ship.key in battle.queue[1:] and member in ship.yet_to_act)
    return later


def make(later: Battle, member: Crew, actor: Actor, action: Action) -> Plan:
    """For a battle from `ahead`. It refuses what could not be done even then."""
    action = authorize(later, actor, action)
    with suppress(NeedDice):
        play(later.model_copy(deep=True), action, ListedDice())
    intent = intend(later, action)
    return Plan(
        player=actor.user,
        ship=later.acting.key,
        crew=member.name,
        round=later.round,
        intent=intent,
        at_a_wreck=not all(later.by_key(key).active for key in intent.ships.values()),
    )


def plan_of(ship: Ship, member: Crew, plans: Sequence[Plan]) -> Plan | None:
    """One that an earlier player of the character made is nothing to the present one."""
    return next((plan for plan in plans if plan.is_for(ship.key, member.name) and plan.player == member.player), None)


def waiting(battle: Battle, plans: Sequence[Plan]) -> list[tuple[Ship, Crew, Plan]]:
    """In the order in which they were made."""
    seats = {(ship.key, member.name): (ship, member) for ship in battle.ships if ship.active for member in ship.crew}
    found = []
    for plan in plans:
        seat = seats.get((plan.ship, plan.crew))
        if seat and seat[1].player == plan.player and plan.status == "waiting":
            found.append((*seat, plan))
    return found


def finds_its_weapon_taken(battle: Battle, plan: Plan, plans: Sequence[Plan]) -> bool:
    """By a crewmate's earlier plan. That much is no secret from them, or each would choose the best weapon."""
    weapon = plan.intent.step.get("weapon")
    if weapon is None or battle.by_key(plan.ship).mob:
        return False
    rivals = [
        other
        for _, _, other in waiting(battle, plans)
        if (other.ship, other.round, other.intent.step.get("weapon")) == (plan.ship, plan.round, weapon)
    ]
    return bool(rivals) and rivals[0].crew != plan.crew


def keep_up(battle: Battle, plans: Sequence[Plan]) -> None:
    """A plan whose character has a new name is still its player's, if they have only that one aboard."""
    for plan in plans:
        own = [(ship, member) for ship, member in characters(battle, plan.player) if ship.key == plan.ship]
        if len(own) != 1:
            continue
        ship, member = own[0]
        name_is_gone = all(other.name != plan.crew for other in ship.crew)
        if not name_is_gone or any(other.is_for(ship.key, member.name) for other in plans):
            continue
        plan.crew = member.name
        if "crew" in plan.intent.step:
            plan.intent.step["crew"] = member.name
            plan.intent.who = who(ship, member)


def next_due(battle: Battle, plans: Sequence[Plan]) -> Plan | None:
    if not battle.under_way or battle.breaking:
        return None
    due = [
        plan
        for ship, member, plan in waiting(battle, plans)
        if acts_now(battle, ship, member) and plan.round <= battle.round
    ]
    return min(due, key=lambda plan: ORDER.index(plan.intent.step["do"]), default=None)


def lost_its_target(battle: Battle, intent: Intent, *, at_a_wreck: bool = False) -> bool:
    """Of an attack by the acting ship."""
    if intent.step["do"] != "attack" or "target" not in intent.ships:
        return False
    side = battle.acting.side
    targets = battle.targets(side) if at_a_wreck else battle.active(OTHER[side])
    return all(target.key != intent.ships["target"] for target in targets)


def re_aim(battle: Battle, intent: Intent, actor: Actor) -> Intent:
    """A weapon without limited uses takes the autopilot's target."""
    ship = battle.acting
    weapon = find(intent.step["weapon"], ship.weapons, "weapon")
    shot = best_shot(seen_from(battle, ship, actor), ship, ship.member(intent.step["crew"]), [weapon])
    if weapon.uses is not None or shot is None:
        raise Refusal("target-gone", ship=intent.step["target"], weapon=weapon.name)
    turned = intent.model_copy(update={"ships": {"target": battle.in_sight(shot.target).key}})
    return intend(battle, recall(battle, turned))


def carry_out(battle: Battle, plan: Plan) -> tuple[Note, Action]:
    intent = plan.intent
    ship = battle.acting
    if not lost_its_target(battle, intent, at_a_wreck=plan.at_a_wreck):
        return note("plan-played", who=who(ship, ship.member(plan.crew))), recall(battle, intent)
    turned = re_aim(battle, intent, Actor(plan.player))
    return note("plan-retargeted", who=intent.who, ship=intent.step["target"]), recall(battle, turned)


def with_claims_spent(battle: Battle, intents: Sequence[Intent]) -> Battle:
    """To be looked at: the gunners and weapons of the acting ship that these wait with have had their go."""
    claims = {claim for intent in intents for claim in intent.claims}
    if not (claims and battle.under_way):
        return battle
    ship = _with_shared_skills(battle.acting)
    for member in ship.crew:
        member.acted |= member.claim in claims
    for weapon in ship.weapons:
        weapon.fired |= weapon.claim in claims
    return battle.model_copy(update={"ships": [ship if one.key == ship.key else one for one in battle.ships]})
