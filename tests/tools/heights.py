"""Measures how tall each turn's message is on a phone, in whole battles that one person plays by Auto.

python -m tests.tools.heights [FOLDER]    With a folder, it keeps the pictures there.
"""

import asyncio
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.support.browser import PHONE, system_chromium
from tests.support.situations import from_help, take_a_turn
from tests.support.table import open_table

SEEDS = (1, 2)


async def alone(table, scenario, side):
    await table.start(scenario)
    await table.slash(table.gm, "order side", side=side)
    await table.press(table.gm, "autopilot-side")
    await table.press(table.gm, "begin")


async def as_gm(table, scenario):
    await table.start(scenario)
    await table.slash(table.gm, "gm autopilot", who="enemies")
    await table.press(table.gm, "begin")


BATTLES = {
    "adventure-1": lambda table: from_help(table, "play-now"),
    "swarm": lambda table: as_gm(table, "swarm"),
    "vella-lavella": lambda table: from_help(table, "play-night"),
    "vella-gulf": lambda table: alone(table, "vella-gulf", "allies"),
    "savo-island": lambda table: alone(table, "savo-island", "japan"),
}


async def heights(name, language, seed, folder=None):
    """Of every message after the first and before the last."""
    found = []
    with TemporaryDirectory() as scratch, system_chromium():
        async with open_table(Path(scratch, "bot.db"), language, seed, painted=True) as table:
            await BATTLES[name](table)
            async with table.env.preview(table.channel, viewers=[table.gm]) as preview:
                await take_a_turn(table)
                while not (await table.state()).outcome:
                    file = folder and folder / f"{name}-{language}-{seed}-{len(found):02}.png"
                    capture = await preview.screenshot(file, target=table.live, viewport=(PHONE["width"], 2400))
                    found.append(capture.output_height)
                    await take_a_turn(table)
    return found


async def main(folder):
    print(f"| battle | language | messages | median | tallest | within {PHONE['height']} px |\n" + "|---" * 6 + "|")
    for name in BATTLES:
        for language in ("en", "ja"):
            found = [height for seed in SEEDS for height in await heights(name, language, seed, folder)]
            fitting = sum(height <= PHONE["height"] for height in found) / len(found)
            print(f"| `{name}` | {language} | {len(found)} | {median(found):.0f} | {max(found)} | {fitting:.0%} |")


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1]) if sys.argv[1:] else None))
