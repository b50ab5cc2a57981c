"""A kept thing is known by its id: its name is only a label, and no battle writes over what has moved on."""

import json

import pytest

from data.records import read_record, replay_all
from rules.dice.source import ListedDice
from tests.support.campaign import (
    add,
    all_text,
    all_that_the_hangar_shows,
    begin,
    delete,
    edit,
    end,
    import_ships,
    kept_ship,
    lobby_with,
    rename,
    sheet,
    show,
    stored,
)
from tests.support.table import controls, refused, shown, text

HIDDEN = [{"visibility": "hidden"}, {"visibility": "held"}, {"side": "enemies"}]


async def with_aya_aboard(table):
    """The GM's Falcon is back in the hangar, with Rin's character as its crew."""
    await import_ships(table, "Falcon")
    await table.slash(table.gm, "hangar skill", name="Overload", damage=3)
    await table.slash(table.rin, "hangar character", name="Aya", intellect=30, dexterity=10, skills="Overload")
    await lobby_with(table, "Falcon")
    await table.press(table.rin, "join")
    await begin(table)
    await edit(table, "Falcon", "dp", 50)
    return await end(table)


@pytest.mark.parametrize("begun", [False, True])
@pytest.mark.parametrize("placing", HIDDEN, ids=str)
async def test_the_hangar_shows_nothing_that_the_battle_hides(table, placing, begun):
    await import_ships(table, "Phantom")
    await table.start()
    if begun:
        await begin(table)
    assert "Phantom" in await all_that_the_hangar_shows(table, table.rin, "Phantom")
    await add(table, "Phantom", **placing)
    assert "Phantom" not in await all_that_the_hangar_shows(table, table.rin, "Phantom")
    assert "DP 80/80" in await show(table, "Phantom")


@pytest.mark.parametrize("way_out", ["kept", "discarded", "removed", "recalled"])
async def test_what_a_battle_hid_stays_hidden_however_it_leaves(table, way_out):
    await import_ships(table, "Phantom")
    await table.start()
    await add(table, "Phantom", visibility="held")
    await begin(table)
    if way_out == "removed":
        await table.slash(table.gm, "ship remove", ship="Phantom")
    elif way_out == "recalled":
        await table.slash(table.gm, "hangar correct", ship="Phantom", recall=True)
    closing = await end(table, keep=way_out != "discarded")
    assert ("Phantom" in all_text(closing)) == (way_out != "removed")
    assert not [message for message in table.public if "Phantom" in text(message) or "hangar" in text(message)]
    assert "Phantom" not in await all_that_the_hangar_shows(table, table.rin, "Phantom")


async def test_a_ship_that_comes_into_sight_shows_again(table):
    await import_ships(table, "Phantom")
    await table.start()
    await add(table, "Phantom", visibility="held")
    await edit(table, "Phantom", "visibility", "open")
    assert "Phantom (in a battle)" in await show(table, user=table.rin)


async def taken_out_of_a_battle(table):
    await import_ships(table, "Falcon")
    await lobby_with(table, "Falcon")
    await add(table, "frigate", side="heroes")
    await begin(table)
    await table.slash(table.gm, "ship remove", ship="Falcon")


async def test_undo_in_one_battle_leaves_anothers_damage(table):
    await taken_out_of_a_battle(table)
    other = table.guild.create_text_channel("other")
    await lobby_with(table, "Falcon", other)
    await begin(table, other)
    await edit(table, "Falcon", "dp", 7, other)
    await end(table, other)
    undone = await table.slash(table.gm, "battle undo")
    assert not shown(undone).ephemeral
    assert "The hangar's Falcon has changed" in text(undone)
    assert "in a battle" not in await show(table)
    assert "Not kept" in text(await end(table))
    assert (await kept_ship(table, "Falcon")).dp == 7


async def test_undo_never_reaches_another_ship_of_the_same_name(table):
    await taken_out_of_a_battle(table)
    await delete(table, table.gm, "Falcon")
    await import_ships(table, "Falcon", user=table.jun)
    theirs = (await stored(table))["Falcon"]
    assert "has been deleted" in text(await table.slash(table.gm, "battle undo"))
    await edit(table, "Falcon", "dp", 1)
    assert "deleted from the hangar" in text(await end(table))
    assert (await stored(table))["Falcon"] == theirs


async def test_undo_takes_a_ship_back_under_a_new_name(table):
    await taken_out_of_a_battle(table)
    await rename(table, table.gm, "Falcon", "Osprey")
    assert "⚠" not in text(await table.slash(table.gm, "battle undo"))
    await edit(table, "Falcon", "dp", 9)
    await end(table)
    assert (await kept_ship(table, "Osprey")).dp == 9


