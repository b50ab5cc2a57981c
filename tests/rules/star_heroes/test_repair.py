import pytest

from rules.dice.source import ListedDice
from rules.star_heroes import repair
from rules.star_heroes.repair import CampaignShip
from rules.star_heroes.state import Rulings
from tests.support.battles import MISS, begun, kestrel, refusal_of, starships


def kept(dp):
    return CampaignShip.model_validate({"ship": kestrel(dp=dp, max_dp=40)})


def mend(ship, faces):
    return repair.field_repair(ship, repair.mechanic(ship.ship, None, player=99), Rulings(), ListedDice(faces))


@pytest.mark.parametrize(("dp", "faces", "after"), [(10, [3, 4], 16), (10, [1, 1], 10), (39, [6, 6], 40)])
def test_a_field_repair_restores_half_the_check_once(dp, faces, after):
    ship = kept(dp)
    assert mend(ship, faces).who == "Jun"
    assert ship.ship.dp == after
    assert refusal_of(mend, ship, faces).code in {"already-repaired", "undamaged"}


@pytest.mark.parametrize(("dp", "code"), [(0, "wreck-needs-dock"), (-10, "beyond-repair"), (40, "undamaged")])
def test_what_cannot_be_repaired_in_the_field(dp, code):
    assert refusal_of(mend, kept(dp), [3, 3]).code == code


@pytest.mark.parametrize(
    ("dp", "limit", "days", "after"), [(25, 9, 1, 40), (24, 9, 2, 40), (-9, 9, 4, 40), (-9, 1, 1, 6)]
)
def test_a_part_day_at_the_dock_costs_a_full_day(dp, limit, days, after):
    ship = kept(dp).ship
    assert repair.dock(ship, limit) == repair.Quote(days, days * 2500, after)
    assert ship.dp == after


def test_uses_refill_between_battles():
    game = begun(starships())
    game.play("attack", MISS, weapon="Missile", target="Raider")
    ship = repair.rested(game["Kestrel"])
    assert ship.weapons[1].uses_left == 2
    assert not ship.weapons[1].fired
    assert not ship.crew[0].acted
