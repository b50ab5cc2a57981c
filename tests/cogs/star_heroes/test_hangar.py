"""Campaign ships, from one battle to the next."""

import json

import pytest

from tests.support.situations import PIRATES, SHEET, with_a_ship
from tests.support.table import refused, shown, text


async def kept_dp(table):
    return int(text(await table.slash(table.gm, "hangar show", name="はやぶさ")).split("DP ")[1].split("/")[0])


async def test_a_campaign(table):
    gm, rin = table.gm, table.rin
    assert "did not understand" in text(await table.slash(gm, "hangar import", file=("船.csv", SHEET), kind="ship"))
    await table.slash(gm, "hangar import", file=("pirates.csv", PIRATES))
    await table.slash(gm, "hangar skill", name="Overload", damage=3, uses=1)
    await table.slash(rin, "hangar character", name="Aya", intellect=30, dexterity=25, skills="Overload, front break")
    await table.slash(gm, "battle start")
    await table.slash(gm, "ship add", **{"class": "はや"})
    await table.slash(gm, "ship add", **{"class": "Pirate"})
    await table.slash(gm, "battle save", name="Episode 1")
    await table.slash(gm, "battle end")

    await table.start("Episode 1")
    await table.press(rin, "join")
    await table.slash(gm, "gm detection", winner="enemies")
    await table.slash(gm, "attack", weapon="Gun", target="はやぶさ", dice="6 6 1 2 6 6")
    refused(await table.slash(gm, "hangar repair", ship="はやぶさ"), f"is in the battle in {table.channel.mention}")
    table.dice.next = [6, 6, 1, 2, 6, 6]
    await table.press(rin, "auto")
    closing = await table.slash(gm, "battle end")
    assert "The heroes win" in text(closing)
    assert await kept_dp(table) == 13
    refused(await table.slash(gm, "battle end"), "no battle here")

    await table.restart()
    refused(await table.press(table.jun, "repair", closing), "crew, its owner")
    table.dice.next = [3, 4]
    assert "DP 13 → 19" in text(await table.press(rin, "repair", closing))
    refused(await table.press(rin, "repair", closing), "had its field repair")
    whole = await table.press(rin, "dock", closing)
    assert "2 days and 5,000 credits" in text(whole)
    assert await kept_dp(table) == 19
    await table.press(rin, "pay-dock", await table.slash(rin, "hangar dock", ship="はやぶさ", days=1))
    refused(await table.press(rin, "pay-dock", whole), "changed since that quote")

    await table.slash(rin, "hangar character", name="Aya", intellect=35)
    await table.start("Episode 1")
    await table.press(gm, "begin")
    ship = await table.ship("はやぶさ")
    assert ship.dp == 34
    assert ship.max_dp == 40
    assert ship.crew[0].player == rin.id
    assert ship.crew[0].intellect == 35
    assert len(ship.crew[0].skills) == 2


async def test_damage_can_be_discarded_or_corrected(table):
    await with_a_ship(table)
    await table.press(table.gm, "begin")
    await table.slash(table.gm, "ship edit", ship="はやぶさ", field="dp", value="1")
    await table.press(
        table.gm, "end-discarding", await table.choose(table.gm, "gm-more", await table.press(table.gm, "gm"), "end")
    )
    assert await kept_dp(table) == 40
    await table.slash(table.gm, "hangar correct", ship="はやぶさ", dp=2)
    await table.slash(table.gm, "hangar repair", ship="はやぶさ", dice="2 2")
    await table.slash(table.gm, "hangar correct", ship="はやぶさ", allow_repair=True)
    await table.slash(table.gm, "hangar repair", ship="はやぶさ", dice="2 2")
    assert await kept_dp(table) == 10


async def test_a_ship_is_in_one_battle_at_a_time_even_through_undo(table):
    await with_a_ship(table)
    other = table.guild.create_text_channel("other")
    await table.slash(table.gm, "battle start", other)
    refused(await table.slash(table.gm, "ship add", **{"class": "はやぶさ"}), "only one")
    refused(
        await table.slash(table.gm, "ship add", other, **{"class": "はやぶさ"}),
        f"is in the battle in {table.channel.mention}",
    )
    refused(
        await table.slash(table.gm, "hangar import", file=("船.csv", SHEET), kind="ship", replace=True),
        f"is in the battle in {table.channel.mention}",
    )
    await table.slash(table.gm, "ship remove", ship="はやぶさ")
    await table.slash(table.gm, "ship add", other, **{"class": "はやぶさ"})
    refused(await table.slash(table.gm, "battle undo"), f"is in the battle in {other.mention}")
    assert [len((await table.battle(channel)).state.ships) for channel in (table.channel, other)] == [1, 1]


