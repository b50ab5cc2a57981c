import pytest

from tests.support.situations import PIRATES, SHEET
from tests.support.table import refused, text


async def test_nothing_is_imported_in_part_or_overwritten_unasked(table):
    await table.slash(table.gm, "hangar import", file=("a.csv", PIRATES))
    both = PIRATES.replace(b",9,", b",50,") + b"\nNew,5,,,,"
    refused(await table.slash(table.gm, "hangar import", file=("a.csv", both)), "already has Pirate")
    refused(
        await table.slash(table.gm, "hangar import", file=("a.csv", both + b"\nBad,x,,,,"), replace=True),
        "row 4, column B (dp)",
    )
    assert "New" not in text(await table.slash(table.gm, "hangar show"))
    await table.slash(table.gm, "hangar import", file=("a.csv", both), replace=True)
    assert "DP 50/50" in text(await table.slash(table.gm, "hangar show", name="Pirate"))


async def test_a_sheet_that_replaces_a_ship_leaves_its_crew_aboard(table):
    await table.start()
    await table.slash(table.gm, "hangar keep", ship="Kestrel")
    await table.slash(table.gm, "battle end")
    before = text(await table.slash(table.gm, "hangar show", name="Kestrel"))
    (sheet,) = (await table.download(await table.slash(table.gm, "hangar export", kind="ship"))).items()
    await table.slash(table.gm, "hangar import", file=sheet, kind="ship", replace=True)
    assert "Mika" in before
    assert text(await table.slash(table.gm, "hangar show", name="Kestrel")) == before


@pytest.mark.parametrize("language", ["en", "ja"])
async def test_the_templates_import(table):
    for sheet in (await table.download(await table.slash(table.gm, "hangar export", kind="template"))).items():
        await table.slash(table.gm, "hangar import", file=sheet)
    assert len(await table.download(await table.slash(table.gm, "hangar export", format="csv"))) == 2


async def test_owners_the_gm_role_and_other_servers(table):
    role = table.guild.create_role("Referees")
    referee = table.member("referee", role)
    await table.slash(table.rin, "hangar character", name="Aya")
    await table.slash(table.gm, "hangar import", file=("a.csv", PIRATES))
    for user in (table.jun, referee):
        refused(await table.slash(user, "hangar character", name="ＡＹＡ", intellect=1), "somebody else")
        refused(await table.slash(user, "hangar delete", name="Aya"), "somebody else")
        assert "Pirate" not in text(await table.slash(user, "hangar show"))
    refused(await table.slash(table.rin, "hangar character", name="Aya", skills="Jamming, Jamming"), "used twice")
    await table.slash(table.admin, "server settings", gm_role=role)
    await table.press(referee, "delete", await table.slash(referee, "hangar delete", name="Aya"))
    listing = text(await table.slash(referee, "hangar show"))
    assert "Pirate" in listing
    assert "Aya" not in listing
    elsewhere = table.env.create_guild("Elsewhere")
    visitor = elsewhere.add_member(table.gm.user)
    assert "is empty" in text(await visitor.slash(elsewhere.create_text_channel("general"), "hangar show"))


async def test_nobody_risks_a_strangers_ship_and_the_hangar_has_a_limit(table, monkeypatch):
    await table.slash(table.rin, "hangar import", file=("船.csv", SHEET), kind="ship")
    await table.slash(table.gm, "battle start")
    refused(await table.slash(table.gm, "ship add", **{"class": "はやぶさ"}), "matches no class")
    monkeypatch.setattr("data.store.hangar.MAX_OF_A_KIND", 1)
    refused(await table.slash(table.gm, "hangar import", file=("a.csv", PIRATES), kind="ship"), "holds 1 of each kind")
    assert "Pirate" not in text(await table.slash(table.gm, "hangar show"))
