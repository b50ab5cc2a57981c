import io
import zipfile

import pytest

from bot.ui.controls import tag
from data.records import read_record, replay_all
from rules.dice.source import ListedDice
from rules.solomon.readiness import awaited
from tests.support.battles import cruiser, warships
from tests.support.servers import propose
from tests.support.situations import enter, two_sides
from tests.support.solomon import armed, dark, offered, open_orders, open_tab, press_ready
from tests.support.table import controls, everything, open_table, refused, shown, text

AOBA = armed("Aoba", "japan", [0, 10])
HELENA = armed("Helena", "allies", [8, 10], radar=12)


async def all_that_japan_reads(path, as_gm, world):
    """Japan sees Blue, and never Helena, who has Japan on radar in only one world."""
    async with open_table(path) as table:
        japan = table.admin if as_gm else table.rin
        helena = HELENA | world["helena"]
        goal = {"name": "Reef", "hex": [12, 7], "radius": 2, "points": 3}
        allies = {"cp": world["cp"], "goals": [goal], "approaches": [[5, 10]]}
        ships = AOBA, armed("Blue", "allies", [5, 10]), helena
        await two_sides(table, dark(*ships, allies=allies, fog=True, phase="movement"), japan=japan)
        await table.slash(table.gm, "gm appoint", user=table.admin)
        await table.slash(table.gm, "gm appoint", user=table.gm, remove=True)
        read = []
        for command, options in world["orders"]:
            await table.slash(table.jun, f"order {command}", **options)
            await table.slash(table.jun, "order ready")
            screen = await open_orders(table, japan, "japan")
            read.append(await screen.attachments[0].read())
            read.append(await shown(await table.press(japan, "contacts")).attachments[0].read())
            read += [
                await japan.autocomplete(table.channel, "order fire", option, "") for option in ("ships", "target")
            ]
            for asked, typed in (
                ("order fire", {"ships": "Aoba", "target": "Helena"}),
                ("order illuminate", {"ship": "Aoba", "target": "Helena", "with": "star_shell"}),
                ("battle status", {"ship": "Helena"}),
                ("battle advance", {"dice": "1"}),
                ("battle forecast", {}),
                ("ship edit", {"ship": "Helena", "field": "speed", "value": "3"}),
                ("gm panel", {}),
            ):
                await table.slash(japan, asked, **typed)
            table.dice.next = [10] * 5
            await table.slash(japan, "auto")
            await table.slash(japan, "order ready")
            await table.press(japan, "details")
        state = await table.state()
        assert (state.turn, [contact.key for contact in state.sides["japan"].contacts]) == (2, [2])
        await table.restart()
        for asked in ("battle log", "battle undo", "battle status"):
            await table.slash(japan, asked)
        read += [
            await table.export(japan),
            await table.export(japan, format="html"),
            await table.download(await table.slash(japan, "battle export", format="report")),
        ]
        if as_gm:
            (content,) = (await table.download(await table.slash(japan, "server export"))).values()
            with zipfile.ZipFile(io.BytesIO(content)) as archive:
                read.append(archive.read("battles/battle-1.json"))
        history = table.channel.history(viewer=japan)
        pictures = [await file.read() for message in history for file in message.attachments if "png" in file.filename]
        return [*read, *pictures, *map(everything, history), table.pings().get(japan.id)], state


@pytest.mark.parametrize("as_gm", [False, True])
async def test_an_unseen_ship_and_its_orders_and_cp_make_no_difference(tmp_path, as_gm):
    near = {
        "helena": {"hex": [12, 10]},
        "cp": 6,
        "orders": [
            ("move", {"ships": "Helena", "path": "3 S", "say": "Now!"}),
            ("launch", {"ships": "Helena", "beam": "port"}),
        ],
    }
    far = {
        "helena": {"hex": [40, 2], "heading": "SW", "speed": 5, "torpedoes": 0},
        "cp": 0,
        "orders": [("move", {"ships": "Nobody", "path": "1"}), ("launch", {"ships": "Nobody", "beam": "port"})],
    }
    one, truth = await all_that_japan_reads(tmp_path / "near.db", as_gm, near)
    other, _ = await all_that_japan_reads(tmp_path / "far.db", as_gm, far)
    assert truth.sides["allies"].scored
    assert any(spread.ship == "Helena" for spread in truth.spreads)
    assert one == other


async def give_orders(table, user, screen):
    """One of each kind that is offered."""
    for duty, verb in (("light", "light"), ("main", "fire-at"), ("launch", "launch")):
        if any(button["custom_id"].endswith(duty) for button in controls(screen, "duty")):
            screen = await open_tab(user, screen, duty)
        for control in controls(screen, verb)[:1]:
            if "options" in control:
                screen = shown(await table.choose(user, verb, screen, control["options"][0]["value"]))
            else:
                screen = shown(await table.press(user, verb, screen))
    return screen


