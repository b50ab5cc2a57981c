"""Against a rival who looks for loopholes, and who may be the GM."""

import io
import zipfile

import pytest

from tests.support.battles import cruiser, warships
from tests.support.situations import enter, forget, two_sides
from tests.support.solomon import armed, night, open_orders
from tests.support.table import controls, everything, refused, text

SECRET = night(armed("Aoba", "japan", [4, 10], torpedoes=37), armed("Chicago", "allies", [9, 10], torpedoes=29))
AT_FIVE = {"range": "5", "arc": "side"}


async def sheets(table, user):
    return "".join([text(await table.slash(user, "battle status", ship=ship)) for ship in ("Aoba", "Chicago")])


async def against_the_gm(table, scenario=SECRET):
    await table.start(scenario)
    await table.slash(table.gm, "order side", side="japan")
    await table.slash(table.rin, "order side", side="allies")
    await table.press(table.gm, "begin")


async def both_ready(table, japan):
    await table.slash(table.gm, "battle settings", real_dice=True)
    allies = table.rin if japan is table.gm else table.jun
    await table.slash(japan, "order fire", ships="Aoba", target="Chicago", **AT_FIVE)
    await table.slash(allies, "order fire", ships="Chicago", target="Aoba", **AT_FIVE)
    for user in (japan, allies):
        await table.slash(user, "order ready")
    assert (await table.battle()).arrangements.rolls


async def test_leaving_a_side_opens_no_way_to_the_other(table):
    await table.start(SECRET)
    await table.press(table.rin, "take-side")
    assert "37" not in await sheets(table, table.rin), "In the lobby, one can still change sides."
    await table.press(table.gm, "begin")
    assert "37" in await sheets(table, table.rin)
    await table.slash(table.rin, "order side", side="none")
    await table.restart()
    refused(await table.slash(table.rin, "order side", side="allies"), "ask the GM")
    assert "29" not in everything(await open_orders(table, table.rin, "allies")) + await sheets(table, table.rin)
    refused(await table.slash(table.rin, "battle undo"), "only your own")
    await table.slash(table.rin, "order side", side="japan")
    assert (await table.state()).sides["japan"].players == [table.rin.id]


async def test_a_latecomer_cannot_look_at_one_side_undo_that_and_take_the_other(table):
    await table.start(SECRET)
    await table.press(table.gm, "begin")
    await table.slash(table.rin, "order side", side="allies")
    refused(await table.slash(table.rin, "battle undo"), "only your own")


async def test_a_gm_cannot_shed_their_rival_or_their_own_side(table):
    await against_the_gm(table)
    for options in ({"side": "none", "user": table.rin}, {"side": "japan", "user": table.rin}, {"side": "allies"}):
        refused(await table.slash(table.gm, "order side", **options), "You play against that side")
    await table.slash(table.gm, "order side", side="none")
    assert "29" not in await sheets(table, table.gm)
    assert b'"torpedoes": 29' not in await table.export()
    refused(await table.slash(table.gm, "order side", side="allies"), "You play against that side")


async def test_a_gm_cannot_declare_an_end_to_look_and_then_go_on(table):
    await against_the_gm(table)
    await table.slash(table.gm, "gm declare", outcome="draw")
    refused(await table.slash(table.gm, "gm declare", outcome="No outcome"), "consent")
    assert "asks to undo" in text(await table.slash(table.gm, "battle undo"))
    assert (await table.state()).outcome


async def test_leaving_and_coming_back_calls_off_no_phase(table):
    await two_sides(table, warships())
    await both_ready(table, table.rin)
    before = await table.battle()
    await table.slash(table.rin, "order side", side="none")
    await table.slash(table.rin, "order side", side="japan")
    after = await table.battle()
    assert after.state.fires == before.state.fires
    assert [roll.number for roll in after.arrangements.rolls] == [roll.number for roll in before.arrangements.rolls]


