import io
import json
import sqlite3
import zipfile
from contextlib import closing
from functools import partial
from itertools import count

import pytest
from simcord.backend.serializers import guild_create_payload

from bot.app.upkeep import close_idle_battles
from bot.ui.durations import DAY_SECONDS
from data.records import read_record, replay_all
from data.store import erasure
from data.store.backup import back_up
from rules.dice.source import ListedDice
from rules.game import without_keys
from rules.refusal import Refusal
from tests.support.battles import warships
from tests.support.campaign import begin, edit, end, import_ships, kept_ship, lobby_with, show, stored
from tests.support.situations import enter, erase, forget, plan, two_sides, under_way, with_a_ship
from tests.support.table import open_table, refused, shown, text

NAME = "Zyxwv_Qp"


def traces(table, *wanted):
    """In the database's files, and in a backup of it."""
    database = table.settings.database
    back_up(database, database.with_name("bot.db.later"), replace=True)
    files = list(database.parent.glob("bot.db*"))
    return [(file.name, one) for file in files for one in wanted if str(one).encode() in file.read_bytes()]


async def close_the_idle(table):
    await table.as_the_bot(partial(close_idle_battles, table.env.bot.referee, table.env.bot.journal, table.settings))


async def interleave_two_servers(table):
    """Rows then share pages, and move about as those split."""
    elsewhere = table.env.create_guild("Elsewhere")
    far, stranger = elsewhere.create_text_channel("far"), elsewhere.add_member(table.jun.user)
    await stranger.slash(far, "battle start", scenario="first-contact")
    await table.start()
    for number in range(25):
        await table.slash(table.gm, "hangar character", name=f"{NAME}{number * 7 % 25}")
        await stranger.slash(far, "hangar character", name=f"Stays{number}")
        await table.slash(table.gm, "ship edit", ship="Kestrel" if not number else NAME, field="name", value=NAME)
        await stranger.slash(far, "say", text="x" * 50 * number + "!")


async def test_an_erased_server_leaves_no_trace_in_the_file_or_a_later_backup(table):
    await interleave_two_servers(table)
    assert traces(table, NAME)
    await erase(table)
    assert not traces(table, NAME, table.gm.id)
    assert traces(table, "Stays24")
    refused(await table.slash(table.gm, "battle begin"), "no battle here")


async def test_a_large_file_is_rebuilt_only_before_the_next_start_and_its_backups_are_clean_at_once(table, monkeypatch):
    monkeypatch.setattr(erasure, "QUICK_REBUILD_BYTES", 0)
    await table.start()
    with closing(sqlite3.connect(table.settings.database, isolation_level=None)) as earlier_version:
        earlier_version.execute("PRAGMA secure_delete = FAST")
        earlier_version.execute("INSERT INTO servers VALUES (1, ?)", [NAME * 90_000])
        earlier_version.execute("DELETE FROM servers WHERE guild = 1")
    await erase(table)
    assert traces(table, NAME) == [("bot.db", NAME)]
    await table.as_the_bot(table.env.bot.finish_erasures)
    assert traces(table, NAME) == [("bot.db", NAME)]
    await table.restart()
    assert not traces(table, NAME)


@pytest.mark.parametrize(
    ("events", "erased"),
    [
        (["removed"], True),
        (["removed while offline"], True),
        (["removed during an outage"], True),
        (["unavailable"], False),
        (["removed", "invited"], False),
    ],
)
async def test_a_server_is_erased_thirty_days_after_it_removes_the_bot(table, events, erased):
    await with_a_ship(table)
    backend = table.env.backend
    guild = {"id": str(table.guild.id)}
    for event in events:
        await table.env.advance_time(DAY_SECONDS)
        match event:
            case "removed" | "unavailable":
                backend.emit("GUILD_DELETE", guild | {"unavailable": event == "unavailable"})
            case "invited":
                backend.emit("GUILD_CREATE", guild_create_payload(backend, backend.get_guild(table.guild.id)))
            case "removed while offline":
                del backend.guilds[table.guild.id]
                await table.restart()
            case "removed during an outage":
                table.env.bot.dispatch("shard_connect", 0)
                table.env.bot.dispatch("shard_ready", 0)
        await table.env.settle()
    for days, stays in ((0, True), (29.9, True), (0.2, not erased)):
        await table.env.advance_time(days * DAY_SECONDS)
        await table.as_the_bot(table.env.bot.membership.review)
        assert bool(await table.env.bot.erasure.servers()) == stays


