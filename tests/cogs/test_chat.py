"""`/say`, `/roll` and `/check` make the report a story."""

import json

import pytest

from data import records
from tests.support.battles import HIT, raider, starships
from tests.support.campaign import add, all_text, end
from tests.support.situations import declare_the_example, fight, two_sides
from tests.support.table import controls, markup, refused, shown, text


async def report_of(table, **options):
    return (await table.export(table.jun, format="report", **options)).decode()


async def test_who_speaks(table):
    await fight(table)
    assert text(await table.slash(table.rin, "say", text="Hard to port!")) == "💬 Rin\nHard to port!"
    assert text(await table.slash(table.mika, "say", text="Go on!")).startswith("💬 mika")
    assert text(await table.slash(table.gm, "say", text="Dawn.")).startswith("📖 Narrator")
    for choice in await table.gm.autocomplete(table.channel, "say", "as", ""):
        assert choice["name"] in text(await table.slash(table.gm, "say", text="…", **{"as": choice["value"]}))
    assert text(await table.slash(table.gm, "say", text="Yield!", **{"as": "raider"})).startswith("💬 Raider")
    assert text(await table.slash(table.rin, "say", text="Aye", **{"as": "rin"})).startswith("💬 Rin")
    for other in ("Jun", "Raider", "Narrator"):
        refused(await table.slash(table.rin, "say", text="I give up", **{"as": other}), "Choose from: Rin")


async def test_outside_a_battle_one_speaks_as_a_kept_character(table):
    await table.slash(table.rin, "hangar character", name="Aya")
    assert text(await table.slash(table.rin, "say", text="Quiet day.")).startswith("💬 Aya")
    await fight(table)
    await end(table)
    epilogue = text(await table.slash(table.gm, "say", text="The end."))
    assert epilogue == "📖 Narrator\nThe end.\nThis will open the next battle's story."
    assert "Quiet day" in await report_of(table)
    assert "The end" not in await report_of(table)


@pytest.mark.parametrize("speech", ["*\n" * 750, "🚀" * 1500, "a" + "\n" * 1498 + "b"], ids=["marks", "wide", "blank"])
async def test_the_longest_speech_fits_everywhere(table, speech):
    await fight(table)
    said = await table.submit(table.rin, await table.slash(table.rin, "say"), text=speech)
    assert text(said).count(speech[0]) == speech.count(speech[0])
    assert speech.strip()[-1] in text(await table.slash(table.jun, "battle log"))
    assert json.loads(await table.export())["steps"][-1]["text"] == speech.strip()


async def test_speech_keeps_its_lines_and_stays_text(table):
    await fight(table)
    speech = "@everyone **run**\r\n\n  # now\n---\n[a](https://b.c) <b>"
    said = await table.submit(table.rin, await table.slash(table.rin, "say"), text=speech)
    lines = ["> @everyone \\*\\*run\\*\\*", "> ", "> \\# now", "> \\---", "> \\[a\\](https\\://b.c) \\<b\\>"]
    assert markup(said).split("\n")[1:] == lines
    assert "  \n".join(lines) in await report_of(table)
    refused(await table.slash(table.rin, "say", text="a\x00b"), "character")


async def test_a_speech_whose_speaker_has_gone_is_handed_back(table):
    await fight(table)
    await table.slash(table.mika, "crew join", character="Aya", intellect=20)
    form = await table.slash(table.mika, "say")
    await table.slash(table.gm, "crew edit", crew="Aya", name="Ayako")
    refused(await table.submit(table.mika, form, text="A long speech"), "A long speech")


@pytest.mark.parametrize("name", ["Harbour master", "Raid", "港の親方", "**<b>"])
async def test_a_gm_speaks_as_anybody(table, name):
    await fight(table)
    assert text(await table.slash(table.gm, "say", text="Halt!", **{"as": name})) == f"💬 {name}\nHalt!"
    offered = await table.slash(table.gm, "say", **{"as": name})
    assert text(await table.submit(table.gm, offered, text="Papers.")) == f"💬 {name}\nPapers."
    typed_in = await table.submit(table.gm, await table.slash(table.gm, "say"), text="Pass.", who=name)
    assert text(typed_in) == f"💬 {name}\nPass."
    assert [step["who"] for step in json.loads(await table.export())["steps"][-3:]] == [name] * 3
    refused(await table.slash(table.rin, "say", text="Halt!", **{"as": name}), "Choose from: Rin")


async def test_a_speakers_name_has_a_limit(table):
    await fight(table)
    refused(await table.slash(table.gm, "say", text="Halt!", **{"as": "x" * 41}), "40")