@pytest.mark.parametrize("way", ["undo", "cancel", "advance", "enter", "edit"])
async def test_a_gm_can_neither_cancel_nor_enter_a_rivals_die(table, way):
    await against_the_gm(table, warships())
    await both_ready(table, table.gm)
    await enter(table, table.gm, "10")
    if way == "enter":
        refused(await table.press(table.gm, "enter-dice"), "cannot enter their dice")
    await enter(table, table.rin, "1")
    (before,) = (await table.battle()).arrangements.rolls
    if way == "undo":
        assert "asks to call off" in text(await table.slash(table.gm, "battle undo"))
    elif way == "cancel":
        assert "asks to call off" in text(await table.press(table.gm, "cancel-roll"))
    elif way == "advance":
        refused(await table.slash(table.gm, "battle advance", dice="10 10"), "A roll is under way")
    elif way == "edit":
        refused(await table.slash(table.gm, "ship remove", ship="Aoba"), "A roll is under way")
    (after,) = (await table.battle()).arrangements.rolls
    assert [stage.faces for stage in after.stages] == [stage.faces for stage in before.stages] == [[10], [1]]


@pytest.mark.parametrize("way", ["by the GM", "by both sides"])
async def test_a_wrong_order_is_corrected_after_both_are_ready(table, way):
    await two_sides(table, warships(cruiser("Aoba", "japan"), cruiser("Chicago", "allies"), gunnery_only=True))
    await table.slash(table.rin, "order fire", ships="Aoba", target="Chicago", **AT_FIVE)
    await table.slash(table.gm, "battle advance", dice="10")
    await both_ready(table, table.rin)
    if way == "by the GM":
        told = await table.press(table.gm, "cancel-roll", label="Change the orders")
    else:
        await table.press(table.rin, "cancel-roll")
        assert (await table.state()).all_ready
        told = await table.slash(table.jun, "battle undo")
    assert "both sides can change them" in text(told)
    await table.restart()
    battle = await table.battle()
    assert (battle.state.turn, len(battle.state.fires), battle.arrangements.rolls) == (2, 2, [])
    await table.slash(table.rin, "order cancel")
    await table.slash(table.rin, "order fire", ships="Aoba", target="Chicago", range="2", arc="side")
    for user in (table.rin, table.jun):
        await table.slash(user, "order ready")
    await enter(table, table.jun, "10")
    await enter(table, table.rin, "10")
    assert (await table.ship("Aoba")).last_aim.range == 2


async def test_somebody_who_is_alone_gives_the_other_side_to_the_autopilot(table):
    await table.start(night())
    assert not controls(table.live, "autopilot-side")
    await table.press(table.rin, "take-side")
    offer = table.mika, table.live, controls(table.live, "autopilot-side")[0]["custom_id"]
    refused(*await table.press_together(offer), "")
    assert not (await table.state()).sides["allies"].autopilot
    await table.press(table.rin, "autopilot-side", label="Let the bot play Allies")
    assert (await table.state()).sides["allies"].autopilot


@pytest.mark.parametrize("way", ["leaves", "is forgotten"])
async def test_a_friend_who_goes_leaves_their_secrets_to_no_rival(table, way):
    await against_the_gm(table)
    await (table.slash(table.rin, "order side", side="none") if way == "leaves" else forget(table, table.rin))
    refused(await table.slash(table.gm, "order side", side="allies"), "You play against that side")
    await table.press(table.gm, "autopilot-side")
    await table.slash(table.gm, "gm autopilot", who="allies", on=False)
    assert "29" not in await sheets(table, table.gm)


async def test_an_admin_who_is_forgotten_comes_back_to_their_own_side_and_the_umpire_still_sees_both(table):
    await two_sides(table, SECRET, japan=table.admin)
    await forget(table, table.admin)
    exported = await table.slash(table.admin, "server export")
    refused(exported, "since you have a side in them: 1")
    with zipfile.ZipFile(io.BytesIO((await table.download(exported))["cannonade.zip"])) as archive:
        assert b'"torpedoes": 29' not in archive.read("battles/battle-1.json")
    await table.slash(table.admin, "gm appoint")
    assert "29" not in await sheets(table, table.admin)
    assert "37" in await sheets(table, table.admin)
    assert "29" in await sheets(table, table.gm)
