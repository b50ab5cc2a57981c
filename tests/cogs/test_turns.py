"""Star Heroes at the table: each kind of action, and the GM's hand in it."""

import json

import pytest

from tests.support.battles import HIT, MISS, kestrel, raider, starships
from tests.support.table import controls, markup, refused, shown, text

JAMMING = {"name": "Jamming", "target": "enemy", "effect": {"attack": -3}}


async def fight(table, *enemies, skills=(), **changes):
    crew = [
        {"name": "Rin", "intellect": 25, "player": table.rin.id},
        {"name": "Jun", "dexterity": 30, "player": table.jun.id, "skills": list(skills)},
    ]
    await table.start(starships(kestrel(crew=crew, **changes), *(enemies or [raider(dp=30)])))
    return await table.slash(table.gm, "gm detection", winner="none")


async def more(table, user, choice):
    return await table.choose(user, "more", await table.press(user, "act"), choice)


async def test_players_are_pinged_once_as_their_turn_starts_or_never(table):
    assert set(shown(await fight(table)).message.raw_mentions) == {table.rin.id, table.jun.id}
    assert not shown(await table.press(table.rin, "pass")).content
    assert shown(await table.press(table.jun, "pass")).content == table.gm.mention
    await table.slash(table.gm, "battle settings", pings=False)
    assert not shown(await table.press(table.gm, "pass")).content


async def test_a_refusal_is_private_in_the_readers_language_and_changes_nothing(table):
    await fight(table)
    table.languages[table.mika.id] = "ja"
    before = await table.battle()
    refused(await table.slash(table.mika, "attack", weapon="Beam", target="Raider"), "参加していません")
    refused(await table.slash(table.rin, "attack", weapon="Baem", target="Raider"), "Did you mean Beam?")
    refused(
        await table.slash(table.rin, "attack", weapon="Beam", target="Raider", dice="6 6 1 2 6 6"),
        "Only the GM enters dice",
    )
    refused(
        await table.slash(table.gm, "attack", weapon="Beam", target="Raider", dice="6 6 1 2 6 6 6"), "only 6 are used"
    )
    refused(await table.slash(table.rin, "order cancel"), "other game")
    for command in ("battle end", "battle settings", "gm panel", "battle forecast"):
        refused(await table.slash(table.rin, command), "Only this battle's GM")
    assert await table.battle() == before


async def test_a_players_auto_plays_only_their_own_action(table):
    await fight(table)
    assert text(await table.press(table.jun, "auto")).startswith("Jun fires")
    refused(await table.slash(table.jun, "auto"), "nothing for Auto")
    assert [member.acted for member in (await table.ship("Kestrel")).crew] == [False, True]


@pytest.mark.parametrize("by_button", [True, False])
async def test_withdrawing_asks_first(table, by_button):
    await fight(table)
    asked = await (
        more(table, table.rin, "withdraw") if by_button else table.slash(table.rin, "act withdraw", say="Run *now*")
    )
    assert shown(asked).ephemeral
    assert (await table.state()).outcome is None
    table.dice.next = [6, 6, 1, 1]
    result = text(await table.press(table.rin, "withdraw", asked))
    assert "The heroes withdraw" in result
    assert ("Run *now*" in result) != by_button


async def test_front_break_and_the_parting_shot(table):
    await fight(table, raider(), raider("Other"), skills=["front_break"])
    await table.press(table.rin, "break-through", await table.slash(table.rin, "act break-through"))
    refused(await table.press(table.rin, "act"), "parting shot first")
    panel = await table.choose(table.gm, "parting-from", await table.press(table.gm, "act"), "Other")
    result = text(await table.press(table.gm, "parting", panel))
    assert "Parting shot: Other fires Laser at Kestrel" in result
    assert "The heroes break through" in result


async def test_delay_a_skill_and_two_stunts(table):
    await fight(table, raider(), raider("Other"), skills=[JAMMING])
    await table.choose(table.rin, "delay", await more(table, table.rin, "delay"), "Raider")
    await table.slash(table.gm, "battle advance")
    await table.submit(table.rin, await more(table, table.rin, "stunt"), text="Ram them")
    assert "Jamming is on Other" in text(
        await table.choose(table.jun, "skill", await more(table, table.jun, "Jamming"), "Other")
    )
    await table.slash(table.gm, "act stunt", text="Hide")
    refused(await table.press(table.rin, "stunt-works"), "Only this battle's GM")
    assert "works: Ram them" in text(await table.press(table.gm, "stunt-works"))
    assert "fails: Hide" in text(await table.slash(table.gm, "gm verdict", success=False))


async def test_a_mobs_attacks_and_a_run_of_autopilots_make_one_message(table):
    await fight(table, raider("Swarm", dp=29, mob=True), raider("A"), raider("B"), dp=500)
    await table.slash(table.gm, "gm autopilot", who="A")
    await table.slash(table.gm, "gm autopilot", who="b")
    await table.press(table.gm, "pass")
    result = text(await table.press(table.gm, "fire", await table.press(table.gm, "act")))
    assert [result.count(f"{name} fires") for name in ("Swarm", "A", "B")] == [3, 1, 1]
    await table.slash(table.gm, "battle undo")
    assert (await table.state()).acting.name == "Swarm"


