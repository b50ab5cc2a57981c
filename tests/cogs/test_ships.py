from tests.support.situations import fight
from tests.support.table import refused


async def test_the_gm_pastes_edits_and_removes(table):
    await fight(table)
    block = "【戦闘機】\nDP10\n先制値10 機動値20 装甲点2\nミサイル d×4+2 +15 2回まで使用可能"
    await table.submit(table.gm, await table.slash(table.gm, "ship paste"), text=block, count="2")
    await table.slash(table.gm, "ship add", **{"class": "space", "mob": True, "count": 25})
    for value, dp in (("-4", 6), ("+1", 7), ("=-3", -3), ("５", 5)):
        await table.slash(table.gm, "ship edit", ship="戦闘機1", field="dp", value=value)
        assert (await table.ship("戦闘機1")).dp == dp
    refused(await table.slash(table.gm, "ship edit", ship="Kestrel", field="dp", value="200"), "maximum of 20")
    await table.slash(table.gm, "ship remove", ship="戦闘機2")
    panel = await table.choose(table.gm, "ship", await table.press(table.gm, "gm"), "Raider")
    await table.submit(table.gm, await table.press(table.gm, "weapons", panel), text="Ram | 3d | -2")
    ships = (await table.state()).ships
    assert [(ship.name, ship.dp) for ship in ships[2:]] == [("戦闘機1", 5), ("Space Fighter", 25)]
    assert ships[1].weapons[0].accuracy == -2
    assert ships[2].weapons[0].uses == 2
    assert ships[3].mob
