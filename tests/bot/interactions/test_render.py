import pytest

from tests.support.battles import raider
from tests.support.situations import fight
from tests.support.table import controls, markup, shown, text

AWKWARD = ["`a` **b** {c} _d_", "@everyone <@&1> <@2>", "[x](http://a.b/c_d) ||e||", "# 1. \\ ~~f~~ %s '; --"]


@pytest.mark.parametrize("name", AWKWARD)
async def test_users_text_is_shown_as_typed_and_pings_nobody(table, name):
    await fight(table, raider(name, dp=99))
    shot = await table.slash(table.rin, "attack", weapon="Beam", target=name, say=name)
    roll = await table.slash(table.rin, "roll", expression=f"2d6 {name}")
    assert text(shot).count(name) == 3
    assert text(roll).count(name) == 1
    assert not any(mark in markup(shot).replace("\\" + mark[0], "") for mark in ("<@", "**b", "`a", "||", "://"))
    assert name in [
        option["label"] for option in controls(shown(await table.press(table.jun, "act")), "aim")[0]["options"]
    ]
    stored = table.env.backend.messages[table.channel.id].values()
    assert not any(
        message.mention_everyone or message.ping_role_ids or 2 in message.ping_user_ids for message in stored
    )
