"""Kills the real process at random moments of play, and checks what is left.

python -m tests.tools.kills [TIMES]
"""

import asyncio
import json
import sys
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from bot.ui.controls import read_control
from data.records import replay_all
from data.store.database import Database
from data.store.journal import Journal
from rules.dice.source import ListedDice
from tests.support.process import running, seed
from tests.support.stand_in import stand_in
from tests.support.table import tuples

CHANNELS = range(1, 7)


async def _play(discord, channel, sent, random):
    while True:
        command = random.choice(["auto"] * 5 + ["battle undo"])
        sent.append(await discord.send(command, guild=channel, channel=channel, user=channel))
        await asyncio.shield(sent[-1].response)


async def _inspect(path, sent, *, replay):
    """Returns each channel's serial, and how many of the actions were committed but not answered."""
    database = await Database.open(path)
    try:
        assert tuples(await database.run("PRAGMA integrity_check")) == [("ok",)]
        committed = Counter(
            one for (one,) in await database.run("SELECT interaction FROM journal WHERE interaction NOT NULL")
        )
        assert max(committed.values(), default=1) == 1, "an action was applied twice"
        assert all(one.id in committed for one in sent if one.response.done() and one.public), (
            "an answered action is lost"
        )
        journal, serials = Journal(database), {}
        for channel in CHANNELS:
            battle = await journal.load(channel)
            serials[channel] = battle.arrangements.serial
            if channel in replay:
                record = journal.history(battle).record()
                assert replay_all(record, ListedDice()).state == battle.state, "an action was applied in part"
        return serials, sum(one.id in committed and not one.response.done() for one in sent)
    finally:
        await database.close()


def _prompt_serial(discord, channel):
    posted = discord.posted[channel]
    return read_control(posted[-1]["components"][0]["components"][0]["custom_id"]).serial if posted else 1


async def kill_repeatedly(path, times, seed_number=1):
    random, tally, sent = Random(seed_number), Counter(), []
    serials = dict.fromkeys(CHANNELS, 1)
    await seed(path, CHANNELS)
    async with stand_in() as discord:
        for kill in range(times + 1):
            async with running(discord, path) as bot:
                # Every table must get the prompt for the turn that the database is at.
                await discord.until(lambda now=serials: all(_prompt_serial(discord, c) == now[c] for c in CHANNELS))
                if kill == times:
                    break
                answered = [one for one in sent if one.response.done() and one.public]
                sent = random.sample(answered, min(3, len(answered)))
                for again in sent:
                    await discord.deliver(again)
                players = [asyncio.create_task(_play(discord, channel, sent, random)) for channel in CHANNELS]
                await discord.until(lambda sent=sent: len(sent) > 3 + len(CHANNELS))
                await asyncio.sleep(random.uniform(0, 0.08))
                bot.process.kill()
                for player in players:
                    player.cancel()
                await asyncio.gather(*players, return_exceptions=True)
                assert " ERROR " not in bot.output, bot.output
            replayed = CHANNELS if kill == times - 1 else [random.choice(CHANNELS)]
            serials, unanswered = await _inspect(path, sent, replay=replayed)
            tally.update(kills=1, committed_but_unanswered=unanswered)
            tally["answered"] = sum(one.response.done() and one.public for one in discord.interactions.values())
    return tally


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        print(
            json.dumps(asyncio.run(kill_repeatedly(Path(folder) / "bot.db", int(sys.argv[1]) if sys.argv[1:] else 200)))
        )
