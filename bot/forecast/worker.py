"""The forecast's process: a state on standard input, a forecast on standard output. It loads only the rules."""

import os
import sys
import time
from itertools import islice
from random import Random

from rules.dice.source import RandomDice
from rules.forecast import Forecast, play_outs
from rules.systems import SYSTEMS


def main(system: str, runs: str, seconds: str) -> None:
    if hasattr(os, "nice"):
        os.nice(10)
    rules = SYSTEMS[system]
    forecast = Forecast()
    deadline = time.monotonic() + float(seconds)
    state = rules.state.model_validate_json(sys.stdin.buffer.read())
    for aftermath in islice(play_outs(rules, state, RandomDice(Random())), int(runs)):  # noqa: S311
        forecast.count(aftermath)
        if time.monotonic() > deadline:
            break
    sys.stdout.buffer.write(forecast.model_dump_json().encode())


if __name__ == "__main__":
    main(*sys.argv[1:])
