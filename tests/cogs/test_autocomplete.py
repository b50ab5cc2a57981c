"""An option that autocompletes can also be typed, and then its label counts as much as its value."""

import re

import pytest

from tests.support.battles import kestrel, raider, starships, warships
from tests.support.situations import ENDLESS_JAMMING, fight, with_a_ship
from tests.support.table import shown, text

OPTIONS = [
    (starships, "gm declare", "outcome", {}),
    (starships, "gm autopilot", "who", {}),
    (starships, "ship add", "side", {"class": "frigate"}),
    (starships, "ship edit", "field", {"ship": "Raider", "value": "1"}),
    (starships, "ship edit", "value", {"ship": "Raider", "field": "visibility"}),
    (starships, "ship edit", "value", {"ship": "Raider", "field": "presence"}),
    (starships, "ship edit", "value", {"ship": "Raider", "field": "lead"}),
    (warships, "gm declare", "outcome", {}),
    (warships, "gm autopilot", "who", {"on": False}),
    (warships, "ship edit", "field", {"ship": "Aoba", "value": "1"}),
    (warships, "ship edit", "value", {"ship": "Aoba", "field": "size"}),
    (warships, "order fire", "range", {"ships": "Aoba", "target": "Chicago", "arc": "side"}),
    (warships, "order fire", "target", {"ships": "Aoba", "range": "5", "arc": "side"}),
]


async def test_every_name_option_autocompletes(table):
    await fight(table, skills=[ENDLESS_JAMMING])
    await table.slash(table.jun, "hangar character", name="Aya")

    async def offered(command, option, typed="", **filled):
        return [
            choice["value"] for choice in await table.jun.autocomplete(table.channel, command, option, typed, **filled)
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
async def test_a_typed_label_does_what_its_suggestion_does(table, language):
    for number, (scenario, command, option, others) in enumerate(OPTIONS):
        states = []
        for key in ("name", "value"):
            table.channel = table.guild.create_text_channel(f"{number}-{key}")
            await table.start(scenario())
            await table.slash(table.gm, "battle begin", **({"dice": "1 2 1 2"} if scenario is starships else {}))
            offered = await table.gm.autocomplete(table.channel, command, option, "", **others)
            typed = next(choice for choice in offered[1:] + offered if "Aoba" not in choice["name"])[key]
            await table.slash(table.gm, command, **others, **{option: typed})
            states.append(await table.state())
        assert states[0] == states[1], (command, option)
        assert (await table.battle()).number == 4, (command, option)
        if option != "target":
            refusal = await table.slash(table.gm, command, **others, **{option: "??"})
            assert shown(refusal).ephemeral
            assert offered[0]["name"] in text(refusal)
            assert language == "en" or not re.search("[a-z]{4}", re.sub("Kestrel|Raider", "", text(refusal)))


async def test_a_synonym_counts_unless_it_is_a_ships_name(table):
    await table.start(starships(kestrel(), raider("Enemy"), raider()))
    for who in ("enemy", "ヒーロー"):
        await table.slash(table.gm, "gm autopilot", who=who)
    assert [ship.autopilot for ship in (await table.state()).ships] == [True, True, False]


@pytest.mark.parametrize("language", ["ja"])
async def test_an_unknown_name_is_answered_with_names_in_the_users_language(table):
    refusals = [await table.slash(table.gm, "battle start", scenario="??")]
    await table.start()
    refusals += [
        await table.slash(table.gm, "ship add", **{"class": "??"}),
        await table.slash(table.gm, "hangar character", name="A", skills="??"),
        await table.slash(table.gm, "crew join", character="??"),
    ]
    for refusal in map(text, refusals):
        assert "候補" in refusal
        assert not re.search("[a-z]{4}", refusal), refusal


@pytest.mark.parametrize("language", ["en", "ja"])
async def test_what_is_kept_or_bundled_is_found_by_its_label(table):
    await with_a_ship(table)
    await table.slash(table.gm, "hangar keep", ship="はやぶさ", kind="class")
    await table.slash(table.gm, "battle save", name="はやぶさ")
    for command, option in (("hangar show", "name"), ("hangar delete", "name"), ("ship add", "class")):
        for choice in (await table.gm.autocomplete(table.channel, command, option, ""))[:3]:
            answers = []
            for key in ("name", "value"):
                before = await table.battle()
                answers.append(text(await table.slash(table.gm, command, **{option: choice[key]})))
                if (await table.battle()).depth > before.depth:
                    await table.slash(table.gm, "battle undo")
            assert answers[0] == answers[1], (command, choice)
    await table.slash(table.gm, "battle end", keep_damage=False)
    for choice in (await table.gm.autocomplete(table.channel, "battle start", "scenario", ""))[:3]:
        await table.start(choice["name"])
        assert choice["name"].startswith((await table.state()).name)
        await table.slash(table.gm, "battle end", keep_damage=False)


@pytest.mark.parametrize(("name", "typed"), [("Widow's Kiss", "Widow’s"), ("Widow’s Kiss", "widow's")])
async def test_a_phones_apostrophe_is_the_same_as_a_keyboards(table, name, typed):
    await fight(table, raider(name), raider())
    (choice,) = await table.rin.autocomplete(table.channel, "attack", "target", typed)
    assert name in choice["name"]
    assert f"at {name}" in text(await table.slash(table.rin, "attack", weapon="Beam", target=f"{typed} Kiss"))
