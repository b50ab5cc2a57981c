"""A character's sheet, their wounds, and their way in from a sheet site."""

import json

import pytest

from rules.star_heroes.ships import Character
from tests.support.battles import HIT, kestrel, raider, starships
from tests.support.campaign import all_text, begin, change, end, kept_ship, show, stored
from tests.support.table import controls, refused, shown, text

BOMB = {"name": "Bomb", "accuracy": 50, "damage": "36"}
"""It leaves Kestrel at -11, which is 3 points to everyone aboard."""


async def kept(table, name="Aya"):
    return Character.model_validate_json((await stored(table, "character"))[name].body)


async def aboard(table, channel=None):
    await table.start(
        starships(kestrel(), kestrel(name="Swift", crew=1), raider(initiative=50, weapons=[BOMB])), channel
    )
    await table.slash(table.rin, "crew join", channel, character="Aya", ship="Kestrel")
    await begin(table, channel)


async def explode(table, channel=None):
    dice = " ".join(map(str, HIT))
    return await table.slash(table.gm, "attack", channel, weapon="Bomb", target="Kestrel", dice=dice)


async def test_a_name_is_enough_and_a_button_rolls_the_abilities_for_the_player_to_assign(table):
    rin = table.rin
    sheet = await table.slash(rin, "hangar character", name="Aya")
    assert "HP 10/10" in text(sheet)
    table.dice.next = [1] * 18
    poor = await table.press(rin, "roll-abilities", sheet)
    table.dice.next = [6, 6, 6, 5, 5, 5, *[2] * 12]
    good = await table.press(rin, "roll-abilities", poor)
    assert not controls(shown(good), "roll-abilities")
    assert await kept(table) == Character(name="Aya")
    sheet = await table.press(rin, "keep-scores", await table.choose(rin, "swap-scores", good, "combat", "dexterity"))
    assert "HP 12/12" in text(sheet)
    assert "body 25 · combat 13 · intellect 13\nmind 13 · agility 13 · dexterity 22" in text(sheet)
    assert "25" in text(await table.slash(rin, "roll", expression="c({体力})"))
    assert "+ 5 body" in text(await table.slash(rin, "check", ability="body"))


async def test_one_value_changes_and_the_others_stay(table):
    rin = table.rin
    sheet = await table.slash(rin, "hangar character", name="Aya", skills="Jamming")
    sheet = await change(table, rin, sheet, "hp", "-3")
    refused(await change(table, rin, sheet, "hp", "+4"), "maximum of 10 HP")
    refused(await change(table, rin, sheet, "mind", "lots"), "mind")
    for field, value, words in (("body", "+10", "HP 7/15"), ("max_hp", "5", "HP 5/5"), ("hp", "=-2", "HP -2/5 down")):
        sheet = await change(table, rin, sheet, field, value)
        assert words in text(sheet)
    assert [skill.name for skill in (await kept(table)).skills] == ["Jamming"]
    assert not shown(await table.slash(table.jun, "hangar character", name="Aya")).components
    await change(table, table.admin, await table.slash(table.admin, "hangar show", name="Aya"), "mp", "-1")
    assert (await kept(table)).mp == 9


@pytest.mark.parametrize(("undone", "keep", "hp"), [(False, True, 7), (True, True, 10), (False, False, 10)])
async def test_wounds_go_home_at_the_end_unless_undone_or_discarded(table, undone, keep, hp):
    await table.slash(table.rin, "hangar character", name="Aya")
    await aboard(table)
    assert "🩹" not in text(table.live)
    assert "HP 10 → 7 · Aya" in text(await explode(table))
    assert "🩹 HP 7/10 · Aya" in text(table.live)
    if undone:
        await table.slash(table.gm, "battle undo")
    await table.restart()
    assert ("Aya goes home with HP 7/10" in text(await end(table, keep=keep))) == (hp == 7)
    assert (await kept(table)).now("hp") == hp


async def test_two_battles_at_once_and_the_sheet_between_them_lose_no_wound(table):
    rin = table.rin
    other = table.guild.create_text_channel("other")
    sheet = await table.slash(rin, "hangar character", name="Aya")
    await aboard(table)
    await aboard(table, other)
    await change(table, rin, await table.press(rin, "crew"), "mp", "-2")
    await explode(table)
    await explode(table, other)
    await change(table, rin, sheet, "hp", "-1")
    await end(table)
    await end(table, other)
    assert ((await kept(table)).hp, (await kept(table)).mp) == (3, 8)


@pytest.mark.parametrize("first", ["kept", "discarded", "still open"])
async def test_a_battle_and_those_that_resume_it_wound_once_between_them(table, first):
    other = table.guild.create_text_channel("other")
    await table.slash(table.rin, "hangar character", name="Aya")
    await aboard(table)
    await explode(table)
    record = json.loads(await table.export())
    if first != "still open":
        await end(table, keep=first == "kept")
    await table.slash(table.rin, "hangar character", name="Aya", intellect=9)
    await table.start(record, other)
    assert "HP 10 → 7" in text(await table.slash(table.gm, "battle log", other))
    await end(table, other)
    await end(table)
    assert (await kept(table)).hp == 7


