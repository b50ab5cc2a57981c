"""`/check`: an ability check for a character who is aboard or kept, in a battle or outside one."""

from collections.abc import Iterable
from typing import NamedTuple

import discord
from discord import app_commands

from bot.games.star_heroes import report
from bot.games.star_heroes.game import STAR_HEROES
from bot.hangar.characters import characters_in, crew_of
from bot.interactions.context import Context
from bot.ui.cards import Message
from bot.ui.viewpoint import Viewpoint
from cogs import autocomplete
from cogs.star_heroes.autocomplete import seat_names, server_rulings
from cogs.wiring import Cog, with_context
from data.lanes import PLAY
from data.records import Played
from data.store.battles import StoredBattle, is_of
from rules.dice.source import ListedDice
from rules.game import State, as_step
from rules.names import fold, listed, pick
from rules.refusal import Refusal
from rules.star_heroes import rolls
from rules.star_heroes.actions import Check
from rules.star_heroes.checks import AbilityName
from rules.star_heroes.ships import Character
from rules.star_heroes.state import Battle


class Candidate(NamedTuple):
    name: str
    """As the result names them."""
    character: Character
    typed_as: list[str]
    own: bool
    secret: bool = False


def _view(interaction: discord.Interaction, battle: StoredBattle[State] | None) -> Viewpoint[Battle] | None:
    return autocomplete.view_for(interaction, battle) if battle and is_of(battle, STAR_HEROES.rules) else None


def _aboard(view: Viewpoint[Battle]) -> list[Candidate]:
    """A player's own characters, the present one first; for the GM, everybody."""
    candidates = []
    for ship in sorted(view.state.ships, key=lambda ship: not ship.active):
        for member in ship.crew:
            own = member.player == view.viewer.user
            if own or view.viewer.gm:
                typed_as = seat_names(view, (ship, member))
                candidates.append(Candidate(rolls.who(ship, member), member, typed_as, own, view.state.conceals(ship)))
    return candidates


async def _elsewhere(interaction: discord.Interaction, aboard: list[Candidate], *, gm: bool) -> list[Candidate]:
    """Kept characters, and one's own aboard campaign ships. Somebody who is in the battle is as they are there."""
    user = interaction.user.id
    access, hangar = await autocomplete.hangar_of(interaction, "character", "skill", "ship")
    theirs = await PLAY.run(lambda: [*characters_in(hangar, user), *crew_of(hangar, user)])
    found = [(one, True) for one in theirs]
    if gm or access.gm:
        found += [(one, False) for one in await PLAY.run(characters_in, hangar)]
    taken = {fold(candidate.character.name) for candidate in aboard}
    candidates = []
    for character, own in found:
        if fold(character.name) not in taken:
            taken.add(fold(character.name))
            candidates.append(Candidate(character.name, character, [character.name], own))
    return candidates


async def _candidates(
    interaction: discord.Interaction, view: Viewpoint[Battle] | None
) -> tuple[list[Candidate], list[Candidate]]:
    aboard = _aboard(view) if view else []
    return aboard, await _elsewhere(interaction, aboard, gm=bool(view and view.viewer.gm))


def _chosen(typed: str | None, aboard: list[Candidate], elsewhere: list[Candidate]) -> Candidate:
    everyone = aboard + elsewhere
    if not everyone:
        raise Refusal("no-character")
    if typed:
        return pick(typed, [(name, one) for one in everyone for name in one.typed_as], "character")
    own = [one for one in aboard if one.own][:1] or [one for one in elsewhere if one.own]
    if len(own) != 1:
        raise Refusal("which-character", names=listed(one.typed_as[0] for one in own or everyone))
    return own[0]


@autocomplete.completer
async def checkers(interaction: discord.Interaction) -> Iterable[autocomplete.Suggestion]:
    battle = await autocomplete.bot_of(interaction).journal.load_if_readable(interaction.channel_id or 0)
    aboard, elsewhere = await _candidates(interaction, _view(interaction, battle))
    return [one.typed_as[0] for one in aboard + elsewhere]


class Checks(Cog):
    @app_commands.command()
    @app_commands.autocomplete(character=checkers)
    @with_context
    async def check(
        self,
        ctx: Context,
        ability: AbilityName,
        character: str | None = None,
        modifier: int = 0,
        target_number: int | None = None,
    ) -> None:
        """The check of somebody whose numbers are hidden is the GM's alone."""
        battle = await self.bot.journal.load_if_readable(ctx.channel)
        view = _view(ctx.interaction, battle)
        chosen = _chosen(character, *await _candidates(ctx.interaction, view))
        rulings = view.state.rulings if view else await server_rulings(self.bot, ctx.guild)
        formula, score = rulings.formula(chosen.character, ability)
        action = Check(
            who=chosen.name,
            ability=ability,
            score=score,
            formula=formula,
            fumble=rulings.fumble,
            modifier=modifier,
            target=target_number,
        )
        dice = ListedDice(rest=self.bot.referee.dice)
        checked = rolls.check_alone(action, dice)
        if chosen.secret:
            card = report.checked(checked, ctx.t)
            card.footer = ctx.t("check-is-secret")
            await ctx.reply_privately(Message([card]))
            return
        message = Message([report.checked(checked, await self.public_translations(ctx, battle))])
        await self.post_aside(ctx, battle if view else None, Played(as_step(action, dice.rolled), [checked]), message)
