"""What the GM does only in Star Heroes: stat blocks, weapons, the briefing, effects, detection, stunts and rulings."""

from functools import partial
from typing import Literal

from discord import app_commands

from bot.games.star_heroes import gm_forms
from bot.games.star_heroes.game import STAR_HEROES
from bot.hangar.characters import NOTHING
from bot.hangar.ships import with_skills
from bot.interactions.context import Context
from bot.play.locked_battle import StarHeroesBattle
from bot.screens.gm import gm_panel, ship_panel
from bot.screens.hangar_cards import unread_lines, what_was_read
from bot.ui.cards import Tone, notice, paragraph
from bot.ui.controls import tag, tagged
from cogs import autocomplete as shared
from cogs.star_heroes import autocomplete
from cogs.wiring import Cog, control, require_admin, with_battle_of, with_context
from data import catalog
from data.files.columns import Unread
from data.files.ship_lists import ShipList
from data.files.specials import read_modifiers
from data.files.stat_block import read_stat_blocks, read_weapons
from data.files.validation import given, validate
from rules.names import fold, named
from rules.refusal import Refusal
from rules.star_heroes.actions import ApplyEffect, Begin, Edit, RuleOnStunt, SetStory, SkipStunts
from rules.star_heroes.ships import Modifiers, Weapon
from rules.star_heroes.state import Rulings

PANEL = partial(gm_panel, STAR_HEROES)


