import pytest

from tests.support.situations import fight
from tests.support.table import refused, shown, text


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


@pytest.mark.parametrize("command", ["ship import", "hangar import"])
async def test_an_import_shows_what_was_read_and_what_was_not(table, command):
    await table.start("star-heroes")
    sheet = "name,dp,init,armor,price,weapon,dmg,notes\nSkiff,9/12,7,2,300,Gun,2d,2 uses; homing"
    result = await table.slash(table.gm, command, file=("a.csv", sheet.encode()))
    assert shown(result).ephemeral
    assert "   9    7    0    2    1 Skiff · DP 9/12\n⚔ Gun · 2d · accuracy +0 · 2/2 uses" in text(result)
    assert "ignored: price" in text(result)
    assert "row 2: 2 uses; homing" in text(result)


async def test_a_long_import_attaches_its_table(table):
    sheet = "name,dp,notes\n" + "".join(f"Skiff {n},9,note {n}\n" for n in range(300))
    result = await table.slash(table.admin, "hangar import", file=("a.csv", sheet.encode()))
    assert "Skiff 0" in text(result)
    whole = (await table.download(result))["read.txt"].decode()
    assert "Skiff 299" in whole
    assert "row 301: note 299" in whole


async def test_a_paste_says_what_it_did_not_understand(table):
    await table.start("star-heroes")
    form = await table.slash(table.gm, "ship paste")
    assert "line 3: homing" in text(await table.submit(table.gm, form, text="【Skiff】\nDP9 乗員3名\nGun 2d +1 homing"))


async def test_a_pasted_stat_block_has_its_skills(table):
    await table.start()
    await table.submit(table.gm, await table.slash(table.gm, "ship paste"), text="【Ghost】\nDP 9\nSkills: Jamming")
    (skill,) = (await table.ship("Ghost")).crew[0].skills
    assert skill.effect.attack == -3
