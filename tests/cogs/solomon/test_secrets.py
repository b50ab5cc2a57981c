import io
import json
import zipfile

import pytest

from tests.support.situations import two_sides
from tests.support.table import everything, open_table

OWN_ORDERS = {"order fire": {"target": "Fletcher"}, "order move": {"path": "1 S 1"}}


async def all_that_japan_reads(path, as_gm, command, allied_order):
    async with open_table(path) as table:
        japan = table.admin if as_gm else table.rin
        await two_sides(table, japan=japan)
        await table.slash(table.gm, "gm appoint", user=table.admin)
        if command == "order move":
            for _ in range(2):
                await table.slash(table.gm, "battle advance")
        await table.slash(japan, command, ships="Fubuki", **OWN_ORDERS[command])
        await table.slash(table.jun, command, **allied_order)
        assert len((await table.state()).orders) == (1 if allied_order["ships"] == "Nobody" else 2)
        await table.slash(table.jun, "order ready")
        read = []
        for asked, options in (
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
            await table.slash(japan, asked, **options)
        await table.press(japan, "orders")
        read += [
            await table.export(japan),
            await table.export(japan, format="report"),
            await table.live.attachments[0].read(),
            await japan.autocomplete(table.channel, "order fire", "ships", ""),
        ]
        (content,) = (await table.download(await table.slash(table.admin, "server export"))).values()
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            read.append(archive.read("battles/battle-1.json") if as_gm else None)
        return read + list(map(everything, table.channel.history(viewer=japan)))


@pytest.mark.parametrize("as_gm", [False, True])
@pytest.mark.parametrize(("do", "order"), [("fire", {"target": "Fubuki"}), ("move", {"path": "1 P 3"})])
async def test_the_other_sides_orders_make_no_difference(tmp_path, as_gm, do, order):
    given = order | {"ships": "Squadron", "say": "Now!"}
    with_it = await all_that_japan_reads(tmp_path / "given.db", as_gm, f"order {do}", given)
    without = await all_that_japan_reads(tmp_path / "none.db", as_gm, f"order {do}", order | {"ships": "Nobody"})
    assert with_it == without
    assert [step["do"] for step in json.loads(with_it[0])["steps"]].count(do) == 1