async def test_a_stalemate_between_autopilots_stops_and_says_so(table):
    await fight(table, raider(armor=99), armor=99)
    assert "Stalemate" in text(await table.slash(table.gm, "gm autopilot", who="both"))
    assert not any(ship.autopilot for ship in (await table.state()).ships)


async def test_real_dice_stage_by_stage_across_a_restart(table):
    await fight(table)
    asked = await table.slash(table.gm, "attack", weapon="Beam", target="Raider", dice="６、６")
    refused(asked, "Roll 2D6 for the dexterity check (Raider)")
    await table.restart()
    refused(await table.submit(table.gm, await table.press(table.gm, "enter-dice", asked), dice="9 1"), "cannot show 9")
    asked = await table.slash(table.gm, "attack", weapon="Beam", target="Raider", dice="6 6")
    form, twin = [await table.press(table.gm, "enter-dice", asked) for _ in range(2)]
    asked = await table.submit(table.gm, form, dice="1 2")
    refused(await table.submit(table.gm, twin, dice="1 2"), "earlier turn")
    asked = await table.slash(table.gm, "attack", weapon="Beam", target="Raider", dice="6 6 1 2")
    table.dice.next = [3, 3]
    result = text(await table.press(table.gm, "roll-the-rest", asked))
    assert "Real dice" in result
    assert (await table.ship("Raider")).dp == 24
    await table.slash(table.gm, "battle settings", real_dice=True)
    refused(await table.slash(table.jun, "attack", weapon="Missile", target="Raider"), "intellect check (Jun)")


async def test_joining_late_stepping_away_handing_over_and_the_helm(table):
    await fight(table)
    form = await table.press(table.mika, "new-character", await table.press(table.mika, "crew"))
    await table.submit(table.mika, form, name="Mika", intellect="３０", dexterity="40")
    await table.slash(table.rin, "crew pilot")
    await table.choose(table.jun, "own-seat", await table.press(table.jun, "crew"), "away")
    await table.slash(table.rin, "crew give", user=table.admin)
    ship = await table.ship("Kestrel")
    assert [(m.player, m.away) for m in ship.crew] == [
        (table.admin.id, False),
        (table.jun.id, True),
        (table.mika.id, False),
    ]
    assert ship.pilot.name == "Rin"
    assert ship.crew[2].intellect == 30
    refused(await table.press(table.rin, "act"), "no character")
    assert text(await table.press(table.gm, "act")).startswith("Jun →")


async def test_the_gm_pastes_edits_and_removes(table):
    await fight(table)
    block = "【戦闘機】\nDP10\n先制値10 機動値20 装甲点2\nミサイル d×4+2 +15 2回まで使用可能"
    await table.submit(table.gm, await table.slash(table.gm, "ship paste"), text=block, count="2")
    await table.slash(table.gm, "ship add", **{"class": "space", "mob": True, "count": 25})
    for value, dp in (("-4", 6), ("+1", 7), ("=-3", -3), ("５", 5)):
        await table.slash(table.gm, "ship edit", ship="戦闘機1", field="dp", value=value)
        assert (await table.ship("戦闘機1")).dp == dp
    refused(await table.slash(table.gm, "ship edit", ship="Kestrel", field="dp", value="200"), "maximum of 20")
    await table.slash(table.gm, "ship remove", ship="戦闘機2")
    panel = await table.choose(table.gm, "ship", await table.press(table.gm, "gm"), "Raider")
    await table.submit(table.gm, await table.press(table.gm, "weapons", panel), text="Ram | 3d | -2")
    ships = (await table.state()).ships
    assert [(ship.name, ship.dp) for ship in ships[2:]] == [("戦闘機1", 5), ("Space Fighter", 25)]
    assert ships[1].weapons[0].accuracy == -2
    assert ships[2].weapons[0].uses == 2
    assert ships[3].mob


async def test_the_gm_chooses_the_rulings(table):
    await fight(table)
    refused(await table.submit(table.gm, await table.slash(table.gm, "gm rulings"), check="2d+B"), "as a check")
    await table.submit(table.gm, await table.slash(table.gm, "gm rulings"), check="(A/10)d*2")
    assert "Attack 33 = (A/10)d*2 [4, 5] → 18 + 15 accuracy" in text(
        await table.slash(table.gm, "attack", weapon="Beam", target="Raider", dice="4 5 6 6")
    )


async def test_co_gms_and_taking_over(table):
    await fight(table)
    refused(await table.slash(table.mika, "gm appoint"), "Manage Server")
    await table.slash(table.gm, "gm appoint", user=table.mika)
    assert "passes" in text(await table.press(table.mika, "pass"))
    await table.slash(table.admin, "gm appoint")
    await table.slash(table.admin, "gm appoint", user=table.gm, remove=True)
    refused(await table.slash(table.gm, "battle end"), "Only this battle's GM")


