import io
import json
import zipfile

import pytest
from PIL import Image

from data.records import read_record, replay_all
from rules.dice.source import ListedDice
from tests.support.battles import cruiser, warships
from tests.support.table import controls, everything, open_table, refused, shown, text

EXAMPLE = ["9", "2 0 4 1", "1 2 2 3 4 6 6 9 10", "2 3 5 6 7 8", "9", "3"]


async def declare_the_example(table):
    await table.start("published-example")
    await table.slash(table.gm, "battle begin")
    await table.slash(table.gm, "order fire", ships="Chokai", target="CA1", range="5", arc="side")
    await table.slash(
        table.gm, "order fire", ships="CA2 CA3, Kinugasa、Furutaka", target="Chicago", range="short range", arc="side"
    )


async def two_sides(table, scenario="destroyer-action", japan=None):
    await table.start(scenario)
    await table.press(japan or table.rin, "take-side")
    await table.slash(table.jun, "order side", side="allies")
    await table.press(table.gm, "begin")


async def test_the_published_example_by_slash_commands(table):
    await declare_the_example(table)
    report = text(await table.slash(table.gm, "battle advance", dice=" ".join(EXAMPLE)))
    for words in (
        "Japan: 3 CP spent (4 → 1)",
        "Straddle on 7 = 7 short range + 1 slow target − 1 turned",
        "Fire at Chicago: 3 straddles, 6 hits, 10 damage",
        "Green: 9+2→1🔴R",
        "turret hit: 3 damage and a fire",
        "Damage 10/16 · medium damage · 🔥 fire Chicago",
        "Allies: command value falls to 3",
    ):
        assert words in report
    assert "House values" not in report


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


@pytest.mark.parametrize("language", ["en", "ja"])
async def test_savo_island_to_its_end_by_buttons(table):
    await two_sides(table, "savo-island")
    for phase in range(30):
        if (state := await table.state()).outcome:
            break
        if phase == 4:
            await table.restart()
        for number, user in enumerate((table.rin, table.jun)):
            if state.phase == "end":
                await user.click(table.live, custom_id=controls(table.live, "done")[number]["custom_id"])
                continue
            screen = shown(await user.click(table.live, custom_id=controls(table.live, "orders")[number]["custom_id"]))
            if targets := controls(screen, "fire-at"):
                screen = await table.choose(user, "fire-at", screen, targets[0]["options"][0]["label"])
            elif controls(screen, "helm"):
                screen = await table.press(user, "helm", screen)
            if not controls(shown(screen) if hasattr(screen, "followups") else screen, "ready"):
                screen = shown(
                    await user.click(table.live, custom_id=controls(table.live, "orders")[number]["custom_id"])
                )
            await table.press(user, "ready", screen)
        assert [file.filename for file in table.live.attachments] == ["plot.png"]
    record = read_record(await table.export(table.jun))
    assert state.turn == 8
    assert any(ship.damage for ship in state.ships)
    assert replay_all(record, ListedDice()).state == record.state == state


async def test_savo_island_to_its_end_by_autopilot(table):
    await table.start("savo-island")
    await table.slash(table.gm, "gm autopilot", who="both")
    assert "🏁" in text(await table.press(table.gm, "begin"))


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
    for _ in range(2):
        await table.press(table.gm, "advance")
    screen = await table.press(table.gm, "orders")
    await table.submit(table.gm, await table.press(table.gm, "type-path", screen), path="1 S 2")
    await table.press(table.gm, "advance")
    assert (await table.ship("Aoba")).hex == (2, 8)
    with Image.open(io.BytesIO(await table.live.attachments[0].read())) as picture:
        assert picture.width == 900
        assert {(255, 138, 112), (108, 196, 255)} <= {color for _, color in picture.getcolors(10**6)}


async def all_that_japan_reads(path, as_gm, allied_order):
    async with open_table(path) as table:
        japan = table.admin if as_gm else table.rin
        await two_sides(table, japan=japan)
        await table.slash(table.gm, "gm appoint", user=table.admin)
        await table.slash(japan, "order fire", ships="Fubuki", target="Fletcher")
        await table.slash(table.jun, "order fire", **allied_order)
        await table.slash(table.jun, "order ready")
        read = []
        for command, options in (
            ("battle status", {}),
            ("battle status", {"ship": "Fletcher"}),
            ("battle log", {}),
            ("gm panel", {}),
            ("order cancel", {"side": "allies"}),
            ("order fire", {"ships": "Fletcher", "target": "Fubuki"}),
            ("order points", {"side": "allies", "cp": 3}),
            ("battle advance", {"dice": "1"}),
            ("battle undo", {}),
        ):
            await table.slash(japan, command, **options)
        read += [
            await table.export(japan),
            await table.export(japan, format="report"),
            await japan.autocomplete(table.channel, "order fire", "ships", ""),
        ]
        (content,) = (await table.download(await table.slash(table.admin, "server export"))).values()
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            read.append(archive.read("battles/battle-1.json") if as_gm else None)
        return read + list(map(everything, table.channel.history(viewer=japan)))


