"""Finding what a server keeps, with the present values of its characters and skills, and deleting or renaming it."""

import json
from collections.abc import Sequence
from dataclasses import replace

import discord

from bot.hangar.characters import roster_of
from bot.interactions.context import display_name, manages_server
from bot.ui.controls import handle, tag
from data.lanes import PLAY
from data.store.hangar import Access, Hangar, Item, Swap
from data.store.servers import Servers
from rules.names import fold, listed, pick
from rules.refusal import Refusal
from rules.star_heroes.game import RULES
from rules.star_heroes.roster import Roster
from rules.star_heroes.ships import Character, Ship, ShipClass


async def access_of(interaction: discord.Interaction, servers: Servers) -> Access:
    guild = interaction.guild_id or 0
    user = interaction.user
    role = (await servers.settings(guild)).gm_role
    has_role = role is not None and isinstance(user, discord.Member) and (role == guild or bool(user.get_role(role)))
    return Access(guild, user.id, has_role or manages_server(interaction), display_name(user))


def _present_body(item: Item, roster: Roster) -> str:
    match item.kind:
        case "character":
            return roster.with_present_skills(Character.model_validate_json(item.body)).model_dump_json()
        case "ship":
            kept = item.campaign_ship
            roster.refresh(kept.ship)
            return kept.model_dump_json()
        case "class":
            ship = ShipClass.model_validate_json(item.body)
            roster.refresh(ship)
            return ship.model_dump_json()
        case "encounter":
            scenario = json.loads(item.body)
            ships = [Ship.model_validate(ship) for ship in scenario["ships"]]
            for ship in ships:
                roster.refresh(ship)
            return json.dumps(scenario | {"ships": [ship.model_dump(mode="json", exclude_none=True) for ship in ships]})
        case "skill":
            return item.body


def all_present(items: Sequence[Item], hangar: Sequence[Item]) -> list[Item]:
    """For showing or using them: with the values that the hangar now has for their characters and skills."""
    roster = roster_of(hangar)
    return [replace(item, body=_present_body(item, roster)) if item.system == RULES.system else item for item in items]


def present(item: Item, hangar: Sequence[Item]) -> Item:
    return all_present([item], hangar)[0]


def qualified(item: Item) -> str:
    """Tells a class from a ship of the same name."""
    return f"{item.kind}:{item.name}"


def find_item(typed: str, items: Sequence[Item], kind: str = "item") -> Item:
    for item in items:
        if typed == qualified(item):
            return item
    namesakes = [item for item in items if fold(item.name) == fold(typed)]
    if len(namesakes) > 1:
        raise Refusal("several-kinds", name=namesakes[0].name, names=listed(map(qualified, namesakes)))
    return pick(typed, [(item.name, item) for item in items], kind)


def pressed_item(wanted: str, items: Sequence[Item]) -> Item:
    """The one that a control stands for. Buttons from the first release have a tag of its name instead of its id."""
    for item in items:
        if wanted in {handle(item.id), tag(item.name), tag(qualified(item))}:
            return item
    raise Refusal("no-longer-kept")


def _settling(hangar: Sequence[Item], swaps: Sequence[Swap]) -> list[Swap]:
    changing = {before.id for before, _ in swaps if before}
    others = [item for item in hangar if item.id not in changing]
    as_now = all_present(others, hangar)
    as_after = all_present(others, [*others, *(after for _, after in swaps if after)])
    compared = zip(others, as_now, as_after, strict=True)
    return [Swap(item, replace(item, body=now.body)) for item, now, after in compared if now != after]


async def swap_and_settle(hangar: Hangar, guild: int, swaps: Sequence[Swap]) -> None:
    """For deleting and renaming. What uses the things first takes their present values, or would go back to older."""
    settling = []
    if any(before and before.kind in {"character", "skill"} for before, _ in swaps):
        settling = await PLAY.run(_settling, await hangar.unfiltered(guild), swaps)
    await hangar.swap(guild, [*swaps, *settling])
