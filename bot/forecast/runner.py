"""Running a forecast in a process of its own, which can be killed."""

import asyncio
import sys

from rules.forecast import Forecast
from rules.game import Rules, S
from rules.refusal import Refusal

RUNS = 2000
SECONDS = 15
"""The worker stops by itself after this long, and reports the runs that it has."""
KILL_AFTER_SECONDS = 30
MOST_WAITING = 4


class ForecastRunner:
    """One at a time, so that the bot keeps a core."""

    def __init__(self) -> None:
        self.seconds = SECONDS
        self._running = asyncio.Semaphore(1)
        self._users: set[int] = set()

    async def forecast(self, user: int, rules: Rules[S], state: S) -> Forecast:
        if user in self._users or len(self._users) > MOST_WAITING:
            raise Refusal("forecast-busy")
        self._users.add(user)
        try:
            async with self._running:
                return await _run_worker(rules, state, self.seconds)
        finally:
            self._users.remove(user)


async def _run_worker(rules: Rules[S], state: S, seconds: int) -> Forecast:
    arguments = ["-P", "-m", "bot.forecast.worker", rules.system, str(RUNS), str(seconds)]
    pipe = asyncio.subprocess.PIPE
    worker = await asyncio.create_subprocess_exec(sys.executable, *arguments, stdin=pipe, stdout=pipe, stderr=pipe)
    try:
        async with asyncio.timeout(KILL_AFTER_SECONDS):
            output, errors = await worker.communicate(state.model_dump_json().encode())
    except TimeoutError:
        raise Refusal("forecast-too-slow") from None
    finally:
        if worker.returncode is None:
            worker.kill()
            await worker.wait()
    if worker.returncode:
        raise RuntimeError(f"The forecast failed: {errors.decode(errors='replace')[-2000:]}")
    return Forecast.model_validate_json(output)
