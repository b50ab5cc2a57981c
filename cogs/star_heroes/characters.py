"""What Star Heroes adds to `/hangar` for players: characters and their skills."""

from collections.abc import Sequence
from typing import Literal

from discord import app_commands

from bot.client import Cannonade
from bot.games.star_heroes.game import STAR_HEROES
from bot.games.star_heroes.kept import changed, character_item, character_of
from bot.interactions.context import Context
from bot.ui.cards import Message
from cogs import suggestions
from cogs.star_heroes.people import aboard_campaign_ships
from cogs.star_heroes.suggestions import skill_lists
from cogs.wiring import Cog, with_context
from data.files.validation import given, validate
from data.lanes import PLAY
from data.store.battles import is_of
from data.store.hangar import Item
from rules.names import named, visible
from rules.star_heroes.seats import characters
from rules.star_heroes.ships import Character, Skill

SYSTEM = STAR_HEROES.rules.system


class Characters(Cog):
    async def _keep(self, ctx: Context, item: Item, *, replace: bool) -> None:
        await self.bot.hangar.put(await self.access(ctx), [item], replace=replace)
        await ctx.reply_privately(
            Message(STAR_HEROES.kept_card(item, ctx.t).cards, content=ctx.t("kept", name=item.name))
        )
        await self.bot.referee.follow_the_hangar(ctx.channel)

    async def _as_played(self, ctx: Context, name: str, hangar: Sequence[Item]) -> Character:
        """One who is kept for the first time starts as their player has them aboard, so that nothing is lost."""
        battle = await self.bot.journal.load_if_readable(ctx.channel, ended_too=True)
        seats = characters(battle.state, ctx.user) if battle and is_of(battle, STAR_HEROES.rules) else []
        here = [member for _, member in seats]
        at_home = await PLAY.run(aboard_campaign_ships, hangar, ctx.user)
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
        target: Literal["own", "ally", "enemy"] = "own",
        uses: int | None = None,
        attack: int = 0,
        evasion: int = 0,
        damage: int = 0,
        armor: int = 0,
        initiative: int = 0,
        duration: int = 0,
        replace: bool = False,
    ) -> None:
        adds = {"attack": attack, "evasion": evasion, "damage": damage, "armor": armor, "initiative": initiative}
        effect = adds | {"duration": duration} if any(adds.values()) else None
        skill = validate(Skill, {"name": name, "target": target, "uses": uses, "effect": effect})
        await self._keep(ctx, Item("skill", skill.name, SYSTEM, ctx.user, skill.model_dump_json()), replace=replace)


async def setup(bot: Cannonade) -> None:
    await bot.add_cog(Characters(bot))
