import json

import discord

from tests.support.battles import MISS, kestrel, raider, starships, warships
from tests.support.situations import fight, press_of, two_sides
from tests.support.table import controls, refused, shown, text


async def test_twenty_people_join_at_once(table):
    await table.start("savo-island")
    crowd = [table.member(f"user{number}") for number in range(16)]
    await table.press_together(
        *((u, table.live, controls(table.live, "take-side")[n % 2]["custom_id"]) for n, u in enumerate(crowd))
    )
    assert [len(fleet.players) for fleet in (await table.state()).sides.values()] == [8, 8]
    await table.slash(table.gm, "battle end")
    await table.start(starships(*(kestrel(name=f"K{number}", crew=1) for number in range(3)), raider()))
    crowd += [table.member(f"late{number}") for number in range(4)]
    presses = []
    for number, user in enumerate(crowd):
        await table.slash(user, "hangar character", name=f"C{number}")
        panel = shown(await table.press(user, "join"))
        (select,) = controls(panel, "board")
        _, payload = table.click_payload(user, panel, select["custom_id"])
        payload["data"] |= {"component_type": 3, "values": [select["options"][number % 3]["value"]]}
        presses.append(payload)
    await table.deliver(*presses)
    assert {member.player for ship in (await table.state()).ships[:3] for member in ship.crew} == {
        user.id for user in crowd
    }


async def test_a_double_click_acts_once_and_crewmates_both_act(table):
    await fight(table, raider(dp=99, mob=True))
    results = await table.press_together(*(press_of(table, user, "auto") for user in (table.rin, table.rin, table.jun)))
    assert [result.ephemeral for result in results] == [False, True, False]
    await table.slash(table.gm, "attack", weapon="Laser", target="Kestrel")
    await table.slash(table.gm, "ship edit", ship="Kestrel", field="armor", value="99")
    panel = await table.press(table.gm, "gm")
    undo = (table.gm, shown(panel), controls(shown(panel), "undo")[0]["custom_id"])
    await table.press_together(undo, undo)
    assert (await table.ship("Raider")).shots == 1


async def test_a_double_click_within_one_turn_acts_once(table):
    await table.start("solomon")
    for _ in range(2):
        await table.slash(table.gm, "ship add", **{"class": "takao"})
    panel = await table.press(table.gm, "prepare")
    undo = (table.gm, shown(panel), controls(shown(panel), "undo")[0]["custom_id"])
    await table.press_together(undo, undo)
    assert len((await table.state()).ships) == 1


async def test_effects_expire_once_when_a_round_is_ended_again(table):
    await fight(table, raider(dp=99))
    await table.slash(table.gm, "ship effect", ship="Raider", name="Short")
    await table.slash(table.gm, "ship effect", ship="Raider", name="Long", duration=1)
    await table.slash(table.gm, "battle advance")
    await table.slash(table.gm, "battle advance")
    await table.slash(table.gm, "battle undo")
    await table.slash(table.gm, "battle advance")
    assert (await table.details()).count("has ended") == 1
    assert [effect.name for effect in (await table.ship("Raider")).effects] == ["Long"]


async def test_a_channel_and_its_uncached_thread_are_separate(table):
    await fight(table, raider(dp=99))
    created = await table.env.bot.get_channel(table.channel.id).create_thread(
        name="side", type=discord.ChannelType.public_thread
    )
    await table.env.settle()
    table.env.bot.get_guild(table.guild.id)._remove_thread(created)
    (thread,) = table.channel.threads
    await table.start(channel=thread)
    await table.slash(table.gm, "battle begin", thread)
    await table.slash(table.gm, "battle settings", thread, timer="1m")
    await table.env.advance_time(61)
    assert "Time is up" in text(thread.last_message)
    assert (await table.state()).turns_taken == 1
    assert (await table.battle(thread)).state.name == "First Contact"


