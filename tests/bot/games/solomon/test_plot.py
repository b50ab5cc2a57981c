from bot.games.solomon.game import SOLOMON
from bot.ui.translations import translations_in
from bot.ui.viewpoint import viewpoint_of
from data.store.battles import StoredBattle
from data.store.seating import Arrangements
from rules.game import PUBLIC, Actor
from tests.support.solomon import duel


def test_the_map_shows_a_course_only_to_the_side_that_ordered_it():
    game = duel({"hex": [0, 10]}, {"hex": [4, 3]}, phase="movement")
    game.play("join", player=1, side="japan")
    game.play("join", player=2, side="allies")

    def map_for(viewer):
        battle = StoredBattle(1, 1, 1, game.rules, Arrangements(gms=[], language="en"), game.state)
        return SOLOMON.picture(viewpoint_of(battle, viewer, translations_in("en")))

    before = map_for(PUBLIC)
    game.play("move", by=Actor(1), ships=["Aoba"], path="2 S 2")
    assert map_for(Actor(1)) != before
    assert map_for(Actor(2)) == before
    assert map_for(PUBLIC) == before
