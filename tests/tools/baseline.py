"""The benchmark's baseline: a bare discord.py command that sends the canned reply in the file given."""

import json
import os
import sys
from pathlib import Path

import discord
import yarl
from discord.gateway import DiscordWebSocket

canned = json.loads(Path(sys.argv[1]).read_text("utf-8"))
embeds = [discord.Embed.from_dict(embed) for embed in canned["embeds"]]
client = discord.Client(intents=discord.Intents(guilds=True), max_messages=None)
tree = discord.app_commands.CommandTree(client)
view = None


@tree.command()
async def attack(interaction: discord.Interaction, weapon: str, target: str):  # noqa: ARG001
    global view
    if view is None:
        view = discord.ui.View(timeout=None)
        for number, row in enumerate(canned["components"]):
            for button in row["components"]:
                view.add_item(discord.ui.Button(label=button["label"], custom_id=button["custom_id"], row=number))
        view.stop()
    await interaction.response.send_message(embeds=embeds, view=view)


discord.http.Route.BASE = os.environ["CANNONADE_API_URL"]
DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(os.environ["CANNONADE_GATEWAY_URL"])
client.run(os.environ["DISCORD_TOKEN"], log_handler=None)
