import json

import pytest

from data.records import read_record, replay_all
from rules.dice.source import ListedDice
from tests.support.battles import kestrel, raider, starships
from tests.support.situations import enter, fight, more, plan, raiders_turn
from tests.support.table import controls, everything, refused, shown, text

LOCK = {"name": "Lock", "uses": 1, "effect": {"attack": 3}}


async def plan_to_fire(table, user, weapon="Beam", target="Raider", **options):
    return await plan(table, user, "attack", weapon=weapon, target=target, **options)


async def waiting(table):
    return [one.crew for one in (await table.battle()).arrangements.plans if one.status == "waiting"]


async def test_act_out_of_turn_plans_and_the_plans_are_played_in_one_message(table):
    await raiders_turn(table, skills=[LOCK])
    panel = await table.press(table.rin, "fire", await table.press(table.rin, "act"), "Beam")
    refused(panel, "Your plan for round 2")
    await table.submit(table.rin, await table.press(table.rin, "plan-line", panel), say="For Kestrel!")
    await more(table, table.jun, "Lock")
    assert "Planned: Rin, Jun" in text(table.live)
    await table.restart()
    messages = len(table.public)
    told = text(await table.press(table.gm, "pass"))
    assert len(table.public) == messages + 1
    assert told.index("Lock") < told.index("For Kestrel!") < told.index("Rin fires Beam")
    assert not table.pings()
    record = read_record(await table.export())
    assert [step["do"] for step in record.steps[-2:]] == ["skill", "attack"]
    assert replay_all(record, ListedDice()).state == await table.state()


async def test_only_the_player_without_a_plan_is_called(table):
    await raiders_turn(table)
    await plan_to_fire(table, table.rin)
    await table.press(table.gm, "pass")
    assert table.pings().keys() == {table.jun.id}


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("attack", {"weapon": "mis", "target": "rai"}),
        ("act skill", {"skill": "Lock"}),
        ("act stunt", {"text": "A *barrel* roll", "ability": "intellect"}),
        ("act pass", {}),
        ("act delay", {"after": "Raider"}),
        ("act withdraw", {}),
    ],
)
async def test_a_command_out_of_turn_is_refused_with_a_button_that_plans_it(table, command, options):
    await raiders_turn(table, skills=[LOCK])
    refusal = await table.slash(table.jun, command, say="Now_or_never", **options)
    refused(refusal, "It is Raider's turn")
    assert not await waiting(table)
    await table.press(table.jun, "make-plan", refusal)
    await table.press(table.gm, "pass")
    step = json.loads(await table.export())["steps"][-1]
    assert step["do"] == command.split()[-1]
    assert step["say"] == "Now_or_never"
    assert step.get("text") == options.get("text")


async def test_what_could_not_be_done_even_then_is_not_offered(table):
    await raiders_turn(table)
    refusal = await table.slash(table.rin, "attack", weapon="Beam", target="Nobody")
    refused(refusal, "Nor can it be your plan")
    assert not controls(shown(refusal), "make-plan")


async def test_somebody_who_has_acted_plans_for_the_next_round_and_not_this_one(table):
    await fight(table)
    await table.press(table.rin, "pass")
    await plan_to_fire(table, table.rin)
    await table.press(table.jun, "pass")
    assert (await table.ship("Kestrel")).shots == 0
    await table.press(table.gm, "pass")
    assert (await table.ship("Kestrel")).shots == 1


async def test_a_planning_panel_that_is_pressed_once_the_turn_has_come_acts(table):
    await raiders_turn(table)
    panel = await table.press(table.rin, "act")
    await table.press(table.gm, "pass")
    await table.press(table.rin, "fire", panel, "Beam")
    assert (await table.ship("Kestrel")).shots == 1
    assert not await waiting(table)


async def test_a_plan_is_private_to_its_player_and_the_gm(table):
    await raiders_turn(table)
    await plan_to_fire(table, table.rin, "Missile", say="Sekrit")
    assert "Sekrit" in text(await table.press(table.gm, "gm"))
    assert "Sekrit" in text(await table.press(table.rin, "act"))
    seen = [
        *table.public,
        shown(await table.press(table.jun, "act")),
        shown(await table.slash(table.jun, "battle log")),
    ]
    for message in seen:
        assert "Sekrit" not in everything(message)
        assert "Rin fires" not in everything(message)
    assert b"Sekrit" not in await table.export(table.jun, format="report")


