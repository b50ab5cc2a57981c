"""Closing battles that nobody has touched for a long time."""

from contextlib import suppress
from datetime import timedelta

import discord

from bot.play.referee import Referee
from bot.settings import Settings
from data.store.journal import Journal
from rules.game import note
from rules.refusal import Refusal


async def close_idle_battles(referee: Referee, journal: Journal, settings: Settings) -> None:
    """An interaction's id says when it was made. One whose timer still runs is left to that."""
    if settings.idle_days is None:
        return
    since = discord.utils.time_snowflake(discord.utils.utcnow() - timedelta(days=settings.idle_days))
    for idle in await journal.untouched_since(since):
        if not settings.serves(idle.guild):
            continue
        with suppress(Refusal):
            async with referee.locked(idle.channel, battle_id=idle.battle) as battle:
                timer = battle.arrangements.timer
                running = timer and timer.deadline and not battle.post.trouble
                if not (battle.ended or running or await journal.touched_after(battle, idle.number)):
                    await referee.end_unasked(battle, note("closed-idle", count=settings.idle_days))
