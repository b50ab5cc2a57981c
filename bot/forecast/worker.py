"""A forecast's process, which loads only the rules. It reads a Job, and prints a line for each run."""

import os
import sys
from itertools import islice
from random import Random
from typing import NamedTuple

from pydantic import TypeAdapter

from rules.dice.source import RandomDice
from rules.forecast import play_outs
from rules.game import Aftermath
from rules.systems import SYSTEMS


class Batch(NamedTuple):
    """It has dice of its own, so that a seed gives the same runs however many processes share them."""

    runs: int
    seed: int


class Job(NamedTuple):
    system: str
    state: str
    batches: list[Batch]


JOB = TypeAdapter(Job)
AFTERMATH = TypeAdapter(Aftermath)


def main() -> None:
    if hasattr(os, "nice"):
        os.nice(10)
    job = JOB.validate_json(sys.stdin.buffer.read())
    rules = SYSTEMS[job.system]
    state = rules.state.model_validate_json(job.state)
    for batch in job.batches:
        dice = RandomDice(Random(batch.seed))  # noqa: S311
        for aftermath in islice(play_outs(rules, state, dice), batch.runs):
            sys.stdout.buffer.write(AFTERMATH.dump_json(aftermath) + b"\n")
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