async def test_nothing_is_concluded_while_a_shard_is_still_connecting(table):
    await table.start()
    table.env.bot.dispatch("shard_connect", 0)
    await table.env.settle()
    await table.as_the_bot(table.env.bot.membership.review)
    assert not await table.env.bot.erasure.removals()


@pytest.mark.parametrize(("idle_days", "closed"), [(None, False), (10, True), (12, False)])
async def test_an_idle_battle_is_closed_only_if_the_operator_asks(table, idle_days, closed):
    await with_a_ship(table)
    await table.slash(table.gm, "ship edit", ship="はやぶさ", field="side", value="heroes")
    await table.slash(table.gm, "battle begin")
    await table.env.advance_time(5 * DAY_SECONDS)
    await table.slash(table.gm, "ship edit", ship="はやぶさ", field="dp", value="7")
    await table.env.advance_time(11 * DAY_SECONDS)
    table.settings.idle_days = idle_days
    await close_the_idle(table)
    assert (await table.battle()).ended == closed
    assert ("Nobody has played here for 10 days" in text(table.public[-1])) == closed
    assert ((await kept_ship(table, "はやぶさ")).dp == 7) == closed


async def test_a_battle_whose_timer_runs_is_not_idle(table):
    await under_way(table, timer="14d")
    await table.env.advance_time(2 * DAY_SECONDS)
    table.settings.idle_days = 1
    await close_the_idle(table)
    assert not (await table.battle()).ended


@pytest.mark.parametrize("language", ["en", "ja"])
async def test_help_leads_to_the_privacy_page_with_the_operators_own_figures(table):
    table.settings.retention_days = 45
    table.settings.idle_days = 21
    table.settings.privacy_url = "https://example.com/our_policy"
    page = shown(await table.press(table.rin, "privacy", await table.slash(table.rin, "help")))
    for words in ("45", "30", "21", "https://example.com/our_policy"):
        assert words in page.embeds[0].description


async def test_a_player_is_forgotten_everywhere_and_their_tables_play_on(table):
    leaver = table.member(NAME)
    await table.slash(leaver, "hangar character", name="Aya")
    for finished in (True, False):
        await table.start()
        await table.slash(table.gm, "gm appoint", user=leaver.user)
        await table.slash(leaver, "crew join", character="Aya")
        await table.slash(table.rin, "crew join", character="Rin")
        await table.slash(leaver, "say", text="My secret words", **{"as": NAME})
        await table.slash(leaver, "roll", expression="2d6 my secret words")
        await table.slash(table.gm, "gm detection", winner="heroes")
        await table.slash(leaver, "attack", weapon="Beam", target="Raider 1", dice="1 1 6 6")
        await table.slash(leaver, "battle undo")
        await table.slash(leaver, "attack", weapon="Beam", target="Raider 1", dice="6 6")
        if finished:
            await table.slash(table.gm, "hangar keep", ship="Kestrel")
            await table.slash(table.gm, "battle end", keep_damage=True)
    assert "removed" in text(await forget(table, leaver))
    assert not traces(table, NAME, leaver.id, "secret words")
    assert list(await stored(table)) == ["Kestrel"]
    assert (await kept_ship(table, "Kestrel")).players == [table.rin.id]
    assert "has left this battle" in text(table.live)
    assert (await table.battle()).arrangements.gms == [table.gm.id]
    assert "Aya" in text(await table.slash(table.jun, "crew join", character="Aya"))
    (content,) = (await table.download(await table.slash(table.admin, "server export"))).values()
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        for name in ("battles/battle-1.json", "battles/battle-2.json"):
            record = read_record(archive.read(name))
            assert record.rules.summary(replay_all(record, ListedDice()).state) == record.rules.summary(record.state)


async def test_a_forgotten_players_plan_is_never_played(table):
    leaver = table.member(NAME)
    await table.start()
    await table.slash(leaver, "crew join", character="Rin")
    await table.slash(table.gm, "gm detection", winner="enemies")
    await plan(table, leaver, "act pass", say="My secret words")
    await forget(table, leaver)
    assert not traces(table, NAME, leaver.id, "secret words")


async def test_a_side_is_freed_and_a_name_that_has_changed_since_goes_too(table):
    leaver = table.member(NAME)
    await two_sides(table, japan=leaver)
    table.env.backend.get_user(leaver.id).name = "Renamed"
    await table.press(leaver, "auto")
    await forget(table, leaver)
    assert not traces(table, NAME, leaver.id)
    assert (await table.state()).sides["japan"].players == []
    assert "takes" in text(await table.slash(table.gm, "battle log", page=1))