async def test_a_plan_is_changed_dropped_and_dropped_by_the_gm(table):
    await raiders_turn(table)
    await plan_to_fire(table, table.rin, "Missile")
    panel = await plan_to_fire(table, table.rin)
    assert await waiting(table) == ["Rin"]
    await table.press(table.rin, "drop-plan", panel)
    assert "Planned" not in text(table.live)
    await plan_to_fire(table, table.jun)
    dropped = await table.choose(table.gm, "drop-plans", await table.press(table.gm, "gm"), "Jun")
    assert "dropped Jun's plan" in text(dropped)
    assert table.pings() == {table.jun.id: "Your plan no longer stands. Act shows why."}
    assert "The GM has dropped it" in text(await table.press(table.jun, "act"))
    await table.press(table.gm, "pass")
    assert table.pings().keys() == {table.rin.id, table.jun.id}


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("ship remove", {}),
        ("ship edit", {"field": "dp", "value": "0"}),
        ("ship edit", {"field": "presence", "value": "surrendered"}),
        ("ship edit", {"field": "visibility", "value": "held"}),
    ],
)
async def test_with_its_target_gone_a_beam_turns_and_a_missile_lapses(table, command, options):
    await raiders_turn(table, raider(dp=30), raider("Other"))
    await plan_to_fire(table, table.rin, "Beam", "Other")
    await plan_to_fire(table, table.jun, "Missile", "Other")
    await table.slash(table.gm, command, ship="Other", **options)
    table.pings()
    told = text(await table.press(table.gm, "pass"))
    assert "Rin fires Beam at Raider" in told
    assert "Jun's plan cannot be carried out" in told
    assert table.pings().keys() == {table.jun.id}
    assert "too few uses" in text(await table.press(table.jun, "act"))


async def test_of_two_plans_for_one_weapon_the_second_is_warned_then_lapses_and_the_timer_goes_on(table):
    await raiders_turn(table, raider(dp=99))
    await table.slash(table.gm, "battle settings", timer="1h")
    await plan_to_fire(table, table.rin)
    assert "would lapse" not in text(await plan_to_fire(table, table.jun, "Missile"))
    assert "would lapse" in text(await plan_to_fire(table, table.jun))
    assert "would lapse" not in text(await table.press(table.rin, "act"))
    await table.env.advance_time(3601)
    assert (await table.ship("Kestrel")).shots == 1
    assert "Your plan no longer stands" in table.pings()[table.jun.id]
    await table.env.advance_time(3601)
    assert (await table.state()).acting.name == "Raider"


async def test_a_plan_outlasts_an_undo_and_an_undone_plan_waits_to_be_asked_for(table):
    await raiders_turn(table)
    await table.slash(table.gm, "ship effect", ship="Raider", name="Fog")
    await plan_to_fire(table, table.rin)
    await table.slash(table.gm, "battle undo")
    await table.press(table.gm, "pass")
    assert (await table.ship("Kestrel")).shots == 1
    table.pings()
    assert "will not be played again" in text(await table.slash(table.gm, "battle undo"))
    assert table.pings().keys() == {table.rin.id}
    await table.press(table.gm, "pass")
    assert (await table.ship("Kestrel")).shots == 0
    assert table.pings().keys() == {table.rin.id, table.jun.id}
    await table.press(table.rin, "plan-again", await table.press(table.rin, "act"))
    assert (await table.ship("Kestrel")).shots == 1


async def test_an_undo_into_an_earlier_turn_does_not_play_a_later_rounds_plan(table):
    await raiders_turn(table)
    await plan_to_fire(table, table.rin)
    await table.slash(table.gm, "battle undo")
    await table.press(table.jun, "pass")
    assert (await table.ship("Kestrel")).shots == 0
    assert await waiting(table) == ["Rin"]


async def test_a_plan_does_not_bind_the_characters_next_player(table):
    await raiders_turn(table)
    await plan_to_fire(table, table.rin, say="Sekrit")
    await table.slash(table.rin, "crew give", user=table.mika)
    assert "Sekrit" not in text(await table.press(table.mika, "act"))
    await table.press(table.gm, "pass")
    assert (await table.ship("Kestrel")).shots == 0


