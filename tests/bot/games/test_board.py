import pytest

from tests.support.battles import cruiser, raider, starships, warships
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