class StarHeroesGm(Cog):
    @app_commands.command(extras={"group": "ship"})
    @control("paste")
    @with_battle_of(STAR_HEROES)
    async def paste(self, locked: StarHeroesBattle) -> None:
        locked.require_gm()
        await locked.ctx.show(gm_forms.paste_form(STAR_HEROES, locked.view))

    @control("pasted")
    @with_battle_of(STAR_HEROES)
    async def pasted(self, locked: StarHeroesBattle) -> None:
        """A lone ship's panel shows all that was read."""
        ctx = locked.ctx
        placing = ctx.fields
        unread: list[Unread] = []
        found = ShipList(
            STAR_HEROES.rules.system, read_stat_blocks(placing.pop("text", ""), unread.append), unread=unread
        )
        skills = await self.bot.hangar.items(await self.access(ctx), "skill")
        ships = [ship.model_dump(exclude_none=True) for ship in with_skills(found.ships, skills)]
        await locked.add_ships(ships, placing, lambda view: ship_panel(STAR_HEROES, view.state.ships[-1].key, view))
        if unread or len(ships) > 1:
            await ctx.reply_privately(what_was_read(found, ctx.t, [ctx.t("as-read")]))

    @control("weapons")
    @with_battle_of(STAR_HEROES)
    async def weapons_pressed(self, locked: StarHeroesBattle, key: int) -> None:
        await locked.ctx.show(gm_forms.weapons_form(locked.view, locked.view.state.by_key(key)))

    @control("rearmed")
    @with_battle_of(STAR_HEROES)
    async def rearmed(self, locked: StarHeroesBattle, key: int) -> None:
        unread: list[Unread] = []
        weapons = read_weapons(locked.ctx.fields.get("text", ""), unread.append)
        await locked.submit(Edit(ship=locked.view.state.by_key(key).name, weapons=weapons), panel=PANEL)
        if unread:
            await locked.ctx.reply_privately(paragraph(unread_lines(unread, locked.ctx.t), Tone.ROUND))

    @control("special")
    @with_battle_of(STAR_HEROES)
    async def special_pressed(self, locked: StarHeroesBattle, key: int) -> None:
        await locked.ctx.show(gm_forms.special_form(locked.view, locked.view.state.by_key(key)))

    @control("made-special")
    @with_battle_of(STAR_HEROES)
    async def made_special(self, locked: StarHeroesBattle, key: int) -> None:
        ship = locked.view.state.by_key(key)
        fields = locked.ctx.fields
        weapon = tagged(ship.weapons, fields.pop("weapon", ""))
        if not fields:
            raise Refusal("nothing-entered")
        values = weapon.model_dump() | fields
        if effect := fields.get("effect"):
            values["effect"] = read_modifiers(effect)
            if values["effect"] is None and fold(effect) not in NOTHING:
                raise Refusal("bad-effect", text=effect[:60])
        weapons = [validate(Weapon, values) if other is weapon else other for other in ship.weapons]
        await locked.submit(Edit(ship=ship.name, weapons=weapons), panel=partial(ship_panel, STAR_HEROES, key))

    @control("story")
    @with_battle_of(STAR_HEROES)
    async def story_pressed(self, locked: StarHeroesBattle) -> None:
        locked.require_gm()
        await locked.ctx.show(gm_forms.story_form(locked.view))

    @control("story-set")
    @with_battle_of(STAR_HEROES)
    async def story_set(self, locked: StarHeroesBattle) -> None:
        ctx = locked.ctx
        reward = locked.view.state.reward
        story = validate(SetStory, ({"reward": reward} if isinstance(reward, dict) else {}) | ctx.fields)
        await locked.submit(story, panel=PANEL)
        saved = await self.bot.hangar.items(await self.access(ctx), "encounter")
        if story.next and story.next not in catalog.scenario_ids() and not named(story.next, saved):
            await ctx.reply_privately(notice(ctx.t("next-is-not-saved", name=story.next), Tone.ROUND))

    @app_commands.command(extras={"group": "ship"})
    @app_commands.autocomplete(ship=shared.ships, name=autocomplete.effects)
    @with_battle_of(STAR_HEROES)
    async def effect(
        self,
        locked: StarHeroesBattle,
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
        adds = Modifiers(
            attack=attack, evasion=evasion, damage=damage, armor=armor, initiative=initiative, duration=duration
        )
        if remove and adds != Modifiers():
            raise Refusal("lift-or-apply")
        await locked.submit(ApplyEffect(ship=ship, name=name, adds=None if remove else adds))

    @control("effect")
    @with_battle_of(STAR_HEROES)
    async def effect_pressed(self, locked: StarHeroesBattle, key: int) -> None:
        await locked.ctx.show(gm_forms.effect_form(locked.view, locked.view.state.by_key(key)))

    @control("affected")
    @with_battle_of(STAR_HEROES)
    async def affected(self, locked: StarHeroesBattle, key: int) -> None:
        ctx = locked.ctx
        fields = ctx.fields
        ship = locked.view.state.by_key(key)
        stats = ctx.chosen("stats")
        amount = fields.get("amount", "")
        if stats and not amount:
            raise Refusal("no-amount")
        if fold(amount).strip("+-−0") and not stats:
            raise Refusal("amount-of-nothing", amount=amount)
        adds = dict.fromkeys(stats, amount)
        adds["duration"] = fields.get("duration", "0")
        effect = validate(ApplyEffect, given(ship=ship.name, name=fields.get("name"), adds=adds))
        await locked.submit(effect, panel=PANEL)

    @app_commands.command(extras={"group": "gm"})
    @app_commands.autocomplete(scout=autocomplete.scouts, enemy_scout=autocomplete.scouts)
    @with_battle_of(STAR_HEROES)
    async def detection(
        self,
        locked: StarHeroesBattle,
        winner: Literal["heroes", "enemies", "none"] | None = None,
        scout: str | None = None,
        enemy_scout: str | None = None,
        dice: str | None = None,
    ) -> None:
        scouts = [name for name in (scout, enemy_scout) if name]
        await locked.submit(Begin(detection=winner, scouts=scouts), dice=dice)

    @control("detection")
    @with_battle_of(STAR_HEROES)
    async def detection_pressed(self, locked: StarHeroesBattle) -> None:
        await locked.ctx.show(gm_forms.detection_panel(locked.view))

    @control("detected")
    @with_battle_of(STAR_HEROES)
    async def detected(self, locked: StarHeroesBattle) -> None:
        await locked.submit(validate(Begin, {"detection": locked.ctx.value}))

    @app_commands.command(extras={"group": "gm"})
    @with_battle_of(STAR_HEROES)
    async def verdict(self, locked: StarHeroesBattle, success: bool, say: str = "") -> None:
        await locked.submit(RuleOnStunt(success=success, say=say))

    @control("stunt-works", "stunt-fails")
    @with_battle_of(STAR_HEROES)
    async def verdict_pressed(self, locked: StarHeroesBattle, success: int, stunt: str = "") -> None:
        if stunt and stunt not in map(tag, locked.view.state.stunts[:1]):
            raise Refusal("stunt-was-ruled-on")
        await locked.submit(RuleOnStunt(success=bool(success)))

    @control("skip-stunts")
    @with_battle_of(STAR_HEROES)
    async def skip_pressed(self, locked: StarHeroesBattle) -> None:
        await locked.submit(SkipStunts())

    @app_commands.command(extras={"group": "server"})
    @with_context
    async def rulings(
        self,
        ctx: Context,
        check: str | None = None,
        fumble: Literal["all_ones", "any_one", "ones_over_sixes"] | None = None,
        detection_bonus: Literal["battle", "first_strike"] | None = None,
    ) -> None:
        require_admin(ctx)
        changes = given(check=check or None, fumble=fumble, detection_bonus=detection_bonus)
        async with self.bot.servers.changing(ctx.guild) as settings:
            defaults = settings.defaults.setdefault(STAR_HEROES.rules.system, {})
            rulings = validate(Rulings, defaults.get("rulings", {}) | changes)
            defaults["rulings"] = rulings.model_dump()
        await ctx.reply_privately(
            notice(f"{ctx.t('note-rulings', **rulings.model_dump())}\n{ctx.t('for-new-battles')}", Tone.GOOD)
        )
