from tests.support.situations import fight
from tests.support.table import refused, text


async def test_co_gms_and_taking_over(table):
    await fight(table)
    refused(await table.slash(table.mika, "gm appoint"), "Manage Server")
    await table.slash(table.gm, "gm appoint", user=table.mika)
    assert "passes" in text(await table.press(table.mika, "pass"))
    await table.slash(table.admin, "gm appoint")
    await table.slash(table.admin, "gm appoint", user=table.gm, remove=True)
    refused(await table.slash(table.gm, "battle end"), "Only this battle's GM")