@pytest.mark.parametrize("language", ["en", "ja"])
async def test_two_players_finish_vella_gulf_by_buttons_in_two_visits_a_turn(table):
    table.dice.next = [1, 1]
    await two_sides(table, "vella-gulf")
    players = {"japan": table.rin, "allies": table.jun}
    visits = []
    while not (state := await table.state()).outcome:
        side = awaited(state)[0]
        visits.append((side, state.turn, state.phase))
        if len(visits) == 7:
            await table.restart()
        screen = await open_orders(table, players[side], side)
        assert not table.live.attachments
        if state.turn == 1:
            await table.press(players[side], "hold", screen)
        else:
            await press_ready(table, players[side], await give_orders(table, players[side], screen))
    assert len(visits) == len(set(visits)) < 4 * state.turn
    assert "end" not in {phase for _, _, phase in visits}
    record = read_record(await table.export(table.jun))
    assert {"illuminate", "fire", "launch"} <= {step["do"] for step in record.steps}
    assert replay_all(record, ListedDice()).state == record.state == state
    await table.slash(table.gm, "battle end")
    assert [file.filename for file in table.public[-1].attachments] == ["tracks.png"]


async def test_one_press_lists_the_contacts_and_the_channel_has_no_hexes(table):
    await two_sides(table, dark(AOBA, HELENA, fog=True))
    assert "On radar:\n- #1 (medium) 8 hexes west (0, 10)" in text(await table.press(table.jun, "contacts"))
    assert "No contact" in text(await table.press(table.rin, "contacts"))
    refused(await table.press(table.mika, "contacts"), "side")
    assert "#1" not in text(umpire := await table.press(table.gm, "contacts"))
    assert "Aoba" in text(umpire)
    screen = await open_orders(table, table.jun, "allies")
    assert offered(screen, "fire-at") == ["#1 · 8 hexes · side · 1/1 can fire"]
    await table.slash(table.jun, "order illuminate", ship="Helena", target="1", **{"with": "star_shell"})
    await table.choose(table.jun, "fire-at", await open_orders(table, table.jun, "allies"), "#1")
    await table.slash(table.jun, "order ready")
    table.dice.next = [7, 10]
    report = text(await table.slash(table.rin, "order ready")) + await table.details()
    assert "Helena's star shell fails to light Aoba" in report
    assert "hexes" not in report
    assert "By flashes: Helena · 8 hexes east" in text(await open_orders(table, table.rin, "japan"))


async def test_a_side_is_told_on_its_next_screen_that_its_launch_has_lapsed(table):
    await two_sides(table, dark(AOBA | {"damage": 11}, HELENA | {"hex": [3, 10]}, sighting=False))
    screen = await open_tab(table.rin, await open_orders(table, table.rin, "japan"), "launch")
    await press_ready(table, table.rin, shown(await table.press(table.rin, "launch", screen)))
    screen = shown(await table.choose(table.jun, "fire-at", await open_orders(table, table.jun, "allies"), "Aoba"))
    table.dice.next = [1, 2, 10, 10, 2]
    assert "has lapsed" not in text(await press_ready(table, table.jun, screen))
    assert "has lapsed: Aoba" in text(await open_orders(table, table.rin, "japan"))


async def test_with_real_dice_a_side_rolls_its_star_shell_and_the_bot_its_secret_approach(table):
    await table.start(dark(AOBA, HELENA, fog=True, japan={"approaches": [[0, 10], [1, 10]]}))
    await table.slash(table.gm, "battle settings", real_dice=True)
    await table.slash(table.jun, "order side", side="allies")
    await table.slash(table.rin, "order side", side="japan")
    refused(await table.slash(table.gm, "battle begin", dice="2"), "dice")
    assert "approach" not in text(await table.press(table.gm, "begin"))
    await table.slash(table.jun, "order illuminate", ship="Helena", target="#1", **{"with": "star_shell"})
    for player in (table.jun, table.rin):
        await table.slash(player, "order ready")
    assert "lights up Aoba" in text(await enter(table, table.jun, "6"))


