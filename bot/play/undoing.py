"""Who may undo a result, what goes with it, and how the table is told which one it was."""

from bot.play import open_rolls
from bot.play.pending_result import PendingResult
from bot.screens import battle_report
from bot.ui.translations import translations_in
from data.records import read_step
from data.store.battles import Entry, StoredBattle
from data.store.open_rolls import OpenRoll
from rules.game import PUBLIC, Actor, EventLike, Note, S, note
from rules.refusal import Refusal

PLAN_NOTES = {"plan-played", "plan-retargeted", "plan-lapsed"}
"""A result with one of these has shown the table somebody's plan."""


def naming(battle: StoredBattle[S], undone: list[EventLike], actor: Actor, *, secret: bool) -> list[Note]:
    """Says which result an undo takes back, to nobody who could not see that result."""
    t = translations_in(battle.arrangements.language)
    line = battle_report.headline(battle.rules, battle.state, undone, actor if secret else PUBLIC, t)
    if not line:
        return []
    if not secret:
        return [note("undone-result", line=line)]
    side = next((event.only_for for event in undone if isinstance(event, Note) and event.only_for), None)
    return [note("undone-result", line=line, secret=True, only_for=side)]


def needs_consent(battle: StoredBattle[S], actor: Actor, entry: Entry, undone: list[EventLike]) -> bool:
    """The other side must agree to undo a roll, or anything that could cost them secret orders given since."""
    rules = battle.rules
    rivals = rules.rivals(battle.state, actor)
    if battle.arrangements.undo_asked_by in rivals:
        return False
    final = any(step["dice"] or read_step(rules, step).resolves for step in entry.steps)
    final |= any(roll.on_the_record for roll in battle.arrangements.rolls)
    final |= any(isinstance(event, Note) and event.code in PLAN_NOTES for event in undone)
    if not actor.gm and (final or entry.user != actor.user):
        raise Refusal("undo-is-the-gms", system=rules.system)
    return bool(rivals) and (final or battle.state.under_way)


def roll_to_cancel(battle: StoredBattle[S]) -> OpenRoll | None:
    """One that people have given faces since the last result. To the table, it is the last thing done."""
    since = [roll for roll in battle.arrangements.rolls if roll.on_the_record and roll.depth == battle.depth]
    return next((roll for roll in reversed(since) if roll.actor.user or roll.entered_by), None)


def take_back(result: PendingResult[S], before: S, told: list[Note]) -> None:
    """Rolls that the undone result opened go with it. Of its plans, only those that lapsed are tried again."""
    battle = result.battle
    arrangements = battle.arrangements
    for roll in arrangements.rolls:
        if roll.depth >= battle.depth:
            open_rolls.close(result, roll)
            told += open_rolls.last_words(battle, roll) if roll.on_the_record else []
    result.undo(before, *told)
    open_rolls.go_on_after_undo(result)
    for plan in arrangements.plans:
        if plan.status == "played" and plan.depth > result.depth:
            plan.status = "undone"
            result.events.append(note("plan-undone", who=plan.intent.who))
            result.to_plan_again.append(plan.player)
        elif plan.status == "lapsed" and plan.depth > result.depth:
            plan.status = "waiting"
