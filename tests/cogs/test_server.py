import io
import json
import zipfile

from tests.support.situations import with_a_ship
from tests.support.table import controls, refused, shown, text, tuples


async def test_the_servers_settings_reach_new_battles(table):
    await table.slash(table.admin, "server settings", language="ja", pings=False)
    refused(await table.slash(table.admin, "server rulings", check="A+"), "as a check")
    await table.slash(table.admin, "server rulings", check="3d+A/10")
    await table.slash(table.admin, "server rulings", fumble="any_one")
    assert "ケストレル" in text(await table.start())
    battle = await table.battle()
    assert battle.state.rulings.check == "3d+A/10"
    assert battle.state.rulings.fumble == "any_one"
    assert not battle.arrangements.pings


async def test_an_admin_exports_and_erases_one_servers_data(table):
    await with_a_ship(table)
    elsewhere = table.env.create_guild("Elsewhere")
    far = elsewhere.create_text_channel("general")
    await elsewhere.add_member(table.jun.user).slash(far, "battle start")
    (content,) = (await table.download(await table.slash(table.admin, "server export"))).values()
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        assert archive.namelist() == ["settings.json", "hangar.json", "battles/battle-1.json"]
        assert json.loads(archive.read("hangar.json"))[0]["body"]["ship"]["dp"] == 40
    asked = shown(await table.slash(table.admin, "server erase"))
    refused(
        *await table.press_together((table.gm, table.live, controls(asked, "erase")[0]["custom_id"])), "Manage Server"
    )
    await table.press(table.admin, "erase", asked)
    assert await table.battle() is None
    assert tuples(
        await table.database.run("SELECT (SELECT count(*) FROM hangar), count(DISTINCT battle) FROM journal")
    ) == [(0, 1)]
