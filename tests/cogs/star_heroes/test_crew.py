from tests.support.situations import fight
from tests.support.table import refused, text


async def test_joining_late_stepping_away_handing_over_and_the_helm(table):
    await fight(table)
    form = await table.press(table.mika, "new-character", await table.press(table.mika, "crew"))
    await table.submit(table.mika, form, name="Mika", intellect="３０", dexterity="40")
    await table.slash(table.rin, "crew pilot")
    await table.choose(table.jun, "own-seat", await table.press(table.jun, "crew"), "away")
    await table.slash(table.rin, "crew give", user=table.admin)
    ship = await table.ship("Kestrel")
    assert [(m.player, m.away) for m in ship.crew] == [
        (table.admin.id, False),
        (table.jun.id, True),
        (table.mika.id, False),
    ]
    assert ship.pilot.name == "Rin"
    assert ship.crew[2].intellect == 30
    refused(await table.press(table.rin, "act"), "no character")
    assert text(await table.press(table.gm, "act")).startswith("Jun →")
