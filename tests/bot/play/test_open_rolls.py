import json

import pytest

from data.records import read_record, replay_all
from data.store.arrangements import THE_GM
from rules.dice.source import ListedDice
from tests.support.battles import raider, warships
from tests.support.situations import EXAMPLE, declare_the_example, enter, fight, raiders_turn, two_sides
from tests.support.table import controls, everything, refused, shown, text

LOCK = {"name": "Lock", "effect": {"attack": 3}}


async def with_real_dice(table, *enemies, **options):
    await fight(table, *enemies, **options)
    await table.slash(table.gm, "battle settings", real_dice=True)
    table.pings()


async def fire(table, user, weapon="Beam", target="Raider", **options):
    return await table.slash(user, "attack", weapon=weapon, target=target, **options)


async def roll_for(table, user, who, faces):
    """With one roll open or with several."""
    several = controls(table.live, "roll")
    return await enter(table, user, faces, await table.press(user, "roll", label=who) if several else None)


async def hit(table, user, weapon="Beam", target="Raider"):
    """As far as its damage."""
    await fire(table, user, weapon, target, dice="6 6")
    await roll_for(table, table.gm, user.name.title(), "1 2")


async def last_step(table):
    return json.loads(await table.export())["steps"][-1]


async def test_each_stage_is_asked_of_its_owner(table):
    await with_real_dice(table)
    asked = await fire(table, table.rin)
    refused(asked, "Rin fires Beam at Raider")
    await enter(table, table.rin, "6 6", asked)
    assert table.pings() == {table.gm.id: "Rin fires Beam at Raider. Roll 2D6 for the dexterity check (Raider)."}
    refused(await table.press(table.rin, "enter-dice"), "somebody else's")
    refused(await table.press(table.jun, "roll-the-rest"), "somebody else's")
    await enter(table, table.gm, "1 2")
    assert table.pings().keys() == {table.rin.id}
    await enter(table, table.rin, "3 3")
    assert (await table.ship("Raider")).dp == 24
    assert (await last_step(table))["dice"] == [6, 6, 1, 2, 3, 3]


async def test_the_gm_enters_anybodys_dice_and_a_whole_list_asks_nobody(table):
    await with_real_dice(table)
    await fire(table, table.rin, dice="6 6")
    await enter(table, table.gm, "1 2 3 3")
    await fire(table, table.gm, "Missile", dice="6 6 1 2 1")
    assert (await table.ship("Raider")).dp == 20


async def test_a_players_list_that_is_left_to_the_bot_still_asks_the_pilot(table):
    await with_real_dice(table)
    await table.press(table.rin, "roll-the-rest", await fire(table, table.rin))
    assert table.pings().keys() == {table.gm.id}


@pytest.mark.parametrize("first", [0, 1])
async def test_two_people_in_mid_roll_finish_in_either_order_across_a_restart(table, first):
    await with_real_dice(table)
    await hit(table, table.rin)
    await hit(table, table.jun, "Missile")
    await table.restart()
    rolls = [(table.rin, "3 3"), (table.jun, "1")]
    for user, faces in (rolls[first], rolls[1 - first]):
        await roll_for(table, user, user.name.title(), faces)
    assert (await table.ship("Raider")).dp == 20


async def test_two_private_prompts_do_not_wipe_each_other(table):
    await with_real_dice(table)
    rins, juns = await fire(table, table.rin), await fire(table, table.jun, "Missile")
    await enter(table, table.rin, "6 6", rins)
    await enter(table, table.jun, "6 6", juns)
    await roll_for(table, table.gm, "Rin", "1 2 3 3")
    await roll_for(table, table.gm, "Jun", "1 2 1")
    assert (await table.ship("Raider")).dp == 20


async def test_a_crewmates_skill_leaves_the_faces_and_counts_for_them(table):
    await with_real_dice(table, skills=[LOCK])
    await fire(table, table.rin, dice="1 2")
    await table.slash(table.jun, "act skill", skill="Lock")
    result = text(await enter(table, table.gm, "1 2 3 3"))
    assert "Attack 26 = 2d6 [1, 2]" in result
    assert (await table.ship("Raider")).dp == 24


