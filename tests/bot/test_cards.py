import logging

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot import logs
from bot.interactions import render
from bot.ui.cards import Card, Message, fitted, pages
from bot.ui.markup import bar, percent
from tests.support.discord_limits import check_command, check_message

line_lengths = st.lists(st.integers(1, 400), min_size=1, max_size=30)


def cards(lengths):
    return [
        Card(f"Title {n}", [f"{n}.{m} " + "x" * size for m, size in enumerate(sizes)], footer="foot")
        for n, sizes in enumerate(lengths)
    ]


def lines_of(shown):
    return [line for card in shown for line in card.lines if line[0].isdigit()]


def check(shown):
    check_message({"embeds": [embed.to_dict() for embed in render.sending(Message(shown))["embeds"]]})


@given(st.lists(line_lengths | st.just([5]), max_size=30), st.integers(0, 50))
def test_a_report_fits_beside_the_board_and_any_cut_is_named(lengths, board_lines):
    report, board = cards(lengths), [Card("Board", ["y" * 100] * board_lines)]
    kept = fitted(report, board, Card(lines=["See the log"]))
    check(kept + board)
    whole, shown = lines_of(report), lines_of(kept)
    assert shown == whole[len(whole) - len(shown) :]
    assert (shown != whole) == any("See the log" in card.lines for card in kept)


@given(st.lists(line_lengths, min_size=1, max_size=30))
def test_pages_fit_and_lose_nothing(lengths):
    every = pages(cards(lengths))
    for page in every:
        check(page)
    assert [line for page in every for line in lines_of(page)] == lines_of(cards(lengths))


def test_a_doubt_is_never_shown_as_a_certainty():
    assert [percent(chance) for chance in (0, 1e-5, 0.5, 0.9999, 1)] == ["0%", "<0.1%", "50%", ">99.9%", "100%"]
    assert [bar(share).count("▰") for share in (-1, 0.001, 0.999, 1)] == [0, 1, 9, 10]


def test_no_token_reaches_the_log():
    record = logging.makeLogRecord(
        {"msg": "Bot abc.def failed at /api/v10/interactions/1/xyz/callback and /webhooks/1/xyz"}
    )
    line = logs.Formatter("abc.def").format(record)
    assert "abc.def" not in line
    assert "xyz" not in line
    assert line.count("[token]") == 3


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
