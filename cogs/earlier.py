"""The `battle` option, which reaches a channel's earlier battles."""

import re
from collections.abc import Iterable
from datetime import UTC, datetime

import discord

from bot.games.registry import game_of
from bot.ui.markup import escape
from bot.ui.translations import Translations
from cogs import suggestions
from cogs.suggestions import Labelled, Suggestion
from data.store.journal import Listed
from rules.names import fold
from rules.refusal import Refusal


def _labelled(battle: Listed, t: Translations) -> Labelled:
    when = t("in-progress") if battle.ended is None else f"{datetime.fromtimestamp(battle.ended, UTC):%Y-%m-%d}"
    return f"{escape(battle.name) or t.word(battle.system)} · {when} · #{battle.id}", str(battle.id)


async def _of_channel(interaction: discord.Interaction) -> list[Listed]:
    return await suggestions.bot_of(interaction).journal.of_channel(interaction.channel_id or 0)


@suggestions.completer
async def battles(interaction: discord.Interaction) -> Iterable[Suggestion]:
    t = suggestions.translations_for(interaction)
    return [_labelled(battle, t) for battle in await _of_channel(interaction)]


async def battle_id(interaction: discord.Interaction, typed: str | None) -> int | None:
    """By its number, its label or its name. None stands for the newest."""
    if not typed:
        return None
    if number := re.fullmatch("(?:.* )?#([0-9]{1,18})|([0-9]{1,18})", fold(typed)):
        return int(number[1] or number[2])
    listed = await _of_channel(interaction)
    if not listed:
        raise Refusal("no-battle")
    t = suggestions.translations_for(interaction)
    return int(suggestions.meant(typed, [_labelled(battle, t) for battle in listed], "battle"))


@suggestions.completer
async def ships(interaction: discord.Interaction) -> Iterable[Suggestion]:
    """Of the battle that the `battle` option names."""
    wanted = await battle_id(interaction, interaction.namespace.battle)
    referee = suggestions.bot_of(interaction).referee
    battle = await referee.load(interaction.channel_id or 0, ended_too=True, battle_id=wanted)
    return [ship.name for ship in game_of(battle.rules).ships(suggestions.view_for(interaction, battle).state)]
