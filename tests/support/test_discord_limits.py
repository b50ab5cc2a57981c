import pytest

from tests.support.discord_limits import check_command


@pytest.mark.parametrize("name", ["HP回復", "a・b", "a b", "！"])
def test_the_fixtures_refuse_a_bad_command_name(name):
    command = {
        "name": "ok",
        "name_localizations": {"ja": name},
        "description": "x",
        "description_localizations": {"ja": "x"},
    }
    with pytest.raises(AssertionError):
        check_command(command)
