"""Random users press whatever they can see. The fixtures catch any error, silence or oversized message."""

import os
import re
from random import Random

import pytest

from data.records import read_record, replay_all
from rules.dice.source import ListedDice
from rules.game import Actor
from tests.support.table import components, everything, shown, verb_of

PRESSES = int(os.environ.get("MONKEY_PRESSES", "150"))
SEEDS = range(int(os.environ.get("MONKEY_SEEDS", "1")))
AVOIDED = {"forecast", "end-now", "end-keeping", "end-discarding"}
TYPED = [
    "",
    "0",
    "3",
    "12",
    "-4",
    "２",
    "あ",
    "`*_`",
    "1 P 2",
    "2d+2",
    "3 4",
    "5分",
    "【あ】\nDP10\nい 2d +20",
    "あ 1d +3",
]
ENGLISH = re.compile(r"[a-z]{4,}")
NOT_PROSE = re.compile(r"/[a-z]+( [a-z-]+)?|\"(custom_id|value)\": \"[^\"]*\"|\"\w+\":|false|true")


async def _fill_in(table, user, opened, random):
    values = {}
    for field in (row["component"] for row in opened.modal["components"]):
        key = field["custom_id"]
        if "options" in field:
            values[key] = [table.language if key == "language" else random.choice(field["options"])["value"]]
        else:
            typed = random.choice([field.get("value") or random.choice(TYPED)] * 3 + [random.choice(TYPED)])
            values[key] = typed[: field["max_length"]] or "1" * field["required"]
    return await user.submit_modal(opened, values)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("scenario", ["blockade-run", "swarm", "destroyer-action", "published-example", "solomon"])
async def test_nothing_that_can_be_pressed_goes_wrong(table, scenario, language, seed):
    random, table.language = Random(f"{scenario}{language}{seed}"), language
    await table.start(scenario)
    user, panel = table.gm, None
    for _ in range(PRESSES):
        if panel is None or random.random() < 0.15:
            user, panel = random.choice([table.gm, table.gm, table.gm, table.rin, table.jun]), table.live
        control = random.choice([one for one in components(panel) if verb_of(one) not in AVOIDED] or [None])
        if control is None:
            panel = None
            continue
        if "options" in control:
            count = random.randint(control["min_values"], min(control["max_values"], 3))
            values = [option["value"] for option in random.sample(control["options"], count)]
            result = await user.select(panel, values, custom_id=control["custom_id"])
        else:
            result = await user.click(panel, custom_id=control["custom_id"])
        if result.modal:
            result = await _fill_in(table, user, result, random)
        answer = shown(result)
        panel = answer if answer.ephemeral and answer.components else None
        if language == "ja":
            assert not ENGLISH.findall(NOT_PROSE.sub("", everything(answer))), everything(answer)
    battle = await table.battle()
    journal = table.env.bot.journal
    whole = await journal.record(battle, await journal.entries(battle))
    exported = read_record(await table.export())  # A GM who has taken a side exports only that side's orders.
    assert exported.state == battle.rules.seen_by(battle.state, Actor(table.gm.id, gm=True))
    for record in (whole, exported):
        replayed = replay_all(record, ListedDice())
        assert replayed.refusal is None
        assert replayed.state == record.state
