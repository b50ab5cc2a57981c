"""Special weapons, cues and briefings at the table, and where they cross with dice, plans, undo and secrets."""

import json

import pytest

from rules.star_heroes.ships import Modifiers
from tests.support.battles import HIT, kestrel, raider, starships
from tests.support.campaign import all_text, begin, edit, end, import_ships
from tests.support.situations import enter
from tests.support.table import everything, open_table, refused, text

FLAK = {"name": "Flak", "accuracy": 15, "damage": "1d", "area": True}


def crewed(table, *skills, **changes):
    crew = [{"name": "Rin", "player": table.rin.id, "skills": list(skills)}, {"name": "Jun", "player": table.jun.id}]
    return kestrel(crew=crew, **changes)


async def cues(table):
    return await table.press(table.gm, "cues", await table.slash(table.gm, "gm panel"))


async def prepare(table, kind, **values):
    return await table.submit(table.gm, await table.press(table.gm, "new-cue", await cues(table), kind), **values)


async def test_the_gm_makes_a_special_weapon_and_skill_by_panel_and_the_odds_say_so(table):
    gm = table.gm
    await table.start()
    ship = await table.choose(gm, "ship", await table.slash(gm, "gm panel"), "Kestrel")
    form = await table.press(gm, "special", ship)
    refused(await table.submit(gm, form, effect="glows"), "attack -2")
    form = await table.press(gm, "special", ship)
    ship = await table.submit(gm, form, weapon=["Missile"], pierce="2", area=["true"], reload="1", effect="armor -1")
    await table.submit(gm, await table.press(gm, "weapons", ship))
    missile = (await table.ship("Kestrel")).weapons[2]
    assert (missile.uses, missile.pierce, missile.area, missile.effect) == (2, 2, True, Modifiers(armor=-1))
    sheet = await table.slash(gm, "crew edit", crew="Rin")
    await table.submit(gm, await table.press(gm, "edit-skills", sheet), skills="Target Lock, Aim (free, attack +1)")
    await table.slash(gm, "gm detection", winner="heroes")
    panel = text(await table.press(gm, "act"))
    for words in ("attacks every enemy", "ignores 2 armor", "reloads for 1 round", "leaves −1 armor", "More: Aim"):
        assert words in panel
    await table.slash(gm, "attack", weapon="Missile")
    await table.press(gm, "pass")
    while (await table.state()).acting.name != "Kestrel":
        await table.press(gm, "pass")
    assert "Missile is reloading, and is ready in round 2" in text(await table.press(gm, "act"))


async def test_a_kept_skill_is_made_free_or_repairing_one_value_at_a_time(table):
    await table.slash(table.gm, "hangar skill", name="Patch", repair="2d", text="Sparks!")
    assert "takes no action · own ship · repairs 2d DP\nSparks!" in text(
        await table.slash(table.gm, "hangar skill", name="Patch", free=True, replace=True)
    )
    assert "repairs" not in text(await table.slash(table.gm, "hangar skill", name="Patch", repair="-", replace=True))


async def test_real_dice_of_an_area_attack_stay_with_the_ship_that_they_were_rolled_for(table):
    swift = kestrel(name="Swift", armor=0, crew=[{"name": "Mika", "player": table.mika.id}])
    await table.start(starships(crewed(table), swift, raider(initiative=50, weapons=[FLAK])))
    await table.slash(table.gm, "battle settings", real_dice=True)
    await begin(table)
    await table.slash(table.gm, "attack", weapon="Flak", dice="6 6")
    assert "Raider fires Flak at every enemy" in text(table.live)
    await enter(table, table.rin, "6 6")
    await edit(table, "Kestrel", "dp", "0")
    await table.restart()
    assert (await table.battle()).arrangements.rolls[0].owners == [table.mika.id]
    await enter(table, table.mika, "1 2")
    await enter(table, table.gm, "4")
    assert (await table.ship("Swift")).dp == 16


