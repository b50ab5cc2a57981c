"""Settings, from the environment or a `.env` file."""

import io
import locale
import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Literal, Self

from dotenv import dotenv_values
from platformdirs import user_data_path
from pydantic import BaseModel, ConfigDict, Field, SecretStr, ValidationError, field_validator, model_validator

from bot.ui.translations import language_of
from data.catalog import Language
from data.files.encoding import decode
from rules.names import fold
from rules.refusal import Refusal

QUOTED = re.compile(r"""^\s*(["'])(.*)\1\s*$""")
LANGUAGES = re.compile(r"(ja|jp|japanese|日本語|en|english)($|[-_.])")


def system_language() -> Language:
    with suppress(ValueError):
        return language_of(locale.getlocale()[0] or "")
    return "en"


class Settings(BaseModel):
    model_config = ConfigDict(str_strip_whitespace=True)

    token: SecretStr = SecretStr("")
    database: Path = Field(default_factory=lambda: user_data_path("cannonade", appauthor=False) / "cannonade.db")
    api_url: str | None = None
    gateway_url: str | None = None
    language: Language = Field(default_factory=system_language)
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"
    retention_days: int | None = Field(None, ge=1)
    idle_days: int | None = Field(None, ge=1, le=3650)
    privacy_url: str | None = Field(None, pattern=r"^https?://\S+$", max_length=300)
    shard_count: int = Field(1, ge=1, le=4096)
    shard_ids: list[int] = Field(default_factory=list)

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _listed(cls, value: object) -> object:
        return value.strip("[]").replace(",", " ").split() if isinstance(value, str) else value

    @field_validator("language", mode="before")
    @classmethod
    def _without_country(cls, value: str) -> str:
        """`JA`, `ja_JP.UTF-8` and `Japanese`."""
        typed = fold(value)
        return {"日本": "ja", "jp": "ja"}.get(typed[:2], typed[:2]) if LANGUAGES.match(typed) else value

    @field_validator("log_level", mode="before")
    @classmethod
    def _in_capitals(cls, value: str) -> str:
        return "WARNING" if fold(value) == "warn" else fold(value).upper()

    @model_validator(mode="after")
    def _resolved(self) -> Self:
        self.database = self.database.expanduser().resolve()
        self.shard_ids = sorted(set(self.shard_ids or range(self.shard_count)))
        if not set(self.shard_ids) <= set(range(self.shard_count)):
            raise ValueError("every id must be below CANNONADE_SHARD_COUNT")
        return self

    def shard_of(self, guild: int) -> int:
        return (guild >> 22) % self.shard_count

    def serves(self, guild: int) -> bool:
        return self.shard_of(guild) in self.shard_ids

    @property
    def heartbeat(self) -> Path:
        """The file that the running bot touches while it is healthy."""
        return self.database.with_name(f"{self.database.name}.health-{self.shard_ids[0]}")

    @property
    def turned_away(self) -> Path:
        """The file that is touched when Discord's gateway refuses these shards."""
        return self.database.with_name(f"{self.database.name}.refused-{self.shard_ids[0]}-of-{self.shard_count}")


def _as_dotenv_expects(line: str) -> str:
    """cmd's `echo` keeps the quotes around a line, and a lone backslash in quotes is a path's, not an escape."""
    line = QUOTED.sub(r"\2", line)
    is_quoted_path = re.search("= *[\"']", line) and "\\" in line.replace("\\\\", "")
    return line.replace("\\", "\\\\") if is_quoted_path else line


def read_env_file(file: Path) -> dict[str, str]:
    """Nothing, if there is no such file."""
    try:
        text = decode(file.read_bytes()) if file.is_file() else ""
    except OSError as error:
        raise Refusal("unreadable-file", path=str(file), cause=error.strerror or "") from None
    except Refusal as refusal:
        raise refusal.at(file=str(file)) from None
    values = dotenv_values(stream=io.StringIO("\n".join(map(_as_dotenv_expects, text.split("\n")))))
    return {name: value for name, value in values.items() if value}


def load_settings() -> Settings:
    """The environment wins over the file. Docker's `--env-file` leaves the quotes on its values."""
    keys = {"DISCORD_TOKEN" if key == "token" else f"CANNONADE_{key.upper()}": key for key in Settings.model_fields}
    environment = {name: QUOTED.sub(r"\2", value) for name, value in os.environ.items()}
    given = [*read_env_file(Path(".env")).items(), *environment.items()]
    try:
        return Settings.model_validate(
            {keys[name.upper()]: value for name, value in given if value and name.upper() in keys}
        )
    except ValidationError as error:
        first = error.errors()[0]
        name = f"CANNONADE_{first['loc'][0] if first['loc'] else 'shard_ids'}".upper()
        raise Refusal("bad-setting", name=name, cause=first["msg"].removeprefix("Value error, ")) from None
