"""`/battle settings` and `/gm appoint`: what a table arranges beside the game itself."""

from typing import Any, Literal

import discord
from discord import app_commands
from pydantic import BaseModel

from bot.client import Cannonade
from bot.interactions.context import display_name
from bot.play.locked_battle import Sitting
from bot.screens.gm import settings_form
from bot.ui.durations import duration, read_duration
from bot.ui.translations import text_in
from cogs.wiring import Cog, control, seated
from data.catalog import Language
from data.files.validation import validate
from data.store.seating import Expiry, Timer
from rules.game import note
from rules.refusal import Refusal

MOST_GMS = 10


class Changes(BaseModel):
    timer: str | None = None
    on_timeout: Expiry | None = None
    real_dice: bool | None = None
    pings: bool | None = None
    language: Language | None = None


def _timer(present: Timer | None, changes: Changes) -> Timer | None:
    """One that is set as it was keeps running."""
    seconds = read_duration(changes.timer) if changes.timer else present and present.seconds
    if not seconds:
        return None
    timer = present if present and present.seconds == seconds else Timer(seconds=seconds)
    timer.expiry = changes.on_timeout or (present or timer).expiry
    return timer


class Seats(Cog):
    @app_commands.command(extras={"group": "battle"})
    @seated
    async def settings(
        self,
        sitting: Sitting[Any],
        timer: str | None = None,
        on_timeout: Literal["pass", "auto"] | None = None,
        real_dice: bool | None = None,
        pings: bool | None = None,
        language: Literal["en", "ja"] | None = None,
    ) -> None:
        sitting.require_gm()
        changes = Changes(timer=timer, on_timeout=on_timeout, real_dice=real_dice, pings=pings, language=language)
        await (
            sitting.call.show(settings_form(sitting.scene)) if changes == Changes() else self._change(sitting, changes)
        )

    @control("settings")
    @seated
    async def settings_entered(self, sitting: Sitting[Any]) -> None:
        sitting.require_gm()
        await self._change(sitting, validate(Changes, sitting.call.fields))

    @staticmethod
    async def _change(sitting: Sitting[Any], changes: Changes) -> None:
        call, seating = sitting.call, sitting.battle.seating
        seating.timer = timer = _timer(seating.timer, changes)
        for key, value in changes.model_dump(exclude={"timer", "on_timeout"}, exclude_none=True).items():
            setattr(seating, key, value)
        clock = note("timer-off")
        if timer:
            clock = note("timer", time=duration(timer.seconds, text_in(seating.language)), expiry=timer.expiry)
        switches = note("settings", real_dice=str(seating.real_dice), pings=str(seating.pings))
        await sitting.referee.announce(call, sitting.battle, switches, clock)
        if timer and call.missing_permissions:
            await call.ask_for_permissions()

    @app_commands.command(extras={"group": "gm"})
    @seated
    async def appoint(self, sitting: Sitting[Any], user: discord.User | None = None, remove: bool = False) -> None:
        call, gms = sitting.call, sitting.battle.seating.gms
        if not (sitting.actor.gm or call.manages_server):
            raise Refusal("takeover-needs-admin")
        who = user or call.interaction.user
        if who.bot:
            raise Refusal("not-a-person")
        if (who.id in gms) != remove:
            raise Refusal("not-a-gm" if remove else "already-a-gm", who=display_name(who))
        if not 1 <= len(gms) + (-1 if remove else 1) <= MOST_GMS:
            raise Refusal("number-of-gms", most=MOST_GMS)
        (gms.remove if remove else gms.append)(who.id)
        told = note("gm-removed" if remove else "gm-added", who=display_name(who))
        await sitting.referee.announce(call, sitting.battle, told)


async def setup(bot: Cannonade) -> None:
    await bot.add_cog(Seats(bot))
