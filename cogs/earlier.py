"""The `battle` option: a channel's earlier battles, and one's own from elsewhere, whose channel may be gone."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime

import discord

from bot.games.registry import game_of
from bot.interactions.context import manages_server
from bot.ui.markup import escape
from bot.ui.translations import Translations
from cogs import suggestions
from cogs.suggestions import Labelled, Suggestion
from data.store.battles import StoredBattle
from data.store.hangar import Access
from data.store.journal import Listed
from rules.game import State
from rules.names import fold
from rules.refusal import Refusal


def _labelled(battle: Listed, interaction: discord.Interaction, t: Translations) -> Labelled:
    when = t("in-progress") if battle.ended is None else f"{datetime.fromtimestamp(battle.ended, UTC):%Y-%m-%d}"
    where = "" if battle.channel == interaction.channel_id else f" · {t('elsewhere')}"
    return f"{escape(battle.name) or t.word(battle.system)} · {when}{where} · #{battle.id}", str(battle.id)


async def _within_reach(interaction: discord.Interaction, battle: int | None = None) -> list[Listed]:
    """The GM role does not reach other people's, which may be from a channel that it cannot see."""
    access = Access(interaction.guild_id or 0, interaction.user.id, gm=manages_server(interaction))
    return await suggestions.bot_of(interaction).journal.within_reach(access, interaction.channel_id or 0, battle)


@suggestions.completer
async def battles(interaction: discord.Interaction) -> Iterable[Suggestion]:
    t = suggestions.translations_for(interaction)
    return [_labelled(battle, interaction, t) for battle in await _within_reach(interaction)]


def _by_name(interaction: discord.Interaction, typed: str, listed: list[Listed]) -> Listed:
    """This channel's come first."""
    t = suggestions.translations_for(interaction)
    by_id = {str(battle.id): battle for battle in listed}
    here = [battle for battle in listed if battle.channel == interaction.channel_id]
    with suppress(Refusal):
        return by_id[suggestions.meant(typed, [_labelled(battle, interaction, t) for battle in here], "battle")]
    return by_id[suggestions.meant(typed, [_labelled(battle, interaction, t) for battle in listed], "battle")]


async def find(interaction: discord.Interaction, typed: str | None) -> tuple[int, int | None]:
    """The channel and the id of a battle, by its number, its label or its name. None stands for the newest here."""
    if not typed:
        return interaction.channel_id or 0, None
    number = re.fullmatch("(?:.* )?#([0-9]{1,18})|([0-9]{1,18})", fold(typed))
    listed = await _within_reach(interaction, int(number[1] or number[2]) if number else None)
    if not listed:
        raise Refusal("no-such-battle" if number else "no-battle")
    battle = listed[0] if number else _by_name(interaction, typed, listed)
    return battle.channel, battle.id


async def load(interaction: discord.Interaction, typed: str | None) -> StoredBattle[State]:
    channel, wanted = await find(interaction, typed)
    return await suggestions.bot_of(interaction).referee.load(channel, ended_too=True, battle_id=wanted)


@suggestions.completer
async def ships(interaction: discord.Interaction) -> Iterable[Suggestion]:
    """Of the battle that the `battle` option names."""
    battle = await load(interaction, interaction.namespace.battle)
    return [ship.name for ship in game_of(battle.rules).ships(suggestions.view_for(interaction, battle).state)]
