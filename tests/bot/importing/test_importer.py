"""`/server import`, from an export's making to playing on."""

import io
import json
import zipfile

import pytest

from data import server_export
from data.store.imports import Imports
from rules.refusal import Refusal
from tests.support.campaign import begin, delete, edit, end, import_ships, kept_ship, lobby_with, show, stored
from tests.support.servers import campaign, export_server, import_server, propose
from tests.support.situations import erase, two_sides
from tests.support.table import Table, controls, open_table, refused, shown, text, tuples


def unpacked(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def packed(files, method=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()


async def everything_stored(table):
    """Apart from the battles' ids."""
    files = unpacked(await export_server(table))
    own = [json.loads(files.pop(name)) for name in ("settings.json", "hangar.json")]
    return own, sorted(json.dumps(json.loads(record), sort_keys=True) for record in files.values())


@pytest.mark.parametrize("language", ["en", "ja"])
async def test_an_erased_server_comes_back_whole_and_plays_on(table):
    sea = await campaign(table)
    before = await everything_stored(table)
    story = await table.export(format="report", battle="2")
    content = await export_server(table)
    await erase(table)
    preview = await propose(table, content)
    assert not await table.env.bot.erasure.servers()
    await table.restart()
    await table.press(table.admin, "import", preview)
    await table.env.advance_time(1)
    assert await everything_stored(table) == before
    assert await table.export(table.rin, format="report", battle="5") == story
    assert (await table.battle(sea)).state.fires
    assert sea.last_message.components
    assert "@rin" in await show(table)
    await end(table)
    assert (await kept_ship(table, "Falcon")).dp == 7


async def test_it_says_what_it_would_replace_and_asks_again_if_that_has_changed(table):
    await campaign(table)
    content = await export_server(table)
    assert "nothing to add or replace" in text(await propose(table, content))
    await table.slash(table.rin, "hangar character", name="Aya", intellect=50)
    await table.slash(table.admin, "server rulings", fumble="all_ones")
    await import_ships(table, "Newer")
    preview = await propose(table, content)
    assert "This would replace\nThe server's Star Heroes rulings\nCharacter (1): Aya" in text(preview)
    assert "here already, and stay as they are: 3" in text(preview)
    await table.slash(table.gm, "hangar skill", name="Overload", damage=9, replace=True)
    again = await table.press(table.admin, "import", preview)
    assert "nothing was imported yet" in text(again)
    assert "Imported" in text(await table.press(table.admin, "import", again))
    assert "intellect 20" in await show(table, "Aya")
    assert "Newer" in await stored(table)
    await end(table)
    assert (await kept_ship(table, "Falcon")).dp == 7


async def test_a_later_export_takes_the_place_of_an_earlier_one(table):
    await campaign(table)
    earlier = await export_server(table)
    await table.slash(table.gm, "battle settings", pings=True)
    for _ in range(3):
        await table.slash(table.gm, "auto")
    later, state = await export_server(table), await table.state()
    await erase(table)
    await import_server(table, earlier)
    assert "from a later point: 1" in text(await propose(table, later))
    await import_server(table, later)
    await table.env.advance_time(1)
    assert (await table.state()).turns_taken == state.turns_taken
    assert len(await table.env.bot.journal.of_server(table.guild.id)) == 3
    assert (await stored(table))["Falcon"].battle == (await table.battle()).id


async def test_another_server_of_the_same_bot_gets_copies_and_the_first_is_untouched(table):
    await campaign(table)
    await table.slash(table.admin, "server settings", gm_role=table.guild.create_role("Referees"))
    before = await everything_stored(table)
    other = Table(table.env, table.settings, table.database, table.dice, table.languages)
    content = await export_server(table)
    told = text(await propose(other, content))
    assert "GM role is not in this server" in told
    assert "since they have no free channel: 1" in told
    await import_server(other, content)
    await table.env.advance_time(1)
    await other.slash(other.admin, "gm appoint")
    await edit(other, "Falcon", "dp", 3, user=other.admin)
    await end(other, user=other.admin)
    await other.slash(other.admin, "hangar skill", name="Overload", damage=9, replace=True)
    assert (await kept_ship(other, "Falcon")).dp == 3
    copies = await stored(other)
    (skill,) = json.loads(copies["Aya"].body)["skills"]
    assert skill["kept"]["id"] == copies["Overload"].id != (await stored(table))["Overload"].id
    assert await everything_stored(table) == before
    table.may_go_unanswered = True  # Each table has watched only its own requests.


async def test_a_battle_with_no_free_channel_ends_and_its_ship_comes_home_as_it_was_there(tmp_path):
    async with open_table(tmp_path / "first.db") as table:
        await campaign(table)
        files = unpacked(await export_server(table))
    as_a_mac_packs_it = {f"cannonade/{name}": content for name, content in files.items()}
    as_a_mac_packs_it |= {"__MACOSX/cannonade/._settings.json": b"\0\5", "cannonade/.DS_Store": b"\0"}
    async with open_table(tmp_path / "second.db", seed=2) as table:
        await table.start()
        await import_server(table, packed(as_a_mac_packs_it))
        assert (await table.state()).name == "First Contact"
        assert (await kept_ship(table, "Falcon")).dp == 7
        assert "in a battle" not in await show(table)


async def test_nothing_stays_of_an_import_that_fails_or_is_killed(table, monkeypatch):
    await campaign(table)
    content = await export_server(table)
    await erase(table)

    async def fail(*_):
        raise Refusal("restarting")

    with monkeypatch.context() as killed:
        killed.setattr(Imports, "complete", fail)
        killed.setattr(Imports, "discard_unfinished", fail)
        refused(await import_server(table, content), "nothing was changed")
        assert tuples(await table.database.read("SELECT count(*) FROM battles")) == [(3,)]
        assert not await table.env.bot.erasure.servers()
        assert await table.battle() is None
    await table.restart()
    assert tuples(await table.database.read("SELECT count(*) FROM battles")) == [(0,)]


THING = {"id": 1, "revision": 1, "kind": "class", "name": "A", "system": "star-heroes", "owner": 1}
BAD = {
    "not a zip file": b"name,dp",
    "not a zip file from": packed({"notes.txt": "Hi"}),
    "the limit is 10240 KiB": packed({"hangar.json": " " * 11 * 2**20}),
    "over 5000 files": packed({f"{number}": "" for number in range(15_001)}),
    "packed in an unusual way": packed({"settings.json": "{}"}, zipfile.ZIP_BZIP2),
    "hangar.json, [1].body.dp: “x” should be": packed(
        {"hangar.json": json.dumps([THING | {"body": {"name": "A", "dp": "x"}}])}
    ),
    "The name A is used twice": packed({"hangar.json": json.dumps([THING | {"body": {"name": "A", "dp": 1}}] * 2)}),
    "battles/battle-2.json, line 1: This is not valid JSON": packed({"battles/battle-2.json": "{{"}),
    "settings.json": packed({"settings.json": '{"defaults": {"solomon": {"tables": {"hits": 1}}}}'}),
}


async def test_a_bad_file_is_refused_by_its_cause(table, monkeypatch):
    for words, content in BAD.items():
        refused(await propose(table, content), words)
    monkeypatch.setattr(server_export, "MAX_UNPACKED_BYTES", 2048)
    refused(await propose(table, packed({f"battle-{n}.json": " " * 999 for n in range(3)})), "limit is 2 KiB")
    assert not await table.env.bot.erasure.servers()


async def test_only_an_admin_imports(table):
    preview = shown(await propose(table, packed({"settings.json": '{"pings": false}'})))
    await table.start()
    press = table.gm, table.live, controls(preview, "import")[0]["custom_id"]
    refused(*await table.press_together(press), "Manage Server")


@pytest.mark.parametrize("deleted", [False, True])
async def test_an_export_from_mid_battle_repairs_no_ship_that_has_come_home_since(table, deleted):
    await campaign(table)
    content = await export_server(table)
    await end(table)
    if deleted:
        await delete(table, table.gm, "Falcon")
        await import_server(table, content)
    else:
        assert "nothing to add or replace" in text(await propose(table, content))
    assert (await kept_ship(table, "Falcon")).dp == 7
    assert "in a battle" not in await show(table)


async def test_a_battle_is_known_again_whatever_became_of_its_dice(table):
    await import_ships(table, "Falcon")
    await lobby_with(table, "Falcon")
    await begin(table)
    exports = []

    async def export():
        exports.append(await export_server(table))
        await table.env.advance_time(60)

    await export()
    await table.press(table.gm, "auto")
    await export()
    await table.slash(table.gm, "battle undo")
    await table.press(table.gm, "pass")
    await table.press(table.gm, "auto")
    await edit(table, "Falcon", "dp", 7)
    await export()
    await table.slash(table.gm, "say", text="Epilogue")
    await end(table)
    await export()
    await erase(table)
    for number, content in enumerate(exports):
        await import_server(table, content)
        await table.env.advance_time(1)
        assert len(await table.env.bot.journal.of_server(table.guild.id)) == 1
        for earlier in exports[: number + 1]:
            assert "here already, and stay as they are: 1" in text(await propose(table, earlier))
    assert b"Epilogue" in await table.export(format="report")
    assert (await kept_ship(table, "Falcon")).dp == 7


async def test_the_table_is_told_of_secrets_that_an_export_lacked(table):
    await two_sides(table, japan=table.admin)
    content = await export_server(table)
    await erase(table)
    await import_server(table, content)
    await table.env.advance_time(1)
    assert "presumed full, bluffs included" in text(table.live)
