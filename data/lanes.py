"""Threads for the work that would hold up the event loop. One member has at most one thread of a lane at a time."""

import asyncio
import gc
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar, copy_context
from functools import partial
from traceback import clear_frames
from typing import ParamSpec, TypeVar
from weakref import WeakValueDictionary

from rules.refusal import Refusal

P = ParamSpec("P")
T = TypeVar("T")

member: ContextVar[int] = ContextVar("member", default=0)
"""Who has caused the work. What the bot does by itself in a server counts as one member."""


class Lane:
    def __init__(self, threads: int) -> None:
        self._threads = ThreadPoolExecutor(threads)
        self._turns: WeakValueDictionary[tuple[object, int], asyncio.Lock] = WeakValueDictionary()

    async def run(self, work: Callable[P, T], *arguments: P.args, **options: P.kwargs) -> T:
        job = partial(work, *arguments, **options)
        loop = asyncio.get_running_loop()  # The sandbox has two.
        async with self._turns.setdefault((loop, member.get()), asyncio.Lock()):
            try:
                return await loop.run_in_executor(self._threads, copy_context().run, job)
            except Refusal as refusal:
                clear_frames(refusal.__traceback__)  # Or all that the job built stays until a full, slow collection.
                raise


PLAY = Lane(4)
"""For what a table waits for: loading, playing and drawing a battle, and reading the hangar."""
FILES = Lane(2)
"""For what may take seconds: files in and out, and the log."""


_usual_thresholds: list[tuple[int, int, int]] = []
"""Once for each file that is held."""


@contextmanager
def holding_a_whole_file() -> Iterator[None]:
    """Put off full garbage collections. One that walks a large file's objects stops every thread for up to 0.5 s."""
    usual = _usual_thresholds[0] if _usual_thresholds else gc.get_threshold()
    _usual_thresholds.append(usual)
    gc.set_threshold(*usual[:2], 10**9)
    try:
        yield
    finally:
        _usual_thresholds.pop()
        if not _usual_thresholds:
            gc.set_threshold(*usual)
