"""Less to read."""

import re

import pytest
from playwright.async_api import async_playwright

from tests.support.battles import HIT, raider
from tests.support.browser import PHONE, needs_chromium, system_chromium
from tests.support.campaign import edit
from tests.support.situations import declare_the_example, enter, fight, from_help, take_a_turn
from tests.support.table import controls, refused, text


async def nine_attack(table, **numbers):
    await fight(table, *(raider(f"Raider {number}", **numbers) for number in range(1, 10)), dp=999)
    await table.slash(table.gm, "gm autopilot", who="enemies")
    return await table.press(table.gm, "pass")


@pytest.mark.parametrize(("language", "working"), [("en", "Evasion"), ("ja", "回避力")])
async def test_nine_attacks_are_a_line_each_with_their_working_a_press_away_and_in_the_log(table, working):
    told = text(await nine_attack(table))
    assert len(re.findall("^[🎯💨]", told, re.MULTILINE)) == 9
    assert len(told.splitlines()) <= 18
    assert working not in told
    await table.restart()
    assert (await table.details()).count(working) == 9
    assert (await table.export(format="report")).decode().count(working) == 9
    assert working in text(await table.slash(table.rin, "battle log"))


async def test_an_undone_message_stays_brief_and_its_details_are_stale(table):
    await nine_attack(table)
    board = table.live
    await table.slash(table.gm, "battle undo")
    undone = next(message for message in table.public if message.id == board.id)
    assert "(undone)" in text(undone)
    assert "Evasion" not in text(undone)
    (late,) = await table.press_together((table.rin, table.live, controls(board, "details")[0]["custom_id"]))
    refused(late, "earlier")


async def test_the_pages_of_details_stay_with_their_result_while_others_play_on(table):
    await fight(table, raider("Swarm", dp=150, mob=True), dp=999)
    await table.slash(table.gm, "gm autopilot", who="enemies")
    await table.press(table.gm, "pass")
    first = await table.press(table.mika, "details")
    told = text(first)
    await table.press(table.rin, "auto")
    await table.press(table.jun, "auto")
    told += text(await table.press(table.mika, "details", first))
    assert (told.count("Swarm fires"), "Round 2 · 1 minute" in told) == (16, True)


async def test_a_hidden_ships_line_has_no_number_that_its_card_lacks(table):
    await fight(table, raider("Shadow", dp=777, visibility="hidden"))
    table.dice.next = [*HIT, 6, 5]
    told = text(await table.press(table.gm, "auto"))
    assert "Rin hits Shadow\n" in told
    assert "777" not in told + await table.details(table.rin)
    assert "777" in await table.details(table.gm)


async def test_whoever_chose_an_attack_or_rolled_for_it_sees_its_working(table):
    await fight(table, raider(dp=99))
    assert "Evasion" in text(await table.press(table.rin, "auto"))
    await table.slash(table.gm, "gm autopilot", who="enemies")
    await table.slash(table.gm, "battle settings", real_dice=True)
    await table.press(table.gm, "pass")
    assert "Evasion" in text(await enter(table, table.jun, "6 6"))


async def test_ships_that_are_alike_or_out_share_a_line(table):
    await fight(table, *(raider(f"Raider {number}") for number in range(1, 7)))
    await edit(table, "Raider 3", "dp", 4)
    for number in (5, 6):
        await edit(table, f"Raider {number}", "dp", 0)
    names = [line.partition("🔸")[2] for line in text(table.live).splitlines() if "🔸" in line]
    assert names == ["Raider 1, 2", "Raider 3", "Raider 4", "Raider 5, 6"]
    assert (await table.details()).count("🔸") == 6


async def test_savos_board_has_no_empty_bars_and_details_has_every_sheet(table):
    await table.start("savo-island")
    board = text(await table.press(table.gm, "begin"))
    assert "▱" not in board
    assert re.findall("(\\d+) unharmed", board) == ["8", "9"]
    assert (await table.details()).count("▱▱▱▱ 0/") == 17
    await edit(table, "Chicago", "damage", 3)
    assert "CA2 3/16 damage Chicago" in text(table.live)


async def test_on_an_own_board_every_ship_is_named_and_the_working_is_shown(table):
    await declare_the_example(table)
    told = text(await table.press(table.gm, "advance"))
    assert "Straddle on" in told
    assert all(ship.name in told for ship in (await table.state()).ships)


BROKEN_NAMES = """([root, names]) => {
    const broken = [], walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    let found = 0;
    while (walker.nextNode()) for (const name of names) {
        const at = walker.currentNode.data.indexOf(name), range = new Range();
        if (at < 0) continue;
        range.setStart(walker.currentNode, at);
        range.setEnd(walker.currentNode, at + name.length);
        found += 1;
        if (new Set([...range.getClientRects()].map(box => Math.round(box.top))).size > 1) broken.push(name);
    }
    return [found, broken];
}"""


@needs_chromium
@pytest.mark.parametrize("language", ["ja"])
async def test_no_japanese_weapon_name_breaks_on_a_phone(table):
    names = ["アンチマテリアルレーザーキャノン", "対艦ミサイル"]
    weapons = [{"name": name, "damage": "1d", "accuracy": 30, "effect": {"attack": -1}} for name in names]
    await fight(table, raider("マリーゴールド改二型", dp=99), weapons=weapons)
    await table.press(table.rin, "fire", await table.press(table.rin, "act"))
    await table.press(table.rin, "act")
    await table.slash(table.rin, "odds", weapon=names[0], target="マリー")
    await table.details(table.rin)
    with system_chromium():
        async with (
            table.env.preview(table.channel, viewers=[table.rin], layout="channel", locale="ja") as preview,
            async_playwright() as playwright,
        ):
            page = await (await playwright.chromium.launch()).new_page(viewport=PHONE)
            await page.goto(preview.url)
            await page.wait_for_function("() => window.simcordPreview?.ready")
            channel = await page.query_selector("#channel-message-list")
            found, broken = await page.evaluate(BROKEN_NAMES, [channel, names])
    assert found >= 6
    assert broken == []


@needs_chromium
@pytest.mark.parametrize("painted", [True])
@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("verb", ["play-now", "play-night"])
async def test_an_ordinary_turn_fits_a_phone(table, verb):
    """`python -m tests.tools.heights` gives the figures for whole battles."""
    await from_help(table, verb)
    for _ in range(3):
        await take_a_turn(table)
    with system_chromium():
        async with table.env.preview(table.channel, viewers=[table.gm]) as preview:
            capture = await preview.screenshot(target=table.live, viewport=(PHONE["width"], 2400))
    assert 400 < capture.output_height <= PHONE["height"]