async def test_talk_takes_no_action_and_undo_passes_over_it(table):
    await fight(table)
    await table.slash(table.gm, "battle settings", timer="5m")
    before = await table.battle()
    await table.slash(table.gm, "attack", weapon="Beam", target="Raider", dice=" ".join(map(str, [*HIT, 6, 5])))
    board = table.live
    await table.slash(table.rin, "say", text="Got one!")
    await table.slash(table.jun, "roll", expression="2d6>=20 luck")
    table.dice.next = [3, 4]
    await table.slash(table.jun, "check", ability="dexterity")
    assert shown(await table.press(table.jun, "act", board)).components
    assert "Rin fires" in text(await table.slash(table.gm, "battle undo"))
    after = await table.battle()
    assert after.state == before.state
    assert after.arrangements.timer.deadline == before.arrangements.timer.deadline
    other = table.guild.create_text_channel("other")
    await table.start(json.loads(await table.export()), channel=other)
    log = markup(await table.slash(table.jun, "battle log"))
    for told in (await report_of(table), await report_of(table, channel=other), log):
        for words in ("> Got one!", "🎲 Jun", "＞ Failure` luck", "Jun: dexterity check", "**13** = 2d6 `[3, 4]`"):
            assert words in told
    assert "(undone) Rin fires" in log
    assert "undone" not in log[log.index("💬") - 20 :]
    assert "Rin fires" not in await report_of(table)


async def test_talk_does_not_disturb_secret_orders(table):
    await two_sides(table)
    await table.slash(table.rin, "say", text="All ahead")
    await table.slash(table.rin, "roll", expression="1d10")
    await table.slash(table.rin, "hangar character", name="Aya")
    assert "Aya: intellect check" in text(await table.slash(table.rin, "check", ability="intellect"))
    assert [step["do"] for step in json.loads(await table.export(table.jun))["steps"][-2:]] == ["say", "roll"]
    assert "**💬 rin**  \n> All ahead" in await report_of(table)


@pytest.mark.parametrize("line", ["S2d6>=7 a `spy` *here*", "S2d6+1", "S2d6>=20"])
async def test_a_secret_roll_is_nowhere_until_it_is_revealed(table, line):
    await fight(table)
    table.dice.next = [6, 5]
    secret = await table.slash(table.gm, "roll", expression=line)
    card = text(secret)
    assert shown(secret).ephemeral
    await table.restart()
    for told in (
        await report_of(table),
        text(await table.slash(table.gm, "battle log")),
        (await table.export()).decode(),
    ):
        assert "[6,5]" not in told
    button = controls(shown(secret), "reveal")[0]["custom_id"]
    await table.press_together(*[(table.gm, shown(secret), button)] * 2)
    assert [text(message) for message in table.public if "[6,5]" in text(message)] == [
        f"🎲 gm shows a secret roll\n{card}"
    ]
    assert text(await table.slash(table.rin, "battle log")).count(card) == 1


async def test_a_revealed_repeat_is_in_the_tables_language_and_in_its_record(table):
    await fight(table)
    await table.slash(table.gm, "battle settings", language="ja")
    table.dice.next = [6, 5, 1, 4]
    secret = await table.slash(table.gm, "roll", expression="sx2 2b6>=4 salvo")
    assert text(secret) == "(2B6>=4) salvo\n#1 6,5 ＞ Successes 2\n#2 1,4 ＞ Successes 1"
    await table.press(table.gm, "reveal", secret)
    assert "#2 1,4 ＞ 成功数1" in text(table.public[-1])
    assert "#2 1,4 ＞ Successes 1" in text(await table.slash(table.rin, "battle log"))
    assert json.loads(await table.export())["steps"][-1]["working"].endswith("#2 1,4 ＞ 成功数1")


async def test_a_roll_takes_abilities_from_the_rollers_character(table):
    async def rolled(user, expression="c({知力}+{Dexterity})"):
        return text(await table.slash(user, "roll", expression=expression))

    assert "“{知力}” has no value" in await rolled(table.rin)
    assert await rolled(table.rin, "c1 {知力}") == "c(1) ＞ 1 {知力}"
    await table.slash(table.rin, "hangar character", name="Aya", intellect=31, dexterity=12)
    assert await rolled(table.rin) == "🎲 Aya\nc(31+12) ＞ 43"
    await table.slash(table.rin, "hangar character", name="Bo", intellect=9)
    assert "like {Aya.intellect}" in await rolled(table.rin)
    assert await rolled(table.rin, "c{bo.知力}") == "🎲 Bo\nc(9) ＞ 9"
    assert "has no value" in await rolled(table.mika, "c{Bo.知力}")
    await fight(table)
    assert (await rolled(table.rin)).startswith("🎲 Rin\nc(25+")


async def test_a_full_log_still_lets_people_talk(table, monkeypatch):
    monkeypatch.setattr("bot.play.referee.MAX_TALK", 100)
    await fight(table)
    await table.slash(table.rin, "say", text="First")
    second = await table.slash(table.rin, "say", text="Second")
    assert "Second" in text(second.response)
    refused(second, "no room")
    assert "Second" not in await report_of(table)


@pytest.mark.parametrize(
    ("faces", "options", "words"),
    [
        ([3, 4], {}, "Check 12 = 2d6 [3, 4] + 5 intellect"),
        ([3, 4], {"modifier": -2, "target_number": 10}, "− 2 modifier\nTarget number 10: Success"),
        ([3, 4], {"target_number": 13}, "13: Failure"),
        ([1, 1], {"modifier": 30, "target_number": 0}, "fumble\nTarget number 0: Failure"),
    ],
)
async def test_a_check(table, faces, options, words):
    await fight(table)
    table.dice.next = faces
    assert words in text(await table.slash(table.rin, "check", ability="intellect", **options))
    assert not (await table.ship("Kestrel")).crew[0].acted