async def test_undo_goes_back_fifty_results_across_a_restart(table):
    await fight(table)
    for _ in range(52):
        await table.slash(table.gm, "battle advance")
    await table.restart()
    for _ in range(50):
        await table.slash(table.gm, "battle undo")
    refused(await table.slash(table.gm, "battle undo"), "nothing more to undo")
    assert [step["do"] for step in json.loads(await table.export())["steps"]] == ["begin", "pass", "pass"]
    assert (await table.state()).round == 2


async def test_a_player_takes_back_only_their_own_action_without_dice(table):
    await fight(table)
    await table.press(table.rin, "pass")
    refused(await table.slash(table.jun, "battle undo"), "only your own")
    assert "rin undid" in text(await table.slash(table.rin, "battle undo"))
    await table.press(table.rin, "auto")
    refused(await table.slash(table.rin, "battle undo"), "only your own")


async def test_undo_names_what_it_takes_back(table):
    await fight(table, raider("*Raider*", dp=30))
    await table.slash(table.gm, "attack", weapon="Beam", target="*", say="Hello", dice=" ".join(map(str, MISS)))
    await table.slash(table.rin, "crew pilot")
    for line in ("Rin takes the helm of Kestrel.", "Rin fires Beam at *Raider*: miss", "Detection"):
        assert f"That was: {line}\n" in text(await table.slash(table.gm, "battle undo")) + "\n"


async def test_undo_in_the_lobby_redraws_it_and_the_seat_can_be_taken_again(table):
    await table.start()
    await table.slash(table.rin, "hangar character", name="Aya")
    await table.press(table.rin, "join")
    assert "Aya" in text(table.live)
    await table.slash(table.gm, "ship add", **{"class": "frigate"})
    for _ in range(2):
        await table.slash(table.gm, "battle undo")
    assert "Frigate" not in text(table.live)
    assert "Aya" not in text(table.live)
    await table.env.advance_time(60)
    await table.press(table.rin, "join")
    assert "Aya" in text(table.live)


async def test_the_log_pages_and_keeps_undone_rolls_and_the_report_drops_them(table):
    await fight(table, raider(dp=999), dp=999)
    await table.slash(table.gm, "attack", weapon="Beam", target="Raider", dice=" ".join(map(str, [*HIT, 6, 5])))
    await table.slash(table.gm, "battle undo")
    await table.submit(table.rin, await more(table, table.rin, "speak"), say="Take *this*!")
    for _ in range(20):
        await table.slash(table.gm, "auto")
    first = await table.press(table.jun, "log", await table.slash(table.jun, "battle log"), " 1")
    assert shown(first).content[:2] == "1/"
    assert "(undone) Rin fires" in text(first)
    assert "[6, 5]" in text(first)
    report = (await table.export(table.jun, format="report")).decode()
    assert "**Rin**: “Take \\*this\\*!”" in report
    assert "## Round 3" in report
    assert "undone" not in report


async def test_a_record_resumes_in_another_channel_with_its_history(table):
    await fight(table)
    table.dice.next = [*MISS]
    await table.press(table.rin, "auto")
    other = table.guild.create_text_channel("other")
    await table.start(json.loads(await table.export()), channel=other)
    assert (await table.battle(other)).state == await table.state()
    assert "Rin fires" in text(await table.slash(table.gm, "battle log", other))
    refused(await table.slash(table.gm, "battle start"), "a battle here already")
    refused(
        await table.slash(
            table.gm, "battle start", other, file=("a.yaml", b"format: 1\nsystem: star-heroes\nshps: []")
        ),
        "line 3",
    )


async def test_every_name_option_autocompletes(table):
    await fight(table, skills=[JAMMING])
    await table.slash(table.rin, "hangar character", name="Aya")

    async def offered(command, option, typed="", **filled):
        return [
            choice["value"] for choice in await table.rin.autocomplete(table.channel, command, option, typed, **filled)
        ]

    assert await offered("attack", "weapon", "ＭＩ") == ["Missile"]
    assert await offered("attack", "target") == await offered("act delay", "after") == ["Raider"]
    assert await offered("act skill", "skill") == ["Jamming"]
    assert await offered("ship edit", "value", field="presence") == ["present", "surrendered", "fled"]
    assert await offered("hangar character", "skills", "Jamming, ev") == ["Jamming, Evasive Action"]
    assert await offered("battle start", "scenario", "savo") == ["savo-island"]
    for command in table.env.bot.tree.walk_commands():
        for option in getattr(command, "parameters", ()):
            if option.display_name in {"ship", "ships", "weapon", "crew", "class", "scenario", "character", "skill"}:
                assert option.autocomplete, (command.qualified_name, option.name)
            if option.autocomplete:
                await offered(command.qualified_name, option.display_name)


@pytest.mark.parametrize("language", ["en", "ja"])
async def test_help_is_one_screen(table):
    for game in ("star-heroes", "solomon"):
        assert 400 < len(markup(await table.slash(table.rin, "help", game=game))) < 1200
    assert not controls(shown(await table.slash(table.rin, "help")), "act")
