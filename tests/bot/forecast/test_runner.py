import asyncio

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
