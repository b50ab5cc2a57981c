import re

import pytest

from tests.support.battles import HIT, raider
from tests.support.situations import ENDLESS_JAMMING, fight, more
from tests.support.table import refused, shown, text


async def test_a_renamed_target_keeps_its_effects_and_its_buttons(table):
    await fight(table, raider("Other"), raider())
    await table.slash(table.gm, "ship effect", ship="Raider", name="Shield", armor=3)
    panel = await table.choose(table.rin, "aim", await table.press(table.rin, "act"), "Raider")
    await table.slash(table.gm, "ship edit", ship="Raider", field="name", value="Black Star")
    table.dice.next = [*HIT, 3, 3]
    result = text(await table.press(table.rin, "fire", panel))
    assert "at Black Star: HIT" in result
    assert "− 5 armor" in result


@pytest.mark.parametrize("by_button", [True, False])
async def test_withdrawing_asks_first(table, by_button):
    await fight(table)
    asked = await (
        more(table, table.rin, "withdraw") if by_button else table.slash(table.rin, "act withdraw", say="Run *now*")
    )
    assert shown(asked).ephemeral
    assert (await table.state()).outcome is None
    table.dice.next = [6, 6, 1, 1]
    result = text(await table.press(table.rin, "withdraw", asked))
    assert "The heroes withdraw" in result
    assert ("Run *now*" in result) != by_button


async def test_front_break_and_the_parting_shot(table):
    await fight(table, raider(), raider("Other"), skills=["front_break"])
    await table.press(table.rin, "break-through", await table.slash(table.rin, "act break-through"))
    refused(await table.press(table.rin, "act"), "parting shot first")
    panel = await table.choose(table.gm, "parting-from", await table.press(table.gm, "act"), "Other")
    result = text(await table.press(table.gm, "parting", panel))
    assert "Parting shot: Other fires Laser at Kestrel" in result
    assert "The heroes break through" in result


async def test_delay_a_skill_and_two_stunts(table):
    await fight(table, raider(), raider("Other"), skills=[ENDLESS_JAMMING])
    await table.choose(table.rin, "delay", await more(table, table.rin, "delay"), "Raider")
    await table.slash(table.gm, "battle advance")
    await table.submit(table.rin, await more(table, table.rin, "stunt"), text="Ram them")
    await table.choose(table.jun, "skill", await more(table, table.jun, "Jamming"), "Other")
    assert "Jamming is on Other" in await table.details()
    await table.slash(table.gm, "act stunt", text="Hide")
    refused(await table.press(table.rin, "stunt-works"), "Only this battle's GM")
    assert "works: Ram them" in text(await table.press(table.gm, "stunt-works"))
    assert "fails: Hide" in text(await table.slash(table.gm, "gm verdict", success=False))


async def test_a_mobs_attacks_and_a_run_of_autopilots_make_one_message(table):
    await fight(table, raider("Swarm", dp=29, mob=True), raider("A"), raider("B"), dp=500)
    await table.slash(table.gm, "gm autopilot", who="A")
    await table.slash(table.gm, "gm autopilot", who="b")
    await table.press(table.gm, "pass")
    result = text(await table.press(table.gm, "fire", await table.press(table.gm, "act")))
    assert re.findall("(\\w+) (?:hits|misses) Kestrel", result) == ["Swarm", "Swarm", "Swarm", "A", "B"]
    result = await table.details()
    assert [result.count(f"{name} fires") for name in ("Swarm", "A", "B")] == [3, 1, 1]
    await table.slash(table.gm, "battle undo")
    assert (await table.state()).acting.name == "Swarm"
