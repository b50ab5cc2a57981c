"""`/roll`. While a battle is open, a roll that the table has seen is part of its story."""

from discord import app_commands

from bot.client import Cannonade
from bot.games.registry import game_of
from bot.hangar.characters import abilities
from bot.interactions.context import Context, display_name
from bot.screens import dice, talk
from bot.ui.cards import Button, Message
from bot.ui.controls import lasting
from cogs import suggestions
from cogs.wiring import Cog, control, with_context
from data.lanes import PLAY
from data.records import Played
from data.store.battles import StoredBattle
from rules.dice.command import VARIABLE, filled_in, read_command, roll
from rules.game import State, as_step
from rules.names import fold, listed
from rules.refusal import Refusal
from rules.talk import ShowRoll, tell


async def _with_abilities(ctx: Context, expression: str) -> tuple[str, str]:
    """The expression with the caller's abilities filled in, and the character whose they are.

    Among several, `{Aya.intellect}` names one. A second option would stop Discord from taking a bare `/roll 2d6`.
    """
    if not (ctx.guild and VARIABLE.search(expression)):
        return expression, ""
    battle = await suggestions.bot_of(ctx.interaction).journal.load_if_readable(ctx.channel)
    _, hangar = await suggestions.hangar_of(ctx.interaction, "character", "skill", "ship")
    state = battle.state if battle else None
    characters = await PLAY.run(abilities, state, hangar, ctx.user)
    aboard = abilities(state, [], ctx.user)
    usual = next(iter(characters)) if aboard or len(characters) == 1 else None
    who = ""
    for name, values in characters.items():
        named = {f"{fold(name)}.{key}": value for key, value in values.items()}
        filled = filled_in(expression, named | values if name == usual else named)
        who = who or (name if filled != expression else "")
        expression = filled
    if any(filled_in(expression, values) != expression for values in characters.values()):
        raise Refusal("whose-ability", names=listed(characters), name=next(iter(characters)))
    return expression, who


def _roller(ctx: Context, battle: StoredBattle[State] | None) -> str:
    aboard = game_of(battle.rules).characters(battle.state, ctx.user) if battle else []
    return aboard[0] if aboard else display_name(ctx.interaction.user) or "?"


class DiceCommands(Cog):
    @app_commands.command()
    @app_commands.allowed_contexts(guilds=True, dms=True)
    @with_context
    async def roll(self, ctx: Context, expression: str) -> None:
        expression, who = await _with_abilities(ctx, expression)
        line = read_command(expression)
        rolled = roll(line, self.bot.referee.dice)
        working = dice.working(rolled)
        if line.secret:
            reveal = Button(ctx.t("button-reveal"), lasting("reveal", str(rolled.success)))
            card = dice.result_card(working, rolled.success, line.comment, ctx.t)
            await ctx.reply_privately(Message([card], [[reveal]]))
        else:
            await self._show(ctx, working, rolled.success, line.comment, who=who)

    @control("reveal")
    @with_context
    async def reveal_pressed(self, ctx: Context, verdict: str) -> None:
        success = talk.VERDICTS.get(verdict)
        working, comment = dice.read_result_card(ctx.card_text, success)
        await self._show(ctx, working, success, comment, revealed=True)
        await ctx.replace(Message([dice.result_card(working, success, comment, ctx.t)]))

    async def _show(
        self, ctx: Context, working: str, success: bool | None, comment: str, *, who: str = "", revealed: bool = False
    ) -> None:
        battle = await self.bot.journal.load_if_readable(ctx.channel)
        shown = ShowRoll(who=who or _roller(ctx, battle), working=working, success=success, comment=comment)
        t = await self.public_translations(ctx, battle)
        card = dice.result_card(working, success, comment, t)
        if revealed or who:
            card.title = t("revealed-roll" if revealed else "note-rolled", who=shown.who)
        await self.post_aside(ctx, battle, Played(as_step(shown, []), [tell(shown)]), Message([card]))


async def setup(bot: Cannonade) -> None:
    await bot.add_cog(DiceCommands(bot))
