"""Autocomplete. Like every card, it is built only from what the asker may see."""

import re
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from contextlib import suppress
from datetime import UTC, datetime
from itertools import islice
from typing import Any, TypeVar, cast

import discord
from discord.app_commands import Choice, Namespace

from bot.app.client import Cannonade
from bot.games.game import Game
from bot.games.registry import game_of
from bot.hangar.items import access_of, qualified
from bot.interactions.context import manages_server
from bot.interactions.render import label
from bot.ui.cards import MOST_OPTIONS
from bot.ui.markup import escape, plain
from bot.ui.translations import Translations, language_of, translations_in
from bot.ui.viewpoint import Viewpoint, actor_in, viewpoint_of
from data import lanes
from data.files.encoding import require_whole_characters
from data.files.validation import MEANINGS
from data.store.battles import StoredBattle, is_of
from data.store.hangar import Access, Item, Kind
from data.store.journal import Listed
from rules.game import S, State
from rules.names import fold, loosely, pick, split_list
from rules.refusal import Refusal

Value = TypeVar("Value", bound=str)
Labelled = tuple[str, str]
"""A label in Markup, and the value that it stands for."""
Suggestion = str | Labelled
Completer = Callable[[discord.Interaction, str], Coroutine[Any, Any, list[Choice[str]]]]


def bot_of(interaction: discord.Interaction) -> Cannonade:
    return cast("Cannonade", interaction.client)


def translations_for(interaction: discord.Interaction) -> Translations:
    return translations_in(language_of(interaction.locale.value))


def completer(suggest: Callable[[discord.Interaction], Awaitable[Iterable[Suggestion]]]) -> Completer:
    async def complete(interaction: discord.Interaction, current: str) -> list[Choice[str]]:
        lanes.member.set(interaction.user.id)
        try:
            require_whole_characters(current)
            pairs = [(escape(one), one) if isinstance(one, str) else one for one in await suggest(interaction)]
        except Refusal:
            return []
        typed = loosely(current)
        choices = (Choice(name=label(shown), value=value) for shown, value in dict.fromkeys(pairs) if len(value) <= 100)
        return list(islice((one for one in choices if typed in loosely(f"{one.name} {one.value}")), MOST_OPTIONS))

    return complete


async def battle_of(interaction: discord.Interaction) -> StoredBattle[State]:
    return await bot_of(interaction).referee.load(interaction.channel_id or 0)


def view_for(interaction: discord.Interaction, battle: StoredBattle[S]) -> Viewpoint[S]:
    return viewpoint_of(battle, actor_in(battle, interaction.user.id), translations_for(interaction))


async def view_of(interaction: discord.Interaction, game: Game[S]) -> Viewpoint[S] | None:
    """This channel's battle, if it is of this game."""
    battle = await battle_of(interaction)
    return view_for(interaction, battle) if is_of(battle, game.rules) else None


def in_battle(suggest: Callable[[Viewpoint[State], Game[State], Namespace], Iterable[Suggestion]]) -> Completer:
    async def from_the_battle(interaction: discord.Interaction) -> Iterable[Suggestion]:
        battle = await battle_of(interaction)
        return suggest(view_for(interaction, battle), game_of(battle.rules), interaction.namespace)

    return completer(from_the_battle)


def in_battle_of(game: Game[S], suggest: Callable[[Viewpoint[S], Namespace], Iterable[Suggestion]]) -> Completer:
    async def from_the_battle(interaction: discord.Interaction) -> Iterable[Suggestion]:
        view = await view_of(interaction, game)
        return await lanes.PLAY.run(suggest, view, interaction.namespace) if view else []

    return completer(from_the_battle)


async def hangar_of(interaction: discord.Interaction, *kinds: Kind) -> tuple[Access, list[Item]]:
    bot = bot_of(interaction)
    access = await access_of(interaction, bot.servers)
    return access, await bot.hangar.items(access, *kinds)


def with_kinds(items: Iterable[Item], t: Translations) -> list[Labelled]:
    return [(f"{escape(item.name)} · {t(f'kind-{item.kind}')}", qualified(item)) for item in items]


def kept(*kinds: Kind) -> Completer:
    """Of one kind by name; otherwise each says which kind it is."""

    async def from_the_hangar(interaction: discord.Interaction) -> Iterable[Suggestion]:
        t = translations_for(interaction)
        _, items = await hangar_of(interaction, *kinds)
        return [item.name for item in items] if len(kinds) == 1 else with_kinds(items, t)

    return completer(from_the_hangar)


