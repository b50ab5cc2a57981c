"""Playwright, pointed at the system's Chromium."""

import os
import shutil
from contextlib import contextmanager
from unittest.mock import patch

import pytest
from playwright.async_api import BrowserType

PHONE = {"width": 390, "height": 844}
DESKTOP = {"width": 1280, "height": 800}
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


def chromium():
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)


needs_chromium = pytest.mark.skipif(not chromium() and not os.environ.get("CI"), reason="needs Chromium on the PATH")


@contextmanager
def system_chromium():
    launch = BrowserType.launch
    with patch.object(BrowserType, "launch", lambda self: launch(self, executable_path=chromium(), args=QUIET)):
        yield