async def test_alone_against_the_bot_the_channel_shows_the_players_own_map(table):
    await table.start("tassafaronga")
    await table.press(table.gm, "take-side", label="Allies")
    await table.press(table.gm, "autopilot-side")
    await table.press(table.gm, "begin")
    assert "radar contact" in text(await table.press(table.gm, "hold", await open_orders(table, table.gm, "allies")))
    assert [file.filename for file in table.live.attachments] == ["plot.png"]
    assert [button["label"] for button in controls(table.live, "orders")] == ["Orders: Allies"]
    refused(await table.slash(table.gm, "battle forecast"), "both sides' positions")
    export = await table.export()
    asked = await table.slash(table.gm, "battle end")
    assert "fog stays" in text(asked)
    await table.press(table.gm, "end-now", asked)
    refused(await table.slash(table.gm, "battle start", file=("battle.json", export)), "both sides' positions")


async def test_a_servers_export_keeps_one_sides_view_without_reopening_it(table):
    await two_sides(table, dark(AOBA, HELENA, fog=True), japan=table.admin)
    (content,) = (await table.download(await table.slash(table.admin, "server export"))).values()
    await table.press(table.admin, "erase", await table.slash(table.admin, "server erase"))
    await table.press(table.admin, "import", await propose(table, content))
    assert (await table.battle()).ended


async def test_a_gm_makes_a_night_action_in_the_lobby(table):
    gm = table.gm
    await table.start("empty-plot")
    panel = await table.press(gm, "prepare")

    async def fill_in(verb, label="", **values):
        return await table.submit(gm, await table.press(gm, verb, panel, label), **values)

    panel = await fill_in("set-up", "Coast", coast=["kula-gulf"])
    panel = await fill_in("add", classes=[tag("fubuki")], count="3", hex="33, 14 south")
    panel = await fill_in("add", classes=[tag("st-louis"), tag("fletcher")], hex="４５、１８ sw")
    refused(await fill_in("set-up", "Approaches", japan="33, 14; 20, 20"), "on land, at 20, 20")
    panel = await fill_in("set-up", "Approaches", japan="(33, 14) (30,10)")
    panel = await fill_in("set-up", "Goal", side=["japan"], name="Vila", hex="32 33")
    panel = await fill_in("set-up", "Night", **{"allies.eyes": "2", "japan.handicap": "4"})
    assert [file.filename for file in shown(panel).attachments] == ["plot.png"]
    assert "Vila: 3 points for each ship" in text(table.live)
    state = await table.state()
    assert [ship.hex for ship in state.ships] == [(33, 14), (33, 13), (33, 12), (45, 18), (46, 18)]
    assert (state.sides["japan"].approaches, state.sides["allies"].eyes) == ([(33, 14), (30, 10)], 2)
    await table.slash(gm, "battle save", name="Mine")
    await table.slash(gm, "battle end")
    await table.start("Mine")
    assert (await table.state()).sides == state.sides
    await table.slash(gm, "gm autopilot", who="both")
    assert "🏁" in text(await table.press(gm, "begin"))


async def test_fog_can_be_switched_on_for_an_open_scenario(table):
    await table.start("vella-lavella")
    await table.submit(table.gm, await table.slash(table.gm, "gm rulings"), night=["fog"])
    await table.slash(table.gm, "gm autopilot", who="both")
    assert "🏁" in text(await table.press(table.gm, "begin"))
    assert (await table.state()).sides["allies"].contacts


async def test_an_own_board_offers_the_sighting_modifiers_and_the_secondary_battery(table):
    kongo = cruiser("Kirishima", "japan", size="large", secondary="15cm 2-7-2")
    await two_sides(table, warships(kongo, cruiser("Chicago", "allies")))
    screen = await open_orders(table, table.rin, "japan")
    screen = await table.choose(table.rin, "pick-conditions", screen, "secondary", "radar")
    screen = await table.press(table.rin, "give-fire", screen)
    assert "By radar, Secondary battery" in text(screen)
    await table.press(table.rin, "ready", await table.press(table.rin, "give-fire", screen))
    report = text(await table.slash(table.jun, "order ready"))
    assert "1 by radar" in report
    assert "Kirishima (secondary)" in report


async def test_the_torpedo_screen_faces_the_enemy_and_stays_open_for_the_next_group(table):
    van, rear = (armed(name, "japan", [8, row], group=name) for name, row in (("Van", 10), ("Rear", 12)))
    for place, beam in (([7, 5], "✓ To port · 0"), ([5, 11], "✓ To port · 1")):
        await two_sides(table, dark(van, rear, armed("Helena", "allies", place), fog=True))
        screen = await open_tab(table.rin, await open_orders(table, table.rin, "japan"), "launch")
        assert beam in everything(screen)
        launched = await table.press(table.rin, "launch", screen)
        assert bool(controls(shown(launched), "launch")) == beam.endswith("1")
        await table.slash(table.gm, "battle end")
