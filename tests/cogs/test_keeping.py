"""Nothing is lost at the end of a battle."""

from tests.support.campaign import add, begin, delete, edit, end, import_ships, kept_ship, stored
from tests.support.situations import fight
from tests.support.table import controls, refused, shown, text


async def ended_with_damage(table):
    await fight(table)
    await add(table, "frigate", side="heroes")
    await edit(table, "Kestrel", "dp", 6)
    return await table.slash(table.gm, "battle end")


async def test_the_closing_report_offers_keep_even_evenings_later(table):
    closing = shown(await ended_with_damage(table))
    (button,) = controls(closing, "keep")
    assert button["label"] == "Keep Kestrel"
    await table.restart()
    await table.start("swarm")
    await table.slash(table.gm, "battle settings", timer="5m")
    await begin(table)
    refused(await table.press(table.rin, "keep", closing), "the battle's GM")
    redrawn = await table.press(table.admin, "keep", closing)
    assert "6/20 Kestrel" in text(redrawn)
    assert controls(shown(redrawn), "repair")
    assert not controls(shown(redrawn), "keep")
    assert (await kept_ship(table, "Kestrel")).players == [table.rin.id, table.jun.id]
    (again,) = await table.press_together((table.gm, closing, button["custom_id"]))
    refused(again, "in the hangar already")
    await table.env.advance_time(301)
    assert "Time is up" in text(table.live)


async def test_two_presses_at_once_keep_it_once(table):
    closing = shown(await ended_with_damage(table))
    button = controls(closing, "keep")[0]["custom_id"]
    await table.press_together((table.gm, closing, button), (table.admin, closing, button))
    assert list(await stored(table)) == ["Kestrel"]


async def test_a_campaign_ship_is_not_offered_again_unless_it_was_deleted(table):
    await fight(table)
    await table.slash(table.gm, "hangar keep", ship="Kestrel")
    assert not controls(shown(await end(table)), "keep")
    await fight(table)
    await table.slash(table.gm, "hangar keep", ship="Kestrel", replace=True)
    await table.slash(table.gm, "hangar correct", ship="Kestrel", recall=True)
    await delete(table, table.gm, "Kestrel")
    await table.press(table.gm, "keep", await end(table))
    assert list(await stored(table)) == ["Kestrel"]


async def test_a_name_that_somebody_else_has_is_got_round_with_another(table):
    await import_ships(table, "Kestrel", user=table.mika)
    closing = await ended_with_damage(table)
    refused(await table.press(table.gm, "keep", closing), "/hangar keep")
    number = str((await table.battle()).id)
    await table.start("swarm")
    offered = await table.gm.autocomplete(table.channel, "hangar keep", "ship", "", battle=number)
    assert [choice["value"] for choice in offered] == ["Kestrel", "Raider", "Frigate"]
    refused(await table.slash(table.rin, "hangar keep", ship="Kestrel", name="Ours", battle=number), "Only this")
    kept = await table.slash(table.gm, "hangar keep", ship="Kestrel", name="Ours", battle=number)
    assert not shown(kept).ephemeral
    assert (await kept_ship(table, "Ours")).dp == 6
    assert (await kept_ship(table, "Kestrel")).dp == 80


async def test_an_enemy_is_kept_after_the_end_in_private(table):
    await ended_with_damage(table)
    refused(await table.slash(table.gm, "hangar keep", ship="Raider"), "Kept in the hangar")
    refused(await table.slash(table.gm, "hangar keep", ship="Frigate", kind="class", name="Escort"), "Escort is in")
    assert "is empty" in text(await table.slash(table.rin, "hangar show"))
