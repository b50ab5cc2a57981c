"""What Star Heroes adds to `/hangar` for players: characters and their skills."""

from collections.abc import Sequence
from typing import Literal

from discord import app_commands

from bot.client import Cannonade
from bot.games.star_heroes.game import STAR_HEROES
from bot.hangar.cards import kept_card
from bot.hangar.characters import bundled_skill, changed, character_item, character_of, crew_of
from bot.interactions.context import Context
from bot.ui.cards import Message
from cogs import suggestions
from cogs.star_heroes.suggestions import skill_lists
from cogs.wiring import Cog, with_context
from data.files.validation import given, validate
from data.lanes import PLAY
from data.store.battles import is_of
from data.store.hangar import Item
from rules.names import named, visible
from rules.refusal import Refusal
from rules.star_heroes.seats import characters
from rules.star_heroes.ships import Character, Modifiers, Skill

SYSTEM = STAR_HEROES.rules.system


class Characters(Cog):
    async def _keep(self, ctx: Context, item: Item, *, replace: bool) -> None:
        await self.bot.hangar.put(await self.access(ctx), [item], replace=replace)
        await ctx.reply_privately(Message(kept_card(item, ctx.t).cards, content=ctx.t("kept", name=item.name)))
        await self.bot.referee.follow_the_hangar(ctx.channel)

    async def _as_played(self, ctx: Context, name: str, hangar: Sequence[Item]) -> Character:
        """One who is kept for the first time starts as their player has them aboard, so that nothing is lost."""
        battle = await self.bot.journal.load_if_readable(ctx.channel, ended_too=True)
        seats = characters(battle.state, ctx.user) if battle and is_of(battle, STAR_HEROES.rules) else []
        here = [member for _, member in seats]
        at_home = await PLAY.run(crew_of, hangar, ctx.user)
        member = named(name, at_home + here if battle and battle.ended else here + at_home)
        return member.character if member else validate(Character, {"name": visible(name)})

    @app_commands.command(extras={"group": "hangar"})
    @app_commands.autocomplete(name=suggestions.kept("character"), skills=skill_lists)
    @with_context
    async def character(
        self,
        ctx: Context,
        name: str,
        intellect: int | None = None,
        dexterity: int | None = None,
        skills: str | None = None,
        intellect_check: str | None = None,
        dexterity_check: str | None = None,
    ) -> None:
        """For a character that is already kept, changes only what is given."""
        hangar = await self.bot.hangar.items(await self.access(ctx), "character", "skill", "ship")
        kept = named(name, (item for item in hangar if item.kind == "character"))
        before = character_of(kept, hangar) if kept else await self._as_played(ctx, name, hangar)
        changes = given(
            intellect=intellect,
            dexterity=dexterity,
            skills=skills,
            intellect_check=intellect_check,
            dexterity_check=dexterity_check,
        )
        character = await PLAY.run(changed, before, changes, hangar, ctx.t.language)
        await self._keep(ctx, character_item(character, ctx.user), replace=kept is not None)

    @app_commands.command(extras={"group": "hangar"})
    @app_commands.autocomplete(name=suggestions.kept("skill"))
    @with_context
    async def skill(
        self,
        ctx: Context,
        name: str,
        target: Literal["own", "ally", "enemy"] | None = None,
        uses: int | None = None,
        attack: int | None = None,
        evasion: int | None = None,
        damage: int | None = None,
        armor: int | None = None,
        initiative: int | None = None,
        duration: int | None = None,
        replace: bool = False,
        unlimited: bool = False,
    ) -> None:
        """For a skill that is already kept or bundled, changes only what is given."""
        if unlimited and uses is not None:
            raise Refusal("uses-or-unlimited")
        access = await self.access(ctx)
        kept = named(name, await self.bot.hangar.items(access, "skill"))
        bundled = bundled_skill(name, ctx.t.language)
        if bundled and not (kept or access.gm):
            raise Refusal("bundled-name", name=name)
        before = Skill.model_validate_json(kept.body) if kept else bundled or Skill(name="-")
        adds = given(attack=attack, evasion=evasion, damage=damage, armor=armor, initiative=initiative)
        effect = validate(Modifiers, (before.effect or Modifiers()).model_dump() | adds | given(duration=duration))
        has_effect = effect != Modifiers(duration=effect.duration)
        if duration and not has_effect:
            raise Refusal("duration-of-nothing")
        values = {"name": kept.name if kept else name, "target": target or before.target}
        limit = {} if unlimited else given(uses=before.uses) | given(uses=uses)
        skill = validate(Skill, {**values, **limit, "effect": effect if has_effect else None})
        await self._keep(ctx, Item("skill", skill.name, SYSTEM, ctx.user, skill.model_dump_json()), replace=replace)


async def setup(bot: Cannonade) -> None:
    await bot.add_cog(Characters(bot))
