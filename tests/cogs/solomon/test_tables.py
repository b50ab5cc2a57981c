from data.records import read_record
from tests.support.table import refused, text


async def test_an_owners_tables_reach_new_battles_and_travel_in_the_record(table):
    await table.start("published-example")
    (tables,) = (await table.download(await table.slash(table.admin, "server tables"))).values()
    refused(
        await table.slash(table.admin, "server tables", file=("t.yaml", tables.replace(b"short: 7", b"short: seven"))),
        "line 10",
    )
    await table.slash(table.admin, "server tables", file=("t.yaml", tables.replace(b"medium: 5*", b"medium: 9")))
    assert (await table.state()).tables.straddle.medium == "5*"
    await table.slash(table.gm, "battle end")
    await table.start("published-example")
    await table.slash(table.admin, "server tables", reset=True)
    await table.press(table.gm, "begin")
    await table.slash(table.gm, "order fire", ships="Chokai", target="Chicago", range="9", arc="side")
    report = text(await table.slash(table.gm, "battle advance", dice="10"))
    assert "9 medium range" in report
    assert "House values" not in report
    assert read_record(await table.export()).start.tables.straddle.medium == "9"
