"""A campaign in Japanese, with the bot restarted between its evenings."""

import re

import pytest

from tests.support.campaign import change, kept_ship
from tests.support.table import everything, shown, text

WEEK = 7 * 86_400
PASTED = """\
【はやぶさ】
DP40
先制値12 機動値16 装甲点2
主砲 2d+2 +20
機銃 1d +18
"""
ACE = """\
【赤い稲妻】
DP18
先制値10 機動値14 装甲点2
知力35 器用30
レーザー 2d+10 +20
"""


async def paste(table, block, **placing):
    return await table.submit(table.gm, await table.slash(table.gm, "ship paste"), text=block, **placing)


async def first_evening(table):
    gm, rin, jun = table.gm, table.rin, table.jun
    await table.slash(gm, "battle start")
    assert "武器が2つ、乗員が1人" in text(await paste(table, PASTED, side=["heroes"]))
    ace = await table.press(gm, "crew-list", await paste(table, ACE, visibility=["hidden"]))
    sheet = await change(table, gm, await table.choose(gm, "member", ace, "乗員1"), "name", "ザック")
    assert "知力 35\n精神 20 · 敏捷 20 · 器用 30" in text(sheet)

    await table.slash(rin, "hangar character", name="アヤ", intellect=3, dexterity=25)
    await table.press(rin, "join")
    await table.slash(jun, "crew join", character="ケン", intellect=20, dexterity=30)
    await change(table, rin, await table.slash(rin, "crew edit"), "intellect", "３０")

    await table.submit(gm, await table.slash(gm, "say"), text="辺境の航路。\n警報が鳴り響く。")
    await table.slash(gm, "gm detection", winner="enemies")
    await table.slash(gm, "say", text="積み荷を置いていけ！", **{"as": "赤い稲妻"})
    await table.slash(gm, "attack", weapon="レーザー", target="はやぶさ", dice="6 6 1 2 6 6")
    await table.slash(rin, "say", text="お断りよ")
    await table.slash(gm, "battle undo")  # The GM misread a die.
    await table.slash(gm, "attack", weapon="レーザー", target="はやぶさ", dice="6 6 1 2 6 5")
    table.dice.next = [4, 4]
    assert "成功" in text(await table.slash(jun, "check", ability="dexterity", target_number=12))
    table.dice.next = [6, 6, 1, 2, 6, 6, 6, 6, 1, 2, 6, 6]
    await table.slash(rin, "attack", weapon="主砲", target="赤い稲妻")
    table.dice.next = [6, 6, 1, 2, 6]
    await table.slash(jun, "attack", weapon="機銃", target="赤い稲妻")
    await table.slash(gm, "gm declare", outcome="enemies_withdrew")
    return shown(await table.press(gm, "end-now", await table.press(gm, "end")))


async def second_evening(table, closing):
    gm, rin, jun = table.gm, table.rin, table.jun
    kept = await table.press(gm, "keep", closing, "はやぶさを持ち船にする")
    assert "21/40 はやぶさ" in text(kept)
    table.dice.next = [3, 3]
    assert "ケンがはやぶさを修理" in text(await table.press(jun, "repair", kept))
    await table.slash(rin, "hangar character", name="アヤ", intellect=35, skills="フロントブレイク")
    await table.slash(jun, "hangar character", name="ケン", intellect=24)

    await table.slash(gm, "battle start")
    await table.slash(gm, "ship add", **{"class": "はやぶさ"})
    await table.slash(gm, "ship add", **{"class": "raider"})
    await table.slash(gm, "gm detection", winner="heroes")
    ship = await table.ship("はやぶさ")
    assert ship.dp == 27
    assert [(m.name, m.intellect, m.dexterity, m.player) for m in ship.crew] == [
        ("アヤ", 35, 25, rin.id),
        ("ケン", 24, 30, jun.id),
    ]
    await table.slash(gm, "ship edit", ship="はやぶさ", field="dp", value="-12")
    await table.choose(rin, "more", await table.press(rin, "act"), "break-through")
    await table.slash(gm, "gm declare", outcome="heroes_broke_through")
    return shown(await table.slash(gm, "battle end"))


@pytest.mark.parametrize("language", ["ja"])
async def test_three_evenings(table):
    closing = await first_evening(table)
    await table.restart(away=WEEK)
    closing = await second_evening(table, closing)
    await table.restart(away=WEEK)

    assert (await kept_ship(table, "はやぶさ")).dp == 15
    await table.press(table.rin, "pay-dock", await table.press(table.rin, "dock", closing))
    await table.slash(table.gm, "battle start")
    await table.slash(table.gm, "ship add", **{"class": "はやぶさ"})
    assert "40/40 🔹はやぶさ\n　　アヤ @rin、ケン @jun" in text(table.live)
    *_, first = await table.jun.autocomplete(table.channel, "battle export", "battle", "")
    report = (await table.export(table.jun, format="report", battle=first["name"])).decode()
    story = [
        "## 登場する船と人物",
        "アヤ（rin） · 知力 30",
        "- **赤い稲妻**\n",
        "> 辺境の航路。  \n> 警報が鳴り響く。",
        "💬 赤い稲妻",
        "💬 アヤ",
        "DP 40 → **21**",
        "ケンの器用チェック",
        "敵が離脱",
        "## 戦果",
        "- **ケン** · 命中 1/1 · チェック1回",
    ]
    assert sorted(story, key=report.index) == story
    for absent in ("ザック", "→ **20**", "乗員1"):
        assert absent not in report
    for message in table.public:
        assert "ザック" not in everything(message)
        assert not re.search("[a-z]{5,}", re.sub("/[a-z]+ [a-z]+", "", text(message))), text(message)
