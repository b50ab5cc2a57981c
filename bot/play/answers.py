"""What the caller alone is told of a result."""

from collections.abc import Callable

from bot.games.open_rolls import roll_panel
from bot.games.registry import game_of
from bot.interactions.context import Context
from bot.play.pending_result import PendingResult
from bot.screens import battle_report
from bot.ui.cards import Card, Message, Tone, notice
from bot.ui.viewpoint import Viewpoint, actor_in, viewpoint_of
from rules.game import S

MOST_ADVICE = 5

Panel = Callable[[Viewpoint[S]], Message]
"""What the caller is shown in private when their action makes no public message."""


def advice_cards(result: PendingResult[S], ctx: Context) -> list[Card]:
    lines: list[str] = [ctx.t(f"note-{one.code}", **one.details) for one in result.advice[:MOST_ADVICE]]
    if len(result.advice) > MOST_ADVICE:
        lines.append(ctx.t("and-more", count=len(result.advice) - MOST_ADVICE))
    return [Card(lines=lines, tone=Tone.ROUND)] if lines else []


def postscript(ctx: Context, result: PendingResult[S]) -> Message | None:
    """What the caller has to be told beside a public answer."""
    message = roll_prompt(ctx, result) or Message()
    message.cards[:0] = advice_cards(result, ctx)
    return message if message.cards else None


def roll_prompt(ctx: Context, result: PendingResult[S]) -> Message | None:
    """For a roll that the caller has asked to go on with, or whose next real dice are theirs."""
    battle = result.battle
    actor = actor_in(battle, ctx.user)
    rolls = [
        roll for roll in result.moved_rolls if roll.asks(actor) and (roll.by_hand or battle.arrangements.real_dice)
    ]
    if result.resumed_roll:
        rolls.insert(0, result.resumed_roll)
    for roll in rolls:
        if roll in battle.arrangements.rolls:
            return roll_panel(game_of(battle.rules), viewpoint_of(battle, actor, ctx.t), roll)
    return None


def private_answer(ctx: Context, result: PendingResult[S], panel: Panel[S] | None) -> Message:
    battle = result.battle
    actor = actor_in(battle, ctx.user)
    message = roll_prompt(ctx, result)
    if message is None:
        message = panel(viewpoint_of(battle, actor, ctx.t)) if panel else Message()
    told = battle_report.latest(battle.rules, battle.state, result.events, actor, ctx.t)
    battle_report.lead_with(message, told + advice_cards(result, ctx), ctx.t)
    return message if message.cards else notice(ctx.t("done"))
