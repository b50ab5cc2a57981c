"""`/ship`: adding, editing and removing the ships of a battle, in any game."""

import asyncio
import re
from collections.abc import Iterable
from functools import partial
from typing import Any, Literal

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Cannonade
from bot.games.game import Game
from bot.games.registry import GAMES
from bot.hangar.ship_sources import ShipSource, find_ship_source, ship_sources
from bot.interactions.context import Context
from bot.play.locked_battle import LockedBattle
from bot.play.referee import Panel
from bot.screens import gm
from bot.ui.cards import Tone, notice
from bot.ui.controls import tag
from bot.ui.markup import escape
from bot.ui.viewpoint import Viewpoint
from cogs import suggestions
from cogs.suggestions import Labelled, Suggestion
from cogs.wiring import Cog, control, with_battle, with_context
from data.files.ship_lists import read_ship_list
from data.store.journal import StoredBattle
from rules.game import Action
from rules.names import fold
from rules.refusal import Refusal


async def _ship_sources(interaction: discord.Interaction, battle: StoredBattle[Any]) -> list[ShipSource]:
    access, hangar = await suggestions.hangar_of(interaction)
    languages = suggestions.translations_for(interaction).language, battle.arrangements.language
    return ship_sources(GAMES[battle.rules.system], hangar, access, *languages)


@suggestions.completer
async def classes(interaction: discord.Interaction) -> Iterable[Suggestion]:
    t = suggestions.translations_for(interaction)
    battle = await suggestions.bot_of(interaction).referee.load(interaction.channel_id or 0)
    known = await _ship_sources(interaction, battle)
    return [(f"{escape(one.name)} · {t(f'origin-{one.origin}')}", one.id) for one in known]


def _fields(view: Viewpoint[Any], game: Game[Any], _: object = None) -> list[Labelled]:
    return [(view.t.word(key, "edit"), key) for key in game.editable]


def _values(view: Viewpoint[Any], game: Game[Any], options: app_commands.Namespace) -> Iterable[Suggestion]:
    return suggestions.words(view.t, game.editable.get(options.field or "", ()))


def _ship(view: Viewpoint[Any], game: Game[Any], key: int) -> Any:
    for ship in game.ships(view.state):
        if ship.key == key:
            return ship
    raise Refusal("ship-gone")


def _edit(locked: LockedBattle[Any], ship: Any, typed: dict[str, str]) -> Action:
    """For a number, `+3` and `-3` change it by that much, and `=-3` sets it."""
    changes: dict[str, object] = {}
    for key, text in typed.items():
        now, plain = getattr(ship, key, None), fold(text).replace("−", "-")
        if type(now) is not int:
            changes[key] = text
        else:
            changes[key] = now + int(plain) if re.fullmatch("[-+][0-9]{1,4}", plain) else plain.removeprefix("=")
    return locked.step("edit", ship=ship.name, **changes)


def _side(locked: LockedBattle[Any], typed: str | None) -> str | None:
    return typed and suggestions.meant(typed, suggestions.words(locked.ctx.t, locked.game.sides))


def _ship_panel(game: Game[Any], key: int) -> Panel:
    return lambda view: gm.ship_panel(game, view, _ship(view, game, key))


