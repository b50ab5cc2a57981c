import io
import json
import zipfile

import pytest

from rules.game import Actor
from tests.support.situations import two_sides
from tests.support.solomon import armed, night, open_orders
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
            await table.export(japan, format="html"),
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


async def all_that_the_allies_read(path, aboard, count, autopilot):
    """Japan launches twice. One spread passes wide of Chicago, and the other is still running."""
    async with open_table(path) as table:
        allies = table.admin
        await table.start(night(armed("Aoba", "japan", [4, 10], torpedoes=aboard), armed("Chicago", "allies", [9, 10])))
        await table.press(table.rin, "take-side")
        await table.slash(table.gm, "gm appoint", user=allies)
        await table.slash(allies, "order side", side="allies")
        await table.press(table.gm, "begin")
        await table.slash(table.gm, "ship edit", ship="Aoba", field="torpedoes", value="+1")
        read = []
        for phase in ("end", "movement", "gunnery", "end"):
            if phase == "end":
                await table.slash(table.rin, "order launch", ships="Aoba", beam="starboard", count=count)
            await table.slash(table.rin, "order ready")
            read.append(await (await open_orders(table, allies, "allies")).attachments[0].read())
            table.dice.next = [10] * 4
            await table.slash(allies, "auto" if autopilot else "order ready")
        assert (
            sum(spread.side == "japan" and spread.torpedoes == count for spread in (await table.state()).spreads) == 2
        )
        for asked, options in (
            ("battle status", {"ship": "Aoba"}),
            ("battle log", {}),
            ("gm panel", {}),
            ("ship edit", {"ship": "Aoba", "field": "torpedoes", "value": "+0"}),
            ("hangar keep", {"ship": "Aoba", "kind": "class"}),
            ("battle advance", {"dice": "1 1"}),
        ):
            await table.slash(allies, asked, **options)
        await open_orders(table, allies, "allies")
        (content,) = (await table.download(await table.slash(allies, "server export"))).values()
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            read.append(archive.read("battles/battle-1.json"))
        battle = await table.battle()
        read += [
            await table.export(allies),
            await table.download(await table.slash(allies, "battle export", format="report")),
            await table.export(allies, format="html"),
            await table.live.attachments[0].read(),
            battle.rules.seen_by(battle.state, Actor(allies.id, gm=True)).state,  # All that a forecast is given.
        ]
        return read + list(map(everything, table.channel.history(viewer=allies)))


@pytest.mark.parametrize("autopilot", [False, True])
async def test_the_other_sides_torpedo_counts_make_no_difference(tmp_path, autopilot):
    full = await all_that_the_allies_read(tmp_path / "full.db", 12, 4, autopilot)
    assert full == await all_that_the_allies_read(tmp_path / "empty.db", 0, 0, autopilot)
