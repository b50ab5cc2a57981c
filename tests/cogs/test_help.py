import re

import pytest

from bot.screens.help import page as help_page
from bot.ui.translations import translations_in
from tests.support.battles import raider
from tests.support.situations import fight
from tests.support.table import components, controls, everything, markup, refused, shown, text, verb_of


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("２ｄ６＋３≧８　砲撃", "(2D6+3>=8) ＞ 7[3,4]+3 ＞ 10 ＞ Success 砲撃"),
        ("2d6 + 3", "(2D6+3) ＞ 7[3,4]+3 ＞ 10"),
        ("1d6+-1", "(1D6-1) ＞ 3[3]-1 ＞ 2"),
    ],
)
async def test_a_roll_is_read_whole(table, typed, line):
    table.dice.next = [3, 4]
    assert text(await table.slash(table.rin, "roll", expression=typed)) == line


async def test_rolls_that_are_refused_secret_or_as_large_as_can_be(table):
    await fight(table, raider(dp=99))
    for typed in ("9999999d999999999", "(" * 1000 + "1d6" + ")" * 1000, "1d6/0"):
        table.dice.next = [1]
        assert (await table.slash(table.rin, "roll", expression=typed)).ephemeral
        assert table.dice.next == [1]
    refused(await table.slash(table.rin, "roll", expression="S1+2D6"), "(1+2D6)")
    assert "1+2D6" not in "".join(map(everything, [*table.public, shown(await table.slash(table.gm, "battle log"))]))
    assert not (await table.slash(table.rin, "roll", expression="200d10000 " + "*" * 300)).ephemeral


async def test_a_players_auto_plays_only_their_own_action(table):
    await fight(table)
    assert text(await table.press(table.jun, "auto")).startswith("Jun fires")
    refused(await table.slash(table.jun, "auto"), "nothing for Auto")
    assert [member.acted for member in (await table.ship("Kestrel")).crew] == [False, True]


@pytest.mark.parametrize("language", ["en", "ja"])
async def test_help_leads_with_play_now_and_has_every_command_behind_one_button(table):
    home = shown(await table.slash(table.rin, "help"))
    assert verb_of(components(home)[0]) == "play-now"
    assert "`" not in markup(home)
    listed = []
    for topic in controls(home, "help"):
        page = await table.press(table.rin, "help", await table.slash(table.rin, "help"), topic["label"])
        assert 150 < len(markup(page)) < 1400
        listed += re.findall("^`/(.*?)`", markup(page), re.MULTILINE)
        assert everything(shown(await table.press(table.rin, "help", page))) == everything(home)
    commands = [one.qualified_name for one in table.env.bot.tree.walk_commands() if hasattr(one, "parameters")]
    assert sorted([*listed, "help"]) == sorted(commands)
    assert "D10" in text(await table.slash(table.rin, "help", game="solomon"))


def test_outside_a_server_it_offers_no_battle():
    message = help_page("home", translations_in("en"), in_a_server=False)
    assert not [button for row in message.rows for button in row if "play" in button.control]


async def test_a_comment_stays_on_its_rolls_line(table):
    assert "\n" not in text(await table.slash(table.gm, "roll", expression="2d6 a\n# big\r# bigger"))
