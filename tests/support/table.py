"""A server with the real bot in it, driven as people drive it."""

import json
import re
from contextlib import asynccontextmanager, nullcontext
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch
from weakref import WeakKeyDictionary

import discord
import simcord
from simcord import interactions
from simcord.backend import serializers
from simcord.results import to_discord_message

from bot.app.client import Cannonade
from bot.app.settings import Settings
from bot.interactions.command_list import command_list
from bot.sandbox.mends import speaking
from bot.ui.controls import read_control
from bot.ui.markup import plain
from data.store.database import Database
from data.store.schema import migrate
from rules.dice.source import RandomDice
from tests.support.client_habits import check_habits
from tests.support.discord_limits import check_request
from tests.support.sketches import unpainted_maps

SETTLE_SECONDS = 9
"""simcord waits in real time for any timer that is due sooner than this, and the first retry is after 10."""
NEW_MESSAGE = discord.InteractionResponseType.channel_message.value
EPHEMERAL = discord.MessageFlags(ephemeral=True).value
POSTS = WeakKeyDictionary()
"""For each table's simcord, what the bot has posted through a channel, by nonce."""

_COMMANDS = []


class RiggedDice(RandomDice):
    """Seeded, after any faces that a test has lined up."""

    def __init__(self, seed):
        super().__init__(Random(seed))
        self.next = []

    def roll(self, count, sides, purpose, subject=""):
        faces, self.next = self.next[:count], self.next[count:]
        return faces + super().roll(count - len(faces), sides, purpose, subject)


def components(message):
    rows = message.components
    return [item for row in rows for item in (row if isinstance(row, dict) else row.to_dict())["components"]]


def verb_of(component):
    return read_control(component["custom_id"]).verb


def controls(message, verb):
    return [component for component in components(message) if verb_of(component) == verb]


def shown(result):
    """The message that an interaction ended with."""
    if result.followups:
        return result.followups[-1]
    return posted_for(result) or result.response


def posted_for(result):
    """Its public result, if that went through the channel."""
    env, interaction = result._env, result._interaction
    if message := POSTS.get(env, {}).get(str(interaction.id)):
        return simcord.ResponseMessage(env, message)
    return None


def markup(thing):
    message = shown(thing) if isinstance(thing, simcord.InteractionResult) else thing
    parts = [part for embed in message.embeds for part in (embed.title, embed.description, embed.footer.text)]
    return "\n".join(filter(None, [message.content, *parts]))


def text(thing):
    return plain(markup(thing))


def refused(result, words):
    assert shown(result).ephemeral, text(result)
    assert words in text(result)


def everything(message):
    """All that can be read in a message, the insides of its controls too."""
    return markup(message) + json.dumps(components(message), ensure_ascii=False)


@cache
def _empty_database():
    with TemporaryDirectory() as folder:
        migrate(Path(folder, "empty.db"))
        return Path(folder, "empty.db").read_bytes()


async def open_database(path):
    """Without the waits for the disk, which only a power cut would miss."""
    if not path.exists():
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(_empty_database())
    database = await Database.open(path)
    await database.run("PRAGMA synchronous = OFF")
    return database


def _described_once(tree):
    """Every bot has the same commands, and describing them is a third of starting one."""
    if not _COMMANDS:
        _COMMANDS.extend(command_list(tree))
    return _COMMANDS


def new_bot(settings, database, dice):
    bot = Cannonade(settings, database, dice)
    bot.intake.channels.trims_a_second = 1000  # A test plays a whole evening in a second.
    return bot


