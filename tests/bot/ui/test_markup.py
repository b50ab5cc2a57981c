import re

import pytest

from bot.ui.markup import bar, escape, percent, plain
from rules.names import JOINER, fold


def test_a_doubt_is_never_shown_as_a_certainty():
    assert [percent(chance) for chance in (0, 1e-5, 0.5, 0.9999, 1)] == ["0%", "<0.1%", "50%", ">99.9%", "100%"]
    assert [bar(share).count("▰") for share in (-1, 0.001, 0.999, 1)] == [0, 1, 9, 10]


def test_a_japanese_name_is_joined_to_its_number_only_for_show():
    shown = escape("海賊艇12")
    assert shown == f"海賊艇{JOINER}12"
    assert plain(shown) == "海賊艇12"
    assert fold(shown) == fold("海賊艇12")


@pytest.mark.parametrize("start", ["", "a\n", "a\n  ", "\u200b"])
@pytest.mark.parametrize("mark", ["# ", "## ", "-# ", "- ", "1. ", "#\u3000"])
def test_no_line_of_a_users_text_starts_a_heading_or_a_list(start, mark):
    assert re.match(r" *1?\\", escape(f"{start}{mark}big").split("\n")[-1])


def test_emoji_and_variants_of_kanji_stay_whole():
    for name in ("👩\u200d🚀", "🏳\ufe0f\u200d🌈", "葛\U000e0100城"):
        assert escape(name) == name
