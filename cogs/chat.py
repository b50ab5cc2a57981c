"""`/roll` and `/say`. What the table has seen of them is part of the story, and so is a line said between battles."""

from collections.abc import Iterable
from typing import NamedTuple

import discord
from discord import app_commands

from bot.games.registry import game_of
from bot.hangar.characters import abilities
from bot.interactions.context import Context, display_name
from bot.screens import chat, dice
from bot.ui.cards import Button, Message, Tone, paragraph
from bot.ui.controls import lasting, tag
from bot.ui.markup import escape, plain
from bot.ui.viewpoint import actor_in
from cogs import autocomplete
from cogs.autocomplete import Suggestion
from cogs.wiring import Cog, control, with_context
from data.files.validation import read_name, validate
from data.lanes import PLAY
from data.records import Played
from data.store.battles import StoredBattle
from rules.dice.command import VARIABLE, filled_in, read_command, roll
from rules.game import State, as_step
from rules.names import WORD, fold, listed, loosely, pick
from rules.refusal import Refusal
from rules.talk import MAX_SPEECH, Say, ShowRoll, tell


async def _with_abilities(ctx: Context, expression: str) -> tuple[str, str]:
    """The expression with the caller's abilities filled in, and the character whose they are.

    Among several, `{Aya.intellect}` names one. A second option would stop Discord from taking a bare `/roll 2d6`.
    """
    if not (ctx.guild and VARIABLE.search(expression)):
        return expression, ""
    battle = await autocomplete.bot_of(ctx.interaction).journal.load_if_readable(ctx.channel)
    _, hangar = await autocomplete.hangar_of(ctx.interaction, "character", "skill", "ship")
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


NARRATOR = f"{WORD}narrator"
"""No name can be this."""


class Voices(NamedTuple):
    usual: str
    all: list[str]
    anybody: bool = False
    """A GM is not held to the list."""


def _own_name(interaction: discord.Interaction) -> str:
    return display_name(interaction.user) or "?"


async def _last_battle(interaction: discord.Interaction) -> StoredBattle[State] | None:
    return await autocomplete.bot_of(interaction).journal.load_if_readable(interaction.channel_id or 0, ended_too=True)


async def _voices(interaction: discord.Interaction, battle: StoredBattle[State] | None) -> Voices:
    """Whom the caller may speak as. Between battles, the people of the channel's last one still count."""
    user = interaction.user.id
    access, characters = await autocomplete.hangar_of(interaction, "character")
    kept = [item for item in characters if item.owner == user]
    own = [*(item.name for item in kept), _own_name(interaction)]
    fits = len(kept) == 1 and (battle is None or battle.rules.system == kept[0].system)
    usual = own[0] if fits else own[-1]
    narrates = access.gm and (battle is None or battle.ended)
    if narrates:
        own.append(NARRATOR)
    if battle is None:
        return Voices(usual, own, narrates)
    game = game_of(battle.rules)
    if actor_in(battle, user).gm:
        ships = [ship.name for ship in game.ships(battle.state)]
        return Voices(NARRATOR, [NARRATOR, *ships, *game.characters(battle.state), *own], anybody=True)
    aboard = game.characters(battle.state, user)
    return Voices(aboard[0] if aboard else usual, aboard + own, narrates)


def _labelled(interaction: discord.Interaction, voices: Voices) -> list[tuple[str, str]]:
    """By what each is typed as. Of two that are typed alike, such as a player and their character, the first."""
    t = autocomplete.translations_for(interaction)
    choices: dict[str, tuple[str, str]] = {}
    for name in voices.all:
        label = plain(t.name(name))
        choices.setdefault(fold(label), (label, name))
    return list(choices.values())


def _speaker(interaction: discord.Interaction, voices: Voices, typed: str) -> str:
    """A GM gets just the name that they typed, since a stranger's may well begin like a ship's."""
    choices = _labelled(interaction, voices)
    if not voices.anybody:
        return pick(typed, choices, "speaker")
    return next((name for label, name in choices if loosely(label) == loosely(typed)), None) or read_name(typed)


