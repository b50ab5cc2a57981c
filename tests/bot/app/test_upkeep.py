"""However a battle ends, the same things come home."""

import pytest

from tests.support.campaign import begin, edit, end, import_ships, kept_ship, lobby_with, show, stored
from tests.support.table import refused, text


async def refitted_and_damaged(table, channel):
    await import_ships(table, "Falcon")
    await lobby_with(table, "Falcon", channel)
    await table.slash(table.rin, "crew join", channel, character="Aya", intellect=20)
    await begin(table, channel)
    await table.slash(table.rin, "say", channel, text="Hold together!")
    await edit(table, "Falcon", "armor", 9, channel)
    await edit(table, "Falcon", "dp", 7, channel)


def delete_unannounced(table, channel):
    backend = table.env.backend
    emit, backend.emit = backend.emit, lambda *_: None
    backend.delete_channel(channel.id)
    backend.emit = emit


@pytest.mark.parametrize("way", ["ended", "online", "offline", "parent", "found out", "recalled"])
async def test_the_ship_comes_home_with_its_damage_refit_and_crew(table, way):
    backend = table.env.backend
    channel = parent = table.guild.create_text_channel("doomed")
    if way == "parent":
        backend.create_thread(parent.id, "thread", table.gm.id)
        (channel,) = parent.threads
    await refitted_and_damaged(table, channel)
    if way == "ended":
        await end(table, channel)
    elif way == "online":
        backend.delete_channel(channel.id)
    elif way == "offline":
        delete_unannounced(table, channel)
        await table.restart()
    elif way == "parent":
        delete_unannounced(table, channel)  # Discord tells of no thread that goes with its parent.
        backend.delete_channel(parent.id)
    elif way == "found out":
        await table.slash(table.gm, "battle settings", channel, timer="1m")
        delete_unannounced(table, channel)
        await table.env.advance_time(61)
    else:
        assert "with the damage" in text(await table.slash(table.gm, "hangar correct", ship="Falcon", recall=True))
    await table.env.settle()
    ship = await kept_ship(table, "Falcon")
    assert (ship.dp, ship.armor, ship.players) == (7, 9, [table.rin.id])
    assert "in a battle" not in await show(table)


async def test_a_channel_that_is_only_out_of_reach_keeps_its_battle(table):
    channel = table.guild.create_text_channel("hidden")
    await refitted_and_damaged(table, channel)
    delete_unannounced(table, channel)
    table.env.inject_error("GET", f"/channels/{channel.id}", status=403, code=50001)
    await table.restart()
    assert (await stored(table))["Falcon"].battle


async def test_its_story_is_for_those_who_played_and_for_admins(table):
    channel = table.guild.create_text_channel("doomed")
    await refitted_and_damaged(table, channel)
    refused(await table.slash(table.rin, "battle export", format="report", battle="1"), "no such battle")
    table.env.backend.delete_channel(channel.id)
    await table.env.settle()
    for user in (table.gm, table.rin, table.admin):
        (choice,) = await user.autocomplete(table.channel, "battle export", "battle", "")
        assert b"Hold together!" in await table.export(user, format="report", battle=choice["value"])
    assert not await table.jun.autocomplete(table.channel, "battle export", "battle", "")
    refused(await table.slash(table.jun, "battle export", format="report", battle="1"), "no such battle")
