import pytest

from tests.support.battles import raider
from tests.support.situations import ENDLESS_JAMMING, fight
from tests.support.table import refused, text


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


async def test_the_gms_line_on_a_whole_ships_pass_is_the_gms(table):
    await fight(table)
    told = text(await table.slash(table.gm, "act pass", say="Silence falls."))
    (line,) = [line for line in told.splitlines() if "Silence falls." in line]
    assert "GM" in line
    assert "Rin" not in line


@pytest.mark.parametrize(("enemy", "words"), [({}, "hold their fire"), ({"weapons": []}, "no weapon is left")])
async def test_front_break_is_a_skill_and_a_shot_that_is_not_taken_is_mentioned(table, enemy, words):
    await fight(table, raider(**enemy), skills=["front_break"])
    asked = await table.slash(table.jun, "act skill", skill="Front Break")
    await table.press(table.jun, "break-through", asked)
    if not enemy:
        await table.press(table.gm, "pass")
    assert words in text(table.live)


async def test_a_player_is_offered_only_their_own_skills(table):
    await fight(table, skills=[ENDLESS_JAMMING])
    for user, names in ((table.rin, []), (table.jun, ["Jamming"]), (table.gm, ["Jamming"])):
        assert [one["value"] for one in await user.autocomplete(table.channel, "act skill", "skill", "")] == names
