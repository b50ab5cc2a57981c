from tests.support.campaign import import_ships, lobby_with, stored
from tests.support.table import refused, text


async def asked(table, user, **options):
    return await table.slash(user, "hangar delete", **options)


async def test_several_names_at_once(table):
    await import_ships(table, "Able", "B*ker", '"Charlie, Jr."', "Dog")
    refused(await asked(table, table.gm, name="Able, Easy"), "Easy")
    assert "Delete Charlie, Jr. (" in text(await asked(table, table.gm, name="Charlie, Jr."))
    question = await asked(table, table.gm, name="able、B*ker, Able")
    assert "these 2" in text(question)
    assert "Deleted 2" in text(await table.press(table.gm, "delete-many", question))
    assert list(await stored(table)) == ["Charlie, Jr.", "Dog"]


async def test_all_of_ones_own_of_a_kind_except_those_in_a_battle(table):
    await import_ships(table, *(f"Hull {number}" for number in range(100)))
    await import_ships(table, "Theirs", user=table.rin)
    await table.slash(table.gm, "hangar character", name="Aya")
    await lobby_with(table, "Hull 7")
    question = await asked(table, table.gm, kind="ship")
    assert "in a battle, and stay: Hull 7" in text(question)
    await table.press(table.gm, "delete-many", question)
    assert list(await stored(table)) == ["Aya", "Hull 7", "Theirs"]
    refused(await asked(table, table.gm, kind="ship"), "is in the battle")


async def test_only_the_gm_role_clears_out_another_member(table):
    await import_ships(table, "Able", "Baker", user=table.rin)
    await import_ships(table, "Mine")
    refused(await asked(table, table.gm), "Give names")
    refused(await asked(table, table.gm, kind="skill"), "none of those")
    refused(await asked(table, table.gm, owner=table.rin), "somebody else")
    refused(await asked(table, table.gm, name="Mine, Able"), "somebody else")
    await table.press(table.admin, "delete-many", await asked(table, table.admin, owner=table.rin))
    assert list(await stored(table)) == ["Mine"]


async def test_a_confirmation_deletes_only_what_it_listed(table):
    await import_ships(table, "Able", "Baker")
    many = await asked(table, table.gm, kind="ship")
    one = await asked(table, table.gm, name="Able")
    question = await table.press(table.gm, "ask-delete", await table.slash(table.gm, "hangar show", name="Able"))
    await table.press(table.gm, "delete", question)
    await import_ships(table, "Able")
    refused(await table.press(table.gm, "delete", one), "no longer in the hangar")
    refused(await table.press(table.gm, "delete-many", many), "did nothing")
    assert list(await stored(table)) == ["Able", "Baker"]
