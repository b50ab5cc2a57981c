import pytest

from tests.support.battles import kestrel, raider, starships
from tests.support.situations import fight, under_way
from tests.support.table import refused, text


async def timed(table, **settings):
    await table.start(
        starships(kestrel(dp=99, crew=[{"name": "Rin", "dexterity": 30, "player": table.rin.id}]), raider(dp=99))
    )
    await table.slash(table.gm, "battle settings", **{"timer": "4m"} | settings)
    await table.slash(table.gm, "gm detection", winner="none")


def count(table, words):
    return sum(words in text(message) for message in table.public)


async def test_it_is_off_by_default_and_refuses_odd_times(table):
    await table.start()
    await table.press(table.gm, "begin")
    for typed in ("30s", "15d", "soon"):
        refused(await table.slash(table.gm, "battle settings", timer=typed), "from 1 minute to 14 days")
    await table.env.advance_time(30 * 86_400)
    assert (await table.state()).turns_taken == 1


async def test_it_reminds_once_passes_and_pauses_after_an_idle_round(table):
    await timed(table)
    assert f"<t:{int(table.env.now().timestamp()) + 240}:R>" in table.live.embeds[-1].description
    await table.env.advance_time(239)
    assert count(table, "runs out") == 1
    assert table.public[-1].raw_mentions == [table.rin.id]
    assert count(table, "Time is up") == 0
    await table.env.advance_time(86_400)
    assert count(table, "Time is up") == 2
    assert (await table.state()).round == 2
    assert "timer is paused" in text(table.live)
    await table.press(table.rin, "pass")
    await table.env.advance_time(241)
    assert count(table, "Time is up") == 3


@pytest.mark.parametrize("winner", ["heroes", "none"])
async def test_a_turn_in_which_somebody_acted_is_no_part_of_an_idle_round(table, winner):
    """The rest of that turn expires, and then one turn of each of the four ships."""
    await table.start()
    await table.slash(table.rin, "crew join", character="Rin")
    await table.slash(table.gm, "battle settings", timer="1m")
    await table.slash(table.gm, "gm detection", winner=winner)
    await table.press(table.rin, "pass")
    await table.env.advance_time(3600)
    assert count(table, "Time is up") == 5
    assert "timer is paused" in text(table.live)


async def test_whoever_enters_dice_sees_the_deadline(table):
    await timed(table, real_dice=True)
    refused(await table.slash(table.rin, "attack", weapon="Beam", target="Raider"), "Deadline")


async def test_acting_in_time_starts_a_fresh_clock_and_ending_stops_it(table):
    await timed(table)
    await table.env.advance_time(170)
    await table.press(table.rin, "pass")
    await table.env.advance_time(170)
    await table.slash(table.gm, "battle end")
    await table.env.advance_time(1000)
    assert count(table, "⏰") == 1


async def test_its_autopilot_spares_a_players_missiles(table):
    await timed(table, on_timeout="auto")
    await table.env.advance_time(241)
    assert [weapon.spent for weapon in (await table.ship("Kestrel")).weapons] == [1, 0]


@pytest.mark.parametrize(("away", "expired"), [(100, 0), (7 * 86_400, 1)])
async def test_a_deadline_survives_a_restart_and_an_outage_expires_one_turn(table, away, expired):
    await timed(table)
    await table.restart(away=away)
    assert count(table, "Time is up") == expired
    await table.env.advance_time(141 if away == 100 else 241)
    assert count(table, "Time is up") == expired + 1


async def test_it_resolves_a_phase_for_a_side_that_is_late(table):
    await table.start("destroyer-action")
    await table.press(table.rin, "take-side")
    await table.slash(table.gm, "battle settings", timer="1d")
    await table.press(table.gm, "begin")
    await table.slash(table.rin, "order fire", ships="Division", target="Fletcher")
    await table.env.advance_time(86_401)
    assert "Fire at Fletcher" in await table.details()
    assert "Fire at Fubuki" not in text(table.live)


async def test_a_timer_that_only_reminds_does_so_three_times_and_never_plays(table):
    await timed(table, on_timeout="remind")
    table.pings()
    await table.env.advance_time(239)
    assert not table.pings()
    await table.env.advance_time(2)
    assert table.pings() == {table.rin.id: "Your move: Kestrel's turn in round 1."}
    await table.restart()
    await table.env.advance_time(30 * 86_400)
    assert count(table, "A reminder") == 3
    assert (await table.state()).turns_taken == 1
    await table.press(table.rin, "pass")
    table.pings()
    await table.env.advance_time(241)
    assert table.pings().keys() == {table.gm.id}


@pytest.mark.parametrize("settings", [{"real_dice": True}, {"evade": True}])
async def test_a_pilot_gets_the_full_time_and_then_the_timer_rolls(table, settings):
    await timed(table, **settings)
    await table.press(table.rin, "pass")
    await table.env.advance_time(170)
    await table.slash(table.gm, "attack", weapon="Laser", target="Kestrel", dice="6 6")
    await table.env.advance_time(230)
    assert (await table.ship("Raider")).shots == 0
    await table.env.advance_time(11)
    assert "the bot rolls the rest" in text(table.live)
    assert "2d6 [6, 6]" in text(table.live)
    assert (await table.ship("Kestrel")).yet_to_act


@pytest.mark.parametrize("how", ["timer", "advance"])
async def test_passing_for_the_late_leaves_a_seat_on_autopilot_its_action(table, how):
    await fight(table)
    await table.slash(table.gm, "battle settings", timer="1h")
    await table.slash(table.jun, "crew away", autopilot=True)
    await (table.env.advance_time(3601) if how == "timer" else table.slash(table.gm, "battle advance"))
    assert "Jun fires Beam" in await table.details()
    assert (await table.state()).acting.name == "Raider"


@pytest.mark.parametrize("noticed_by", ["restart", "action"])
async def test_a_deadline_that_a_wrong_clock_set_is_brought_back_to_one_turn(table, noticed_by):
    await under_way(table, timer="1m")
    later = "json_set(seating, '$.timer.deadline', json_extract(seating, '$.timer.deadline') + 1e9)"
    await table.database.run(f"UPDATE journal SET seating = {later} WHERE seating NOT NULL")  # noqa: S608
    await (table.restart() if noticed_by == "restart" else table.slash(table.gm, "auto"))
    await table.env.advance_time(62)
    assert any("Time is up" in text(message) for message in table.public)


async def test_the_first_strike_is_no_round_of_its_own_to_be_idle_in(table):
    await table.start(starships(kestrel(crew=[{"name": "Rin", "dexterity": 30, "player": table.rin.id}]), raider()))
    await table.slash(table.gm, "battle settings", timer="1m")
    await table.slash(table.gm, "gm detection", winner="heroes")
    await table.env.advance_time(61)
    assert count(table, "Time is up") == 1
    assert "timer is paused" not in text(table.live)
