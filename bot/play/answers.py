"""What the caller alone is told of a result."""

from collections.abc import Callable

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


def private_answer(ctx: Context, result: PendingResult[S], panel: Panel[S] | None) -> Message:
    battle = result.battle
    actor = actor_in(battle, ctx.user)
    message = panel(viewpoint_of(battle, actor, ctx.t)) if panel else Message()
    told = battle_report.report(battle.rules, battle.state, result.events, actor, ctx.t)
    battle_report.lead_with(message, told + advice_cards(result, ctx), ctx.t)
    return message if message.cards else notice(ctx.t("done"))
