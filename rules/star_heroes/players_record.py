"""A record for players. It is the same whatever ships wait out of sight, and whatever cues are still to come."""

from contextlib import suppress

from rules.dice.source import ListedDice
from rules.game import Action, Aside, Step, as_step
from rules.names import named
from rules.refusal import Refusal
from rules.star_heroes.actions import Add, AddCue, ApplyEffect, Cue, CueStep, DropCue, Edit, Remove
from rules.star_heroes.plans import ACTIONS
from rules.star_heroes.play import play
from rules.star_heroes.ships import Ship
from rules.star_heroes.state import Battle


def _without_held_ships(battle: Battle) -> Battle:
    """With new keys, since a gap would show where one was."""
    ships = battle.ships_in_sight
    keys = {ship.key: key for key, ship in enumerate(ships, 1)}
    seen = battle.model_copy(update={"ships": ships, "last_key": len(ships), "secrets_removed": False, "cues": []})
    seen = seen.model_copy(deep=True)
    for ship in seen.ships:
        ship.key = keys[ship.key]
        for member in ship.crew:
            member.last_target = keys.get(member.last_target or 0)
    for order in (seen.order, seen.queue, seen.missed):
        order[:] = [keys[key] for key in order if key in keys]
    return seen


def _play(battle: Battle, step: Step) -> Action:
    action = ACTIONS.validate_python({key: value for key, value in step.items() if key != "dice"})
    play(battle, action, ListedDice(step.get("dice", ())))
    return action


def _held(battle: Battle) -> list[Ship]:
    return [ship.model_copy(deep=True) for ship in battle.ships if ship.visibility == "held"]


def _fired(waiting: list[Cue], battle: Battle) -> list[Cue]:
    return [cue for cue in waiting if all(cue is not other for other in battle.cues)]


def _cue_as_seen(cue: Cue, held: list[Ship], battle: Battle) -> list[Step]:
    """It is prepared just before it fires, and has only what the table could see of it."""
    steps: list[CueStep] = []
    for step in cue.do:
        ship = named(step.ship, held) if isinstance(step, Edit | ApplyEffect) else None
        if isinstance(step, Add) and step.ship.visibility == "held":
            held = [*held, *(new for new in _held(battle) if new.key not in [old.key for old in held])]
        elif ship is None:
            steps.append(step)
        elif isinstance(step, Edit) and step.visibility in {"open", "hidden"}:
            steps.append(Add(ship=battle.by_key(ship.key).model_copy(update={"key": 0}, deep=True)))
    return [as_step(AddCue(cue=Cue(when=cue.when, do=steps)), [])] if steps else []


def _as_seen(battle: Battle, step: Step) -> list[Step]:
    """Plays the step. To players, a ship that comes into sight is added, and one that goes out of sight is removed."""
    before = {ship.key: ship.name for ship in battle.ships_in_sight}
    held = _held(battle)
    waiting = battle.cues.copy()
    action = _play(battle, step)
    if isinstance(action, AddCue | DropCue):
        return []
    after = {ship.key: ship for ship in battle.ships_in_sight}
    if fired := _fired(waiting, battle):
        return [*(seen for cue in fired for seen in _cue_as_seen(cue, held, battle)), step]
    if before.keys() != after.keys():
        gone = [Remove(ship=name) for key, name in before.items() if key not in after]
        come = [Add(ship=ship.model_copy(update={"key": 0})) for key, ship in after.items() if key not in before]
        return [as_step(one, []) for one in (*gone, *come)]
    names_a_ship = hasattr(action, "ship")
    only_out_of_sight = names_a_ship and (held != _held(battle) or step["ship"] in [ship.name for ship in held])
    return [] if only_out_of_sight else [step]


def _replayed(start: Battle, steps: list[Step]) -> tuple[Battle, list[Step], Battle]:
    """It starts where the battle begins, since the GM prepares in private."""
    battle = start.model_copy(deep=True)
    in_the_lobby = 0 if start.begun else next((n for n, step in enumerate(steps) if step["do"] == "begin"), len(steps))
    shown = [step for step in steps[:in_the_lobby] if isinstance(_play(battle, step), Aside)]
    opening = _without_held_ships(battle)
    for step in steps[in_the_lobby:]:
        shown += _as_seen(battle, step)
    state = opening.model_copy(deep=True)
    for step in shown:
        _play(state, step)
    return opening, shown, state


def _standing(battle: Battle) -> object:
    return battle.round, battle.outcome, {ship.name: (ship.dp, ship.visibility) for ship in battle.ships_in_sight}


def as_players_saw_it(start: Battle, steps: list[Step], present: Battle) -> tuple[Battle, list[Step], Battle]:
    """If its steps no longer lead to the present, as after a corrected rule, it has only that."""
    with suppress(Refusal, ValueError):
        opening, shown, state = _replayed(start, steps)
        if _standing(state) == _standing(present) and not state.skipped:
            return opening, shown, state
    return _without_held_ships(present), [], _without_held_ships(present)
