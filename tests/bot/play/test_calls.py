import pytest

from tests.support.battles import raider
from tests.support.situations import fight, two_sides
from tests.support.table import refused, text


async def test_the_gm_is_called_when_only_an_absent_player_is_left(table):
    await fight(table, skills=[{"name": "Lock", "effect": {"attack": 1}}])
    await table.slash(table.jun, "crew away")
    table.pings()
    await table.press(table.rin, "pass")
    assert table.pings() == {table.gm.id: "Act for Jun: Kestrel's turn in round 1."}


async def test_whoever_is_given_a_seat_in_its_turn_is_called_and_nobody_again(table):
    await fight(table)
    table.pings()
    await table.slash(table.jun, "crew give", user=table.mika)
    assert table.pings() == {table.mika.id: "Your move: Kestrel's turn in round 1."}


async def test_an_undo_calls_whoever_must_act_again(table):
    await fight(table)
    await table.press(table.rin, "pass")
    table.pings()
    await table.slash(table.gm, "battle undo")
    assert table.pings().keys() == {table.rin.id}


async def test_every_gm_is_called_when_the_battle_is_decided(table):
    await fight(table, raider(dp=1))
    await table.slash(table.gm, "gm appoint", user=table.mika)
    table.pings()
    table.dice.next = [6, 6, 1, 2, 3, 3]
    await table.slash(table.rin, "attack", weapon="Beam", target="Raider")
    assert table.pings().keys() == {table.gm.id, table.mika.id}


async def test_the_other_side_is_called_to_agree_to_an_undo(table):
    await two_sides(table, japan=table.gm)
    await table.slash(table.gm, "battle advance")
    table.pings()
    await table.slash(table.gm, "battle undo")
    assert table.pings() == {table.jun.id: "The other side asks to take something back."}


@pytest.mark.parametrize("answer", ["stunt-works", "stunt-fails", "skip-stunts"])
async def test_a_stunt_calls_the_gm_and_holds_the_autopilot(table, answer):
    await fight(table, raider(autopilot=True))
    await table.press(table.jun, "pass")
    table.pings()
    await table.slash(table.rin, "act stunt", text="Ram them")
    assert table.pings() == {table.gm.id: "A stunt waits for your verdict: Ram them"}
    assert (await table.ship("Raider")).shots == 0
    refused(await table.press(table.rin, answer), "GM")
    await table.press(table.gm, answer)
    assert (await table.ship("Raider")).shots == 1
    assert table.pings().keys() == {table.rin.id, table.jun.id}


@pytest.mark.parametrize("on_timeout", ["pass", "auto"])
async def test_the_timer_skips_a_verdict_and_takes_nobodys_turn_for_it(table, on_timeout):
    await fight(table, raider(autopilot=True))
    await table.slash(table.gm, "battle settings", timer="1h", on_timeout=on_timeout)
    await table.press(table.jun, "pass")
    await table.slash(table.rin, "act stunt", text="Ram them")
    await table.env.advance_time(3601)
    assert "without a verdict" in text(table.live)
    assert (await table.ship("Raider")).shots == 1
    assert len((await table.ship("Kestrel")).yet_to_act) == 2


async def test_a_stunts_text_pings_nobody_else(table):
    await fight(table)
    table.pings()
    await table.slash(table.rin, "act stunt", text=f"@everyone {table.mika.mention}")
    assert table.pings().keys() == {table.gm.id}
    assert table.live.raw_mentions == [table.gm.id]