@autocomplete.completer
async def speakers(interaction: discord.Interaction) -> Iterable[Suggestion]:
    voices = await _voices(interaction, await _last_battle(interaction))
    return [label for label, _ in _labelled(interaction, voices)]


class Chat(Cog):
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
            card = chat.result_card(working, rolled.success, line.comment, ctx.t)
            await ctx.reply_privately(Message([card], [[reveal]]))
        else:
            await self._show(ctx, working, rolled.success, line.comment, who=who)

    @control("reveal")
    @with_context
    async def reveal_pressed(self, ctx: Context, verdict: str) -> None:
        success = chat.STORED_VERDICTS.get(verdict)
        working, comment = chat.read_result_card(ctx.card_text, success)
        await self._show(ctx, working, success, comment, revealed=True)
        await ctx.replace(Message([chat.result_card(working, success, comment, ctx.t)]))

    async def _show(
        self, ctx: Context, working: str, success: bool | None, comment: str, *, who: str = "", revealed: bool = False
    ) -> None:
        battle = await self.bot.journal.load_if_readable(ctx.channel)
        shown = ShowRoll(who=who or _roller(ctx, battle), working=working, success=success, comment=comment)
        t = await self.public_translations(ctx, battle)
        card = chat.result_card(working, success, comment, t)
        if revealed or who:
            card.title = t("revealed-roll" if revealed else "note-rolled", who=shown.who)
        await self.post_aside(ctx, battle, Played(as_step(shown, []), [tell(shown)]), Message([card]))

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
        who = _speaker(ctx.interaction, voices, speaker) if speaker else voices.usual
        if text is None:
            await ctx.show(chat.say_form(who, ctx.t, anybody=voices.anybody))
        else:
            await self._say(ctx, last, who, text)

    @control("say")
    @with_context
    async def said_in_form(self, ctx: Context, speaker: str) -> None:
        """If the speaker has gone meanwhile, the text comes back rather than being lost."""
        text = ctx.fields.get("text", "")
        last = await _last_battle(ctx.interaction)
        voices = await _voices(ctx.interaction, last)
        who = next((name for name in voices.all if tag(name) == speaker), None)
        if voices.anybody and "who" in ctx.fields:
            who = _speaker(ctx.interaction, voices, ctx.fields["who"])
        if who is None:
            await ctx.reply_privately(paragraph([ctx.t("speaker-gone"), *map(escape, text.splitlines())], Tone.BAD))
        else:
            await self._say(ctx, last, who, text)

    async def _say(self, ctx: Context, last: StoredBattle[State] | None, who: str, text: str) -> None:
        say = validate(Say, {"who": None if who == NARRATOR else who, "text": text})
        battle = last if last and not last.ended else None
        told = tell(say)
        t = await self.public_translations(ctx, battle)
        had_room = await self.bot.referee.record_line(ctx, as_step(say, []), told)
        card = chat.talk_card(told, t)
        if battle is None and had_room:
            card.footer = t("opens-the-next-story")
        take_back = Button(t("button-unsay"), lasting("unsay", ctx.interaction.id, ctx.user))
        await self.show_aside(ctx, Message([card], [[take_back]]), had_room=had_room)

    @control("unsay")
    @with_context
    async def taken_back(self, ctx: Context, interaction: int, author: int) -> None:
        """The author gets their words back, to mend and say again."""
        if ctx.user != author:
            raise Refusal("not-your-line")
        words = ctx.card_text
        async with self.bot.referee.lock(ctx.channel):
            await self.bot.journal.interlude.take_back(interaction, author)
        t = await self.public_translations(ctx, await self.bot.journal.load_if_readable(ctx.channel))
        await ctx.replace(Message(content=t("line-taken-back")))
        await ctx.reply_privately(paragraph([ctx.t("line-is-gone"), words]))
