import os
import signal
import subprocess
import sys
from contextlib import suppress
from random import Random

import pytest

from bot.forecast import pool
from data.records import bundled_record

AS_IT_STARTS = """
import os, signal
os.register_at_fork(after_in_parent=lambda: os.killpg(0, signal.SIGINT))
"""
PLAYING = """
import multiprocessing, random, signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)  # A shell ignores it for a job in the background.
from bot.forecast import pool
from data.records import bundled_record

multiprocessing.set_start_method(sys.argv[1])
pool.usable_cores = lambda: 2
record = bundled_record("first-contact", "en")
try:
    with pool.shared_play_outs(record.rules, record.start, int(sys.argv[2]), random.Random(1)) as played:
        for aftermath in played:
            print(aftermath, flush=True)
except KeyboardInterrupt:
    sys.exit(130)
"""


def play(monkeypatch, cores, runs):
    monkeypatch.setattr(pool, "usable_cores", lambda: cores)
    record = bundled_record("first-contact", "en")
    with pool.shared_play_outs(record.rules, record.start, runs, Random(1)) as played:
        return list(played)


def test_a_seed_gives_the_same_runs_on_one_core_as_in_spawned_processes(monkeypatch):
    spawned = subprocess.check_output([sys.executable, "-c", PLAYING, "spawn", "45"], text=True).splitlines()
    assert len(spawned) == 45
    assert spawned == [str(aftermath) for aftermath in play(monkeypatch, 1, 45)]


def test_each_batch_has_dice_of_its_own(monkeypatch):
    played = play(monkeypatch, 1, 2 * pool.BATCH_RUNS)
    assert played[: pool.BATCH_RUNS] != played[pool.BATCH_RUNS :]


@pytest.mark.skipif(sys.platform == "win32", reason="sends signals")
@pytest.mark.parametrize("when", ["starting", "playing"])
def test_ctrl_c_ends_every_process_without_a_word(when):
    command = [sys.executable, "-c", AS_IT_STARTS * (when == "starting") + PLAYING, "fork", "100000"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, process_group=0) as process:
        try:
            if when == "playing":
                process.stdout.readline()
                os.killpg(process.pid, signal.SIGINT)
            _, errors = process.communicate(timeout=30)  # The pipes stay open for as long as any worker lives.
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
    assert process.returncode == 130
    assert errors == b""
