"""Times the command line beside an earlier revision's.

python -m tests.tools.command_line [REVISION]
"""

import os
import subprocess
import sys
import tarfile
import time
from io import BytesIO
from statistics import median
from tempfile import TemporaryDirectory

from tests.support.process import ROOT

REVISION = "2721b42"
PROGRAM = "import sys, bot.cli; assert bot.cli.__file__.startswith(sys.argv.pop(1)); bot.cli.app()"
"""The check is there because an editable install would stand in silently for a tree that is not found."""


def _seconds(tree, arguments, folder):
    environment = os.environ | {"PYTHONPATH": str(tree), "CANNONADE_LANGUAGE": "en"}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    command = [sys.executable, "-P", "-c", PROGRAM, str(tree), *arguments]
    started = time.perf_counter()
    subprocess.run(command, env=environment, cwd=folder, capture_output=True, check=True)
    return time.perf_counter() - started


def side_by_side(arguments, revision, rounds):
    """The medians of whole processes, ours and the revision's in turn, after a round that compiles the bytecode."""
    archive = subprocess.check_output(["git", "archive", revision], cwd=ROOT)  # noqa: S607
    with TemporaryDirectory() as earlier, tarfile.open(fileobj=BytesIO(archive)) as files:
        files.extractall(earlier)  # noqa: S202
        pairs = [[_seconds(tree, arguments, earlier) for tree in (ROOT, earlier)] for _ in range(rounds + 1)]
    ours, theirs = zip(*pairs[1:], strict=True)
    return median(ours), median(theirs)


def forecast_seconds(revision=REVISION, rounds=5):
    return side_by_side(["forecast", "first-contact", "--runs", "2000"], revision, rounds)


def roll_seconds(revision=REVISION, rounds=15):
    return side_by_side(["roll", "2d6"], revision, rounds)


if __name__ == "__main__":
    for name, measure in (("roll 2d6", roll_seconds), ("forecast first-contact --runs 2000", forecast_seconds)):
        ours, theirs = measure(*sys.argv[1:2])
        print(f"{name}: {ours:.3f} s against {theirs:.3f} s, {ours / theirs:.2f}× the time", flush=True)
