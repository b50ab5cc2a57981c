"""A server's export from database version 3, which does not say where or by whom its battles were played."""

from pathlib import Path

from tests.support.campaign import end, kept_ship, show, stored
from tests.support.servers import import_server, propose
from tests.support.table import text

CONTENT = (Path(__file__).parent / "server-export" / "cannonade.zip").read_bytes()


async def test_it_comes_back_and_its_open_battle_goes_on(table):
    table.knows_everybody = False
    assert "so that you become it: 3" in text(await propose(table, CONTENT))
    await import_server(table, CONTENT)
    await table.env.advance_time(1)
    assert sorted(await stored(table)) == ["Aya", "Falcon", "Next", "Overload", "Pirate"]
    assert (await table.env.bot.servers.settings(table.guild.id)).defaults.keys() == {"star-heroes", "solomon"}
    assert "Down to 50!" in (await table.export(table.admin, format="report", battle="2")).decode()
    assert "7/80" in text(table.live)
    assert "in a battle" in await show(table)
    assert "nothing to add or replace" in text(await propose(table, CONTENT))
    await end(table, user=table.admin)
    assert (await kept_ship(table, "Falcon")).dp == 7
