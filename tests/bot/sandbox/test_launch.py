import asyncio
import re
import shutil
import sqlite3
import time
from contextlib import asynccontextmanager, closing
from pathlib import Path
from tempfile import TemporaryFile

import discord
import pytest
import simcord
from playwright.async_api import async_playwright, expect

from bot.sandbox.channel import Evening, open_room
from bot.sandbox.launch import claimed, sandbox
from bot.sandbox.world import GUILD, Clock, build_world
from bot.ui.translations import translations_in
from data.store.ownership import SANDBOX, survey
from rules.refusal import Refusal
from tests.support.browser import needs_chromium, system_chromium
from tests.support.process import CANNONADE, ROOT
from tests.support.table import controls, text

FILE = Path("kept.db")


@needs_chromium
@pytest.mark.parametrize(
    ("language", "play", "act", "fired"), [("en", "Play now", "Act", " fires "), ("ja", "今すぐ遊ぶ", "行動", "回避力")]
)
async def test_the_first_shot_can_be_clicked_through_and_is_kept(language, play, act, fired):
    arguments = ["sandbox", "--no-browser", "--language", language]
    with TemporaryFile() as errors, system_chromium():
        sandbox = await asyncio.create_subprocess_exec(
            CANNONADE, *arguments, stdout=asyncio.subprocess.PIPE, stderr=errors
        )
        try:
            async with asyncio.timeout(90), async_playwright() as playwright:
                _, address = [await sandbox.stdout.readline() for _ in range(2)]
                page = await (await playwright.chromium.launch()).new_page()
                await page.goto(address.decode().strip())
                channel = page.locator("#channel-message-list")
                await channel.get_by_role("button", name=play, exact=True).click()
                await channel.get_by_role("button", name=act, exact=True).click()
                await channel.get_by_role("button", name="%").first.click()
                await expect(channel).to_contain_text(fired, timeout=20_000)
        finally:
            sandbox.terminate()
            status = await sandbox.wait()
        errors.seek(0)
        assert status == 0
        assert errors.read() == b""
    assert (servers_in("default-sandbox.db"), servers_in("default.db")) == ({GUILD}, set())


@needs_chromium
async def test_a_timer_shows_itself_over_a_half_typed_command_and_the_second_channel_is_a_link_away():
    with system_chromium():
        async with sandbox("en", None, FILE) as preview, async_playwright() as playwright:
            gm = preview.viewers[0]
            await gm.slash(preview.channel, "battle start", scenario="first-contact")
            await gm.slash(preview.channel, "battle settings", timer="1h")
            await gm.slash(preview.channel, "battle begin")
            page = await (await playwright.chromium.launch()).new_page()
            await page.goto(preview.url)
            channel = page.locator("#channel-message-list")
            await expect(channel).to_contain_text("To act", timeout=20_000)
            await page.locator("#channel-composer-input").fill("/batt")
            await advance(preview.env, 50 * 60)
            await expect(channel).to_contain_text("Your time runs out", timeout=20_000)
            await expect(page.locator("#channel-composer-input")).to_have_value("/batt")
            async with page.expect_popup() as opened:
                await channel.get_by_role("link", name="#battle-2").click()
            await expect((await opened.value).locator("#channel-name")).to_have_text("battle-2", timeout=20_000)


async def advance(env, seconds):
    """Once the page has left simcord free."""
    while True:
        try:
            return await env.advance_time(seconds)
        except simcord.SetupError:
            await asyncio.sleep(0.05)


@asynccontextmanager
async def visit(number=0):
    """An evening in one channel."""
    with claimed(FILE) as (path, kept, _):
        async with open_room(Evening(translations_in("en"), path, Clock(kept.newest_id)), number) as room:
            yield room, room.world.channels[number]


def board(channel):
    return next(message for message in reversed(channel.history()) if message.components)


def servers_in(file):
    return survey(Path(file).absolute()).guilds


async def press(user, channel, verb):
    return await user.click(board(channel), custom_id=controls(board(channel), verb)[0]["custom_id"])


def refusal_of(file, *, fresh=False):
    with pytest.raises(Refusal) as caught, claimed(Path(file), fresh=fresh):
        pass
    return caught.value.code


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_ids_that_kept_databases_hold_never_change(language):
    env = simcord.Env(discord.Client(intents=discord.Intents.none()))
    world = build_world(env, translations_in(language))
    assert env.backend.application_id == SANDBOX
    assert env.guild.id == GUILD == 1152921504606846976
    assert [thing.id - SANDBOX for thing in (world.gm, *world.players, *world.channels)] == [5, 6, 7, 8, 9]


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_viewers_names_differ_in_the_two_letters_that_a_phone_has_room_for(language):
    world = build_world(simcord.Env(discord.Client(intents=discord.Intents.none())), translations_in(language))
    assert len({viewer.name[:2] for viewer in (world.gm, *world.players)}) == 3


def test_new_ids_follow_the_stored_ones_and_differ_between_channels(monkeypatch):
    stored = discord.utils.time_snowflake(discord.utils.utcnow().replace(year=2096))
    monkeypatch.setattr(time, "perf_counter", lambda: 0)
    clock = Clock(stored)
    ids = set()
    for number in (0, 1):
        env = simcord.Env(discord.Client(intents=discord.Intents.none()))
        clock.catch_up(env, number)
        ids.add(env.backend.snowflake())
    assert len(ids) == 2
    assert min(ids) > stored