async def test_a_prompt_never_completes_a_different_attack(table):
    await with_real_dice(table, raider(dp=30), raider("Other"))
    old = await table.press(table.rin, "enter-dice", await fire(table, table.rin))
    assert old.modal["title"] == "Rin fires Beam at Raider"
    await fire(table, table.rin, "Missile", "Other")
    refused(await table.submit(table.rin, old, dice="6 6 1 2 3"), "finished or cancelled")
    assert (await table.ship("Kestrel")).shots == 0


async def test_faces_are_never_taken_for_a_later_stage_than_they_were_typed_for(table):
    await fight(table)
    asked = await fire(table, table.gm, dice="６、６")
    refused(asked, "Roll 2D6 for the dexterity check (Raider)")
    form, twin, wrong = [await table.press(table.gm, "enter-dice", asked) for _ in range(3)]
    refused(await table.submit(table.gm, wrong, dice="9 1"), "cannot show 9")
    asked = await table.submit(table.gm, form, dice="1 2")
    refused(await table.submit(table.gm, twin, dice="1 2"), "other dice")
    table.dice.next = [3, 3]
    assert "Real dice" in text(await table.press(table.gm, "roll-the-rest", asked))
    assert (await table.ship("Raider")).dp == 24


async def test_once_a_face_counts_only_the_gm_cancels(table):
    await with_real_dice(table)
    await table.press(table.rin, "cancel-roll", await fire(table, table.rin))
    await fire(table, table.rin, dice="1 2")
    refused(await table.press(table.rin, "cancel-roll"), "Only the GM")
    refused(await table.slash(table.rin, "battle undo"), "GM")
    for command, options in (
        ("attack", {"weapon": "Beam", "target": "Raider", "dice": "6 6 1 2 6 6"}),
        ("attack", {"weapon": "Missile", "target": "Raider"}),
        ("act pass", {}),
    ):
        refused(await table.slash(table.rin, command, **options), "A roll is under way")
    refused(await fire(table, table.jun), "A roll is under way")
    assert "Its faces were 1, 2" in text(await table.press(table.gm, "cancel-roll"))
    assert table.rin.id in table.pings()
    assert "cancelled the roll: Rin fires Beam at Raider" in text(await table.slash(table.jun, "battle log"))


async def test_the_gms_undo_takes_back_an_open_roll_before_any_result(table):
    await with_real_dice(table)
    await table.press(table.jun, "pass")
    await fire(table, table.rin, dice="1 2")
    assert "cancelled the roll" in text(await table.slash(table.gm, "battle undo"))
    assert [member.name for member in (await table.ship("Kestrel")).yet_to_act] == ["Rin"]


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("ship edit", {"ship": "Raider", "field": "maneuver", "value": "99"}),
        ("ship effect", {"ship": "Raider", "name": "Jink", "evasion": 19}),
    ],
)
async def test_a_change_that_makes_it_a_miss_finishes_the_roll_with_its_faces(table, command, options):
    await with_real_dice(table)
    await hit(table, table.rin)
    form = await table.press(table.rin, "enter-dice", await fire(table, table.rin))
    assert "Raider: miss" in text(await table.slash(table.gm, command, **options))
    refused(await table.submit(table.rin, form, dice="3 3"), "finished or cancelled")
    assert replay_all(read_record(await table.export()), ListedDice()).state == await table.state()


async def test_a_roll_follows_a_renamed_target_and_is_void_without_it(table):
    await with_real_dice(table, raider(dp=30), raider("Raider 2"))
    await fire(table, table.rin, "Missile", dice="6 6")
    assert "Rin fires Missile at Pirate" in text(
        await table.slash(table.gm, "ship edit", ship="Raider", field="name", value="Pirate")
    )
    assert "can no longer be made" in text(await table.slash(table.gm, "ship remove", ship="Pirate"))
    assert (await table.ship("Kestrel")).shots == 0
    assert table.rin.id in table.pings()


