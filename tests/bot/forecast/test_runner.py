import asyncio
import os

import pytest

from bot.forecast import runner
from bot.forecast.runner import ForecastRunner
from data.records import bundled_record
from rules.refusal import Refusal


def start(forecast_runner, user):
    record = bundled_record("savo-island", "en")
    return forecast_runner.forecast(user, record.rules, record.start)


async def test_a_forecast_stops_at_its_time_with_the_runs_that_it_has():
    forecast_runner = ForecastRunner()
    forecast_runner.seconds = 0
    assert (await start(forecast_runner, 1)).runs == 1


async def test_forecasts_are_bounded_in_number_and_killed_when_late(monkeypatch):
    monkeypatch.setattr(runner, "KILL_AFTER_SECONDS", 0.01)
    forecast_runner = ForecastRunner()
    outcomes = await asyncio.gather(
        *(start(forecast_runner, user) for user in (1, 1, 2, 3, 4, 5, 6)), return_exceptions=True
    )
    assert [refusal.code == "forecast-busy" for refusal in outcomes] == [False, True, False, False, False, False, True]
    with pytest.raises(Refusal, match="forecast-too-slow"):
        await start(forecast_runner, 1)


@pytest.fixture
def workers(monkeypatch):
    """Each worker, once it has started."""
    started = asyncio.Queue()
    create = asyncio.create_subprocess_exec

    async def creating(*arguments, **options):
        worker = await create(*arguments, **options)
        started.put_nowait(worker)
        return worker

    monkeypatch.setattr(asyncio, "create_subprocess_exec", creating)
    return started


async def test_a_stop_refuses_running_waiting_and_later_forecasts_and_kills_the_worker(workers):
    forecast_runner = ForecastRunner()
    forecasts = asyncio.gather(start(forecast_runner, 1), start(forecast_runner, 2), return_exceptions=True)
    worker = await workers.get()
    forecast_runner.stop()
    assert [refusal.code for refusal in await forecasts] == ["restarting", "restarting"]
    assert worker.returncode
    with pytest.raises(Refusal, match="restarting"):
        await start(forecast_runner, 3)
    assert workers.empty()


async def test_a_cancelled_caller_stays_cancelled_even_during_a_stop(workers):
    forecast_runner = ForecastRunner()
    caller = asyncio.create_task(start(forecast_runner, 1))
    worker = await workers.get()
    caller.cancel()
    forecast_runner.stop()
    await asyncio.wait([caller])
    assert caller.cancelled()
    assert worker.returncode


@pytest.mark.skipif(not hasattr(os, "getpgid"), reason="needs process groups")
async def test_ctrl_c_in_the_bots_terminal_does_not_reach_the_worker(workers):
    caller = asyncio.create_task(start(ForecastRunner(), 1))
    group = os.getpgid((await workers.get()).pid)
    caller.cancel()
    await asyncio.wait([caller])
    assert group != os.getpgid(0)
