import pytest

from tests.support.battles import warships
from tests.support.situations import EXAMPLE, declare_the_example, two_sides
from tests.support.table import text


async def test_the_published_example_by_slash_commands(table):
    await declare_the_example(table)
    report = text(await table.slash(table.gm, "battle advance", dice=" ".join(EXAMPLE)))
    for words in (
        "Japan: 3 CP spent (4 → 1)",
        "Straddle on 7 = 7 short range + 1 slow target − 1 turned",
        "Fire at Chicago: 3 straddles, 6 hits, 10 damage",
        "Green: 9+2→1🔴R",
        "turret hit: 3 damage and a fire",
        "Damage 10/16 · medium damage · 🔥 fire Chicago",
        "Allies: command value falls to 3",
    ):
        assert words in report
    assert "House values" not in report


async def test_changing_sides_voids_the_orders_and_lost_cp_voids_what_it_paid_for(table):
    await two_sides(table, warships())
    order = {"ships": "Chicago", "target": "Aoba", "range": "5", "arc": "side"}
    await table.slash(table.jun, "order fire", **order)
    assert "afresh" in text(await table.slash(table.gm, "order side", side="allies", user=table.rin))
    await table.slash(table.jun, "order fire", **order)
    await table.slash(table.jun, "order points", side="allies", cp=0)
    report = text(await table.press(table.gm, "advance"))
    assert "can no longer pay" in report
    assert "Nobody fires" in report


@pytest.mark.parametrize(("cp", "lost"), [(4, "loses 2 CP"), (1, "loses 1 CP"), (0, "has no CP left to lose")])
async def test_a_bridge_hit_says_what_it_cost(table, cp, lost):
    await declare_the_example(table)
    await table.slash(table.gm, "order points", side="allies", cp=cp)
    report = text(await table.slash(table.gm, "battle advance", dice=" ".join([*EXAMPLE[:-1], "2"])))
    assert f"Red: 2 → bridge hit: the side {lost}" in report


@pytest.mark.parametrize("language", ["ja"])
@pytest.mark.parametrize(("cp", "lost"), [(4, "2CPを失う"), (0, "失うCPは残っていない")])
async def test_a_bridge_hit_says_what_it_cost_in_japanese(table, cp, lost):
    await table.start("published-example")
    await table.slash(table.gm, "battle begin")
    for ships, target in (("鳥海", "CA1"), ("CA2 CA3 CA4 CA5", "CA2")):
        await table.slash(table.gm, "order fire", ships=ships, target=target, range="5", arc="side")
    await table.slash(table.gm, "order points", side="allies", cp=cp)
    report = text(await table.slash(table.gm, "battle advance", dice=" ".join([*EXAMPLE[:-1], "2"])))
    assert f"特殊損傷: 2 → 艦橋被弾。{lost}" in report
