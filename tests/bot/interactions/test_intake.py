import pytest

from tests.support.battles import raider
from tests.support.situations import fight, press_of, under_way
from tests.support.table import refused


@pytest.mark.parametrize("error", [KeyError("bug"), OSError("no such program")])
async def test_an_unexpected_error_gives_a_reference(table, logged_errors, error):
    def broken(*_):
        raise error

    await under_way(table)
    table.dice.roll = broken
    result = await table.press(table.gm, "auto")
    refused(result, f"reference: {max(table.env.backend.interactions)}")
    assert type(error).__name__ in logged_errors.pop()


async def test_a_repeated_delivery_acts_once_even_after_a_restart(table):
    await fight(table, raider(dp=99))
    await table.slash(table.gm, "battle advance")
    _, payload = table.click_payload(*press_of(table, table.gm, "pass"))
    payload |= {"type": 2, "data": {"id": "1", "name": "auto", "type": 1}}
    del payload["message"]
    await table.deliver(payload, payload)
    once = await table.battle()
    await table.restart()
    await table.deliver(payload)
    assert await table.battle() == once
    assert once.state.round == 2


@pytest.mark.parametrize(
    ("command", "options", "words"),
    [
        ("attack", {"weapon": "Beam", "target": "Raider", "say": "x" * 201}, "say: “xxx"),
        ("attack", {"weapon": " ", "target": "Raider"}, "weapon: A value is needed"),
        ("ship effect", {"ship": "Raider", "name": "Fog", "armor": 1000}, "armor: 1000 is too large"),
    ],
)
async def test_an_option_that_its_action_cannot_hold_is_refused_by_name(table, command, options, words):
    await fight(table)
    refused(await table.slash(table.gm, command, **options), words)
