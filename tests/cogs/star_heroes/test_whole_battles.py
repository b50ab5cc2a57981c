"""Whole evenings of Star Heroes, and how many interactions they take."""

import json

import pytest

from data.records import read_record, replay_all
from rules.dice.source import ListedDice
from tests.support.table import controls, refused, shown, text


async def _take_a_turn(table, user):
    panel = await table.press(user, "act")
    if not controls(shown(panel), "fire"):
        return await table.choose(user, "more", panel, "pass")
    return await table.press(user, "fire", panel)


@pytest.mark.parametrize(
    ("language", "rounds", "over"), [("en", "Round 2", "The battle is over"), ("ja", "第2ラウンド", "戦闘終了")]
)
async def test_to_the_end_by_buttons_with_a_restart(table, rounds, over):
    await table.start()
    players = {user.id: user for user in (table.rin, table.jun, table.mika)}
    for user, member in zip(players.values(), (await table.state()).ships[0].crew, strict=True):
        await table.choose(user, "seat", await table.press(user, "join"), member.name)
    await table.press(table.gm, "begin")
    for action in range(200):
        battle = await table.battle()
        if (waiting := battle.rules.awaiting(battle.state)) is None:
            break
        if action == 4:
            await table.restart(away=86_400)
            assert await table.state() == battle.state
        result = await (
            table.press(table.gm, "auto") if waiting.gm else _take_a_turn(table, players[waiting.players[0]])
        )
        assert not shown(result).ephemeral, text(result)
    assert action > 4
    assert [bool(message.components) for message in table.public].count(True) == 1
    assert sum(text(message).count(f"⏱ {rounds}") for message in table.public) == 1
    assert "🏁" in text(table.live)
    assert over in text(await table.press(table.gm, "end-now", await table.press(table.gm, "end")))
    record = read_record(await table.export(table.rin))
    assert replay_all(record, ListedDice()).state == record.state == battle.state


async def test_a_first_shot_takes_four_interactions(table):
    await table.start()
    await table.press(table.gm, "begin")
    shot = await table.press(table.gm, "fire", await table.press(table.gm, "act"))
    assert "fires" in text(shot)
    assert table.taps == 4


async def test_a_turn_takes_three_taps_and_one_to_repeat(table):
    await table.start()
    await table.slash(table.rin, "crew join", character="rin")
    await table.slash(table.gm, "gm detection", winner="heroes")
    table.taps, table.dice.next = 0, [4, 4, 2, 3, 1, 1]
    panel = await table.choose(table.rin, "aim", await table.press(table.rin, "act"), "Raider 2")
    assert "**95.3%** to hit" in shown(panel).embeds[0].description
    shot = text(await table.press(table.rin, "fire", panel, "Beam"))
    assert table.taps == 3
    assert shot.partition("\n")[2].startswith(
        "Rin fires Beam Main Gun at Raider 2: HIT\n"
        "Attack 32 = 2d6 [4, 4] + 5 intellect + 15 accuracy + 4 detection\n"
        "Evasion 22 = 2d6 [2, 3] + 4 dexterity + 13 maneuver\n"
        "Damage 2 = 4 (2d+2 [1, 1]) − 2 armor\nDP 20 → 18\n"
    )
    assert not [message for message in table.channel.history(viewer=table.rin) if controls(message, "fire")]
    await table.press(table.gm, "pass")
    assert "Rin fires Beam Main Gun at Raider 2" in text(await table.press(table.rin, "repeat"))


async def test_an_encounter_of_three_classes_takes_six_interactions_with_the_heroes_ship(table):
    await table.slash(table.gm, "battle start")
    refused(await table.press(table.rin, "join"), "no ship to board")
    table.taps = 1
    panel = await table.press(table.gm, "prepare")
    panel = await table.submit(
        table.gm, await table.press(table.gm, "add", panel), classes=["Raider", "Frigate", "Patrol"], count="2"
    )
    await table.submit(table.gm, await table.press(table.gm, "add", panel), classes=["Standard"], side=["heroes"])
    names = [ship.name for ship in (await table.state()).ships]
    assert table.taps == 6
    assert names == [
        "Raider 1",
        "Raider 2",
        "Patrol Boat 1",
        "Patrol Boat 2",
        "Frigate 1",
        "Frigate 2",
        "Standard Cruiser",
    ]
    assert len(table.public) == 1
    assert "Frigate 2" in text(table.live)
    assert "30/30" not in text(table.live)


async def test_the_gm_alone_by_slash_commands(table):
    await table.start()
    await table.slash(table.gm, "battle begin")
    for _ in range(100):
        if (await table.slash(table.gm, "auto")).ephemeral:
            break
    outcome = (await table.state()).outcome
    assert outcome in {"heroes_defeated", "enemies_defeated"}
    await table.slash(table.gm, "battle undo")
    assert json.loads(await table.export())["state"].get("outcome") is None