async def test_a_check_goes_by_the_tables_formula_or_the_characters_own(table):
    rin = table.rin
    refused(await table.slash(rin, "check", ability="intellect"), "no character here")
    await table.slash(table.admin, "server rulings", check="(A/10)d")
    await table.slash(rin, "hangar character", name="Aya", intellect=30, dexterity_check="1d+40")
    assert "3d6" in text(await table.slash(rin, "check", ability="intellect"))
    table.dice.next = [4]
    assert "+ 40 dexterity" in text(await table.slash(rin, "check", ability="dexterity"))
    await table.slash(rin, "hangar character", name="Spare")
    refused(await table.slash(rin, "check", ability="intellect"), "Aya, Spare")
    refused(await table.slash(table.jun, "check", ability="intellect", character="Aya"), "no character here")
    await fight(table)
    await table.submit(table.gm, await table.slash(table.gm, "gm rulings"), check="5d")
    assert "Rin: intellect check\nCheck" in text(await table.slash(rin, "check", ability="intellect"))
    assert "5d6" in text(await table.slash(table.gm, "check", ability="intellect", character="Aya"))
    refused(await table.slash(rin, "check", ability="intellect", character="Jun"), "Choose from")
    await table.press(table.gm, "keep", await end(table))
    assert "Jun: dexterity" in text(await table.slash(table.jun, "check", ability="dexterity"))


async def test_a_hidden_crews_check_is_the_gms_alone(table):
    await fight(table, raider(visibility="hidden", crew=[{"name": "Baron", "intellect": 55}]))
    for choice in await table.gm.autocomplete(table.channel, "check", "character", "baron"):
        refused(await table.slash(table.gm, "check", ability="intellect", character=choice["value"]), "+ 11 intellect")
    for command, option in (("check", "character"), ("say", "as"), ("crew edit", "crew")):
        assert "Baron" not in str(await table.rin.autocomplete(table.channel, command, option, ""))
    assert "check" not in text(await table.slash(table.rin, "battle log"))


async def test_the_report_opens_with_the_cast_and_closes_with_their_deeds(table):
    await fight(table, raider(), raider("Shade", visibility="hidden", dp=77, crew=[{"name": "Baron"}]))
    await add(table, "frigate", visibility="held")
    table.dice.next = [*HIT, 6, 5]
    await table.slash(table.rin, "attack", weapon="Beam", target="Raider")
    table.dice.next = [*HIT, 6]
    await table.slash(table.jun, "attack", weapon="Missile", target="Shade")
    opening, story = (await report_of(table)).split("## How it began")
    assert "**The heroes**\n\n- **Kestrel** · maximum DP 20\n  - Rin (rin) · intellect 25" in opening
    assert "**The enemies**\n\n- **Raider** · maximum DP 10\n- **Shade**\n" in opening
    deeds = story.split("## Who did what")[1]
    assert "- **Rin** · 1/1 hits · 11 damage · brought down Raider\n- **Jun** · 1/1 hits\n" in deeds
    for secret in ("Baron", "77", "Frigate"):
        assert secret not in opening + story


async def test_a_naval_report_does_too(table):
    await declare_the_example(table)
    await table.slash(table.gm, "battle advance", dice="9 2 10 4 1 1 2 2 3 4 6 6 9 10 2 3 5 6 7 8 9 3")
    report = await report_of(table)
    assert report.index("**Japan**") < report.index("Chokai") < report.index("**The Allies**")
    assert "- **Chokai** · 0/1 straddles\n" in report
    assert "1/1 straddles · " in report


@pytest.mark.parametrize(("language", "words"), [("en", "Use the record"), ("ja", "記録を使って")])
async def test_a_report_given_to_start_points_at_the_record(table, words):
    await fight(table)
    report = await table.export(format="report")
    await end(table)
    for content in (report, report.replace(b"\n", b"\r\n")):
        assert words in all_text(await table.slash(table.gm, "battle start", file=("battle.txt", content)))


async def test_an_emoji_stays_one_and_a_member_is_named_without_a_ping(table):
    await fight(table)
    table.pings()
    said = await table.slash(table.rin, "say", text=f"<:full_ahead:123456789012345678> {table.mika.mention}!")
    assert "<:full_ahead:123456789012345678> @mika!" in markup(said)
    assert not table.pings()
    assert ":full\\_ahead: @mika!" in await report_of(table)


async def test_an_uploaded_record_has_the_same_room_for_talk(table, monkeypatch):
    monkeypatch.setattr(records, "MAX_TALK", 1000)
    talk = [{"do": "say", "who": "Rin", "text": "x" * 400}] * 5
    steps = [*talk, {"do": "begin", "detection": "none"}]
    refused(await table.start(starships(steps=steps)), "the last 3 entries")
    assert (await table.state()).begun
    assert (await report_of(table)).count("x" * 400) == 2
