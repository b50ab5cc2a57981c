"""What the GM does only in Star Heroes: stat blocks, effects, detection, stunts, and the server's rulings."""

from functools import partial
from typing import Literal

from discord import app_commands

from bot.client import Cannonade
from bot.games.star_heroes import gm_forms
from bot.games.star_heroes.game import STAR_HEROES
from bot.interactions.context import Call
from bot.play.locked_battle import Sitting
from bot.screens.gm import gm_panel, ship_panel
from bot.ui.cards import Tone, notice
from cogs import suggestions as shared
from cogs.star_heroes import suggestions
from cogs.wiring import Cog, answered, control, require_admin, seated_at
from data.files.stat_block import read_stat_blocks, read_weapons
from data.files.validation import validate
from rules.star_heroes.actions import Edit, RuleOnStunt
from rules.star_heroes.state import Battle, Rulings

PANEL = partial(gm_panel, STAR_HEROES)


class StarHeroesGm(Cog):
    @app_commands.command(extras={"group": "ship"})
    @seated_at(STAR_HEROES)
    async def paste(self, sitting: Sitting[Battle]) -> None:
        sitting.require_gm()
        await sitting.call.show(gm_forms.paste_form(STAR_HEROES, sitting.scene))

    @control("paste")
    @seated_at(STAR_HEROES)
    async def paste_pressed(self, sitting: Sitting[Battle]) -> None:
        await sitting.call.show(gm_forms.paste_form(STAR_HEROES, sitting.scene))

    @control("pasted")
    @seated_at(STAR_HEROES)
    async def pasted(self, sitting: Sitting[Battle]) -> None:
        placing = sitting.call.fields
        ships = [ship.model_dump(exclude_none=True) for ship in read_stat_blocks(placing.pop("text", ""))]
        await sitting.add_ships(ships, placing, lambda scene: ship_panel(STAR_HEROES, scene, scene.state.ships[-1]))

    @control("weapons")
    @seated_at(STAR_HEROES)
    async def weapons_pressed(self, sitting: Sitting[Battle], key: int) -> None:
        await sitting.call.show(gm_forms.weapons_form(sitting.scene, sitting.scene.state.by_key(key)))

    @control("rearmed")
    @seated_at(STAR_HEROES)
    async def rearmed(self, sitting: Sitting[Battle], key: int) -> None:
        weapons = read_weapons(sitting.call.fields.get("text", ""))
        await sitting.play(Edit(ship=sitting.scene.state.by_key(key).name, weapons=weapons), panel=PANEL)

    @app_commands.command(extras={"group": "ship"})
    @app_commands.autocomplete(ship=shared.ships, name=suggestions.effects)
    @seated_at(STAR_HEROES)
    async def effect(
        self,
        sitting: Sitting[Battle],
        ship: str,
        name: str,
        attack: int = 0,
        evasion: int = 0,
        damage: int = 0,
        armor: int = 0,
        initiative: int = 0,
        duration: int = 0,
        remove: bool = False,
    ) -> None:
        adds = {"attack": attack, "evasion": evasion, "damage": damage, "armor": armor, "initiative": initiative}
        await sitting.play(
            sitting.step("effect", ship=ship, name=name, adds=None if remove else adds | {"duration": duration})
        )

    @control("effect")
    @seated_at(STAR_HEROES)
    async def effect_pressed(self, sitting: Sitting[Battle], key: int) -> None:
        await sitting.call.show(gm_forms.effect_form(sitting.scene, sitting.scene.state.by_key(key)))

    @control("affected")
    @seated_at(STAR_HEROES)
    async def affected(self, sitting: Sitting[Battle], key: int) -> None:
        call, fields, ship = sitting.call, sitting.call.fields, sitting.scene.state.by_key(key)
        adds = dict.fromkeys(call.chosen("stats"), fields.get("amount", "0")) | {
            "duration": fields.get("duration", "0")
        }
        await sitting.play(sitting.step("effect", ship=ship.name, name=fields.get("name"), adds=adds), panel=PANEL)

    @app_commands.command(extras={"group": "gm"})
    @app_commands.autocomplete(scout=suggestions.scouts, enemy_scout=suggestions.scouts)
    @seated_at(STAR_HEROES)
    async def detection(
        self,
        sitting: Sitting[Battle],
        winner: Literal["heroes", "enemies", "none"] | None = None,
        scout: str | None = None,
        enemy_scout: str | None = None,
        dice: str | None = None,
    ) -> None:
        scouts = [name for name in (scout, enemy_scout) if name]
        await sitting.play(sitting.step("begin", detection=winner, scouts=scouts), dice=dice)

    @control("detection")
    @seated_at(STAR_HEROES)
    async def detection_pressed(self, sitting: Sitting[Battle]) -> None:
        await sitting.call.show(gm_forms.detection_panel(sitting.scene))

    @control("detected")
    @seated_at(STAR_HEROES)
    async def detected(self, sitting: Sitting[Battle]) -> None:
        await sitting.play(sitting.step("begin", detection=sitting.call.values[0]))

    @app_commands.command(extras={"group": "gm"})
    @seated_at(STAR_HEROES)
    async def verdict(self, sitting: Sitting[Battle], success: bool, say: str | None = None) -> None:
        await sitting.play(sitting.step("verdict", success=success, say=say))

    @control("stunt-works", "stunt-fails")
    @seated_at(STAR_HEROES)
    async def verdict_pressed(self, sitting: Sitting[Battle], success: int) -> None:
        await sitting.play(RuleOnStunt(success=bool(success)))

    @app_commands.command(extras={"group": "server"})
    @answered
    async def rulings(
        self,
        call: Call,
        check: str | None = None,
        fumble: Literal["all_ones", "any_one", "ones_over_sixes"] | None = None,
        detection_bonus: Literal["battle", "first_strike"] | None = None,
    ) -> None:
        require_admin(call)
        given = {"check": check, "fumble": fumble, "detection_bonus": detection_bonus}
        async with self.bot.servers.changing(call.guild) as settings:
            defaults = settings.defaults.setdefault(STAR_HEROES.rules.system, {})
            rulings = validate(
                Rulings, defaults.get("rulings", {}) | {key: value for key, value in given.items() if value}
            )
            defaults["rulings"] = rulings.model_dump()
        await call.tell(
            notice(f"{call.t('note-rulings', **rulings.model_dump())}\n{call.t('for-new-battles')}", Tone.GOOD)
        )


async def setup(bot: Cannonade) -> None:
    await bot.add_cog(StarHeroesGm(bot))
