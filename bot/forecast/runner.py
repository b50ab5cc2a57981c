"""Playing a battle out in processes that can be killed: one for the bot, and one on each core for the command line."""

import asyncio
import os
import sys
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from itertools import cycle
from random import Random, SystemRandom

from bot.forecast.worker import AFTERMATH, JOB, Batch, Job
from rules.forecast import Forecast
from rules.game import Aftermath, Rules, S
from rules.refusal import Refusal

RUNS = 2000
SECONDS = 30
"""After this long, a forecast in Discord makes do with the runs that it has."""
KILL_AFTER_SECONDS = 45
MOST_WAITING = 4

BATCH_RUNS = 20


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@asynccontextmanager
async def _worker(job: Job) -> AsyncIterator[Callable[[], Awaitable[Aftermath]]]:
    """Gives a function that waits for the process's next run."""
    pipe = asyncio.subprocess.PIPE
    # In our own group, Ctrl+C would reach the worker too, and its death would be reported as a fault.
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-P", "-m", "bot.forecast.worker", stdin=pipe, stdout=pipe, stderr=pipe, process_group=0
    )

    async def next_run() -> Aftermath:
        if process.stdout and (line := await process.stdout.readline()):
            return AFTERMATH.validate_json(line)
        _, errors = await process.communicate()
        raise RuntimeError(f"The forecast failed: {errors.decode(errors='replace')[-2000:]}")

    try:
        if process.stdin:
            process.stdin.write(JOB.dump_json(job))
            process.stdin.close()
        yield next_run
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.communicate()


async def play_in_processes(
    rules: Rules[S], state: S, runs: int, seeds: Random, processes: int, go_on: Callable[[], bool]
) -> Forecast:
    """`go_on` is asked after each run."""
    batches = [Batch(min(BATCH_RUNS, runs - done), seeds.getrandbits(64)) for done in range(0, runs, BATCH_RUNS)]
    start = state.model_dump_json()
    jobs = [Job(rules.system, start, batches[first::processes]) for first in range(min(processes, len(batches)))]
    forecast = Forecast()
    async with AsyncExitStack() as stack:
        workers = [await stack.enter_async_context(_worker(job)) for job in jobs]
        for batch, next_run in zip(batches, cycle(workers)):
            for _ in range(batch.runs):
                forecast.count(await next_run())
                if not go_on():
                    return forecast
    return forecast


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
            deadline = time.monotonic() + self.seconds
            try:
                async with asyncio.timeout(KILL_AFTER_SECONDS):
                    return await play_in_processes(
                        rules, state, RUNS, SystemRandom(), 1, lambda: time.monotonic() < deadline
                    )
            except TimeoutError:
                raise Refusal("forecast-too-slow") from None
