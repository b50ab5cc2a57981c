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
from bot.hangar.ship_sources import Blueprint, blueprints, find_blueprint
from bot.interactions.context import Call
from bot.play.locked_battle import Sitting
from bot.play.referee import Panel
from bot.screens import gm
from bot.ui.cards import Tone, notice
from bot.ui.controls import tag
from bot.ui.markup import escape
from bot.ui.viewpoint import Scene
from cogs import suggestions
from cogs.suggestions import Labelled, Suggestion
from cogs.wiring import Cog, answered, control, seated
from data.files.ship_lists import read_ship_list
from data.store.journal import Battle
from rules.game import Action
from rules.names import fold
from rules.refusal import Refusal


async def _blueprints(interaction: discord.Interaction, battle: Battle[Any]) -> list[Blueprint]:
    keeper, hangar = await suggestions.hangar_of(interaction)
    languages = suggestions.text_for(interaction).language, battle.seating.language
    return blueprints(GAMES[battle.rules.system], hangar, keeper, *languages)


@suggestions.completer
async def classes(interaction: discord.Interaction) -> Iterable[Suggestion]:
    t = suggestions.text_for(interaction)
    battle = await suggestions.bot_of(interaction).referee.load(interaction.channel_id or 0)
    known = await _blueprints(interaction, battle)
    return [(f"{escape(one.name)} · {t(f'origin-{one.origin}')}", one.id) for one in known]


def _fields(scene: Scene[Any], game: Game[Any], _: object = None) -> list[Labelled]:
    return [(scene.t.word(key, "edit"), key) for key in game.editable]


def _values(scene: Scene[Any], game: Game[Any], options: app_commands.Namespace) -> Iterable[Suggestion]:
    return suggestions.words(scene.t, game.editable.get(options.field or "", ()))


def _ship(scene: Scene[Any], game: Game[Any], key: int) -> Any:
    for ship in game.ships(scene.state):
        if ship.key == key:
            return ship
    raise Refusal("ship-gone")


def _edit(sitting: Sitting[Any], ship: Any, typed: dict[str, str]) -> Action:
    """For a number, `+3` and `-3` change it by that much, and `=-3` sets it."""
    changes: dict[str, object] = {}
    for key, text in typed.items():
        now, plain = getattr(ship, key, None), fold(text).replace("−", "-")
        if type(now) is not int:
            changes[key] = text
        else:
            changes[key] = now + int(plain) if re.fullmatch("[-+][0-9]{1,4}", plain) else plain.removeprefix("=")
    return sitting.step("edit", ship=ship.name, **changes)


def _side(sitting: Sitting[Any], typed: str | None) -> str | None:
    return typed and suggestions.meant(typed, suggestions.words(sitting.call.t, sitting.game.sides))


def _ship_panel(game: Game[Any], key: int) -> Panel:
    return lambda scene: gm.ship_panel(game, scene, _ship(scene, game, key))


class Ships(Cog, commands.GroupCog, group_name="ship"):
    @app_commands.command()
    @app_commands.rename(blueprint="class")
    @app_commands.autocomplete(blueprint=classes, side=suggestions.sides)
    @seated
    async def add(
        self,
        sitting: Sitting[Any],
        blueprint: str,
        side: str | None = None,
        count: app_commands.Range[int, 1, 9999] = 1,
        name: str | None = None,
        mob: bool | None = None,
        visibility: Literal["open", "hidden", "held"] | None = None,
        group: str | None = None,
        hex: str | None = None,  # noqa: A002
    ) -> None:
        ship = find_blueprint(blueprint, await _blueprints(sitting.call.interaction, sitting.battle)).build()
        placing = {"name": name, "mob": mob, "visibility": visibility, "group": group, "hex": hex}
        await sitting.add_ships([ship], placing | {"side": _side(sitting, side), "count": count})

    @control("add")
    @seated
    async def add_pressed(self, sitting: Sitting[Any]) -> None:
        known = await _blueprints(sitting.call.interaction, sitting.battle)
        await sitting.call.show(gm.add_form(sitting.game, sitting.scene, known))

    @control("added")
    @seated
    async def added(self, sitting: Sitting[Any]) -> None:
        call, placing = sitting.call, sitting.call.fields
        known = {tag(one.id): one for one in await _blueprints(call.interaction, sitting.battle)}
        if not known.keys() >= set(call.chosen("classes")):
            raise Refusal("choice-gone")
        del placing["classes"]
        await sitting.add_ships([known[chosen].build() for chosen in call.chosen("classes")], placing)

    @app_commands.command(name="import")
    @app_commands.autocomplete(side=suggestions.sides)
    @answered
    async def import_(
        self,
        call: Call,
        file: discord.Attachment,
        side: str | None = None,
        visibility: Literal["open", "hidden", "held"] | None = None,
    ) -> None:
        found = await asyncio.to_thread(read_ship_list, await call.download(file), file.filename)
        async with self.sit(call, GAMES[found.system]) as sitting:
            ships = [ship.model_dump(exclude_none=True) for ship in found.ships]
            await sitting.add_ships(ships, {"side": _side(sitting, side), "visibility": visibility})
        if found.ignored_columns:
            await call.tell(notice(call.t("ignored-columns", columns=call.t.join(found.ignored_columns[:20]))))

    @app_commands.command()
    @app_commands.autocomplete(
        ship=suggestions.ships, field=suggestions.in_battle(None, _fields), value=suggestions.in_battle(None, _values)
    )
    @seated
    async def edit(self, sitting: Sitting[Any], ship: str, field: str, value: str) -> None:
        t, game = sitting.call.t, sitting.game
        key = suggestions.meant(field, _fields(sitting.scene, game), "field")
        offered = suggestions.words(t, game.editable[key])
        meant = suggestions.meant(value, offered) if offered else value
        await sitting.play(_edit(sitting, game.find_ship(ship, sitting.scene.state), {key: meant}))

    @app_commands.command()
    @app_commands.autocomplete(ship=suggestions.ships)
    @seated
    async def remove(self, sitting: Sitting[Any], ship: str) -> None:
        await sitting.play(sitting.step("remove", ship=ship))

    @control("sheets")
    @seated
    async def choose_ship(self, sitting: Sitting[Any]) -> None:
        picker = gm.ship_picker(sitting.game, sitting.scene)
        await sitting.call.show(notice(sitting.call.t("sheets-panel"), Tone.BOARD, *picker))

    @control("ship")
    @seated
    async def ship_chosen(self, sitting: Sitting[Any]) -> None:
        await sitting.call.show(_ship_panel(sitting.game, int(sitting.call.values[0]))(sitting.scene))

    @control("edit")
    @seated
    async def edit_pressed(self, sitting: Sitting[Any], key: int) -> None:
        scene, game = sitting.scene, sitting.game
        await sitting.call.show(gm.edit_form(game, scene, _ship(scene, game, key)))

    @control("edited", "switch")
    @seated
    async def edited(self, sitting: Sitting[Any], key: int) -> None:
        changes = sitting.call.fields | dict(value.split("=") for value in sitting.call.values)
        await sitting.play(
            _edit(sitting, _ship(sitting.scene, sitting.game, key), changes), panel=_ship_panel(sitting.game, key)
        )

    @control("remove")
    @seated
    async def remove_pressed(self, sitting: Sitting[Any], key: int) -> None:
        removal = sitting.step("remove", ship=_ship(sitting.scene, sitting.game, key).name)
        await sitting.play(removal, panel=partial(gm.gm_panel, sitting.game))


async def setup(bot: Cannonade) -> None:
    await bot.add_cog(Ships(bot))
