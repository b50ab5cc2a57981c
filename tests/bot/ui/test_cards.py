from hypothesis import given
from hypothesis import strategies as st

from bot.interactions import render
from bot.ui.cards import Card, Message, fitted, pages
from tests.support.discord_limits import check_message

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
