"""Every record in cases/ is replayed, and its summary compared with its `expect`."""

from pathlib import Path

import pytest
from ruamel.yaml import YAML

from data.records import read_record, replay_all
from rules.dice.source import ListedDice


def _only(actual, expected):
    return {key: _only(actual[key], inner) for key, inner in expected.items()} if isinstance(expected, dict) else actual


@pytest.mark.parametrize("file", sorted((Path(__file__).parent / "cases").glob("*.yaml")), ids=lambda file: file.stem)
def test_case(file):
    record, expected = read_record(file.read_bytes()), YAML(typ="safe").load(file)["expect"]
    state, _, refusal = replay_all(record, ListedDice())
    assert (refusal and refusal.place["step"]) == expected.pop("refused_step", None)
    assert _only(record.rules.summary(state), expected) == expected
