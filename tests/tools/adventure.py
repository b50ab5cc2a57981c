"""How often the heroes win each battle of the adventure, from full DP: `python -m tests.tools.adventure [RUNS]`."""

import sys
from contextlib import suppress
from random import Random
from statistics import median

from data.records import bundled_record
from rules.dice.source import RandomDice
from rules.game import UMPIRE
from rules.refusal import Refusal
from rules.star_heroes.actions import Attack, BreakThrough, Pass, UseSkill
from rules.star_heroes.game import RULES
from rules.star_heroes.leaving import ship_to_break_through

BATTLES = ("adventure-1", "adventure-2", "adventure-3")
HARD_ARMOR = 6


def autopilot(battle, _random):
    return RULES.choose(battle, UMPIRE)


def at_random(battle, random):
    """Any ready weapon at any enemy that still fights."""
    weapons = battle.acting.ready_weapons
    if not weapons:
        return Pass()
    return Attack(weapon=random.choice(weapons).name, target=random.choice(battle.active("enemies")).name)


def sensible(battle, _random):
    """What the briefings advise: leave if it pays, mend what is half gone, and fire at the weakest enemy.

    Against a lone enemy it keeps the torpedoes for hard armor. Whoever has no weapon left uses a skill.
    """
    ship = battle.acting
    with suppress(Refusal):
        if isinstance(battle.reward, dict) and ship.dp > 18 and ship_to_break_through(battle):
            return BreakThrough()
    weakest = min(battle.active("heroes"), key=lambda ally: ally.dp / ally.max_dp)
    enemies = battle.active("enemies")
    target = min(enemies, key=lambda enemy: enemy.dp)
    saves = len(enemies) == 1 and target.armor < HARD_ARMOR
    weapons = [weapon for weapon in ship.ready_weapons if not (weapon.uses and saves)]
    crew = sorted(ship.yet_to_act, key=lambda member: -member.intellect)
    for place, member in enumerate(crew):
        for skill in member.usable_skills:
            is_new = all(effect.name != skill.name for effect in (*ship.effects, *weakest.effects))
            has_time = skill.free or place >= len(weapons)
            if weakest.dp * 2 <= weakest.max_dp if skill.repair else is_new and has_time:
                return UseSkill(
                    crew=member.name, skill=skill.name, target=None if skill.target == "own" else weakest.name
                )
    if not weapons:
        return Pass()
    return Attack(weapon=max(weapons, key=lambda weapon: (weapon.area, weapon.pierce)).name, target=target.name)


def play(scenario, script, runs, seed=1):
    """The finished battles."""
    start = bundled_record(scenario, "en").start.model_dump_json()
    random = Random(seed)
    dice = RandomDice(random)
    for _ in range(runs):
        battle = RULES.state.model_validate_json(start)
        while not battle.outcome:
            is_the_players = (
                battle.begun and not battle.breaking and battle.acting.lead and battle.acting.side == "heroes"
            )
            RULES.play(battle, (script if is_the_players else autopilot)(battle, random), dice)
        yield battle


def main(runs):
    print("| battle | autopilot | sensible | at random | median round |\n|---|---|---|---|---|")
    for scenario in BATTLES:
        played = [list(play(scenario, script, runs)) for script in (autopilot, sensible, at_random)]
        shares = " | ".join(f"{sum(battle.won for battle in battles) / runs:.0%}" for battles in played)
        print(f"| `{scenario}` | {shares} | {median(battle.round for battle in played[0]):.0f} |")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 2000)
