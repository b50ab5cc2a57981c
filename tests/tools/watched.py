"""`cannonade run`, which also prints each time that its event loop is held up: for how long, and on how much CPU."""

import asyncio
import sys
import time

from bot.cli import app

TICK = 0.002


def tick(loop, wall, cpu):
    now, used = time.perf_counter(), time.thread_time()
    if now - wall > 5 * TICK:
        print(f"held {(now - wall - TICK) * 1000:.0f} {(used - cpu) * 1000:.0f}", file=sys.stderr, flush=True)
    loop.call_later(TICK, tick, loop, now, used)


class Watching(asyncio.DefaultEventLoopPolicy):
    def new_event_loop(self):
        loop = super().new_event_loop()
        loop.call_soon(lambda: tick(loop, time.perf_counter(), time.thread_time()))
        return loop


asyncio.set_event_loop_policy(Watching())
app(["run"])
