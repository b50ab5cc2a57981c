"""Columns, land and torpedoes, as players meet them."""

import pytest

from tests.support.situations import enter, two_sides
from tests.support.solomon import armed, column, night, offered, open_orders
from tests.support.table import controls, refused, shown, text

FAR = armed("Chicago", "allies", [40, 10], torpedo=None)


async def test_launching_takes_three_taps(table):
    await two_sides(table, night(*column(2), armed("Chicago", "allies", [1, 11])))
    screen = await open_orders(table, table.rin, "japan")
    assert offered(screen, "beam") == ["✓ To port · 1 in the wedge", "To starboard · 0 in the wedge"]
    assert "CA1 Chicago · 3 hexes · 84%" in text(screen)
    before, table.taps = await screen.attachments[0].read(), 0
    screen = await table.choose(table.rin, "pick-ships", screen, "J1")
    screen = shown(await table.press(table.rin, "beam", screen, "starboard"))
    assert "Chosen: CA2 J1\nIn the wedge to starboard:\nNo enemy." in text(screen)
    assert await screen.attachments[0].read() != before
    screen = await table.press(table.rin, "bluff", screen)
    assert table.taps == 3
    screen = await table.press(table.rin, "launch", screen)
    assert "✓ CA2 → starboard: a bluff\n✓ CA1 → port: 4 torpedoes" in text(screen)
    await table.press(table.rin, "ready", screen)
    assert "Torpedoes away: J1, J0" in text(await table.slash(table.jun, "order ready"))
    assert "Japan, to starboard · J1\nJapan, to port · J0" in await table.details()
    assert "to port (4 each)" in text(await table.slash(table.rin, "battle log"))


async def test_by_slash_command_a_group_is_those_of_its_ships_that_can_launch(table):
    first, second = column(2)
    await two_sides(table, night(first, second | {"torpedo": None}, FAR))
    refused(await table.slash(table.rin, "order launch", ships="J1", beam="port"), "no torpedo tubes")
    refused(await table.slash(table.rin, "order launch", ships="Line", beam="port", count=5), "4 at most")
    refused(await table.slash(table.rin, "order launch", ships="Line", beam="port", count=2), "CA1 → port: 2 torpedoes")


async def test_a_column_is_steered_by_its_leader_and_warned_of_land_and_wedges(table):
    await two_sides(table, night(*column(3), armed("Chicago", "allies", [7, 10]), land=[[4, 7]]))
    await table.slash(table.jun, "order launch", ships="Chicago", beam="port")
    await table.press(table.gm, "advance")
    screen = await open_orders(table, table.rin, "japan")
    for words in ("⚠ Land will stop CA1, CA2, CA3.", "on target: CA1 80%", "Chosen: CA1 J0\nFollowing: CA2, CA3"):
        assert words in text(screen)
    assert "Speed 3, straight on · 0 CP ⚠ land ⚠ torpedoes 99%" in offered(screen, "steam")
    screen = shown(await table.press(table.rin, "helm", screen, "Port 60°"))
    assert "✓ CA1: 1 P 2 (followed by CA2, CA3)" in text(screen)
    assert "Land" not in text(screen)
    assert not controls(screen, "helm")
    screen = await table.choose(
        table.rin, "steam", await table.press(table.rin, "cancel-order", screen), "6 · Port 120°"
    )
    assert "CP 8 of 10\n✓ CA1: 1 P 1 P 4" in text(screen)


@pytest.mark.parametrize("language", ["ja"])
async def test_japanese_paths_turn_left_and_right(table):
    await two_sides(table, night(phase="movement"))
    assert "1 左 1 右 1" in text(await table.slash(table.rin, "order move", ships="Aoba", path="1p1 starboard 1"))
    await table.press(table.gm, "advance")
    assert "1 左 1 右 1" in await table.details()


async def test_phases_in_which_nobody_can_order_pass_inside_one_message(table):
    await two_sides(table, night(armed("Aoba", "japan", [4, 10], torpedo=None), FAR, phase="movement"))
    await table.slash(table.rin, "order ready")
    posted = len(table.public)
    assert "Turn 2 · movement" in text(await table.slash(table.jun, "order ready"))
    assert len(table.public) <= posted + 1


async def test_a_side_without_cp_is_neither_called_nor_offered_a_target(table):
    table.pings()
    await two_sides(table, night(phase="gunnery", sides={"japan": {"cp": 1}, "allies": {"cp": 0}}))
    assert table.pings().keys() == {table.rin.id}
    screen = await open_orders(table, table.jun, "allies")
    assert "nothing that it could order" in text(screen)
    assert not controls(screen, "fire-at")


