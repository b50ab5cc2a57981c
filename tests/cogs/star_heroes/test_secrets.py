"""Nothing that a player can read depends on what is hidden from them."""

import json

import pytest

from data.records import read_record, replay_all
from rules.dice.source import ListedDice
from tests.support.battles import HIT, kestrel, raider, starships
from tests.support.campaign import show
from tests.support.table import controls, everything, open_table, refused, shown, text

SKILLS = ["front_break", {"name": "Jamming", "target": "enemy", "effect": {"attack": -1}}]


async def ambush(table, **numbers):
    crew = [{"name": "Rin", "player": table.rin.id, "skills": SKILLS}, {"name": "Jun", "player": table.jun.id}]
    shadow = raider("Shadow", visibility="hidden", crew=[{"name": "Captain Nemo"}], **numbers)
    await table.start(starships(kestrel(crew=crew, dp=99), shadow, raider("Reserve", visibility="held")))


async def all_that_players_read(path, language, **numbers):
    async with open_table(path, language) as table:
        read, rin = [], table.rin

        async def look():
            for command, options in (
                ("battle status", {}),
                ("battle status", {"ship": "Shadow"}),
                ("battle status", {"ship": "Reserv"}),
                ("battle log", {}),
                ("battle export", {}),
                ("battle forecast", {}),
                ("odds", {"weapon": "Beam", "target": "Shadow"}),
                ("odds", {"weapon": "Laser", "target": "Kestrel", "ship": "Shadow"}),
                ("attack", {"weapon": "Beam", "target": "Res"}),
                ("act break-through", {}),
                ("crew pilot", {"crew": "Captain"}),
                ("ship edit", {"ship": "Shadow", "field": "dp", "value": "+9990"}),
                ("hangar show", {}),
            ):
                await table.slash(rin, command, **options)
            for command, option in (
                ("odds", "weapon"),
                ("odds", "crew"),
                ("attack", "target"),
                ("ship edit", "ship"),
                ("crew give", "crew"),
            ):
                read.append(
                    json.dumps(
                        await rin.autocomplete(
                            table.channel, command, option, "", **({"ship": "Shadow"} if command == "odds" else {})
                        )
                    )
                )
            read.extend([(await table.export(rin, format=kind)).decode() for kind in ("report", "html")])
            if controls(table.live, "details"):
                await table.press(rin, "details")
            read.extend(map(everything, table.channel.history(viewer=rin)))

        await ambush(table, **numbers)
        await table.slash(table.gm, "hangar keep", ship="Shadow")
        await look()
        table.dice.next = [1, 2, 6, 6]
        await table.press(table.gm, "begin")
        await table.slash(table.gm, "ship edit", ship="Shadow", field="armor", value="+1")
        await table.slash(table.gm, "battle undo")
        while (await table.state()).acting.name != "Kestrel":
            await table.press(table.gm, "auto")
        await table.press(rin, "act")
        await look()
        await table.press(table.gm, "pass")
        await table.press(table.gm, "auto")
        await table.slash(table.gm, "battle end")
        await look()
        return read


@pytest.mark.parametrize("language", ["en", "ja"])
async def test_a_hidden_ships_numbers_make_no_difference(tmp_path, language):
    weak = await all_that_players_read(tmp_path / "weak.db", language, dp=3, maneuver=1, armor=0)
    strong = await all_that_players_read(tmp_path / "strong.db", language, dp=777, maneuver=55, armor=44)
    assert weak == strong
    assert not [word for word in ("Reserve", "Nemo") if word in "".join(weak)]
    assert "Laser" in "".join(weak)


async def test_players_see_outcomes_raw_damage_and_a_condition_even_through_undo(table):
    await ambush(table, dp=777, armor=11, maneuver=13)
    await table.slash(table.gm, "gm detection", winner="heroes")
    assert "Laser" not in text(await table.slash(table.rin, "battle status", ship="Shadow"))
    table.dice.next = [*HIT, 6, 6]
    shot = text(await table.slash(table.rin, "attack", weapon="Beam", target="Shadow"))
    assert "Raw damage 14" in shot
    assert "Shadow looks damaged" in shot
    await table.slash(table.gm, "battle undo")
    log = await table.slash(table.rin, "battle log")
    assert not [word for word in ("777", "774", "11 armor", "13 maneuver", "Evasion") if word in shot + text(log)]
    assert "DP 777 → 774" in text(await table.slash(table.gm, "battle log"))
    assert "777/777" in text(await table.press(table.gm, "gm"))