async def test_a_battle_whose_only_gm_is_forgotten_is_closed(table):
    await under_way(table)
    await forget(table, table.gm)
    assert (await table.battle()).ended
    assert "The GM has had their data removed" in text(table.public[-1])
    assert not traces(table, table.gm.id)


async def test_a_damaged_battle_forgets_them_too(table):
    leaver = table.member(NAME)
    await table.start()
    await table.slash(leaver, "crew join", character="Rin")
    await table.database.run("UPDATE journal SET state = substr(state, 2)")
    await forget(table, leaver)
    assert not traces(table, NAME, leaver.id)


async def test_the_gms_undo_goes_on_and_never_gives_a_seat_back_to_somebody_who_is_forgotten(table):
    await table.start()
    await table.slash(table.rin, "crew join", character="Rin")
    await table.slash(table.gm, "gm detection", winner="heroes")
    for dp in ("9", "8"):
        await table.slash(table.gm, "ship edit", ship="Kestrel", field="dp", value=dp)
    await forget(table, table.rin)
    for dp in (9, 30):
        await table.slash(table.gm, "battle undo")
        kestrel = await table.ship("Kestrel")
        assert (kestrel.dp, kestrel.players) == (dp, [])
        assert replay_all(read_record(await table.export()), ListedDice()).state == await table.state()
    assert "undid" not in (await table.export(format="report")).decode()


async def enlist(table, user):
    """Under the name that the form fills in."""
    await table.submit(user, await table.press(user, "new-character", await table.press(user, "join")))


async def test_the_partys_ship_and_skill_stay_when_the_member_who_kept_them_goes(table):
    leaver = table.member(NAME)
    await table.slash(leaver, "hangar skill", name="Shared", attack=1)
    await table.slash(leaver, "hangar skill", name="Unused", attack=1)
    await table.slash(table.rin, "hangar character", name="Aya", skills="Shared")
    await import_ships(table, "Party", "Own", user=leaver)
    await lobby_with(table, "Party", user=leaver)
    await table.press(table.rin, "join")
    await begin(table, user=leaver)
    await edit(table, "Party", "dp", 7, user=leaver)
    await forget(table, leaver)
    assert not traces(table, NAME, leaver.id)
    assert "no GM now" in text(table.live)
    assert sorted(await stored(table)) == ["Aya", "Party", "Shared"]
    assert "Party (in a battle) · the server's" in await show(table, user=table.rin)
    await table.slash(table.admin, "gm appoint")
    await end(table, user=table.admin)
    assert (await kept_ship(table, "Party")).dp == 7


async def test_both_sides_orders_and_dice_stand(table):
    leaver = table.member(NAME)
    await two_sides(table, warships(), japan=leaver)
    await table.slash(table.gm, "battle settings", real_dice=True)
    await table.slash(table.gm, "order side", side="japan", user=table.mika)
    for user, ships, target in ((leaver, "Aoba", "Chicago"), (table.jun, "Chicago", "Aoba")):
        await table.slash(user, "order fire", ships=ships, target=target, range="5", arc="side")
        await table.slash(user, "order ready")
    await enter(table, leaver, "1")
    await forget(table, leaver)
    battle = await table.battle()
    (roll,) = battle.arrangements.rolls
    assert (len(battle.state.fires), roll.stages[0].faces, roll.owners) == (2, [1], [table.mika.id])
    assert not traces(table, NAME, leaver.id)


async def test_a_character_who_has_their_name_loses_it_everywhere_and_plays_on(table):
    leaver = table.member(NAME)
    await import_ships(table, "Falcon")
    await lobby_with(table, "Falcon")
    await enlist(table, leaver)
    await table.slash(table.gm, "gm detection", winner="heroes")
    await table.slash(table.gm, "attack", weapon="Gun", target="Raider", crew=NAME[:3].lower())
    await table.slash(table.gm, "battle undo")
    await table.slash(leaver, "act stunt", text="A loop")
    await table.slash(leaver, "crew give")
    await end(table)
    elsewhere = table.guild.create_text_channel("later")
    await lobby_with(table, "Falcon", elsewhere)
    await table.slash(table.gm, "battle save", elsewhere, name="Next")
    await begin(table, elsewhere)
    await table.slash(table.gm, "say", elsewhere, text="Aye", **{"as": NAME})
    await forget(table, leaver)
    assert not traces(table, NAME, leaver.id)
    (member,) = (await kept_ship(table, "Falcon")).crew
    assert member.name == (await table.battle(elsewhere)).state.ships[0].crew[0].name
    assert replay_all(read_record(await table.export()), ListedDice()).state == await table.state()


