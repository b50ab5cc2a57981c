"""Kinds of fault that users of other dice and combat bots have met. The rules' own kinds are in tests/rules."""

import discord
import pytest

from tests.support.battles import HIT, cruiser, kestrel, raider, starships, warships
from tests.support.table import controls, everything, markup, refused, shown, text

AWKWARD = ["`a` **b** {c} _d_", "@everyone <@&1> <@2>", "[x](http://a.b/c_d) ||e||", "# 1. \\ ~~f~~ %s '; --"]


async def fight(table, *enemies):
    crew = [{"name": "Rin", "player": table.rin.id}, {"name": "Jun", "dexterity": 30, "player": table.jun.id}]
    await table.start(starships(kestrel(crew=crew), *(enemies or [raider(dp=99)])))
    await table.slash(table.gm, "gm detection", winner="none")


def press_of(table, user, verb):
    return user, table.live, controls(table.live, verb)[0]["custom_id"]


async def test_twenty_people_join_at_once(table):
    await table.start("savo-island")
    crowd = [table.member(f"user{number}") for number in range(16)]
    await table.press_together(
        *((u, table.live, controls(table.live, "take-side")[n % 2]["custom_id"]) for n, u in enumerate(crowd))
    )
    assert [len(fleet.players) for fleet in (await table.state()).sides.values()] == [8, 8]
    await table.slash(table.gm, "battle end")
    await table.start(starships(*(kestrel(name=f"K{number}", crew=1) for number in range(3)), raider()))
    crowd += [table.member(f"late{number}") for number in range(4)]
    presses = []
    for number, user in enumerate(crowd):
        await table.slash(user, "hangar character", name=f"C{number}")
        panel = shown(await table.press(user, "join"))
        (select,) = controls(panel, "board")
        _, payload = table.click_payload(user, panel, select["custom_id"])
        payload["data"] |= {"component_type": 3, "values": [select["options"][number % 3]["value"]]}
        presses.append(payload)
    await table.deliver(*presses)
    assert {member.player for ship in (await table.state()).ships[:3] for member in ship.crew} == {
        user.id for user in crowd
    }


async def test_a_double_click_acts_once_and_crewmates_both_act(table):
    await fight(table, raider(dp=99, mob=True))
    results = await table.press_together(*(press_of(table, user, "auto") for user in (table.rin, table.rin, table.jun)))
    assert [result.ephemeral for result in results] == [False, True, False]
    await table.slash(table.gm, "attack", weapon="Laser", target="Kestrel")
    await table.slash(table.gm, "ship edit", ship="Kestrel", field="armor", value="99")
    panel = await table.press(table.gm, "gm")
    undo = (table.gm, shown(panel), controls(shown(panel), "undo")[0]["custom_id"])
    await table.press_together(undo, undo)
    assert (await table.ship("Raider")).shots == 1


async def test_a_double_click_within_one_turn_acts_once(table):
    await table.start("solomon")
    panel = await table.press(table.gm, "prepare")
    for _ in range(2):
        await table.slash(table.gm, "ship add", **{"class": "takao"})
    undo = (table.gm, shown(panel), controls(shown(panel), "undo")[0]["custom_id"])
    await table.press_together(undo, undo)
    assert len((await table.state()).ships) == 1


async def test_a_repeated_delivery_acts_once_even_after_a_restart(table):
    await fight(table)
    await table.slash(table.gm, "battle advance")
    _, payload = table.click_payload(*press_of(table, table.gm, "pass"))
    payload |= {"type": 2, "data": {"id": "1", "name": "auto", "type": 1}}
    del payload["message"]
    await table.deliver(payload, payload)
    once = await table.battle()
    await table.restart()
    await table.deliver(payload)
    assert await table.battle() == once
    assert once.state.round == 2


async def test_last_turns_button_and_the_last_battles_are_refused(table):
    await fight(table)
    old = press_of(table, table.gm, "auto")
    await table.slash(table.gm, "battle advance")
    await table.slash(table.gm, "battle undo")
    before = await table.battle()
    refused(*await table.press_together(old), "earlier turn")
    for junk in ("nonsense", "1:0:no-such-verb", "1:0:fire:a", "1:0:edit:x"):
        refused(*await table.press_together((*old[:2], junk)), "earlier turn")
    assert await table.battle() == before
    await table.slash(table.gm, "battle end")
    await table.start()
    refused(*await table.press_together(old), "earlier battle")


