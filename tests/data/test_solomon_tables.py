import pytest

from data.solomon_tables import FIRST_SECTIONS, read_tables, write_tables
from tests.support.battles import refusal_of


def test_tables_read_back_with_their_explanations():
    typed = write_tables(None).replace(b"medium: 5*", b"medium: 4").replace(b"    40cm:", b"    46cm:")
    tables = read_tables(typed)
    written = write_tables(tables.model_dump(mode="json"))
    assert read_tables(written) == tables
    assert tables.house_values == read_tables(write_tables(None)).house_values - 1
    assert b"# Added to the straddle value" in written


@pytest.mark.parametrize(
    ("before", "after", "code"),
    [
        ("6: 2 1 1 1 0 0 0 0 0 0", "6: 2 1 1 1 0 0 0 0 0", "table-gap"),
        ("6: 2 1 1 1 0 0 0 0 0 0", "6: 2 l 1 1 0 0 0 0 0 0", "table-typo"),
        ("6: 2 1 1 1 0 0 0 0 0 0", "16: 2 1 1 1 0 0 0 0 0 0", "table-rows"),
        ("bands: 6 12 18", "bands: 6 18 12", "table-bands"),
        (" turret ", " turet ", "table-typo"),
        ("smoke: -2", "smoek: -2", "near-key"),
        ("smoke: -2", "smoke:", "missing-value"),
        ("turret_divisor: 6", "turret_divisor: 0", "table-typo"),
    ],
)
def test_gaps_and_typos_in_tables_are_named(before, after, code):
    refusal = refusal_of(read_tables, write_tables(None).replace(before.encode(), after.encode()))
    assert refusal.code == code
    assert "line" in refusal.place


def test_a_file_may_lack_only_a_section_that_is_newer_than_it(monkeypatch):
    without = b"\n".join(line for line in write_tables(None).splitlines() if not line.startswith(b"  burning:"))
    assert refusal_of(read_tables, without).code == "missing-value"
    monkeypatch.setattr("data.solomon_tables.FIRST_SECTIONS", FIRST_SECTIONS - {"burning"})
    assert read_tables(without) == read_tables(write_tables(None))
