import pytest

from rules.star_heroes.ships import Character, Modifiers, Skill
from tests.support.campaign import (
    add,
    begin,
    delete,
    edit,
    end,
    import_ships,
    kept_ship,
    lobby_with,
    rename,
    sheet,
    show,
    stored,
)
from tests.support.situations import PIRATES, SHEET, fight
from tests.support.table import controls, refused, shown, text


async def test_nothing_is_imported_in_part_or_overwritten_unasked(table):
    await table.slash(table.gm, "hangar import", file=("a.csv", PIRATES))
    both = PIRATES.replace(b",9,", b",50,") + b"\nNew,5,,,,"
    refused(await table.slash(table.gm, "hangar import", file=("a.csv", both)), "already has Pirate")
    refused(
        await table.slash(table.gm, "hangar import", file=("a.csv", both + b"\nBad,x,,,,"), replace=True),
        "row 4, column B (dp)",
    )
    assert "New" not in text(await table.slash(table.gm, "hangar show"))
    await table.slash(table.gm, "hangar import", file=("a.csv", both), replace=True)
    assert "DP 50/50" in text(await table.slash(table.gm, "hangar show", name="Pirate"))


async def test_a_sheet_that_replaces_a_ship_leaves_its_crew_aboard(table):
    await table.start()
    await table.slash(table.gm, "hangar keep", ship="Kestrel")
    await table.slash(table.gm, "battle end")
    before = text(await table.slash(table.gm, "hangar show", name="Kestrel"))
    (file,) = (await table.download(await table.slash(table.gm, "hangar export", kind="ship"))).items()
    await table.slash(table.gm, "hangar import", file=file, kind="ship", replace=True)
    assert "Mika" in before
    assert text(await table.slash(table.gm, "hangar show", name="Kestrel")) == before


@pytest.mark.parametrize("language", ["en", "ja"])
async def test_the_templates_import(table):
    for file in (await table.download(await table.slash(table.gm, "hangar export", kind="template"))).items():
        await table.slash(table.gm, "hangar import", file=file)
    assert len(await table.download(await table.slash(table.gm, "hangar export", format="csv"))) == 2


async def test_owners_the_gm_role_and_other_servers(table):
    role = table.guild.create_role("Referees")
    referee = table.member("referee", role)
    await table.slash(table.rin, "hangar character", name="Aya")
    await table.slash(table.gm, "hangar import", file=("a.csv", PIRATES))
    for user in (table.jun, referee):
        refused(await table.slash(user, "hangar character", name="ＡＹＡ", intellect=1), "somebody else")
        refused(await table.slash(user, "hangar delete", name="Aya"), "somebody else")
        assert "Pirate" not in text(await table.slash(user, "hangar show"))
    refused(
        await table.slash(table.rin, "hangar character", name="Aya", skills="Jamming, -Evasive"), "matches no skill"
    )
    await table.slash(table.admin, "server settings", gm_role=role)
    await table.press(referee, "delete", await table.slash(referee, "hangar delete", name="Aya"))
    listing = text(await table.slash(referee, "hangar show"))
    assert "Pirate" in listing
    assert "Aya" not in listing
    elsewhere = table.env.create_guild("Elsewhere")
    visitor = elsewhere.add_member(table.gm.user)
    assert "is empty" in text(await visitor.slash(elsewhere.create_text_channel("general"), "hangar show"))


async def test_nobody_risks_a_strangers_ship_and_the_hangar_has_a_limit(table, monkeypatch):
    await table.slash(table.rin, "hangar import", file=("船.csv", SHEET), kind="ship")
    await table.slash(table.gm, "battle start")
    refused(await table.slash(table.gm, "ship add", **{"class": "はやぶさ"}), "matches no class")
    monkeypatch.setattr("data.store.hangar.MAX_OF_A_KIND", 1)
    refused(await table.slash(table.gm, "hangar import", file=("a.csv", PIRATES), kind="ship"), "holds 1 of each kind")
    assert "Pirate" not in text(await table.slash(table.gm, "hangar show"))


async def test_each_member_has_a_share_and_keeps_what_they_had(table, monkeypatch):
    await import_ships(table, "Able", "Baker", "Charlie", user=table.rin)
    monkeypatch.setattr("data.store.hangar.SHARE_OF_A_KIND", 2)
    refused(await import_ships(table, "Dog", user=table.rin), "You have 3, and this would add 1")
    refused(await import_ships(table, "Dog", "Easy", "Fox"), "keeps up to 2")
    await import_ships(table, "Able", user=table.rin, replace=True)
    await rename(table, table.rin, "Baker", "Bravo")
    await table.slash(table.rin, "hangar character", name="Aya")
    await import_ships(table, "Dog", "Easy", "Fox", user=table.admin)
    await import_ships(table, "George", "How")
    await table.start()
    refused(await table.slash(table.gm, "hangar keep", ship="Kestrel"), "keeps up to 2")
    assert len(await stored(table)) == 9
    assert (await stored(table))["Able"].revision == 2