class Table:
    def __init__(self, env, settings, database, dice, languages):
        self.env, self.settings, self.database, self.dice, self.languages = env, settings, database, dice, languages
        env.backend.bot_user.name = "Cannonade"
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("battle")
        self.gm, self.rin, self.jun, self.mika = (self.member(name) for name in ("gm", "rin", "jun", "mika"))
        self.admin = self.member(
            "admin", self.guild.create_role("Admin", permissions=discord.Permissions(manage_guild=True))
        )
        self.taps = 0
        self._requests_read = 0
        self.may_go_unanswered = False
        self.knows_everybody = True
        """Whether the bot has met all its players, and so can show their names."""
        self._selects = set()
        self._watch(env)

    def _watch(self, env):
        """simcord keeps neither a message's nonce nor what kind of control an interaction came from."""
        POSTS[env] = self._posts = {}
        emit = env.backend.emit

        def emitting(event, payload, *arguments, **options):
            if event == "INTERACTION_CREATE" and "values" in payload["data"]:
                self._selects.add(payload["token"])
            if event == "MESSAGE_CREATE" and "nonce" in (sent := env.http_requests[-1].json or {}):
                self._posts[sent["nonce"]] = env.backend.get_message(int(payload["channel_id"]), int(payload["id"]))
            return emit(event, payload, *arguments, **options)

        env.backend.emit = emitting

    def member(self, name, *roles):
        return self.guild.add_member(self.env.create_user(name), roles=list(roles))

    async def slash(self, user, name, /, channel=None, **options):
        self.taps += 1
        return await user.slash(channel or self.channel, name, **options)

    async def start(self, scenario="first-contact", /, channel=None, **options):
        """A bundled id, or a scenario to upload."""
        if isinstance(scenario, dict):
            options["file"] = ("scenario.json", json.dumps(scenario).encode())
            self.knows_everybody &= '"player' not in json.dumps(scenario)
        else:
            options["scenario"] = scenario
        result = await self.slash(self.gm, "battle start", channel, **options)
        assert not (posted_for(result) or result.response).ephemeral, text(result)
        return result

    @property
    def live(self):
        """The newest public message that has controls, other than a line's own."""
        newest_first = sorted(self.env.backend.messages[self.channel.id].values(), key=lambda message: -message.id)
        public = (message for message in newest_first if message.components and message.visible_to(None))
        live = next(message for message in public if not controls(message, "unsay"))
        return to_discord_message(self.env, live)

    @property
    def public(self):
        return [message for message in self.channel.history() if not message.flags.ephemeral]

    def pings(self):
        """What each user's phone has shown since this was last asked. An edit, or a private reply, pings nobody."""
        requests = self.env.http_requests[self._requests_read :]
        self._requests_read += len(requests)
        shown_to = {}
        for request in requests:
            body = request.json if request.method == "POST" and isinstance(request.json, dict) else {}
            message = body.get("data", {}) if body.get("type") == NEW_MESSAGE else body
            if message.get("flags", 0) & EPHEMERAL:
                continue
            for user in map(int, (message.get("allowed_mentions") or {}).get("users", ())):
                if lines := [line for line in message["content"].splitlines() if f"<@{user}>" in line]:
                    shown_to[user] = re.sub(r"<@\d+> ", "", "\n".join(lines))
        return shown_to

    def _message(self, on):
        return self.live if on is None else shown(on) if isinstance(on, simcord.InteractionResult) else on

    async def press(self, user, verb, on=None, label=""):
        """The button with this verb, on the live message unless a result is given."""
        self.taps += 1
        message = self._message(on)
        button = next(button for button in controls(message, verb) if label in button["label"])
        return await user.click(message, custom_id=button["custom_id"])

    async def details(self, user=None):
        """What the live message has folded."""
        return text(await self.press(user or self.mika, "details"))

    async def choose(self, user, verb, on, *labels):
        """The options whose labels hold these words, or whose values they are; or the button that stands for one."""
        self.taps += 1
        message = self._message(on)
        for select in controls(message, verb):
            if "options" not in select:
                if labels[0] in select["label"] or select["custom_id"].endswith(f":{labels[0]}"):
                    return await user.click(message, custom_id=select["custom_id"])
                continue
            values = [
                next((o["value"] for o in select["options"] if label in o["label"] or label == o["value"]), None)
                for label in labels
            ]
            if None not in values:
                return await user.select(message, values, custom_id=select["custom_id"])
        raise AssertionError(f"{labels} is not among {controls(message, verb)}")

    async def submit(self, user, opened, **values):
        """Fill a form in. What is not given stays as it was offered, and a select is given by its labels."""
        self.taps += 1
        assert opened.modal, text(opened)
        for row in opened.modal["components"]:
            field = row["component"]
            key, options = field["custom_id"], field.get("options")
            if options:
                exact = [o for o in options if o["value"] in values.get(key, ())]
                chosen = [
                    o["value"]
                    for o in exact or options
                    if (
                        any(w in o["label"] or w == o["value"] for w in values[key])
                        if key in values
                        else o.get("default")
                    )
                ]
                values[key] = chosen
            else:
                values.setdefault(key, field.get("value") or "")
        return await user.submit_modal(opened, values)

    def click_payload(self, user, message, custom_id):
        backend, stored = self.env.backend, self.env.backend.get_message(self.channel.id, message.id)
        place = {"channel_id": self.channel.id, "guild_id": self.guild.id, "user_id": user.id}
        record, payload = interactions.base_payload(
            backend, type=3, data={"custom_id": custom_id, "component_type": 2}, **place
        )
        record.source_message_id = stored.id
        return simcord.InteractionResult(self.env, record), payload | {
            "message": serializers.message_payload(backend, stored)
        }

    async def deliver(self, *payloads):
        """All at once, before the bot can answer any."""
        for payload in payloads:
            self.env.backend.emit("INTERACTION_CREATE", payload)
        await self.env.settle()

    async def press_together(self, *presses):
        """Each is a user, a message and a custom id, which need not be on that message any more."""
        results, payloads = zip(*(self.click_payload(*press) for press in presses), strict=True)
        await self.deliver(*payloads)
        return results

    async def as_the_bot(self, work):
        """Only the bot's own tasks live in simcord's time."""
        self.env.bot.add_listener(work, "on_resumed")
        self.env.backend.emit("RESUMED", {"__shard_id__": 0})
        await self.env.settle()
        self.env.bot.remove_listener(work, "on_resumed")

    async def battle(self, channel=None):
        return await self.env.bot.journal.load((channel or self.channel).id, ended_too=True)

    async def state(self):
        return (await self.battle()).state

    async def ship(self, name):
        return next(ship for ship in (await self.state()).ships if ship.name == name)

    async def download(self, result):
        return {file.filename: await file.read() for file in shown(result).attachments}

    async def export(self, user=None, **options):
        (content,) = (await self.download(await self.slash(user or self.gm, "battle export", **options))).values()
        return content

    async def restart(self, away=0):
        """A new bot and a new connection, with nothing but the file in common."""
        await self.env.settle()
        self.env.bot.alarms.clear()
        await self.database.close()
        await self.env.advance_time(away)
        self.database = await open_database(self.settings.database)
        await self.env.restart_bot(new_bot(self.settings, self.database, self.dice))
        backend = self.env.backend
        for guild in backend.guilds.values():  # As Discord does after READY. simcord only fills the cache.
            backend.emit("GUILD_CREATE", serializers.guild_create_payload(backend, guild) | {"unavailable": False})
        await self.env.advance_time(0.1)

    def check(self):
        for request in self.env.http_requests:
            check_request(request.method, request.path, request.json)
        if self.may_go_unanswered:
            return
        interactions = self.env.backend.interactions.values()
        posted = {one.token for one in interactions if str(one.id) in self._posts}
        assert not [one for one in interactions if not one.responded or (one.loading and one.token not in posted)]
        check_habits(self.env.http_requests, self._selects, posted, knows_everybody=self.knows_everybody)


@asynccontextmanager
async def open_table(path, language="en", seed=1, *, painted=False):
    settings, dice, languages = Settings(database=path, shard_count=1, shard_ids=[0]), RiggedDice(seed), {}
    database, table = await open_database(path), None
    try:
        with (
            speaking(lambda user: languages.get(user, language)),
            patch("bot.app.client.command_list", _described_once),
            nullcontext() if painted else unpainted_maps(),
        ):
            async with simcord.run(new_bot(settings, database, dice), settle_timeout=SETTLE_SECONDS) as env:
                table = Table(env, settings, database, dice, languages)
                await env.settle()
                yield table
                await env.settle()
                table.check()
    finally:
        await (table.database if table else database).close()


def tuples(rows):
    return [tuple(row) for row in rows]
