import re

import pytest

from tests.support.battles import cruiser, kestrel, raider, starships, warships
from tests.support.situations import enter, fight, plan, raiders_turn, under_way
from tests.support.table import controls, shown, text


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("letter", ["_", "🚀"])
async def test_the_largest_starship_battle_fits(table, letter):
    def name(number):
        return f"{letter * 37}{number:03}"

    adds = dict.fromkeys(["attack", "evasion", "damage", "armor", "initiative"], -100)
    skills = [{"name": name(n), "uses": 99, "effect": adds} for n in range(8)]
    fittings = {
        "dp": 9999,
        "initiative": 999,
        "weapons": [
            {"name": name(n), "damage": "1d+1+1+1+1+1+1+1+1+1+1+1+1+900", "accuracy": 999, "uses": 99} for n in range(8)
        ],
        "crew": [
            {"name": name(n), "skills": skills, "intellect_check": "20d6+A+1+1+1+1+1+1+1+1+1+1+1+1"} for n in range(8)
        ],
        "effects": [{"name": name(n), "adds": adds, "until": 1} for n in range(8)],
    }
    ships = [raider(name(n), side="enemies" if n else "heroes", **fittings) for n in range(40)]
    await table.start(starships(*ships, name=letter * 200))
    await table.press(table.rin, "join")
    await table.slash(table.gm, "gm detection", winner="none")
    assert all(f"{number:03}" in text(table.live) for number in range(40))
    panel = shown(await table.press(table.gm, "act"))
    assert sum(len(select["options"]) for select in controls(panel, "aim")) == 39
    assert len(controls(panel, "fire")) == 8
    await table.choose(table.gm, "ship", await table.press(table.gm, "gm"), name(39))
    assert "/battle log" in text(await table.slash(table.gm, "gm autopilot", who="both"))
    for command, options in (
        ("battle log", {}),
        ("battle status", {"ship": name(1)}),
        ("gm declare", {"outcome": "heroes_withdrew"}),
    ):
        assert shown(await table.slash(table.gm, command, **options)).embeds


@pytest.mark.parametrize("language", ["en", "ja"])
async def test_the_largest_naval_battle_fits(table):
    marks = {
        "hull": 999,
        "damage": 300,
        "burning": True,
        "engines_hit": True,
        "director_hit": True,
        "firepower": "15-15-15",
    }
    ships = [
        cruiser(
            f"{'_' * 37}{n:03}",
            "japan" if n % 2 else "allies",
            id=f"ABC{n:03}",
            group="*" * 40,
            hex=[n % 5, n % 7],
            **marks,
        )
        for n in range(50)
    ]
    await table.start(warships(*ships))
    await table.press(table.gm, "begin")
    await table.press(table.gm, "gm")
    await table.press(table.gm, "orders")
    assert "ABC049" in text(await table.press(table.gm, "auto"))
    await table.press(table.gm, "advance")
    await table.slash(table.gm, "battle log")


async def test_a_restored_wreck_is_not_marked_as_having_acted(table):
    await fight(table, raider(), raider("Other"))
    for dp in ("0", "5"):
        await table.slash(table.gm, "ship edit", ship="Raider", field="dp", value=dp)
    (row,) = [line for line in table.live.embeds[-1].description.splitlines() if "Raider" in line]
    assert row.startswith("・")


async def test_a_mobs_row_counts_its_attacks_down(table):
    await raiders_turn(table, raider(dp=30, mob=True))
    assert "4 attacks" in text(table.live)
    await table.slash(table.gm, "attack", weapon="Laser", target="Kestrel")
    assert "3 attacks left" in text(table.live)


@pytest.mark.parametrize("language", ["en", "ja"])
async def test_the_first_strike_is_never_round_0(table):
    await under_way(table)
    told = text(await table.slash(table.gm, "ship effect", ship=(await table.state()).ships[0].name, name="Fog"))
    assert told.count("Fog") == 2
    assert not re.search("round 0|ラウンド ?0|第0|0 ?ラウンド", told)


@pytest.mark.parametrize("language", ["en", "ja"])
async def test_a_full_crew_with_plans_and_then_in_mid_roll_fits(table):
    names = [f"{'_' * 39}{number}" for number in range(8)]
    users = [table.member(f"{'_' * 30}{number}") for number in range(8)]
    crew = [{"name": name, "player": user.id} for name, user in zip(names, users, strict=True)]
    weapons = [{"name": name, "damage": "1d"} for name in names]
    enemies = [raider(f"{'*' * 38}{number:02}", initiative=0) for number in range(39)]
    enemies[0]["initiative"] = 99
    await table.start(starships(kestrel(name="*" * 40, crew=crew, weapons=weapons), *enemies))
    await table.slash(table.gm, "battle settings", real_dice=True, timer="1d")
    await table.slash(table.gm, "gm detection", winner="none")
    for name, user in zip(names, users, strict=True):
        await plan(table, user, "attack", weapon=name, target=enemies[1]["name"], say="*" * 200)
    assert controls(shown(await table.press(table.gm, "gm")), "drop-plans")
    await table.press(table.gm, "pass")
    assert len(controls(table.live, "roll")) == 8
    assert table.pings().keys() >= {user.id for user in users}
    for user, button in zip(users, controls(table.live, "roll"), strict=True):
        (prompt,) = await table.press_together((user, table.live, button["custom_id"]))
        await enter(table, user, "6 6", prompt)
    assert shown(await table.press(table.gm, "gm")).embeds
