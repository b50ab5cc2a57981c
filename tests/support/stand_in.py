"""Enough of Discord, on loopback, for the real process to log in and play."""

import asyncio
import json
import time
from collections import defaultdict
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from itertools import count

from aiohttp import WSMsgType, web

TOKEN = "stand-in.token.0123456789"
APPLICATION = 1000
BOT = {"id": str(APPLICATION), "username": "Cannonade", "discriminator": "0", "avatar": None, "bot": True}
EPHEMERAL = 64
OPTION_TYPES = {str: 3, int: 4, bool: 5}
_sequence = count()


def snowflake():
    return (int(time.time() * 1000) - 1_420_070_400_000) << 22 | next(_sequence) % 2**22


def answer(body, status=200, **headers):
    return web.Response(
        body=json.dumps(body).encode(), status=status, headers={"Content-Type": "application/json", **headers}
    )


def error(status, code=0, retry_after=0.05, **more):
    body = {"code": code, "message": "From the stand-in", "retry_after": retry_after, **more}
    return answer(body, status, Via="1.1 stand-in")


def responding(status, code=0, **more):
    async def respond():
        return error(status, code, **more)

    return respond


def stalling(released):
    async def respond():
        await released.wait()

    return respond


def words(body):
    return "\n".join(
        [
            body.get("content") or "",
            *(f"{e.get('title', '')}\n{e.get('description', '')}" for e in body.get("embeds", [])),
        ]
    )


@dataclass
class Interaction:
    payload: dict
    sent: float = 0
    seconds: float = 0
    """Until the first response."""
    response: asyncio.Future = field(default_factory=asyncio.Future)
    later: list = field(default_factory=list)

    @property
    def id(self):
        return int(self.payload["id"])

    @property
    def body(self):
        return self.response.result().get("data") or {}

    @property
    def public(self):
        return self.response.result()["type"] == 4 and not self.body.get("flags", 0) & EPHEMERAL


