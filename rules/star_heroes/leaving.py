"""Leaving a battle: withdrawal (離脱), and breaking through (強行突破) with Front Break."""

from rules.dice.source import Dice, Roller
from rules.game import note
from rules.refusal import Refusal
from rules.star_heroes import rolls
from rules.star_heroes.actions import BreakThrough, HoldFire, PartingShot, Withdraw
from rules.star_heroes.attack import legal_target, loaded_weapon, spend_shot, strike
from rules.star_heroes.events import Attacked, Contest, Event, Roll
from rules.star_heroes.outcomes import BROKE_THROUGH, DEFEATED, WITHDREW
from rules.star_heroes.rounds import decide, end_turn, ship_yet_to_act
from rules.star_heroes.ships import FRONT_BREAK, OTHER, Ship
from rules.star_heroes.skills import flourish
from rules.star_heroes.state import Battle


def ship_to_withdraw(battle: Battle) -> Ship:
    ship = ship_yet_to_act(battle)
    if (lead := battle.lead(ship.side)) is not ship:
        raise Refusal("not-the-lead", ship=lead.name)
    return ship


def _run(lead: Ship, by: Roller, dice: Dice) -> Roll:
    return rolls.plain("2d", dice, "withdrawal", subject=lead.name, by=by, initiative=lead.total_initiative)


def withdraw(battle: Battle, _action: Withdraw, dice: Dice) -> list[Event]:
    """Both lead ships roll 2d + initiative. The side gets away if it rolls higher."""
    ship = ship_to_withdraw(battle)
    other = battle.lead(OTHER[ship.side])
    own = _run(ship, rolls.actor(ship), dice)
    theirs = _run(other, rolls.roller(other, other.pilot), dice)
    escapes = own.result + ship.total_initiative > theirs.result + other.total_initiative
    names = [ship.name, other.name]
    contest = Contest(over="withdrawal", names=names, rolls=[own, theirs], winner=ship.side if escapes else None)
    if escapes:
        return [contest, *decide(battle, WITHDREW[ship.side])]
    end_turn(battle)
    return [contest]


def ship_with_front_break(battle: Battle) -> Ship:
    ship = ship_yet_to_act(battle)
    if not any(skill.name == FRONT_BREAK for member in ship.crew for skill in member.skills):
        raise Refusal("no-front-break", ship=ship.name)
    return ship


def ship_to_break_through(battle: Battle) -> Ship:
    """It takes the skill, and at least half as much DP as the other side has."""
    ship = ship_with_front_break(battle)
    own, theirs = (sum(other.dp for other in battle.active(side)) for side in (ship.side, OTHER[ship.side]))
    if own * 2 < theirs:
        raise Refusal("too-weak-to-break-through", own=own, theirs=theirs)
    return ship


def break_through(battle: Battle, _action: BreakThrough) -> list[Event]:
    ship = ship_to_break_through(battle)
    battle.breaking = ship.side
    battle.turns_taken += 1
    return [note("breaking-through", ship=ship.name)]


def parting_shot(battle: Battle, action: PartingShot, dice: Dice) -> list[Event]:
    """One attack that always hits. It strikes one ship, need not wait for a reload, and leaves no effect."""
    side = battle.breaking
    if side is None:
        raise Refusal("no-parting-shot")
    ship = battle.in_sight(action.ship)
    if ship.side == side or not ship.active:
        raise Refusal("cannot-take-parting-shot", ship=ship.name)
    weapon = loaded_weapon(ship, action.weapon)
    target = legal_target(battle, ship, action.target)
    if not target.active:
        raise Refusal("not-a-target", ship=target.name, status=target.status)
    spend_shot(ship, weapon)
    hit = strike(battle, ship, weapon, target, dice)
    shot = Attacked(
        ship=ship.name, side=ship.side, crew=None, weapon=weapon.name, target=target.name, hit=hit, parting=True
    )
    return [*flourish(weapon), shot, *decide(battle, BROKE_THROUGH[side] if battle.active(side) else DEFEATED[side])]


def hold_fire(battle: Battle, _action: HoldFire) -> list[Event]:
    if battle.breaking is None:
        raise Refusal("no-parting-shot")
    return [note("held-fire", side=OTHER[battle.breaking]), *decide(battle, BROKE_THROUGH[battle.breaking])]