@pytest.mark.parametrize(
    ("field", "value"), [("max_dp", 999), ("side", "enemies"), ("armor", 9), ("name", "Mine"), ("dp", 80)]
)
@pytest.mark.parametrize("may_change", [False, True])
async def test_a_crew_member_as_gm_writes_back_only_damage_and_crew(table, field, value, may_change):
    await with_aya_aboard(table)
    rin = table.rin
    if may_change:
        await table.slash(table.admin, "server settings", gm_role=table.guild.default_role)
    await lobby_with(table, "Falcon", user=rin)
    await table.slash(table.jun, "crew join", character="Ken", intellect=22)
    await begin(table, user=rin)
    await edit(table, "Falcon", "dp", 40, user=rin)
    await edit(table, "Falcon", field, value, user=rin)
    closing = text(await end(table, user=rin))
    (name,) = await stored(table, "ship")
    ship = await kept_ship(table, name)
    assert (getattr(ship, field) == value) == may_change
    assert ("owner or the GM role" in closing) != may_change
    assert [member.name for member in ship.crew] == ["Aya", "Ken"]
    assert field == "dp" or ship.dp == 40


async def grow(table, intellect, damage):
    await table.slash(table.rin, "hangar character", name="Aya", intellect=intellect, dexterity=intellect)
    await table.slash(table.gm, "hangar skill", name="Overload", damage=damage, replace=True)


async def test_a_lobby_follows_the_hangar_until_the_battle_begins(table):
    await with_aya_aboard(table)
    await lobby_with(table, "Falcon")
    await grow(table, 45, 7)
    assert "` 9`" in table.live.embeds[-1].description  # The board has her new initiative.
    await rename(table, table.rin, "Aya", "Ayane")
    await rename(table, table.gm, "Overload", "Surge")
    await begin(table)
    await table.slash(table.rin, "hangar character", name="Ayane", intellect=60)
    await table.slash(table.gm, "hangar skill", name="Surge", damage=9, replace=True)
    (aya,) = (await table.ship("Falcon")).crew
    assert (aya.name, aya.intellect) == ("Ayane", 45)
    assert [(skill.name, skill.effect.damage) for skill in aya.skills] == [("Surge", 7)]
    record = read_record(await table.export())
    assert replay_all(record, ListedDice()).state == record.state
    await end(table)
    assert "intellect 60" in await show(table, "Falcon")


async def test_a_lobby_in_another_channel_follows_too_and_undo_passes_over_that(table):
    await with_aya_aboard(table)
    other = table.guild.create_text_channel("other")
    await lobby_with(table, "Falcon", other)
    await grow(table, 45, 7)
    assert "Raider" in all_text(await table.slash(table.gm, "battle undo", other))
    assert "intellect 45" in text(await table.slash(table.rin, "battle status", other, ship="Falcon"))
    assert [ship.name for ship in (await table.battle(other)).state.ships] == ["Falcon"]


async def test_somebody_who_joins_late_comes_as_they_are_then(table):
    await table.slash(table.gm, "hangar skill", name="Overload", damage=3)
    await table.slash(table.rin, "hangar character", name="Aya", skills="Overload")
    await table.start()
    await begin(table)
    await grow(table, 45, 7)
    await table.press(table.rin, "crew")
    await grow(table, 60, 9)
    aya = (await table.ship("Kestrel")).crew[-1]
    assert aya.intellect == 45
    assert aya.skills[0].effect.damage == 7


async def test_a_repair_and_an_encounter_use_the_present_values(table):
    closing = await with_aya_aboard(table)
    await table.start()
    await table.slash(table.rin, "crew join", character="Aya")
    await table.slash(table.gm, "battle save", name="Without")
    refused(await add(table, "Falcon"), "Aya is aboard Kestrel already")
    await table.slash(table.rin, "battle undo")
    await add(table, "Falcon")
    await table.slash(table.gm, "battle save", name="Next")
    await table.slash(table.gm, "battle end")
    await grow(table, 50, 7)
    await rename(table, table.gm, "Falcon", "Osprey")
    table.dice.next = [3, 3]
    assert "DP 50 → 58" in text(await table.press(table.rin, "repair", closing))
    assert "58/80 🔹Osprey" in await show(table, "Next")
    for encounter, name in (("Without", "Kestrel"), ("Next", "Osprey")):
        await table.start(encounter)
        aya = (await table.ship(name)).crew[-1]
        assert (aya.intellect, aya.skills[0].effect.damage) == (50, 7)
        await table.slash(table.gm, "battle end")


