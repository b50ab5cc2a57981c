"""`/say`: what a table says beside the fight. While a battle is open, it is part of its story."""

from collections.abc import Iterable
from typing import NamedTuple

import discord
from discord import app_commands

from bot.client import Cannonade
from bot.games.registry import game_of
from bot.interactions.context import Context, display_name
from bot.screens import talk
from bot.ui.cards import Message, Tone, paragraph
from bot.ui.controls import tag
from bot.ui.markup import escape, plain
from cogs import suggestions
from cogs.suggestions import Suggestion
from cogs.wiring import Cog, control, with_context
from data.files.validation import validate
from data.records import Played
from data.store.battles import StoredBattle
from rules.game import State, as_step
from rules.names import WORD, fold, pick
from rules.talk import MAX_SPEECH, Say, tell

NARRATOR = f"{WORD}narrator"
"""No name can be this."""


class Voices(NamedTuple):
    usual: str
    all: list[str]


def _own_name(interaction: discord.Interaction) -> str:
    return display_name(interaction.user) or "?"


async def _last_battle(interaction: discord.Interaction) -> StoredBattle[State] | None:
    return await suggestions.bot_of(interaction).journal.load_if_readable(interaction.channel_id or 0, ended_too=True)


async def _voices(interaction: discord.Interaction, battle: StoredBattle[State] | None) -> Voices:
    """Whom the caller may speak as. Between battles, the people of the channel's last one still count."""
    user = interaction.user.id
    access, characters = await suggestions.hangar_of(interaction, "character")
    kept = [item for item in characters if item.owner == user]
    own = [*(item.name for item in kept), _own_name(interaction)]
    fits = len(kept) == 1 and (battle is None or battle.rules.system == kept[0].system)
    usual = own[0] if fits else own[-1]
    if access.gm and (battle is None or battle.ended):
        own.append(NARRATOR)
    if battle is None:
        return Voices(usual, own)
    game = game_of(battle.rules)
    if user in battle.arrangements.gms:
        ships = [ship.name for ship in game.ships(battle.state)]
        return Voices(NARRATOR, [NARRATOR, *ships, *game.characters(battle.state), *own])
    aboard = game.characters(battle.state, user)
    return Voices(aboard[0] if aboard else usual, aboard + own)


def _labelled(interaction: discord.Interaction, voices: Voices) -> list[tuple[str, str]]:
    """By what each is typed as. Of two that are typed alike, such as a player and their character, the first."""
    t = suggestions.translations_for(interaction)
    choices: dict[str, tuple[str, str]] = {}
    for name in voices.all:
        label = plain(t.name(name))
        choices.setdefault(fold(label), (label, name))
    return list(choices.values())


@suggestions.completer
async def speakers(interaction: discord.Interaction) -> Iterable[Suggestion]:
    voices = await _voices(interaction, await _last_battle(interaction))
    return [label for label, _ in _labelled(interaction, voices)]


class Talk(Cog):
    @app_commands.command()
    @app_commands.rename(speaker="as")
    @app_commands.autocomplete(speaker=speakers)
    @with_context
    async def say(
        self, ctx: Context, text: app_commands.Range[str, 1, MAX_SPEECH] | None = None, speaker: str | None = None
    ) -> None:
        """Without a text it opens a form, since an option cannot hold a line break."""
        last = await _last_battle(ctx.interaction)
        voices = await _voices(ctx.interaction, last)
        who = voices.usual
        if speaker:
            who = pick(speaker, _labelled(ctx.interaction, voices), "speaker")
        if text is None:
            await ctx.show(talk.say_form(who, ctx.t))
        else:
            await self._say(ctx, last, who, text)

    @control("say")
    @with_context
    async def said_in_form(self, ctx: Context, speaker: str) -> None:
        """If the speaker has gone meanwhile, the text comes back rather than being lost."""
        text = ctx.fields.get("text", "")
        last = await _last_battle(ctx.interaction)
        for who in (await _voices(ctx.interaction, last)).all:
            if tag(who) == speaker:
                await self._say(ctx, last, who, text)
                return
        await ctx.reply_privately(paragraph([ctx.t("speaker-gone"), *map(escape, text.splitlines())], Tone.BAD))

    async def _say(self, ctx: Context, last: StoredBattle[State] | None, who: str, text: str) -> None:
        say = validate(Say, {"who": None if who == NARRATOR else who, "text": text})
        battle = last if last and not last.ended else None
        told = tell(say)
        t = await self.public_translations(ctx, battle)
        card = talk.card(told, t)
        if battle is None:
            card.footer = t("in-no-report")
        await self.post_aside(ctx, battle, Played(as_step(say, []), [told]), Message([card]))


async def setup(bot: Cannonade) -> None:
    await bot.add_cog(Talk(bot))