async def test_with_real_dice_a_plan_calls_its_player_to_roll(table):
    await raiders_turn(table)
    await table.slash(table.gm, "battle settings", real_dice=True)
    await plan_to_fire(table, table.rin)
    await table.press(table.gm, "pass")
    assert "Roll 2D6 for the intellect check" in table.pings()[table.rin.id]
    for user, faces in ((table.rin, "6 6"), (table.gm, "1 2"), (table.rin, "3 3")):
        await enter(table, user, faces)
    assert (await table.ship("Raider")).dp == 24


@pytest.mark.parametrize(("weapon", "other", "turns"), [("Beam", "Missile", True), ("Missile", "Beam", False)])
async def test_a_plan_that_waits_for_dice_fares_the_same_when_its_target_goes(table, weapon, other, turns):
    await raiders_turn(table, raider(dp=1), raider("Other", dp=30))
    await table.slash(table.gm, "battle settings", real_dice=True)
    await plan_to_fire(table, table.rin, other)
    await plan_to_fire(table, table.jun, weapon)
    for _ in range(2):
        await table.press(table.gm, "pass")
    await enter(table, table.jun, "5 5", await table.press(table.jun, "roll", label="Jun"))
    damage = "1" if other == "Missile" else "1 1"
    await enter(table, table.gm, f"6 6 1 2 {damage}", await table.press(table.gm, "roll", label="Rin"))
    rolls = (await table.battle()).arrangements.rolls
    assert [(roll.intent.step["target"], roll.stages[0].faces) for roll in rolls] == [("Other", [5, 5])] * turns
    assert (await table.battle()).arrangements.called[0].user == (table.gm if turns else table.jun).id


async def test_a_plan_follows_its_characters_new_name(table):
    await raiders_turn(table)
    await plan_to_fire(table, table.rin)
    await table.slash(table.gm, "crew edit", crew="Rin", name="Rinko")
    assert "Planned: Rinko" in text(table.live)
    assert "Rinko fires Beam" in text(await table.press(table.gm, "pass"))


async def test_a_player_cannot_look_at_a_plan_by_passing_and_undoing(table):
    first = kestrel(crew=[{"name": "Rin", "player": table.rin.id}], initiative=20)
    second = kestrel(name="Osprey", crew=[{"name": "Jun", "player": table.jun.id, "skills": [LOCK]}], initiative=15)
    await table.start(starships(first, second, raider()))
    await table.slash(table.gm, "gm detection", winner="none")
    await plan(table, table.jun, "act skill", skill="Lock")
    await table.press(table.rin, "pass")
    refused(await table.slash(table.rin, "battle undo"), "GM")


async def test_a_changed_plan_keeps_its_line(table):
    await raiders_turn(table)
    await plan_to_fire(table, table.rin, say="For Kestrel!")
    await table.press(table.rin, "fire", await table.press(table.rin, "act"), "Missile")
    told = text(await table.press(table.gm, "pass"))
    assert told.index("For Kestrel!") < told.index("Rin fires Missile")


async def test_a_plan_never_takes_another_ship_for_one_whose_adding_was_undone(table):
    await raiders_turn(table)
    await table.slash(table.gm, "ship add", **{"class": "frigate"})
    key = (await table.ship("Frigate")).key
    await plan_to_fire(table, table.rin, "Missile", "Frigate")
    await table.slash(table.gm, "battle undo")
    await table.restart()
    await table.slash(table.gm, "ship add", **{"class": "frigate", "name": "Liner"})
    assert (await table.ship("Liner")).key > key
    assert "fires" not in text(await table.press(table.gm, "pass"))
    assert replay_all(read_record(await table.export()), ListedDice()).state == await table.state()


@pytest.mark.parametrize("hidden", [{"dp": 1, "maneuver": -30, "armor": 0}, {"dp": 999, "maneuver": 99, "armor": 99}])
async def test_a_plan_that_loses_its_target_takes_the_same_new_one_whatever_a_hidden_ships_numbers(table, hidden):
    await raiders_turn(table, raider(), raider("Other"), raider("Ghost", visibility="hidden", initiative=-9, **hidden))
    await plan_to_fire(table, table.rin, "Beam", "Other")
    await table.slash(table.gm, "ship remove", ship="Other")
    await table.press(table.gm, "pass")
    assert "Rin fires Beam at Raider" in text(await table.press(table.gm, "pass"))
