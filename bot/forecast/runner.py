"""Running a forecast in a process of its own, which can be killed."""

import asyncio
import sys

from rules.forecast import Forecast
from rules.game import Rules, S
from rules.refusal import Refusal

RUNS = 2000
SECONDS = 30
"""The worker stops by itself after this long, and reports the runs that it has."""
KILL_AFTER_SECONDS = 45
MOST_WAITING = 4


class ForecastRunner:
    """One at a time, so that the bot keeps a core."""

    def __init__(self) -> None:
        self.seconds = SECONDS
        self._running = asyncio.Semaphore(1)
        self._by_user: dict[int, asyncio.Task[Forecast]] = {}
        self._stopped = False

    async def forecast(self, user: int, rules: Rules[S], state: S) -> Forecast:
        if self._stopped:
            raise Refusal("restarting")
        if user in self._by_user or len(self._by_user) > MOST_WAITING:
            raise Refusal("forecast-busy")
        self._by_user[user] = asyncio.create_task(self._in_turn(rules, state))
        try:
            return await self._by_user[user]
        except asyncio.CancelledError:
            caller = asyncio.current_task()
            if self._stopped and caller and not caller.cancelling():
                raise Refusal("restarting") from None
            raise
        finally:
            del self._by_user[user]

    def stop(self) -> None:
        """Refuse every forecast, whether running, waiting or yet to come, and kill the worker."""
        self._stopped = True
        for task in self._by_user.values():
            task.cancel()

    async def _in_turn(self, rules: Rules[S], state: S) -> Forecast:
        async with self._running:
            return await _run_worker(rules, state, self.seconds)


async def _run_worker(rules: Rules[S], state: S, seconds: int) -> Forecast:
    arguments = ["-P", "-m", "bot.forecast.worker", rules.system, str(RUNS), str(seconds)]
    pipe = asyncio.subprocess.PIPE
    # In the bot's own group, Ctrl+C would reach the worker too, and its death would be reported as a fault.
    worker = await asyncio.create_subprocess_exec(
        sys.executable, *arguments, stdin=pipe, stdout=pipe, stderr=pipe, process_group=0
    )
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
