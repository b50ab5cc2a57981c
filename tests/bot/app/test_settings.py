from pathlib import Path

import pytest

from bot.app.settings import load_settings
from tests.support.battles import refusal_of


@pytest.mark.parametrize("quote", ["", "'", '"'])
def test_quotes_that_docker_leaves_on_are_taken_off(monkeypatch, quote):
    given = {"DISCORD_TOKEN": "a.b", "CANNONADE_LANGUAGE": "ja", "CANNONADE_SHARD_IDS": "0", "CANNONADE_IDLE_DAYS": ""}
    for name, value in given.items():
        monkeypatch.setenv(name, f"{quote}{value}{quote}")
    settings = load_settings()
    assert settings.token.get_secret_value() == "a.b"
    assert settings.language == "ja"
    assert settings.shard_ids == [0]
    assert settings.idle_days is None


ENV = "DISCORD_TOKEN=a.b\nCANNONADE_LANGUAGE=ja\nCANNONADE_LOG_LEVEL=DEBUG\n"
ENV_FILES = {
    "cmd's echo": "".join(f'"{line}" \r\n' for line in ENV.splitlines()).encode(),
    "PowerShell": ENV.replace("\n", "\r\n").encode("utf-16"),
    "Notepad": ENV.encode("utf-8-sig"),
    "Shift_JIS": f"# ボットの設定表\n{ENV}".encode("cp932"),
    "spaced": ENV.replace("=", "　= ").replace("\n", " # why\n").encode(),
    "capitals": ENV.replace("ja", "JA").replace("DEBUG", "debug").encode(),
    "locale": ENV.replace("ja", "ja_JP.UTF-8").encode(),
    "other settings": f"LANGUAGE=fr\n{ENV.lower()}".encode(),
}


@pytest.mark.parametrize("kind", ENV_FILES)
def test_an_env_file_as_people_write_it(monkeypatch, kind):
    monkeypatch.delenv("CANNONADE_LANGUAGE")
    Path(".env").write_bytes(ENV_FILES[kind])
    settings = load_settings()
    assert settings.token.get_secret_value() == "a.b"
    assert settings.language == "ja"
    assert settings.log_level == "DEBUG"


@pytest.mark.parametrize(
    "written", [r'"D:\trpg\new.db"', r"'D:\trpg\new.db'", r"D:\trpg\new.db", r'"D:\\trpg\\new.db"']
)
def test_a_backslash_in_a_path_is_no_escape(monkeypatch, written):
    monkeypatch.delenv("CANNONADE_DATABASE")
    Path(".env").write_text(f"CANNONADE_DATABASE={written}")
    assert str(load_settings().database).endswith(r"D:\trpg\new.db")


def test_the_environment_wins_and_a_wrong_value_is_named():
    Path(".env").write_text("CANNONADE_LANGUAGE=ja")
    assert load_settings().language == "en"
    Path(".env").write_text("CANNONADE_LOG_LEVEL=loud")
    assert refusal_of(load_settings).details["name"] == "CANNONADE_LOG_LEVEL"
