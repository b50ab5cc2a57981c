"""What is played with nobody asked: the autopilot's orders, and phases that wait for no one."""

from collections.abc import Iterator
from typing import assert_never

from rules.dice.source import ListedDice
from rules.game import TIMER, UMPIRE, Action, Actor, Seen
from rules.solomon.actions import Advance, Begin, Ready, SetAutopilot
from rules.solomon.authority import commands, side_to_order
from rules.solomon.play import play
from rules.solomon.readiness import awaited
from rules.solomon.secrets import seen_from
from rules.solomon.ships import OTHER, Side
from rules.solomon.state import Battle
from rules.solomon.tactics.guns import fire_orders
from rules.solomon.tactics.helm import move_orders
from rules.solomon.tactics.torpedoes import launch_orders


def _tactics(battle: Battle, side: Side) -> Iterator[Action]:
    match battle.phase:
        case "movement":
            return move_orders(battle, side)
        case "gunnery":
            return fire_orders(battle, side)
        case "end":
            return launch_orders(battle, side)
        case _:
            assert_never(battle.phase)


def orders(seen: Seen[Battle], side: Side) -> Iterator[Action]:
    """For the rest of this phase. It notes each on a plan of its own, to know what CP and ships are left."""
    known = seen.state
    plan = known.model_copy(update={"moves": [*known.moves], "fires": [*known.fires], "launches": [*known.launches]})
    for order in _tactics(plan, side):
        yield order
        play(plan, order, ListedDice())


def _next_order(battle: Battle, side: Side) -> Action:
    return next(orders(seen_from(battle, side), side), None) or Ready(side=side)


def _out_of_turns(battle: Battle) -> bool:
    """With gunnery only, nothing else would ever stop two autopilots."""
    return battle.gunnery_only and battle.turn > battle.turns


def choose(battle: Battle, actor: Actor) -> Action | None:
    """A GM's Auto leaves alone a side that other people play."""
    if actor == UMPIRE and (not battle.begun or _out_of_turns(battle)):
        return None if battle.begun else Begin()
    battle.require_under_way()
    side_to_order(battle, actor)
    unattended = actor in {UMPIRE, TIMER}
    if battle.all_ready:
        return Advance() if unattended else None
    for side in commands(battle, actor):
        fleet = battle.sides[side]
        if not fleet.ready and (unattended or not fleet.players or actor.user in fleet.players):
            return _next_order(battle, side)
    return None


def play_on(battle: Battle) -> Iterator[Action]:
    """For both sides to the end, without weighing a phase afresh for each of its orders."""
    if not battle.begun:
        yield Begin()
    while not (battle.outcome or _out_of_turns(battle)):
        for side in OTHER:
            if not battle.sides[side].ready:
                yield from orders(seen_from(battle, side), side)
        yield Advance()


def due(battle: Battle) -> Action | None:
    """A side with nothing to order is not marked ready while it could still be given something, such as CP."""
    if not battle.under_way:
        return None
    if battle.all_ready:
        return Advance()
    if _out_of_turns(battle) and all(fleet.autopilot for fleet in battle.sides.values()):
        return SetAutopilot(on=False, stalemate=True)
    unready = [side for side, fleet in battle.sides.items() if not fleet.ready]
    for side in unready:
        if battle.sides[side].rest_of_turn:
            return Ready(side=side, rest_of_turn=True)
        if battle.sides[side].autopilot:
            return _next_order(battle, side)
    return None if awaited(battle) else Ready(side=unready[0])
