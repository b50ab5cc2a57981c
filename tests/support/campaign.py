"""A server's hangar, as its tests fill it and read it."""

from data.store.hangar import Access
from rules.star_heroes.campaign import CampaignShip
from tests.support.table import text


def sheet(*names, dp=80):
    """Ships with no side, one gun and one hand."""
    return "ships.csv", "".join(["name,dp,weapon,damage\n", *(f"{name},{dp},Gun,1d\n" for name in names)]).encode()


async def import_ships(table, *names, user=None, **options):
    return await table.slash(user or table.gm, "hangar import", file=sheet(*names), kind="ship", **options)


async def add(table, source, channel=None, user=None, **options):
    return await table.slash(user or table.gm, "ship add", channel, **{"class": source}, **options)


async def edit(table, ship, field, value, channel=None, user=None):
    return await table.slash(user or table.gm, "ship edit", channel, ship=ship, field=field, value=str(value))


async def lobby_with(table, name, channel=None, user=None):
    """That ship and a raider."""
    await table.slash(user or table.gm, "battle start", channel)
    await add(table, name, channel, user)
    await add(table, "raider", channel, user)


async def begin(table, channel=None, user=None):
    return await table.slash(user or table.gm, "gm detection", channel, winner="none")


async def end(table, channel=None, user=None, *, keep=True):
    return await table.slash(user or table.gm, "battle end", channel, keep_damage=keep)


async def stored(table, *kinds):
    """By name, whoever may see them."""
    items = await table.env.bot.hangar.items(Access(table.guild.id, 0, gm=True), *kinds)
    return {item.name: item for item in items}


async def kept_ship(table, name):
    return CampaignShip.model_validate_json((await stored(table, "ship"))[name].body).ship


async def show(table, name=None, user=None):
    options = {"name": name} if name else {}
    return text(await table.slash(user or table.gm, "hangar show", **options))


async def rename(table, user, name, new_name):
    form = await table.press(user, "rename", await table.slash(user, "hangar show", name=name))
    return await table.submit(user, form, name=new_name) if form.modal else form


async def delete(table, user, name):
    return await table.press(user, "delete", await table.slash(user, "hangar delete", name=name))


def all_text(result):
    """The public result, and whatever the caller was then told in private."""
    return "\n".join(text(message) for message in [result.response, *result.followups] if message)


async def all_that_the_hangar_shows(table, user, name):
    """Through every command that lists, shows, suggests or exports a campaign ship."""
    seen = [await show(table, user=user), await show(table, name[:-1], user)]
    seen += [text(await table.slash(user, f"hangar {verb}", ship=name[:-1])) for verb in ("repair", "dock", "correct")]
    for command, option in (("hangar show", "name"), ("hangar delete", "name"), ("hangar repair", "ship")):
        seen.append(str(await user.autocomplete(table.channel, command, option, "")))
    exported = await table.slash(user, "hangar export", kind="ship", format="csv")
    seen += [content.decode() for content in (await table.download(exported)).values()]
    return "\n".join(seen)


async def change(table, user, sheet, field, value):
    """One value of the character whose sheet this is."""
    return await table.submit(user, await table.press(user, "edit-member", sheet), field=[field], value=value)
