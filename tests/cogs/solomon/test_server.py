import json

import pytest

from data.records import read_record
from data.solomon_tables import read_tables
from rules.solomon.tables import Tables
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


@pytest.mark.parametrize("section", Tables.model_fields)
async def test_tables_stored_before_a_section_existed_take_it_from_the_bundled_ones(table, section):
    (bundled,) = (await table.download(await table.slash(table.admin, "server tables"))).values()
    own = bundled.replace(b"medium: 5*", b"medium: 9").replace(b"smoke: -2", b"smoke: -5")
    await table.slash(table.admin, "server tables", file=("t.yaml", own))
    expected = read_tables(own).model_copy(update={section: getattr(read_tables(bundled), section)})
    await table.start("published-example")
    await table.press(table.gm, "begin")
    record = json.loads(await table.export())
    del record["tables"][section], record["state"]["tables"][section]
    path = f"$.tables.{section}"
    await table.database.run("UPDATE journal SET state = json_remove(state, ?)", path)
    await table.database.run("UPDATE battles SET start = json_remove(start, ?)", path)
    await table.database.run("UPDATE servers SET settings = json_remove(settings, ?)", f"$.defaults.solomon{path[1:]}")

    assert (await table.state()).tables == expected
    assert read_record(await table.export()).start.tables == expected
    await table.slash(table.gm, "battle undo")
    assert not (await table.state()).begun
    (offered,) = (await table.download(await table.slash(table.admin, "server tables"))).values()
    assert read_tables(offered) == expected
    for scenario in ("published-example", record):
        await table.slash(table.gm, "battle end")
        await table.start(scenario)
        assert (await table.state()).tables == expected
