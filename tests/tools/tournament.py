"""The Solomon autopilot against itself and against scripts: `python -m tests.tools.tournament [GAMES]`."""

import asyncio
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from random import Random

from bot.forecast.runner import ForecastRunner
from data.records import bundled_record
from rules.dice.source import RandomDice
from rules.solomon import autopilot
from rules.solomon.actions import Advance, Begin
from rules.solomon.play import play
from rules.solomon.secrets import seen_from
from rules.solomon.ships import OTHER
from tests.tools.opponents import OPPONENTS, flees_at_once

SCENARIOS = ["savo-island", "vella-lavella", "destroyer-action"]
GAMES = 200


def fight(start, players, seed):
    """Each player is given the battle, which it must not change. Returns the battle as it ended."""
    battle = type(start).model_validate_json(start.model_dump_json())
    dice = RandomDice(Random(seed))
    play(battle, Begin(), dice)
    while not battle.outcome:
        for side, player in players.items():
            for order in player(battle, side):
                play(battle, order, dice)
        play(battle, Advance(), dice)
    return battle


def on_autopilot(battle, side):
    return autopilot.orders(seen_from(battle, side), side)


def series(scenario, seeds, japan=on_autopilot, allies=on_autopilot):
    start = bundled_record(scenario, "en").start
    return [fight(start, {"japan": japan, "allies": allies}, seed) for seed in seeds]


def wins(scenario, games, side, script):
    """By outcome, with the script on this side."""
    return Counter(battle.outcome for battle in series(scenario, range(games), **{side: script}))


def cruisers_sunk(battle):
    return sum(ship.side == "allies" and ship.size != "small" and not ship.afloat for ship in battle.ships)


def rows(scenario, games):
    """What was measured, the result, the target, and whether it was met."""
    alone = series(scenario, range(games))
    for side in OTHER:
        share = sum(battle.outcome == side for battle in alone) / games
        yield f"on autopilot, {side} wins", f"{share:.0%}", "40–60%", 0.4 <= share <= 0.6
    if scenario == "savo-island":
        share = sum(cruisers_sunk(battle) >= 2 for battle in alone) / games
        yield "on autopilot, two or more Allied cruisers sink", f"{share:.0%}", "> 50%", share > 0.5
    for side in OTHER:
        share = wins(scenario, games, side, flees_at_once)[side] / games
        yield f"{side} wins by flight after the first salvo", f"{share:.0%}", "< 20%", share < 0.2
    for name, script in OPPONENTS.items():
        japan, allies = (wins(scenario, games // 2, OTHER[side], script)[side] / (games // 2) for side in OTHER)
        result = f"{(japan + allies) / 2:.0%} ({japan:.0%} as Japan, {allies:.0%} as the Allies)"
        yield f"the autopilot beats “{name}”", result, "≥ 70%", japan + allies >= 1.4


def _measured(scenario, games):
    return [(f"`{scenario}`: {what}", *rest) for what, *rest in rows(scenario, games)]


def _forecast_runs():
    record = bundled_record("savo-island", "en")
    runs = asyncio.run(ForecastRunner().forecast(1, record.rules, record.start)).runs
    return "`savo-island`: runs in a forecast", runs, "≥ 200", runs >= 200


def report(games=GAMES):
    """True if every target was met."""
    with ProcessPoolExecutor(2) as pool:
        results = [row for found in pool.map(_measured, SCENARIOS, [games] * len(SCENARIOS)) for row in found]
    results.append(_forecast_runs())
    print("| measure | result | target | |\n|---|---|---|---|")
    for what, result, target, met in results:
        print(f"| {what} | {result} | {target} | {'met' if met else 'MISSED'} |", flush=True)
    return all(met for *_, met in results)


if __name__ == "__main__":
    sys.exit(not report(*map(int, sys.argv[1:])))
