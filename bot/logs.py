"""Log lines that name the battle and the interaction, and never a token."""

import logging
import re
from contextvars import ContextVar

battle: ContextVar[int | str] = ContextVar("battle", default="-")
interaction: ContextVar[int | str] = ContextVar("interaction", default="-")

INTERACTION_TOKEN = re.compile(r"(/(?:webhooks|interactions)/\d+/)[^/\s'\"?]+")


class Formatter(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("{asctime} {levelname} {name} battle={battle} interaction={interaction} {message}", style="{")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        record.battle = battle.get()
        record.interaction = interaction.get()
        line = INTERACTION_TOKEN.sub(r"\1[token]", super().format(record))
        return line.replace(self._token, "[token]") if self._token else line


def configure(level: str, token: str = "") -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Formatter(token))
    logging.basicConfig(handlers=[handler], level=level, force=True)
    # Below this, discord.py logs whole payloads, with their interaction tokens.
    logging.getLogger("discord").setLevel(max(logging.WARNING, logging.getLogger().level))
    logging.getLogger("discord.client").addFilter(lambda record: "voice will NOT be supported" not in str(record.msg))
    logging.getLogger("aiosqlite").setLevel(logging.WARNING)
