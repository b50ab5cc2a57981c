"""A server with a campaign in it, and its export's way out and in again."""

from tests.support.campaign import begin, edit, end, import_ships, lobby_with
from tests.support.situations import two_sides
from tests.support.table import controls, shown


async def campaign(table):
    """An ended battle and an open one with Falcon at 7 DP here, and a naval battle in another channel."""
    await table.slash(table.admin, "server settings", pings=False)
    await table.slash(table.admin, "server rulings", fumble="any_one")
    (tables,) = (await table.download(await table.slash(table.admin, "server tables"))).items()
    await table.slash(table.admin, "server tables", file=tables)
    here, table.channel = table.channel, table.guild.create_text_channel("sea")
    await two_sides(table, "published-example")
    await table.slash(table.rin, "order fire", ships="CA1", target="CA1", range="5", arc="side")
    sea, table.channel = table.channel, here
    await table.slash(table.gm, "hangar skill", name="Overload", damage=3)
    await table.slash(table.rin, "hangar character", name="Aya", skills="Overload")
    await import_ships(table, "Falcon")
    await table.slash(table.gm, "hangar import", file=("a.csv", b"name,dp\nPirate,9"))
    for dp in (50, 7):
        await lobby_with(table, "Falcon")
        if dp == 50:
            await table.press(table.rin, "join")
            await table.slash(table.gm, "battle save", name="Next")
        await (table.press(table.gm, "begin") if dp == 7 else begin(table))
        await table.slash(table.rin, "say", text=f"Down to {dp}!")
        await edit(table, "Falcon", "dp", dp)
        if dp == 50:
            await table.press(table.gm, "auto")
            await end(table)
    return sea


async def export_server(table):
    (content,) = (await table.download(await table.slash(table.admin, "server export"))).values()
    return content


async def propose(table, content):
    return await table.slash(table.admin, "server import", file=("cannonade.zip", content))


async def import_server(table, content):
    preview = await propose(table, content)
    assert controls(shown(preview), "import"), shown(preview).embeds
    return await table.press(table.admin, "import", preview)
