from tests.support.situations import fight
from tests.support.table import refused


async def test_a_refusal_is_private_in_the_readers_language_and_changes_nothing(table):
    await fight(table)
    table.languages[table.mika.id] = "ja"
    before = await table.battle()
    refused(await table.slash(table.mika, "attack", weapon="Beam", target="Raider"), "参加していません")
    refused(await table.slash(table.rin, "attack", weapon="Baem", target="Raider"), "Did you mean Beam?")
    refused(
        await table.slash(table.rin, "attack", weapon="Beam", target="Raider", dice="6 6 1 2 6 6"),
        "Only the GM enters dice",
    )
    refused(
        await table.slash(table.gm, "attack", weapon="Beam", target="Raider", dice="6 6 1 2 6 6 6"), "only 6 are used"
    )
    refused(await table.slash(table.rin, "order cancel"), "other game")
    for command in ("battle end", "battle settings", "gm panel", "battle forecast"):
        refused(await table.slash(table.rin, command), "Only this battle's GM")
    assert await table.battle() == before