class StandIn:
    def __init__(self):
        self.url, self.sockets, self.shard_count = "", {}, 1
        self.interactions, self.faults = {}, []
        self.posted = defaultdict(list)
        """Each channel's public messages. Only the last few are kept, so that a long load stays small."""
        self.nonces, self.calls = {}, defaultdict(int)
        self.files = {}
        self.guilds = []
        """Those that READY lists. None of them ever becomes available."""
        self.edits = []

    def fail(self, method, path, respond, times=1):
        """`respond` is awaited in place of the next matching requests. If it gives None, the request goes on."""
        self.faults += [(method, path, respond)] * times

    async def until(self, condition, seconds=30):
        async with asyncio.timeout(seconds):
            while not condition():  # noqa: ASYNC110  # the conditions are arbitrary
                await asyncio.sleep(0.01)

    def _option(self, name, value, resolved):
        """A tuple is a file's name and content."""
        if not isinstance(value, tuple):
            return {"name": name, "type": OPTION_TYPES[type(value)], "value": value}
        file = str(snowflake())
        self.files[file] = value[1]
        url = f"{self.url}/files/{file}"
        resolved[file] = {"id": file, "filename": value[0], "size": len(value[1]), "url": url, "proxy_url": url}
        return {"name": name, "type": 11, "value": file}

    async def send(self, command, /, *, guild=1, channel=10, user=100, admin=True, **options):
        *group, name = command.split()
        files = {}
        data = {"name": name, "type": 1, "options": [self._option(*option, files) for option in options.items()]}
        data = {"name": group[0], "options": [data]} if group else data
        data |= {"id": "1", "type": 1, "resolved": {"attachments": files}}
        return await self._interact({"type": 2, "data": data}, guild, channel, user, admin=admin)

    async def press(self, custom_id, *, guild=1, channel=10, user=100, on_panel=False):
        message = self._message(channel, {}, new=False) | {"flags": EPHEMERAL * on_panel}
        data = {"custom_id": custom_id, "component_type": 2}
        return await self._interact({"type": 3, "data": data, "message": message}, guild, channel, user)

    async def _interact(self, own, guild, channel, user, *, admin=True):
        person = {"id": str(user), "username": f"user{user}", "discriminator": "0", "avatar": None}
        payload = {
            "id": (interaction_id := str(snowflake())),
            "token": f"secret-{interaction_id}",
            "application_id": str(APPLICATION),
            "version": 1,
            "guild_id": str(guild),
            "channel": {"id": str(channel), "type": 0, "name": "battle", "position": 0, "guild_id": str(guild)},
            "member": {"user": person, "roles": [], "flags": 0, "permissions": str(32 * admin)},
            "app_permissions": str(2**50 - 1),
            "locale": "en-US",
            "attachment_size_limit": 10 * 2**20,
            **own,
        }
        interaction = self.interactions[payload["token"]] = Interaction(payload)
        await self.deliver(interaction)
        return interaction

    async def outcome(self, interaction, seconds=60):
        """The first message with a card that answers it, whichever way that came."""

        def answers():
            first = [interaction.body] if interaction.response.done() else []
            posted = self.nonces.get(str(interaction.id), {})
            return [body for body in (*first, posted, *interaction.later) if body.get("embeds")]

        await self.until(answers, seconds)
        return answers()[0]

    async def deliver(self, interaction):
        socket = self.sockets[(int(interaction.payload["guild_id"]) >> 22) % self.shard_count]
        interaction.sent = time.perf_counter()
        await socket.send_json({"op": 0, "t": "INTERACTION_CREATE", "s": next(_sequence), "d": interaction.payload})

    async def slash(self, command, **options):
        interaction = await self.send(command, **options)
        async with asyncio.timeout(30):
            await interaction.response
        return interaction

    async def close_gateway(self, code):
        """Sends the close frame and leaves the connection up for the answer.

        `close()` would drop it at once. A bot that is slow to read then cannot answer, and aiohttp reports 1006 in
        place of the code.
        """
        await self.sockets[0].send_frame(code.to_bytes(2), WSMsgType.CLOSE)

    async def _gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 40_000}})
        shard = None
        async for frame in socket:
            sent = json.loads(frame.data) if frame.type is WSMsgType.TEXT else {"op": None}
            if sent["op"] == 1:
                await socket.send_json({"op": 11})
            elif sent["op"] == 2:
                shard, self.shard_count = sent["d"].get("shard", (0, 1))
                self.intents = sent["d"]["intents"]
                ready = {
                    "user": BOT,
                    "guilds": [{"id": str(guild), "unavailable": True} for guild in self.guilds],
                    "session_id": str(shard),
                    "shard": [shard, self.shard_count],
                }
                ready |= {"resume_gateway_url": self.gateway_url, "application": {"id": str(APPLICATION), "flags": 0}}
                await socket.send_json({"op": 0, "t": "READY", "s": 1, "d": ready})
                self.sockets[shard] = socket
            elif sent["op"] == 6:
                shard = int(sent["d"]["session_id"])
                await socket.send_json({"op": 0, "t": "RESUMED", "s": next(_sequence), "d": {}})
                self.sockets[shard] = socket
        if self.sockets.get(shard) is socket:
            del self.sockets[shard]
        return socket

    @property
    def gateway_url(self):
        return f"{self.url.replace('http', 'ws')}/gateway"

    def _message(self, channel, body, *, new=True):
        stamps = {"timestamp": "2026-01-01T00:00:00+00:00", "edited_timestamp": None}
        empty = {"content": "", "embeds": [], "attachments": [], "mentions": [], "mention_roles": []}
        flags = {"type": 0, "tts": False, "pinned": False, "mention_everyone": False}
        if new and not body.get("flags", 0) & EPHEMERAL:
            self.posted[int(channel)] = [*self.posted[int(channel)][-30:], body]
        echoed = {key: body[key] for key in ("content", "embeds", "components") if body.get(key)}
        return {"id": str(snowflake()), "channel_id": str(channel), "author": BOT, **stamps, **empty, **flags, **echoed}

    def _callback(self, token, body):
        interaction = self.interactions.get(token)
        if interaction is None or (not interaction.response.done() and time.perf_counter() - interaction.sent > 3):
            return error(404, 10062)
        if interaction.response.done():
            return error(400, 40060)
        interaction.seconds = time.perf_counter() - interaction.sent
        interaction.response.set_result(body)
        if body["type"] != 4:
            return answer({"interaction": {"id": interaction.payload["id"], "type": 2}})
        message = self._message(interaction.payload["channel"]["id"], body["data"])
        summary = {"id": interaction.payload["id"], "type": 2, "response_message_id": message["id"]}
        return answer({"interaction": summary, "resource": {"type": 4, "message": message}})

    async def _file(self, request):
        return web.Response(body=self.files[request.match_info["file"]])

    async def _rest(self, request):
        method, path = request.method, request.match_info["path"].split("/")
        self.calls[method, path[0]] += 1
        if request.content_type.startswith("multipart"):
            body = json.loads((await request.post())["payload_json"])
        else:
            body = await request.json() if request.can_read_body else {}
        if fault := next((fault for fault in self.faults if fault[0] == method and fault[1] in request.path), None):
            self.faults.remove(fault)
            if (response := await fault[2]()) is not None:
                return response
        return self._route(request, [method, *path], body)

    def _route(self, request, route, body):
        method = request.method
        match route:
            case "POST", "interactions", _, token, "callback":
                return self._callback(token, body)
            case _, "webhooks", _, token, *_:
                self.interactions[token].later.append(body)
                return answer(
                    self._message(self.interactions[token].payload["channel"]["id"], body, new=method == "POST")
                )
            case "POST", "channels", channel, "messages":
                if body["nonce"] not in self.nonces:
                    self.nonces[body["nonce"]] = self._message(channel, body)
                return answer(self.nonces[body["nonce"]])
            case _, "channels", channel, "messages", _:
                self.edits = [*self.edits[-30:], body]
                return answer(self._message(channel, body, new=False))
            case "GET", "users", "@me":
                return answer(BOT) if request.headers["Authorization"] == f"Bot {TOKEN}" else error(401)
            case "GET", "oauth2", "applications", "@me":
                public = {"bot_public": True, "bot_require_code_grant": False, "verify_key": "", "flags": 0}
                return answer(
                    {
                        "id": str(APPLICATION),
                        "name": "Cannonade",
                        "description": "",
                        "icon": None,
                        "owner": BOT,
                        **public,
                    }
                )
        return answer([])


@asynccontextmanager
async def stand_in(port=0):
    discord, application = StandIn(), web.Application(client_max_size=11 * 2**20)
    application.router.add_get("/files/{file}", discord._file)
    application.router.add_get("/gateway", discord._gateway)
    application.router.add_route("*", "/api/v10/{path:.*}", discord._rest)
    runner = web.AppRunner(application, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", port).start()
    discord.url = f"http://127.0.0.1:{runner.addresses[0][1]}"
    try:
        yield discord
    finally:
        await runner.cleanup()