async def test_a_gm_with_a_side_needs_the_other_to_undo_dice(table):
    await two_sides(table, japan=table.gm)
    refused(await table.slash(table.gm, "battle advance", dice="1"), "cannot enter their dice")
    await table.press(table.gm, "auto")
    assert (await table.state()).phase == "gunnery"
    await table.press(table.jun, "auto")
    refused(await table.slash(table.jun, "battle undo"), "/order cancel. For anything else, ask the GM")
    for _ in range(2):
        assert "asks to undo" in text(await table.slash(table.gm, "battle undo"))
    assert (await table.state()).phase == "end"
    await table.slash(table.jun, "battle undo")
    assert (await table.state()).phase == "gunnery"
    refused(await table.slash(table.jun, "battle undo"), "ask the GM")  # One request is good for one undo.


async def test_an_undo_cannot_wipe_the_other_sides_orders_unasked(table):
    await two_sides(table, warships())
    await table.slash(table.rin, "ship edit", ship="Aoba", field="speed", value="2")
    await table.slash(table.jun, "order fire", ships="Chicago", target="Aoba", range="5", arc="side")
    assert "asks to undo" in text(await table.slash(table.rin, "battle undo"))
    assert len((await table.state()).fires) == 1


async def test_undo_goes_back_fifty_results_across_a_restart(table):
    await fight(table)
    for _ in range(52):
        await table.slash(table.gm, "battle advance")
    await table.restart()
    for _ in range(50):
        await table.slash(table.gm, "battle undo")
    refused(await table.slash(table.gm, "battle undo"), "nothing more to undo")
    assert [step["do"] for step in json.loads(await table.export())["steps"]] == ["begin", "pass", "pass"]
    assert (await table.state()).round == 2


async def test_a_player_takes_back_only_their_own_action_without_dice(table):
    await fight(table)
    await table.press(table.rin, "pass")
    refused(await table.slash(table.jun, "battle undo"), "only your own")
    assert "rin undid" in text(await table.slash(table.rin, "battle undo"))
    await table.press(table.rin, "auto")
    refused(await table.slash(table.rin, "battle undo"), "only your own")


async def test_undo_names_what_it_takes_back(table):
    await fight(table, raider("*Raider*", dp=30))
    await table.slash(table.gm, "attack", weapon="Beam", target="*", say="Hello", dice=" ".join(map(str, MISS)))
    await table.slash(table.rin, "crew pilot")
    for line in ("Rin takes the helm of Kestrel.", "Rin fires Beam at *Raider*: miss", "Detection"):
        assert f"That was: {line}\n" in text(await table.slash(table.gm, "battle undo")) + "\n"


async def test_undo_in_the_lobby_redraws_it_and_the_seat_can_be_taken_again(table):
    await table.start()
    await table.slash(table.rin, "hangar character", name="Aya")
    await table.press(table.rin, "join")
    assert "Aya" in text(table.live)
    await table.slash(table.gm, "ship add", **{"class": "frigate"})
    for _ in range(2):
        await table.slash(table.gm, "battle undo")
    assert "Frigate" not in text(table.live)
    assert "Aya" not in text(table.live)
    await table.env.advance_time(60)
    await table.press(table.rin, "join")
    assert "Aya" in text(table.live)


async def test_undo_on_a_panel_takes_back_nothing_that_the_panel_does_not_show(table):
    await fight(table)
    panel = await table.press(table.gm, "gm")
    await table.press(table.rin, "pass")
    panel = await table.press(table.gm, "undo", panel)
    refused(panel, "nothing was undone")
    assert "Rin passes" in text(await table.press(table.gm, "undo", panel))


async def test_undo_says_why_it_can_go_no_further(table):
    await table.start()
    refused(await table.slash(table.gm, "battle undo"), "how the battle was opened")
    await table.press(table.gm, "begin")
    record = json.loads(await table.export())
    await table.start(record, channel=(elsewhere := table.guild.create_text_channel("again")))
    refused(await table.slash(table.gm, "battle undo", elsewhere), "resumed from a record")
