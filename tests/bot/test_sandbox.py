import asyncio
import os
from tempfile import TemporaryFile

import pytest
from playwright.async_api import async_playwright, expect

from tests.support.browser import chromium, system_chromium
from tests.support.process import CANNONADE


@pytest.mark.skipif(not chromium() and not os.environ.get("CI"), reason="needs Chromium on the PATH")
@pytest.mark.parametrize(
    ("language", "begin", "act", "fired"), [("en", "Begin", "Act", " fires "), ("ja", "戦闘開始", "行動", "命中力")]
)
async def test_a_turn_can_be_clicked_through(language, begin, act, fired):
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
                await channel.get_by_role("button", name=begin, exact=True).click()
                await channel.get_by_role("button", name=act, exact=True).click()
                await channel.get_by_role("button", name="%").first.click()
                await expect(channel).to_contain_text(fired, timeout=20_000)
        finally:
            sandbox.terminate()
            status = await sandbox.wait()
        errors.seek(0)
        assert status == 0
        assert errors.read() == b""
