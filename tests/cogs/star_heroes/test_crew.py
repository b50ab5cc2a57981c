import pytest

from tests.support.battles import kestrel, raider, starships
from tests.support.situations import fight, press_of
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


@pytest.mark.parametrize("way", ["panel", "command", "gm"])
async def test_a_seat_on_autopilot_acts_after_the_others_and_spares_what_is_limited(table, way):
    await fight(table, raider(dp=99), skills=[{"name": "Lock", "uses": 1, "effect": {"attack": 3}}])
    if way == "panel":
        await table.choose(table.jun, "own-seat", await table.press(table.jun, "crew"), "the autopilot plays me")
    elif way == "command":
        await table.slash(table.jun, "crew away", autopilot=True)
    else:
        await table.slash(table.gm, "gm autopilot", who="Jun")
    assert "On autopilot: Jun" in text(table.live)
    assert "Jun passes" in text(await table.slash(table.rin, "attack", weapon="Beam", target="Raider"))
    table.pings()
    await table.press(table.gm, "pass")
    assert table.pings().keys() == {table.rin.id}
    assert "Jun fires Beam" in text(await table.press(table.rin, "pass"))
    await table.slash(table.jun, "crew away", away=False)
    await table.press(table.gm, "pass")
    assert table.pings().keys() >= {table.rin.id, table.jun.id}


async def test_only_the_gm_or_its_player_puts_a_seat_on_autopilot(table):
    await fight(table)
    refused(await table.slash(table.rin, "gm autopilot", who="Jun"), "GM")
    refused(await table.slash(table.rin, "crew away", crew="Jun", autopilot=True), "Jun")
    assert not (await table.ship("Kestrel")).crew[1].autopilot


@pytest.mark.parametrize("kept", [True, False])
async def test_a_character_who_is_given_up_and_boards_another_ship_is_aboard_one(table, kept):
    if kept:
        await table.slash(table.rin, "hangar character", name="Aya")
    await table.start(starships(kestrel(), kestrel(name="Heron"), raider()))
    await table.slash(table.rin, "crew join", character="Aya", ship="Kestrel", intellect=20)
    await table.slash(table.rin, "crew give")
    await table.slash(table.rin, "crew join", character="Aya", ship="Heron", intellect=20)
    aboard = [ship.name for ship in (await table.state()).ships for member in ship.crew if member.name == "Aya"]
    assert aboard == (["Heron"] if kept else ["Kestrel"])


async def test_from_a_wreck_the_way_leads_to_another_ship(table):
    await fight(table, raider(), kestrel(name="Heron"))
    await table.slash(table.gm, "ship edit", ship="Kestrel", field="dp", value="0")
    refused(await table.press(table.rin, "act"), "Kestrel is out of the fight (wrecked)")
    await table.slash(table.rin, "crew join", character="Aya", ship="Heron", intellect=20)
    assert table.rin.id in (await table.ship("Heron")).players


async def test_a_second_join_opens_the_seat(table):
    await table.slash(table.rin, "hangar character", name="Aya")
    await table.start()
    press = press_of(table, table.rin, "join")
    await table.press_together(press)
    refused(*await table.press_together(press), "Aya")
