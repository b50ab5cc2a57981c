"""The bundled scenarios, played out with a fixed seed."""

from itertools import islice
from random import Random

import pytest

from data.records import bundled_record
from rules.dice.source import RandomDice
from rules.forecast import Forecast, play_out, play_outs
from rules.game import UMPIRE
from rules.refusal import Refusal
from rules.star_heroes.actions import BreakThrough
from rules.star_heroes.leaving import ship_to_break_through
from tests.support.battles import RulesDriver, kestrel, raider, starships

RUNS = 300


def forecast(scenario, runs=RUNS):
    record, counted = bundled_record(scenario, "en"), Forecast()
    for aftermath in islice(play_outs(record.rules, record.start, RandomDice(Random(1))), runs):
        counted.count(aftermath)
    return counted


def test_first_contact_is_a_fair_first_fight():
    counted = forecast("first-contact")
    assert 0.65 <= counted.outcomes["enemies_defeated"] / RUNS <= 0.85
    assert 3 <= counted.length_at(0.25) <= counted.length_at(0.75) <= 5
    # The heroes act first in round 1, so they lose without acting only to a first strike.
    assert counted.lengths[0] / RUNS < 0.01


def test_the_swarm_can_go_either_way():
    assert 0.55 <= forecast("swarm").outcomes["enemies_defeated"] / RUNS <= 0.8


def test_the_blockade_is_better_run_than_fought():
    record, dice, through = bundled_record("blockade-run", "en"), RandomDice(Random(1)), 0
    for _ in range(RUNS):
        state = record.start.model_copy(deep=True)
        while not state.outcome:
            try:
                action = ship_to_break_through(state) and BreakThrough()
            except Refusal:
                action = record.rules.choose(state, UMPIRE)
            record.rules.play(state, action, dice)
        through += state.outcome == "heroes_broke_through"
    assert forecast("blockade-run").outcomes["enemies_defeated"] / RUNS < 0.3
    assert through / RUNS > 0.6


@pytest.mark.parametrize("scenario", ["savo-island", "vella-lavella", "destroyer-action"])
def test_either_side_can_win_a_night_action(scenario):
    assert min(forecast(scenario, 24).outcomes[side] for side in ("japan", "allies")) >= 6


def test_a_battle_that_goes_nowhere_is_undecided():
    game = RulesDriver(starships(kestrel(weapons=[]), raider(weapons=[])))
    assert play_out(game.rules, game.state, RandomDice(Random(1))).outcome is None


def test_the_margin():
    assert round(Forecast(runs=2000).margin(1000), 3) == 0.022
    assert Forecast(runs=2000).margin(0) > 0
