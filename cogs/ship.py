"""`/ship`: adding, editing and removing the ships of a battle, in any game."""

from collections.abc import Iterable
from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

from bot.games.game import Game
from bot.games.registry import GAMES, game_of
from bot.hangar.ships import ShipSource, find_ship_source, ship_sources, with_skills
from bot.interactions.context import Context
from bot.play.locked_battle import AnyBattle
from bot.screens import gm, hangar_cards
from bot.ui.cards import Tone, notice
from bot.ui.controls import tag
from bot.ui.markup import escape
from bot.ui.translations import Translations
from bot.ui.viewpoint import Viewpoint
from cogs import autocomplete
from cogs.autocomplete import Labelled, Suggestion
from cogs.wiring import Cog, control, with_battle, with_files
from data.files.columns import heading_key
from data.files.layouts import LAYOUTS
from data.files.ship_lists import read_ship_list
from data.files.validation import given, new_value, validate
from data.lanes import FILES, PLAY
from data.store.battles import StoredBattle
from rules.game import Action, ShipLike, State
from rules.names import visible
from rules.refusal import Refusal


async def _ship_sources(interaction: discord.Interaction, battle: StoredBattle[State]) -> list[ShipSource]:
    access, hangar = await autocomplete.hangar_of(interaction, "ship", "class", "character", "skill")
    reader = autocomplete.translations_for(interaction).language
    return await PLAY.run(ship_sources, game_of(battle.rules), hangar, access, reader, battle.arrangements.language)


def _labelled(known: Iterable[ShipSource], t: Translations) -> list[Labelled]:
    return [(f"{escape(one.name)} · {t(f'origin-{one.origin}')}", one.id) for one in known]


@autocomplete.completer
async def classes(interaction: discord.Interaction) -> Iterable[Suggestion]:
    t = autocomplete.translations_for(interaction)
    battle = await autocomplete.battle_of(interaction)
    return _labelled(await _ship_sources(interaction, battle), t)


def _fields(view: Viewpoint[State], game: Game[State], _: object = None) -> list[Labelled]:
    return [(game.label_of(key, view.t), key) for key in game.editable]


def _field(locked: AnyBattle, typed: str) -> str:
    """By its label, or by any heading that its column can have in a sheet."""
    game = locked.game
    key = LAYOUTS[game.rules.system].keys.get(heading_key(typed), "")
    return key if key in game.editable else autocomplete.meant(typed, _fields(locked.view, game), "field")


def _values(view: Viewpoint[State], game: Game[State], options: app_commands.Namespace) -> Iterable[Suggestion]:
    return autocomplete.words(view.t, game.editable.get(options.field or "", ()))


def _edit(locked: AnyBattle, ship: ShipLike, typed: dict[str, str]) -> Action:
    changes = {key: new_value(getattr(ship, key, None), visible(text)) for key, text in typed.items()}
    return validate(locked.step_classes.edit, {"ship": ship.name, **changes})


def _choices(field: str) -> list[app_commands.Choice[str]]:
    """The values that the games give to a field."""
    values = dict.fromkeys(str(value) for game in GAMES.values() for value in game.editable.get(field, ()))
    return [app_commands.Choice(name=value, value=value) for value in values]


def _side(locked: AnyBattle, typed: str | None) -> str | None:
    return typed and autocomplete.meant(typed, autocomplete.words(locked.ctx.t, locked.game.sides))


