"""Who a caller is to their server's hangar, and finding what it keeps."""

from collections.abc import Sequence

import discord

from bot.games.registry import GAMES
from bot.interactions.context import display_name, manages_server
from bot.ui.controls import handle, tag
from data.store.hangar import Access, Item
from data.store.servers import Servers
from rules.names import fold, listed, pick
from rules.refusal import Refusal


async def access_of(interaction: discord.Interaction, servers: Servers) -> Access:
    guild = interaction.guild_id or 0
    user = interaction.user
    role = (await servers.settings(guild)).gm_role
    has_role = role is not None and isinstance(user, discord.Member) and (role == guild or bool(user.get_role(role)))
    return Access(guild, user.id, has_role or manages_server(interaction), display_name(user))


def is_open(item: Item, user: int) -> bool:
    """Whether somebody who may not change it sees it. Classes and encounters are a GM's preparation."""
    campaign = GAMES[item.system].campaign
    if item.kind == "ship" and campaign:
        return campaign.is_open(item, user)
    return item.kind in {"character", "skill"}


def all_present(items: Sequence[Item], hangar: Sequence[Item]) -> list[Item]:
    """For showing or using them: with the values that the hangar now has for their characters and skills."""
    by_id = {item.id: item for item in items}
    for system, game in GAMES.items():
        if game.campaign:
            own = [item for item in items if item.system == system]
            by_id |= {item.id: item for item in game.campaign.present(own, hangar)}
    return list(by_id.values())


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
