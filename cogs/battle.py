"""`/battle`: running a battle of any game, from its beginning to its end."""

from contextlib import suppress
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Cannonade
from bot.interactions.context import Call
from bot.play import deadlines
from bot.play.locked_battle import Sitting
from bot.screens.gm import end_panel
from bot.ui.cards import Field, Form, Message, notice
from cogs import suggestions
from cogs.wiring import Cog, answered, control, seated
from data.records import read_step
from data.store.journal import Corrupt
from data.store.seating import Rolling
from rules.dice.source import read_faces
from rules.refusal import Refusal


def _rolling(sitting: Sitting[Any], entered: int) -> Rolling:
    rolling = sitting.battle.seating.rolling
    if rolling is None or rolling.user != sitting.call.user or len(rolling.faces) != entered:
        raise Refusal("stale-control")
    return rolling


def _undecided_with_campaign_ships(sitting: Sitting[Any]) -> bool:
    return bool(sitting.battle.state.under_way and sitting.game.borrowed(sitting.battle.state))


class Battles(Cog, commands.GroupCog, group_name="battle"):
    @app_commands.command()
    @seated
    async def begin(self, sitting: Sitting[Any], dice: str | None = None) -> None:
        await sitting.play(sitting.step("begin"), dice=dice)

    @control("begin")
    @seated
    async def begin_pressed(self, sitting: Sitting[Any]) -> None:
        await sitting.play(sitting.step("begin"))

    @app_commands.command()
    @app_commands.autocomplete(ship=suggestions.ships)
    @seated
    async def status(self, sitting: Sitting[Any], ship: str | None = None) -> None:
        if ship is None:
            await sitting.referee.status(sitting.call, sitting.battle)
            return
        scene, game = sitting.scene, sitting.game
        await sitting.call.tell(Message([game.sheet(game.find_ship(ship, scene.state), scene.t, scene)]))

    @app_commands.command()
    @seated
    async def advance(self, sitting: Sitting[Any], dice: str | None = None) -> None:
        await sitting.play(sitting.battle.rules.skip(sitting.scene.state), dice=dice)

    @control("advance")
    @seated
    async def advance_pressed(self, sitting: Sitting[Any]) -> None:
        await sitting.play(sitting.battle.rules.skip(sitting.scene.state))

    @app_commands.command()
    @seated
    async def undo(self, sitting: Sitting[Any]) -> None:
        await sitting.referee.undo(sitting.call, sitting.battle)

    @control("undo")
    @seated
    async def undo_pressed(self, sitting: Sitting[Any]) -> None:
        await sitting.referee.undo(sitting.call, sitting.battle)

    @control("enter-dice")
    @seated
    async def ask_for_dice(self, sitting: Sitting[Any], entered: int) -> None:
        t, rolling = sitting.call.t, _rolling(sitting, entered)
        field = Field("dice", t("field-dice"), hint=rolling.wanted, longest=200)
        await sitting.call.show(Form(t("real-dice"), sitting.scene.control("dice", entered), [field]))

    @control("dice")
    @seated
    async def dice_entered(self, sitting: Sitting[Any], entered: int) -> None:
        rolling = _rolling(sitting, entered)
        faces = rolling.faces + read_faces(sitting.call.fields.get("dice", ""))
        await sitting.play_by_hand(read_step(sitting.battle.rules, rolling.step), faces)

    @control("roll-the-rest")
    @seated
    async def roll_the_rest(self, sitting: Sitting[Any], entered: int) -> None:
        rolling = _rolling(sitting, entered)
        await sitting.play_by_hand(read_step(sitting.battle.rules, rolling.step), rolling.faces, roll_the_rest=True)

    @app_commands.command()
    @answered
    async def end(self, call: Call, keep_damage: bool | None = None) -> None:
        """An undecided battle can be resumed from its record, but damage that was written back stays: so that asks."""
        sitting: Sitting[Any]
        try:
            async with self.sit(call) as sitting:
                if keep_damage is None and _undecided_with_campaign_ships(sitting):
                    await self._ask_to_end(sitting)
                else:
                    await self._end(sitting, keep_damage=keep_damage is not False)
        except Corrupt as corrupt:
            # Who its GM was cannot be read either.
            if not call.manages_server:
                raise
            await self.bot.journal.abandon(corrupt.battle, deadlines.now())
            await call.announce(notice((await self.public_text(call))("battle-ended")))

    @control("end")
    @seated
    async def end_pressed(self, sitting: Sitting[Any]) -> None:
        await self._ask_to_end(sitting)

    @control("end-now", "end-keeping")
    @seated
    async def end_confirmed(self, sitting: Sitting[Any]) -> None:
        await self._end(sitting, keep_damage=True)

    @control("end-discarding")
    @seated
    async def end_discarding(self, sitting: Sitting[Any]) -> None:
        await self._end(sitting, keep_damage=False)

    @Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._channel_gone(channel.id)

    @Cog.listener()
    async def on_raw_thread_delete(self, deletion: discord.RawThreadDeleteEvent) -> None:
        await self._channel_gone(deletion.thread_id)

    async def _channel_gone(self, channel: int) -> None:
        """Nobody could end its battle now, and its campaign ships would stay in it."""
        referee = self.bot.referee
        with suppress(Refusal):
            async with referee.lock(channel):
                await referee.end(None, await referee.load(channel), keep_damage=True)

    @staticmethod
    async def _ask_to_end(sitting: Sitting[Any]) -> None:
        sitting.require_gm()
        await sitting.call.show(end_panel(sitting.game, sitting.scene))

    @staticmethod
    async def _end(sitting: Sitting[Any], *, keep_damage: bool) -> None:
        sitting.require_gm()
        await sitting.referee.end(sitting.call, sitting.battle, keep_damage=keep_damage)


async def setup(bot: Cannonade) -> None:
    await bot.add_cog(Battles(bot))