async def test_each_pilot_evades_an_area_attack(table):
    swift = kestrel(name="Swift", crew=[{"name": "Mika", "player": table.mika.id}])
    await table.start(starships(crewed(table), swift, raider(initiative=50, weapons=[FLAK], autopilot=True)))
    await table.slash(table.gm, "battle settings", evade=True)
    await begin(table)
    await table.press(table.rin, "evade")
    await table.press(table.mika, "evade")
    result = await table.details()
    assert "Flak at Kestrel" in result
    assert "Flak at Swift" in result


async def test_an_area_plan_outlives_any_target_and_a_repair_asks_for_its_dice(table):
    patch = {"name": "Patch", "repair": "2d", "free": True}
    await table.start(
        starships(crewed(table, patch, weapons=[FLAK], dp=5, max_dp=20), raider(initiative=50), raider("B"))
    )
    await begin(table)
    await table.press(table.jun, "fire", await table.press(table.jun, "act"))
    await edit(table, "B", "presence", "fled")
    assert "Jun fires Flak at Raider" in text(await table.press(table.gm, "pass"))
    await table.slash(table.gm, "battle settings", real_dice=True)
    await table.choose(table.rin, "more", await table.press(table.rin, "act"), "Patch")
    assert "DP 5 → 12" in text(await enter(table, table.rin, "3 4"))
    assert (await table.state()).acting.name == "Kestrel"


async def test_cues_are_prepared_saved_fired_undone_and_dropped(table):
    gm = table.gm
    await table.start(starships(kestrel(), raider(dp=30), raider("Reserve", visibility="held")))
    await prepare(table, "Reinforcements", number="2", classes=["Reserve", "Patrol"], count="2", text="Astern!")
    await prepare(table, "second form", when=["Raider"], number="20", form="【Core】\nDP 45 Armor 6")
    await prepare(table, "outcome", when=["Kestrel"], number="5", outcome=["heroes_withdrew"])
    refused(await prepare(table, "line", number="soon", text="Hm"), "number")
    listed = text(await prepare(table, "line", number="9", who="Raider", text="Still here?"))
    assert "When Raider has 20 DP or less\n　✏ Raider: DP 45, name Core, maximum DP 45, armor 6" in listed
    form = await table.press(gm, "story", await table.slash(gm, "gm panel"))
    assert "No encounter" in all_text(
        await table.submit(gm, form, briefing="Hold\nthe line.", reward="1,000", next="Two")
    )
    await table.slash(gm, "battle save", name="One")
    await end(table)
    assert "Hold\nthe line.\n💰 1,000 credits" in text(await table.start("One"))
    await begin(table)
    assert "Hold\nthe line." in text(await table.press(table.rin, "briefing"))
    await table.slash(gm, "attack", weapon="Beam", target="Raider", dice=" ".join(map(str, [*HIT, 6, 6])))
    assert (await table.ship("Core")).dp == 45
    await table.slash(gm, "battle undo")
    assert len((await table.state()).cues) == 4
    await table.choose(gm, "drop-cue", await cues(table), "Raider has")
    await table.press(gm, "pass")
    assert "Astern!" in text(await table.press(gm, "pass"))
    assert [ship.name for ship in (await table.state()).active("enemies")][1:] == [
        "Reserve",
        "Patrol Boat 1",
        "Patrol Boat 2",
    ]
    assert "Astern" not in text(await cues(table))


async def test_the_gm_is_told_of_a_step_that_was_skipped(table):
    cue = {"when": {"round": 1}, "do": [{"do": "edit", "ship": "Raider", "dp": 99}]}
    await table.start(starships(cues=[cue]))
    assert "maximum of 10 DP" in all_text(await begin(table))
    assert "could not be played: 1" in text(await table.slash(table.gm, "gm panel"))
    assert "skipped" not in text(table.live) + text(await table.slash(table.rin, "battle log"))


