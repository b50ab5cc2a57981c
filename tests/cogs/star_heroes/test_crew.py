import re

import pytest

from tests.support.battles import MISS, kestrel, raider, starships
from tests.support.campaign import add, all_text, begin, change, end, show
from tests.support.situations import fight, press_of
from tests.support.table import controls, everything, refused, shown, text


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


@pytest.mark.parametrize("way", ["panel", "command", "gm"])
async def test_a_seat_on_autopilot_acts_after_the_others_and_spares_what_is_limited(table, way):
    await fight(table, raider(dp=99), skills=[{"name": "Lock", "uses": 1, "effect": {"attack": 3}}])
    if way == "panel":
        await table.choose(table.jun, "own-seat", await table.press(table.jun, "crew"), "the autopilot plays me")
    elif way == "command":
        await table.slash(table.jun, "crew away", autopilot=True)
    else:
        await table.slash(table.gm, "gm autopilot", who="Jun")
    assert "On autopilot: Jun" in text(table.live)
    assert "Jun passes" in text(await table.slash(table.rin, "attack", weapon="Beam", target="Raider"))
    table.pings()
    await table.press(table.gm, "pass")
    assert table.pings().keys() == {table.rin.id}
    await table.press(table.rin, "pass")
    assert "Jun fires Beam" in await table.details()
    await table.slash(table.jun, "crew away", away=False)
    await table.press(table.gm, "pass")
    assert table.pings().keys() >= {table.rin.id, table.jun.id}


async def test_only_the_gm_or_its_player_puts_a_seat_on_autopilot(table):
    await fight(table)
    refused(await table.slash(table.rin, "gm autopilot", who="Jun"), "GM")
    refused(await table.slash(table.rin, "crew away", crew="Jun", autopilot=True), "Jun")
    assert not (await table.ship("Kestrel")).crew[1].autopilot


@pytest.mark.parametrize("kept", [True, False])
async def test_a_character_who_is_given_up_and_boards_another_ship_is_aboard_one(table, kept):
    if kept:
        await table.slash(table.rin, "hangar character", name="Aya")
    await table.start(starships(kestrel(), kestrel(name="Heron"), raider()))
    await table.slash(table.rin, "crew join", character="Aya", ship="Kestrel", intellect=20)
    await table.slash(table.rin, "crew give")
    await table.slash(table.rin, "crew join", character="Aya", ship="Heron", intellect=20)
    aboard = [ship.name for ship in (await table.state()).ships for member in ship.crew if member.name == "Aya"]
    assert aboard == (["Heron"] if kept else ["Kestrel"])


async def test_from_a_wreck_the_way_leads_to_another_ship(table):
    await fight(table, raider(), kestrel(name="Heron"))
    await table.slash(table.gm, "ship edit", ship="Kestrel", field="dp", value="0")
    refused(await table.press(table.rin, "act"), "Kestrel is out of the fight (wrecked)")
    await table.slash(table.rin, "crew join", character="Aya", ship="Heron", intellect=20)
    assert table.rin.id in (await table.ship("Heron")).players


async def test_a_second_join_opens_the_seat(table):
    await table.slash(table.rin, "hangar character", name="Aya")
    await table.start()
    press = press_of(table, table.rin, "join")
    await table.press_together(press)
    refused(*await table.press_together(press), "Aya")


async def crew_panel(table, ship):
    panel = await table.choose(table.gm, "ship", await table.slash(table.gm, "gm panel"), ship)
    return await table.press(table.gm, "crew-list", panel)


async def test_the_gm_builds_an_enemy_crew_from_the_ships_panel(table):
    gm = table.gm
    await table.start()
    hand = await table.choose(gm, "member", await crew_panel(table, "Raider 1"), "Crew 1")
    baron = await change(table, gm, hand, "name", "Baron")
    baron = await change(table, gm, baron, "intellect", "４５")
    baron = await change(table, gm, baron, "dexterity_check", "3d+9")
    baron = await table.submit(gm, await table.press(gm, "edit-skills", baron), skills="jam, Front Break")
    for words in ("intellect 45", "dexterity 20 (3d+9)", "✦ Jamming", "✦ Front Break"):
        assert words in text(baron)
    form = await table.press(gm, "add-member", await table.press(gm, "crew-list", baron))
    await table.press(gm, "give-helm", await table.submit(gm, form, dexterity="10"))
    ship = await table.ship("Raider 1")
    assert [member.name for member in ship.crew] == ["Baron", "#1"]
    assert ship.pilot.dexterity == 10
    assert "Baron" not in everything(table.live)
    baron = await table.choose(gm, "member", await crew_panel(table, "Raider 1"), "Baron")
    baron = await table.submit(gm, await table.press(gm, "edit-skills", baron), skills="")
    assert not (await table.ship("Raider 1")).crew[0].skills
    await table.press(gm, "remove-member", baron)
    assert len((await table.ship("Raider 1")).crew) == 1


