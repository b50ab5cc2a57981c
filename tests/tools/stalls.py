"""What each of the heaviest requests costs everybody else, in the real process.

python -m tests.tools.stalls
"""

import asyncio
import re
import sqlite3
import sys
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from data import catalog
from tests.support import heavy
from tests.support.battles import starships
from tests.support.heavy import as_file, long_name
from tests.support.process import ROOT, running, seed
from tests.support.stand_in import stand_in, words

MEMBER = 10**17
ELSEWHERE = {"guild": 2, "channel": 2, "user": 2}


class Cost(NamedTuple):
    cause: str
    seconds: float
    held_ms: int
    """The longest that the event loop did not turn, whether it worked or waited for another thread."""
    cpu_ms: int
    elsewhere_ms: int
    """The slowest answer to another server meanwhile."""
    answer: str


class Member:
    def __init__(self, discord, bot):
        self.discord, self.bot, self.channel, self.costs = discord, bot, 100, []

    @property
    def place(self):
        return {"guild": 1, "channel": self.channel, "user": MEMBER}

    async def slash(self, command, /, **options):
        return await self.discord.outcome(await self.discord.send(command, **self.place | options), 120)

    async def press(self, message, verb):
        ids = [one["custom_id"] for row in message["components"] for one in row["components"]]
        wanted = next(one for one in ids if one.split(":")[2] == verb)
        return await self.discord.outcome(await self.discord.press(wanted, **self.place), 120)

    async def start(self, cause, file):
        self.channel += 1
        return await self.measure(cause, self.slash("battle start", file=file))

    async def measure(self, cause, *requests, probe="battle status"):
        """Meanwhile another server keeps asking for its map."""
        mark, start, waits = len(self.bot.output), time.perf_counter(), []
        work = asyncio.gather(*requests)
        while not (waits and work.done()):
            asked = time.perf_counter()
            options = {"expression": "2d6", "channel": 3} if probe == "roll" else {}
            await self.discord.outcome(await self.discord.send(probe, **ELSEWHERE | options))
            waits.append(time.perf_counter() - asked)
            await asyncio.wait([work], timeout=0.1)
        answer, *_ = await work
        seconds = time.perf_counter() - start
        await asyncio.sleep(0.2)
        output = self.bot.output[mark:]
        assert " ERROR " not in output, output
        held = [(int(wall), int(cpu)) for wall, cpu in re.findall(r"^held (\d+) (\d+)", output, re.MULTILINE)]
        longest = map(max, zip((0, 0), *held, strict=True)) if held else (0, 0)
        cost = Cost(cause, seconds, *longest, int(max(waits) * 1000), " ".join(words(answer).split())[:60])
        self.costs.append(cost)
        print("| {} | {:.1f} s | {} ms | {} ms | {} ms | {} |".format(*cost), flush=True)
        return answer


async def _battles(member):
    board = await member.start("Opening 40 ships", as_file(heavy.slow_odds()))
    await member.measure("Act with `d31*31+d31` against 39", member.press(board, "act"))
    board = await member.start("Opening the largest battle", as_file(heavy.largest_battle()))
    await member.measure("Act in it", member.press(board, "act"))
    await member.measure("Auto in it", member.slash("auto"))
    await member.measure("Its GM panel", member.slash("gm panel"))
    await member.measure("A crew member's panel", member.slash("crew edit", crew=long_name(3, 3)))
    await member.measure("All of it on autopilot", member.slash("gm autopilot", who="both"))
    await member.measure("Undoing that", member.slash("battle undo"))
    await member.measure("Its record", member.slash("battle export"))
    seated = heavy.largest_battle()
    seated["ships"][1]["crew"][0]["player"] = MEMBER + 1
    await member.start("Opening it with a player", as_file(seated))
    await member.measure("A plan in it", member.slash("act pass", user=MEMBER + 1))
    await member.start("Opening 50 warships", as_file(heavy.largest_fleets()))
    await member.measure("All of them on autopilot", member.slash("gm autopilot", who="both"))
    await member.measure("Undoing that", member.slash("battle undo"))
    await member.start("Opening `guadalcanal`", ("night.yaml", catalog.scenario_file("guadalcanal")))
    await member.measure("Beginning it", member.slash("battle begin"))
    for phase in range(1, 13):
        await member.measure(f"Its phase {phase} on Auto, under fog", member.slash("auto"))
    board = await member.start("Opening two mobs of 9,999", as_file(heavy.volleys(4)))
    await member.measure("A volley of theirs", member.press(board, "repeat"))
    await member.start("A record of 200 volleys", as_file(heavy.volleys(200)))