@pytest.mark.parametrize("record", ["today's", "without authors"])
async def test_somebody_who_only_talked_is_forgotten_in_a_battle_resumed_from_a_file(table, record):
    leaver = table.member(NAME)
    await under_way(table)
    await table.slash(leaver, "say", text="My secret words")
    await table.slash(table.gm, "say", text=f"Welcome, <@{leaver.id}>")
    exported = json.loads(await table.export())
    if record == "without authors":
        exported["steps"] = [without_keys(step, {"author"}) for step in exported["steps"]]
    await erase(table)
    await table.start(exported)
    await forget(table, leaver)
    assert not traces(table, NAME, leaver.id)
    assert bool(traces(table, "secret words")) == (record == "without authors")
    assert "Welcome, @?" in text(await table.slash(table.gm, "battle log"))


class Killed(Refusal):
    """Stands for a kill: nothing more is written until the restart."""


@pytest.mark.parametrize("who", ["member", "server"])
async def test_an_erasure_that_is_killed_at_any_write_finishes_after_the_restart(tmp_path, who):
    for writes in count(1):
        async with open_table(tmp_path / str(writes) / "bot.db") as table:
            leaver = table.member(NAME)
            await table.start()
            await enlist(table, leaver)
            await table.slash(leaver, "say", text="My secret words")
            await table.slash(table.gm, "hangar keep", ship="Kestrel")
            left, turn = iter(range(writes)), table.database._turn

            def dying(left=left, turn=turn):
                if next(left, None) is None:
                    raise Killed("restarting")
                return turn()

            table.database._turn = dying
            await (forget(table, leaver) if who == "member" else erase(table))
            survived = next(left, None) is not None
            await table.restart()
            assert not traces(table, NAME, leaver.id, "secret words")
            if who == "member":
                assert replay_all(read_record(await table.export()), ListedDice()).state == await table.state()
        if survived:
            break
    assert writes > 3


@pytest.mark.parametrize("how", ["a GM for a while", "real dice under another name"])
async def test_somebody_who_was_only_named_in_a_note_is_forgotten_too(table, how):
    leaver = table.member(NAME)
    await under_way(table)
    await table.slash(table.gm, "gm appoint", user=leaver.user)
    if how == "real dice under another name":
        await table.slash(leaver, "attack", weapon="Beam", target="Raider 1", dice="1 1 6 6")
        table.env.backend.get_user(leaver.id).name = "Renamed"
        await table.slash(leaver, "battle advance")
    await table.slash(table.gm, "gm appoint", user=leaver.user, remove=True)
    await table.slash(table.gm, "battle end")
    await forget(table, leaver)
    assert not traces(table, leaver.id, NAME)


async def test_taking_a_characters_name_and_leaving_does_not_touch_what_they_said(table):
    await table.start()
    await table.slash(table.jun, "crew join", character="Rin")
    await table.slash(table.jun, "say", text="Hello")
    namesake = table.member("Rin")
    await table.slash(namesake, "roll", expression="2d6")
    await forget(table, namesake)
    assert "💬 Rin\nHello" in text(await table.slash(table.gm, "battle log"))


async def test_after_an_erasure_nothing_is_played_on_the_battle_as_it_was(table):
    user = table.member(NAME)
    await table.start()
    await table.slash(user, "crew join", character="Rin")
    await table.slash(table.gm, "gm detection", winner="heroes")
    await forget(table, user)
    assert "passes" in text(await table.slash(table.gm, "battle advance"))
    assert not traces(table, NAME, user.id)
    await erase(table)
    for command in ("battle status", "gm panel", "battle advance"):
        refused(await table.slash(table.gm, command), "no battle here")


async def test_a_roll_that_is_still_open_loses_the_name_of_whoever_entered_its_first_faces(table):
    user = table.member(NAME)
    await table.start()
    await table.slash(user, "crew join", character="Rin")
    await table.slash(table.gm, "battle settings", real_dice=True)
    await table.slash(table.gm, "gm detection", winner="heroes")
    await table.slash(user, "attack", weapon="Beam", target="Raider 1", dice="1 2")
    assert [roll.entered_by for roll in (await table.battle()).arrangements.rolls] == [[NAME]]
    await forget(table, user)
    assert not traces(table, NAME, user.id)
    assert NAME not in text(await enter(table, table.gm, "6 6"))