@pytest.mark.parametrize(
    "target", [{}, {"autopilot": True}, {"visibility": "hidden"}, {"visibility": "hidden", "maneuver": 99}]
)
async def test_a_gunners_faces_never_reach_the_targets_evasion(table, target):
    await with_real_dice(table, raider(dp=30, **target))
    for faces in ("3 4 1 1 6 6", "2 3 6", "4 4 9 9"):
        refused(await fire(table, table.rin, dice=faces), "After your first 2, the dice for the dexterity check")
        refused(await enter(table, table.rin, faces, await fire(table, table.rin)), "give just those 2")
    battle = await table.battle()
    assert (battle.state.ships[0].shots, battle.arrangements.rolls[0].stages) == (0, [])


async def test_a_pilots_faces_never_reach_the_gunners_damage(table):
    await with_real_dice(table)
    await table.press(table.gm, "pass")
    await fire(table, table.gm, "Laser", "Kestrel", dice="6 6")
    refused(await enter(table, table.jun, "1 2 1"), "the dice for damage are somebody else's")


async def test_spare_faces_are_a_mistake_that_spends_nothing(table):
    await with_real_dice(table)
    refused(await fire(table, table.gm, dice="1 2 6 6 1 1"), "only 4")
    assert (await table.ship("Kestrel")).shots == 0


@pytest.mark.parametrize("how", ["autopilot", "auto"])
async def test_the_autopilots_attack_leaves_the_evasion_to_the_gm(table, how):
    await with_real_dice(table)
    await (table.press(table.rin, "auto") if how == "auto" else table.slash(table.gm, "gm autopilot", who="heroes"))
    assert "Roll 2D6 for the dexterity check (Raider)" in text(table.live)
    assert (await table.battle()).arrangements.rolls[0].owners == [THE_GM]


@pytest.mark.parametrize("other", [{}, {"autopilot": True}])
async def test_an_attack_whose_target_a_crewmate_wrecks_takes_another_until_that_is_undone(table, other):
    await with_real_dice(table, raider(dp=1), raider("Other", dp=30, **other))
    await hit(table, table.rin)
    await hit(table, table.jun, "Missile")
    (before, _) = (await table.battle()).arrangements.rolls
    table.dice.next = [6, 6]
    await roll_for(table, table.jun, "Jun", "1")
    assert "picks another target for Rin" in text(table.live)
    assert (await table.ship("Raider")).status == "wrecked"
    if not other:
        (roll,) = (await table.battle()).arrangements.rolls
        assert (roll.intent.step["target"], [stage.faces for stage in roll.stages]) == ("Other", [[6, 6]])
    await table.restart()
    await table.slash(table.gm, "battle undo")
    (roll,) = (await table.battle()).arrangements.rolls
    assert (roll.intent, roll.stages, roll.ask) == (before.intent, before.stages, before.ask)


async def test_a_limited_weapon_whose_target_is_wrecked_meanwhile_spends_nothing(table):
    await with_real_dice(table, raider(dp=1), raider("Other", dp=30))
    await fire(table, table.jun, "Missile", dice="6 6")
    await hit(table, table.rin)
    assert "too few uses" in text(await roll_for(table, table.rin, "Rin", "1 1"))
    assert (await table.ship("Kestrel")).weapons[1].spent == 0
    assert (await table.ship("Raider")).status == "wrecked"
    await fire(table, table.jun, "Missile", dice="6 6 6")  # On purpose, a wreck can still be shot.
    assert (await table.ship("Raider")).status == "destroyed"


async def test_a_weapon_that_a_crewmate_is_rolling_for_is_offered_to_nobody_else(table):
    await with_real_dice(table)
    await fire(table, table.rin, "Missile", dice="6 6")
    assert [button["label"][:4] for button in controls(shown(await table.press(table.jun, "act")), "fire")] == ["Beam"]
    assert [one["value"] for one in await table.jun.autocomplete(table.channel, "attack", "weapon", "")] == ["Beam"]
    assert "Jun fires Beam" in text(await table.press(table.jun, "auto"))