async def test_the_same_by_command_in_mid_battle(table):
    gm = table.gm
    await fight(table)
    edited = await table.slash(gm, "crew edit", ship="Raider", name="Baron", intellect=45, skills="Jamming")
    assert "Baron · name: Crew 1 → Baron" in text(edited)
    await table.slash(gm, "crew edit", ship="Raider", add=True, name="Gunner", intellect_check="3d", pilot=True)
    await table.slash(gm, "crew edit", crew="Gunner", intellect_check="-")
    ship = await table.ship("Raider")
    assert ship.pilot.name == "Gunner"
    assert ship.pilot.intellect_check is None
    assert controls(shown(await table.slash(gm, "crew edit", crew="Baron · Raider")), "edit-member")
    await table.slash(gm, "crew edit", crew="Baron", remove=True)
    await table.slash(gm, "battle undo")
    assert (await table.ship("Raider")).crew == ship.crew


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"intellect": 30}, "Say which crew member"),
        ({"add": True}, "give the ship"),
        ({"crew": "Rin", "remove": True, "intellect": 1}, "not both"),
        ({"crew": "Jun", "pilot": False}, "Somebody has to pilot"),
        ({"crew": "Rin", "intellect": 201}, "200"),
        ({"crew": "Rin", "intellect_check": "lots"}, "cannot read"),
        ({"crew": "Rin", "skills": "Jammng"}, "Did you mean Jamming"),
        ({"crew": "Rin", "name": "JUN", "pilot": True}, "used twice"),
        ({"ship": "Raider", "remove": True}, "needs somebody aboard"),
    ],
)
async def test_a_refused_edit_names_its_cause_and_changes_nothing(table, options, words):
    await fight(table)
    before = await table.state()
    refused(await table.slash(table.gm, "crew edit", **options), words)
    assert await table.state() == before


async def test_a_player_corrects_their_own_character_in_sight_of_the_table(table):
    rin = table.rin
    await table.start()
    await table.slash(rin, "crew join", character="Ayya", intellect=3)
    sheet = await change(table, rin, await table.press(rin, "join"), "name", "Aya")
    await change(table, rin, sheet, "intellect", "30")
    assert "Aya @rin" in text(table.live)
    refused(await table.slash(rin, "crew edit", crew="Jun", intellect=1), "not your character")
    refused(await table.slash(rin, "crew edit", ship="Raider 1"), "not your character")
    refused(await table.slash(rin, "crew edit", remove=True), "Only this battle's GM")
    await begin(table)
    await table.slash(rin, "crew edit", intellect=31)
    assert "Aya · intellect: 30 → 31" in text(table.live)


async def test_the_owners_correction_mends_the_kept_character_and_the_gms_lasts_one_battle(table):
    rin = table.rin
    await table.slash(rin, "hangar character", name="Ayya", intellect=3, skills="Jamming")
    await table.slash(table.jun, "hangar character", name="Ken")
    await table.start()
    await table.press(rin, "join")
    refused(await table.slash(rin, "crew edit", name="Ken"), "already has another Ken")
    refused(await table.slash(rin, "crew edit", name="Mika"), "used twice")
    refused(await table.slash(rin, "crew edit", name="Aya", intellect=30), "is changed too")
    refused(await table.slash(table.gm, "crew edit", crew="Aya", dexterity=5), "lasts for this battle")
    await table.slash(table.gm, "hangar keep", ship="Kestrel")
    await begin(table)
    aya = (await table.ship("Kestrel")).crew[-1]
    assert (aya.name, aya.intellect, aya.dexterity) == ("Aya", 30, 5)
    await end(table)
    assert "intellect 30 · dexterity 20 · Jamming" in await show(table, "Kestrel")
    assert "intellect 30\nmind 20 · agility 20 · dexterity 20\n✦ Jamming" in await show(table, "Aya")


