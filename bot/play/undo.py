"""Who may undo a result, what goes with it, and how the table is told which one it was."""

from bot.games.registry import game_of
from bot.play import open_rolls
from bot.play.result import PendingResult
from bot.screens import battle_report
from bot.ui.translations import translations_in
from data.records import read_step
from data.store.arrangements import Arrangements, OpenRoll
from data.store.battles import Entry, StoredBattle
from rules.game import PUBLIC, Actor, EventLike, Note, S, note
from rules.refusal import Refusal

PLAN_NOTES = {"plan-played", "plan-retargeted", "plan-lapsed"}
"""A result with one of these has shown the table somebody's plan."""
DIVERSIONS = {"attack-retargeted", "attack-lapsed"}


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
    actions = [read_step(rules, step) for step in entry.steps]
    final = any(step["dice"] for step in entry.steps)
    final |= any(action.resolves or (action.reveals and battle.state.begun) for action in actions)
    final |= any(roll.on_the_record for roll in battle.arrangements.rolls)
    final |= any(isinstance(event, Note) and event.code in PLAN_NOTES for event in undone)
    if not actor.gm and (final or entry.user != actor.user):
        raise Refusal("undo-is-the-gms", system=rules.system) if battle.state.has_gm else Refusal("undo-needs-gm")
    return bool(rivals) and (final or battle.state.begun)


def roll_to_cancel(battle: StoredBattle[S]) -> OpenRoll | None:
    """One that people have given faces or orders for since the last result. To the table, it is the last thing done."""
    since = [roll for roll in reversed(battle.arrangements.rolls) if roll.depth == battle.depth]
    if battle.rules.reopening(battle.state):
        return next(iter(since), None)
    return next((roll for roll in since if roll.on_the_record and (roll.actor.user or roll.entered_by)), None)


def unseat_the_departed(result: PendingResult[S]) -> None:
    """Free the seats of people whose data was removed. It is no result, so no undo stops at it."""
    battle = result.battle
    depth = result.depth
    for stranger in battle.arrangements.departed:
        for step in game_of(battle.rules).leaving(battle.state, stranger):
            result.add(step)
    result.depth = depth


def _put_back_rolls(result: PendingResult[S], earlier: Arrangements, undone: list[EventLike]) -> None:
    """Those that the undone result opened go with it. Those whose target it took are again as they were."""
    battle = result.battle
    arrangements = battle.arrangements
    diverted = {event.details["roll"] for event in undone if isinstance(event, Note) and event.code in DIVERSIONS}
    restored = {roll.number: roll for roll in earlier.rolls if roll.number in diverted}
    for roll in arrangements.rolls:
        if roll.number in restored:
            restored[roll.number].asked = roll.asked
            open_rolls.close(result, roll)
        elif roll.depth >= battle.depth:
            open_rolls.close(result, roll)
            result.events += open_rolls.last_words(battle, roll) if roll.on_the_record else []
    arrangements.rolls += [roll.model_copy(update={"ask": None}) for roll in restored.values()]


def take_back(
    result: PendingResult[S], before: S, earlier: Arrangements, undone: list[EventLike], told: list[Note]
) -> None:
    """Of the undone result's plans, only those that lapsed are tried again."""
    battle = result.battle
    arrangements = battle.arrangements
    game = game_of(battle.rules)
    added = {ship.key for ship in game.ships(battle.state)} - {ship.key for ship in game.ships(before)}
    arrangements.last_key = max([arrangements.last_key, *added])
    arrangements.clicks = {}
    result.events += told
    _put_back_rolls(result, earlier, undone)
    result.undo(before)
    unseat_the_departed(result)
    open_rolls.go_on_after_undo(result)
    for plan in arrangements.plans:
        if plan.status == "played" and plan.depth > result.depth:
            plan.status = "undone"
            result.events.append(note("plan-undone", who=plan.intent.who))
            result.to_plan_again.append(plan.player)
        elif plan.status == "lapsed" and plan.depth > result.depth:
            plan.status = "waiting"