async def test_a_turn_takes_each_friend_two_visits(table):
    await two_sides(table, night(phase="movement"))
    for verb in ("ready", "ready-for-turn"):
        for user, side in ((table.rin, "japan"), (table.jun, "allies")):
            screen = await open_orders(table, user, side)
            assert not controls(screen, "smoke")
            if controls(screen, "fire-at"):
                table.dice.next = [1, 10, 10, 10, 10]
                screen = await table.choose(user, "fire-at", screen, "CA1")
            await table.press(user, verb, screen)
    assert "Turn 2 · movement" in text(table.live)
    assert "Aoba ○→CA1" in await table.details()
    assert (await table.state()).lines_of_fire


async def test_with_real_dice_the_side_that_launched_rolls(table):
    await two_sides(table, night())
    await table.slash(table.gm, "battle settings", real_dice=True)
    await table.slash(table.rin, "order launch", ships="Aoba", beam="starboard", count=2)
    for user in (table.rin, table.jun) * 2:
        await table.slash(user, "order ready")
    assert "1D10 for whether the spread is on target" in text(table.live)
    await enter(table, table.rin, "1")
    assert "2D10 for hits, one for each torpedo" in text(table.live)
    assert "Torpedoes at Chicago: 1 hit, 7 damage" in text(await enter(table, table.rin, "2 0 3"))


async def test_the_handicap_is_on_the_board_and_in_the_verdict(table):
    await two_sides(table, night(turns=1))
    assert "Points against: 3" in text(await table.slash(table.gm, "order points", side="japan", handicap=3))
    assert "Points against: 3 (handicap 3)" in await table.details()
    verdict = text(await table.press(table.gm, "advance"))
    assert "The Allies win" in verdict
    assert "with handicap 3, 3" in verdict


async def test_a_gm_with_a_side_saves_both_sides_torpedoes(table):
    await table.start(night())
    await table.press(table.gm, "take-side")
    await table.slash(table.jun, "order side", side="allies")
    refused(await table.slash(table.gm, "hangar keep", ship="Chicago", kind="class"), "secret")
    await table.slash(table.gm, "battle save", name="Rematch")
    await table.slash(table.gm, "battle end")
    await table.start("Rematch")
    assert (await table.ship("Chicago")).torpedoes == 8


async def test_whoever_exports_or_resumes_one_sides_file_is_told_what_it_lacks(table):
    await two_sides(table, night())
    assert "lacks" not in text(await table.slash(table.gm, "battle export"))
    exported = await table.slash(table.rin, "battle export")
    assert "lacks the secret torpedo counts of: Allies" in text(exported)
    (file,) = (await table.download(exported)).items()
    await table.slash(table.gm, "battle end")
    refused(await table.slash(table.gm, "battle start", file=file), "lacks the secret torpedo counts of: Allies")


@pytest.mark.parametrize(
    ("language", "warning", "option"),
    [
        ("en", "on target: CA1 60%, CA2 60%", "Speed 3, straight on · 0 CP ⚠ torpedoes 84%"),
        ("ja", "（捕捉される確率）: CA1 60%、CA2 60%", "速度3で直進・0CP ⚠魚雷84%"),
    ],
)
async def test_an_order_shows_the_risk_to_all_that_it_moves(table, warning, option):
    await two_sides(table, night(*column(2), armed("Chicago", "allies", [7, 9])))
    await table.slash(table.jun, "order launch", ships="Chicago", beam="port")
    await table.press(table.gm, "advance")
    screen = await open_orders(table, table.rin, "japan")
    assert warning in text(screen)
    assert option in offered(screen, "steam")


@pytest.mark.parametrize(
    ("phase", "order", "options", "line"),
    [
        ("movement", "move", {"path": "1 P 2"}, "1 P 2"),
        ("gunnery", "fire", {"target": "Chicago"}, "Fire at Chicago"),
        ("end", "launch", {"beam": "port"}, "Torpedoes"),
    ],
)
async def test_undo_names_a_phase_by_what_was_done_and_not_by_its_cost(table, phase, order, options, line):
    await two_sides(table, night(phase=phase))
    await table.slash(table.rin, f"order {order}", ships="Aoba", **options)
    await table.press(table.gm, "advance")
    assert f"That was: {line}" in text(await table.slash(table.gm, "battle undo"))