@pytest.mark.parametrize("kind", ["character", "ship", "class", "skill", "encounter"])
async def test_anything_can_be_renamed_by_those_who_may_change_it(table, kind):
    for name in ("Old", "Taken"):
        if kind in {"ship", "class"}:
            await table.slash(table.gm, "hangar import", file=sheet(name), kind=kind)
        elif kind == "encounter":
            await table.slash(table.gm, "battle start")
            await table.slash(table.gm, "battle save", name=name)
        else:
            await table.slash(table.gm, f"hangar {kind}", name=name)
    before = (await stored(table))["Old"]
    assert not shown(await table.slash(table.rin, "hangar show", name="Old")).components
    message = shown(await table.slash(table.rin, "roll", expression="2d"))
    (forged,) = await table.press_together((table.rin, message, f"0:0:rename:i{before.id}"))
    assert not forged.modal
    refused(await rename(table, table.gm, "Old", "ＴＡＫＥＮ"), "already has another")
    refused(await rename(table, table.gm, "Old", " "), "value is needed")
    assert "Old is now *New*" in text(await rename(table, table.admin, "Old", "*New*"))
    after = (await stored(table))["*New*"]
    assert (after.id, after.owner) == (before.id, before.owner)
    assert (await show(table, "*New*")).startswith("*New*")


async def test_an_encounter_shows_its_ships(table):
    for scenario, ship in (("first-contact", "Raider 3"), ("savo-island", "Chokai")):
        await table.start(scenario)
        await table.slash(table.gm, "battle save", name=scenario.upper())
        await table.slash(table.gm, "battle end")
        assert ship in await show(table, scenario.upper())


async def test_a_sheet_carries_a_crew_to_another_ship(table):
    await table.slash(table.gm, "hangar skill", name="Overload", damage=3)
    await table.slash(table.rin, "hangar character", name="Aya", intellect_check="3d+6", skills="Overload")
    await table.start("blockade-run")
    await table.press(table.rin, "join")
    await table.slash(table.rin, "crew pilot")
    await table.slash(table.gm, "hangar keep", ship="Kestrel")
    await table.slash(table.gm, "battle end")
    (file,) = (await table.download(await table.slash(table.gm, "hangar export", kind="ship"))).items()
    before = await kept_ship(table, "Kestrel")
    assert "whatever the file says: Aya" in text(
        await table.slash(table.gm, "hangar import", file=file, kind="ship", replace=True)
    )
    assert await kept_ship(table, "Kestrel") == before
    await table.slash(table.gm, "battle start")
    await table.slash(table.gm, "ship import", file=file)
    for new, old in zip((await table.ship("Kestrel")).crew, before.crew, strict=True):
        assert new == old.model_copy(update={"player": None, "kept": None})


async def test_an_import_says_which_ships_lack_hands(table):
    assert "More weapons than hands to fire them in a round: はやぶさ" in text(
        await table.slash(table.gm, "hangar import", file=("船.csv", SHEET))
    )


async def test_a_name_that_two_kinds_share_says_how_to_choose(table):
    await import_ships(table, "Falcon")
    await table.slash(table.gm, "hangar import", file=sheet("Falcon", dp=5))
    assert "class:Falcon, ship:Falcon" in await show(table, "falcon")
    assert "DP 5/5" in await show(table, "class:Falcon")


async def test_owners_and_a_campaign_ships_players_are_shown_by_name_wherever_they_turn_up(table):
    await table.start()
    await table.slash(table.rin, "crew join", character="Rin")
    await table.slash(table.jun, "hangar character", name="Aya")
    await table.slash(table.gm, "hangar keep", ship="Kestrel")
    await table.slash(table.gm, "battle end", keep_damage=True)
    table.channel = table.guild.create_text_channel("elsewhere")
    listing = text(await table.slash(table.mika, "hangar show"))
    assert "Aya · @jun" in listing
    assert "Kestrel · @gm" in listing
    await table.slash(table.gm, "battle start")
    await table.slash(table.gm, "ship add", **{"class": "ship:Kestrel"})
    assert "Rin @rin" in text(table.live)