def value_of(typed: str, offered: Iterable[Labelled]) -> str:
    """After a paste or a change of channel, Discord sends a suggestion's label in place of its value."""
    wanted = fold(typed)
    if "·" not in wanted:
        return typed
    return next((value for shown, value in offered if fold(label(shown)) == wanted), typed)


def meant(typed: str, offered: Iterable[tuple[str, Value]], kind: str = "choice") -> Value:
    """The value of a suggestion whose label or value was typed, and not picked. A refusal lists the labels."""
    choices = [(name, value) for shown, value in offered for name in (plain(shown), value)]
    names = {fold(name) for name, _ in choices}
    synonym = MEANINGS.get(fold(typed), "")
    return pick(synonym if synonym in names and fold(typed) not in names else typed, choices, kind)


def continuing(typed: str | None, names: Iterable[str]) -> list[Suggestion]:
    """For an option that takes a list: what has been typed up to the last comma, and each name after it."""
    start = re.sub("[^,，、]*$", "", (typed or "")[:200])
    space = " " if (typed or "").startswith(" ", len(start)) else ""
    return [f"{start}{space}{name}" for name in names if name not in split_list(start)]


def words(t: Translations, values: Iterable[object]) -> list[Labelled]:
    return [(t.word(value), str(value).lower()) for value in values]


ships = in_battle(lambda view, game, _: [ship.name for ship in game.ships(view.state)])
sides = in_battle(lambda view, game, _: words(view.t, game.sides))


def _labelled_battle(battle: Listed, interaction: discord.Interaction, t: Translations) -> Labelled:
    when = t("in-progress") if battle.ended is None else f"{datetime.fromtimestamp(battle.ended, UTC):%Y-%m-%d}"
    where = "" if battle.channel == interaction.channel_id else f" · {t('elsewhere')}"
    return f"{escape(battle.name) or t.word(battle.system)} · {when}{where} · #{battle.id}", str(battle.id)


async def _within_reach(
    interaction: discord.Interaction, battle: int | None = None, ship: int | None = None
) -> list[Listed]:
    """The GM role does not reach other people's, which may be from a channel that it cannot see."""
    access = Access(interaction.guild_id or 0, interaction.user.id, gm=manages_server(interaction))
    return await bot_of(interaction).journal.within_reach(access, interaction.channel_id or 0, battle, ship)


async def battles_of_ship(interaction: discord.Interaction, ship: int) -> list[Listed]:
    """Those of a campaign ship that the asker may read, the oldest first."""
    listed = await _within_reach(interaction, ship=ship)
    return sorted(listed, key=lambda battle: (battle.ended is None, battle.ended or 0, battle.id))


@completer
async def battles(interaction: discord.Interaction) -> Iterable[Suggestion]:
    """This channel's, and one's own from elsewhere, whose channel may be gone."""
    t = translations_for(interaction)
    return [_labelled_battle(battle, interaction, t) for battle in await _within_reach(interaction)]


def _by_name(interaction: discord.Interaction, typed: str, listed: list[Listed]) -> Listed:
    """This channel's come first."""
    t = translations_for(interaction)
    by_id = {str(battle.id): battle for battle in listed}
    here = [battle for battle in listed if battle.channel == interaction.channel_id]
    with suppress(Refusal):
        return by_id[meant(typed, [_labelled_battle(battle, interaction, t) for battle in here], "battle")]
    return by_id[meant(typed, [_labelled_battle(battle, interaction, t) for battle in listed], "battle")]


async def find_battle(interaction: discord.Interaction, typed: str | None) -> tuple[int, int | None]:
    """The channel and the id of a battle, by its number, its label or its name. None stands for the newest here."""
    if not typed:
        return interaction.channel_id or 0, None
    number = re.fullmatch("(?:.* )?#([0-9]{1,18})|([0-9]{1,18})", fold(typed))
    listed = await _within_reach(interaction, int(number[1] or number[2]) if number else None)
    if not listed:
        raise Refusal("no-such-battle" if number else "no-battle")
    battle = listed[0] if number else _by_name(interaction, typed, listed)
    return battle.channel, battle.id


async def load_battle(interaction: discord.Interaction, typed: str | None) -> StoredBattle[State]:
    channel, wanted = await find_battle(interaction, typed)
    return await bot_of(interaction).referee.load(channel, ended_too=True, battle_id=wanted)


@completer
async def ships_of_named_battle(interaction: discord.Interaction) -> Iterable[Suggestion]:
    """Of the battle that the `battle` option names."""
    battle = await load_battle(interaction, interaction.namespace.battle)
    return [ship.name for ship in game_of(battle.rules).ships(view_for(interaction, battle).state)]
