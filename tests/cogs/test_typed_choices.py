"""An option that autocompletes can also be typed, and then its label counts as much as its value."""

import re

import pytest

from tests.support.battles import kestrel, raider, starships, warships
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
