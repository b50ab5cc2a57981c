"""A campaign ship's credits: by hand, at the dock, and as a reward."""

import json

import pytest

from tests.support.battles import kestrel, raider, starships
from tests.support.campaign import add, begin, end, import_ships, kept_ship, lobby_with, stored
from tests.support.table import controls, refused, shown, text


async def purse(table, name="Party"):
    return (await stored(table, "ship"))[name].campaign_ship.purse


async def purse_panel(table, user, name="Party"):
    return await table.press(user, "purse", await table.slash(user, "hangar show", name=name))


async def book(table, verb, amount, why="", user=None):
    user = user or table.gm
    return await table.submit(
        user, await table.press(user, verb, await purse_panel(table, user)), amount=amount, why=why
    )


async def win(table):
    await begin(table)
    await table.slash(table.gm, "gm declare", outcome="enemies_defeated")


async def test_the_crew_and_the_gm_add_and_spend_and_the_ledger_says_who_and_why(table):
    await import_ships(table, "Party")
    await lobby_with(table, "Party")
    await table.slash(table.rin, "crew join", character="Aya", intellect=20)
    assert "+10,000 · *salvage* · @gm" in text(await book(table, "earn", "１０,０００", "*salvage*"))
    await begin(table)
    await end(table)
    await book(table, "spend", "300", "noodles", table.rin)
    for verb, amount, words in (
        ("spend", "9701", "holds 9,700"),
        ("earn", "-5", "1"),
        ("earn", "999999999", "at most"),
    ):
        refused(await book(table, verb, amount), words)
    panel = await purse_panel(table, table.rin)
    assert "9,700 credits\n-300 · noodles · @rin\n+10,000" in text(panel)
    forged = controls(shown(panel), "spend")[0]["custom_id"]
    (result,) = await table.press_together((table.jun, table.public[0], forged))
    refused(result, "for its crew")
    await table.env.bot.forgetting.forget(table.rin.id, "rin", table.guild.id)
    assert [entry.player for entry in (await purse(table)).ledger] == [table.gm.id, None]


async def test_the_dock_is_paid_from_it_as_far_as_it_goes(table):
    gm = table.gm
    await import_ships(table, "Party")
    await table.slash(gm, "hangar correct", ship="Party", dp=10)
    await book(table, "earn", "6000")
    quote = await table.slash(gm, "hangar dock", ship="Party")
    assert "which pays for 2 days" in text(quote)
    stale = await table.slash(gm, "hangar dock", ship="Party")
    await book(table, "spend", "2000")
    refused(await table.press(gm, "pay-dock", stale, "2 days"), "holds 4,000")
    await table.press(gm, "pay-dock", quote, "1 day")
    assert ((await kept_ship(table, "Party")).dp, (await purse(table)).credits) == (25, 1500)
    quote = await table.slash(gm, "hangar dock", ship="Party")
    assert "not even one day" in text(quote)
    assert not controls(shown(quote), "pay-dock")


async def test_nothing_that_replaces_the_ship_loses_its_purse(table):
    await import_ships(table, "Party")
    await book(table, "earn", "5")
    await import_ships(table, "Party", replace=True)
    await table.start()
    await table.slash(table.gm, "hangar keep", ship="Kestrel", name="Party", replace=True)
    await begin(table)
    await end(table)
    await table.slash(table.gm, "hangar keep", ship="Raider 1", name="Party", replace=True)
    assert (await purse(table)).credits == 5


async def test_a_reward_is_paid_once_however_the_battle_is_undone_ended_again_or_resumed(table):
    await import_ships(table, "Party", "Escort")
    scenario = starships({"use": "Party"}, {"use": "Escort"}, raider(), reward=700, name="Job")
    await table.start(scenario)
    await win(table)
    await table.slash(table.gm, "battle undo")
    early = json.loads(await table.export())
    await table.slash(table.gm, "gm declare", outcome="heroes_broke_through")
    late = json.loads(await table.export())
    assert "700 credits is in Party's purse" in text(await end(table))
    for record in (late, early, late):
        await table.start(record)
        await table.slash(table.gm, "gm declare", outcome="enemies_defeated")
        assert "paid already" in text(await end(table))
    assert ((await purse(table)).credits, await purse(table, "Escort")) == (700, None)
    await table.start(scenario)
    await win(table)
    await end(table)
    assert [(entry.amount, entry.why) for entry in (await purse(table)).ledger] == [(700, "Job")] * 2


async def test_a_defeat_or_a_discarded_battle_pays_nothing(table):
    await import_ships(table, "Party")
    for outcome, keep in (("heroes_withdrew", True), ("enemies_defeated", False)):
        await table.start(starships(raider(), reward=700))
        await add(table, "Party")
        await begin(table)
        await table.slash(table.gm, "gm declare", outcome=outcome)
        await end(table, keep=keep)
    assert await purse(table) is None


async def test_the_first_ship_that_is_kept_afterwards_gets_the_reward_and_flies_the_next_battle(table):
    await table.start(starships(kestrel(), kestrel(name="Swift", crew=1), raider(), reward=700, next="first-contact"))
    await table.slash(table.rin, "crew join", character="Rin")
    await table.slash(table.jun, "crew join", character="Ken", ship="Swift", intellect=20)
    await win(table)
    await table.slash(table.gm, "ship edit", ship="Kestrel", field="dp", value="7")
    assert "in no purse" in text(await end(table))
    await table.press(table.gm, "keep", label="Kestrel")
    await table.slash(table.gm, "hangar keep", ship="Kestrel", replace=True)
    assert (await purse(table, "Kestrel")).credits == 700
    closing = next(message for message in table.public if controls(message, "next-battle"))
    refused(await table.press(table.rin, "next-battle", closing), "GM")
    await table.press(table.gm, "next-battle", closing)
    refused(await table.press(table.gm, "next-battle", closing), "already")
    heroes = (await table.state()).active("heroes")
    assert [(ship.name, ship.dp, ship.players) for ship in heroes] == [
        ("Kestrel", 7, [table.rin.id]),
        ("Swift", 20, [table.jun.id]),
    ]


@pytest.mark.parametrize("in_battle", [False, True])
async def test_keeping_a_ship_in_anothers_place_pays_once(table, in_battle):
    await import_ships(table, "Kestrel")
    await table.start(starships(reward=700))
    await win(table)
    record = json.loads(await table.export())
    for _ in range(2):
        if not in_battle:
            await end(table)
        await table.slash(table.gm, "hangar keep", ship="Kestrel", replace=True)
        if in_battle:
            await end(table)
        assert (await purse(table, "Kestrel")).credits == 700
        await table.start(record)
