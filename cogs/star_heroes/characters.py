"""What Star Heroes adds to `/hangar` for players: characters and their skills."""

from collections.abc import Iterable, Sequence
from typing import Literal

import discord
from discord import app_commands

from bot.client import Cannonade
from bot.games.star_heroes.game import STAR_HEROES
from bot.interactions.context import Context
from bot.ui.cards import Message
from bot.ui.translations import translations_in
from cogs import suggestions
from cogs.wiring import Cog, with_context
from data import catalog
from data.catalog import Values
from data.files.validation import given, validate
from data.store.hangar import Item, Kind
from rules.names import fold, pick
from rules.star_heroes.ships import FRONT_BREAK, FRONT_BREAK_NAMES, Character, Skill

SYSTEM = STAR_HEROES.rules.system
NOTHING = "-"


def _known_skills(items: Sequence[Item], language: catalog.Language) -> list[tuple[str, object]]:
    """The server's own skills take the place of bundled ones of the same name."""
    own = [(item.name, Skill.model_validate_json(item.body)) for item in items if item.kind == "skill"]
    known: list[tuple[str, object]] = [
        (name, FRONT_BREAK) for name in (str(translations_in(language).word(FRONT_BREAK)), *FRONT_BREAK_NAMES)
    ]
    for entry in catalog.entries(SYSTEM, "skills").values():
        body = entry.body(language)
        known += [
            (name, body)
            for name in (entry.names[language], *entry.names.values())
            if all(fold(name) != fold(n) for n, _ in own)
        ]
    return [*own, *known]


@suggestions.completer
async def skill_lists(interaction: discord.Interaction) -> Iterable[suggestions.Suggestion]:
    t = suggestions.translations_for(interaction)
    _, items = await suggestions.hangar_of(interaction, "skill")
    bundled = [entry.names[t.language] for entry in catalog.entries(SYSTEM, "skills").values()]
    names = [*(item.name for item in items), str(t.word(FRONT_BREAK)), *bundled]
    return suggestions.continuing(interaction.namespace.skills, names)


class Characters(Cog):
    async def _keep(self, ctx: Context, kind: Kind, thing: Character | Skill, *, replace: bool) -> None:
        item = Item(kind, thing.name, SYSTEM, ctx.user, private=False, body=thing.model_dump_json())
        await self.bot.hangar.put(await self.access(ctx), [item], replace=replace)
        await ctx.reply_privately(
            Message(STAR_HEROES.kept_card(item, ctx.t).cards, content=ctx.t("kept", name=item.name))
        )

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
        items = await self.bot.hangar.items(await self.access(ctx))
        kept = next((item for item in items if item.kind == "character" and fold(item.name) == fold(name)), None)
        values: Values = Character.model_validate_json(kept.body).model_dump() if kept else {"name": name}
        changes = given(
            intellect=intellect, dexterity=dexterity, intellect_check=intellect_check, dexterity_check=dexterity_check
        )
        values |= {key: None if value == NOTHING else value for key, value in changes.items()}
        if skills is not None:
            known = _known_skills(items, ctx.t.language)
            values["skills"] = [pick(typed, known, "skill") for typed in suggestions.listed(skills) if typed != NOTHING]
        await self._keep(ctx, "character", validate(Character, values), replace=kept is not None)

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
        await self._keep(ctx, "skill", skill, replace=replace)


async def setup(bot: Cannonade) -> None:
    await bot.add_cog(Characters(bot))
