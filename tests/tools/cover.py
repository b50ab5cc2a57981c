"""The picture at the top of the README: a starship turn, a night action and a replay, each as a phone shows it."""

import io
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.async_api import async_playwright

from tests.support.browser import PHONE, system_chromium
from tests.support.situations import from_help, play_it_out, take_a_turn
from tests.support.table import open_table

HEIGHT = 780
GAP = 12
BACKGROUND = "#313338"


async def after_turns(table, preview, verb, turns):
    await from_help(table, verb, table.rin)
    for _ in range(turns):
        await take_a_turn(table, table.rin)
    capture = await preview.screenshot(target=table.live, viewport=(PHONE["width"], 2400))
    await play_it_out(table, table.rin)
    return capture.png


async def replay(table):
    await table.start("vella-gulf")
    await table.slash(table.gm, "gm autopilot", who="both")
    await table.press(table.gm, "begin")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch()
        page = await browser.new_page(viewport=PHONE | {"height": HEIGHT}, color_scheme="dark")
        await page.set_content((await table.export(format="html")).decode())
        for _ in range(3):
            await page.locator("figure:visible label").last.click()
        await page.locator("label.view").last.click()
        await page.locator(".stepping").evaluate("section => scrollTo(0, section.offsetTop - 12)")
        return await page.screenshot()


async def cover(language, file):
    with TemporaryDirectory() as scratch, system_chromium():
        async with open_table(Path(scratch, "bot.db"), language, seed=1, painted=True) as table:
            async with table.env.preview(table.channel, viewers=[table.rin]) as preview:
                shots = [await after_turns(table, preview, *way) for way in (("play-now", 2), ("play-night", 5))]
            shots.append(await replay(table))
    picture = Image.new("RGB", (3 * (PHONE["width"] + GAP), HEIGHT + 2 * GAP), BACKGROUND)
    for number, shot in enumerate(shots):
        picture.paste(Image.open(io.BytesIO(shot)), (number * (PHONE["width"] + GAP), GAP))
    picture.save(file)
    print(file)
