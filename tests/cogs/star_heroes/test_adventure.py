"""An evening with no GM."""

import pytest

from tests.support.campaign import all_text, kept_ship, stored
from tests.support.situations import enter
from tests.support.table import controls, refused, shown, text
from tests.tools import adventure


async def start(table, scenario="adventure-1"):
    """Rin opens it, and she and Jun take the first two seats."""
    await table.slash(table.rin, "battle start", scenario=scenario)
    for user in (table.rin, table.jun):
        seats = await table.press(user, "join")
        await table.choose(user, "seat", seats, controls(shown(seats), "seat")[0]["options"][0]["value"])


def who_is_up(table, battle):
    return next(
        user for user in (table.rin, table.jun, table.mika) if user.id in battle.rules.awaiting(battle.state).players
    )


async def fight(table):
    """By buttons alone, up to the closing report."""
    await table.press(table.jun, "begin")
    while not (battle := await table.battle()).state.outcome:
        user = who_is_up(table, battle)
        if user is table.rin and battle.state.round == 1:
            await table.press(user, "fire", await table.press(user, "act"))
        else:
            await table.press(user, "auto")
        await table.env.advance_time(11)  # The same press twice running would be a double click.
    await table.press(table.jun, "end-now")
    return battle.state


@pytest.mark.parametrize("language", ["en", "ja"])
async def test_two_players_finish_it_by_buttons_with_a_restart_between_battles(table):
    await start(table)
    earned = 0
    for number in "123":
        assert number in (await table.state()).name
        while not (state := await fight(table)).won:
            await table.press(table.rin, "play-again")
        earned += state.earned
        await table.restart()
        closing = table.live
        (item,) = (await stored(table, "ship")).values()
        assert (item.campaign_ship.ship.dp, item.campaign_ship.purse.credits) == (state.ships[0].dp, earned)
        if controls(closing, "dock"):
            await table.press(table.jun, "pay-dock", await table.press(table.jun, "dock", closing))
            earned -= 2500
        if number != "3":
            await table.press(table.jun, "next-battle", closing)
            ship = (await table.state()).ships[0]
            assert (ship.dp, ship.players) == ((await kept_ship(table, item.name)).dp, [table.rin.id, table.jun.id])
    assert not controls(closing, "next-battle")


async def test_whoever_starts_it_is_a_player_who_can_end_it(table):
    rin = table.rin
    await table.slash(rin, "battle start", scenario="adventure-1")
    refused(await table.press(rin, "begin"), "Join")
    await table.slash(rin, "battle end")
    await start(table)
    for command, options in (("gm panel", {}), ("battle forecast", {}), ("ship remove", {"ship": "Raider"})):
        refused(await table.slash(rin, command, **options), "has none")
    refused(await table.slash(rin, "battle save", name="Peek"), "has none")
    refused(await table.slash(table.mika, "crew join", character="X", intellect=9, ship="Marigold"), "matches no")
    await table.press(rin, "begin")
    refused(await table.slash(rin, "act stunt", text="Wink"), "no GM")
    refused(await table.slash(table.jun, "battle end"), "whoever started")
    assert "plain fight" in all_text(await table.slash(rin, "battle export"))
    await table.slash(rin, "battle end")
    assert not await stored(table)
    refused(await table.press(table.mika, "play-again"), "who played")


async def test_a_defeat_costs_nothing_and_is_tried_again_by_the_same_people(table):
    await start(table)
    while not (await fight(table)).won:
        await table.press(table.rin, "play-again")
    await table.press(table.rin, "next-battle")
    before = (await stored(table))["Skylark"].body
    await table.slash(table.mika, "crew join", character="Aya", intellect=20)
    await table.press(table.mika, "begin")
    while not (battle := await table.battle()).state.outcome:
        table.dice.next = [6, 6, 1, 1, 6, 6, 6] * 20
        await table.press(who_is_up(table, battle), "pass")
        await table.env.advance_time(11)
    assert battle.state.outcome == "heroes_defeated"
    assert "Back as it was" in text(await table.press(table.mika, "end-now"))
    assert (await stored(table))["Skylark"].body == before
    await table.press(table.mika, "play-again")
    state = await table.state()
    assert (state.begun, len(state.cues), len(state.ships[0].players)) == (False, 4, 3)
    assert all(member.hp is None for member in state.ships[0].crew)


async def test_with_real_dice_nobody_waits_for_a_gm(table):
    await start(table)
    await table.slash(table.rin, "battle settings", real_dice=True)
    table.dice.next = [1, 2]
    await table.press(table.rin, "begin")
    await enter(table, table.rin, "6 6")
    await table.slash(table.rin, "attack", weapon="Beam", target="Raider", dice="6 6")
    assert (await table.battle()).arrangements.rolls[0].owners == [table.rin.id]
    await table.slash(table.rin, "crew give")
    assert not (await table.battle()).arrangements.rolls


async def test_the_story_goes_on_from_a_win_with_empty_seats_and_from_a_lobby_that_was_closed(table):
    await table.slash(table.rin, "hangar character", name="Aya")
    await start(table)
    await table.press(table.rin, "begin")
    for user in (table.rin, table.jun):
        await table.slash(user, "crew give")
    assert "in Skylark's purse" in text(await table.press(table.rin, "end-now"))
    await table.press(table.rin, "next-battle")
    assert controls(shown(await table.slash(table.rin, "battle end")), "purse")
    await table.press(table.rin, "play-again")
    assert (await table.ship("Skylark")).hangar == "Skylark"
    assert "2" in (await table.state()).name


async def test_a_second_party_gets_a_ship_of_its_own(table):
    await table.slash(table.gm, "hangar import", file=("a.csv", b"name,dp\nSkylark,5"), kind="ship")
    await start(table)
    while not (await fight(table)).won:
        await table.press(table.rin, "play-again")
    await table.press(table.rin, "next-battle")
    assert (await kept_ship(table, "Skylark")).dp == 5
    assert (await table.ship("Skylark")).hangar == "Skylark 2"


@pytest.mark.parametrize("scenario", adventure.BATTLES)
def test_choices_matter(scenario):
    """`python -m tests.tools.adventure` gives the figures. This only guards against a change that would undo them."""
    sensible, at_random = (
        sum(battle.won for battle in adventure.play(scenario, script, 100))
        for script in (adventure.sensible, adventure.at_random)
    )
    assert sensible - at_random >= 15