async def test_reinforcements_arrive_in_silence_and_are_announced_when_revealed(table):
    await ambush(table)
    await table.press(table.gm, "begin")
    before = list(map(everything, table.public))
    assert (await table.slash(table.gm, "ship add", **{"class": "frigate", "visibility": "held"})).ephemeral
    await table.slash(table.gm, "ship effect", ship="Frigate", name="Cloak", evasion=2)
    assert (await table.slash(table.gm, "battle undo")).ephemeral
    assert list(map(everything, table.public)) == before
    assert "Joining the enemies: Frigate" in text(
        await table.slash(table.gm, "ship edit", ship="Frigate", field="visibility", value="open")
    )
    assert "Shadow is wrecked" in text(await table.slash(table.gm, "ship edit", ship="Shadow", field="dp", value="0"))


async def test_the_record_stays_the_gms_after_a_hidden_ship_is_removed(table):
    await ambush(table)
    await table.slash(table.gm, "ship edit", ship="Reserve", field="visibility", value="open")
    await table.press(table.gm, "begin")
    await table.slash(table.gm, "ship remove", ship="Shadow")
    refused(await table.slash(table.rin, "battle export"), "the GM's")
    refused(
        await table.slash(table.gm, "ship edit", ship="Kestrel", field="visibility", value="hidden"), "players aboard"
    )
    assert shown(await table.slash(table.gm, "battle export")).ephemeral


async def test_a_skill_that_only_a_hidden_enemy_has_is_in_no_players_hangar(table):
    await table.slash(table.gm, "hangar skill", name="Doom Ray", damage=9)
    await ambush(table)
    await table.slash(table.gm, "crew edit", ship="Shadow", crew="Captain Nemo", skills="Doom Ray")
    await table.slash(table.gm, "gm detection", winner="heroes")

    async def readable():
        rin = table.rin
        read = [await show(table, user=rin), await show(table, "Doom", rin)]
        read.append(text(await table.slash(rin, "hangar character", name="Aya", skills="Doom Beam")))
        read.append(text(await table.slash(rin, "crew edit", skills="Doom Beam")))
        for command, option in (("hangar show", "name"), ("hangar character", "skills"), ("crew edit", "skills")):
            read.append(str(await rin.autocomplete(table.channel, command, option, "")))
        return "Doom Ray" in "".join(read)

    assert not await readable()
    assert "Doom Ray" in await show(table)
    await table.slash(table.gm, "ship edit", ship="Shadow", field="visibility", value="open")
    assert await readable()


async def a_players_export(path, *waiting):
    async with open_table(path) as table:
        await table.start(starships(*waiting[:1], kestrel(crew=[{"name": "Rin", "player": table.rin.id}]), raider()))
        read = [text(await table.slash(table.rin, "battle export"))]
        await table.slash(table.gm, "gm detection", winner="heroes")
        if waiting:
            await table.slash(table.gm, "ship add", **{"class": "frigate", "visibility": "held"})
            await table.slash(table.gm, "ship edit", ship="Frigate", field="armor", value="+1")
        table.dice.next = [*HIT, 1, 1]
        await table.slash(table.rin, "attack", weapon="Beam", target="Raider")
        return [
            *read,
            await table.export(table.rin),
            *[await table.export(table.rin, format=kind) for kind in ("report", "html")],
        ]


async def test_a_players_record_is_the_same_with_and_without_an_ambush(tmp_path):
    exported = await a_players_export(tmp_path / "ambush.db", raider("Reserve", visibility="held"))
    assert exported == await a_players_export(tmp_path / "none.db")
    record = read_record(exported[1])
    assert replay_all(record, ListedDice()).state == record.state
    assert record.state.ships[-1].dp == 8
