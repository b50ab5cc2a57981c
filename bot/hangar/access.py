"""Who a caller is to their server's hangar, and finding what it keeps."""

from collections.abc import Sequence

import discord

from data.store.hangar import Access, Item
from data.store.servers import Servers
from rules.names import pick


async def access_of(interaction: discord.Interaction, servers: Servers) -> Access:
    guild = interaction.guild_id or 0
    user = interaction.user
    role = (await servers.settings(guild)).gm_role
    has_role = role is not None and isinstance(user, discord.Member) and (role == guild or bool(user.get_role(role)))
    permissions = interaction.permissions
    return Access(guild, user.id, gm=has_role or permissions.manage_guild or permissions.administrator)


def qualified(item: Item) -> str:
    """Tells a class from a ship of the same name."""
    return f"{item.kind}:{item.name}"


def find_item(typed: str, items: Sequence[Item], kind: str = "item") -> Item:
    for item in items:
        if typed == qualified(item):
            return item
    return pick(typed, [(item.name, item) for item in items], kind)