@pytest.mark.parametrize("as_gm", [False, True])
async def test_the_other_sides_orders_make_no_difference(tmp_path, as_gm):
    big = await all_that_japan_reads(
        tmp_path / "big.db", as_gm, {"ships": "Squadron", "target": "Fubuki", "say": "Fire!"}
    )
    refused_order = await all_that_japan_reads(tmp_path / "none.db", as_gm, {"ships": "Nobody", "target": "Fubuki"})
    assert big == refused_order
    assert [step["do"] for step in json.loads(big[0])["steps"]].count("fire") == 1


async def test_a_gm_with_a_side_needs_the_other_to_undo_dice(table):
    await two_sides(table, japan=table.gm)
    refused(await table.slash(table.gm, "battle advance", dice="1"), "show you the other side's orders")
    await table.press(table.gm, "auto")
    assert (await table.state()).phase == "gunnery"
    await table.press(table.jun, "auto")
    refused(await table.slash(table.jun, "battle undo"), "/order cancel. For anything else, ask the GM")
    for _ in range(2):
        assert "asks to undo" in text(await table.slash(table.gm, "battle undo"))
    assert (await table.state()).phase == "end"
    await table.slash(table.jun, "battle undo")
    assert (await table.state()).phase == "gunnery"
    refused(await table.slash(table.jun, "battle undo"), "ask the GM")  # One request is good for one undo.


async def test_an_undo_cannot_wipe_the_other_sides_orders_unasked(table):
    await two_sides(table, warships())
    await table.slash(table.rin, "ship edit", ship="Aoba", field="speed", value="2")
    await table.slash(table.jun, "order fire", ships="Chicago", target="Aoba", range="5", arc="side")
    assert "asks to undo" in text(await table.slash(table.rin, "battle undo"))
    assert len((await table.state()).fires) == 1


async def test_changing_sides_voids_the_orders_and_lost_cp_voids_what_it_paid_for(table):
    await two_sides(table, warships(), japan=table.gm)
    order = {"ships": "Chicago", "target": "Aoba", "range": "5", "arc": "side"}
    await table.slash(table.jun, "order fire", **order)
    assert "afresh" in text(await table.slash(table.gm, "order side", side="none"))
    await table.slash(table.jun, "order fire", **order)
    await table.slash(table.jun, "order points", side="allies", cp=0)
    report = text(await table.press(table.gm, "advance"))
    assert "can no longer pay" in report
    assert "Nobody fires" in report


async def test_an_owners_tables_reach_new_battles_and_travel_in_the_record(table):
    await table.start("published-example")
    (tables,) = (await table.download(await table.slash(table.admin, "server tables"))).values()
    refused(
        await table.slash(table.admin, "server tables", file=("t.yaml", tables.replace(b"short: 7", b"short: seven"))),
        "line 10",
    )
    await table.slash(table.admin, "server tables", file=("t.yaml", tables.replace(b"medium: 5*", b"medium: 9")))
    assert (await table.state()).tables.straddle.medium == "5*"
    await table.slash(table.gm, "battle end")
    await table.start("published-example")
    await table.slash(table.admin, "server tables", reset=True)
    await table.press(table.gm, "begin")
    await table.slash(table.gm, "order fire", ships="Chokai", target="Chicago", range="9", arc="side")
    report = text(await table.slash(table.gm, "battle advance", dice="10"))
    assert "9 medium range" in report
    assert "House values" not in report
    assert read_record(await table.export()).start.tables.straddle.medium == "9"


@pytest.mark.parametrize(("cp", "lost"), [(4, 2), (1, 1)])
async def test_a_bridge_hit_says_what_it_cost(table, cp, lost):
    await declare_the_example(table)
    await table.slash(table.gm, "order points", side="allies", cp=cp)
    report = text(await table.slash(table.gm, "battle advance", dice=" ".join([*EXAMPLE[:-1], "2"])))
    assert f"Red: 2 → bridge hit: the side loses {lost} CP" in report
