"""Editing crews, changing seats, and numbering around ships that are out of sight."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from data.files.documents import Document
from data.records import record_from, replay_all
from rules.dice.source import ListedDice
from rules.game import PUBLIC
from tests.support.battles import MISS, RulesDriver, begun, kestrel, raider, starships
from tests.support.star_heroes import JAMMING, JUN, RIN, beam, crewed

ACE = {"name": "Ace", "intellect": 50, "dexterity": 45}


def test_an_edited_hand_fights_with_the_new_values():
    game = RulesDriver(starships(kestrel(), raider()))
    game.play("edit_crew", ship="Raider", crew="乗員１", character=ACE)
    game.play("begin", detection="none")
    (shot,) = game.play("attack", [1, 2, 6, 6], weapon="Laser", target="Kestrel")
    assert shot.crew == "Ace"
    assert shot.attack.total == 3 + 10 + 20


def test_an_edit_refills_nothing_and_gives_no_action():
    game = begun(starships(crewed(JAMMING), raider()))
    game.play("skill", skill="Jamming")
    game.play("edit_crew", ship="Kestrel", crew="Rin", character={"name": "Rinko", "skills": [JAMMING]})
    rin = game["Kestrel"].crew[0]
    assert rin.acted
    assert rin.player == 1
    assert rin.skills[0].uses_left == 0


def test_removing_the_last_one_to_act_ends_the_turn():
    game = begun(starships(crewed(), raider()))
    beam(game, MISS)
    game.play("remove_crew", ship="Kestrel", crew="Jun")
    assert game.summary["turn"] == "Raider"
    game.refuses("last-hand", "remove_crew", ship="Kestrel", crew="Rin")


def test_a_crew_has_distinct_names_and_a_limit():
    game = RulesDriver(starships(crewed(), raider(crew=8)))
    game.refuses("ship-full", "add_crew", ship="Raider", character=ACE)
    game.refuses("name-taken", "add_crew", ship="Kestrel", character={"name": "RIN"})
    game.refuses("name-taken", "edit_crew", ship="Kestrel", crew="Rin", character={"name": "jun"})


def test_a_player_corrects_only_their_own_character():
    game = RulesDriver(starships(crewed(), raider()))
    seat = {"ship": "Kestrel", "crew": "Rin"}
    game.refuses("not-your-character", "edit_crew", by=JUN, **seat, character=ACE)
    game.refuses("gm-only", "refresh_crew", by=RIN, **seat, character=ACE)
    game.refuses("gm-only", "remove_crew", by=RIN, **seat)
    game.refuses("gm-only", "add_crew", by=RIN, ship="Kestrel", character=ACE)
    game.play("edit_crew", by=RIN, **seat, character={"name": "Rin", "intellect": 26})
    game.play("begin", detection="none")
    game.refuses("not-your-character", "edit_crew", by=JUN, **seat, character=ACE)


@pytest.mark.parametrize(("visibility", "begins"), [("open", False), ("hidden", True), ("held", True)])
def test_no_change_to_a_concealed_crew_is_told(visibility, begins):
    game = RulesDriver(starships(kestrel(), raider(visibility=visibility), raider("Other")))
    if begins:
        game.play("begin", detection="none")
    events = game.play("add_crew", ship="Raider", character=ACE)
    events += game.play("edit_crew", ship="Raider", crew="Ace", character={"name": "Baron", "skills": [JAMMING]})
    events += game.play("pilot", ship="Raider", crew="Baron")
    events += game.play("remove_crew", ship="Raider", crew="Baron")
    assert len(events) == 7
    assert game.rules.events_seen_by(game.state, events, PUBLIC) == []


def rin_has_acted():
    """Mika's seat is free, and so is Wing, which acts later in the round."""
    ship = crewed()
    ship["crew"].append({"name": "Mika"})
    game = begun(starships(ship, kestrel(name="Wing", initiative=0, crew=1), raider()))
    beam(game, MISS, by=RIN)
    return game


@pytest.mark.parametrize(("ship", "crew"), [("Kestrel", "Mika"), ("Kestrel", ACE), ("Wing", ACE)])
@pytest.mark.parametrize("heir", [None, 2])
def test_changing_seats_gives_no_second_action(ship, crew, heir):
    game = rin_has_acted()
    game.play("hand_over", by=RIN, ship="Kestrel", crew="Rin", player=heir)
    game.refuses("acted-in-another-seat", "join", by=RIN, player=1, ship=ship, crew=crew)
    while game.state.round == 1:
        game.play("pass")
    game.play("join", by=RIN, player=1, ship=ship, crew=crew)


def test_nor_does_losing_ones_ship():
    game = rin_has_acted()
    game.play("edit", ship="Kestrel", dp=0)
    game.refuses("acted-in-another-seat", "join", by=RIN, player=1, ship="Wing", crew=ACE)


def test_a_seat_with_no_action_left_can_be_taken():
    game = rin_has_acted()
    game.play("hand_over", by=RIN, ship="Kestrel", crew="Rin")
    game.play("join", by=RIN, player=1, ship="Kestrel", crew={"name": "Rin", "intellect": 26})
    game.refuses("member-has-acted", "attack", by=RIN, weapon="Missile", target="Raider")


def names_in_sight(game):
    return [ship.name for ship in game.state.ships_in_sight]


@given(st.lists(st.tuples(st.sampled_from(["hold", "add", "reveal"]), st.integers(1, 4)), max_size=8))
def test_numbers_are_those_of_a_battle_in_which_nothing_was_ever_held(script):
    game, plain = RulesDriver(starships(kestrel())), RulesDriver(starships(kestrel()))
    for do, number in script:
        held = [ship for ship in game.state.ships if ship.visibility == "held"]
        if do == "hold":
            game.play("add", ship=raider(visibility="held"), count=number)
        elif do == "add":
            game.play("add", ship=raider(), count=number)
            plain.play("add", ship=raider(), count=number)
        elif held:
            game.play("edit", ship=held[number % len(held)].name, visibility="open")
            plain.play("add", ship=raider())
        assert sorted(names_in_sight(game)) == sorted(names_in_sight(plain))
    assert replay_all(record_from(Document(starships(kestrel(), steps=game.steps))), ListedDice()).state == game.state


def test_a_name_that_the_gm_chose_is_not_renumbered():
    game = RulesDriver(starships(kestrel()))
    game.play("add", ship=raider(visibility="held"), count=2)
    game.play("add", ship=raider("U-47", visibility="held"))
    game.play("edit", ship="Raider 2", name="Apollo 13")
    for name in ("U-47", "Apollo 13"):
        game.play("edit", ship=name, visibility="open")
    assert names_in_sight(game) == ["Kestrel", "Apollo 13", "U-47"]


def test_a_record_without_discreet_steps_keeps_its_numbers():
    steps = [
        {"do": "add", "ship": raider(visibility="held"), "count": 2},
        {"do": "add", "ship": raider()},
        {"do": "edit", "ship": "Raider 2", "visibility": "open"},
    ]
    state = replay_all(record_from(Document(starships(kestrel(), steps=steps))), ListedDice()).state
    assert [ship.name for ship in state.ships_in_sight] == ["Kestrel", "Raider 2", "Raider 3"]
