import pytest

from tests.support.battles import raider
from tests.support.situations import fight
from tests.support.table import controls, everything, markup, refused, shown, text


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
async def test_help_is_one_screen(table):
    for game in ("star-heroes", "solomon"):
        assert 400 < len(markup(await table.slash(table.rin, "help", game=game))) < 1200
    assert not controls(shown(await table.slash(table.rin, "help")), "act")


async def test_a_comment_stays_on_its_rolls_line(table):
    assert "\n" not in text(await table.slash(table.gm, "roll", expression="2d6 a\n# big\r# bigger"))
