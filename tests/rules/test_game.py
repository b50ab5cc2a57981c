import pytest

from rules.dice.source import ListedDice
from rules.game import BaseBegin
from rules.star_heroes.actions import Stunt
from tests.support.battles import RulesDriver, starships, warships


@pytest.mark.parametrize(("typed", "kept"), [("a\tb\r\nc", "a b c"), ("全角　の  空白\n", "全角　の  空白")])
def test_typed_text_loses_its_breaks_and_otherwise_keeps_its_spacing(typed, kept):
    stunt = Stunt(crew=typed, text=typed, say=typed)
    assert stunt.crew == kept
    assert stunt.text == kept
    assert stunt.say == kept


@pytest.mark.parametrize("scenario", [starships(), warships()])
def test_a_game_plays_only_its_own_classes_of_the_shared_steps(scenario):
    game = RulesDriver(scenario)
    with pytest.raises(TypeError, match="BaseBegin"):
        game.rules.play(game.state, BaseBegin(), ListedDice())
    game.rules.play(game.state, game.rules.step_classes.begin(), ListedDice([1, 2, 3, 4]))
    assert game.state.begun
