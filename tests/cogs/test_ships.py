import pytest

from tests.support.situations import fight
from tests.support.table import refused, text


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


@pytest.mark.parametrize("language", ["ja"])
@pytest.mark.parametrize(
    ("typed", "key"),
    [("装甲点", "armor"), ("装甲", "armor"), ("先制値", "initiative"), ("機動値", "maneuver"), ("ＤＰ", "dp")],
)
async def test_a_field_goes_by_the_games_own_word(table, typed, key):
    await fight(table)
    await table.slash(table.gm, "ship edit", ship="Raider", field=typed, value="7")
    assert getattr(await table.ship("Raider"), key) == 7
    refusal = text(await table.slash(table.gm, "ship edit", ship="Raider", field=typed, value="あ"))
    assert key not in refusal


async def test_the_effect_form_never_drops_what_was_typed(table):
    await fight(table)
    panel = await table.choose(table.gm, "ship", await table.press(table.gm, "gm"), "Raider")
    forms = [await table.press(table.gm, "effect", panel) for _ in range(3)]
    refused(await table.submit(table.gm, forms[0], name="Fog", amount="+2"), "Choose what +2 is added to")
    refused(await table.submit(table.gm, forms[1], name="Fog", stats=["attack"], amount=""), "by how much")
    refused(await table.slash(table.gm, "ship effect", ship="Raider", name="Fog", attack=1, remove=True), "not both")
    assert not (await table.ship("Raider")).effects
    await table.submit(table.gm, forms[2], name="Fog", amount="")
    assert (await table.ship("Raider")).effects
