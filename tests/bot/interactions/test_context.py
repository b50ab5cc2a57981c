"""The habits of Discord's real clients. The fixtures check every test for them too: see support/client_habits.py."""

import pytest
from discord import ChannelType

from tests.support.battles import kestrel, raider, starships
from tests.support.campaign import stored
from tests.support.situations import fight, under_way
from tests.support.table import components, controls, posted_for, refused, shown, text

SEND = "POST", "/channels/*/messages"


def requests_of(table, result):
    """As method and last part of the path."""
    own = [request for request in table.env.http_requests if result._interaction.token in request.path]
    return [(request.method, request.path.rpartition("/")[2]) for request in own]


async def fire_from_the_panel(table):
    return await table.press(table.gm, "fire", await table.press(table.gm, "act"))


async def test_a_panels_result_goes_through_the_channel_and_the_panel_goes(table):
    await under_way(table)
    fired = await fire_from_the_panel(table)
    assert " fires " in text(posted_for(fired))
    assert requests_of(table, fired) == [("POST", "callback"), ("DELETE", "@original")]


@pytest.mark.parametrize(("status", "code"), [(403, 50013), (503, 0)])
async def test_where_the_channel_fails_it_is_a_follow_up_to_a_panel_that_stays(table, status, code):
    await under_way(table)
    table.env.inject_error(*SEND, status=status, code=code)
    fired = await fire_from_the_panel(table)
    assert " fires " in text(table.live)
    assert fired.response.content == "✓"
    assert not fired.response.components


async def test_a_select_that_is_refused_is_redrawn_as_it_was(table):
    await under_way(table)
    panel = shown(await table.press(table.gm, "act"))
    before = components(panel)
    await table.press(table.gm, "pass")
    chosen = await table.choose(table.gm, "aim", panel, "Raider 2")
    refused(chosen, "earlier turn")
    assert requests_of(table, chosen)[-1] == ("PATCH", "@original")
    assert [one["custom_id"] for one in components(chosen.response)] == [one["custom_id"] for one in before]


async def test_forms_open_from_buttons_even_on_a_panel_that_has_no_room_for_them(table):
    weapons = [{"name": f"Gun {number}", "damage": "1d"} for number in range(8)]
    await fight(table, *(raider(f"Raider {number}") for number in range(30)), weapons=weapons)
    panel = await table.press(table.rin, "act")
    assert len(controls(shown(panel), "more")) == 1
    asked = await table.choose(table.rin, "more", panel, "stunt")
    form = await table.press(table.rin, "more", asked)
    assert "Jump!" in text(await table.submit(table.rin, form, text="Jump!"))


async def test_a_private_thread_that_the_bot_has_not_joined_asks_for_a_mention(table):
    table.env.backend.create_thread(table.channel.id, "secret", table.gm.id, type=ChannelType.private_thread.value)
    (table.channel,) = table.channel.threads
    await under_way(table, timer="1m")
    table.env.inject_error(*SEND, status=403, code=50001, times=None)
    fired = await fire_from_the_panel(table)
    assert " fires " in text(table.live)
    refused(fired, "Mention me here once")
    await table.env.advance_time(120)
    status = await table.slash(table.gm, "battle status")
    assert ["Mention me here once" in text(message) for message in status.followups] == [True]


@pytest.mark.parametrize("mark", ["\u202e", "\u200b", "\u2066", "\u3164", "\U000e0041", "\u200d"])
async def test_a_name_carries_nothing_invisible_into_a_message_and_can_still_be_typed(table, mark):
    await table.start(starships(kestrel(), raider(f"Ra{mark}ider"), raider(mark)))
    await table.slash(table.gm, "gm detection", winner="heroes")
    await table.slash(table.gm, "attack", weapon="Beam", target="Raider", say=f"Fi{mark}re")
    assert "at Raider" in text(table.live)
    assert mark not in text(table.live) + text(await table.slash(table.gm, "gm panel"))


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("roll", {"expression": "2d6 \ud83d"}),
        ("say", {"text": "\ud83d"}),
        ("hangar show", {"name": "\udc00"}),
        ("battle start", {"file": ("a.json", b'{"format": 1, "system": "star-heroes", "name": "\\ud83d"}')}),
        ("hangar import", {"file": ("a.yaml", b'- {name: A, dp: 1, "\\ud83d": 1}')}),
    ],
)
async def test_half_a_character_is_refused(table, command, options):
    refused(await table.slash(table.gm, command, **options), "half of a character")


async def test_an_invisible_character_does_not_make_a_second_name(table):
    await table.start()
    refused(await table.slash(table.gm, "ship edit", ship="Raider 1", field="name", value="Raider 2\u200b"), "twice")
    for name in ("Aya\u200b", "Aya", "A\u200bya"):
        await table.slash(table.rin, "hangar character", name=name)
    assert list(await stored(table)) == ["Aya"]