async def test_a_battle_goes_on_from_one_evening_to_the_next_until_the_sandbox_starts_fresh():
    async with sandbox("en", None, FILE) as preview:
        await press(preview.viewers[0], preview.channel, "play-now")
        first_board = board(preview.channel).id
    told = []
    async with sandbox("en", None, FILE, tell=told.append) as preview:
        assert board(preview.channel).id > first_board
        assert "To act: Noa" in text(board(preview.channel))
        assert "what you left" in told[0]
        assert len(set(re.findall("http://.*", told[0]))) == 2
    async with sandbox("en", None, FILE, fresh=True, tell=told.append) as preview:
        assert controls(board(preview.channel), "play-now")
        assert not servers_in(FILE)
    assert servers_in(re.search("is now in (.*)", told[1])[1]) == {GUILD}


async def test_the_channels_share_the_hangar_and_a_timer_starts_afresh_in_its_own():
    async with visit(1) as (room, channel):
        await room.world.gm.slash(channel, "battle start", scenario="first-contact")
        await room.world.gm.slash(channel, "battle save", name="Ambush")
        await room.world.gm.slash(channel, "battle settings", timer="1m")
        await press(room.world.gm, channel, "begin")
        left = await room.bot.journal.load(channel.id)
    with closing(sqlite3.connect(FILE)) as connection, connection:
        connection.execute("UPDATE journal SET seating = json_set(seating, '$.timer.deadline', 1)")
    async with visit(0) as (room, channel):
        assert "Ambush" in text(await room.world.gm.slash(channel, "hangar show"))
        assert (await room.bot.journal.load(left.channel)).number == left.number
    async with visit(1) as (room, channel):
        resumed = await room.bot.journal.load(channel.id)
        assert resumed.state == left.state
        assert resumed.arrangements.timer.deadline > left.arrangements.timer.deadline


def test_a_second_sandbox_on_the_same_file_is_refused():
    with claimed(FILE), closing(sqlite3.connect(FILE)) as connection:
        connection.executescript(f"INSERT INTO synced_commands VALUES ({SANDBOX}, '')")  # noqa: S608
        assert refusal_of(FILE) == refusal_of(FILE, fresh=True) == "sandbox-running"


@pytest.mark.parametrize("release", ["format-1", "database-2"])
def test_a_real_bots_database_is_left_untouched(release):
    original = ROOT / "tests/released" / release / "cannonade.db"
    shutil.copy(original, "real.db")
    assert refusal_of("real.db") == refusal_of("real.db", fresh=True) == "sandbox-real-database"
    assert Path("real.db").read_bytes() == original.read_bytes()


def test_a_real_bots_database_is_known_before_its_first_battle():
    with claimed(FILE), closing(sqlite3.connect(FILE)) as connection, connection:
        connection.execute("INSERT INTO synced_commands VALUES (1, 'digest')")
    assert refusal_of(FILE) == "sandbox-real-database"


@pytest.mark.parametrize(
    ("file", "code"),
    [
        (".", "sandbox-path"),
        ("missing/kept.db", "sandbox-path"),
        ("notes.txt", "sandbox-database"),
        ("other.db", "foreign-database"),
    ],
)
def test_a_bad_path_is_refused_and_nothing_is_created(file, code):
    Path("notes.txt").write_text("Not a database.")
    with closing(sqlite3.connect("other.db")) as connection:
        connection.execute("CREATE TABLE other (one)")
    assert refusal_of(file) == refusal_of(file, fresh=True) == code
    assert sorted(path.name for path in Path().iterdir()) == ["notes.txt", "other.db"]


@asynccontextmanager
async def orders_at_savo():
    """The channel in a browser, where two maps stand above the menus of Japan's orders."""
    with system_chromium():
        async with sandbox("en", None, FILE) as preview, async_playwright() as playwright:
            gm = preview.viewers[0]
            await gm.slash(preview.channel, "battle start", scenario="savo-island")
            await gm.slash(preview.channel, "battle begin")
            await preview.show(board(preview.channel))
            page = await (await playwright.chromium.launch()).new_page()
            await page.goto(preview.url)
            channel = page.locator("#channel-message-list")
            await channel.get_by_role("button", name="Orders: Japan").click()
            yield channel


WHERE_A_CLICK_MOVES_THE_MENU = """async channel => {
    const menu = () => [...channel.querySelectorAll(".select-trigger")].pop();
    const place = () => [menu().getBoundingClientRect().top, channel.offsetHeight];
    menu().scrollIntoView();
    menu().focus();
    await new Promise(requestAnimationFrame);  // The scroll hides the bar that tells of new messages.
    const before = place();
    menu().click();
    return [before, place()];
}"""
"""One script, so that no picture can load between the click and the second look."""


async def nothing_moves_when_a_menu_opens_or_closes(channel):
    menu = channel.locator(".select-trigger").last
    await menu.wait_for()
    for width in (1280, 390):
        await channel.page.set_viewport_size({"width": width, "height": 720})
        for expanded in ("true", "false"):
            await channel.page.wait_for_function("() => simcordPreview.ready")
            before, after = await channel.evaluate(WHERE_A_CLICK_MOVES_THE_MENU)
            assert after == before
            await channel.page.wait_for_function("() => simcordPreview.ready")
            await expect(menu).to_have_attribute("aria-expanded", expanded)


async def a_redrawn_menu_shows_what_the_bot_chose_and_takes_the_same_choice_again(channel):
    menus = channel.locator(".select-trigger")
    for ordered, chosen in (("CA1", "Aoba"), ("CA5", "Tenryu")):
        await menus.last.click()
        await channel.get_by_role("option", name="CA1 Canberra").click()
        await expect(channel).to_contain_text(f"{ordered} → CA1 Canberra", timeout=20_000)
        await expect(menus.first).to_contain_text(chosen)


@needs_chromium
async def test_menus_under_pictures():
    async with orders_at_savo() as channel:
        await nothing_moves_when_a_menu_opens_or_closes(channel)
        await a_redrawn_menu_shows_what_the_bot_chose_and_takes_the_same_choice_again(channel)
