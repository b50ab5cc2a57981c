"""Which rule plays which action."""

from typing import assert_never

from rules.dice.source import Dice
from rules.game import Action, note
from rules.star_heroes import actions, attack, crews, cues, edits, leaving, rolls, rounds, skills
from rules.star_heroes.events import Event
from rules.star_heroes.state import Battle
from rules.talk import Talk, tell


def play(battle: Battle, action: Action, dice: Dice) -> list[Event]:
    if not isinstance(action, actions.OwnAction):
        raise TypeError(f"Star Heroes has no action {type(action).__name__}")
    events: list[Event] = []
    if action.say:
        events.append(note("said", who=_speaker(battle, action), line=action.say))
    names = cues.ship_names(battle)
    events += _apply(battle, action, dice)
    cues.follow_names(battle, names)
    if isinstance(action, actions.Begin):
        return events + _start_round(battle, battle.round)
    events += cues.fire(battle)
    events += rounds.settle(battle)
    if battle.under_way and not battle.queue:
        events += _start_round(battle, battle.round + 1)
    return events


def _start_round(battle: Battle, number: int) -> list[Event]:
    """Its cues come before its order is fixed, so a ship that they add acts in it."""
    ended = rounds.open_round(battle, number)
    if events := cues.fire(battle, round_starts=True):
        events += rounds.settle(battle)
    return [*events, rounds.fix_order(battle, ended)] if battle.under_way else events


def _apply(battle: Battle, action: actions.OwnAction, dice: Dice) -> list[Event]:
    if isinstance(action, actions.TurnAction):
        return _take_turn(battle, action, dice)
    if isinstance(action, actions.SeatChange):
        return _change_seat(battle, action)
    if isinstance(action, actions.CrewChange):
        return _change_crew(battle, action)
    if isinstance(action, actions.ShipChange):
        return _change_ship(battle, action)
    if isinstance(action, actions.Begin):
        return rounds.begin(battle, action, dice)
    if isinstance(action, actions.Check | Talk):
        return [rolls.check_alone(action, dice) if isinstance(action, actions.Check) else tell(action)]
    return _decide(battle, action)


def _take_turn(battle: Battle, action: actions.TurnAction, dice: Dice) -> list[Event]:
    match action:
        case actions.Attack():
            return attack.attack(battle, action, dice)
        case actions.UseSkill():
            return skills.use_skill(battle, action, dice)
        case actions.Stunt():
            return skills.stunt(battle, action, dice)
        case actions.Pass():
            return rounds.pass_turn(battle, action)
        case actions.Delay():
            return rounds.delay(battle, action)
        case actions.Withdraw():
            return leaving.withdraw(battle, action, dice)
        case actions.BreakThrough():
            return leaving.break_through(battle, action)
        case actions.PartingShot():
            return leaving.parting_shot(battle, action, dice)
        case actions.HoldFire():
            return leaving.hold_fire(battle, action)
        case _:
            assert_never(action)


def _change_seat(battle: Battle, action: actions.SeatChange) -> list[Event]:
    match action:
        case actions.Join():
            return crews.join(battle, action)
        case actions.StepAway():
            return crews.step_away(battle, action)
        case actions.SetSeatAutopilot():
            return crews.set_autopilot(battle, action)
        case actions.HandOver():
            return crews.hand_over(battle, action)
        case actions.TakeHelm():
            return crews.take_helm(battle, action)
        case _:
            assert_never(action)


def _change_crew(battle: Battle, action: actions.CrewChange) -> list[Event]:
    match action:
        case actions.AddCrew():
            return crews.add(battle, action)
        case actions.EditCrew():
            return crews.edit(battle, action)
        case actions.RemoveCrew():
            return crews.remove(battle, action)
        case actions.RefreshCrew():
            return crews.refresh(battle, action)
        case _:
            assert_never(action)


def _change_ship(battle: Battle, action: actions.ShipChange) -> list[Event]:
    match action:
        case actions.Add():
            return edits.add(battle, action)
        case actions.Edit():
            return edits.edit(battle, action)
        case actions.Remove():
            return edits.remove(battle, action)
        case actions.Keep():
            return edits.keep(battle, action)
        case actions.ApplyEffect():
            return skills.apply_effect(battle, action)
        case _:
            assert_never(action)


def _decide(battle: Battle, action: actions.GmDecision) -> list[Event]:
    match action:
        case actions.RuleOnStunt():
            return skills.rule_on_stunt(battle, action)
        case actions.SkipStunts():
            return skills.skip_stunts(battle, action)
        case actions.SetAutopilot():
            return edits.set_autopilot(battle, action)
        case actions.SetRulings():
            return edits.set_rulings(battle, action)
        case actions.Declare():
            return edits.declare(battle, action)
        case actions.AddCue():
            return cues.add(battle, action)
        case actions.DropCue():
            return cues.drop(battle, action)
        case actions.SetStory():
            return edits.set_story(battle, action)
        case _:
            assert_never(action)


def _speaker(battle: Battle, action: Action) -> str:
    """The line of a whole ship's action is no one member's."""
    if isinstance(action, actions.Pass) and action.crew is None:
        return "GM" if battle.acting.players else battle.acting.name
    if isinstance(action, actions.UseSkill):
        return rolls.who(battle.acting, skills.skill_user(battle.acting, action))
    if isinstance(action, actions.CrewAction):
        return rolls.who(battle.acting, rounds.member_to_act(battle.acting, action.crew))
    if isinstance(action, actions.Delay | actions.Withdraw | actions.BreakThrough):
        return battle.acting.name
    if isinstance(action, actions.PartingShot):
        return battle.in_sight(action.ship).name
    return "GM"
