"""What is played with nobody asked: rolls that have all their dice, plans, the autopilot, and the timer's turns."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from bot.play import open_rolls
from bot.play.result import PendingResult
from data.records import Expiry
from data.store.battles import StoredBattle
from rules.game import TIMER, UMPIRE, Action, Actor, Note, S, note
from rules.refusal import Refusal
from rules.star_heroes import plans
from rules.star_heroes.autopilot import choose
from rules.star_heroes.events import Attacked
from rules.star_heroes.state import Battle as Starships


def _choose(battle: StoredBattle[S], actor: Actor) -> Action | None:
    """Without the gunners and weapons that other people are rolling for."""
    if not isinstance(battle.state, Starships):
        return battle.rules.choose(battle.state, actor)
    theirs = [roll.intent for roll in battle.arrangements.rolls if roll.actor.user != actor.user]
    return choose(plans.with_claims_spent(battle.state, theirs), actor)


@contextmanager
def _by_the_autopilot(result: PendingResult[S], actor: Actor = UMPIRE) -> Iterator[None]:
    """One step, all or nothing. Unless a player asked for it, what a message should spend little on is marked."""
    told = len(result.events)
    with result.all_or_nothing():
        yield
    for event in result.events[told:] if actor.gm else ():
        if isinstance(event, Attacked):
            event.unattended = True
        elif isinstance(event, Note) and event.code == "passed" and "crew" not in result.steps[-1]:
            event.details["unattended"] = 1


def autopilot(result: PendingResult[S], actor: Actor) -> bool:
    """All that the actor commands in this turn, or as much as needs nobody's dice. False if that was nothing."""
    battle = result.battle
    turn = battle.state.turns_taken
    acted = False
    while battle.state.turns_taken == turn and result.has_room:
        action = _choose(battle, actor)
        if action is None:
            break
        acted = True
        with _by_the_autopilot(result, actor):
            action = battle.rules.authorize(battle.state, actor, action)
            if open_rolls.take(result, action, actor, auto=True, to_the_end=actor.timer and action.resolves):
                break
    return acted


def _finish_auto(result: PendingResult[S]) -> bool:
    actor = result.unfinished_auto
    result.unfinished_auto = None
    with suppress(Refusal):  # Whoever is left is then called.
        return actor is not None and autopilot(result, actor)
    return False


def _play_a_plan(result: PendingResult[S]) -> bool:
    battle = result.battle
    rules = battle.rules
    arrangements = battle.arrangements
    if not isinstance(battle.state, Starships) or any(roll.intent.takes_the_turn for roll in arrangements.rolls):
        return False
    plan = plans.next_due(battle.state, arrangements.plans)
    if plan is None:
        return False
    player = Actor(plan.player)
    waiting = rules.awaiting(battle.state)
    by_hand = arrangements.real_dice and waiting is not None and plan.player in waiting.players
    try:
        with result.all_or_nothing():
            told, action = plans.carry_out(battle.state, plan)
            result.events.append(told)
            open_rolls.take(result, rules.authorize(battle.state, player, action), player, by_hand=by_hand)
    except Refusal as refusal:
        plan.status = "lapsed"
        plan.cause = refusal.code, refusal.details
        result.events.append(note("plan-lapsed", who=plan.intent.who))
        result.to_plan_again.append(plan.player)
    else:
        plan.status = "played"
    plan.depth = result.depth
    return True


def _play_what_is_due(result: PendingResult[S], *, timed_out: bool) -> bool:
    """With real dice, a phase for which everyone is ready is the table's to roll, unless its time has run out."""
    battle = result.battle
    action = None if battle.arrangements.rolls else battle.rules.due(battle.state)
    if action is None:
        return False
    by_hand = battle.arrangements.real_dice and action.resolves
    try:
        with _by_the_autopilot(result):
            open_rolls.take(result, action, UMPIRE, by_hand=by_hand, to_the_end=timed_out and action.resolves)
    except Refusal:
        result.events.append(note("autopilot-stuck"))
        return False
    return True


def follow_through(result: PendingResult[S], *, timed_out: bool = False) -> None:
    """It never refuses: what cannot be played is told, and left to people."""
    while result.has_room:
        if not (
            _finish_auto(result)
            or open_rolls.go_on(result)
            or _play_a_plan(result)
            or _play_what_is_due(result, timed_out=timed_out)
        ):
            return
    result.events.append(note("autopilot-paused"))


def time_out(result: PendingResult[S], expiry: Expiry) -> None:
    """Roll what is open. Then pass or play for whoever else is late, but not for those who had to wait for a roll."""
    battle = result.battle
    waiting = battle.rules.awaiting(battle.state)
    late = battle.arrangements.apart_from_rolls(waiting) if waiting else None
    if battle.arrangements.rolls:
        result.events.append(note("timer-rolls"))
    while open_rolls.go_on(result, to_the_end=True):
        pass
    if late and (late.players or late.gm) and not result.new_turn:
        result.unfinished_auto = None
        result.events.append(note("timed-out", expiry=expiry))
        if expiry == "auto":
            with suppress(Refusal):
                autopilot(result, TIMER)
        if not (result.new_turn or battle.arrangements.rolls):
            for action in battle.rules.skip(battle.state):
                result.add(action)
    follow_through(result, timed_out=True)