async def _files(member):
    await member.start("Resuming 20,000 steps", ("battle.json", heavy.long_export(20_000)))
    await member.measure("Six pages of its log", *(member.slash("battle log") for _ in range(6)))
    await member.measure("Its page 999", member.slash("battle log", page=999))
    await member.measure("Its record", member.slash("battle export"))
    await member.measure("Its report", member.slash("battle export", format="report"))
    await member.measure("Its replay page", member.slash("battle export", format="html"))
    await member.start("Resuming 9 MiB", ("battle.json", heavy.long_export(100_000)))
    await member.start("9 MiB of brackets", as_file(starships(steps=[[]] * 2_000_000)))
    await member.start("9 MiB of numbers", as_file(starships(steps=[0.5] * 1_800_000)))
    sparse = ("ships.xlsx", heavy.sparse_workbook())
    await member.measure("Six sparse workbooks", *(member.slash("hangar import", file=sparse) for _ in range(6)))
    dense = ("ships.xlsx", heavy.dense_workbook(2900))
    await member.measure("The densest workbook", member.slash("hangar import", file=dense))


async def _hangar(member):
    member.channel += 1
    ships = as_file([heavy.full_ship(number % 40, name=long_name(number)) for number in range(500)])
    await member.measure("Keeping 500 full ships", member.slash("hangar import", file=ships, kind="ship"))
    await member.measure("Listing them", member.slash("hangar show"))
    await member.measure("Listing them, as a player", member.slash("hangar show", user=MEMBER + 1, admin=False))
    await member.measure("A check with them", member.slash("check", ability="intellect"))
    await member.measure("Starting with them", member.slash("battle start", scenario="first-contact"))
    await member.measure("Adding one", member.slash("ship add", **{"class": long_name(7)}))
    await member.slash("hangar import", file=as_file([heavy.full_ship(1, name="Big")]))
    await member.measure("Adding 30 of a full class", member.slash("ship add", count=30, **{"class": "Big"}))
    await member.measure("Saving that", member.slash("battle save", name="Large"))
    await member.slash("battle end", keep_damage=False)
    await member.slash("battle start")
    for number in range(40):
        await member.slash("ship add", side="enemies" if number else "heroes", **{"class": long_name(number)})
    await member.measure("A misspelt name among 320 crew", member.slash("crew edit", crew=long_name(99, 9)))
    await member.slash("battle begin")
    await member.measure("Bringing 40 of them home", member.slash("battle end", keep_damage=True))
    await member.measure("Repairing one that is misspelt", member.slash("hangar repair", ship=long_name("x")))
    await member.measure("Keeping a character beside them", member.slash("hangar character", name="Aya"))
    await member.measure("Their sheet", member.slash("hangar export", kind="ship"))
    await member.measure("`/server export`", member.slash("server export"))
    await member.measure("Removing the member's data", _pressing(member, "0:0:forget"))
    await member.measure("`/server erase`", _pressing(member, "0:0:erase"))


async def _pressing(member, custom_id):
    return await member.discord.outcome(await member.discord.press(custom_id, **member.place, on_panel=True), 300)


async def _locked(member, database):
    with closing(sqlite3.connect(database, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        writes = (member.slash("auto", guild=n, channel=n, user=n) for n in range(11, 19))
        await member.measure("A locked database, with eight writes waiting", *writes, probe="roll")


async def measure_stalls(folder):
    print("| cause | took | loop held | of that, CPU | map elsewhere | answer |\n|---|---|---|---|---|---|")
    await seed(folder / "stalls.db", range(11, 19))
    watched = (sys.executable, str(ROOT / "tests/tools/watched.py"))
    async with stand_in() as discord, running(discord, folder / "stalls.db", watched) as bot:
        await discord.outcome(await discord.send("battle start", **ELSEWHERE, scenario="savo-island"))
        member = Member(discord, bot)
        await member.measure("Nothing", member.slash("help"))
        await _locked(member, folder / "stalls.db")
        for cases in (_battles, _files, _hangar):
            await cases(member)
    return member.costs


if __name__ == "__main__":
    with TemporaryDirectory(dir=ROOT / ".venv") as scratch:
        asyncio.run(measure_stalls(Path(scratch)))