async def test_a_hangar_that_is_too_large_can_only_shrink(table, monkeypatch):
    await table.slash(table.rin, "hangar character", name="Aya", intellect_check="2d+10")
    monkeypatch.setattr("data.store.hangar.MAX_LENGTH", 10)
    refused(await table.slash(table.rin, "hangar character", name="Ken"), "MiB in all")
    assert "is in the hangar" in text(await table.slash(table.rin, "hangar character", name="Aya", intellect_check="-"))


async def skill(table, name):
    return Skill.model_validate_json((await stored(table, "skill"))[name].body)


async def test_changing_a_skill_changes_only_what_is_given(table):
    await table.slash(table.gm, "hangar skill", name="Hex", target="enemy", uses=1, attack=-2, armor=-1, duration=2)
    before = await skill(table, "Hex")
    await table.slash(table.gm, "hangar skill", name="Hex", uses=2, replace=True)
    assert await skill(table, "Hex") == before.model_copy(update={"uses": 2, "max_uses": 2})
    await table.slash(table.gm, "hangar skill", name="Hex", armor=0, unlimited=True, replace=True)
    after = await skill(table, "Hex")
    assert (after.uses, after.target, after.effect) == (None, "enemy", Modifiers(attack=-2, duration=2))
    refused(await table.slash(table.gm, "hangar skill", name="Idle", duration=2), "needs an effect")


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("Target Lock", ["Jamming", "Shield Boost", "Target Lock"]),
        ("-Jamming", ["Shield Boost"]),
        ("－ジャミング、Target Lock", ["Shield Boost", "Target Lock"]),
        ("-, Target Lock", ["Target Lock"]),
        ("-", []),
    ],
)
async def test_a_character_loses_only_the_skills_that_are_dropped(table, typed, kept):
    await table.slash(table.rin, "hangar character", name="Aya", skills="Jamming, Shield Boost")
    await table.slash(table.rin, "hangar character", name="Aya", skills=typed)
    assert [one.name for one in Character.model_validate_json((await stored(table))["Aya"].body).skills] == kept


async def test_no_member_redefines_what_is_bundled(table):
    for name in ("Target Lock", "ターゲットロック", "ｔａｒｇｅｔ ｌｏｃｋ"):
        refused(await table.slash(table.rin, "hangar skill", name=name, attack=99), "bundled skill")
    await table.slash(table.rin, "hangar skill", name="Mine", attack=99)
    refused(await rename(table, table.rin, "Mine", "Target Lock"), "bundled skill")
    await table.slash(table.rin, "hangar import", file=sheet("Raider", dp=777))
    await table.slash(table.rin, "battle start")
    await table.slash(table.rin, "battle save", name="First Contact")
    await table.slash(table.rin, "battle end")
    await table.start("First Contact")
    await table.slash(table.gm, "ship add", **{"class": "Raider"})
    assert len({ship.dp for ship in (await table.state()).ships if ship.side == "enemies"}) == 1
    await table.slash(table.admin, "hangar skill", name="Target Lock", uses=1)
    assert (await skill(table, "Target Lock")).effect.attack == 2


async def ended_with_damage(table):
    await fight(table)
    await add(table, "frigate", side="heroes")
    await edit(table, "Kestrel", "dp", 6)
    return await table.slash(table.gm, "battle end")


async def test_the_closing_report_offers_keep_even_evenings_later(table):
    closing = shown(await ended_with_damage(table))
    (button,) = controls(closing, "keep")
    assert button["label"] == "Keep Kestrel"
    await table.restart()
    await table.start("swarm")
    await table.slash(table.gm, "battle settings", timer="5m")
    await begin(table)
    refused(await table.press(table.rin, "keep", closing), "the battle's GM")
    redrawn = await table.press(table.admin, "keep", closing)
    assert "6/20 Kestrel" in text(redrawn)
    assert controls(shown(redrawn), "repair")
    assert not controls(shown(redrawn), "keep")
    assert (await kept_ship(table, "Kestrel")).players == [table.rin.id, table.jun.id]
    (again,) = await table.press_together((table.gm, closing, button["custom_id"]))
    refused(again, "in the hangar already")
    await table.env.advance_time(301)
    assert "Time is up" in text(table.live)


async def test_two_presses_at_once_keep_it_once(table):
    closing = shown(await ended_with_damage(table))
    button = controls(closing, "keep")[0]["custom_id"]
    await table.press_together((table.gm, closing, button), (table.admin, closing, button))
    assert list(await stored(table)) == ["Kestrel"]


