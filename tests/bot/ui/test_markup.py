from bot.ui.markup import bar, percent


def test_a_doubt_is_never_shown_as_a_certainty():
    assert [percent(chance) for chance in (0, 1e-5, 0.5, 0.9999, 1)] == ["0%", "<0.1%", "50%", ">99.9%", "100%"]
    assert [bar(share).count("▰") for share in (-1, 0.001, 0.999, 1)] == [0, 1, 9, 10]