async def test_a_hidden_ships_faces_are_the_gms_alone(table):
    await with_real_dice(table, raider(dp=30, visibility="hidden"))
    await fire(table, table.rin, dice="6 6")
    assert "D6" not in table.pings()[table.gm.id]
    await enter(table, table.gm, "1 4")
    assert "1, 4" not in everything(table.live)
    assert "1, 4" not in text(await table.press(table.gm, "cancel-roll"))


async def test_evade_is_off_until_it_is_set_and_then_waits_for_the_pilot(table):
    await raiders_turn(table)
    await fire(table, table.gm, "Laser", "Kestrel")
    assert (await table.ship("Raider")).shots == 1
    await table.choose(table.gm, "gm-more", await table.press(table.gm, "gm"), "evade.on")
    await table.press(table.gm, "pass")
    table.pings()
    table.dice.next = [6, 6]
    assert "Attack 36" in text(await fire(table, table.gm, "Laser", "Kestrel"))
    assert table.pings() == {table.jun.id: "Raider fires Laser at Kestrel. Press Evade."}
    refused(await table.press(table.rin, "evade"), "somebody else's")
    press = table.jun, table.live, controls(table.live, "evade")[0]["custom_id"]
    await table.press_together(press, press)
    assert (await table.ship("Raider")).shots == 2
    assert (await last_step(table))["dice"][:2] == [6, 6]
    assert json.loads(await table.export())["settings"]["evade"]


async def test_the_autopilot_waits_for_each_evade_and_then_goes_on(table):
    await fight(table, raider(autopilot=True), raider("Other", autopilot=True))
    await table.slash(table.gm, "battle settings", evade=True)
    await table.press(table.gm, "pass")
    await table.press(table.jun, "evade")
    assert (await table.state()).round == 1
    await table.press(table.gm, "evade")
    assert (await table.state()).round == 2


@pytest.mark.parametrize(
    ("user", "command", "options"), [("jun", "crew away", {}), ("gm", "battle settings", {"evade": False})]
)
async def test_an_attack_goes_on_when_there_is_no_more_pilot_to_wait_for(table, user, command, options):
    await raiders_turn(table)
    await table.slash(table.gm, "battle settings", evade=True)
    await fire(table, table.gm, "Laser", "Kestrel")
    await table.slash(getattr(table, user), command, **options)
    assert (await table.ship("Raider")).shots == 1


async def test_a_phase_stage_by_stage_with_a_second_advance_in_between(table):
    await declare_the_example(table)
    await table.slash(table.gm, "battle settings", real_dice=True)
    for side in ("japan", "allies"):
        await table.slash(table.gm, "order ready", side=side)
    for faces in EXAMPLE:
        asked = await table.slash(table.gm, "battle advance")
        assert f"Roll {len(faces.split())}D10" in text(asked)
        await enter(table, table.gm, faces, asked)
    assert (await table.ship("Chicago")).damage == 10


async def test_each_side_rolls_its_own_fire_and_its_orders_stand_meanwhile(table):
    await two_sides(table)
    refused(await table.slash(table.gm, "battle settings", evade=True), "Nobody rolls to evade")
    await table.slash(table.gm, "battle settings", real_dice=True)
    await table.slash(table.rin, "auto")
    table.pings()
    await table.slash(table.jun, "auto")
    asked = []
    while rolls := (await table.battle()).arrangements.rolls:
        user = table.rin if rolls[0].owners == [table.rin.id] else table.jun
        refused(await table.slash(user, "order cancel"), "A roll is under way")
        asked.append(user.name)
        assert shown(await table.press(user, "roll-the-rest"))
    assert sorted(asked) == ["jun", "rin"]


