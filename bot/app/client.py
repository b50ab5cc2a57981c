"""The Discord client, and the parts that it puts together."""

import hashlib
import json
import logging
from collections.abc import Iterable
from importlib import import_module
from random import SystemRandom

import discord
from discord import app_commands
from discord.ext import commands

from bot.app.forgetting import Forgetting
from bot.app.settings import Settings
from bot.app.upkeep import DeletedChannels, Membership
from bot.forecast.runner import ForecastRunner
from bot.importing.importer import Importer
from bot.interactions.command_list import command_list
from bot.interactions.context import NEEDED_PERMISSIONS
from bot.interactions.intake import Intake
from bot.play import deadlines
from bot.play.publisher import Publisher
from bot.play.referee import Referee
from bot.play.timeouts import Timeouts
from data import catalog
from data.store.database import Database, Unavailable
from data.store.erasure import Erasure
from data.store.hangar import Hangar
from data.store.imports import Imports
from data.store.journal import Journal
from data.store.servers import Servers
from rules.dice.source import Dice, RandomDice

log = logging.getLogger(__name__)

CATCH_UPS_A_SECOND = 20
"""Below Discord's 50 requests a second, since each also trims a message."""


class Cannonade(commands.AutoShardedBot):
    def __init__(self, settings: Settings, database: Database, dice: Dice | None = None) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
            shard_ids=settings.shard_ids,
            shard_count=settings.shard_count,
        )
        self.settings = settings
        self.journal = Journal(database)
        self.hangar = Hangar(database)
        self.servers = Servers(database)
        self.intake = Intake(self)
        self.forecast_runner = ForecastRunner()
        publisher = Publisher(self.intake.channels, self.journal)
        self.alarms = deadlines.Alarms(self._ring)
        self.referee = Referee(self.journal, self.hangar, publisher, self.alarms, dice or RandomDice(SystemRandom()))
        self._timeouts = Timeouts(self.referee, self.journal, publisher, self.alarms, settings.serves)
        self.erasure = Erasure(database)
        self.membership = Membership(self, settings, self.erasure)
        self.forgetting = Forgetting(self.referee, self.hangar, self.erasure)
        self.deleted_channels = DeletedChannels(self, self.referee)
        self._imports = Imports(database)
        self.importer = Importer(self.journal, self.hangar, self.servers, self._imports)

    def _ring(self, channel: int) -> None:
        if not self.intake.closing:
            self.intake.start(self._timeouts.wake(channel))

    async def setup_hook(self) -> None:
        catalog.load_all()
        await import_module("cogs.wiring").add_cogs(self)  # By name, since the cogs import this module.
        await self._sync_commands()
        await self._imports.discard_unfinished(self.settings.serves)
        self.intake.start(self.finish_erasures())
        self.catch_up(one.channel for one in await self.journal.waiting() if self.settings.serves(one.guild))

    def catch_up(self, channels: Iterable[int]) -> None:
        """Post what their battles owe, and set their timers."""
        for number, channel in enumerate(channels):
            self.alarms.set(channel, deadlines.now() + number / CATCH_UPS_A_SECOND)

    async def finish_erasures(self) -> None:
        """Those that a kill or a fault has cut short."""
        try:
            await self.erasure.delete_discarded()
            await self.forgetting.finish(self.settings.serves)
            await self.erasure.clear_traces()
        except Unavailable as error:
            log.warning("Could not finish erasing yet: %r", error.__cause__)

    async def _sync_commands(self) -> None:
        """Only when they have changed: Discord allows few creations a day. `command_list` says why not `sync()`."""
        application = self.application_id or 0
        payload = command_list(self.tree)
        digest = hashlib.sha256(json.dumps(payload, sort_keys=True).encode()).hexdigest()
        if await self.servers.synced_commands(application) != digest:
            await self.http.bulk_upsert_global_commands(application, payload)
            await self.servers.record_sync(application, digest)
            log.info("Synced %d commands", len(payload))

    @property
    def invite_link(self) -> str:
        permissions = discord.Permissions(**dict.fromkeys(NEEDED_PERMISSIONS, True))
        return discord.utils.oauth_url(self.application_id or 0, permissions=permissions)
