"""Actions that wait for somebody's dice. Each is tried afresh whenever anything changes, until it has them all."""

from bot.games.open_rolls import ended_notes
from bot.games.registry import game_of
from bot.play.pending_result import PendingResult
from bot.play.table_dice import Entry, TableDice
from bot.ui.viewpoint import public_viewpoint
from data.store.journal import StoredBattle
from data.store.open_rolls import THE_GM, OpenRoll
from rules.dice.rollers import Roller
from rules.dice.source import NeedDice
from rules.game import Action, Actor, S, note
from rules.intents import Intent
from rules.names import listed
from rules.refusal import Refusal

NOTHING = Entry()


def still_plays(battle: StoredBattle[S], actor: Actor) -> bool:
    waiting = battle.rules.awaiting(battle.state)
    return actor.gm or bool(waiting and actor.user in waiting.players)


def _owners(battle: StoredBattle[S], roll: OpenRoll, *, actor_plays: bool, roller: Roller) -> list[int]:
    """Who is asked for a stage. Nobody is, if the bot rolls it."""
    arrangements = battle.arrangements
    if roller.players and (arrangements.real_dice or (arrangements.evade and roller.evasion)):
        owners = list(roller.players)
    elif not roll.by_hand or (roller.role == "autopilot" and arrangements.real_dice):
        owners = []
    elif roller.role == "actor" and actor_plays and not roll.actor.gm:
        owners = [roll.actor.user]
    else:
        owners = [THE_GM]
    return [] if set(owners) <= set(roll.waived) else owners


def _attempt(result: PendingResult[S], roll: OpenRoll, entry: Entry, *, to_the_end: bool, may_finish: bool) -> bool:
    """Play it on a copy of the state, which takes the state's place if all the dice are there. True if they were."""
    battle = result.battle
    action = battle.rules.recall(battle.state, roll.intent)
    actor_plays = still_plays(battle, roll.actor)
    dice = TableDice(
        roll.stages,
        entry,
        lambda roller: [] if to_the_end else _owners(battle, roll, actor_plays=actor_plays, roller=roller),
        result.random,
    )
    trial = battle.rules.state.model_validate_json(battle.state.model_dump_json())
    try:
        events = battle.rules.play(trial, action, dice)
    except NeedDice:
        events = None
    result.tell(dice.spare_faces())
    if dice.entered and entry.name not in roll.entered_by:
        roll.entered_by.append(entry.name)
    if events is None:
        _wait(result, roll, dice)
        return False
    if not may_finish:
        return False
    if roll.entered_by:
        result.events.append(note("real-dice", who=listed(roll.entered_by)))
    battle.state = trial
    result.record(action, events, dice.rolled)
    _close(result, roll)
    if roll.auto and trial.turns_taken == roll.turn:
        result.unfinished_auto = roll.actor
    return True


def _wait(result: PendingResult[S], roll: OpenRoll, dice: TableDice) -> None:
    """The table is shown a roll once it needs somebody else, or once a player could learn from it."""
    arrangements = result.battle.arrangements
    if roll not in arrangements.rolls:
        arrangements.rolls.append(roll)
        arrangements.last_roll = roll.number
    roll.stages = dice.stages
    if dice.ask == roll.ask and not dice.entered:
        return
    roll.ask = dice.ask
    roll.asked += 1
    result.moved_rolls.append(roll)
    if not roll.announced and (not roll.asks(roll.actor) or (dice.finished_a_stage and not roll.actor.gm)):
        announce(result, roll)


def announce(result: PendingResult[S], roll: OpenRoll) -> None:
    roll.announced = True
    result.announces_a_roll = True


def _close(result: PendingResult[S], roll: OpenRoll) -> None:
    arrangements = result.battle.arrangements
    arrangements.rolls = [other for other in arrangements.rolls if other is not roll]


def drop(result: PendingResult[S], roll: OpenRoll, *, cancelled_by: str | None = None) -> None:
    """If the table has seen it, it is told, with the faces that no longer count."""
    battle = result.battle
    _close(result, roll)
    if roll.announced:
        result.events += ended_notes(game_of(battle.rules), public_viewpoint(battle), roll, cancelled_by)
        result.drops_a_roll = True


def _make_way(result: PendingResult[S], intent: Intent, actor: Actor, entry: Entry) -> None:
    """Before any face counts, people can change their minds. After that the GM can only enter the same roll anew."""
    for roll in result.battle.arrangements.rolls:
        if not roll.intent.clashes_with(intent):
            continue
        same = roll.intent == intent
        enters_anew = actor.gm and same and entry.whole
        changes_their_mind = not roll.on_the_record and (same or roll.may_be_cancelled_by(actor))
        if not (enters_anew or changes_their_mind):
            raise Refusal("roll-under-way", who=roll.intent.who)
        if same and not roll.on_the_record:
            _close(result, roll)
        else:
            drop(result, roll, cancelled_by=entry.name or None)


def take(
    result: PendingResult[S],
    action: Action,
    actor: Actor,
    entry: Entry = NOTHING,
    *,
    by_hand: bool = False,
    auto: bool = False,
    to_the_end: bool = False,
) -> OpenRoll | None:
    """Play an action that has been authorized, or open a roll for it. With `to_the_end`, nobody is asked for dice.

    To take an action again whose roll is open is to go on with that roll.
    """
    battle = result.battle
    arrangements = battle.arrangements
    may_wait = by_hand or arrangements.real_dice or arrangements.evade or arrangements.rolls
    intent = battle.rules.intend(battle.state, action) if may_wait else None
    if intent is None or not intent.claims:
        result.add(action)
        return None
    for roll in arrangements.rolls:
        if roll.intent == intent and by_hand and not entry.whole and (actor.gm or _may_see(roll, actor)):
            result.resumed_roll = roll
            return roll
    _make_way(result, intent, actor, entry)
    roll = OpenRoll(
        number=arrangements.last_roll + 1,
        actor=actor,
        intent=intent,
        turn=battle.state.turns_taken,
        depth=result.depth,
        by_hand=by_hand,
        auto=auto,
    )
    return None if _attempt(result, roll, entry, to_the_end=to_the_end, may_finish=True) else roll


def _may_see(roll: OpenRoll, actor: Actor) -> bool:
    return roll.announced or roll.actor.user == actor.user


def enter(result: PendingResult[S], roll: OpenRoll, entry: Entry) -> None:
    _attempt(result, roll, entry, to_the_end=False, may_finish=True)


def leave_to_the_bot(result: PendingResult[S], roll: OpenRoll) -> None:
    """The stage that is asked for, and every later one of the same owners."""
    roll.waived += roll.owners
    enter(result, roll, NOTHING)


def go_on(result: PendingResult[S], *, to_the_end: bool = False, may_finish: bool = True) -> bool:
    """Bring every roll up to date with the battle, and drop any that it has overtaken. True if one was played."""
    battle = result.battle
    for roll in battle.arrangements.rolls:
        if roll.turn != battle.state.turns_taken or not (roll.announced or still_plays(battle, roll.actor)):
            drop(result, roll)
            continue
        try:
            if _attempt(result, roll, NOTHING, to_the_end=to_the_end, may_finish=may_finish):
                return True
        except Refusal:
            drop(result, roll)
    return False
