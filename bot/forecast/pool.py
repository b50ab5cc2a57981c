"""Playing a battle out on every core, for the command line."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import chain, islice
from random import Random
from typing import NamedTuple

from rules.dice.source import RandomDice
from rules.forecast import play_outs
from rules.game import Aftermath, Rules, S
from rules.systems import SYSTEMS

BATCH_RUNS = 20
"""Each batch has dice of its own, so a seed gives the same runs however many processes share them."""


class Batch(NamedTuple):
    system: str
    state: str
    runs: int
    seed: int


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, 60)  # Windows cannot wait for more processes than that.


def _play(batch: Batch) -> list[Aftermath]:
    rules = SYSTEMS[batch.system]
    dice = RandomDice(Random(batch.seed))  # noqa: S311
    return list(islice(play_outs(rules, rules.state.model_validate_json(batch.state), dice), batch.runs))


def _end_with_the_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _prepare_worker() -> None:
    """Ctrl+C reaches every process of a terminal, and only the parent should answer it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_the_parent, daemon=True).start()


@contextmanager
def _holding_interrupts() -> Iterator[None]:
    """A Ctrl+C waits for the end of the block. New processes inherit that, which covers the time they take to start."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


@contextmanager
def shared_play_outs(rules: Rules[S], state: S, runs: int, seeds: Random) -> Iterator[Iterator[Aftermath]]:
    """Always in the same order. Leaving the block ends the processes."""
    start = state.model_dump_json()
    batches = [
        Batch(rules.system, start, min(BATCH_RUNS, runs - done), seeds.getrandbits(64))
        for done in range(0, runs, BATCH_RUNS)
    ]
    processes = min(usable_cores(), len(batches))
    if processes == 1:
        yield chain.from_iterable(map(_play, batches))
        return
    gc.freeze()  # Or each process would walk all that is loaded, and so copy it.
    with ExitStack() as stack:
        with _holding_interrupts():
            pool = stack.enter_context(multiprocessing.Pool(processes, _prepare_worker))
        yield chain.from_iterable(pool.imap(_play, batches))
