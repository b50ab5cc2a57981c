import pytest

from tests.support.situations import EXAMPLE, declare_the_example, fight
from tests.support.table import refused, text


async def test_real_dice_stage_by_stage(table):
    await declare_the_example(table)
    await table.slash(table.gm, "battle settings", real_dice=True)
    for side in ("japan", "allies"):
        await table.slash(table.gm, "order ready", side=side)
    asked, wanted = await table.press(table.gm, "advance"), []
    for faces in EXAMPLE:
        wanted.append(text(asked).split()[3])
        asked = await table.submit(table.gm, await table.press(table.gm, "enter-dice", asked), dice=faces)
    assert wanted == ["1D10", "4D10", "9D10", "6D10", "1D10", "1D10"]
    assert (await table.ship("Chicago")).damage == 10


async def test_real_dice_stage_by_stage_across_a_restart(table):
    await fight(table)
    asked = await table.slash(table.gm, "attack", weapon="Beam", target="Raider", dice="６、６")
    refused(asked, "Roll 2D6 for the dexterity check (Raider)")
    await table.restart()
    refused(await table.submit(table.gm, await table.press(table.gm, "enter-dice", asked), dice="9 1"), "cannot show 9")
    asked = await table.slash(table.gm, "attack", weapon="Beam", target="Raider", dice="6 6")
    form, twin = [await table.press(table.gm, "enter-dice", asked) for _ in range(2)]
    asked = await table.submit(table.gm, form, dice="1 2")
    refused(await table.submit(table.gm, twin, dice="1 2"), "earlier turn")
    asked = await table.slash(table.gm, "attack", weapon="Beam", target="Raider", dice="6 6 1 2")
    table.dice.next = [3, 3]
    result = text(await table.press(table.gm, "roll-the-rest", asked))
    assert "Real dice" in result
    assert (await table.ship("Raider")).dp == 24
    await table.slash(table.gm, "battle settings", real_dice=True)
    refused(await table.slash(table.jun, "attack", weapon="Missile", target="Raider"), "intellect check (Jun)")


@pytest.mark.parametrize("going_on", ["enter-dice", "roll-the-rest", "open form"])
@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("ship edit", {"ship": "Raider", "field": "maneuver", "value": "99"}),
        ("ship effect", {"ship": "Raider", "name": "Jink", "evasion": 9}),
        ("battle undo", {}),
    ],
)
async def test_half_entered_dice_do_not_outlive_a_later_result_in_the_same_turn(table, command, options, going_on):
    await fight(table)
    await table.slash(table.gm, "ship add", **{"class": "frigate", "visibility": "held"})
    asked = await table.slash(table.gm, "attack", weapon="Beam", target="Raider", dice="6 6 1 2")
    form = await table.press(table.gm, "enter-dice", asked)
    serial = (await table.battle()).arrangements.serial
    await table.slash(table.gm, command, **options)
    assert (await table.battle()).arrangements.serial == serial
    if going_on == "open form":
        refused(await table.submit(table.gm, form, dice="3 3"), "earlier turn")
    else:
        refused(await table.press(table.gm, going_on, asked), "earlier turn")
    assert (await table.ship("Kestrel")).shots == 0
