"""Prints each figure beside its baseline from the same run. docs/performance.md gives the method.

python -m tests.tools.benchmark [SCALE]    (0.1 runs a tenth of the actions)
"""

import asyncio
import json
import subprocess
import sys
import time
import timeit
from collections import Counter, deque
from contextlib import AsyncExitStack
from pathlib import Path
from random import Random, SystemRandom
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from bot.games.solomon.plot.picture import draw_plot
from bot.ui.translations import translations_in
from bot.ui.viewpoint import umpires_viewpoint
from data.records import bundled_record
from rules.dice.notation import parse
from rules.dice.source import RandomDice
from rules.game import UMPIRE
from tests.support.process import ATTACKS, CANNONADE, ROOT, running, seed
from tests.support.stand_in import stand_in
from tests.tools import by_post, stalls, tournament

SCALE = float(sys.argv[1]) if sys.argv[1:] else 1
LIVE = range(1, 1001)
DEFERRED = 5
IN_FLIGHT = 100
ROUNDS = 10


def row(measure, ours, baseline, unit, target="", met=None):
    ratio = f"{ours / baseline:.2f}×" if baseline else ""
    verdict = {True: "met", False: "MISSED", None: ""}[met and met(ours / baseline)]
    theirs = f"{baseline:,.4g} {unit}" if baseline else ""
    print(f"| {measure} | {ours:,.4g} {unit} | {theirs} | {ratio} | {target} | {verdict} |", flush=True)


class Load:
    """Sends one process the attacks that each of its battles is due."""

    def __init__(self, discord, bot):
        self.discord, self.bot, self.made, self.slowest = discord, bot, Counter(), 0

    async def attack(self, channel):
        options = ATTACKS[self.made[channel] % len(ATTACKS)]
        self.made[channel] += 1
        done = await self.discord.slash("attack", guild=channel, channel=channel, user=channel, **options)
        if done.response.result()["type"] == DEFERRED:  # It counts as the slow response that it is.
            await self.discord.until(lambda: str(done.id) in self.discord.nonces)
        else:
            assert done.public, done.response.result()
        del self.discord.interactions[done.payload["token"]]
        self.slowest = max(self.slowest, done.seconds)
        return done

    async def one_at_a_time(self, channel, count):
        """Milliseconds to each first response. The pause lets the work that follows a reply finish."""
        times = []
        for _ in range(count):
            times.append((await self.attack(channel)).seconds * 1000)
            await asyncio.sleep(0.004)
        return times

    async def rate(self, count):
        idle, left, start = deque(LIVE), iter(range(count)), time.perf_counter()

        async def worker():
            for _ in left:
                await self.attack(channel := idle.popleft())
                idle.append(channel)

        await asyncio.gather(*(worker() for _ in range(IN_FLIGHT)))
        rate = count / (time.perf_counter() - start)
        await asyncio.sleep(0.5)
        return rate


