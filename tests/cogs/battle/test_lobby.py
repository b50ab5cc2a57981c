import json

import pytest

from tests.support.battles import MISS
from tests.support.campaign import begin, edit, end, kept_ship, stored
from tests.support.situations import fight
from tests.support.table import controls, everything, refused, text


async def test_a_record_resumes_in_another_channel_with_its_history(table):
    await fight(table)
    table.dice.next = [*MISS]
    await table.press(table.rin, "auto")
    other = table.guild.create_text_channel("other")
    await table.start(json.loads(await table.export()), channel=other)
    assert (await table.battle(other)).state == await table.state()
    assert "Rin fires" in text(await table.slash(table.gm, "battle log", other))
    refused(await table.slash(table.gm, "battle start"), "a battle here already")
    refused(
        await table.slash(
            table.gm, "battle start", other, file=("a.yaml", b"format: 1\nsystem: star-heroes\nshps: []")
        ),
        "line 3",
    )


async def test_a_resumed_record_keeps_its_timer_real_dice_and_language(table):
    await fight(table)
    await table.slash(table.gm, "battle settings", timer="5m", on_timeout="auto", real_dice=True, language="ja")
    await table.slash(table.gm, "battle end")
    record = json.loads(await table.export())
    await table.env.advance_time(86_400)
    assert "期限" in text(await table.start(record))
    assert (await table.battle()).arrangements.real_dice
    await table.env.advance_time(301)
    assert "時間切れ（自動操縦）" in text(table.live)
    await table.slash(table.gm, "battle end")
    assert "Deadline" in text(await table.start(record, language="en"))
    record["settings"]["timer"] = 1
    refused(await table.slash(table.gm, "battle start", file=("a.json", json.dumps(record).encode())), "60")


@pytest.mark.parametrize("language", ["en", "ja"])
async def test_an_empty_lobby_offers_the_scenarios_and_keeps_what_was_set(table, language):
    await table.slash(table.gm, "battle start")
    await table.slash(table.gm, "gm appoint", user=table.rin.user)
    await table.slash(table.gm, "battle settings", timer="5m")
    refused(await table.choose(table.jun, "open", None, "first-contact"), "GM")
    await table.choose(table.rin, "open", None, "savo-island")
    battle = await table.battle()
    assert battle.rules.system == "solomon"
    assert battle.arrangements.gms == [table.gm.id, table.rin.id]
    assert battle.arrangements.timer.seconds == 300
    assert battle.arrangements.language == language
    assert [bool(controls(message, "begin")) for message in table.public if message.components] == [True]
    assert not controls(table.live, "open")


async def test_saved_encounters_are_offered_to_their_owner_in_private(table):
    await table.slash(table.gm, "battle start")
    refused(await table.choose(table.gm, "open", None, "saved"), "no saved encounter")
    await table.start()
    await table.slash(table.gm, "battle save", name="Ambush")
    await table.slash(table.gm, "battle end")
    await table.slash(table.gm, "battle start")
    assert "Ambush" not in everything(table.live)
    menu = await table.choose(table.gm, "open", None, "saved")
    late = await table.choose(table.gm, "open", None, "saved")
    await table.choose(table.gm, "open", menu, "Ambush")
    assert "Ambush" in text(table.live)
    refused(await table.choose(table.gm, "open", late, "Ambush"), "earlier battle")


async def test_only_its_gm_replaces_a_lobby_and_only_while_it_is_empty(table):
    await table.slash(table.gm, "battle start")
    refused(await table.slash(table.rin, "battle start", scenario="swarm"), "a battle here already")
    await table.slash(table.gm, "battle start", scenario="star-heroes")
    menu = controls(table.live, "open")[0]["custom_id"]
    await table.slash(table.gm, "ship add", **{"class": "raider"})
    refused(await table.slash(table.gm, "battle start", scenario="swarm"), "a battle here already")
    refused(*await table.press_together((table.gm, table.live, f"{menu}:swarm")), "has ships now")


@pytest.mark.parametrize("by", ["menu", "command"])
async def test_a_lobby_that_gives_way_leaves_its_settings_and_rulings_and_no_entry_in_the_list(table, by):
    await table.slash(table.gm, "battle start", language="ja")
    await table.submit(table.gm, await table.slash(table.gm, "gm rulings"), check="3d+A/10")
    await table.slash(table.gm, "battle settings", real_dice=True)
    await (table.choose(table.gm, "open", None, "swarm") if by == "menu" else table.start("swarm"))
    battle = await table.battle()
    assert battle.state.rulings.check == "3d+A/10"
    assert battle.arrangements.real_dice
    assert battle.arrangements.language == "ja"
    assert len(await table.gm.autocomplete(table.channel, "battle log", "battle", "")) == 1


async def test_a_refused_choice_does_not_bring_back_a_menu_that_has_gone(table):
    await table.slash(table.gm, "battle start")
    lobby = table.live
    _, payload = table.click_payload(table.rin, lobby, controls(lobby, "open")[0]["custom_id"])
    payload["data"] |= {"component_type": 3, "values": ["swarm"]}
    await table.slash(table.gm, "ship add", **{"class": "raider"})
    await table.deliver(payload)
    assert not controls(table.live, "open")


@pytest.mark.parametrize("scenario", ["first-contact", "Earlier"])
async def test_the_kept_ship_is_offered_in_place_of_its_twin(table, scenario):
    await table.start()
    await table.slash(table.gm, "battle save", name="Earlier")
    await begin(table)
    await table.slash(table.gm, "hangar keep", ship="Kestrel")
    await edit(table, "Kestrel", "dp", 7)
    await end(table)
    offer = await table.start(scenario)
    refused(offer, "7/30 Kestrel")
    await table.slash(table.rin, "crew join", character="Rin")
    await table.restart()
    await table.press(table.gm, "use-kept", offer)
    (ship,) = (await table.state()).active("heroes")
    assert (ship.dp, ship.member("Rin").player) == (7, table.rin.id)
    await begin(table)
    await edit(table, "Kestrel", "dp", 3)
    await end(table)
    assert (await kept_ship(table, "Kestrel")).dp == 3


async def test_the_save_form_offers_to_replace(table):
    await table.start()
    await table.slash(table.gm, "battle save", name="Ambush")
    await table.slash(table.gm, "ship remove", ship="Raider 3")
    form = await table.choose(table.gm, "gm-more", await table.press(table.gm, "prepare"), "save")
    asked = await table.submit(table.gm, form, name="ambush")
    refused(asked, "Nothing was changed yet")
    assert "Raider 3" in (await stored(table))["Ambush"].body
    await table.press(table.gm, "save-over", asked)
    (saved,) = (await stored(table, "encounter")).values()
    assert "Raider 3" not in saved.body
