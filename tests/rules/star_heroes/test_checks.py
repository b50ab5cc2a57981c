import pytest

from tests.support.battles import HIT, RulesDriver, begun, kestrel, raider, starships
from tests.support.star_heroes import beam


@pytest.mark.parametrize(
    ("ruling", "faces", "fumble"),
    [
        ("all_ones", [1, 1], True),
        ("all_ones", [1, 2], False),
        ("any_one", [1, 6], True),
        ("any_one", [2, 2], False),
        ("ones_over_sixes", [1, 5], True),
        ("ones_over_sixes", [1, 6], False),
    ],
)
def test_fumbles(ruling, faces, fumble):
    attack = beam(begun(starships(rulings={"fumble": ruling})), [*faces, 6, 6]).attack
    assert attack.total == (0 if fumble else sum(faces) + 20)


def test_two_fumbles_tie_and_miss():
    assert beam(begun(starships()), [1, 1, 1, 1]).hit is None


def test_a_tables_own_formula():
    game = begun(
        starships(kestrel(crew=[{"name": "Rin", "intellect": 34}]), raider(), rulings={"check": "(A/10)d+A/5"})
    )
    assert beam(game, [1, 2, 3, 6, 6]).attack.total == 6 + 6 + 15


def test_a_check_with_no_dice_cannot_fumble():
    game = begun(starships(kestrel(crew=[{"name": "Rin", "intellect": 9}]), raider(), rulings={"check": "(A/10)d+A/5"}))
    assert beam(game, [6, 6]).attack.total == 16


def test_check_values_replace_the_formula():
    ace = raider(crew=[{"name": "Ace", "dexterity_check": "1d+30"}])
    shot = beam(begun(starships(kestrel(crew=[{"name": "Rin", "intellect_check": "3d+6"}]), ace)), [2, 2, 2, 5])
    assert shot.attack.total == 27
    assert shot.evasion.total == 51


def test_no_total_is_below_zero():
    game = begun(starships(kestrel(weapons=[{"name": "Beam", "accuracy": -50}]), raider()))
    assert beam(game, HIT).attack.total == 0


@pytest.mark.parametrize("formula", ["2d+B", "100/A", "Ad6", "2A"])
def test_a_formula_must_work_for_every_ability(formula):
    with pytest.raises(ValueError, match=r"bad-formula|division-by-zero|too-big"):
        RulesDriver(starships(rulings={"check": formula}))
