"""Whom the battle needs, and the words that call them. A phone shows only those words, and none of the cards."""

from collections import defaultdict
from collections.abc import Sequence

from bot.games.registry import game_of
from bot.screens.roll_prompts import call_to_roll
from bot.ui.cards import CONTENT_LENGTH, length
from bot.ui.markup import mention
from bot.ui.viewpoint import Viewpoint, actor_in, public_viewpoint
from data.store.arrangements import Call
from data.store.battles import StoredBattle
from rules.game import S

TIMED = {"act", "act-as-gm", "roll"}
"""The calls that the battle stands still for."""


def needed(battle: StoredBattle[S]) -> list[Call]:
    rules = battle.rules
    arrangements = battle.arrangements
    turn = str(battle.state.turns_taken)
    if battle.ended:
        return []
    calls = []
    for roll in arrangements.rolls:
        calls += [Call(user, "roll", f"{roll.number}.{roll.asked}") for user in arrangements.people_of(roll)]
    if waiting := rules.awaiting(battle.state):
        waiting = arrangements.apart_from_rolls(waiting)
        calls += [Call(user, "act", turn) for user in waiting.players]
        calls += [Call(gm, "act-as-gm", turn) for gm in arrangements.gms if waiting.gm]
        calls += [Call(gm, "rule", text) for text in waiting.to_rule_on for gm in arrangements.gms]
    if battle.state.outcome and battle.state.has_gm:
        calls += [Call(gm, "end", turn) for gm in arrangements.gms]
    if asker := arrangements.undo_asked_by:
        calls += [Call(user, "agree", str(asker)) for user in rules.rivals(battle.state, actor_in(battle, asker))]
    return calls


def renew(battle: StoredBattle[S]) -> list[Call]:
    """Note who is needed now, and return the calls that are new."""
    before = set(battle.arrangements.called)
    battle.arrangements.called = needed(battle)
    return [call for call in battle.arrangements.called if call not in before]


def slot(battle: StoredBattle[S]) -> str | None:
    """The place in the round, which comes up again when a whole round has passed. None if nobody is awaited."""
    if waiting := battle.rules.awaiting(battle.state):
        return waiting.slot
    return "opening" if battle.arrangements.rolls else None


def _words(battle: StoredBattle[S], view: Viewpoint[S], call: Call) -> str:
    game = game_of(battle.rules)
    match call.to:
        case "act" | "act-as-gm":
            return game.call(view, gm=call.to == "act-as-gm")
        case "roll":
            number = int(call.occasion.partition(".")[0])
            return call_to_roll(game, view, next(roll for roll in view.arrangements.rolls if roll.number == number))
        case "rule":
            return view.t("call-to-rule", text=call.occasion)
        case "agree" | "plan":
            return view.t(f"call-to-{call.to}")
        case "end":
            return view.t("call-to-end", outcome=view.t.word(battle.state.outcome, "outcome"))


def content(battle: StoredBattle[S], calls: Sequence[Call], *, under: str = "") -> str:
    """A line for each thing that is needed. If they are too many, everybody is named beside the first."""
    view = public_viewpoint(battle)
    by_words = defaultdict(list)
    for call in calls:
        by_words[_words(battle, view, call)].append(call.user)

    def line(users: Sequence[int], words: str) -> str:
        return " ".join([*map(mention, dict.fromkeys(users)), words])

    lines = [line(users, words) for words, users in by_words.items()]
    if length("\n".join([*lines, under])) > CONTENT_LENGTH:
        lines = [line([call.user for call in calls], next(iter(by_words)))]
    return "\n".join([*lines, under]).strip()
