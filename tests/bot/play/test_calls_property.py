"""Whatever people do, and whatever the timer does, nobody is waited for in silence."""

import os
from random import Random

import pytest

from data.store.arrangements import THE_GM
from tests.support.monkey import Monkey
from tests.support.situations import two_sides
from tests.support.table import controls, shown

MOVES = int(os.environ.get("CALL_MOVES", "60"))
SEEDS = range(int(os.environ.get("CALL_SEEDS", "1")))
SHORTEST_SENTENCE = 12
ANSWERS = ("evade", "roll-the-rest", "begin", "auto")


def awaited(battle):
    """Each is a user and what they are needed for. An action that waits for dice asks nothing more of its actor."""
    gms = battle.arrangements.gms
    rolls = battle.arrangements.rolls
    needs = set()
    for roll in rolls:
        needs |= {(user, roll.number, roll.asked) for user in (gms if THE_GM in roll.owners else roll.owners)}
    waiting = battle.rules.awaiting(battle.state)
    if waiting is None:
        return needs
    needs |= {(gm, stunt) for gm in gms for stunt in waiting.to_rule_on}
    if not any(roll.intent.takes_the_turn or not roll.actor.user for roll in rolls):
        rolling = {roll.intent.step["crew"] for roll in rolls}
        users = set(waiting.players)
        if rolling:
            users &= {member.player for member in battle.state.acting.yet_to_act if member.name not in rolling}
        if waiting.gm and not any(roll.actor.gm for roll in rolls):
            users |= set(gms)
        needs |= {(user, battle.state.turns_taken) for user in users}
    return needs


def commands(table, state, random):
    gm, player = table.gm, random.choice([table.rin, table.jun, table.mika])
    anyone = random.choice([gm, player])
    either = random.choice([True, False])
    ship = random.choice(state.ships)
    shared = [
        (anyone, "auto", {}),
        (anyone, "battle undo", {}),
        (gm, "battle advance", {}),
        (gm, "battle settings", {"real_dice": either}),
        (gm, "battle settings", {"pings": random.random() < 0.8}),
        (gm, "battle settings", {"timer": "1h", "on_timeout": random.choice(["pass", "auto", "remind"])}),
        (gm, "gm autopilot", {"who": ship.side, "on": random.random() < 0.3}),
    ]
    if not hasattr(state, "stunts"):
        return [
            *shared,
            *[(player, "order ready", {})] * 2,
            (player, "order side", {"side": ship.side}),
            (gm, "ship edit", {"ship": ship.name, "field": "damage", "value": "0"}),
        ]
    return [
        *shared,
        *[(player, "attack", {"weapon": state.ships[0].weapons[0].name, "target": ship.name})] * 2,
        (player, "act pass", {}),
        (player, "act stunt", {"text": random.choice(["Ram", "Bluff"])}),
        (player, "crew away", {"away": either, "autopilot": either and random.random() < 0.5}),
        (gm, "battle settings", {"evade": either}),
        (gm, "ship edit", {"ship": ship.name, "field": "dp", "value": random.choice(["0", "12", "12"])}),
    ]


async def answer_a_call(table, battle, random):
    """So that the battle gets somewhere."""
    needed = sorted(need[0] for need in awaited(battle)) or [table.gm.id]
    user = {one.id: one for one in (table.gm, table.rin, table.jun, table.mika)}[random.choice(needed)]
    verbs = [verb for verb in ANSWERS if controls(table.live, verb)]
    await (table.press(user, verbs[0]) if verbs else table.slash(user, "battle undo"))
    return user.id


async def a_move(table, monkey, random):
    """Returns who made it."""
    battle, kind = await table.battle(), random.random()
    if kind < 0.3:
        await monkey.press()
        return monkey.user.id
    monkey.panel = None
    if kind < 0.36:
        await table.env.advance_time(3601)
        return None
    if kind < 0.6:
        return await answer_a_call(table, battle, random)
    user, command, options = random.choice(commands(table, battle.state, random))
    answer = await table.slash(user, command, **options)
    if controls(shown(answer), "make-plan"):
        await table.press(user, "make-plan", answer)
    return user.id


async def starships(table):
    await table.start()
    for user, name in ((table.rin, "Rin"), (table.jun, "Jun"), (table.mika, "Mika")):
        await table.slash(user, "crew join", character=name)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("real_dice", [False, True])
@pytest.mark.parametrize("opening", [starships, two_sides])
async def test_whoever_is_newly_awaited_was_pinged(table, opening, real_dice, seed):
    random = Random(f"{opening.__name__}{real_dice}{seed}")
    monkey = Monkey(table, random, [table.gm, table.gm, table.rin, table.jun, table.mika])
    await opening(table)
    await table.slash(table.gm, "battle settings", real_dice=real_dice)
    await table.slash(table.gm, "battle begin")
    before, calls = awaited(await table.battle()), 0
    for _ in range(MOVES):
        table.pings()
        cause = await a_move(table, monkey, random)
        battle, pings = await table.battle(), table.pings()
        now = awaited(battle)
        assert now or not battle.state.under_way
        for user in {need[0] for need in now - before} - {cause}:
            assert (len(pings.get(user, "")) >= SHORTEST_SENTENCE) == battle.arrangements.pings, (user, now - before)
            calls += 1
        before = now
    assert calls >= 5
