"""Which rule plays which action."""

from collections.abc import Callable
from typing import Any

from rules.dice.source import Dice
from rules.game import Action, note
from rules.star_heroes import actions, attack, edits, leaving, rolls, rounds, seats, skills
from rules.star_heroes.events import Event
from rules.star_heroes.state import Battle

PLAYS: dict[type[Action], Callable[[Battle, Any, Dice], list[Event]]] = {
    actions.Begin: rounds.begin,
    actions.Pass: rounds.pass_turn,
    actions.Delay: rounds.delay,
    actions.Attack: attack.attack,
    actions.Withdraw: leaving.withdraw,
    actions.BreakThrough: leaving.break_through,
    actions.PartingShot: leaving.parting_shot,
    actions.HoldFire: leaving.hold_fire,
    actions.UseSkill: skills.use_skill,
    actions.ApplyEffect: skills.apply_effect,
    actions.Stunt: skills.stunt,
    actions.RuleOnStunt: skills.rule_on_stunt,
    actions.Join: seats.join,
    actions.StepAway: seats.step_away,
    actions.HandOver: seats.hand_over,
    actions.TakeHelm: seats.take_helm,
    actions.Add: edits.add,
    actions.Edit: edits.edit,
    actions.Remove: edits.remove,
    actions.Keep: edits.keep,
    actions.SetAutopilot: edits.set_autopilot,
    actions.SetRulings: edits.set_rulings,
    actions.Declare: edits.declare,
}


def play(battle: Battle, action: Action, dice: Dice) -> list[Event]:
    said: list[Event] = [note("said", who=_speaker(battle, action), line=action.say)] if action.say else []
    return said + PLAYS[type(action)](battle, action, dice) + rounds.settle(battle)


def _speaker(battle: Battle, action: Action) -> str:
    if isinstance(action, actions.UseSkill):
        return rolls.who(battle.acting, skills.skill_user(battle.acting, action))
    if isinstance(action, actions.CrewAction):
        return rolls.who(battle.acting, rounds.member_to_act(battle.acting, action.crew))
    if isinstance(action, actions.Delay | actions.Withdraw | actions.BreakThrough):
        return battle.acting.name
    return "GM"