class Ships(Cog, commands.GroupCog, group_name="ship"):
    @app_commands.command()
    @app_commands.rename(source="class")
    @app_commands.autocomplete(source=classes, side=autocomplete.sides)
    @app_commands.choices(visibility=_choices("visibility"))
    @with_battle
    async def add(
        self,
        locked: AnyBattle,
        source: str,
        side: str | None = None,
        count: app_commands.Range[int, 1, 9999] = 1,
        name: str | None = None,
        mob: bool | None = None,
        visibility: str | None = None,
        group: str | None = None,
        hex: str | None = None,  # noqa: A002
    ) -> None:
        """A command has one set of options for all games. Each is passed on by name, for the game to take or refuse."""
        known = await _ship_sources(locked.ctx.interaction, locked.battle)
        meant = autocomplete.value_of(source, _labelled(known, locked.ctx.t))
        ship = await PLAY.run(lambda: find_ship_source(meant, known).build())
        placing = given(name=name and visible(name), mob=mob, visibility=visibility, group=group, hex=hex)
        await locked.add_ships([ship], placing | given(side=_side(locked, side), count=count))

    @control("add")
    @with_battle
    async def add_pressed(self, locked: AnyBattle) -> None:
        known = await _ship_sources(locked.ctx.interaction, locked.battle)
        await locked.ctx.show(gm.add_form(locked.game, locked.view, known))

    @control("added")
    @with_battle
    async def added(self, locked: AnyBattle) -> None:
        ctx = locked.ctx
        placing = ctx.fields
        known = {tag(one.id): one for one in await _ship_sources(ctx.interaction, locked.battle)}
        if not known.keys() >= set(ctx.chosen("classes")):
            raise Refusal("choice-gone")
        del placing["classes"]
        ships = await PLAY.run(lambda: [known[chosen].build() for chosen in ctx.chosen("classes")])
        await locked.add_ships(ships, placing)

    @app_commands.command(name="import")
    @app_commands.autocomplete(side=autocomplete.sides)
    @app_commands.choices(visibility=_choices("visibility"))
    @with_files
    async def import_(
        self, ctx: Context, file: discord.Attachment, side: str | None = None, visibility: str | None = None
    ) -> None:
        found = await FILES.run(read_ship_list, await ctx.download(file), file.filename)
        game = GAMES[found.system]
        skills = await self.bot.hangar.items(await self.access(ctx), "skill")
        read = await FILES.run(with_skills, found.ships, skills)
        ships = await FILES.run(lambda: [ship.model_dump(exclude_none=True) for ship in read])
        async with self.lock_battle(ctx, game) as locked:
            await locked.add_ships(ships, given(side=_side(locked, side), visibility=visibility))
        await ctx.reply_privately(await FILES.run(hangar_cards.what_was_read, found, ctx.t, [ctx.t("as-read")]))

    @app_commands.command()
    @app_commands.autocomplete(
        ship=autocomplete.ships, field=autocomplete.in_battle(_fields), value=autocomplete.in_battle(_values)
    )
    @with_battle
    async def edit(self, locked: AnyBattle, ship: str, field: str, value: str) -> None:
        t = locked.ctx.t
        game = locked.game
        key = _field(locked, field)
        offered = autocomplete.words(t, game.editable[key])
        meant = autocomplete.meant(value, offered) if offered else value
        await locked.submit(_edit(locked, game.find_ship(ship, locked.view.state), {key: meant}))

    @app_commands.command()
    @app_commands.autocomplete(ship=autocomplete.ships)
    @with_battle
    async def remove(self, locked: AnyBattle, ship: str) -> None:
        await locked.submit(locked.step_classes.remove(ship=ship))

    @control("sheets")
    @with_battle
    async def choose_ship(self, locked: AnyBattle) -> None:
        picker = gm.ship_picker(locked.game, locked.view)
        await locked.ctx.show(notice(locked.ctx.t("sheets-panel"), Tone.BOARD, *picker))

    @control("ship")
    @with_battle
    async def ship_chosen(self, locked: AnyBattle) -> None:
        await locked.ctx.show(gm.ship_panel(locked.game, int(locked.ctx.value), locked.view))

    @control("edit")
    @with_battle
    async def edit_pressed(self, locked: AnyBattle, key: int) -> None:
        view = locked.view
        game = locked.game
        await locked.ctx.show(gm.edit_form(game, view, game.ship_by_key(key, view.state)))

    @control("edited", "switch")
    @with_battle
    async def edited(self, locked: AnyBattle, key: int) -> None:
        changes = locked.ctx.fields | dict(value.split("=") for value in locked.ctx.values)
        await locked.submit(
            _edit(locked, locked.game.ship_by_key(key, locked.view.state), changes),
            panel=partial(gm.ship_panel, locked.game, key),
        )

    @control("remove")
    @with_battle
    async def remove_pressed(self, locked: AnyBattle, key: int) -> None:
        removal = locked.step_classes.remove(ship=locked.game.ship_by_key(key, locked.view.state).name)
        await locked.submit(removal, panel=partial(gm.gm_panel, locked.game) if locked.actor.gm else None)