async def test_a_file_uses_what_is_bundled_and_kept_and_the_example_opens(table):
    await import_ships(table, "Party")
    await table.slash(table.gm, "hangar skill", name="Overload", damage=2)
    await table.slash(table.rin, "hangar character", name="Aya", intellect=33)
    crew = [{"use": "Aya"}, {"name": "Ken", "skills": [{"use": "Overload"}, {"use": "ジャミング", "uses": 9}]}]
    await table.start(starships({"use": "Party"}, {"use": "Space Fighter", "side": "enemies", "dp": 7, "crew": crew}))
    party, fighter = (await table.state()).ships
    assert (party.hangar, fighter.dp, fighter.maneuver, fighter.crew[0].intellect) == ("Party", 7, 20, 33)
    assert [(skill.name, skill.uses) for skill in fighter.crew[1].skills] == [("Overload", None), ("Jamming", 9)]
    await end(table)
    file = "a.json", json.dumps(starships({"use": "raidr", "side": "enemies"})).encode()
    refused(await table.slash(table.gm, "battle start", file=file), "ships[1].use")
    refused(await table.slash(table.rin, "hangar export", scenario="adventure-3"), "matches no")
    (example,) = (await table.download(await table.slash(table.gm, "hangar export", scenario="dead-beacon"))).items()
    await table.slash(table.gm, "battle start", file=example)
    assert len((await table.state()).cues) == 3


async def all_that_a_player_reads(path, language, unfired, **top):
    fired = {"when": {"ship": "Raider", "dp": 25}, "do": [{"do": "add", "ship": raider()}]}
    async with open_table(path, language) as table:
        read, rin = [], table.rin
        table.knows_everybody = False

        async def look():
            for command, options in (
                ("battle status", {}),
                ("battle status", {"ship": "Ghost"}),
                ("battle log", {}),
                ("battle forecast", {}),
                ("gm panel", {}),
                ("attack", {"weapon": "Beam", "target": "Gho"}),
                ("hangar show", {}),
            ):
                await table.slash(rin, command, **options)
            for command, option in (("attack", "target"), ("ship edit", "ship"), ("say", "as")):
                read.append(await rin.autocomplete(table.channel, command, option, ""))
            for kind in ("record", "report", "html"):
                exported = await table.slash(rin, "battle export", format=kind)
                read.append(await table.download(exported))
            read.extend(map(everything, table.channel.history(viewer=rin)))

        scenario = starships(crewed(table, dp=99), raider(dp=30), cues=[*unfired, fired], **top)
        await table.slash(
            rin if top.get("no_gm") else table.gm, "battle start", file=("a.json", json.dumps(scenario).encode())
        )
        await look()
        table.dice.next = [3, 3, 3, 3, *HIT, 6, 6]
        await table.press(rin if top.get("no_gm") else table.gm, "begin")
        await table.press(rin, "fire", await table.press(rin, "act"))
        assert len((await table.state()).ships) == 3
        await table.press(rin, "act")
        await look()
        await table.press(table.jun, "auto")
        await table.slash(rin if top.get("no_gm") else table.gm, "battle end")
        await look()
        return read


@pytest.mark.parametrize(("language", "top"), [("en", {}), ("ja", {"no_gm": True})])
async def test_an_unfired_cue_leaves_no_trace(tmp_path, language, top):
    unfired = [
        {"when": {"round": 3}, "do": [{"do": "add", "ship": raider("Ghost")}, {"do": "add", "ship": raider()}]},
        {"when": {"ship": "Raider", "dp": 0}, "do": [{"do": "edit", "ship": "Raider", "dp": 30}]},
        {"when": {"ship": "Kestrel", "dp": 1}, "do": [{"do": "declare", "outcome": "heroes_defeated"}]},
    ]
    with_them = await all_that_a_player_reads(tmp_path / "a.db", language, unfired, **top)
    assert with_them == await all_that_a_player_reads(tmp_path / "b.db", language, [], **top)
