import io

import pytest
from PIL import Image

from tests.support.battles import cruiser, warships
from tests.support.table import controls, refused, shown, text


async def test_an_own_board_from_nothing_filled_in_from_last_turn(table):
    rin = table.rin
    await table.start("solomon")
    await table.press(rin, "take-side")
    await table.slash(rin, "ship add", **{"class": "aoba", "count": 2})
    await table.slash(rin, "ship import", file=("us.csv", b"name,hull,speed\nTanker,9,2\nTug,9,0"), side="allies")
    await table.press(table.gm, "begin")
    screen = await table.choose(rin, "pick-target", await table.press(rin, "orders"), "Tug")
    screen = await table.choose(rin, "pick-aim", screen, "close.fore")
    screen = await table.choose(rin, "pick-conditions", screen, "stopped", "slow", "turned")
    assert controls(shown(screen), "ready")[0]["label"] == "Ready, without firing"
    screen = await table.press(rin, "give-fire", screen)
    assert controls(shown(screen), "ready")[0]["label"] == "Ready"
    screen = await table.press(rin, "cancel-order", screen)
    assert "CP 5 of 5" in text(screen)
    await table.slash(
        rin, "order fire", ships="Aoba-class heavy cruiser", target="Tug", range="2", arc="fore", turned=True
    )
    screen = await table.press(rin, "orders")
    assert "CP 3 of 5" in text(screen)
    assert "CA1, CA2 → CA2 Tug" in text(screen)
    await table.press(rin, "ready", screen)
    table.dice.next = [10, 10]
    assert "Straddle on 7 = 7 short range + 2 target stopped − 1 turned − 1 concentrated fire" in text(
        await table.press(table.gm, "advance")
    )
    screen = shown(await table.press(rin, "orders"))
    chosen = [
        option["label"]
        for verb in ("pick-target", "pick-aim")
        for option in controls(screen, verb)[0]["options"]
        if option["default"]
    ]
    assert chosen == ["CA2 Tug", "2 hexes or less · fore"]
    assert "CP 1 of 3" in text(await table.press(rin, "fire-again", screen))
    await table.submit(rin, await table.press(rin, "points"), **{"japan.cp": "9"})
    await table.slash(rin, "ship edit", ship="Tanker", field="damage", value="+5")
    refused(
        await table.slash(rin, "order fire", ships="CA1", target="Tanker", range="50", arc="aft"), "The order stands"
    )
    state = await table.state()
    assert state.sides["japan"].cp == 9
    assert state.sides["allies"].command == 3
    assert state.turn == 2


@pytest.mark.parametrize("painted", [True])
async def test_the_plot_offers_legal_targets_and_takes_any_path(table):
    ships = [
        cruiser("Aoba", "japan", hex=[0, 10]),
        cruiser("Near", "allies", hex=[4, 10]),
        cruiser("Far", "allies", hex=[40, 10]),
    ]
    await table.start(warships(*ships))
    await table.press(table.gm, "begin")
    (target,) = controls(shown(await table.press(table.gm, "orders")), "fire-at")[0]["options"]
    assert target["label"] == "CA1 Near · 4 hexes · side · 1/1 can fire"
    assert target["description"] == "straddle 70% · 1.5 damage expected · 1 CP"
    await table.press(table.gm, "advance")
    screen = await table.press(table.gm, "orders")
    await table.submit(table.gm, await table.press(table.gm, "type-path", screen), path="1 S 2")
    await table.press(table.gm, "advance")
    assert (await table.ship("Aoba")).hex == (2, 8)
    with Image.open(io.BytesIO(await table.live.attachments[0].read())) as picture:
        assert picture.width == 900
        assert {(255, 138, 112), (108, 196, 255)} <= {color for _, color in picture.getcolors(10**6)}