async def test_what_used_a_deleted_thing_keeps_its_last_values(table):
    await with_aya_aboard(table)
    await grow(table, 45, 7)
    await delete(table, table.gm, "Overload")
    await delete(table, table.rin, "Aya")
    (aya,) = (await kept_ship(table, "Falcon")).crew
    assert aya.intellect == 45
    assert aya.skills[0].effect.damage == 7


async def test_a_character_kept_for_the_first_time_starts_as_they_were_played(table):
    await table.start()
    await table.slash(table.jun, "crew join", character="Jun")
    before = (await table.ship("Kestrel")).crew[1]
    await table.press(table.gm, "keep", await table.slash(table.gm, "battle end"))
    await table.slash(table.jun, "hangar character", table.guild.create_text_channel("other"), name="Jun", intellect=44)
    await lobby_with(table, "Kestrel")
    jun = (await table.ship("Kestrel")).crew[1]
    assert jun.intellect == 44
    assert (jun.dexterity, jun.skills) == (before.dexterity, before.skills)


@pytest.mark.parametrize(
    ("new_name", "told", "names"),
    [("Osprey", "Renamed in the hangar", {"Osprey", "Heron"}), ("heron", "keeps the old name", {"Falcon", "Heron"})],
)
async def test_a_ship_renamed_in_battle(table, new_name, told, names):
    await import_ships(table, "Falcon", "Heron")
    await lobby_with(table, "Falcon")
    await begin(table)
    refused(await rename(table, table.gm, "Falcon", new_name), "Rename it there")
    await edit(table, "Falcon", "name", new_name)
    await edit(table, new_name, "dp", 5)
    assert told in text(await end(table))
    assert set(await stored(table)) == names
    assert (await kept_ship(table, min(names - {"Heron"}))).dp == 5


async def test_a_name_that_a_ship_is_only_added_under_lasts_one_battle(table):
    await import_ships(table, "Falcon")
    await table.start()
    await add(table, "Falcon", name="Unknown")
    await begin(table)
    await end(table)
    assert set(await stored(table)) == {"Falcon"}


@pytest.mark.parametrize(("button", "armor", "told"), [("end-keeping", 9, "Kept"), ("end-discarding", 0, "nothing")])
async def test_a_lobby_can_be_ended_keeping_its_changes(table, button, armor, told):
    await with_aya_aboard(table)
    await table.slash(table.rin, "hangar repair", ship="Falcon")
    await lobby_with(table, "Falcon")
    await edit(table, "Falcon", "armor", 9)
    assert told in text(await table.press(table.gm, button, await table.slash(table.gm, "battle end")))
    assert (await kept_ship(table, "Falcon")).armor == armor
    refused(await table.slash(table.rin, "hangar repair", ship="Falcon"), "had its field repair")


async def test_a_lobby_that_changed_nothing_ends_without_asking(table):
    await with_aya_aboard(table)
    await lobby_with(table, "Falcon")
    await grow(table, 45, 7)
    await table.slash(table.gm, "battle end")
    assert (await table.battle()).ended


async def test_the_end_after_a_recall_says_that_nothing_was_kept(table):
    await import_ships(table, "Falcon")
    await lobby_with(table, "Falcon")
    await begin(table)
    await edit(table, "Falcon", "dp", 5)
    assert "5/80" in text(await table.slash(table.gm, "hangar correct", ship="Falcon", recall=True))
    await edit(table, "Falcon", "dp", 4)
    closing = await end(table)
    assert "Not kept, because the hangar's ship was recalled" in text(closing)
    assert "Kept in" not in text(closing)
    assert not controls(shown(closing), "repair")
    await table.slash(table.gm, "hangar keep", ship="Falcon", replace=True)
    assert (await kept_ship(table, "Falcon")).dp == 4


async def test_undo_takes_a_keep_back(table):
    await table.start()
    await table.slash(table.gm, "hangar keep", ship="Kestrel")
    refused(await table.slash(table.gm, "hangar keep", ship="Kestrel", replace=True), "campaign ship already")
    assert "out of the hangar again" in all_text(await table.slash(table.gm, "battle undo"))
    assert not await stored(table)


async def test_undo_of_a_keep_that_replaces_loses_nothing(table):
    await import_ships(table, "Kestrel")
    before = await stored(table)
    await table.start()
    await begin(table)
    await table.slash(table.gm, "hangar keep", ship="Kestrel", replace=True)
    assert "still has Kestrel" in all_text(await table.slash(table.gm, "battle undo"))
    await end(table)
    assert await stored(table) == before