@pytest.mark.parametrize("body", ["-10", "+10"])
async def test_a_new_maximum_in_battle_does_not_change_the_wound(table, body):
    await table.slash(table.rin, "hangar character", name="Aya")
    await aboard(table)
    await change(table, table.rin, await table.press(table.rin, "crew"), "hp", "-4")
    changed = await change(table, table.rin, await table.press(table.rin, "crew"), "body", body)
    assert "lasts for this battle" in all_text(changed)
    await end(table)
    assert await kept(table) == Character(name="Aya", hp=6)


async def test_somebody_who_is_first_kept_in_mid_battle_takes_all_their_wounds_home(table):
    await table.start()
    await table.slash(table.rin, "crew join", character="Aya", intellect=20)
    await begin(table)
    await change(table, table.rin, await table.press(table.rin, "crew"), "hp", "-4")
    await table.slash(table.rin, "hangar character", name="Aya")
    await change(table, table.rin, await table.press(table.rin, "crew"), "hp", "-1")
    await end(table)
    assert (await kept(table)).hp == 5


async def test_a_wound_in_the_lobby_counts_once_whoever_writes_it(table):
    await table.slash(table.rin, "hangar character", name="Aya")
    await table.start()
    await table.press(table.rin, "join")
    await change(table, table.rin, await table.press(table.rin, "join"), "hp", "-1")
    await change(table, table.gm, await table.slash(table.gm, "crew edit", crew="Aya"), "hp", "-2")
    await begin(table)
    await end(table)
    assert (await kept(table)).hp == 7


async def test_somebody_who_is_only_aboard_a_campaign_ship_has_a_sheet_there(table):
    await table.start()
    await table.slash(table.rin, "crew join", character="Rin")
    await table.slash(table.gm, "hangar keep", ship="Kestrel")
    await begin(table)
    await change(table, table.rin, await table.press(table.rin, "crew"), "hp", "-4")
    await end(table)
    assert "HP 6/10" in await show(table, "Kestrel")
    ship = await table.slash(table.rin, "hangar show", name="Kestrel")
    refused(await table.choose(table.rin, "aboard", ship, "Jun"), "Kestrel")
    await change(table, table.rin, await table.choose(table.rin, "aboard", ship, "Rin"), "hp", "+4")
    assert (await kept_ship(table, "Kestrel")).crew[0].hp is None


def clipboard(**data):
    return json.dumps({"kind": "character", "data": {"name": "アヤ"} | data}, ensure_ascii=False)


async def import_file(table, user, content):
    return await table.slash(user, "hangar import", file=("aya.txt", content.encode("cp932")))


async def test_a_ccfolia_character_is_read_and_a_second_import_updates_it(table):
    rin = table.rin
    params = [{"label": "体力", "value": "２４"}, {"label": "知力", "value": 31}, {"label": "器用", "value": "3d+6"}]
    params += [{"label": "幸運", "value": "9"}, {"label": "精神", "value": "強い"}]
    status = [{"label": "HP", "value": 9, "max": 14}, {"label": "MP", "value": 4, "max": 0}]
    result = await import_file(table, rin, clipboard(params=params, status=status, commands="2d", iconUrl="x"))
    assert "幸運 9, 精神 強い, commands" in text(result)
    expected = Character(name="アヤ", body=24, intellect=31, dexterity_check="3d+6", hp=9, max_hp=14, mp=4)
    assert await kept(table, "アヤ") == expected
    await table.slash(rin, "hangar character", name="アヤ", skills="Jamming")
    before = (await stored(table))["アヤ"]
    pasted = clipboard(params=[{"label": "知力", "value": "35"}])
    assert "updated" in all_text(await table.submit(rin, await table.slash(rin, "hangar import"), text=pasted))
    after = await kept(table, "アヤ")
    assert ((await stored(table))["アヤ"].id, after.intellect, after.hp, len(after.skills)) == (before.id, 35, 9, 1)
    refused(await import_file(table, table.jun, pasted), "アヤ")


@pytest.mark.parametrize(
    ("pasted", "words"),
    [
        ('{"kind": "character", "data": {}}', "data.name"),
        (clipboard()[:-2], "JSON"),
        (clipboard(params=[{"label": "体力", "value": "999"}]), "体力"),
        (clipboard(params=[{"label": "体力", "value": "9"}, {"label": "body", "value": "8"}]), "body"),
        (clipboard(status=[{"label": "HP", "value": 13, "max": 12}]), "maximum of 12 HP"),
        (clipboard(status={"HP": 3}), "data.status"),
        (clipboard(memo="x" * 4000)[:4000], "cut short"),
        ("アヤ 体力24", "CCFOLIA"),
    ],
    ids=range(8),
)
async def test_a_bad_character_is_refused_and_nothing_is_kept(table, pasted, words):
    refused(await table.submit(table.rin, await table.slash(table.rin, "hangar import"), text=pasted), words)
    assert not await stored(table)
