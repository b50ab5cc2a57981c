"""The real `cannonade run`, pointed at the stand-in, and battles to give it."""

import asyncio
import os
import sys
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import NamedTemporaryFile

from data.records import bundled_record
from data.store.arrangements import Arrangements
from data.store.battles import Change, StoredBattle
from data.store.database import Database
from data.store.journal import Journal
from rules.dice.source import ListedDice
from rules.game import as_step
from rules.star_heroes.actions import Begin
from tests.support.forked import Forked
from tests.support.stand_in import TOKEN

CANNONADE = str(Path(sys.executable).with_name("cannonade"))
ROOT = Path(__file__).parents[2]


class Running:
    def __init__(self, process, log):
        self.process, self._log = process, Path(log)

    @property
    def output(self):
        return self._log.read_text("utf-8")

    @property
    def memory(self):
        """Resident, in MiB. Linux only."""
        return int(Path(f"/proc/{self.process.pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20

    async def exit_status(self):
        async with asyncio.timeout(30):
            return await self.process.wait()


@asynccontextmanager
async def running(discord, database, command=("run",), *, shard=0, **settings):
    """`command` is a whole command line, or only `cannonade`'s arguments. The process is killed afterwards.

    With `shard=None`, does not wait for it to connect.
    """
    addresses = {"CANNONADE_API_URL": f"{discord.url}/api/v10", "CANNONADE_GATEWAY_URL": discord.gateway_url}
    own = {"DISCORD_TOKEN": TOKEN, "CANNONADE_DATABASE": str(database), "CANNONADE_LANGUAGE": "en"}
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("CANNONADE_")}
    with NamedTemporaryFile() as log:
        environment = inherited | own | settings | addresses
        if Path(command[0]).is_absolute():
            folder = Path(log.name).parent
            process = await asyncio.create_subprocess_exec(
                *command, env=environment, stdout=log, stderr=log, cwd=folder
            )
        else:
            process = Forked(command, environment, Path(log.name))
        bot = Running(process, log.name)
        try:
            if shard is not None:
                await discord.until(lambda: shard in discord.sockets or process.returncode is not None)
                assert process.returncode is None, bot.output
            yield bot
        finally:
            if process.returncode is None:
                process.kill()
            await process.wait()
            await discord.until(lambda: shard not in discord.sockets)


def endless_battle():
    """first-contact, with so much DP and ammunition that its turns repeat: ATTACKS, over and over."""
    record = bundled_record("first-contact", "en")
    for ship in record.start.ships:
        ship.dp = ship.max_dp = 9999
        for weapon in ship.weapons:
            weapon.uses = None
    return record


ATTACKS = [
    *({"weapon": w, "target": f"Raider {n}"} for n, w in enumerate(("Beam Main Gun", "Laser Turret", "Missile"), 1)),
    *[{"weapon": "Pulse Gun", "target": "Kestrel"}] * 3,
]


async def seed(path, channels, *, guild=lambda channel: channel, timer=None):
    """An endless battle in each channel, whose GM's id is the channel's."""
    record, begin = endless_battle(), Begin(detection="none")
    state = record.start.model_copy(deep=True)
    change = Change(0, None, [as_step(begin, [])], record.rules.play(state, begin, ListedDice()), depth=1, loud=False)
    database = await Database.open(path)
    await database.run("PRAGMA synchronous = OFF")
    for channel in channels:
        battle = StoredBattle(
            0, guild(channel), channel, record.rules, Arrangements(gms=[channel], language="en", timer=timer), state
        )
        await Journal(database).open(battle, record.start, change, ())
    await database.close()
