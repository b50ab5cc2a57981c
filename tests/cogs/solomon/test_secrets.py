import io
import json
import zipfile

import pytest

from tests.support.situations import two_sides
from tests.support.table import everything, open_table


async def all_that_japan_reads(path, as_gm, allied_order):
    async with open_table(path) as table:
        japan = table.admin if as_gm else table.rin
        await two_sides(table, japan=japan)
        await table.slash(table.gm, "gm appoint", user=table.admin)
        await table.slash(japan, "order fire", ships="Fubuki", target="Fletcher")
        await table.slash(table.jun, "order fire", **allied_order)
        await table.slash(table.jun, "order ready")
        read = []
        for command, options in (
            ("battle status", {}),
            ("battle status", {"ship": "Fletcher"}),
            ("battle log", {}),
            ("gm panel", {}),
            ("order cancel", {"side": "allies"}),
            ("order fire", {"ships": "Fletcher", "target": "Fubuki"}),
            ("order points", {"side": "allies", "cp": 3}),
            ("battle advance", {"dice": "1"}),
            ("battle undo", {}),
        ):
            await table.slash(japan, command, **options)
        read += [
            await table.export(japan),
            await table.export(japan, format="report"),
            await japan.autocomplete(table.channel, "order fire", "ships", ""),
        ]
        (content,) = (await table.download(await table.slash(table.admin, "server export"))).values()
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            read.append(archive.read("battles/battle-1.json") if as_gm else None)
        return read + list(map(everything, table.channel.history(viewer=japan)))


@pytest.mark.parametrize("as_gm", [False, True])
async def test_the_other_sides_orders_make_no_difference(tmp_path, as_gm):
    big = await all_that_japan_reads(
        tmp_path / "big.db", as_gm, {"ships": "Squadron", "target": "Fubuki", "say": "Fire!"}
    )
    refused_order = await all_that_japan_reads(tmp_path / "none.db", as_gm, {"ships": "Nobody", "target": "Fubuki"})
    assert big == refused_order
    assert [step["do"] for step in json.loads(big[0])["steps"]].count("fire") == 1