@pytest.mark.parametrize("late", [False, True])
@pytest.mark.parametrize("way", ["command", "form"])
@pytest.mark.parametrize(("name", "skills"), [("Rin", 1), ("Aya", 2), ("New", 0)])
async def test_joining_never_ignores_abilities(table, name, skills, way, late):
    """For a ready-made seat, a kept character and a new one."""
    rin = table.rin
    await table.slash(rin, "hangar character", name="Aya", intellect=30, skills="Jamming, Front Break")
    await table.slash(rin, "hangar character", name="Spare")
    await table.start()
    if late:
        await begin(table)
    if way == "command":
        await table.slash(rin, "crew join", character=name, intellect=41)
    else:
        form = await table.press(rin, "new-character", await table.press(rin, "crew" if late else "join"))
        await table.submit(rin, form, name=name, intellect="41")
    await table.slash(table.gm, "battle status" if late else "battle begin")
    (member,) = [member for member in (await table.ship("Kestrel")).crew if member.player]
    assert (member.name, member.intellect, len(member.skills)) == (name, 41, skills)
    assert "intellect 30" in await show(table, "Aya")


async def test_the_gm_alone_is_told_of_more_weapons_than_hands(table):
    await fight(table)
    added = await add(table, "space-fighter")
    refused(added, "has 2 weapons and a crew of 1")
    assert "⚠" not in text(added.response)
    assert "⚠" in text(await table.slash(table.gm, "battle status", ship="Space Fighter"))
    assert "⚠" not in all_text(await table.slash(table.gm, "crew edit", ship="Space Fighter", add=True))
    refused(await table.slash(table.gm, "crew edit", crew="Jun", remove=True), "has 2 weapons and a crew of 1")
    assert "⚠" not in (await table.export(format="report")).decode()


@pytest.mark.parametrize(("language", "label"), [("en", "Crew 2"), ("ja", "乗員2")])
async def test_nameless_crew_go_by_a_word_that_can_be_typed(table, label):
    gm = table.gm
    guns = [{"name": name, "damage": "1d"} for name in ("Left", "Right")]
    await fight(table, raider(crew=3, initiative=50, weapons=guns))
    offered = await gm.autocomplete(table.channel, "attack", "crew", "")
    seen = [str([choice["name"] for choice in offered]), everything(shown(await table.press(gm, "act")))]
    table.dice.next = [*MISS]
    await table.slash(gm, "attack", weapon="Left", target="Kestrel", crew=label)
    for command, options in [
        ("attack", {"weapon": "Right", "target": "Kestrel", "crew": "#2"}),
        ("attack", {"weapon": "Right", "target": "Kestrel", "crew": "Nobody"}),
        ("crew pilot", {"crew": label}),
        ("crew edit", {"crew": label}),
        ("battle status", {"ship": "Raider"}),
    ]:
        seen.append(text(await table.slash(gm, command, **options)))
    for words in seen:
        assert label in words
        assert not re.search(r"(?<!\w)#\d|\x1a", words), words


async def test_the_gm_is_told_when_a_held_ship_is_renumbered(table):
    await fight(table)
    await add(table, "frigate", count=3, visibility="held")
    revealed = await table.slash(table.gm, "ship edit", ship="Frigate 3", field="visibility", value="open")
    refused(revealed, "Frigate 3 is now Frigate,")
    assert "Frigate 3" not in text(revealed.response)
    assert "Frigate 3" not in text(await table.slash(table.rin, "battle log"))


async def test_advice_on_a_whole_fleet_fits_one_message(table):
    await fight(table)
    rows = "".join(f"{number:*>40},9,{gun}\n" for number in range(38) for gun in "AB")
    imported = await table.slash(table.gm, "ship import", file=("a.csv", f"name,dp,weapon\n{rows}".encode()))
    assert imported.followups[0].ephemeral
    assert "33 more" in text(imported.followups[0])


@pytest.mark.parametrize(("language", "label"), [("en", "Crew 1"), ("ja", "乗員1")])
async def test_a_hand_among_several_ships_is_named_by_word_and_ship(table, label):
    await table.start(starships(kestrel(), raider("Able"), raider("Baker")))
    for command, option in (("crew edit", "crew"), ("crew pilot", "crew")):
        told = text(await table.slash(table.gm, command, **{option: label}))
        assert f"{label} · Able" in told
        assert f"{label} · Baker" in told
    for typed in ("Nobody", "#1"):
        told = text(await table.slash(table.gm, "gm detection", scout=typed))
        assert label in told
        assert "#1" not in told.replace(f"“{typed}”", "").replace(f"「{typed}」", "")
