"""`first-contact` played by post, through the real rules and the bot's own playing of plans.

Everybody chooses as the autopilot would. The players agree on nothing, but heed the warning that a weapon is taken.
"""

from random import Random
from statistics import mean

from bot.play import unattended
from bot.play.result import PendingResult
from data.records import bundled_record
from data.store.arrangements import Arrangements
from data.store.battles import StoredBattle
from rules.dice.source import RandomDice
from rules.game import Actor
from rules.names import find
from rules.star_heroes import plans
from rules.star_heroes.actions import Begin
from rules.star_heroes.autopilot import choose

GM = Actor(9, gm=True)
PLAYERS = [Actor(1), Actor(2), Actor(3)]
MISSED_VISITS = 0.25
BATTLES = 1000


def _play(battle, dice, actor, action):
    result = PendingResult(battle, dice)
    result.add(battle.rules.authorize(battle.state, actor, action))
    unattended.follow_through(result)


def _act(battle, dice, person):
    """For as long as the battle waits for them."""
    if person.gm and not battle.state.begun:
        _play(battle, dice, GM, Begin())
    while waiting := battle.rules.awaiting(battle.state):
        if not (waiting.gm if person.gm else person.user in waiting.players):
            return
        _play(battle, dice, person, choose(battle.state, person))


def _plan(battle, player):
    """Afresh on each visit."""
    arrangements = battle.arrangements
    for ship, member in plans.seats_to_plan(battle.state, player):
        later = plans.ahead(battle.state, ship, member)
        others = [plan for plan in arrangements.plans if plan.player != player.user]
        while True:
            plan = plans.make(later, later.acting.member(member.name), player, choose(later, player))
            arrangements.plans = [*others, plan]
            if not plans.finds_its_weapon_taken(later, plan, arrangements.plans):
                break
            find(plan.intent.step["weapon"], later.acting.weapons, "weapon").fired = True


def days_of_a_battle(seed, *, may_plan):
    """A seed gives the same visits with plans and without."""
    record = bundled_record("first-contact", "en")
    state = record.start.model_copy(deep=True)
    for member, player in zip(state.ships[0].crew, PLAYERS, strict=True):
        member.player = player.user
    battle = StoredBattle(1, 1, 1, record.rules, Arrangements(gms=[GM.user], language="en"), state)
    calendar, dice, days = Random(f"visits {seed}"), RandomDice(Random(seed)), 0
    while not battle.state.outcome:
        days += 1
        for person in calendar.sample([GM, *PLAYERS], 4):
            if calendar.random() < MISSED_VISITS:
                continue
            _act(battle, dice, person)
            if may_plan:
                _plan(battle, person)
    return days


def mean_days(*, may_plan, battles=BATTLES):
    return mean([days_of_a_battle(seed, may_plan=may_plan) for seed in range(battles)])