async def measure_the_service(folder):
    async with AsyncExitStack() as stack:

        async def start(database, command=(CANNONADE, "run")):
            discord = await stack.enter_async_context(stand_in())
            return Load(discord, await stack.enter_async_context(running(discord, folder / database, command)))

        await seed(folder / "live.db", [*LIVE, 5001, 5002])
        await seed(folder / "stored.db", range(1, 10_001))
        ours, stored = await start("live.db"), await start("stored.db")
        replies = sorted([(await ours.attack(5001)).body for _ in range(60)], key=lambda body: len(json.dumps(body)))
        (folder / "canned.json").write_text(json.dumps(replies[len(replies) // 2]))
        baseline = sys.executable, str(ROOT / "tests/tools/baseline.py"), str(folder / "canned.json")
        bare = await start("none", baseline)
        floor = await start("none", (*baseline, str(folder / "floor.db")))
        await asyncio.sleep(3)

        mine, theirs, least = [], [], []
        await bare.one_at_a_time(1, 60)
        await floor.one_at_a_time(1, 60)
        for _ in range(ROUNDS):
            mine += await ours.one_at_a_time(5001, 184)
            theirs += await bare.one_at_a_time(1, 184)
            least += await floor.one_at_a_time(1, 184)
        row("First response, median", median(mine), median(theirs), "ms", "≤ 4×", lambda r: r <= 4)
        row("The floor, median", median(least), median(theirs), "ms")
        row(
            "First response, p99",
            quantiles(mine, n=100)[98],
            quantiles(theirs, n=100)[98],
            "ms",
            "≤ 4×",
            lambda r: r <= 4,
        )

        await ours.one_at_a_time(5002, 100)
        pairs = [(await ours.one_at_a_time(5001, 20), await ours.one_at_a_time(5002, 20)) for _ in range(ROUNDS)]
        late, early = (median(ms for block in blocks for ms in block) for blocks in zip(*pairs, strict=True))
        row("Action 2,000 of a battle, against action 200", late, early, "ms", "≤ 1.2×", lambda r: r <= 1.2)

        batch = int(1000 * SCALE)
        rates = [[await load.rate(batch) for load in (ours, bare, stored)] for _ in range(ROUNDS)]
        live, baseline, large = map(median, zip(*rates, strict=True))
        row("Actions a second, 1,000 battles, 100 in flight", live, baseline, "/s", "≥ 0.15×", lambda r: r >= 0.15)
        row("The same with 10,000 battles stored, against 1,000", large, live, "/s", "≥ 0.83×", lambda r: r >= 1 / 1.2)

        warm = ours.bot.memory
        row("Memory, both under that load", warm, bare.bot.memory, "MiB", "≤ 2×", lambda r: r <= 2)
        await ours.rate(int(100_000 * SCALE))
        row(
            f"Memory after {int(100_000 * SCALE):,} more actions, against before",
            ours.bot.memory,
            warm,
            "MiB",
            "flat",
            lambda r: r <= 1.05,
        )
        row(
            "Slowest response under load, against Discord's limit",
            max(ours.slowest, stored.slowest),
            3,
            "s",
            "< 0.5×",
            lambda r: r < 0.5,
        )


def microseconds(function, number):
    return min(timeit.repeat(function, number=number, repeat=7)) / number * 1e6


def d20_microseconds(expression):
    timing = f"min(timeit.repeat(lambda: d20.roll('{expression}').total, number=2000, repeat=7)) / 2000 * 1e6"
    script = f"import d20, timeit; print({timing})"
    return float(subprocess.check_output([ROOT / ".venv-d20/bin/python", "-c", script]))


def measure_the_rules():
    secure = RandomDice(SystemRandom())
    rolls = 1e3 / microseconds(lambda: parse("2d6+5").roll(secure, "", ""), 20_000)
    row("Rolling `2d6+5`, against `d20`", rolls, 1e3 / d20_microseconds("2d6+5"), "/ms", "≥ 3×", lambda r: r >= 3)

    savo, dice = bundled_record("savo-island", "en"), RandomDice(Random(1))
    while savo.start.phase != "end":
        savo.rules.play(savo.start, savo.rules.choose(savo.start, UMPIRE), dice)
    row(
        "Drawing and encoding the Savo Island map",
        microseconds(lambda: draw_plot(umpires_viewpoint(savo.rules, savo.start, translations_in("en"))), 3) / 1000,
        0,
        "ms",
        "off the event loop",
    )


def measure_play_by_post():
    planned = by_post.mean_days(may_plan=True)
    unplanned = by_post.mean_days(may_plan=False)
    row("A battle by post with plans, against without", planned, unplanned, "days", "≤ 0.65×", lambda r: r <= 0.65)


if __name__ == "__main__":
    print("| measure | Cannonade | baseline | ratio | target | |\n|---|---|---|---|---|---|")
    measure_the_rules()
    measure_play_by_post()
    print()
    tournament.report()
    print()
    with TemporaryDirectory(dir=ROOT / ".venv") as scratch:  # The system's temporary folder may be in memory.
        asyncio.run(measure_the_service(Path(scratch)))
        print()
        asyncio.run(stalls.measure_stalls(Path(scratch)))
