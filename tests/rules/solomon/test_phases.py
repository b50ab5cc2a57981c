from typing import get_args

import pytest

from rules.solomon.state import Phase
from tests.support.solomon import duel

ORDERS = {
    "movement": {"do": "move", "ships": ["Aoba"], "speed": 2},
    "gunnery": {"do": "fire", "ships": ["Aoba"], "target": "Chicago", "range": 5, "arc": "side"},
}


@pytest.mark.parametrize(("gunnery_only", "phases"), [(False, list(get_args(Phase))), (True, ["gunnery"])])
def test_a_turn_passes_through_its_phases_in_order(gunnery_only, phases):
    game = duel(phase="movement", gunnery_only=gunnery_only)
    for turn in (1, 2):
        for phase in phases:
            assert game.state.turn == turn
            assert game.state.phase == phase
            game.play("advance")


@pytest.mark.parametrize("phase", get_args(Phase))
def test_a_phase_takes_its_own_orders_and_no_others(phase):
    game = duel(phase=phase)
    for home, order in ORDERS.items():
        if home == phase:
            game.play(**order)
        else:
            game.refuses("wrong-phase", **order)
    assert bool(game.state.orders) == (phase in ORDERS)
