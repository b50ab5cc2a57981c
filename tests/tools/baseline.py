"""The benchmark's baseline: a bare discord.py command that sends the canned reply in the file given.

With a database too, it is the floor for a bot that saves and trims: a synced insert before the reply, an edit after.
"""

import json
import os
import sys
import time
from pathlib import Path

import discord
import yarl
from discord.gateway import DiscordWebSocket

canned = json.loads(Path(sys.argv[1]).read_text("utf-8"))
embeds = [discord.Embed.from_dict(embed) for embed in canned["embeds"]]
client = discord.Client(intents=discord.Intents(guilds=True), max_messages=None)
tree = discord.app_commands.CommandTree(client)
view = None
database = None
previous = None
trimmed = 0
TRIM_EVERY_SECONDS = 1 / 15


async def save():
    global database
    if database is None:
        import aiosqlite

        database = await aiosqlite.connect(sys.argv[2], isolation_level=None)
        await database.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE saved (state)")
    await database.execute_fetchall("INSERT INTO saved VALUES (?)", ["x" * 4000])


async def trim(interaction, sent):
    global previous, trimmed
    before, previous = previous, sent.message_id
    if before and time.monotonic() - trimmed > TRIM_EVERY_SECONDS:
        trimmed = time.monotonic()
        channel = client.get_partial_messageable(interaction.channel_id)
        await channel.get_partial_message(before).edit(embeds=embeds[:1], view=None)


@tree.command()
async def attack(interaction: discord.Interaction, weapon: str, target: str):  # noqa: ARG001
    global view
    if view is None:
        view = discord.ui.View(timeout=None)
        for number, row in enumerate(canned["components"]):
            for button in row["components"]:
                view.add_item(discord.ui.Button(label=button["label"], custom_id=button["custom_id"], row=number))
        view.stop()
    if sys.argv[2:]:
        await save()
    sent = await interaction.response.send_message(embeds=embeds, view=view)
    if sys.argv[2:]:
        await trim(interaction, sent)


discord.http.Route.BASE = os.environ["CANNONADE_API_URL"]
DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(os.environ["CANNONADE_GATEWAY_URL"])
client.run(os.environ["DISCORD_TOKEN"], log_handler=None)
