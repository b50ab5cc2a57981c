"""Play again."""

import pytest

from data import catalog
from tests.support.battles import raider
from tests.support.campaign import add, all_text, begin, change, edit, end, import_ships, kept_ship, lobby_with, stored
from tests.support.situations import fight, forget, from_help, press_of, take_a_turn, two_sides
from tests.support.table import controls, everything, refused, shown


@pytest.mark.parametrize("scenario", catalog.scenario_ids())
async def test_every_closing_report_has_it(table, scenario):
    await table.start(scenario)
    before = await table.state()
    await table.slash(table.gm, "battle end")
    await table.press(table.gm, "play-again", label="Play again")
    battle = await table.battle()
    assert (battle.id, battle.ended, battle.state) == (2, False, before)


async def test_it_is_the_lobby_as_the_gm_had_made_it_with_the_people_and_settings_of_the_end(table):
    await table.start()
    await add(table, "frigate", visibility="held", name="Lurker")
    ship = (await table.state()).ships[0]
    await table.slash(table.rin, "crew join", character=ship.crew[0].name)
    await table.slash(table.gm, "gm appoint", user=table.admin)
    lobby = await table.state()
    await begin(table)
    await table.slash(table.gm, "battle settings", timer="5m", real_dice=True, evade=True, pings=False, language="ja")
    await table.slash(table.rin, "crew give", user=table.jun)
    await table.slash(table.mika, "crew join", character="Aya", intellect=30)
    await edit(table, ship.name, "dp", 1)
    await table.slash(table.gm, "ship remove", ship="Lurker")
    last = await table.battle()
    await end(table)
    await table.restart()
    refused(await table.press(table.rin, "play-again"), "who played")
    assert "Lurker" not in everything(shown(await table.press(table.jun, "play-again")))
    again = await table.battle()
    assert again.arrangements.gms == [table.gm.id, table.admin.id]
    assert again.arrangements.settings == last.arrangements.settings.model_copy(
        update={"origin": again.arrangements.origin, "rematch": True}
    )
    assert again.state.ships[0].players == [table.jun.id, table.mika.id]
    assert (again.state.ships[0].dp, again.state.ships[1:]) == (ship.dp, lobby.ships[1:])


async def test_it_changes_nothing_in_the_hangar(table):
    await import_ships(table, "Swift")
    await table.slash(table.rin, "hangar character", name="Aya")
    await lobby_with(table, "Swift")
    await table.press(table.rin, "join")
    await begin(table)
    await edit(table, "Swift", "dp", 5)
    await change(table, table.rin, await table.press(table.rin, "crew"), "hp", "-4")
    await end(table)
    kept = await stored(table)
    assert "This is a rematch" in all_text(await table.press(table.gm, "play-again"))
    assert ((await table.ship("Swift")).dp, (await table.ship("Swift")).players) == (80, [table.rin.id])
    await begin(table)
    await edit(table, "Swift", "dp", 1)
    await change(table, table.rin, await table.press(table.rin, "crew"), "hp", "-3")
    assert (await table.ship("Swift")).crew[0].hp == 7
    record = await table.export()
    assert not controls(shown(await end(table)), "keep")
    await table.slash(table.gm, "battle start", file=("battle.json", record))
    await end(table)
    assert await stored(table) == kept


async def win(table):
    while not (await table.state()).outcome:
        table.dice.next = [6, 6, 1, 1, 6, 6] + [1] * 200
        await take_a_turn(table)
    assert (await table.state()).won
    await table.press(table.gm, "end-now")


async def test_a_won_story_is_played_again_for_nothing_and_goes_on_from_the_win_that_counted(table):
    await from_help(table)
    await win(table)
    kept = await stored(table)
    for _ in range(2):
        await table.press(table.gm, "play-again")
        await table.press(table.gm, "begin")
        await win(table)
    await table.press(table.gm, "play-again")
    await table.press(table.gm, "end-now", label="Call it off")
    assert await stored(table) == kept
    await table.press(table.gm, "next-battle")
    assert (await table.ship("Skylark")).loan.id == kept["Skylark"].id
    assert not (await table.battle()).arrangements.rematch


async def test_a_lobby_that_was_closed_by_mistake_comes_back_with_its_campaign_ship_for_its_gm(table):
    await import_ships(table, "Swift")
    await lobby_with(table, "Swift")
    await table.slash(table.rin, "crew join", character="Aya", intellect=20)
    await end(table)
    refused(await table.press(table.rin, "play-again"), "GM")
    await table.press(table.gm, "play-again")
    await begin(table)
    await edit(table, "Swift", "dp", 5)
    await end(table)
    assert (await kept_ship(table, "Swift")).dp == 5


@pytest.mark.parametrize("opening", [fight, two_sides])
async def test_a_players_own_empty_lobby_does_not_make_them_its_gm(table, opening):
    await opening(table)
    closing = shown(await end(table))
    await table.slash(table.rin, "battle start")
    refused(await table.press(table.rin, "play-again", closing), "a battle here already")


async def test_a_renamed_character_keeps_one_seat_and_a_late_ships_player_gets_one(table):
    await fight(table)
    await table.slash(table.gm, "crew edit", crew="Rin", name="Rinko")
    await add(table, "frigate", side="heroes", name="Late")
    await table.slash(table.mika, "crew join", character="Aya", ship="Late", intellect=20)
    await end(table)
    await table.press(table.mika, "play-again")
    crew = [(member.name, member.player) for member in (await table.ship("Kestrel")).crew]
    assert crew == [("Rinko", table.rin.id), ("Jun", table.jun.id), ("Aya", table.mika.id)]


@pytest.mark.parametrize(("label", "swapped"), [("Play again", False), ("Swap sides", True)])
async def test_rivals_play_again_or_swap_sides(table, label, swapped):
    await two_sides(table, "vella-gulf")
    await table.slash(table.gm, "gm autopilot", who="both")
    await table.slash(table.gm, "battle end")
    await table.press(table.jun, "play-again", label=label)
    state = await table.state()
    assert [fleet.players for fleet in state.sides.values()] == [[table.rin.id], [table.jun.id]][
        :: -1 if swapped else 1
    ]
    assert not any([state.begun, *(one.autopilot for one in state.sides.values()), *(s.damage for s in state.ships)])
    await table.press(table.gm, "begin")
    assert len(controls(table.live, "orders")) == 2


async def test_against_the_bot_it_takes_the_other_side(table):
    await from_help(table, "play-night")
    while not (await table.state()).outcome:
        await take_a_turn(table)
    await table.press(table.gm, "end-now", label="Continue")
    await table.press(table.gm, "play-again", label="Swap sides")
    japan, allies = (await table.state()).sides.values()
    assert (japan.players, japan.autopilot, allies.players, allies.autopilot) == ([], True, [table.gm.id], False)


async def test_two_presses_open_one_battle_and_an_old_one_replaces_none(table):
    await fight(table, raider())
    await end(table)
    presses = [press_of(table, user, "play-again") for user in (table.rin, table.jun)]
    await table.press_together(*presses)
    assert (await table.battle()).id == 2
    refused(*await table.press_together(presses[0]), "a battle here already")


async def test_somebody_whose_data_is_gone_gets_no_seat(table):
    await fight(table)
    await end(table)
    await forget(table, table.jun)
    await table.press(table.rin, "play-again")
    assert (await table.ship("Kestrel")).players == [table.rin.id]


async def test_the_button_of_an_earlier_release_tries_again(table):
    await from_help(table)
    await table.slash(table.gm, "battle end")
    await table.press_together((table.gm, table.live, "1:0:try-again"))
    assert (await table.battle()).id == 2
