import pytest

from bot.settings import load_settings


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