@pytest.mark.parametrize("how", ["autopilot", "auto", "timer"])
async def test_a_mobs_volley_takes_one_evade(table, how):
    await raiders_turn(table, raider(dp=25, mob=True), dp=99)
    await table.slash(table.gm, "battle settings", evade=True, timer="1h")
    await (table.press(table.gm, "auto") if how == "auto" else table.slash(table.gm, "gm autopilot", who="Raider"))
    await (table.env.advance_time(3601) if how == "timer" else table.press(table.jun, "evade"))
    assert (await table.ship("Raider")).shots == 3


async def test_the_timer_goes_on_through_several_evades_in_one_turn(table):
    guns = [{"name": name, "accuracy": 20, "damage": "1d+6"} for name in "ABC"]
    await raiders_turn(table, raider(crew=3, weapons=guns), dp=99)
    await table.slash(table.gm, "battle settings", evade=True, timer="1h")
    await table.slash(table.gm, "gm autopilot", who="Raider")
    await table.env.advance_time(3 * 3601)
    assert (await table.ship("Raider")).shots == 3


async def test_the_timer_rolls_detection(table):
    await table.start()
    await table.slash(table.rin, "crew join", character="Rin")
    await table.slash(table.gm, "battle settings", real_dice=True, timer="1h")
    await table.press(table.gm, "begin")
    assert table.rin.id in table.pings()
    await table.env.advance_time(3601)
    assert (await table.state()).begun


async def test_a_roll_that_is_in_somebodys_way_is_on_the_board(table):
    await with_real_dice(table)
    await table.press(table.jun, "withdraw", await table.slash(table.jun, "act withdraw"))
    assert "Kestrel tries to withdraw" in text(table.live)
    refused(await fire(table, table.rin), "Kestrel tries to withdraw")
    await table.press(table.jun, "cancel-roll")
    assert table.pings().keys() == {table.rin.id}


async def test_with_two_rolls_open_the_board_has_both_totals(table):
    await with_real_dice(table)
    await fire(table, table.rin, dice="6 6")
    await fire(table, table.jun, "Missile", dice="2 1")
    assert "[6, 6]" in text(table.live)
    assert "[2, 1]" in text(table.live)


async def test_a_roll_goes_with_its_seat(table):
    await with_real_dice(table)
    await hit(table, table.rin)
    table.pings()
    await table.slash(table.rin, "crew give", user=table.mika)
    assert table.pings() == {table.mika.id: "Rin fires Beam at Raider. Roll 2D6 for damage (Beam)."}
    await enter(table, table.mika, "3 3")
    assert (await table.ship("Raider")).dp == 24


async def test_a_player_cannot_lose_bad_faces_by_changing_their_character(table):
    await with_real_dice(table)
    await fire(table, table.rin, dice="1 2")
    await table.slash(table.rin, "crew give")
    await table.slash(table.rin, "hangar character", name="RIN")
    refused(await table.slash(table.rin, "crew join", character="RIN"), "A roll is under way")


async def test_a_player_cannot_lose_bad_faces_by_changing_their_record_sheet(table):
    await table.start(warships())
    await table.slash(table.rin, "order side", side="japan")
    await table.slash(table.gm, "battle settings", real_dice=True)
    await table.slash(table.gm, "battle begin")
    await table.slash(table.rin, "order fire", ships="Aoba", target="Chicago", range="5", arc="side")
    await table.slash(table.gm, "battle advance")
    await enter(table, table.rin, "1")
    assert "Aoba ×3 → Chicago" in text(table.live)
    await enter(table, table.rin, "1 1 1")
    refused(await table.slash(table.rin, "ship edit", ship="Aoba", field="firepower", value="0-0-0"), "under way")


async def test_undo_takes_back_the_newest_faces_before_what_came_between_them(table):
    await with_real_dice(table, skills=[LOCK])
    await fire(table, table.rin, dice="1 2")
    await table.slash(table.jun, "act skill", skill="Lock")
    await enter(table, table.gm, "1 2")
    assert "cancelled the roll" in text(await table.slash(table.gm, "battle undo"))
    assert (await table.ship("Kestrel")).effects
