import pytest

from bot.ui.durations import read_duration


@pytest.mark.parametrize(
    ("typed", "seconds"), [("5", 300), ("1h 30m", 5400), ("２日", 172_800), ("90 seconds", 90), ("オフ", None)]
)
def test_durations(typed, seconds):
    assert read_duration(typed) == seconds
