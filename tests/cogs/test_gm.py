from tests.support.battles import raider
from tests.support.situations import fight
from tests.support.table import refused, text


async def test_a_stalemate_between_autopilots_stops_and_says_so(table):
    await fight(table, raider(armor=99), armor=99)
    assert "Stalemate" in text(await table.slash(table.gm, "gm autopilot", who="both"))
    assert not any(ship.autopilot for ship in (await table.state()).ships)


async def test_the_gm_chooses_the_rulings(table):
    await fight(table)
    refused(await table.submit(table.gm, await table.slash(table.gm, "gm rulings"), check="2d+B"), "as a check")
    await table.submit(table.gm, await table.slash(table.gm, "gm rulings"), check="(A/10)d*2")
    assert "Attack 33 = (A/10)d*2 [4, 5] → 18 + 15 accuracy" in text(
        await table.slash(table.gm, "attack", weapon="Beam", target="Raider", dice="4 5 6 6")
    )
