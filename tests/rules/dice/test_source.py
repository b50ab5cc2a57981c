from random import Random

from rules.dice.source import ListedDice, RandomDice, read_faces
from tests.support.battles import refusal_of


def test_listed_dice_say_what_is_still_needed():
    dice = ListedDice([1, 2, 3])
    dice.roll(2, 6, "damage", "Beam")
    assert refusal_of(dice.roll, 3, 8, "damage", "Beam").details == {
        "number": 2,
        "sides": 8,
        "purpose": "damage",
        "subject": "Beam",
    }
    assert refusal_of(dice.require_used_up).code == "too-many-faces"
    assert {refusal_of(ListedDice([face]).roll, 1, 6, "", "").code for face in (0, 7)} == {"impossible-face"}


def test_faces_as_people_type_them():
    assert read_faces("３、4, 10 6") == [3, 4, 10, 6]
    assert refusal_of(read_faces, "3,x").code == "bad-faces"


def test_random_dice_show_every_face_and_no_other():
    assert set(RandomDice(Random(1)).roll(500, 6, "", "")) == {1, 2, 3, 4, 5, 6}