async def test_a_renamed_target_keeps_its_effects_and_its_buttons(table):
    await fight(table, raider("Other"), raider())
    await table.slash(table.gm, "ship effect", ship="Raider", name="Shield", armor=3)
    panel = await table.choose(table.rin, "aim", await table.press(table.rin, "act"), "Raider")
    await table.slash(table.gm, "ship edit", ship="Raider", field="name", value="Black Star")
    table.dice.next = [*HIT, 3, 3]
    result = text(await table.press(table.rin, "fire", panel))
    assert "at Black Star: HIT" in result
    assert "− 5 armor" in result


async def test_effects_expire_once_when_a_round_is_ended_again(table):
    await fight(table)
    await table.slash(table.gm, "ship effect", ship="Raider", name="Short")
    await table.slash(table.gm, "ship effect", ship="Raider", name="Long", duration=1)
    await table.slash(table.gm, "battle advance")
    await table.slash(table.gm, "battle advance")
    await table.slash(table.gm, "battle undo")
    assert text(await table.slash(table.gm, "battle advance")).count("has ended") == 1
    assert [effect.name for effect in (await table.ship("Raider")).effects] == ["Long"]


async def test_a_deleted_live_message_comes_back(table):
    await fight(table)
    for command in ("battle status", "battle advance"):
        table.env.backend.delete_message(table.channel.id, table.live.id)
        assert controls(shown(await table.slash(table.gm, command)), "act")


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


@pytest.mark.parametrize("name", AWKWARD)
async def test_users_text_is_shown_as_typed_and_pings_nobody(table, name):
    await fight(table, raider(name, dp=99))
    shot = await table.slash(table.rin, "attack", weapon="Beam", target=name, say=name)
    roll = await table.slash(table.rin, "roll", expression=f"2d6 {name}")
    assert text(shot).count(name) == 3
    assert text(roll).count(name) == 1
    assert not any(mark in markup(shot).replace("\\" + mark[0], "") for mark in ("<@", "**b", "`a", "||", "://"))
    assert name in [
        option["label"] for option in controls(shown(await table.press(table.jun, "act")), "aim")[0]["options"]
    ]
    stored = table.env.backend.messages[table.channel.id].values()
    assert not any(
        message.mention_everyone or message.ping_role_ids or 2 in message.ping_user_ids for message in stored
    )


async def test_a_channel_and_its_uncached_thread_are_separate(table):
    await fight(table)
    created = await table.env.bot.get_channel(table.channel.id).create_thread(
        name="side", type=discord.ChannelType.public_thread
    )
    await table.env.settle()
    table.env.bot.get_guild(table.guild.id)._remove_thread(created)
    (thread,) = table.channel.threads
    await table.start(channel=thread)
    await table.slash(table.gm, "battle begin", thread)
    await table.slash(table.gm, "battle settings", thread, timer="1m")
    await table.env.advance_time(61)
    assert "Time is up" in text(thread.last_message)
    assert (await table.state()).turns_taken == 1
    assert (await table.battle(thread)).state.name == "First Contact"


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("２ｄ６＋３≧８　砲撃", "(2D6+3>=8) ＞ 7[3,4]+3 ＞ 10 ＞ Success 砲撃"),
        ("2d6 + 3", "(2D6+3) ＞ 7[3,4]+3 ＞ 10"),
        ("1d6+-1", "(1D6-1) ＞ 3[3]-1 ＞ 2"),
    ],
)
async def test_a_roll_is_read_whole(table, typed, line):
    table.dice.next = [3, 4]
    assert text(await table.slash(table.rin, "roll", expression=typed)) == line


async def test_rolls_that_are_refused_secret_or_as_large_as_can_be(table):
    await fight(table)
    for typed in ("9999999d999999999", "(" * 1000 + "1d6" + ")" * 1000, "1d6/0"):
        table.dice.next = [1]
        assert (await table.slash(table.rin, "roll", expression=typed)).ephemeral
        assert table.dice.next == [1]
    refused(await table.slash(table.rin, "roll", expression="S1+2D6"), "(1+2D6)")
    assert "1+2D6" not in "".join(map(everything, [*table.public, shown(await table.slash(table.gm, "battle log"))]))
    assert not (await table.slash(table.rin, "roll", expression="200d10000 " + "*" * 300)).ephemeral
