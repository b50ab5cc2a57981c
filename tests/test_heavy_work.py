"""No member's request works long on the event loop. Calls are counted, not timed: tools/stalls.py has the times."""

import sys
from collections import Counter
from contextlib import contextmanager

import pytest

from rules.dice import odds
from tests.support import heavy
from tests.support.battles import raider
from tests.support.heavy import as_file, long_name
from tests.support.process import ROOT
from tests.support.table import refused, shown, text

OWN = tuple(str(ROOT / package) for package in ("bot", "cogs", "data", "rules"))
MOST_CALLS = 12_000
"""An ordinary attack makes about 900."""


@contextmanager
def little_on_the_loop():
    calls = Counter()

    def count(frame, _event, _argument):
        calls[frame.f_code.co_filename] += 1

    sys.settrace(count)
    try:
        yield
    finally:
        sys.settrace(None)
    assert calls[odds.__file__] == 0
    assert sum(made for file, made in calls.items() if file.startswith(OWN)) < MOST_CALLS, calls.most_common(5)


async def test_odds_the_autopilot_and_undo_in_a_battle_of_forty(table):
    await table.start(heavy.slow_odds() | {"rulings": {"check": "d11*11+d11"}})
    await table.slash(table.gm, "gm autopilot", who="enemies")
    for command, options in (
        ("odds", {"weapon": "Gun 1", "target": "Raider 1"}),
        ("battle advance", {}),
        ("battle undo", {}),
        ("auto", {}),
        ("battle log", {}),
        ("battle export", {"format": "report"}),
        ("battle export", {"format": "html"}),
    ):
        with little_on_the_loop():
            assert shown(await table.slash(table.gm, command, **options)).embeds
    with little_on_the_loop():
        assert "to hit" in text(await table.press(table.gm, "act"))


async def test_a_volley_of_a_thousand(table):
    await table.start(heavy.volleys(2))
    with little_on_the_loop():
        assert "The start of this result is in" in text(await table.press(table.gm, "repeat"))


async def test_a_full_hangar(table):
    ships = as_file([raider(long_name(number), side="heroes", crew=8) for number in range(500)])
    with little_on_the_loop():
        assert "500" in text(await table.slash(table.admin, "hangar import", file=ships, kind="ship"))
    for command, options in (
        ("battle start", {"scenario": "first-contact"}),
        ("hangar show", {}),
        ("ship add", {"class": long_name(499)}),
        ("check", {"ability": "intellect"}),
        ("hangar character", {"name": "Aya"}),
        ("server export", {}),
    ):
        with little_on_the_loop():
            assert shown(await table.slash(table.admin, command, **options)).embeds


async def test_a_short_record_that_asks_for_a_great_deal_is_refused_early(table):
    with little_on_the_loop():
        refusal = await table.slash(table.gm, "battle start", file=as_file(heavy.volleys(200)))
    refused(refusal, "step 9: The record takes too much")


@pytest.mark.parametrize(("rows", "words"), [(0, "Imported 1"), (3000, "holds too much")])
async def test_a_workbook_that_is_small_and_has_a_great_many_cells(table, rows, words):
    workbook = "ships.xlsx", heavy.dense_workbook(rows)
    with little_on_the_loop():
        assert words in text(await table.slash(table.gm, "hangar import", file=workbook))