async def test_an_encounter_whose_ship_was_deleted_says_so(table):
    await import_ships(table, "Falcon")
    await lobby_with(table, "Falcon")
    await table.slash(table.gm, "battle save", name="Next")
    await table.slash(table.gm, "battle end")
    await delete(table, table.gm, "Falcon")
    await import_ships(table, "Falcon")
    assert "no longer has Falcon" in await show(table, "Next")
    assert "no longer has Falcon" in all_text(await table.start("Next"))
    assert "in a battle" not in await show(table)


@pytest.mark.parametrize("since", ["nothing", "its own end", "a repair", "a stranger resumes"])
async def test_a_record_borrows_its_ship_again_only_if_that_is_safe(table, since):
    await with_aya_aboard(table)
    await lobby_with(table, "Falcon")
    await begin(table)
    await edit(table, "Falcon", "dp", 7)
    record = await table.export()
    await end(table, keep=since == "its own end")
    user = table.jun if since == "a stranger resumes" else table.gm
    if since == "a repair":
        await table.slash(table.gm, "hangar correct", ship="Falcon", dp=60)
    opened = await table.slash(user, "battle start", file=("battle.json", record))
    assert ("will not keep this battle's damage to Falcon" in all_text(opened)) == (since.startswith("a "))
    await edit(table, "Falcon", "dp", 6, user=user)
    again = await table.export(user)
    await end(table, user=user)
    assert (await kept_ship(table, "Falcon")).dp == {"a repair": 60, "a stranger resumes": 50}.get(since, 6)
    await table.start(json.loads(again))
    assert "DP: 50 → 7" in text(await table.slash(table.gm, "battle log"))


async def test_two_repairs_at_once_are_one(table):
    closing = shown(await with_aya_aboard(table))
    button = controls(closing, "repair")[0]["custom_id"]
    table.dice.next = [3, 3, 3, 3]
    results = await table.press_together((table.rin, closing, button), (table.gm, closing, button))
    assert sorted(shown(result).ephemeral for result in results) == [False, True]
    assert (await kept_ship(table, "Falcon")).dp == 54


async def test_somebody_who_takes_over_does_not_pass_a_crew_members_refit_unasked(table):
    await with_aya_aboard(table)
    await lobby_with(table, "Falcon", user=table.rin)
    await edit(table, "Falcon", "max_dp", 999, user=table.rin)
    await table.slash(table.admin, "gm appoint")
    assert "Only damage and crew" in text(await end(table, user=table.admin))
    assert (await kept_ship(table, "Falcon")).max_dp == 80
    await table.slash(table.admin, "hangar keep", ship="Falcon", replace=True)
    assert (await kept_ship(table, "Falcon")).max_dp == 999


@pytest.mark.parametrize("after_the_end", [False, True])
async def test_replace_means_the_ships_own_entry_whatever_it_is_called(table, after_the_end):
    await import_ships(table, "Falcon", "Scout")
    await table.start()
    await add(table, "Falcon", name="Scout")
    await begin(table)
    await edit(table, "Scout", "dp", 7)
    await table.slash(table.gm, "hangar correct", ship="Falcon", recall=True)
    await rename(table, table.gm, "Falcon", "Osprey")
    if after_the_end:
        await end(table)
    await table.slash(table.gm, "hangar keep", ship="Scout", replace=True)
    await end(table)
    assert {name: (await kept_ship(table, name)).dp for name in await stored(table)} == {"Osprey": 7, "Scout": 80}


@pytest.mark.parametrize("change", ["rename", "delete", "delete and keep again"])
async def test_a_character_kept_after_boarding_never_falls_back_to_older_values(table, change):
    rin = table.rin
    await table.start()
    await table.slash(rin, "crew join", character="Aya", intellect=30)
    await table.slash(table.gm, "battle save", name="Next")
    await table.press(table.gm, "keep", await table.slash(table.gm, "battle end"))
    await table.slash(rin, "hangar character", name="Aya", intellect=45)
    await (rename(table, rin, "Aya", "Ayane") if change == "rename" else delete(table, rin, "Aya"))
    if change == "delete and keep again":
        await table.slash(rin, "hangar character", name="Aya")
    name = "Ayane" if change == "rename" else "Aya"
    assert f"{name} · intellect 45" in await show(table, "Kestrel")
    await table.start("Next")
    assert f"{name} · intellect 45" in text(await table.slash(rin, "battle status", ship="Kestrel"))


