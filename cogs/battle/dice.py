"""The controls of a roll that waits for somebody: real dice, Evade, and cancelling."""

from bot.play import open_rolls
from bot.play.locked_battle import AnyBattle
from bot.screens.roll_prompts import roll_panel, wanted
from bot.ui.cards import Field, Form
from cogs.wiring import Cog, control, with_battle
from data.records import read_step
from data.store.arrangements import OpenRoll
from rules.dice.source import read_faces
from rules.refusal import Refusal

UNNUMBERED = 0
"""The controls of a `Rolling` name no roll, and count its faces where others count what was asked."""


def _roll(locked: AnyBattle, number: int) -> OpenRoll:
    for roll in locked.battle.arrangements.rolls:
        if roll.number == number:
            return roll
    raise Refusal("roll-is-over")


def _own_stage(locked: AnyBattle, asked: int, number: int) -> OpenRoll:
    roll = _roll(locked, number)
    if roll.asked != asked:
        raise Refusal("roll-has-moved-on")
    if not (locked.actor.gm or roll.asks(locked.actor)):
        raise Refusal("not-your-roll")
    return roll


async def _take_over(locked: AnyBattle, entered: int, more: list[int], *, to_the_end: bool = False) -> None:
    arrangements = locked.battle.arrangements
    rolling = arrangements.rolling
    if rolling is None or rolling.user != locked.ctx.user or len(rolling.faces) != entered:
        raise Refusal("roll-is-over")
    arrangements.rolling = None
    action = read_step(locked.battle.rules, rolling.step)
    await locked.submit_with(rolling.faces + more, action, accepted=entered, to_the_end=to_the_end)


class OpenRolls(Cog):
    @control("roll")
    @with_battle
    async def roll_chosen(self, locked: AnyBattle, number: int) -> None:
        await locked.ctx.show(roll_panel(locked.game, locked.view, _roll(locked, number)))

    @control("enter-dice")
    @with_battle
    async def ask_for_dice(self, locked: AnyBattle, asked: int, number: int = UNNUMBERED) -> None:
        if number == UNNUMBERED:
            await _take_over(locked, asked, [])
            return
        view = locked.view
        roll = _own_stage(locked, asked, number)
        if not locked.entry().may_roll(roll.owners):
            raise Refusal("rivals-dice")
        field = Field("dice", view.t("field-dice"), hint=wanted(view, roll.ask) if roll.ask else "", longest=200)
        title = locked.game.describe(view, roll.intent)
        await locked.ctx.show(Form(title, view.control("dice", asked, number, any_turn=True), [field]))

    @control("dice")
    @with_battle
    async def dice_entered(self, locked: AnyBattle, asked: int, number: int = UNNUMBERED) -> None:
        ctx = locked.ctx
        faces = read_faces(ctx.fields.get("dice", ""))
        if number == UNNUMBERED:
            await _take_over(locked, asked, faces)
            return
        roll = _own_stage(locked, asked, number)
        locked.require_real_dice()
        entry = locked.entry(faces)
        await locked.referee.act(ctx, locked.battle, lambda result: open_rolls.enter(result, roll, entry))

    @control("roll-the-rest", "evade")
    @with_battle
    async def leave_to_the_bot(self, locked: AnyBattle, asked: int, number: int = UNNUMBERED) -> None:
        if number == UNNUMBERED:
            await _take_over(locked, asked, [], to_the_end=True)
            return
        roll = _own_stage(locked, asked, number)
        await locked.referee.act(locked.ctx, locked.battle, lambda result: open_rolls.leave_to_the_bot(result, roll))

    @control("cancel-roll")
    @with_battle
    async def cancel(self, locked: AnyBattle, number: int) -> None:
        await locked.referee.call_off(locked.ctx, locked.battle, _roll(locked, number))
