"""Where simcord's page is made to behave as Discord does."""

import re
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from playwright.async_api import async_playwright, expect

from bot.interactions.command_list import command_list
from bot.sandbox.launch import sandbox
from bot.sandbox.mends import translate
from bot.sandbox.typed import read_command
from rules.refusal import Refusal
from tests.support.browser import DESKTOP, PHONE, needs_chromium, system_chromium

expect.set_options(timeout=20_000)


class Browser:
    def __init__(self, page):
        self.page = page
        self.channel = page.locator("#channel-message-list")
        self.last = self.channel.locator(".channel-message").last
        self.composer = page.locator("#channel-composer-input")

    async def ready(self):
        await self.page.wait_for_function("() => window.simcordPreview?.ready")

    async def press(self, label):
        await self.ready()
        await self.channel.get_by_role("button", name=label).last.click()

    async def type(self, line):
        await self.ready()
        await self.composer.fill(line)
        await self.page.keyboard.press("Enter")


@asynccontextmanager
async def browsing(language, size):
    with system_chromium():
        async with sandbox(language, None, Path("kept.db")) as preview, async_playwright() as playwright:
            page = await (await playwright.chromium.launch()).new_page(viewport=size)
            await page.goto(preview.url)
            yield Browser(page), preview


@needs_chromium
@pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=["phone", "desktop"])
async def test_acts_panel_is_in_view_after_a_change_of_viewer_and_a_timer_counts_from_now(size):
    async with browsing("en", size) as (browser, preview):
        await browser.press("Play now")
        await expect(browser.last).to_contain_text("To act: Noa")
        await browser.page.locator("#viewer-picker").select_option(index=1)
        await browser.press("Join")
        await expect(browser.last).to_contain_text("To act: Noa, Kai")
        await browser.page.locator("#viewer-picker").select_option(index=0)
        await browser.press("Act")
        await expect(browser.last.get_by_role("button", name="%").first).to_be_in_viewport(ratio=1)

        preview.capture_time = preview.capture_time.replace(year=2020)  # As if the page had long been open.
        await browser.type("/battle settings timer:1m")
        await expect(browser.last).to_contain_text(re.compile("Deadline: in [45][0-9] seconds"))


@needs_chromium
async def test_the_picker_is_in_japanese_and_typed_commands_run():
    async with browsing("ja", PHONE) as (browser, _):
        popup = browser.page.locator(".command-popup")
        await browser.ready()
        await browser.composer.fill("/hel")
        await popup.get_by_text("遊び始める").click()
        await popup.get_by_role("option", name="ゲーム").click()
        await popup.get_by_role("option", name="ソロモン夜襲戦").click()
        await browser.page.get_by_role("button", name="Send", exact=True).click()
        await expect(browser.last).to_contain_text("夾叉判定")

        await browser.type("/battle start シナリオ:swarm language:en")
        await expect(browser.last).to_contain_text("preparing")
        await browser.type("/battle log page:x")
        await expect(browser.last).to_contain_text("実行しませんでした: /battle log page:x")
        await browser.type("Good evening")
        await expect(browser.last).to_contain_text("Good evening")
        await browser.type("/battle end")
        await browser.page.keyboard.press("Enter")
        await expect(browser.last).to_contain_text("The battle is over")


@pytest.fixture
def commands(table):
    listed = command_list(table.env.bot.tree)
    translate(listed, "en")
    return listed


async def test_a_line_is_read_as_discord_reads_it(commands):
    for line, path, options in (
        ("/auto", "auto", {}),
        ("／Roll 2d6+3>=8 to: hit", "roll", {"expression": "2d6+3>=8 to: hit"}),
        (
            "/say Halt: who goes there as: Harbour master",
            "say",
            {"text": "Halt: who goes there", "as": "Harbour master"},
        ),
        ("/battle  settings　timer：5m pings:False", "battle settings", {"timer": "5m", "pings": False}),
        ("/help game:Solomon Night Battle", "help", {"game": "solomon"}),
        ("/crew give user:@p1", "crew give", {"user": "7"}),
        ("/check ability:mind modifier:＋２", "check", {"ability": "mind", "modifier": "2"}),
    ):
        typed = read_command(line, commands, {"P1": 7})
        assert (" ".join(typed.path), typed.options) == (path, options)


async def test_one_that_cannot_be_run_is_refused_with_its_cause(commands):
    for line, code in (
        ("/", "typed-no-command"),
        ("/battle", "typed-no-command"),
        ("/auto now", "typed-too-much"),
        ("/help game:chess", "unknown-name"),
        ("/attack target:Raider", "typed-option"),
        ("/say a text:b", "typed-option"),
    ):
        with pytest.raises(Refusal, match=code):
            read_command(line, commands, {})