@pytest.mark.parametrize("way_out", ["deleted channel", "recall", "old file"])
async def test_a_ship_is_neither_stranded_nor_overwritten(table, way_out):
    await with_a_ship(table)
    await table.press(table.gm, "begin")
    await table.slash(table.gm, "ship edit", ship="はやぶさ", field="dp", value="7")
    if way_out == "deleted channel":
        table.env.backend.delete_channel(table.channel.id)
        table.channel = table.guild.create_text_channel("new")
        await table.env.settle()
    elif way_out == "recall":
        await table.slash(table.gm, "hangar correct", ship="はやぶさ", recall=True)
        await table.slash(table.gm, "battle end", keep_damage=True)
    else:
        record = json.loads(await table.export())
        await table.slash(table.gm, "battle end", keep_damage=False)
        await table.slash(table.gm, "hangar correct", ship="はやぶさ", dp=40)
        refused(await table.start(record), "will not keep this battle's damage to はやぶさ")
        await table.slash(table.gm, "battle end")
    assert await kept_dp(table) == (40 if way_out == "old file" else 7)
    assert "in a battle" not in text(await table.slash(table.gm, "hangar show"))


async def test_a_resumed_ship_can_be_made_the_campaign_ship_again(table):
    await with_a_ship(table)
    await table.press(table.gm, "begin")
    record = json.loads(await table.export())
    await table.slash(table.gm, "battle end", keep_damage=True)
    await table.start(record)
    await table.slash(table.gm, "hangar keep", ship="はやぶさ", replace=True)
    await table.slash(table.gm, "ship edit", ship="はやぶさ", field="dp", value="7")
    await table.slash(table.gm, "battle end", keep_damage=True)
    assert await kept_dp(table) == 7


async def test_ending_an_undecided_battle_asks_before_it_writes_damage_back(table):
    await with_a_ship(table)
    await table.press(table.gm, "begin")
    await table.slash(table.gm, "ship edit", ship="はやぶさ", field="dp", value="7")
    refused(await table.slash(table.rin, "battle end"), "Only this battle's GM")
    asked = await table.slash(table.gm, "battle end")
    assert not (await table.battle()).ended
    assert await kept_dp(table) == 40
    closing = await table.press(table.gm, "end-keeping", asked)
    assert "not decided" in text(closing)
    assert await kept_dp(table) == 7


@pytest.mark.parametrize(
    ("field", "kept_as", "ends_as", "seen"),
    [
        ("side", "enemies", "heroes", True),
        ("side", "heroes", "enemies", False),
        ("visibility", "hidden", "open", True),
        ("visibility", "open", "hidden", False),
    ],
)
async def test_players_see_a_campaign_ship_according_to_how_its_last_battle_ended(table, field, kept_as, ends_as, seen):
    await table.start()
    await table.press(table.gm, "begin")
    await table.slash(table.gm, "ship edit", ship="Kestrel", field=field, value=kept_as)
    await table.slash(table.gm, "hangar keep", ship="Kestrel")
    assert ("Kestrel" in text(await table.slash(table.rin, "hangar show"))) != seen
    await table.slash(table.gm, "ship edit", ship="Kestrel", field=field, value=ends_as)
    await table.slash(table.gm, "battle end", keep_damage=True)
    assert ("Kestrel" in text(await table.slash(table.rin, "hangar show"))) == seen


@pytest.mark.parametrize(("verb", "told"), [("repair", "DP 3 →"), ("pay-dock", "credits")])
async def test_the_repair_of_a_ship_that_the_table_may_not_see_takes_the_place_of_its_panel(table, verb, told):
    pirate = b"name,side,dp,maneuver,weapon,accuracy,damage\nPirate,enemies,9,5,Gun,30,2d"
    await table.slash(table.gm, "hangar import", file=("pirate.csv", pirate), kind="ship")
    panel = await table.slash(table.gm, "hangar correct", ship="Pirate", dp=3)
    if verb == "pay-dock":
        panel = await table.press(table.gm, "dock", panel)
    result = await table.press(table.gm, verb, panel)
    assert told in text(result)
    assert shown(result).id == shown(panel).id
    assert not table.public
