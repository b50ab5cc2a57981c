import asyncio
import gc
import logging
import os

import pytest
from hypothesis import HealthCheck, settings

from tests.support.table import open_table

settings.register_profile(
    "quick", max_examples=60, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.register_profile("long", settings.get_profile("quick"), max_examples=30_000, derandomize=False)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))


def pytest_collection_finish():
    """Each test builds a whole bot, and with the usual settings a third of that time goes to the collector."""
    gc.freeze()
    gc.set_threshold(50_000, 20, 100)


@pytest.fixture(autouse=True)
def _own_settings(monkeypatch, tmp_path):
    """No test sees the developer's token, .env or database."""
    for name in [name for name in os.environ if name.startswith("CANNONADE_") or name == "DISCORD_TOKEN"]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("CANNONADE_DATABASE", str(tmp_path / "default.db"))
    monkeypatch.setenv("CANNONADE_LANGUAGE", "en")
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True)
def logged_errors():
    """Fails a test that logs an error, unless the test takes it off this list."""
    records = []
    handler = logging.Handler(logging.ERROR)
    handler.emit = lambda record: records.append(logging.Formatter().format(record))
    logging.getLogger().addHandler(handler)
    yield records
    logging.getLogger().removeHandler(handler)
    assert not records, "\n".join(records)


@pytest.fixture
def language():
    return "en"


@pytest.fixture
def painted():
    """Whether maps are real pictures."""
    return False


@pytest.fixture
async def table(tmp_path, language, painted):
    """simcord must be entered and left in one task, which pytest's set-up and teardown are not."""
    opened, finished = asyncio.Future(), asyncio.Event()

    async def host():
        async with open_table(tmp_path / "bot.db", language, painted=painted) as table:
            opened.set_result(table)
            await finished.wait()

    hosting = asyncio.create_task(host())
    await asyncio.wait([hosting, opened], return_when=asyncio.FIRST_COMPLETED)
    yield hosting.result() if hosting.done() else opened.result()
    finished.set()
    await hosting