class Ships(Cog, commands.GroupCog, group_name="ship"):
    @app_commands.command()
    @app_commands.rename(source="class")
    @app_commands.autocomplete(source=classes, side=suggestions.sides)
    @with_battle
    async def add(
        self,
        locked: LockedBattle[Any],
        source: str,
        side: str | None = None,
        count: app_commands.Range[int, 1, 9999] = 1,
        name: str | None = None,
        mob: bool | None = None,
        visibility: Literal["open", "hidden", "held"] | None = None,
        group: str | None = None,
        hex: str | None = None,  # noqa: A002
    ) -> None:
        ship = find_ship_source(source, await _ship_sources(locked.ctx.interaction, locked.battle)).build()
        placing = {"name": name, "mob": mob, "visibility": visibility, "group": group, "hex": hex}
        await locked.add_ships([ship], placing | {"side": _side(locked, side), "count": count})

    @control("add")
    @with_battle
    async def add_pressed(self, locked: LockedBattle[Any]) -> None:
        known = await _ship_sources(locked.ctx.interaction, locked.battle)
        await locked.ctx.show(gm.add_form(locked.game, locked.view, known))

    @control("added")
    @with_battle
    async def added(self, locked: LockedBattle[Any]) -> None:
        ctx, placing = locked.ctx, locked.ctx.fields
        known = {tag(one.id): one for one in await _ship_sources(ctx.interaction, locked.battle)}
        if not known.keys() >= set(ctx.chosen("classes")):
            raise Refusal("choice-gone")
        del placing["classes"]
        await locked.add_ships([known[chosen].build() for chosen in ctx.chosen("classes")], placing)

    @app_commands.command(name="import")
    @app_commands.autocomplete(side=suggestions.sides)
    @with_context
    async def import_(
        self,
        ctx: Context,
        file: discord.Attachment,
        side: str | None = None,
        visibility: Literal["open", "hidden", "held"] | None = None,
    ) -> None:
        found = await asyncio.to_thread(read_ship_list, await ctx.download(file), file.filename)
        async with self.lock_battle(ctx, GAMES[found.system]) as locked:
            ships = [ship.model_dump(exclude_none=True) for ship in found.ships]
            await locked.add_ships(ships, {"side": _side(locked, side), "visibility": visibility})
        if found.ignored_columns:
            await ctx.reply_privately(notice(ctx.t("ignored-columns", columns=ctx.t.join(found.ignored_columns[:20]))))

    @app_commands.command()
    @app_commands.autocomplete(
        ship=suggestions.ships, field=suggestions.in_battle(None, _fields), value=suggestions.in_battle(None, _values)
    )
    @with_battle
    async def edit(self, locked: LockedBattle[Any], ship: str, field: str, value: str) -> None:
        t, game = locked.ctx.t, locked.game
        key = suggestions.meant(field, _fields(locked.view, game), "field")
        offered = suggestions.words(t, game.editable[key])
        meant = suggestions.meant(value, offered) if offered else value
        await locked.submit(_edit(locked, game.find_ship(ship, locked.view.state), {key: meant}))

    @app_commands.command()
    @app_commands.autocomplete(ship=suggestions.ships)
    @with_battle
    async def remove(self, locked: LockedBattle[Any], ship: str) -> None:
        await locked.submit(locked.step("remove", ship=ship))

    @control("sheets")
    @with_battle
    async def choose_ship(self, locked: LockedBattle[Any]) -> None:
        picker = gm.ship_picker(locked.game, locked.view)
        await locked.ctx.show(notice(locked.ctx.t("sheets-panel"), Tone.BOARD, *picker))

    @control("ship")
    @with_battle
    async def ship_chosen(self, locked: LockedBattle[Any]) -> None:
        await locked.ctx.show(_ship_panel(locked.game, int(locked.ctx.values[0]))(locked.view))

    @control("edit")
    @with_battle
    async def edit_pressed(self, locked: LockedBattle[Any], key: int) -> None:
        view, game = locked.view, locked.game
        await locked.ctx.show(gm.edit_form(game, view, _ship(view, game, key)))

    @control("edited", "switch")
    @with_battle
    async def edited(self, locked: LockedBattle[Any], key: int) -> None:
        changes = locked.ctx.fields | dict(value.split("=") for value in locked.ctx.values)
        await locked.submit(
            _edit(locked, _ship(locked.view, locked.game, key), changes), panel=_ship_panel(locked.game, key)
        )

    @control("remove")
    @with_battle
    async def remove_pressed(self, locked: LockedBattle[Any], key: int) -> None:
        removal = locked.step("remove", ship=_ship(locked.view, locked.game, key).name)
        await locked.submit(removal, panel=partial(gm.gm_panel, locked.game))


async def setup(bot: Cannonade) -> None:
    await bot.add_cog(Ships(bot))