async def test_a_campaign_ship_is_not_offered_again_unless_it_was_deleted(table):
    await fight(table)
    await table.slash(table.gm, "hangar keep", ship="Kestrel")
    assert not controls(shown(await end(table)), "keep")
    await fight(table)
    await table.slash(table.gm, "hangar keep", ship="Kestrel", replace=True)
    await table.slash(table.gm, "hangar correct", ship="Kestrel", recall=True)
    await delete(table, table.gm, "Kestrel")
    await table.press(table.gm, "keep", await end(table))
    assert list(await stored(table)) == ["Kestrel"]


async def test_a_name_that_somebody_else_has_is_got_round_with_another(table):
    await import_ships(table, "Kestrel", user=table.mika)
    closing = await ended_with_damage(table)
    refused(await table.press(table.gm, "keep", closing), "/hangar keep")
    number = str((await table.battle()).id)
    await table.start("swarm")
    offered = await table.gm.autocomplete(table.channel, "hangar keep", "ship", "", battle=number)
    assert [choice["value"] for choice in offered] == ["Kestrel", "Raider", "Frigate"]
    refused(await table.slash(table.rin, "hangar keep", ship="Kestrel", name="Ours", battle=number), "Only this")
    kept = await table.slash(table.gm, "hangar keep", ship="Kestrel", name="Ours", battle=number)
    assert not shown(kept).ephemeral
    assert (await kept_ship(table, "Ours")).dp == 6
    assert (await kept_ship(table, "Kestrel")).dp == 80


async def test_an_enemy_is_kept_after_the_end_in_private(table):
    await ended_with_damage(table)
    refused(await table.slash(table.gm, "hangar keep", ship="Raider"), "Kept in the hangar")
    refused(await table.slash(table.gm, "hangar keep", ship="Frigate", kind="class", name="Escort"), "Escort is in")
    assert "is empty" in text(await table.slash(table.rin, "hangar show"))


async def asked(table, user, **options):
    return await table.slash(user, "hangar delete", **options)


async def test_several_names_at_once(table):
    await import_ships(table, "Able", "B*ker", '"Charlie, Jr."', "Dog")
    refused(await asked(table, table.gm, name="Able, Easy"), "Easy")
    assert "Delete Charlie, Jr. (" in text(await asked(table, table.gm, name="Charlie, Jr."))
    question = await asked(table, table.gm, name="able、B*ker, Able")
    assert "these 2" in text(question)
    assert "Deleted 2" in text(await table.press(table.gm, "delete-many", question))
    assert list(await stored(table)) == ["Charlie, Jr.", "Dog"]


async def test_all_of_ones_own_of_a_kind_except_those_in_a_battle(table):
    await import_ships(table, *(f"Hull {number}" for number in range(100)))
    await import_ships(table, "Theirs", user=table.rin)
    await table.slash(table.gm, "hangar character", name="Aya")
    await lobby_with(table, "Hull 7")
    question = await asked(table, table.gm, kind="ship")
    assert "in a battle, and stay: Hull 7" in text(question)
    await table.press(table.gm, "delete-many", question)
    assert list(await stored(table)) == ["Aya", "Hull 7", "Theirs"]
    refused(await asked(table, table.gm, kind="ship"), "is in the battle")


async def test_only_the_gm_role_clears_out_another_member(table):
    await import_ships(table, "Able", "Baker", user=table.rin)
    await import_ships(table, "Mine")
    refused(await asked(table, table.gm), "Give names")
    refused(await asked(table, table.gm, kind="skill"), "none of those")
    refused(await asked(table, table.gm, owner=table.rin), "somebody else")
    refused(await asked(table, table.gm, name="Mine, Able"), "somebody else")
    await table.press(table.admin, "delete-many", await asked(table, table.admin, owner=table.rin))
    assert list(await stored(table)) == ["Mine"]


async def test_a_confirmation_deletes_only_what_it_listed(table):
    await import_ships(table, "Able", "Baker")
    many = await asked(table, table.gm, kind="ship")
    one = await asked(table, table.gm, name="Able")
    question = await table.press(table.gm, "ask-delete", await table.slash(table.gm, "hangar show", name="Able"))
    await table.press(table.gm, "delete", question)
    await import_ships(table, "Able")
    refused(await table.press(table.gm, "delete", one), "no longer in the hangar")
    refused(await table.press(table.gm, "delete-many", many), "did nothing")
    assert list(await stored(table)) == ["Able", "Baker"]