async def test_a_skill_that_is_given_again_is_the_servers_present_one(table):
    await with_aya_aboard(table)
    await delete(table, table.gm, "Overload")
    await table.slash(table.gm, "hangar skill", name="Overload", damage=9)
    await table.slash(table.rin, "hangar character", name="Aya", skills="Overload")
    await lobby_with(table, "Falcon")
    assert (await table.ship("Falcon")).crew[0].skills[0].effect.damage == 9


async def test_a_sheet_that_leaves_a_player_out_leaves_them_aboard_and_says_what_it_changed(table):
    await with_aya_aboard(table)
    file = "a.csv", b"name,dp,crew name\nFalcon,80,Bo"
    told = text(await table.slash(table.gm, "hangar import", file=file, kind="ship", replace=True))
    assert "Falcon (50 → 80)" in told
    assert "stay aboard: Aya" in told
    assert [member.name for member in (await kept_ship(table, "Falcon")).crew] == ["Bo", "Aya"]
    file = "a.csv", b"name,dp,crew,crew name\nFalcon,80,8,Bo"
    refused(await table.slash(table.gm, "hangar import", file=file, kind="ship", replace=True), "more than 8")


async def test_a_lent_character_is_taken_back_by_their_owner_alone(table):
    await with_aya_aboard(table)
    await lobby_with(table, "Falcon")
    await table.slash(table.rin, "crew give", user=table.mika)
    await end(table)
    await lobby_with(table, "Falcon")
    refused(await table.slash(table.jun, "crew join", character="Aya", intellect=1), "already plays")
    await table.press(table.rin, "join")
    assert (await table.ship("Falcon")).players == [table.rin.id]


async def test_a_ship_that_was_hidden_by_mistake_is_not_hidden_after_undo(table):
    await import_ships(table, "Falcon")
    await table.start()
    await add(table, "Falcon", visibility="hidden")
    await table.slash(table.gm, "battle undo")
    assert "Falcon" in await show(table, user=table.rin)


@pytest.mark.parametrize(
    ("held", "in_sight"), [((1, 2), ["Raider"]), ((1,), ["Raider 1", "Raider 2"]), ((1, 2, 3), [])]
)
async def test_a_saved_encounter_is_numbered_afresh(table, held, in_sight):
    await table.start()
    await add(table, "frigate", name="Apollo 13", visibility="held")
    for number in held:
        await edit(table, f"Raider {number}", "visibility", "held")
    await table.slash(table.gm, "battle save", name="Ambush")
    await table.slash(table.gm, "battle end")
    await table.start("Ambush")
    assert [ship.name for ship in (await table.state()).ships_in_sight] == ["Kestrel", *in_sight]
    await edit(table, "Raider 3", "visibility", "open")
    await edit(table, "Apollo 13", "visibility", "open")
    names = {ship.name for ship in (await table.state()).ships_in_sight}
    assert names - {"Kestrel", "Apollo 13", *in_sight} == {["Raider", "Raider 2", "Raider 3"][len(in_sight)]}


@pytest.mark.parametrize("stale_copy", ["stays", "is removed", "is hidden"])
async def test_of_two_copies_in_one_battle_only_that_of_the_present_revision_counts(table, stale_copy):
    await import_ships(table, "Falcon")
    await lobby_with(table, "Falcon")
    await begin(table)
    await table.slash(table.gm, "hangar correct", ship="Falcon", dp=70, recall=True)
    await table.slash(table.gm, "ship import", file=sheet("Again"), side="heroes")
    await table.slash(table.gm, "hangar keep", ship="Again", name="Falcon", replace=True)
    await edit(table, "Falcon", "dp", 5)
    await edit(table, "Again", "dp", 60)
    if stale_copy == "is removed":
        await table.slash(table.gm, "ship remove", ship="Falcon")
    elif stale_copy == "is hidden":
        await edit(table, "Falcon", "visibility", "hidden")
    assert "Falcon" in await show(table, user=table.rin)
    assert (await stored(table, "ship"))["Falcon"].channel == table.channel.id
    await end(table)
    assert (await kept_ship(table, "Falcon")).dp == 60


async def test_an_undo_does_not_borrow_a_ship_again_that_has_changed_since_it_left(table):
    await import_ships(table, "Falcon")
    await lobby_with(table, "Falcon")
    await table.slash(table.gm, "ship remove", ship="Falcon")
    await table.slash(table.gm, "hangar correct", ship="Falcon", dp=70)
    await table.slash(table.gm, "battle undo")
    assert (await stored(table, "ship"))["Falcon"].battle is None
