"""`/battle settings`: the timer, real dice, Evade, pings and the language."""

from typing import Literal

from discord import app_commands
from pydantic import BaseModel

from bot.play.locked_battle import AnyBattle
from bot.screens.gm import settings_form
from bot.ui.durations import duration, read_duration
from bot.ui.translations import translations_in
from cogs.wiring import Cog, control, with_battle
from data.catalog import Language
from data.files.validation import validate
from data.records import Expiry
from data.store.arrangements import Timer
from rules.game import advice, note
from rules.refusal import Refusal


class Changes(BaseModel):
    timer: str | None = None
    on_timeout: Expiry | None = None
    real_dice: bool | None = None
    evade: bool | None = None
    pings: bool | None = None
    language: Language | None = None


def _timer(present: Timer | None, changes: Changes) -> Timer | None:
    """One that is set as it was keeps running."""
    seconds = read_duration(changes.timer) if changes.timer else present and present.seconds
    if not seconds:
        return None
    timer = Timer(seconds=seconds)
    timer.expiry = changes.on_timeout or (present or timer).expiry
    return present if present and (present.seconds, present.expiry) == (seconds, timer.expiry) else timer


async def change_settings(locked: AnyBattle, changes: Changes) -> None:
    ctx = locked.ctx
    arrangements = locked.battle.arrangements
    if changes.evade and not locked.game.evades:
        raise Refusal("nobody-evades")
    if arrangements.real_dice and changes.real_dice is False:
        for roll in arrangements.rolls:
            roll.by_hand = False
    arrangements.timer = timer = _timer(arrangements.timer, changes)
    for key, value in changes.model_dump(exclude={"timer", "on_timeout"}, exclude_none=True).items():
        setattr(arrangements, key, value)
    notes = [note("settings", real_dice=str(arrangements.real_dice), pings=str(arrangements.pings))]
    if changes.evade is not None:
        notes.append(note("evade-on" if changes.evade else "evade-off"))
    if timer:
        time = duration(timer.seconds, translations_in(arrangements.language))
        notes.append(note("timer", time=time, expiry=timer.expiry))
    else:
        notes.append(note("timer-off"))
        if changes.on_timeout and not changes.timer:
            notes.append(advice("no-timer-to-set"))
    await locked.referee.commit_arrangements(ctx, locked.battle, *notes)
    if timer and ctx.missing_permissions:
        await ctx.ask_for_permissions()


class Settings(Cog):
    @app_commands.command(extras={"group": "battle"})
    @with_battle
    async def settings(
        self,
        locked: AnyBattle,
        timer: str | None = None,
        on_timeout: Literal["pass", "auto", "remind"] | None = None,
        real_dice: bool | None = None,
        pings: bool | None = None,
        language: Literal["en", "ja"] | None = None,
        evade: bool | None = None,
    ) -> None:
        locked.require_host()
        changes = Changes(
            timer=timer, on_timeout=on_timeout, real_dice=real_dice, evade=evade, pings=pings, language=language
        )
        if changes == Changes():
            await locked.ctx.show(settings_form(locked.view))
        else:
            await change_settings(locked, changes)

    @control("settings")
    @with_battle
    async def settings_entered(self, locked: AnyBattle) -> None:
        locked.require_host()
        await change_settings(locked, validate(Changes, locked.ctx.fields))
